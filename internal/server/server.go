// Package server is a world's face on HTTP: the page, the assets and the socket. It also keeps a host
// running, starting a new one from the store whenever a commit has failed.
package server

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/meter"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// Options is how a world is served.
type Options struct {
	Host host.Options // its Desk and SaveSnapshot are filled in
	// Door limits each address. Requests must have been through its Resolve. The default has the default share.
	Door *door.Door
	// JoinPassword, if set, replaces the one that new players need.
	JoinPassword string
	// PortableSockets gives each socket its own goroutines, as on systems other than Linux.
	PortableSockets bool
	// Members returns the page's URL at each place that serves this world. Nil means that there is
	// never another.
	Members func() []string
	// Anchor, if set, is a page's URL that leads to whichever member serves the world.
	Anchor string
	// Cluster, if set, makes each host one of its nodes.
	Cluster Cluster
}

// Cluster is the other processes that serve a database.
type Cluster interface {
	StartHost(*script.Program, host.Options) (*host.Host, error)
	// Stranded reports whether they have gone on without the last host.
	Stranded() bool
}

// Server serves one world. It is an [http.Handler].
type Server struct {
	program   atomic.Pointer[script.Program]
	store     *store.Store
	options   Options
	origins   origins
	routes    *http.ServeMux
	closed    chan struct{}
	downloads chan struct{} // a slot for each upload that is being sent
	watcher   sync.WaitGroup

	fullNotice sync.Once

	// changing is held while a host is stopped or started.
	changing sync.Mutex
	mu       sync.RWMutex
	host     *host.Host // nil between hosts
}

// Start starts a world on a store, both of which stay the caller's to close.
func Start(program *script.Program, st *store.Store, options Options) (*Server, error) {
	options.Host.Desk, options.Host.Roams = account.NewDesk(st.Key), options.Members != nil
	if options.Host.SaveSnapshot = st.SaveSnapshot; options.Host.Meter == nil {
		options.Host.Meter = meter.New()
	}
	if options.Door == nil {
		options.Door = door.New(nil, 0)
	}
	s := &Server{store: st, options: options, routes: http.NewServeMux(), closed: make(chan struct{}), downloads: make(chan struct{}, maxDownloads)}
	s.program.Store(program)
	s.origins.members = options.Members
	page := Page(options.Members, options.Anchor)
	s.routes.Handle("GET /{$}", page)
	s.routes.Handle("GET /static/", page)
	s.routes.HandleFunc("GET /"+asset.Prefix, s.serveAsset)
	s.routes.HandleFunc("GET /uploads/", s.serveUpload)
	s.routes.HandleFunc("POST /"+host.UploadPath+"{character}/{ticket}", s.takeUpload)
	s.routes.HandleFunc("GET /socket", s.serveSocket)
	s.routes.HandleFunc("GET /healthz", s.serveHealth)
	s.changing.Lock()
	defer s.changing.Unlock()
	return s, s.startHost()
}

// OwnerFragment returns what turns the world's link into its owner's. It is a secret.
func (s *Server) OwnerFragment() string {
	return "#owner=" + base64.RawURLEncoding.EncodeToString(s.options.Host.Desk.OwnerSeed())
}

// Host returns the running host, or nil between two.
func (s *Server) Host() *host.Host {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.host
}

// MembersChanged tells the players what [Options.Members] now returns.
func (s *Server) MembersChanged() {
	if h := s.Host(); h != nil {
		h.Announce(&wire.Event{Kind: &wire.Event_Members{Members: s.origins.advertise()}})
	}
}

func (s *Server) swap(h *host.Host) (old *host.Host) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, s.host = s.host, h
	return old
}

func (s *Server) startHost() (err error) {
	var h *host.Host
	if s.options.Cluster != nil {
		h, err = s.options.Cluster.StartHost(s.program.Load(), s.options.Host)
	} else {
		h, err = host.Start(s.program.Load(), s.store, s.options.Host)
	}
	if err == nil && s.options.JoinPassword != "" {
		if err := s.options.Host.Desk.Lock(h.Journal, s.options.JoinPassword); err != nil {
			return errors.Join(err, h.Stop(""))
		}
		s.options.JoinPassword = "" // the owner may change it from here on
	}
	if err == nil {
		s.swap(h)
		s.watcher.Go(func() { s.watch(h) })
	}
	return err
}

