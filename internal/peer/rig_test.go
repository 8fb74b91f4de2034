package peer

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/witness"
)

// patience only turns a hang into a failure.
const patience = time.Minute

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// counting returns a world with a bell that counts its rings, and says a word from a module with each.
func counting(word string) *World {
	return &World{Settings: map[string]string{"unit": "rings"}, Source: script.Source{Name: "belfry", Entry: "world.ts", Files: fstest.MapFS{
		"word.ts":     {Data: fmt.Appendf(nil, "export const word = %q;", word)},
		"answers.txt": {Data: []byte("unused-by-the-script")},
		"world.ts": {Data: []byte(`
			import { world } from "diorama";
			import { word } from "./word";
			const unit = world.setting("unit", "none");
			world.scene("belfry", { size: [8, 8] }).thing("bell", { at: [0, 0, -1], actions: {
				ring({ player }) {
					world.state.motto = "stored-in-the-state";
					world.state.rings = (world.state.rings ?? 0) + 1;
					player.tell(word + " " + world.state.rings + " " + unit + ".");
				},
			} });`)},
	}}}
}

// testRelay is a relay's node with its witness. While it is down, nobody can reach it.
type testRelay struct {
	t       testing.TB
	dir     string
	key     ed25519.PrivateKey
	hub     atomic.Pointer[mesh.Hub]
	address *mesh.Address
}

func startRelay(t testing.TB) *testRelay {
	public, key, _ := ed25519.GenerateKey(nil)
	r := &testRelay{t: t, dir: t.TempDir(), key: key}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if hub := r.hub.Load(); hub != nil {
			hub.Accept(w, request, netip.MustParseAddrPort(request.RemoteAddr))
		}
	}))
	url, _ := mesh.ParseURL(server.URL)
	r.address = &mesh.Address{URL: url, Key: public}
	r.up()
	t.Cleanup(func() { r.down(); server.Close() })
	return r
}

func (r *testRelay) up() {
	hub, err := mesh.StartHub(mesh.HubOptions{Key: r.key, MaxNodes: 16, Log: slog.New(slog.DiscardHandler)})
	check(r.t, err)
	w, err := witness.Open(r.dir)
	check(r.t, err)
	hub.Handle(witness.Protocol, w.Serve)
	r.hub.Store(hub)
}

func (r *testRelay) down() {
	if hub := r.hub.Swap(nil); hub != nil {
		_ = hub.Close()
	}
}

// testPeer is a peer that keeps its folder and its page from one run to the next.
type testPeer struct {
	t       testing.TB
	name    string
	options Options
	running atomic.Pointer[Peer]

	mu   sync.Mutex
	said bytes.Buffer // in this run
}

func newPeer(t testing.TB, name string, o Options) *testPeer {
	p := &testPeer{t: t, name: name, options: o}
	page := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if running := p.running.Load(); running != nil {
			running.ServeHTTP(w, r)
		} else {
			http.Error(w, "down", http.StatusBadGateway)
		}
	}))
	p.options.Data, p.options.Page = t.TempDir(), page.URL+"/"
	p.options.Mesh.Log = slog.New(slog.NewTextHandler(io.MultiWriter(p, t.Output()), nil)).With("peer", name)
	t.Cleanup(func() { p.crash(); page.Close() })
	return p
}

func startHost(t testing.TB, r *testRelay) *testPeer {
	o := Options{World: counting("ding")}
	if r != nil {
		o.Mesh.Relay = r.address
	}
	return newPeer(t, "a", o).start().ready()
}

// cohost returns a peer that has yet to start.
func (p *testPeer) cohost(name string) *testPeer {
	ticket, err := ParseTicket(p.running.Load().Ticket().String())
	check(p.t, err)
	return newPeer(p.t, name, Options{Ticket: ticket})
}

func (p *testPeer) Write(line []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.said.Write(line)
}

func (p *testPeer) start() *testPeer {
	p.t.Helper()
	p.mu.Lock()
	p.said.Reset()
	p.mu.Unlock()
	running, err := Open(p.t.Context(), p.options)
	check(p.t, err)
	p.running.Store(running)
	return p
}

func (p *testPeer) insist() *testPeer {
	p.options.TakeOver = true
	defer func() { p.options.TakeOver = false }()
	return p.start()
}

func (p *testPeer) ready() *testPeer {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	check(p.t, p.running.Load().Ready(ctx))
	return p
}

func (p *testPeer) stop() {
	p.t.Helper()
	check(p.t, p.running.Swap(nil).Close())
}

// crash stops a peer with not a word to the others, and with no more written to its folder.
func (p *testPeer) crash() {
	if running := p.running.Swap(nil); running != nil {
		_ = running.node.Close()
		if r := running.reigning.Load(); r != nil {
			r.end(io.EOF)
		}
		running.stop(nil)
		_ = running.Close()
	}
}

func (p *testPeer) hasSaid(words string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Contains(p.said.String(), words)
}

func (p *testPeer) says(words string) {
	p.t.Helper()
	playtest.Eventually(p.t, fmt.Sprintf("%s said %q", p.name, words), func() bool { return p.hasSaid(words) })
}

func (p *testPeer) lead() lead { return p.running.Load().circle.status().Lead }

// hostOf waits until one of the peers hosts with all the others in step, and returns that one first.
func hostOf(peers ...*testPeer) (host *testPeer, others []*testPeer) {
	peers[0].t.Helper()
	var i int
	playtest.Eventually(peers[0].t, "one peer hosted with the others in step", func() bool {
		i = slices.IndexFunc(peers, func(p *testPeer) bool {
			l := p.lead()
			return l.Serving && len(l.InStep) == len(peers)-1 && !slices.ContainsFunc(peers, func(other *testPeer) bool {
				return other != p && !slices.Contains(l.InStep, other.running.Load().self)
			})
		})
		return i >= 0
	})
	return peers[i], slices.Delete(slices.Clone(peers), i, i+1)
}

func (p *testPeer) snapshots() (names []string) {
	list, err := p.running.Load().store.Snapshots(nil).List(p.t.Context())
	check(p.t, err)
	for _, s := range list {
		names = append(names, s.Name)
	}
	return names
}

// ring has a new player ring the bell through a peer's page, and leave.
func (p *testPeer) ring(want string) {
	p.t.Helper()
	player := playtest.Join(p.t, p.options.Page, "Ringer")
	defer player.Close()
	player.Type("ring bell", want)
}
