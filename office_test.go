package diorama_test

import (
	"crypto/ed25519"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

func order(t *testing.T, link, verb, object string) (*wire.Outcome, error) {
	t.Helper()
	conn, err := client.Dial(t.Context(), link)
	if err != nil {
		t.Fatal(err)
	}
	return conn.Order(t.Context(), verb, object)
}

// visitor is a key that can come and go.
type visitor struct {
	client.Dialer
	client.Options
}

func newVisitor(name string) *visitor {
	_, key, _ := ed25519.GenerateKey(nil)
	return &visitor{Options: client.Options{Key: key, Name: name}}
}

// join returns the client, or why it was turned away.
func (v *visitor) join(t *testing.T, link string) (*client.Client, string) {
	t.Helper()
	conn, err := v.Dial(t.Context(), link)
	if err != nil {
		return nil, err.Error()
	}
	player, err := conn.Join(t.Context(), v.Options)
	if err != nil {
		return nil, err.Error()
	}
	t.Cleanup(player.Close)
	return player, ""
}

func (v *visitor) isTold(t *testing.T, link, want string) {
	t.Helper()
	if _, got := v.join(t, link); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%s was told %q, not %q", v.Name, got, want)
	}
}

func TestOrdersNeedTheOwnersCredentialEvenOnLoopback(t *testing.T) {
	_, link := serve(t, diorama.Options{})
	other, _ := serve(t, diorama.Options{})
	for _, link := range []string{link, other.OwnerLink(link)} {
		outcome, err := order(t, link, "status", "")
		if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != wire.CloseRefused {
			t.Errorf("got %v, %v", outcome, err)
		}
	}
	playtest.Join(t, link, "Ann")
	playtest.Join(t, link, "Bob").Type("kick Ann", "help")
}

func TestAnOwnerLooksAfterAWorld(t *testing.T) {
	world, link := serve(t, diorama.Options{})
	give := func(verb, object, want string) *wire.Overview {
		t.Helper()
		outcome, err := order(t, world.OwnerLink(link), verb, object)
		if err != nil || !strings.Contains(outcome.GetText(), want) {
			t.Errorf("%s %s: %v, %v", verb, object, outcome, err)
		}
		return outcome.GetOverview()
	}
	owner, ann, bob := playtest.Join(t, world.OwnerLink(link), "Teacher"), playtest.Join(t, link, "Ann"), newVisitor("Bob")
	give("snapshot", "calm", "is saved")
	give("snapshot", "calm", "already")
	give("announce", "Five\x1b minutes.", "Announced.")
	ann.Await("Announcement: Five minutes.")

	owner.Type("mute ann", "Ann is muted.")
	ann.Await("has muted you")
	for _, line := range []string{"say hi", "whisper Teacher hi", "invite Teacher"} {
		ann.Type(line, "has muted you")
	}
	ann.Type("audit press", "Something went wrong")
	ann.Type("audit press", "Something went wrong")

	playing, _ := bob.join(t, link)
	give("kick", "Bob", "Bob has been sent away.")
	<-playing.Done()
	playing, _ = bob.join(t, link)
	give("ban", "bob", "Bob is banned.")
	<-playing.Done()
	playtest.Eventually(t, "Bob's session ended after his socket", func() bool { return len(give("status", "", "").GetPlayers()) == 2 })
	give("kick", "Bob", "not playing")
	give("ban", "Cat", "No one is called")
	give("evict", "Bob", "There is no order")

	o := give("status", "", "")
	if len(o.GetPlayers()) != 2 || o.GetScenes()[0].GetPlayers() != 2 || !slices.Equal(o.GetMuted(), []string{"Ann"}) || !slices.Equal(o.GetBanned(), []string{"Bob"}) ||
		len(o.GetFailures()) != 1 || o.GetFailures()[0].GetCount() != 2 || !strings.Contains(o.GetFailures()[0].GetMessage(), "world.ts:") {
		t.Errorf("the overview is %v", o)
	}

	if _, err := world.LoadSnapshot(t.Context(), "calm"); err != nil {
		t.Fatal(err)
	}
	bob.isTold(t, link, "banned")
	ann.Type("say hi", "has muted you")
	give("unban", "Bob", "may play again")
	bob.isTold(t, link, "")
	give("unmute", "Ann", "may speak again")
	ann.Await("You may speak again.")
	ann.Type("say hi", "You say: hi")
}

