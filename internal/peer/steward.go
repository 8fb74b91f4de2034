package peer

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/witness"
)

const (
	maxPeers, maxPages = 9, 12
	// A partner is let go when it has been silent for dropAfter, or has held up a commit for stallAfter.
	dropAfter, stallAfter = 600 * time.Millisecond, 2 * time.Second
	// dismissAfter is the silence after which a peer no longer counts as one of the group, so that those
	// that are left can survive another loss.
	dismissAfter = 10 * time.Second
	// nearly is how many entries a peer may lack and still be waited for.
	nearly = 256
	// testifyEvery is how often a host looks whether the witness still has it as the host.
	testifyEvery = 2 * time.Second
)

// errUnwitnessed means that the witness could not be told something, and so it must not be done.
var errUnwitnessed = errors.New("the witness cannot be reached")

// steward looks after the group during a reign: who belongs to it, who votes, and who is the partner.
// The peer's standing is the steward's while it runs.
type steward struct {
	*reign
	members []member // but for this peer, as of the last survey
	since   map[id]time.Time
	// settled is the index that a peer must have to be in step: that of the last change to the group.
	settled   uint64
	listed    bool // the partner has caught up, and the witness, if any, says so
	testified time.Time
	trouble   error // with the witness, when it was last asked
	inStep    []id  // in the order that they came to be
}

type member struct {
	report // empty if the peer is absent
	id     id
	votes  bool
	match  uint64
	silent time.Duration
	fit    bool // it answers, has the script and is staying
}

func newSteward(r *reign) *steward {
	return &steward{reign: r, since: map[id]time.Time{}, settled: r.raft.LastIndex()}
}

func addressOf(peer id) raft.ServerAddress { return raft.ServerAddress(peer) }

// run returns why the reign must end.
func (s *steward) run() error {
	for {
		news := s.peer.circle.news.wait()
		for _, duty := range []func() error{s.checkRivals, s.mindPartner, s.dismiss, s.admit, s.shareVotes, s.publish, s.keepRecord} {
			s.survey()
			if err := duty(); err != nil && !errors.Is(err, errUnwitnessed) {
				return err
			}
		}
		pace := tick
		if len(s.members) == 0 {
			pace = greetEvery
		}
		if !rest(s.life, news, pace) {
			return nil
		}
	}
}

func (s *steward) survey() {
	p := s.peer
	present := p.circle.present()
	script, _ := p.library.current()
	s.members = nil
	for _, server := range s.raft.servers() {
		if server.ID == p.self {
			continue
		}
		if s.since[server.ID].IsZero() {
			s.since[server.ID] = time.Now()
		}
		progress := s.raft.transport.progress(server.ID, s.term)
		m := member{id: server.ID, votes: server.Suffrage == raft.Voter, match: progress.match}
		m.silent = min(time.Since(progress.heard), time.Since(s.since[m.id]))
		if i := slices.IndexFunc(present, func(r report) bool { return r.from == m.id }); i >= 0 {
			m.report = present[i]
		}
		m.fit = time.Since(progress.heard) < dropAfter && m.match > 0 && m.Script == script && script != "" && !m.Leaving
		s.members = append(s.members, m)
	}
}

func (s *steward) those(are func(member) bool) []member {
	return slices.DeleteFunc(slices.Clone(s.members), func(m member) bool { return !are(m) })
}

func (s *steward) voters() []member { return s.those(func(m member) bool { return m.votes }) }

// candidates returns the peers that have no vote, and could be waited for.
func (s *steward) candidates() []member {
	return s.those(func(m member) bool { return !m.votes && m.fit && m.match+nearly >= s.raft.LastIndex() })
}

// reconfigure waits for a change to the group.
func (s *steward) reconfigure(change raft.IndexFuture) error {
	if await(s.life, change) != nil {
		return errOutvoted
	}
	s.settled = change.Index()
	return nil
}

func (s *steward) checkRivals() error {
	p := s.peer
	if p.outdated() {
		return errSuperseded
	}
	// The log is looked at last, since what the others have applied grows with it.
	if others := p.circle.present(); s.raft.alone() && overtaken(others, p.standing.Epoch, s.term, s.raft.LastIndex()) {
		return errRolledBack
	}
	return nil
}

