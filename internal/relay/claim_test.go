package relay

import (
	"crypto/ed25519"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/playtest"
)

func TestANewHostTakesTheLinkFromAFrozenOne(t *testing.T) {
	r, world, asked := newRig(t, nil), newKey(), make(chan struct{})
	old := r.host(world, 1, func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/assets/slow" {
			close(asked)
			<-req.Context().Done()
		}
		named("old")(w, req)
	})
	socket, _ := r.socket(old.URL(), "")
	waiting := make(chan reply)
	go func() {
		got, _ := r.send(http.MethodGet, old.URL()+"assets/slow", "")
		waiting <- got
	}()
	<-asked

	if next := r.host(world, 2, named("new")); next.URL() != old.URL() {
		t.Errorf("the link changed from %s to %s", old.URL(), next.URL())
	}
	if _, _, err := socket.Read(r.ctx); err == nil || r.ctx.Err() != nil {
		t.Error("the old host kept its player")
	}
	if got := <-waiting; got.body != "new" {
		t.Errorf("a request that the old host sat on got %+v", got)
	}
	// The old host goes on claiming meanwhile.
	deposed := r.claim(Tenant{Key: world, Epoch: 1, Handler: named("deposed")})
	if err := deposed.Wait(r.ctx); !errors.Is(err, mesh.ErrRefused) || !strings.Contains(err.Error(), "newer host") {
		t.Errorf("an older epoch: %v", err)
	}
	if _, host := r.socket(old.URL(), ""); host != "new" {
		t.Errorf("the link leads to %q", host)
	}
}

func TestACopyOfAWorldWaitsForTheOriginalToStop(t *testing.T) {
	r, world := newRig(t, nil), newKey()
	first, second := r.host(world, 1, named("first")), r.claim(Tenant{Key: world, Epoch: 1, Handler: named("second")})
	if err := second.Wait(r.ctx); !errors.Is(err, mesh.ErrRefused) {
		t.Errorf("the same epoch on another node: %v", err)
	}
	_ = first.Close()
	playtest.Eventually(t, "the second has the link", func() bool { return r.get(first.URL()+"healthz").body == "second" })
}

func TestOnlyTheWorldsKeyClaimsItsLink(t *testing.T) {
	r, world := newRig(t, nil), newKey()
	owner, stranger := r.host(world, 1, named("owner")), r.node()
	listing := &Listing{Name: "Mine now", Hash: strings.Repeat("ab", 32)}
	for name, sign := range map[string]func(claim) []byte{
		"its own key":           func(c claim) []byte { return ed25519.Sign(newKey(), c.signed(r.address.ID(), stranger.ID())) },
		"another node's claim":  func(c claim) []byte { return ed25519.Sign(world, c.signed(r.address.ID(), owner.tenant.Node.ID())) },
		"another relay's claim": func(c claim) []byte { return ed25519.Sign(world, c.signed(owner.tenant.Node.ID(), stranger.ID())) },
		"nothing":               func(claim) []byte { return nil },
	} {
		s, err := stranger.Dial(r.ctx, r.address.ID(), claimProtocol)
		r.must(err)
		c, a := claim{World: world.Public().(ed25519.PublicKey), Epoch: 9, Listing: listing}, answer{}
		c.Signature = sign(c)
		if r.must(errors.Join(s.Send(c), s.Receive(&a))); !strings.Contains(a.Refusal, "not signed") {
			t.Errorf("signed with %s: %+v", name, a)
		}
	}
	if got := r.get(owner.URL() + "healthz"); got.body != "owner" || len(r.relay.Load().directory()) > 0 {
		t.Errorf("the link leads to %q, and the directory has %v", got.body, r.relay.Load().directory())
	}
}

func TestTheLinkOutlastsTheRelaysRestart(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, named("host"))
	if _, err := Start(r.options); err == nil || !strings.Contains(err.Error(), "another process") {
		t.Errorf("a second relay in its folder: %v", err)
	}
	r.restart()
	if again := r.relay.Load().Address(r.address.URL); again.String() != r.address.String() {
		t.Error("the relay's address changed")
	}
	playtest.Eventually(t, "the host is back", func() bool { return r.get(link.URL()+"healthz").body == "host" })
}

func TestTheDirectoryListsThoseWhoAsk(t *testing.T) {
	r, hash := newRig(t, nil), strings.Repeat("ab", 32)
	r.host(newKey(), 1, named("private"))
	public := r.claim(Tenant{Key: newKey(), Listing: &Listing{Name: "<b>Tag\x1b\n" + strings.Repeat("é", 200), Hash: hash}})
	lists := func(want ...Entry) func() bool {
		return func() bool {
			got, err := Directory(r.ctx, r.address.URL)
			return err == nil && slices.Equal(got, want)
		}
	}
	playtest.Eventually(t, "it is listed", lists(Entry{Listing{"<b>Tag " + strings.Repeat("é", maxName-7), hash}, public.URL()}))
	if page := r.get(r.address.URL.String()).body; !strings.Contains(page, "&lt;b&gt;Tag") || strings.Count(page, "<a ") != 1 {
		t.Errorf("the page is %s", page)
	}
	_ = public.tenant.Node.Close()
	playtest.Eventually(t, "it is gone", lists())
}

func TestAClaimThatIsNotRenewedLapses(t *testing.T) {
	r, world := newRig(t, func(o *Options) { o.lapse = time.Second }), newKey()
	node := r.node() // which stays connected
	c := claim{World: world.Public().(ed25519.PublicKey), Epoch: 9, Listing: &Listing{Name: "Tag", Hash: strings.Repeat("ab", 32)}}
	c.Signature = ed25519.Sign(world, c.signed(r.address.ID(), node.ID()))
	playtest.Eventually(t, "it is listed", func() bool {
		s, err := node.Dial(r.ctx, r.address.ID(), claimProtocol)
		return err == nil && s.Send(c) == nil && s.Receive(new(answer)) == nil && len(r.relay.Load().directory()) == 1
	})
	playtest.Eventually(t, "it is gone", func() bool { return len(r.relay.Load().directory()) == 0 })
	older := r.claim(Tenant{Key: world, Epoch: 1, Handler: named("older")})
	playtest.Eventually(t, "its epoch is forgotten", func() bool { return r.get(older.URL()+"healthz").body == "older" })
}

func TestAnOpenRelayHasNoSecret(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Open = true })
	if link := r.host(newKey(), 1, named("anyone")); len(r.address.Secret) > 0 || r.get(link.URL()+"healthz").body != "anyone" {
		t.Error("it has")
	}
}
