package host

import (
	"cmp"

	"github.com/diorama-worlds/diorama/wire"
)

// This file is how other goroutines reach a session, which reads what they have left at each tick.

// maxMail is how many events from other scenes may wait for one tick. Later ones are dropped.
const maxMail = 1024

// post sends events from any goroutine, unless the session has gone to another node.
func (s *session) post(events ...*wire.Event) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.mail) < maxMail {
		s.mail = append(s.mail, events...)
	}
	s.hasMail.Store(true)
	return !s.sealed
}

// seal returns the unread mail of a session that takes no more.
func (s *session) seal() (mail []*wire.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	mail, s.mail, s.sealed = s.mail, nil, true
	return mail
}

// evict ends the session from any goroutine.
func (s *session) evict(why *parting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.evicted = cmp.Or(s.evicted, why)
	s.hasMail.Store(true)
}

func (s *session) eviction() *parting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.evicted
}

func (s *session) readMail() {
	if !s.hasMail.Load() {
		return
	}
	s.mu.Lock()
	mail, evicted := s.mail, s.evicted
	s.mail = nil
	s.hasMail.Store(false)
	s.mu.Unlock()

	s.stage.ledger.ticket = s.host.Journal.Tail() // the mail may tell of another scene's commit
	for _, e := range mail {
		s.Tell(e)
	}
	if evicted != nil {
		s.leave(evicted)
	}
}
