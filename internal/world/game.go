package world

import (
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/wire"
)

// game is a scene's state for games. Apart from its cells, none of it is saved.
type game struct {
	cells    *cells // nil in a scene without them
	rides    *rides // nil without rail movement
	standing map[board.Cell]*Player
	blockers map[board.Cell][]*Thing
	drifters []*Thing // may be elsewhere than their records say
	bySlot   map[int32]*Player
	touches  touches

	scratch State
	hud     []gauge
	clocks  []tickClock // for each of the tick handlers
}

// gamer is a player's state for games. None of it is saved.
type gamer struct {
	tilt
	slot   int32
	onGrid bool
	cell   board.Cell // on a grid
	slide  slide
	ride   *ride

	scratch State
	hud     []gauge
	badge   *wire.Badge
	camera  string
	held    map[*input]bool

	circle string          // is the same for players who see each other
	veiled map[*Thing]bool // things that the fog keeps from the client
	// willSeeAll is what the script has set, and allSeeing what the client has been told by.
	willSeeAll, allSeeing bool

	wasAt geom.Vec // on the last tick
}

func (s *Scene) openGame() {
	s.cells, s.bySlot = newCells(s.Def), map[int32]*Player{}
	switch s.Def.Movement {
	case Grid:
		s.standing, s.blockers = map[board.Cell]*Player{}, map[board.Cell][]*Thing{}
	case Rail:
		s.rides = &rides{Rails: board.NewRails(s.cells.kinds.Area, s.solidAt)}
	case Walk, Fly:
	}
}

// wake forgets all that is not saved, so that a scene which was only empty starts as one does after a restart.
func (s *Scene) wake() {
	s.scratch, s.hud, s.touches = nil, nil, touches{}
	clear(s.standing)
	s.clocks = make([]tickClock, len(s.Def.ticks))
	for i, t := range s.Def.ticks {
		s.clocks[i] = tickClock{s.now, s.now.Add(duration(t.Every))}
	}
	for _, t := range s.order {
		t.scratch = nil
	}
	if s.rides == nil && (s.cells == nil || *s.Def.SaveCells) {
		return
	}
	s.transact(nil, func(tx *Tx) error {
		if !*s.Def.SaveCells {
			Cells{tx, s}.Reset()
		}
		if rs := s.rides; rs != nil {
			for rs.at = s.now; len(rs.Riders) > 0; {
				tx.endRide(rs.byID[rs.Riders[0].ID])
			}
		}
		return nil
	})
}

// showGame sends a newcomer what follows the Scene.
func (s *Scene) showGame(p *Player) {
	if s.cells != nil {
		s.showBoard(p, true)
	}
	if s.rides != nil {
		s.showAllRides(p)
	}
	if len(s.hud) > 0 {
		p.client.Tell(hudEvent(&wire.Hud{Put: s.Hud(p)}))
	}
	s.resumeRest(p)
}

// tick is a handler that runs as time passes.
type tick struct {
	Run   *Handler `json:"run"`
	Every float64  `json:"every"`
}

type tickClock struct{ last, next time.Time }

// tickRest is how long a tick handler that has failed is left out, so that it cannot flood the log.
const tickRest = 5 * time.Second

// runTicks runs the tick handlers that are due, as one commit.
func (s *Scene) runTicks() {
	// The host's ticks are not evenly spaced, so the nearest one will do.
	due := func(c tickClock) bool { return c.next.Sub(s.now) <= wire.Tick/2 || c.last.After(s.now) }
	if len(s.players) == 0 || !slices.ContainsFunc(s.clocks, due) {
		return
	}
	s.transact(nil, func(tx *Tx) error {
		for i, t := range s.Def.ticks {
			c := s.clocks[i]
			if !due(c) {
				continue
			}
			// It keeps its beat, unless it is a whole turn off.
			next := c.next.Add(duration(t.Every))
			if s.now.Sub(c.next).Abs() > duration(t.Every) {
				next = s.now.Add(duration(t.Every))
			}
			faults := len(tx.faults)
			tx.attempt(nil, func(tx *Tx) error {
				_, err := tx.call(t.Run, &Event{Type: "tick", Dt: new(max(0, s.now.Sub(c.last).Seconds()))})
				return err
			})
			if len(tx.faults) > faults || faults == maxFaults {
				next = s.now.Add(max(tickRest, duration(t.Every)))
			}
			set(tx, &s.clocks[i], tickClock{s.now, next})
		}
		return nil
	})
}
