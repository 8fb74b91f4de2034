package board

import "github.com/diorama-worlds/diorama/internal/geom"

// State is how a rider fares.
type State uint8

// A rider that meets something is Held for a while, since a turn may be on its way.
const (
	Moving State = iota
	Held
	Crashed
)

// Obstacle is what a rider has met.
type Obstacle uint8

// With HeadOn, the other rider has met this one too.
const (
	Wall Obstacle = iota
	Trail
	HeadOn
)

// MaxTurns is how many turns may wait for a rider to come to their cells.
const MaxTurns = 4

// Turn is a wish to turn at the centre of a cell.
type Turn struct {
	To       Heading
	Quarters int   // to the right; when not 0, in place of To
	At       *Cell // where the rider's client has shown it, if it has
	Number   uint64
}

// Rider moves in straight lines and turns at the centres of cells. Its owner sets the first group of
// fields, and only reads the others.
type Rider struct {
	Speed float64 // metres a second
	Turns []Turn  // the oldest first
	// Changed says that the rider has done more than go straight on. Its owner clears it.
	Changed bool

	ID      uint32
	Corners []Cell // where it began and has turned; with no trail, only the last
	Heading Heading
	State   State
	Met     Obstacle // unless it is Moving
	By      *Rider   // whose trail that is, or the other rider
	Steered uint64   // the Number of the last turn that was made or dropped

	trails  bool
	turned  bool    // since it began
	run     int32   // cells from the last corner to the one that it is in
	offset  float64 // metres past that cell's centre, from -0.5 to 0.5
	owed    float64 // metres that its speed has earned and that it has yet to go
	heldFor float64 // seconds
}

func (r *Rider) corner() Cell { return r.Corners[len(r.Corners)-1] }

// Cell returns the cell that the rider is in.
func (r *Rider) Cell() Cell { return r.corner().Along(r.Heading, r.run) }

// Distance returns how many metres it has come since its last corner.
func (r *Rider) Distance() float64 { return float64(r.run) + r.offset }

// Position returns where it is.
func (r *Rider) Position() geom.Vec {
	c := r.Cell()
	return c.Centre().Toward(c.Along(r.Heading, 1).Centre(), r.offset)
}

// canTurn reports whether it could turn so many cells back. Two turns in one cell would reverse it.
func (r *Rider) canTurn(back int32) bool { return back < r.run || back == r.run && !r.turned }

// ahead returns how many cells lie between the rider's and another, which is negative for one
// behind, and whether that is on its line at all.
func (r *Rider) ahead(c Cell) (cells int32, inLine bool) {
	here := r.Cell()
	if cells = here.Steps(c); here.Along(r.Heading, cells) == c {
		return cells, true
	}
	return -cells, here.Along(r.Heading, -cells) == c
}

// nextTurn returns the first turn that would do anything, and drops those before it.
func (r *Rider) nextTurn() (t Turn, waiting bool) {
	for len(r.Turns) > 0 {
		if t = r.Turns[0]; t.Quarters != 0 {
			t.To = r.Heading.Right(t.Quarters)
		}
		if r.Speed > 0 && r.State != Crashed && (t.To == r.Heading.Right(1) || t.To == r.Heading.Right(-1)) {
			return t, true
		}
		r.dropTurn()
	}
	return t, false
}

func (r *Rider) dropTurn() { r.Steered, r.Turns, r.Changed = r.Turns[0].Number, r.Turns[1:], true }

// turn makes the first turn. The rider is at the centre of its cell.
func (r *Rider) turn(to Heading) {
	here := r.Cell()
	if !r.trails {
		r.Corners = r.Corners[:0]
	}
	r.Corners, r.Heading, r.run, r.turned = append(r.Corners, here), to, 0, true
	r.dropTurn()
}

func (r *Rider) hold(met Obstacle, by *Rider) {
	if r.Met, r.By = met, by; r.State == Moving {
		r.State, r.heldFor, r.Changed = Held, 0, true
	}
}

func (r *Rider) release() {
	if r.State == Held {
		r.State, r.By, r.Changed = Moving, nil, true
	}
}

func (r *Rider) heldHeadOn() bool { return r.State == Held && r.Met == HeadOn }