// mindPartner lets go of a partner that holds the world up, and lists one that has caught up.
func (s *steward) mindPartner() error {
	found := s.those(func(m member) bool { return m.id == s.peer.standing.Partner })
	if len(found) == 0 {
		return nil
	}
	partner, waiting := found[0], s.waiting.Load()
	lost := partner.silent > dropAfter || waiting != nil && time.Since(*waiting) > stallAfter
	switch {
	case lost || partner.Leaving:
		err := s.release()
		if errors.Is(err, errUnwitnessed) && lost && !errors.Is(err, witness.ErrConflict) &&
			time.Since(s.raft.transport.progress(partner.id, s.term).heard) > dropAfter {
			return errCutOff
		}
		return err
	case !s.listed && partner.fit && partner.match >= s.settled:
		return s.list(partner.id)
	}
	return nil
}

// enlist makes a peer the partner: all that is acknowledged from here on waits for it.
func (s *steward) enlist(peer id) error {
	// If the witness is away, it could not be told to let this partner go.
	if s.peer.relay() != "" && (!s.peer.node.Online() || s.trouble != nil) {
		return nil
	}
	if err := s.peer.amend(func(mine *standing) { mine.Partner = peer }); err != nil {
		return err
	}
	s.partner.Store(peer)
	s.settled, s.listed = s.raft.LastIndex(), false
	return nil
}

// list allows the partner to take over.
func (s *steward) list(partner id) (err error) {
	p := s.peer
	if p.relay() != "" && cmp.Or(p.standing.Witness, p.relay()) == p.relay() {
		if !p.node.Online() {
			return errUnwitnessed
		}
		if err := p.replica.Bind(true); err != nil {
			return err
		}
		if err := p.amend(func(mine *standing) { mine.Witness = p.relay() }); err != nil {
			return err
		}
		err = s.testify(&partner)
	}
	s.listed = err == nil
	return err
}

// release stops waiting for the partner, once it can no longer take over.
func (s *steward) release() error {
	p := s.peer
	if p.standing.Partner == "" {
		return nil
	}
	if s.listed = false; p.standing.Witness != "" {
		if p.standing.Witness != p.relay() {
			return errUnwitnessed
		}
		if err := s.testify(new(id)); err != nil {
			return err
		}
	}
	if err := p.amend(func(mine *standing) { mine.Partner, mine.Witness = "", "" }); err != nil {
		return err
	}
	s.partner.Store(id(""))
	s.raft.transport.advanced.raise()
	return nil
}

// testify brings the witness's record up to date. Given a partner, which may be nobody, it swaps even if
// nothing differs, so that no earlier swap that went unanswered can happen afterwards.
func (s *steward) testify(partner *id) error {
	p := s.peer
	s.testified = time.Now()
	old, err := p.readRecord(s.life)
	if err == nil {
		next := record{Epoch: p.standing.Epoch, Term: s.term, Host: p.self, Peers: s.names(), version: old.version}
		switch later := old.Epoch.akin(next.Epoch) && old.Term > s.term; {
		case old.supersedes(next.Epoch):
			return errSuperseded
		case later && old.Host != p.self && s.raft.alone():
			return errRolledBack
		case later && old.Host != p.self:
			return errOutvoted
		case partner != nil:
			next.Partner = *partner
		case old.Epoch == next.Epoch && old.Partner == p.standing.Partner:
			next.Partner = old.Partner
		}
		if partner != nil || !reflect.DeepEqual(old, next) {
			err = p.swapRecord(s.life, old, next)
		}
	}
	if s.trouble = err; err != nil {
		return fmt.Errorf("%w: %w", errUnwitnessed, err)
	}
	return nil
}

func (s *steward) keepRecord() error {
	if !s.peer.node.Online() || time.Since(s.testified) < testifyEvery {
		return nil
	}
	return s.testify(nil)
}

// dismiss takes a peer that has gone out of the group, if a majority of the rest is there to agree.
func (s *steward) dismiss() error {
	patience := dismissAfter
	if len(s.those(func(m member) bool { return m.Leaving })) > 0 {
		patience = dropAfter // the silent must go first, while the leavers still make up the majority
	}
	gone := s.those(func(m member) bool { return (m.Leaving || m.silent > patience) && m.id != s.peer.standing.Partner })
	for _, m := range gone {
		rest := s.those(func(other member) bool { return other.votes && other.id != m.id })
		answering := s.those(func(other member) bool {
			return other.votes && other.id != m.id && other.match > 0 && other.silent < dropAfter
		})
		if 2*(len(answering)+1) > len(rest)+1 {
			delete(s.since, m.id)
			return s.reconfigure(s.raft.RemoveServer(m.id, 0, enqueueTime))
		}
	}
	return nil
}

