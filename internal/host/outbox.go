package host

import (
	"cmp"
	"slices"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// outbox holds what a scene has said, in order, until the commits before it are durable. It is
// bounded by the journal, which stops the scene when the disk falls too far behind.
type outbox struct {
	held []letter
	// narrated is the sessions whose consoles have lines that are not in held yet.
	narrated []*session
	// The last event packed, since one often goes to many.
	event  *wire.Event
	packet []byte
}

// letter is a packet for a session, or a step in its life that must wait its turn.
type letter struct {
	ticket store.Ticket
	to     *session
	packet []byte
	step   step
}

type step uint8

const (
	stepNone   step = iota
	stepWatch       // the client knows its scene, so frames can start
	stepMoveOn      // the scene has said all that it had to
)

func (s *stage) hold(to *session, e *wire.Event) {
	if e != s.event {
		packet, err := wire.Pack(e)
		if err != nil {
			s.host.report(s.key, err)
			return
		}
		s.event, s.packet = e, packet
	}
	s.held = append(s.held, letter{ticket: s.ledger.ticket, to: to, packet: s.packet})
}

func (s *stage) holdStep(to *session, step step) {
	s.held = append(s.held, letter{ticket: s.ledger.ticket, to: to, step: step})
}

// release sends all that may be heard by now.
func (s *stage) release() {
	s.releaseDurable()
	s.sockets.Flush()
}

// releaseDurable queues on the sockets all that may be heard by now.
func (s *stage) releaseDurable() {
	for _, session := range s.narrated {
		session.holdLines()
	}
	s.narrated = slices.Delete(s.narrated, 0, len(s.narrated))

	n, durable := 0, s.host.Journal.Durable()
	for ; n < len(s.held) && (s.held[n].ticket <= durable || s.stalled); n++ {
		switch l := s.held[n]; {
		case l.ticket > durable && l.step == stepMoveOn:
			l.to.end(cmp.Or(l.to.parting, s.host.unavailable()))
		case l.ticket > durable: // and never will be
		case l.step == stepNone:
			l.to.conn.Send(l.packet)
		case l.step == stepWatch:
			l.to.watch()
		case s.host.cluster != nil: // which has to be asked
			s.host.running.Go(l.to.moveOn)
		default:
			l.to.moveOn()
		}
	}
	s.held = slices.Delete(s.held, 0, n)
}

// abandonHeld ends the sessions that were waiting for a commit which will never come.
func (s *stage) abandonHeld(why *parting) {
	for _, l := range s.held {
		if l.step == stepMoveOn {
			l.to.end(why)
		}
	}
	s.held = nil
}
