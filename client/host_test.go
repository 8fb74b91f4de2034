package client_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// realHost serves the cellar over TLS and under a path, as a site that embeds a world would.
type realHost struct {
	t      *testing.T
	data   string
	world  atomic.Pointer[diorama.World]
	server *httptest.Server
}

func newRealHost(t *testing.T) *realHost {
	h := &realHost{t: t, data: t.TempDir()}
	h.start()
	h.server = httptest.NewTLSServer(http.StripPrefix("/games/cellar", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.world.Load().ServeHTTP(w, r)
	})))
	t.Cleanup(h.server.Close)
	t.Cleanup(h.stop)
	return h
}

func (h *realHost) start()       { h.world.Store(openCellar(h.data)) }
func (h *realHost) stop()        { must(h.t, h.world.Load().Close()) }
func (h *realHost) link() string { return h.server.URL + "/games/cellar/" }

func (h *realHost) try(link string, o client.Options) (*client.Client, error) {
	conn, err := client.Dialer{HTTPClient: h.server.Client()}.Dial(h.t.Context(), link)
	must(h.t, err)
	player, err := conn.Join(h.t.Context(), o)
	if err == nil {
		h.t.Cleanup(player.Close)
	}
	return player, err
}

func (h *realHost) join(o client.Options) *client.Client {
	player, err := h.try(h.link(), o)
	must(h.t, err)
	return player
}

// look returns something from the mirror.
func look[T any](player *client.Client, at func(*client.Mirror) T) (seen T) {
	player.View(func(m *client.Mirror) { seen = at(m) })
	return seen
}

func coins(m *client.Mirror) int64 { return m.Count("coin") }

func TestPlayersSeeEachOtherMove(t *testing.T) {
	host := newRealHost(t)
	ann, bo := host.join(client.Options{Key: newKey(t), Name: "Ann"}), host.join(client.Options{Key: newKey(t), Name: "Bo"})
	to := look(ann, func(m *client.Mirror) wire.Pose { return m.Pose(time.Now()) })
	to.X -= 40
	ann.Report(look(ann, func(m *client.Mirror) *wire.Place { return m.Place }), to)

	for patience := time.After(time.Minute); ; {
		others := look(bo, func(m *client.Mirror) []wire.Mover { return slices.Collect(m.Others()) })
		if len(others) == 1 && others[0].Profile.GetName() == "Ann" && others[0].Pose == to {
			return
		}
		select {
		case <-patience:
			t.Fatalf("Bo sees %v, want Ann at %+v", others, to)
		case <-time.After(wire.Tick):
		}
	}
}

func TestCommandsRunOnceAcrossARestart(t *testing.T) {
	host := newRealHost(t)
	ann := host.join(client.Options{Key: newKey(t), Name: "Ann"})
	var sent []*client.Pending
	for i := range 10 {
		if i == 5 {
			must(t, sent[0].Wait(t.Context()))
			host.stop()
		}
		pending, err := ann.Send(ann.Line("open chest"))
		must(t, err)
		if sent = append(sent, pending); i == 0 {
			must(t, pending.Wait(t.Context())) // The rest need no walk, which they would cut short.
		}
	}
	host.start()
	for _, pending := range sent {
		must(t, pending.Wait(t.Context()))
	}
	if got := look(ann, coins); got != 30 {
		t.Errorf("ten openings gave %d coins, want 30", got)
	}
}

func TestRefusalsAndCompletions(t *testing.T) {
	ann := newRealHost(t).join(client.Options{Key: newKey(t), Name: "Ann", Text: true})
	if err := ann.Do(t.Context(), ann.Line("drop coin")); !errors.Is(err, client.ErrRefused) {
		t.Errorf("dropping what she lacks: %v", err)
	}
	if lines, err := ann.Complete(t.Context(), "open c"); !slices.Equal(lines, []string{"open chest"}) {
		t.Errorf("completed to %q (%v)", lines, err)
	}
}

func TestAPasswordMovesACharacterToAnotherKey(t *testing.T) {
	host := newRealHost(t)
	first := host.join(client.Options{Key: newKey(t), Name: "Ann"})
	must(t, first.Do(t.Context(), first.Line("open chest")))
	must(t, first.Do(t.Context(), first.Line("password correct horse")))

	_, err := host.try(host.link(), client.Options{Key: newKey(t), Name: "Ann", Password: "wrong horse"})
	if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != wire.CloseRefused {
		t.Errorf("a wrong password: %v", err)
	}
	if second := host.join(client.Options{Key: newKey(t), Name: "Ann", Password: "correct horse"}); look(second, coins) != 3 {
		t.Error("the second device has another character")
	}
	<-first.Done()
	if closed, ok := errors.AsType[*client.CloseError](first.Err()); !ok || closed.Code != wire.CloseReplaced {
		t.Errorf("the first device stopped with %v", first.Err())
	}
}

func TestOnlyTheOwnersLinkMakesAnOwner(t *testing.T) {
	host := newRealHost(t)
	for link, want := range map[string]bool{host.link(): false, host.world.Load().OwnerLink(host.link()): true} {
		player, err := host.try(link, client.Options{Key: newKey(t), Name: "Ann"})
		must(t, err)
		if got := look(player, func(m *client.Mirror) bool { return m.Welcome.GetOwner() }); got != want {
			t.Errorf("owner is %v, want %v", got, want)
		}
	}
}
