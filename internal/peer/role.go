package peer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/version"
	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	// tick is the longest that a peer goes without looking at its situation.
	tick = 50 * time.Millisecond
	// takeOverAfter is the host's silence after which its partner turns to the witness. It is longer than
	// [dropAfter], so that the host wins when only the link between the two has failed.
	takeOverAfter = 900 * time.Millisecond
	consultEvery  = 500 * time.Millisecond
	// worryAfter is how long a world can have no host before a peer says so.
	worryAfter = 3 * time.Second
	// partTime is how long a peer that stops waits for the others to go on without it.
	partTime = 2 * time.Second
)

// run plays this peer's part until ctx ends or its folder fails it. All that changes its standing and
// its consensus happens here, or in a steward that this waits for.
func (p *Peer) run(ctx context.Context) error {
	defer p.stopConsensus()
	if err := p.begin(ctx); err != nil {
		return err
	}
	for p.hostSeen = time.Now(); ctx.Err() == nil; {
		news := p.circle.news.wait()
		if err := p.step(ctx); err != nil {
			return err
		}
		var elected <-chan bool
		if p.consensus != nil {
			elected = p.consensus.LeaderCh()
		}
		select {
		case <-ctx.Done():
		case <-news:
		case <-elected:
		case <-time.After(tick):
		}
	}
	return p.leave()
}

// step does the one thing that matters most just now.
func (p *Peer) step(ctx context.Context) error {
	mine := p.standing
	host, hosted := p.circle.leader()
	switch {
	case hosted && host.compatible() && p.yieldsTo(host.Epoch):
		return p.join(ctx, host)
	case p.consensus != nil && p.outdated():
		return p.retire("")
	case p.inherits():
		return p.found(p.nextEpoch())
	case p.consensus.leading() > 0:
		return p.reign(ctx)
	case hosted && !host.compatible():
		return fmt.Errorf("the host runs Diorama %.20s and this is %s; all of a world's peers need the same version", words.Line(host.Version), version.Current)
	case mine.Epoch == epoch{} && p.circle.refused():
		return errors.New("the host does not take this ticket; ask for the one that it prints now")
	}
	led := p.consensus != nil && p.consensus.silence() < takeOverAfter
	if host.Lead.Serving && host.Epoch == mine.Epoch && !mine.Retired && (led || !slices.Contains(host.Lead.Members, p.self)) {
		p.follow(host)
		return nil
	}
	if !led && time.Since(p.hostSeen) > worryAfter {
		p.worry()
	}
	if led || time.Since(p.consulted) < consultEvery {
		return nil
	}
	p.consulted = time.Now()
	return p.consult(ctx)
}

// yieldsTo reports whether this peer should leave its epoch for one that has a leader.
func (p *Peer) yieldsTo(e epoch) bool {
	switch mine := p.standing; {
	case e.akin(mine.Epoch):
		return e.Run > mine.Epoch.Run && p.consensus != nil && p.consensus.leading() == 0 && p.consensus.silence() > takeOverAfter
	case e.Number == mine.Epoch.Number:
		return mine.Retired
	default:
		return e.Number > mine.Epoch.Number
	}
}

// outdated reports whether a peer that is present is in an epoch that has taken the place of this one's.
func (p *Peer) outdated() bool {
	mine := p.standing.Epoch
	_, found := p.circle.find(func(r report) bool {
		return r.Epoch.Number > mine.Number || r.Epoch.Number == mine.Number && r.Epoch.Began < mine.Began && r.Lead.Serving
	})
	return found
}

// inherits reports whether the host has retired in this peer's favour.
func (p *Peer) inherits() bool {
	_, named := p.circle.find(func(r report) bool { return r.Epoch == p.standing.Epoch && r.Heir == p.self })
	return named && p.consensus != nil && p.log.start().Index > 0
}

// free reports whether no other peer can have become the host by itself.
func (p *Peer) free() bool {
	return p.consensus != nil && p.consensus.alone() && p.standing.Witness == ""
}

func (p *Peer) follow(host report) {
	p.hostSeen = time.Now()
	p.pages.Store(&host.Lead.Pages)
	eager := p.library.offered() != "" || p.options.Server.JoinPassword != ""
	p.circle.tell(func(s *status) { s.Eager = eager })
	switch {
	case eager:
		p.say(situation{text: "Asking the host to hand over, since this peer has a different script or sets a password"})
	case slices.Contains(host.Lead.InStep, p.self):
		p.say(situation{text: "In step with the host"})
		p.becomeReady()
	case len(host.Lead.Members) >= maxPeers && !slices.Contains(host.Lead.Members, p.self):
		p.say(situation{text: fmt.Sprintf("Waiting for room: a world has at most %d peers", maxPeers)})
	default:
		p.say(situation{text: "Catching up with the host"})
	}
}

// worry says why there is no host.
func (p *Peer) worry() {
	const insist = ". If the others are gone for good, start it again with --take-over"
	switch {
	case p.log.start().Index == 0:
		p.say(situation{"Cannot find this world's host. Still trying", noHost})
	case p.standing.Retired:
		p.say(situation{"Another peer has hosted since this one did, and cannot be reached. Waiting for it" + insist, noHost})
	case len(p.consensus.voters()) > 1:
		p.say(situation{"This peer is cut off from the majority, and accepts no changes" + insist, cutOff})
	default:
		p.say(situation{"This peer is cut off from the host, and cannot be sure that it has the latest play. It accepts no changes" + insist, cutOff})
	}
}

// consult turns to the witness when the host is silent, and takes over if this peer is listed there.
func (p *Peer) consult(ctx context.Context) error {
	seen, unseen := p.readRecord(ctx)
	if unseen != nil {
		return nil
	}
	_, script := p.library.current()
	if p.consensus == nil || seen.Epoch != p.standing.Epoch || seen.Partner != p.self || script == nil || p.log.start().Index == 0 {
		return p.heed(seen)
	}
	if p.consensus.silence() < takeOverAfter {
		return nil
	}
	next := p.nextEpoch()
	if err := p.amend(func(s *standing) { s.Claim = next }); err != nil {
		return err
	}
	if p.swapRecord(ctx, seen, p.recordOf(next)) != nil {
		return nil // the next look at the record shows what came of it
	}
	return p.found(next)
}

// heed acts on a record of another epoch.
func (p *Peer) heed(r record) error {
	switch {
	case r.version > 0 && r.Epoch == p.standing.Claim:
		return p.found(r.Epoch)
	case p.consensus != nil && r.supersedes(p.standing.Epoch):
		return p.retire("")
	}
	return nil
}

func (p *Peer) recordOf(e epoch) record { return record{Epoch: e, Host: p.self, Peers: []id{p.self}} }

// nextEpoch returns the same epoch each time, since an earlier attempt to claim it may have succeeded.
func (p *Peer) nextEpoch() epoch {
	if p.standing.Claim != (epoch{}) {
		return p.standing.Claim
	}
	return epochAfter(p.standing.Epoch.Number)
}

// leave lets the host count this peer out at once.
func (p *Peer) leave() error {
	p.circle.tell(func(s *status) { s.Leaving = true })
	ctx, cancel := context.WithTimeout(context.Background(), partTime)
	defer cancel()
	_ = p.circle.news.until(ctx, func() bool { // if it does not, it will notice soon enough
		host, hosted := p.circle.leader()
		return !hosted || host.Epoch != p.standing.Epoch || !slices.Contains(host.Lead.Members, p.self)
	})
	if p.inherits() { // both were stopped at once
		return p.found(p.nextEpoch())
	}
	return nil
}
