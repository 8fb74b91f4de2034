package peer

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// heirTime is how long a host that stops waits for a co-host to get in step.
const heirTime = time.Second

// awaitHeir reports whether a co-host is in step. It gives one that is on its way a moment.
func (r *reign) awaitHeir() (found bool) {
	ctx, cancel := context.WithTimeout(r.life, heirTime)
	defer cancel()
	_ = r.peer.circle.changed.until(ctx, func() bool { // the world just stops, then
		l := r.peer.circle.status().Lead
		found = len(l.InStep) > 0
		return found || len(l.Members) == 1
	})
	return found
}

// successor returns the peer to hand over to, or "". The reign must be over.
func (s *steward) successor(asked id) id {
	s.survey()
	ready := s.those(func(m member) bool { return m.fit && slices.Contains(s.inStep, m.id) && cmp.Or(asked, m.id) == m.id })
	// A partner that was being let go as the reign ended may lack the last commits.
	ready = slices.DeleteFunc(ready, func(m member) bool { return !m.votes && (m.id != s.peer.standing.Partner || !s.listed) })
	return likeliest(ready, s.inStep)
}

// likeliest prefers a peer that is at the relay, and then the one that has been in step longest. One
// that has just come back may have a connection to the relay that still waits out TCP's backoff, and its
// claim of the link would wait with it.
func likeliest(ready []member, inStep []id) id {
	if online := slices.DeleteFunc(slices.Clone(ready), func(m member) bool { return !m.Online }); len(online) > 0 {
		ready = online
	}
	if len(ready) == 0 {
		return ""
	}
	return slices.MinFunc(ready, func(a, b member) int { return slices.Index(inStep, a.id) - slices.Index(inStep, b.id) }).id
}

// handOver makes another peer the host, if there is one that can be, and waits until it is.
func (p *Peer) handOver(heir id) error {
	if heir == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), partTime)
	defer cancel()
	if p.consensus.alone() {
		if err := p.retire(heir); err != nil {
			return err
		}
	} else if await(ctx, p.consensus.LeadershipTransferToServer(heir, addressOf(heir))) != nil {
		return nil // there will be an election, or another try
	}
	if p.circle.news.until(ctx, func() bool { host, _ := p.circle.leader(); return host.Lead.Serving }) == nil {
		p.say(situation{text: "Handed the world over to a co-host"})
	}
	return nil
}
