package peer

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/server"
)

const (
	// holdTime is how long a request waits for a host. Clients that were turned away would take longer
	// to come back.
	holdTime = 3 * time.Second
	// playerHeader carries a player's address from a co-host to the host.
	playerHeader = "Diorama-Player"
)

// What players are told. A socket's last words are at most 123 bytes.
const (
	cutOff = "This host is cut off from the world's other peers, so it accepts no changes. Nothing that was confirmed is lost."
	noHost = "The world has no host just now."
)

// front is a peer's face to players. It leads to the host, whichever peer that is.
type front struct {
	circle    *circle
	transport http.RoundTripper
	changed   signal

	mu      sync.Mutex
	world   http.Handler // while this peer hosts
	route   *route       // while another does
	refusal string       // while none has for some time
}

// route is the way to one reign of another peer. Its end closes all that was passed along it, since a
// host that has frozen would not.
type route struct {
	to   id
	term uint64
	life context.Context
	end  context.CancelFunc
}

func (f *front) change(edit func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit()
	f.changed.raise()
}

func (f *front) host(world http.Handler) { f.change(func() { f.world = world }) }

func (f *front) refuse(reason string) { f.change(func() { f.refusal = reason }) }

// run keeps the route pointed at the host.
func (f *front) run(ctx context.Context) {
	var current *route
	for live := true; live; {
		news, changed := f.circle.news.wait(), f.circle.changed.wait()
		// The host's own last words to its players come before it gives up the lead.
		host, hosted := f.circle.leader()
		mine := f.circle.status()
		hosted = hosted && mine.Lead.Term == 0 && host.Epoch.Number >= mine.Epoch.Number
		if current != nil && (!hosted || current.to != host.from || current.term != host.Lead.Term) {
			current.end()
			current = nil
			f.change(func() { f.route = nil })
		}
		if hosted && current == nil {
			current = &route{to: host.from, term: host.Lead.Term}
			current.life, current.end = context.WithCancel(ctx)
			f.change(func() { f.route = current })
		}
		select {
		case <-ctx.Done():
			live = false
		case <-news:
		case <-changed:
		case <-time.After(greetEvery):
		}
	}
}

func (f *front) ServeHTTP(w http.ResponseWriter, r *http.Request) { f.serve(w, r, true) }

// serveForwarded takes a request that a co-host has passed on, and passes it no further.
func (f *front) serveForwarded(w http.ResponseWriter, r *http.Request) {
	r.RemoteAddr = r.Header.Get(playerHeader)
	f.serve(w, r, false)
}

func (f *front) serve(w http.ResponseWriter, r *http.Request, mayForward bool) {
	holding, cancel := context.WithTimeout(r.Context(), holdTime)
	defer cancel()
	for {
		changed := f.changed.wait()
		f.mu.Lock()
		world, route, refusal := f.world, f.route, f.refusal
		f.mu.Unlock()
		switch {
		case world != nil:
			world.ServeHTTP(w, r)
			return
		case refusal != "":
			turnAway(w, r, refusal)
			return
		case route != nil && mayForward && f.forward(w, r, route):
			return
		case route != nil && mayForward && r.ContentLength != 0, !rest(holding, changed, greetEvery):
			turnAway(w, r, noHost)
			return
		}
	}
}

// forward reports whether the host answered. If not, nothing has been written.
func (f *front) forward(w http.ResponseWriter, r *http.Request, along *route) (answered bool) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(along.life, cancel)()
	proxy := httputil.ReverseProxy{
		Transport: f.transport, ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
		Rewrite: func(p *httputil.ProxyRequest) {
			p.Out.URL.Scheme, p.Out.URL.Host = "http", string(along.to)
			p.Out.Header.Set(playerHeader, r.RemoteAddr)
		},
		ModifyResponse: func(*http.Response) error { answered = true; return nil },
		ErrorHandler:   func(http.ResponseWriter, *http.Request, error) {},
	}
	proxy.ServeHTTP(w, r.WithContext(ctx))
	return answered
}

// turnAway has a page ask again.
func turnAway(w http.ResponseWriter, r *http.Request, reason string) {
	w.Header().Set("Retry-After", "2")
	w.Header().Set("Refresh", "2")
	server.TurnAway(w, r, http.StatusServiceUnavailable, reason)
}
