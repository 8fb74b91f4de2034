// Package relay gives a world on a laptop a link that anyone can open. A [Relay] is the one reachable
// process: on a single port it is the rendezvous and circuit relay of the mesh, a directory, and a
// gateway that carries players' requests to hosts. A [Link] is a host's end of that.
//
// All worlds share the relay's origin, and so one browser storage. No host is trusted with it.
package relay

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/server"
)

// patience bounds the wait for the first words of a host or a player.
const patience = 15 * time.Second

// Limits keep one host from taking a whole relay.
type Limits struct {
	Hosts   int // hosts and co-hosts at once
	Players int // sockets to one host
	Rate    int // bytes a second from one host, to players and peers together
}

// DefaultLimits returns limits that suit a small server.
func DefaultLimits() Limits {
	return Limits{Hosts: 128, Players: 2000, Rate: 50e6}
}

// Options is how a relay is run.
type Options struct {
	Data   string     // the folder for its key and its secret
	Open   bool       // it takes any host, with no secret
	Door   *door.Door // counts players by their addresses
	Limits Limits
	Log    *slog.Logger

	lapse time.Duration // for tests to shorten
}

// Relay is an [http.Handler].
type Relay struct {
	lock     *flock.Flock
	hub      *mesh.Hub
	address  mesh.Address // with no URL
	registry *registry
	door     *door.Door
	page     http.Handler
	routes   *http.ServeMux
}

// Start starts a relay, which has its folder to itself until it is closed.
func Start(o Options) (*Relay, error) {
	if err := os.MkdirAll(o.Data, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(o.Data, "lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, fmt.Errorf("another process is using %s; stop it, or choose another folder with --data", o.Data))
	}
	r, err := start(o)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	r.lock = lock
	return r, nil
}

func start(o Options) (*Relay, error) {
	key, err := mesh.Identity(filepath.Join(o.Data, "relay.key"))
	if err != nil {
		return nil, err
	}
	r := &Relay{
		address: mesh.Address{Key: key.Public().(ed25519.PublicKey)}, page: server.Page(nil, ""), routes: http.NewServeMux(),
		door: o.Door,
	}
	if !o.Open {
		if r.address.Secret, err = mesh.KeepSecret(filepath.Join(o.Data, "secret"), mesh.SecretSize); err != nil {
			return nil, err
		}
	}
	log := cmp.Or(o.Log, slog.Default())
	r.hub, err = mesh.StartHub(mesh.HubOptions{Key: key, Secret: r.address.Secret, MaxNodes: o.Limits.Hosts, Rate: o.Limits.Rate, Log: log})
	if err != nil {
		return nil, err
	}
	r.registry = newRegistry(r.hub.ID(), o.Limits, cmp.Or(o.lapse, lapse), log)
	r.hub.Handle(claimProtocol, r.registry.serve)

	r.routes.HandleFunc("GET /{$}", r.serveDirectoryPage)
	r.routes.HandleFunc("GET /"+directoryPath, r.serveDirectory)
	r.routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	r.routes.HandleFunc("GET /"+mesh.TunnelPath, func(w http.ResponseWriter, req *http.Request) {
		direct, _ := netip.ParseAddrPort(req.RemoteAddr) // its port is of use only if there is no proxy
		r.hub.Accept(w, req, netip.AddrPortFrom(r.door.Proxies.Caller(req).Address, direct.Port()))
	})
	r.routes.HandleFunc("GET /w/{world}", func(w http.ResponseWriter, req *http.Request) {
		// The mux's own redirect would lose the path that a reverse proxy serves the relay under.
		w.Header().Set("Location", "./"+url.PathEscape(req.PathValue("world"))+"/")
		w.WriteHeader(http.StatusMovedPermanently)
	})
	gateway := r.door.Resolve(http.HandlerFunc(r.serveWorld), log)
	r.routes.Handle("GET /w/{world}/{rest...}", gateway)
	r.routes.Handle("POST /w/{world}/{rest...}", gateway)
	return r, nil
}

// Address returns all that a host needs, given the URL that the relay is reached at. It is a secret
// unless the relay is open.
func (r *Relay) Address(at *url.URL) *mesh.Address {
	address := r.address
	address.URL = at
	return &address
}

// Handle serves a protocol to the hosts and co-hosts that the relay has admitted.
func (r *Relay) Handle(protocol string, serve func(mesh.Stream)) { r.hub.Handle(protocol, serve) }

func (r *Relay) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'") // the relay's own pages set theirs
	r.routes.ServeHTTP(w, req)
}

// Close disconnects every host, and with them their players.
func (r *Relay) Close() error { return errors.Join(r.hub.Close(), r.lock.Close()) }