func TestABlockedPlayerReachesNoOneWhoHasBlockedThem(t *testing.T) {
	world, link := serve(t, diorama.Options{})
	ann, bob, cat := playtest.Join(t, link, "Ann"), playtest.Join(t, link, "Bob"), playtest.Join(t, link, "Cat")
	ann.Type("block Ann", "That is you.")
	ann.Type("block bob", "nothing more from Bob")
	if err := world.Reload(); err != nil {
		t.Fatal(err)
	}
	ann.Type("look", "press")
	for _, line := range []string{"say boo", "shout boo", "whisper Ann boo", "wave", "invite Ann"} {
		bob.Type(line, "")
	}
	bob.Type("trade Ann", "Ann does not want to trade.")
	cat.Await("boo")
	cat.Type("whisper Ann over", "")
	if heard := ann.Await("over"); strings.Contains(heard, "boo") || strings.Contains(heard, "Bob waves") || strings.Contains(heard, "Bob invites") {
		t.Errorf("Ann heard %q", heard)
	}
	cat.Type("invite Ann", "")
	ann.Await("Cat invites")
	bob.Type("invite Ann", "")
	ann.Type("join", "No one has invited you")
	ann.Type("unblock Bob", "You hear Bob again.")
	bob.Type("say sorry", "")
	ann.Await("Bob says: sorry")
}

func TestNewPlayersNeedTheWorldsPassword(t *testing.T) {
	world, link := serve(t, diorama.Options{JoinPassword: "blue whale"})
	ann, bob := newVisitor("Ann"), newVisitor("Bob")
	ann.isTold(t, link, "need this world's password")
	ann.isTold(t, link+"#invite=red+whale", "not this world's password")
	ann.isTold(t, link+"#invite=blue+whale", "")
	newVisitor("Teacher").isTold(t, world.OwnerLink(link), "")

	if outcome, err := order(t, world.OwnerLink(link), "lock", "grey seal"); err != nil || outcome.GetRefused() {
		t.Fatal(outcome, err)
	}
	ann.isTold(t, link, "")
	bob.isTold(t, link+"#invite=blue+whale", "not this world's password")
	if outcome, err := order(t, world.OwnerLink(link), "unlock", ""); err != nil || outcome.GetRefused() {
		t.Fatal(outcome, err)
	}
	bob.isTold(t, link, "")
}

// forwardedFor plays a proxy on this machine.
type forwardedFor string

func (address forwardedFor) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("X-Forwarded-For", string(address))
	return http.DefaultTransport.RoundTrip(r)
}

func TestEachAddressHasAShare(t *testing.T) {
	from := func(address string) *visitor {
		v := newVisitor("Guest")
		v.HTTPClient = &http.Client{Transport: forwardedFor(address)}
		return v
	}
	registry := prometheus.NewRegistry()
	_, link := serve(t, diorama.Options{AddressLimit: 2, TrustedProxies: []string{"127.0.0.1"}, Metrics: registry})
	ann := from("192.0.2.1")
	first, _ := ann.join(t, link)
	from("192.0.2.1").isTold(t, link, "")
	from("192.0.2.1").isTold(t, link, "Too many players are connected from your address.")
	from("192.0.2.2").isTold(t, link, "")
	for range 3 {
		newVisitor("Local").isTold(t, link, "")
	}
	figures := map[string]float64{}
	families, err := registry.Gather()
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			figures[family.GetName()] += metric.GetGauge().GetValue() + metric.GetCounter().GetValue()
		}
	}
	if err != nil || figures["diorama_players"] != 6 || figures["diorama_scenes"] != 1 || figures["diorama_refusals_total"] != 1 {
		t.Errorf("the figures are %v, %v", figures, err)
	}

	first.Close()
	for told := "connected"; strings.Contains(told, "connect"); { // until the host has noticed
		if _, told = from("192.0.2.1").join(t, link); !strings.Contains(told, "connect") && !strings.Contains(told, "Too many new players") {
			t.Errorf("a third new character was told %q", told)
		}
	}

	_, link = serve(t, diorama.Options{AddressLimit: 1})
	from("192.0.2.1").isTold(t, link, "")
	from("192.0.2.2").isTold(t, link, "Too many players")
}
