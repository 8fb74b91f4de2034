package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	maxRides     = 256
	defaultTrail = 3 // metres high
	// longestLeap is the most time that riders make up for after the host has been held up.
	longestLeap = time.Second
)

// rides is the state of a scene with rail movement.
type rides struct {
	*board.Rails
	byID map[uint32]*ride
	told []*ride   // those that clients know of
	at   time.Time // when the riders were last moved
}

// ride is a player or a thing on the rails.
type ride struct {
	*board.Rider
	mover
	shown       *wire.Ride_Rider
	toldCorners int
}

func (m mover) rideSlot() **ride {
	if m.player != nil {
		return &m.player.ride
	}
	return &m.thing.ride
}

// rideAt returns the ride that fills a cell, or nil.
func (s *Scene) rideAt(c board.Cell) *ride {
	if s.rides == nil || s.rides.Owner(c) == nil {
		return nil
	}
	return s.rides.byID[s.rides.Owner(c).ID]
}

// Riding returns how a player's ride goes, if they have one.
func (s *Scene) Riding(p *Player) (heading wire.Heading, state wire.Ride_State, ok bool) {
	if p.ride == nil {
		return 0, 0, false
	}
	return wire.Heading(p.ride.Heading), wire.Ride_State(p.ride.State), true
}

// RideSpeed returns the metres a second of a player's ride, or 0 if they have none.
func (s *Scene) RideSpeed(p *Player) float64 {
	if p.ride == nil {
		return 0
	}
	return p.ride.Speed
}

func (tx *Tx) mover(h Holder) (m mover, err error) {
	if h.Kind == "player" {
		m.player, err = tx.player(h.ID)
	} else {
		m.thing, err = tx.thing(h.ID, "")
	}
	return m, err
}

type rideOptions struct {
	At      *geom.Vec `json:"at"`
	Heading string    `json:"heading"`
	Speed   float64   `json:"speed"`
	Color   Color     `json:"color"`
	Trail   float32   `json:"trail"`
	Vehicle string    `json:"vehicle"`
}

// StartRide puts a player or a thing on the rails, and returns the number of the ride.
func (tx *Tx) StartRide(who Holder, options json.RawMessage) (int, error) {
	s := tx.scene
	if s.rides == nil {
		return 0, errors.New(`a ride needs movement: "rail"`)
	}
	m, err := tx.mover(who)
	if err != nil {
		return 0, err
	}
	r, o := &ride{mover: m}, rideOptions{Speed: s.Def.Speed, Trail: defaultTrail}
	if err := decodeOptions(options, &o); err != nil {
		return 0, err
	}
	at, yaw, err := r.describe(s, &o)
	heading, unknown := HeadingNamed(cmp.Or(o.Heading, board.HeadingOf(yaw).String()))
	if err := cmp.Or(err, unknown, checkSpeed(o.Speed)); err != nil {
		return 0, err
	}
	cell := board.CellAt(*cmp.Or(o.At, &at))
	switch {
	case !s.cells.kinds.Holds(cell):
		return 0, fmt.Errorf("a ride must start on the ground, which reaches from %s", encode(Cells{tx, s}.Corners()))
	case o.Trail < 0 || o.Trail > maxCellHeight:
		return 0, fmt.Errorf("a trail is from 0 to %d metres high", maxCellHeight)
	case *r.rideSlot() == nil && len(s.rides.Riders) == maxRides:
		return 0, fmt.Errorf("a scene has at most %d rides", maxRides)
	}
	tx.endRide(*r.rideSlot())
	rider, undo := s.rides.Add(cell, heading, o.Trail > 0)
	r.Rider, rider.Speed, tx.undo = rider, o.Speed, append(tx.undo, undo)
	setKey(tx, &s.rides.byID, r.ID, r)
	set(tx, r.rideSlot(), r)
	if p := m.player; p != nil {
		set(tx, &p.bound, nil)
		set(tx, &p.At, cell.Centre())
		set(tx, &p.Yaw, heading.Yaw())
		tx.touch(p, newsPlace)
	} else {
		tx.glide(m.thing, cell.Centre(), heading.Yaw(), 0)
	}
	return int(r.ID), nil
}

// describe works out what clients are told of the rider, and returns where it is now.
func (r *ride) describe(s *Scene, o *rideOptions) (at geom.Vec, yaw float64, err error) {
	r.shown = &wire.Ride_Rider{Trail: o.Trail}
	if p := r.player; p != nil {
		if p.leaving || p.bound != nil && p.bound.Instance != p.Instance {
			return at, yaw, errors.New("that player is leaving the scene")
		}
		at, yaw = p.stance()
		r.shown.Body, r.shown.Name = &wire.Ride_Rider_Slot{Slot: uint32(p.slot)}, p.Name
		o.Color = cmp.Or(o.Color, s.colorOf(p))
	} else {
		if r.thing.form == nil {
			return at, yaw, errors.New("only a thing that everyone sees can ride")
		}
		at, yaw = r.thing.stance()
		a, _ := r.thing.appearance(&r.thing.record.edit)
		r.shown.Body, r.shown.Name = &wire.Ride_Rider_Thing{Thing: r.thing.ID}, r.thing.form.Name
		o.Color = cmp.Or(o.Color, a.Color, colorFor(r.thing.ID))
	}
	if r.shown.Color = o.Color.rgb(); o.Vehicle != "" {
		kind, err := lookUp(s.World.kinds, "kind", o.Vehicle)
		if err != nil {
			return at, yaw, err
		}
		look := kind.Look
		look.Color = o.Color
		r.shown.Vehicle = look.figure(kind.ID, false, &s.World.media).look
	}
	return at, yaw, nil
}

