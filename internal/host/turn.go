package host

import (
	"slices"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
)

// This file is how a node of a cluster commits. Its shared state is a copy, which has all changes up
// to some point. A transaction that only reads it counts as having run at that point. One that writes
// it takes a turn: a job of the journal that shuts out the other nodes and brings the copy up to date.

// turn is a scene's dealings with such a job, which waits for a loser to run again. Nothing can change
// in between, so the second offer wins however busy the key is.
type turn struct {
	offers   chan *world.WriteSet // holds one
	verdicts chan bool            // holds one
}

// follow takes in changes from the feed, among which are this node's own.
func (h *Host) follow(changed map[string]string) {
	h.shared.mu.Lock()
	for key, value := range changed {
		if h.shared.values[key].value == value {
			delete(changed, key)
		}
	}
	if len(changed) > 0 {
		h.shared.write(changed)
	}
	h.shared.mu.Unlock()
	if len(changed) > 0 {
		h.stages.nudgeWatchers()
	}
}

func (l *ledger) commitInCluster(w *world.WriteSet) (won bool) {
	h := l.stage.host
	if l.turn != nil || len(w.Shared) > 0 || l.losses >= maxLosses {
		won = l.offer(w)
	} else {
		won = l.submitReader(w)
	}
	if !won {
		l.losses++
		return false
	}
	l.losses, l.turn = 0, nil
	for _, r := range w.Records {
		if r.Scene != l.stage.key {
			h.cluster.Mailed(r.Scene)
		}
	}
	if len(w.Shared) > 0 {
		h.cluster.Changed()
		h.stages.nudgeWatchers()
	}
	return true
}

func (l *ledger) submitReader(w *world.WriteSet) bool {
	h := l.stage.host
	if len(w.Read) > 0 {
		// The player may have heard of a change by ways that the world knows nothing of.
		if l.commanded && l.losses == 0 {
			_ = h.CatchUp() // after an error nothing more is confirmed
		}
		if !h.shared.accept(w) {
			return false
		}
		l.ticket = h.Journal.Tail() // what was read may not be durable yet
	}
	if !w.Empty() {
		l.ticket = h.Journal.Submit(func(tx *store.Tx) { l.save(tx, w) }, l.stage.durable)
	}
	return true
}

func (l *ledger) offer(w *world.WriteSet) bool {
	h := l.stage.host
	if l.turn == nil {
		t := &turn{make(chan *world.WriteSet, 1), make(chan bool, 1)}
		l.turn, l.ticket = t, h.Journal.Submit(func(tx *store.Tx) {
			h.cluster.TakeTurn(tx, h.follow)
			for won := false; !won; t.verdicts <- won {
				w := <-t.offers
				if won = h.shared.accept(w); won {
					l.save(tx, w)
				}
			}
		}, l.stage.durable)
	}
	l.turn.offers <- w
	select {
	case won := <-l.turn.verdicts:
		return won
	case <-h.Journal.Stopped():
		return true // and no one will hear of it
	}
}

func (s *shared) accept(w *world.WriteSet) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.acceptLocked(w)
}

// save writes a write set whose events for other scenes go by mail.
func (l *ledger) save(tx *store.Tx, w *world.WriteSet) {
	own := *w
	own.Records = slices.DeleteFunc(slices.Clone(w.Records), func(r world.Record) bool {
		if r.Scene != l.stage.key {
			tx.Mail(r)
		}
		return r.Scene != l.stage.key
	})
	tx.Save(&own)
}
