package host

import (
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is a host whose journal has failed. Until another can start, its players stay: they walk,
// look and talk, and all else is refused. Nothing that it holds will be saved.

// CannotSave is what players are told meanwhile.
const CannotSave = "The world cannot save just now, so nothing can be changed. It will go on by itself."

// Stalled reports whether the journal has stopped.
func (h *Host) Stalled() bool {
	select {
	case <-h.Journal.Stopped():
		return true
	default:
		return false
	}
}

// unavailable returns the parting for a player whom the host has failed.
func (h *Host) unavailable() *parting {
	if h.Stalled() {
		return &parting{code: socket.CloseRestart, reason: CannotSave}
	}
	return restarting()
}

// noticeStall tells the scene's players, the first time that it finds the journal stopped.
func (s *stage) noticeStall() {
	if s.stalled || !s.host.Stalled() {
		return
	}
	s.stalled = true
	for _, session := range s.sessions {
		session.tellAnyway(world.Notice(wire.Notice_TONE_REFUSAL, CannotSave))
	}
}

// unconfirmed reports whether a stalled scene holds changes that players must never hear of.
func (s *stage) unconfirmed() bool { return s.stalled && s.ledger.ticket > s.host.Journal.Durable() }

// tellAnyway is Tell for events that reveal nothing of the scene, and so wait for no commit.
func (s *session) tellAnyway(events ...*wire.Event) {
	s.holdLines()
	ledger := &s.stage.ledger
	defer func(ticket store.Ticket) { ledger.ticket = ticket }(ledger.ticket)
	ledger.ticket = 0
	for _, e := range events {
		s.Tell(e)
	}
	s.holdLines()
}

// commandInStall answers a command that is not a repeat.
func (s *session) commandInStall(c *wire.Command) {
	scene, seq, ok := s.stage.scene, c.GetSeq(), true
	if line := c.GetLine(); line != nil && !s.stage.unconfirmed() {
		c, ok = s.text().Interpret(scene, s.player, seq, line)
	}
	channel := c.GetSay().GetChannel()
	switch {
	case c == nil:
		s.Tell(world.Done(seq, ok))
		return
	case c.GetSay() != nil && (channel == wire.Channel_CHANNEL_NEARBY || channel == wire.Channel_CHANNEL_SCENE) && s.silence(c) == "":
		if scene.Do(s.player, c, s.stage.now); !s.stage.unconfirmed() { // a listener may have made a change
			return
		}
	}
	s.tellAnyway(world.Notice(wire.Notice_TONE_REFUSAL, CannotSave), world.Done(seq, false))
}