// endRide leaves a rider where it has got to. The ride may be nil.
func (tx *Tx) endRide(r *ride) {
	if r == nil {
		return
	}
	s := tx.scene
	tx.undo = append(tx.undo, s.rides.Remove(r.Rider))
	setKey(tx, &s.rides.byID, r.ID, nil)
	if set(tx, r.rideSlot(), nil); r.player != nil {
		tx.touch(r.player, newsPlace)
	} else if d := r.thing.drift; d != nil {
		tx.glide(r.thing, d.at, d.yaw, 0)
	}
}

func (tx *Tx) steer(p *Player, steer *wire.Steer, seq uint64) error {
	if p.ride == nil {
		return refuse("You are not riding.")
	}
	turn := board.Turn{To: board.North.Right(int(steer.GetHeading())), Quarters: int(steer.GetTurn()), Number: seq}
	if at := steer.GetAt(); at != nil && tx.scene.cells.kinds.Holds(board.Cell{X: at.GetX(), Z: at.GetZ()}) {
		turn.At = &board.Cell{X: at.GetX(), Z: at.GetZ()}
	}
	tx.queueTurn(p.ride, turn)
	return nil
}

// queueTurn drops a turn that finds the queue full. It then counts as dealt with when the last one is.
func (tx *Tx) queueTurn(r *ride, turn board.Turn) {
	turns := slices.Clone(r.Turns)
	if len(turns) < board.MaxTurns {
		turns = append(turns, turn)
	} else {
		turns[len(turns)-1].Number = turn.Number
	}
	set(tx, &r.Turns, turns)
}

// rideOn moves the riders, and tells the script of crashes.
func (s *Scene) rideOn() {
	rs := s.rides
	elapsed := s.now.Sub(rs.at)
	rs.at = s.now
	crashed := rs.Advance(min(max(elapsed, 0), longestLeap).Seconds())
	for _, rider := range rs.Riders {
		r, at, yaw := rs.byID[rider.ID], rider.Position(), rider.Heading.Yaw()
		r.Changed = r.Changed || elapsed < 0 || elapsed > longestLeap
		if p := r.player; p != nil && (p.At != at || p.Yaw != yaw) {
			p.At, p.Yaw, p.warped = at, yaw, true
			p.client.Moved(p.Pose(), false)
		} else if t := r.thing; t != nil && (t.drift.at != at || t.drift.yaw != yaw) {
			t.drift.at, t.drift.yaw = at, yaw
			s.moveForms(t, at, yaw)
		}
	}
	if len(crashed) == 0 {
		return
	}
	s.transact(nil, func(tx *Tx) error {
		for _, rider := range crashed {
			e := &Event{Type: eventCrash, Rider: rs.byID[rider.ID].name(), Into: [...]string{"wall", trailKind, "rider"}[rider.Met]}
			if rider.By != nil && rs.byID[rider.By.ID] != nil {
				e.By = rs.byID[rider.By.ID].name()
			}
			tx.raise(e)
		}
		return nil
	})
}

// news returns the ride for a client that knows so many of its corners.
func (r *ride) news(corners int) *wire.Ride {
	news := &wire.Ride{
		Id: r.ID, Heading: wire.Heading(r.Heading), Distance: float32(r.Distance()), Speed: float32(r.Speed),
		State: wire.Ride_State(r.State), Steered: r.Steered,
	}
	if corners == 0 {
		news.Rider = r.shown
	}
	if r.shown.GetTrail() == 0 {
		corners = 0 // it has only the last
	}
	for _, c := range r.Corners[corners:] {
		news.Corners = append(news.Corners, c.X, c.Z)
	}
	return news
}

func (rs *rides) event(put []*wire.Ride, removed []uint32) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Rides{Rides: &wire.Rides{Clock: uint32(rs.at.UnixMilli()), Put: put, Removed: removed}}}
}

// showRides tells everyone what they could not foresee.
func (s *Scene) showRides() {
	rs := s.rides
	var (
		put     []*wire.Ride
		removed []uint32
	)
	rs.told = slices.DeleteFunc(rs.told, func(r *ride) bool {
		if rs.byID[r.ID] == nil {
			removed = append(removed, r.ID)
		}
		return rs.byID[r.ID] == nil
	})
	for _, rider := range rs.Riders {
		if !rider.Changed {
			continue
		}
		r := rs.byID[rider.ID]
		if r.toldCorners == 0 {
			rs.told = append(rs.told, r)
		}
		put = append(put, r.news(r.toldCorners))
		r.Changed, r.toldCorners = false, len(r.Corners)
	}
	if len(put)+len(removed) > 0 {
		s.tellAll(rs.event(put, removed))
	}
}

// showAllRides gives a newcomer every trail.
func (s *Scene) showAllRides(p *Player) {
	var put []*wire.Ride
	for _, r := range s.rides.told {
		put = append(put, r.news(0))
	}
	p.client.Tell(s.rides.event(put, nil))
}
