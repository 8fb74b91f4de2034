package host

import (
	"fmt"
	"slices"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is who may speak, and to whom. A session learns its standing as its client does, from an
// event, which finds it at any node.

const maxBlocked = 500

// ruleOn finds another player's account by name, has rule write what follows, and returns the new
// standing of the account that rule names.
func (h *Host) ruleOn(self, name string, rule func(*store.Tx, store.Account) (subject string, err error)) (a store.Account, s store.Standing, denial error) {
	name = words.Line(name)
	err := h.Journal.Do(func(tx *store.Tx) {
		var found bool
		switch a, found = tx.AccountNamed(words.Key(name)); {
		case !found:
			denial = account.Denial(fmt.Sprintf("No one is called %.40q. Give a player's whole name.", name))
		case a.ID == self:
			denial = account.Denial("That is you.")
		default:
			var subject string
			subject, denial = rule(tx, a)
			_, s = tx.Entrant(subject)
		}
	})
	if err != nil {
		return a, s, err
	}
	return a, s, denial
}

func (s *session) block(b *wire.Block) (outcome string, err error) {
	other, standing, err := s.host.ruleOn(s.who.ID, b.GetPlayer(), func(tx *store.Tx, other store.Account) (string, error) {
		if _, before := tx.Entrant(s.who.ID); !b.GetLift() && len(before.Blocked) >= maxBlocked {
			return s.who.ID, account.Denial(fmt.Sprintf("You can block at most %d players.", maxBlocked))
		}
		tx.Rule(s.who.ID, store.Block, other.ID, !b.GetLift())
		return s.who.ID, nil
	})
	if err != nil {
		return "", err
	}
	if s.post(standingEvent(standing)); b.GetLift() {
		return "You hear " + other.Name + " again.", nil
	}
	return "You will hear nothing more from " + other.Name + ".", nil
}

func standingEvent(s store.Standing) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Standing{Standing: &wire.Standing{Muted: s.Muted, Blocked: s.Blocked}}}
}

// screen takes in a change of standing, and returns an event as the player may have it, or nil.
func (s *session) screen(e *wire.Event) *wire.Event {
	blocked := func(name string) bool {
		_, found := slices.BinarySearch(s.standing.GetBlocked(), name)
		return found
	}
	switch kind := e.GetKind().(type) {
	case *wire.Event_Standing:
		wasMuted := s.standing.GetMuted()
		if s.standing, s.player.Blocked = kind.Standing, kind.Standing.GetBlocked(); s.standing.GetMuted() && !wasMuted {
			s.Tell(world.Notice(wire.Notice_TONE_REFUSAL, muted))
		} else if wasMuted && !s.standing.GetMuted() {
			s.Tell(world.Notice(wire.Notice_TONE_SOCIAL, "You may speak again."))
		}
	case *wire.Event_Chat:
		if blocked(kind.Chat.GetFrom()) {
			return nil
		}
	case *wire.Event_Gesture:
		if blocked(kind.Gesture.GetPlayer()) {
			return nil
		}
	case *wire.Event_Group:
		if blocked(kind.Group.GetInvitedBy()) {
			return &wire.Event{Kind: &wire.Event_Group{Group: &wire.Group{Members: kind.Group.GetMembers()}}}
		}
	}
	return e
}

const muted = "The world's owner has muted you."

// silence returns why a command must not reach other players just now, if it must not.
func (s *session) silence(c *wire.Command) (why string) {
	invitation := c.GetGroup().GetVerb() == wire.GroupStep_VERB_INVITE
	switch {
	case c.GetSay() == nil && c.GetEmote() == nil && c.GetDress() == nil && c.GetBlock() == nil && !invitation:
		return ""
	case s.standing.GetMuted() && (c.GetSay() != nil || invitation):
		return muted
	case !s.chat.AllowN(s.stage.now, 1):
		return "That is too much at once. Wait a moment."
	}
	return ""
}
