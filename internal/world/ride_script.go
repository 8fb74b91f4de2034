package world

import (
	"errors"

	"github.com/diorama-worlds/diorama/internal/board"
)

// Ride is a ride as the handlers of one transaction use it.
type Ride struct {
	tx   *Tx
	ride *ride
}

// Ride returns the ride that has a number.
func (tx *Tx) Ride(id int) (Ride, error) {
	if rs := tx.scene.rides; rs != nil && rs.byID[uint32(id)] != nil {
		return Ride{tx, rs.byID[uint32(id)]}, nil
	}
	return Ride{}, errors.New("that ride has ended")
}

// Rides returns the numbers of the scene's rides, as they began.
func (tx *Tx) Rides() []uint32 {
	ids := []uint32{}
	if rs := tx.scene.rides; rs != nil {
		for _, r := range rs.Riders {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// RideOf returns the number of a player's or a thing's ride, or 0.
func (tx *Tx) RideOf(who Holder) (int, error) {
	m, err := tx.mover(who)
	if err != nil || *m.rideSlot() == nil {
		return 0, err
	}
	return int((*m.rideSlot()).ID), nil
}

// Rider names who rides.
func (r Ride) Rider() string { return r.ride.name() }

// Heading returns the name of the way that it goes.
func (r Ride) Heading() string { return r.ride.Heading.String() }

// Speed returns its metres a second.
func (r Ride) Speed() float64 { return r.ride.Speed }

// Crashed reports whether it has.
func (r Ride) Crashed() bool { return r.ride.State == board.Crashed }

// SetSpeed takes effect from the last tick.
func (r Ride) SetSpeed(speed float64) error {
	err := checkSpeed(speed)
	if err == nil && speed != r.ride.Speed {
		set(r.tx, &r.ride.Speed, speed)
		set(r.tx, &r.ride.Changed, true)
	}
	return err
}

// End takes the rider off the rails.
func (r Ride) End() { r.tx.endRide(r.ride) }

// turn reads a way that a script names.
func (r Ride) turn(way string) (board.Turn, error) {
	switch way {
	case "ahead":
		return board.Turn{To: r.ride.Heading}, nil
	case "left":
		return board.Turn{To: r.ride.Heading.Right(-1), Quarters: -1}, nil
	case "right":
		return board.Turn{To: r.ride.Heading.Right(1), Quarters: 1}, nil
	}
	to, err := HeadingNamed(way)
	if err != nil {
		err = errors.New(`a way is "ahead", "left", "right" or a heading, such as "north"`)
	}
	return board.Turn{To: to}, err
}

// Steer turns it at the next centre.
func (r Ride) Steer(way string) error {
	turn, err := r.turn(way)
	if err != nil {
		return err
	}
	// It is no answer to any command of the rider's.
	if turn.Number = r.ride.Steered; len(r.ride.Turns) > 0 {
		turn.Number = r.ride.Turns[len(r.ride.Turns)-1].Number
	}
	r.tx.queueTurn(r.ride, turn)
	return nil
}

// Free counts the free cells in a line from where it can next turn.
func (r Ride) Free(way string, limit int) (cells int, err error) {
	turn, err := r.turn(way)
	rails := r.tx.scene.rides
	for pivot := rails.Pivot(r.ride.Rider); cells < limit && rails.Free(pivot.Along(turn.To, int32(cells+1))); {
		cells++
	}
	return cells, err
}

// Room counts the free cells that it could get to after going one way from there.
func (r Ride) Room(way string, limit int) (cells int, err error) {
	turn, err := r.turn(way)
	s := r.tx.scene
	pivot := s.rides.Pivot(r.ride.Rider)
	if first := pivot.Along(turn.To, 1); limit > 0 && s.rides.Free(first) {
		for range s.cells.search.Spread(first, func(c board.Cell) bool { return c != pivot && s.rides.Free(c) }) {
			if cells++; cells == limit {
				break
			}
		}
	}
	return cells, err
}
