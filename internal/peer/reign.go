package peer

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/internal/store"
)

// enqueueTime is how long Raft gets to take an entry. It is only busy for long once it no longer leads.
const enqueueTime = 5 * time.Second

// Why a reign ends.
var (
	errOver       = errors.New("the host has stopped")
	errOutvoted   = errors.New("the host has lost the majority")
	errCutOff     = errors.New("the host can reach neither its partner nor the witness")
	errSuperseded = errors.New("a later epoch has begun")
	errRolledBack = errors.New("this peer's folder is older than what it once told the others")
)

// Hosting is a peer's time as the host.
type Hosting struct {
	Node *mesh.Node
	Key  ed25519.PrivateKey // the world's
	// Epoch is greater than that of any host before.
	Epoch   uint64
	Program *script.Program
	Listed  bool
	Handler http.Handler
}

// reign is an unbroken time as Raft's leader. It runs the world's server once it is safe to, and ends
// for good at the first commit that is in doubt, since the scenes may have built on that.
type reign struct {
	peer *Peer
	raft *consensus
	term uint64

	life context.Context
	end  context.CancelCauseFunc
	// yield holds a peer that has asked to host.
	yield chan id

	partner atomic.Value // an id, which may be ""
	// last is the index that must be safe before anything more is acknowledged.
	last atomic.Uint64
	// waiting is when the commit that is waiting for the partner began to, or nil.
	waiting atomic.Pointer[time.Time]
	server  atomic.Pointer[server.Server]
}

// reign hosts the world until this peer no longer may, or should hand over.
func (p *Peer) reign(ctx context.Context) error {
	r := &reign{peer: p, raft: p.consensus, term: p.consensus.leading(), yield: make(chan id, 1)}
	r.life, r.end = context.WithCancelCause(context.Background())
	r.partner.Store(p.standing.Partner)
	s := newSteward(r)
	p.reigning.Store(r)
	var tasks sync.WaitGroup
	tasks.Go(r.watchTerm)
	tasks.Go(func() { r.end(s.run()) })

	heir, err := r.host(ctx)
	r.end(errOver)
	tasks.Wait()
	p.reigning.Store(nil)
	p.circle.tell(func(s *status) { s.Lead, s.Leaving = lead{}, ctx.Err() != nil })

	switch why := context.Cause(r.life); {
	case errors.Is(why, errOver) && err == nil:
		return p.handOver(s.successor(heir))
	case errors.Is(why, errOver):
		return err
	case errors.Is(why, errCutOff):
		p.say(situation{s.cutOffText(), cutOff})
	case errors.Is(why, errSuperseded):
		return p.retire("")
	case errors.Is(why, errRolledBack):
		return p.disown()
	case !errors.Is(why, errOutvoted):
		return why
	}
	return nil
}

func (r *reign) watchTerm() {
	for r.term > 0 && r.raft.leading() == r.term {
		select {
		case <-r.life.Done():
			return
		case <-r.raft.LeaderCh():
		}
	}
	r.end(errOutvoted)
}

// host runs the world's server until the reign ends, ctx does, or another peer is to host.
func (r *reign) host(ctx context.Context) (heir id, err error) {
	p := r.peer
	unhurried := context.AfterFunc(ctx, func() { r.end(errOver) })
	e, err := r.open()
	if unhurried(); r.life.Err() != nil && r.server.Load() == nil {
		return "", nil
	} else if err != nil {
		return "", err
	}
	world := r.server.Load()
	hosting, stopHosting := context.WithCancel(r.life)
	var announcer sync.WaitGroup
	if p.options.Hosting != nil {
		h := Hosting{p.node, p.store.Key, uint64(p.circle.status().Epoch.Number)<<32 | r.term, e.program, e.Listed, world}
		announcer.Go(func() { p.options.Hosting(hosting, h) })
	}
	p.front.host(world)
	p.circle.tell(func(s *status) { s.Lead.Serving, s.Eager = true, false })
	p.say(situation{text: "This peer is the host"})
	p.becomeReady()

	reason := "The world is moving to another host."
	select {
	case heir = <-r.yield:
	case <-ctx.Done():
		if !r.awaitHeir() {
			reason = "The host has stopped."
		}
	case <-r.life.Done():
		if why := context.Cause(r.life); errors.Is(why, errCutOff) || errors.Is(why, errOutvoted) {
			reason = cutOff
		}
	}
	p.front.host(nil)
	p.circle.tell(func(s *status) { s.Lead.Serving = false })
	if err = world.Stop(reason); errors.Is(err, store.ErrDeposed) {
		err = nil
	}
	stopHosting()
	announcer.Wait()
	p.hostSeen = time.Now()
	return heir, err
}

// open starts the server, once the database has all that earlier hosts committed.
func (r *reign) open() (e *edition, err error) {
	p := r.peer
	if err := await(r.life, r.raft.Barrier(enqueueTime)); err != nil {
		return nil, r.fail()
	}
	// Some of that may never have been acknowledged, and a repeated command would be told that it is done.
	r.last.Store(r.raft.LastIndex())
	if err := r.confirm(); err != nil {
		return nil, err
	}
	if hash := p.library.offered(); hash != "" {
		if err := p.replica.SetScript(hash); err != nil {
			return nil, err
		}
		p.library.want(hash)
	}
	if err := p.library.changed.until(r.life, func() bool { _, e = p.library.current(); return e != nil }); err != nil {
		return nil, err
	}
	options := p.options.Server
	options.Members = func() []string { return *p.pages.Load() }
	options.Anchor = p.link()
	world, err := server.Start(e.program, p.store, options)
	if err == nil {
		r.server.Store(world)
		p.options.Server.JoinPassword = "" // it is in the database now, where the owner may change it
	}
	return e, err
}

// replicate returns nil once a transaction can be acknowledged.
func (r *reign) replicate(changes []byte, commit func(store.Position) error) error {
	if r.life.Err() != nil {
		return r.fail()
	}
	if len(changes) > 0 {
		m, own := r.peer.machine, &proposal{entry: entryOf(r.term, changes), commit: commit}
		m.propose(own)
		_ = await(r.life, r.raft.Apply(own.entry, enqueueTime)) // the proposal knows what came of it
		if m.propose(nil); own.index == 0 {
			return r.fail()
		}
		r.last.Store(own.index)
	}
	return r.confirm()
}

// confirm waits until the partner has all that is committed, or is no longer the partner.
func (r *reign) confirm() error {
	t, last := r.raft.transport, r.last.Load()
	r.waiting.Store(new(time.Now()))
	defer r.waiting.Store(nil)
	err := t.advanced.until(r.life, func() bool {
		partner := r.partner.Load().(id)
		return partner == "" || t.progress(partner, r.term).match >= last
	})
	if err != nil {
		return r.fail()
	}
	return nil
}

func (r *reign) fail() error {
	r.end(errOutvoted)
	return fmt.Errorf("%w: %w", store.ErrDeposed, context.Cause(r.life))
}

// replicator implements [store.Replicator], for whichever reign there is.
type replicator struct{ *Peer }

func (p replicator) Replicate(changes []byte, commit func(store.Position) error) error {
	if r := p.reigning.Load(); r != nil {
		return r.replicate(changes, commit)
	}
	return store.ErrDeposed
}

// pause is the world's [store.Pause].
func (p *Peer) pause(work func() error) error {
	if r := p.reigning.Load(); r != nil && r.server.Load() != nil {
		return r.server.Load().Pause(work)
	}
	return errors.New("this peer is not the host; export the snapshot, then import and load it on the one that is")
}
