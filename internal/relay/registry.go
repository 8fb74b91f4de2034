package relay

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// vacancy is how long a request waits for a world's next host.
	vacancy = 3 * time.Second
	// maxName is the length in characters of a name in the directory.
	maxName = 80
)

var errNoHost = errors.New("no one is hosting this world just now")

// registry knows which node hosts each world.
type registry struct {
	relay  mesh.ID
	limits Limits
	lapse  time.Duration
	log    *slog.Logger

	mu     sync.Mutex
	worlds map[string]*tenancy // the latest of each, by its key, until it has been over for a lapse
	hosts  map[mesh.ID]*tenancy
}

// tenancy is one node's time as a world's host.
type tenancy struct {
	world ed25519.PublicKey
	host  mesh.ID
	epoch uint64
	// life ends with the tenancy, and takes every player's connection to the host with it.
	life context.Context
	end  context.CancelFunc
	// succeeded is closed when the world has its next tenancy.
	succeeded chan struct{}
	sockets   chan struct{} // holds a token for each that is open
	requests  *turns

	listing *Listing // guarded by the registry
}

func newRegistry(relay mesh.ID, limits Limits, lapse time.Duration, log *slog.Logger) *registry {
	return &registry{relay: relay, limits: limits, lapse: lapse, log: log, worlds: map[string]*tenancy{}, hosts: map[mesh.ID]*tenancy{}}
}

// serve answers the claims on a stream, all of which are for one tenancy.
func (r *registry) serve(s mesh.Stream) {
	defer s.Close()
	var t *tenancy
	for {
		_ = s.SetDeadline(time.Now().Add(r.lapse))
		var c claim
		if s.Receive(&c) != nil {
			return
		}
		err := c.check(r.relay, s.Peer())
		if err == nil && t == nil {
			if t, err = r.begin(s.Peer(), c); err == nil {
				defer r.finish(t)
				context.AfterFunc(t.life, func() { _ = s.Close() })
			}
		}
		if err == nil && (!t.world.Equal(c.World) || t.epoch != c.Epoch) {
			err = errors.New("a claim cannot change its world or its epoch")
		}
		if err != nil {
			_ = s.Send(answer{err.Error()})
			return
		}
		r.list(t, c.Listing)
		if s.Send(answer{}) != nil {
			return
		}
	}
}

func (c claim) check(relay, host mesh.ID) error {
	if len(c.World) != ed25519.PublicKeySize || !ed25519.Verify(c.World, c.signed(relay, host), c.Signature) {
		return errors.New("the claim is not signed with the world's key")
	}
	if c.Listing != nil {
		if hash, err := hex.DecodeString(c.Listing.Hash); err != nil || len(hash) != 32 {
			return errors.New("the listing's hash is not a SHA-256 in hex")
		}
	}
	return nil
}

// begin gives a world to a host, and ends the tenancy before.
func (r *registry) begin(host mesh.ID, c claim) (*tenancy, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	old := r.worlds[string(c.World)]
	switch {
	case old == nil:
	case c.Epoch < old.epoch:
		return nil, errors.New("a newer host has this world, or had it within the last minute")
	case c.Epoch == old.epoch && old.host != host && old.life.Err() == nil:
		return nil, errors.New("another machine is hosting a copy of this world; stop that one first")
	}
	if other := r.hosts[host]; other != nil && other != old && other.life.Err() == nil {
		return nil, errors.New("this node is hosting another world")
	}
	t := &tenancy{
		world: c.World, host: host, epoch: c.Epoch, succeeded: make(chan struct{}),
		sockets: make(chan struct{}, r.limits.Players), requests: newTurns(),
	}
	t.life, t.end = context.WithCancel(context.Background())
	r.worlds[string(c.World)], r.hosts[host] = t, t
	if old != nil {
		old.end()
		close(old.succeeded)
	}
	r.log.Info("A world has a host", "world", wire.WorldPath(c.World), "host", host, "epoch", c.Epoch)
	return t, nil
}

// finish ends a tenancy. Its epoch is remembered for a while, unless hosts are making up worlds.
func (r *registry) finish(t *tenancy) {
	t.end()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.hosts[t.host] == t {
		delete(r.hosts, t.host)
	}
	if len(r.worlds) > 16*r.limits.Hosts {
		r.forget(t)
	} else if r.worlds[string(t.world)] == t {
		time.AfterFunc(r.lapse, func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.forget(t)
		})
	}
}

func (r *registry) forget(t *tenancy) {
	if r.worlds[string(t.world)] == t {
		delete(r.worlds, string(t.world))
	}
}

func (r *registry) list(t *tenancy, listing *Listing) {
	if listing != nil {
		name := []rune(words.Line(listing.Name))
		listing.Name = string(name[:min(len(name), maxName)])
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	t.listing = listing
}

// listed returns the worlds that have a host and have asked to be in the directory.
func (r *registry) listed() []Entry {
	r.mu.Lock()
	defer r.mu.Unlock()
	entries := []Entry{}
	for _, t := range r.worlds {
		if t.listing != nil && t.life.Err() == nil {
			entries = append(entries, Entry{Listing: *t.listing, Link: wire.WorldPath(t.world)})
		}
	}
	return entries
}

// find returns a world's present tenancy. For one that has just lost its host, it waits for the next.
func (r *registry) find(ctx context.Context, world ed25519.PublicKey) (*tenancy, error) {
	for giveUp := time.After(vacancy); ; {
		r.mu.Lock()
		t := r.worlds[string(world)]
		r.mu.Unlock()
		if t == nil {
			return nil, errNoHost
		}
		if t.life.Err() == nil {
			return t, nil
		}
		select {
		case <-t.succeeded:
		case <-giveUp:
			return nil, errNoHost
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
