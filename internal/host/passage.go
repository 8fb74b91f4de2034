package host

import (
	"fmt"

	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is a session while it is in no scene: as it joins, travels and ends.

// join takes the character from any older session, loads it and sends it on its way.
func (s *session) join() {
	h := s.host
	for older := h.roster.claim(s); older != nil; older = h.roster.claim(s) {
		older.evict(replaced())
		<-older.gone
	}
	if h.cluster != nil {
		if why := s.hold(); why != nil {
			s.end(why)
			return
		}
	}
	// The journal's order puts this reading after the older session's last write.
	var (
		record   []byte
		standing store.Standing
	)
	if h.Journal.Do(func(tx *store.Tx) { record, standing = tx.Entrant(s.who.ID); h.catchUp(tx) }) != nil {
		s.end(h.unavailable())
		return
	} else if standing.Banned {
		s.end(banned())
		return
	}
	character, err := h.program.World.LoadCharacter(s.who.ID, s.who.Name, record)
	if err != nil {
		h.options.Log.Error("A player cannot join", "error", err)
		s.end(&parting{code: wire.CloseRefused, reason: "This character's saved data is damaged."})
		return
	}
	if standing.Muted || standing.Blocked != nil {
		s.standing, s.carried = standingEvent(standing).GetStanding(), append(s.carried, standingEvent(standing))
	}
	s.welcome(character)
	s.travel(character)
}

func (s *session) welcome(c *world.Character) {
	profile := s.host.program.World.Profile(c)
	welcome := &wire.Welcome{Profile: profile, Seq: c.Seq, Owner: s.who.Owner, HasPassword: s.who.HasPassword, Console: s.hasConsole()}
	events := []*wire.Event{{Kind: &wire.Event_Welcome{Welcome: welcome}}, s.wardrobe(profile)}
	if s.adopted {
		events = events[1:]
	}
	for _, e := range events {
		packet, _ := wire.Pack(e) // the names are clean
		s.conn.Send(packet)
	}
	if s.hasConsole() && !s.adopted {
		if standing := s.host.options.Console.Standing(); standing != nil {
			s.carried = append(s.carried, standing)
		}
	}
	if s.who.Renamed && !s.adopted {
		s.carried = append(s.carried, world.Notice(wire.Notice_TONE_SOCIAL, fmt.Sprintf(
			"That name is taken, so you are %s. If it is yours and has a password, sign in with that.", s.who.Name)))
	}
}

// travel passes the session to the scene that its character is in.
func (s *session) travel(c *world.Character) {
	switch to, elsewhere, err := s.host.seat(c, s.hello.GetBeside()); {
	case err != nil:
		s.end(s.host.unavailable())
	case elsewhere != nil:
		s.redirect(*elsewhere, c.Key())
	case !to.post(func() { to.admit(s, c) }):
		to.vacate()
		s.end(restarting())
	}
}

// moveOn follows Left, once the commit that took the character out of the scene is durable. Scenes
// may pass a player on as they arrive, for ever, so it cannot leave it to them to notice the end.
func (s *session) moveOn() {
	switch evicted := s.eviction(); {
	case s.parting != nil:
		s.end(s.parting)
	case evicted != nil:
		s.end(evicted)
	case !s.conn.Alive():
		s.end(&parting{code: socket.CloseGoingAway})
	default:
		s.travel(s.character)
	}
}

func replaced() *parting {
	return &parting{code: wire.CloseReplaced, reason: "This character is now being played somewhere else."}
}

func (s *session) end(why *parting) {
	h := s.host
	if !h.guests.Load().keep(s, why) {
		if s.conn.Close(why.code, why.reason); s.held {
			_ = h.cluster.Drop(s.who.ID) // after an error, the node holds nothing
		}
	}
	h.roster.remove(s)
	close(s.gone)
}