func (s *Server) stopHost(reason string) error {
	if h := s.swap(nil); h != nil {
		return h.Stop(reason)
	}
	return nil
}

// watch replaces a host whose journal fails, for as long as that takes.
func (s *Server) watch(h *host.Host) {
	<-h.Journal.Stopped()
	if errors.Is(h.Journal.Err(), store.ErrDeposed) {
		return // the peer stops the server, and knows better why
	}
	if s.Host() == h {
		s.awaitStore(h)
	}
	s.changing.Lock()
	var err error
	if s.Host() == h {
		err = s.stopHost("The host could not save. Nothing that was confirmed is lost.")
	}
	s.changing.Unlock()
	s.recoverFrom(err)
}

// awaitStore leaves a stalled host with its players for as long as no other could serve them.
func (s *Server) awaitStore(h *host.Host) {
	for waited := false; !s.isClosed() && !s.store.Reachable(context.Background()); waited = true {
		if s.options.Cluster != nil && s.options.Cluster.Stranded() {
			return
		} else if !waited {
			s.options.Host.Log.Error("The database is away, and changes are refused until it is back", "error", h.Journal.Err())
		}
		time.Sleep(time.Second / 4)
	}
}

// recoverFrom starts hosts until one runs, if err has left the world without one.
func (s *Server) recoverFrom(err error) {
	for err != nil {
		s.options.Host.Meter.Restarts.Inc()
		s.options.Host.Log.Error("The world cannot save, and will start again from its last save", "error", err)
		select {
		case <-s.closed:
			return
		case <-time.After(time.Second):
		}
		s.changing.Lock()
		if err = nil; s.Host() == nil && !s.isClosed() {
			err = s.startHost()
		}
		s.changing.Unlock()
	}
}

// Pause runs work while no host is using the store, and then starts one from what is there. Players
// keep their sockets. It is a [store.Pause].
func (s *Server) Pause(work func() error) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if s.isClosed() {
		return store.ErrClosed
	}
	guests := new(host.Guests)
	if h := s.swap(nil); h != nil {
		// A last commit that fails was never confirmed, and work may be just what cures it. Its
		// senders must then reconnect, to send it again.
		var err error
		if guests, err = h.HandOver(); err != nil {
			s.options.Host.Log.Error("The world could not save before it paused", "error", err)
			guests.TurnAway()
		}
	}
	err := work()
	if failed := s.startHost(); failed != nil {
		guests.TurnAway()
		s.watcher.Go(func() { s.recoverFrom(failed) })
		return errors.Join(err, failed)
	}
	s.Host().Adopt(guests)
	return err
}

// Reload goes on with another script, and returns the one that is no longer in use.
func (s *Server) Reload(program *script.Program) (unused *script.Program, err error) {
	unused = program
	err = s.Pause(func() error {
		unused = s.program.Swap(program)
		return nil
	})
	return unused, err
}

func (s *Server) isClosed() bool {
	select {
	case <-s.closed:
		return true
	default:
		return false
	}
}

// Close saves the world and closes its sockets.
func (s *Server) Close() error { return s.Stop("The host has stopped.") }

// Stop is Close with a reason for the players.
func (s *Server) Stop(reason string) error {
	s.changing.Lock()
	close(s.closed)
	err := s.stopHost(reason)
	s.changing.Unlock()
	s.watcher.Wait()
	return err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s.origins.share(w, r)
	if !strings.HasPrefix(r.URL.Path, "/") { // a prefix was stripped along with its last slash
		rooted := *r.URL
		rooted.Path, rooted.RawPath = "/"+rooted.Path, ""
		r = r.WithContext(r.Context())
		r.URL = &rooted
	}
	s.routes.ServeHTTP(w, r)
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	if h := s.Host(); h == nil || h.Stalled() {
		http.Error(w, "the world is not running", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}