// admit sends the log to a peer that is waiting for it.
func (s *steward) admit() error {
	newcomer, found := s.peer.circle.find(func(r report) bool {
		return r.Epoch == s.peer.standing.Epoch && r.compatible() && !r.Leaving && !slices.Contains(s.names(), r.from)
	})
	if !found || len(s.names()) >= maxPeers {
		return nil
	}
	return s.reconfigure(s.raft.AddNonvoter(newcomer.from, addressOf(newcomer.from), 0, enqueueTime))
}

// shareVotes gives every peer a vote if there are three or more, and otherwise only the host.
func (s *steward) shareVotes() error {
	voters, candidates := s.voters(), s.candidates()
	switch total := 1 + len(voters) + len(candidates); {
	case total >= 3 && len(candidates) > 0:
		if s.peer.standing.Witness != "" && !s.peer.node.Online() {
			return errUnwitnessed
		}
		if err := s.release(); err != nil {
			return err
		}
		if err := s.peer.replica.Bind(true); err != nil {
			return err
		}
		for _, m := range candidates {
			if err := s.reconfigure(s.raft.AddVoter(m.id, addressOf(m.id), 0, enqueueTime)); err != nil {
				return err
			}
		}
	case len(voters) == 1:
		return s.reconfigure(s.raft.DemoteVoter(voters[0].id, 0, enqueueTime))
	case len(candidates) == 1 && s.peer.standing.Partner == "":
		return s.enlist(candidates[0].id)
	}
	return nil
}

func (s *steward) names() []id {
	names := []id{s.peer.self}
	for _, m := range s.members {
		names = append(names, m.id)
	}
	return names
}

// publish tells the peers and the players who could take over.
func (s *steward) publish() error {
	p := s.peer
	// A vote is of use only when every voter that answers knows of it.
	known := len(s.those(func(m member) bool { return m.votes && m.fit && m.match < s.settled })) == 0
	ready := s.those(func(m member) bool {
		return m.fit && (m.votes && len(s.voters()) > 1 && (known || slices.Contains(s.inStep, m.id)) || m.id == p.standing.Partner && s.listed)
	})
	inStep := slices.DeleteFunc(slices.Clone(s.inStep), func(peer id) bool {
		return !slices.ContainsFunc(ready, func(m member) bool { return m.id == peer })
	})
	for _, m := range ready {
		if !slices.Contains(inStep, m.id) {
			inStep = append(inStep, m.id)
		}
		if m.Eager && s.server.Load() != nil {
			select {
			case s.yield <- m.id:
			default:
			}
		}
	}
	if len(inStep) != len(s.inStep) {
		p.logger.Info("Co-hosts in step", "count", len(inStep))
	}
	s.inStep = inStep
	s.advertise()
	p.circle.tell(func(mine *status) {
		mine.Lead = lead{s.term, mine.Lead.Serving, p.standing.Forks, s.names(), inStep, *p.pages.Load()}
	})
	return p.replica.Bind(!p.free())
}

// advertise tells players where else to look for the world. The pages of peers that have gone stay on
// the list, since they may be back, and browsers that came from them are let in by it.
func (s *steward) advertise() {
	if len(s.members) == 0 {
		return
	}
	old := *s.peer.pages.Load()
	fresh := []string{s.peer.options.Page, s.peer.link()}
	for _, m := range s.members {
		fresh = append(fresh, m.Page)
	}
	fresh = slices.DeleteFunc(fresh, func(page string) bool { return page == "" })
	if !slices.ContainsFunc(fresh, func(page string) bool { return !slices.Contains(old, page) }) {
		return
	}
	slices.Sort(fresh)
	fresh = slices.Compact(fresh)
	for _, page := range old {
		if len(fresh) < maxPages && !slices.Contains(fresh, page) {
			fresh = append(fresh, page)
		}
	}
	if s.peer.pages.Store(&fresh); s.server.Load() != nil {
		s.server.Load().MembersChanged()
	}
}

func (s *steward) cutOffText() string {
	const insist = "If the co-host is gone for good, start it again with --take-over"
	if s.peer.standing.Witness != s.peer.relay() {
		return "This peer is cut off from its co-host, which may have taken over through a relay that this one was not given. " +
			"It accepts no changes. Start it with that --relay. " + insist
	}
	return "This peer is cut off from its co-host and from the relay, and accepts no changes until it reaches one. " + insist
}
