package peer

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/store"
)

// lookTime is how long a peer that starts waits for its relay, and then for the peers that it knows.
const lookTime = 2 * time.Second

// begin finds out what has happened while this peer was away, before it takes any part.
func (p *Peer) begin(ctx context.Context) error {
	joining, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	if err := p.node.Join(joining); errors.Is(err, mesh.ErrRefused) {
		return err
	}
	var seen record
	if p.node.Online() {
		seen, _ = p.readRecord(ctx) // if it cannot be read, nothing that rests on it is done
	}
	looking, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	var hosted bool
	_ = p.circle.news.until(looking, func() bool { // those that have not answered by then are away
		_, hosted = p.circle.leader()
		return hosted || p.circle.canvassed()
	})
	if ctx.Err() != nil {
		return nil
	}
	if err := p.resume(); err != nil {
		return err
	}
	if err := p.heed(seen); err != nil || hosted || !p.options.TakeOver || p.free() && !p.outdated() {
		return err
	}
	return p.insist(ctx, seen)
}

// resume goes back into the peer's epoch, if it may.
func (p *Peer) resume() error {
	switch mine := p.standing; {
	case mine.Epoch == epoch{} && p.options.World != nil:
		return p.found(epochAfter(0))
	case mine.Epoch == epoch{}, mine.Retired:
		return nil
	case p.replica.Bound():
		return p.startConsensus()
	}
	// This peer was the only voter. Its database may have been changed with no log, which starts afresh.
	term, err := p.log.GetUint64([]byte(termNote))
	if err != nil {
		return err
	}
	if overtaken(p.circle.present(), p.standing.Epoch, term+1, math.MaxUint64) {
		return p.disown()
	}
	return p.found(p.standing.Epoch.rerun())
}

// overtaken reports whether another peer of an epoch leads in this term or a later one, or has later
// entries. That cannot happen to an only voter, unless its folder has been put back from a backup.
func overtaken(others []report, e epoch, term, index uint64) bool {
	return slices.ContainsFunc(others, func(r report) bool {
		return r.Epoch.akin(e) && r.Lead.Term >= term || r.Epoch == e && r.Applied > index
	})
}

// disown keeps a folder from a backup from passing for a member of its epoch. It goes back to one that
// no other peer has been in.
func (p *Peer) disown() error {
	if err := p.retire(""); err != nil {
		return err
	}
	return p.amend(func(s *standing) { s.Epoch = epoch{Number: s.Epoch.Number - 1, Began: 1} })
}

// insist founds an epoch on the operator's word.
func (p *Peer) insist(ctx context.Context, seen record) error {
	if p.log.start().Index == 0 {
		return fmt.Errorf("there is nothing to take over with: %s has no copy of the world yet", p.data)
	}
	last := max(p.standing.Epoch.Number, seen.Epoch.Number)
	for _, other := range p.circle.present() {
		last = max(last, other.Epoch.Number)
	}
	p.logger.Warn("Taking over, as asked. A peer that has other play will keep it as a snapshot when it comes back")
	next := epochAfter(last)
	if p.node.Online() {
		_ = p.swapRecord(ctx, seen, p.recordOf(next)) // if this fails, the steward does it later
	}
	return p.found(next)
}

// found starts a Raft group in which this peer is the only voter, from all that it has.
func (p *Peer) found(e epoch) error {
	p.stopConsensus()
	end, err := p.machine.drain()
	if err != nil {
		return err
	}
	term, err := p.log.GetUint64([]byte(termNote))
	if err != nil {
		return err
	}
	forks := p.standing.Forks[max(0, len(p.standing.Forks)+1-maxForks):]
	next := standing{World: p.standing.World, Epoch: e, Forks: append(slices.Clone(forks), fork{p.standing.Epoch, end})}
	// The gap before the base makes every other peer start from a copy of the database.
	at := store.Position{Index: max(end.Index, p.machine.applied.Load()) + 2, Term: term + 1}
	self := raft.Server{Suffrage: raft.Voter, ID: p.self, Address: raft.ServerAddress(p.self)}
	if err := p.restart(base{at, raft.Configuration{Servers: []raft.Server{self}}, at.Index}, next); err != nil {
		return err
	}
	return p.machine.apply(store.Commit{Position: at})
}

// join leaves this peer's epoch for the host's.
func (p *Peer) join(ctx context.Context, host report) error {
	p.stopConsensus()
	if err := p.keepWhatIsOnlyHere(ctx, host.Lead.Forks); err != nil {
		return err
	}
	if err := p.replica.Bind(true); err != nil {
		return err
	}
	p.machine.applied.Store(0)
	p.hostSeen = time.Now()
	return p.restart(base{}, standing{World: p.standing.World, Epoch: host.Epoch, Forks: host.Lead.Forks})
}

func (p *Peer) keepWhatIsOnlyHere(ctx context.Context, forks []fork) error {
	if p.log.start().Index == 0 && p.standing.Epoch != (epoch{}) {
		return nil // this was done on joining an epoch whose database never came
	}
	if _, err := p.machine.drain(); err != nil {
		return err
	}
	head, err := p.replica.Head()
	if err != nil || head.Index > 0 && covered(forks, p.standing.Epoch, head.Position) {
		return err
	}
	if played, err := p.replica.Played(); err != nil || !played {
		return err
	}
	name, err := p.replica.Keep(context.WithoutCancel(ctx))
	if err != nil {
		return fmt.Errorf("this peer may have play that the host lacks, and cannot save it as a snapshot: %w", err)
	}
	p.logger.Warn("The world has gone on elsewhere. What only this peer may have had is kept as a snapshot", "name", name)
	return nil
}

func (p *Peer) restart(b base, s standing) error {
	if err := p.log.reset(b, s); err != nil {
		return err
	}
	p.adopt(s)
	return p.startConsensus()
}

// retire ends this peer's part in its epoch for good.
func (p *Peer) retire(heir id) error {
	p.stopConsensus()
	if err := p.replica.Bind(true); err != nil {
		return err
	}
	return p.amend(func(s *standing) { s.Retired, s.Heir = true, heir })
}
