package board

import (
	"math"
	"slices"
)

const (
	// Rewind is how many seconds late a turn may come and still be made where it was meant, and so how
	// long a rider is held before it crashes.
	Rewind = 0.3
	// foresight is how many cells ahead a turn may be meant for.
	foresight = 32
	// stride is how far riders go, in metres, before the others have their go.
	stride = 0.25
)

// Rails moves riders over an area. Each cell knows whose trail last filled it, so a collision is one
// look-up however long the trails are, and a trail is gone as soon as its rider is.
type Rails struct {
	Riders []*Rider // as they began

	area   Area
	solid  func(Cell) bool
	owners []uint32 // the ID for each cell
	byID   map[uint32]*Rider
	lastID uint32
}

// NewRails returns rails with no riders. Solid is asked only of cells in the area.
func NewRails(area Area, solid func(Cell) bool) *Rails {
	return &Rails{area: area, solid: solid, owners: make([]uint32, area.Width()*area.Depth()), byID: map[uint32]*Rider{}}
}

// Add starts a rider at the centre of a cell of the area. It can be undone until the next Advance.
func (rs *Rails) Add(at Cell, h Heading, trails bool) (r *Rider, undo func()) {
	rs.lastID++
	r = &Rider{ID: rs.lastID, Corners: []Cell{at}, Heading: h, trails: trails, Changed: true}
	riders, owner := rs.Riders, rs.owners[rs.area.index(at)]
	rs.Riders, rs.byID[r.ID] = append(rs.Riders, r), r
	rs.claim(r, at)
	return r, func() {
		rs.Riders, rs.owners[rs.area.index(at)] = riders, owner
		delete(rs.byID, r.ID)
	}
}

// Remove takes a rider and its trail away. It can be undone until the next Advance.
func (rs *Rails) Remove(r *Rider) (undo func()) {
	riders := rs.Riders
	rs.Riders = slices.DeleteFunc(slices.Clone(riders), func(other *Rider) bool { return other == r })
	delete(rs.byID, r.ID)
	return func() { rs.Riders, rs.byID[r.ID] = riders, r }
}

// Owner returns the rider that fills a cell, by itself or with its trail, or nil.
func (rs *Rails) Owner(c Cell) *Rider {
	if !rs.area.Holds(c) || rs.owners[rs.area.index(c)] == 0 {
		return nil
	}
	return rs.byID[rs.owners[rs.area.index(c)]]
}

// Free reports whether a rider could enter a cell.
func (rs *Rails) Free(c Cell) bool { return rs.area.Holds(c) && !rs.solid(c) && rs.Owner(c) == nil }

func (rs *Rails) claim(r *Rider, c Cell) {
	if rs.Owner(c) == nil {
		rs.owners[rs.area.index(c)] = r.ID
	}
}

func (rs *Rails) vacate(r *Rider, c Cell) {
	if owner := &rs.owners[rs.area.index(c)]; *owner == r.ID {
		*owner = 0
	}
}

// Pivot returns the cell in which a rider would make a turn that names none: the next whose centre it
// comes to or, if it will come to no other, its own.
func (rs *Rails) Pivot(r *Rider) Cell {
	if next := r.Cell().Along(r.Heading, 1); (r.offset > 0 || !r.canTurn(0)) && rs.Free(next) {
		return next
	}
	return r.Cell()
}

// Advance lets some seconds pass, and returns the riders that have crashed in them.
func (rs *Rails) Advance(seconds float64) (crashed []*Rider) {
	farthest := 0.0
	for _, r := range rs.Riders {
		if rs.turnLate(r); r.State == Held {
			r.heldFor += seconds
		}
		if r.State != Crashed {
			r.owed += r.Speed * seconds
			farthest = max(farthest, r.owed)
		}
	}
	for rounds := max(1, math.Ceil(farthest/stride)); rounds > 0; rounds-- {
		for _, r := range rs.Riders {
			if r.State != Crashed {
				rs.move(r, r.owed/rounds)
			}
		}
	}
	const rounding = 1e-6
	for _, r := range rs.Riders {
		if r.State != Held || r.heldFor < Rewind-rounding {
			continue
		}
		if crashed = append(crashed, r); rs.locked(r) {
			crashed, r.By.State, r.By.Changed = append(crashed, r.By), Crashed, true
		}
		r.State, r.Changed = Crashed, true
	}
	return crashed
}

// locked reports whether a rider and another hold each other up.
func (rs *Rails) locked(r *Rider) bool {
	return r.heldHeadOn() && r.By.heldHeadOn() && r.By.By == r && rs.byID[r.By.ID] != nil
}

// turnLate takes a rider back to make a turn whose cell it has passed. The way that it had come since
// is owed to it, so it ends up where its client has it.
func (rs *Rails) turnLate(r *Rider) {
	t, waiting := r.nextTurn()
	if !waiting {
		return
	}
	back, late := rs.lateness(r, t)
	if !late {
		return
	}
	for ; back > 0; back-- {
		rs.vacate(r, r.Cell())
		r.run, r.owed = r.run-1, r.owed+1
	}
	rs.claim(r, r.Cell())
	r.offset, r.owed = 0, r.owed+r.offset
	r.turn(t.To)
	r.release()
}

// lateness returns how many cells back a turn is to be made, if the rider has passed that centre.
func (rs *Rails) lateness(r *Rider, t Turn) (back int32, late bool) {
	if t.At != nil {
		ahead, inLine := r.ahead(*t.At)
		past := r.offset - float64(ahead)
		// One cell is allowed for the rider's speed having dropped since.
		if inLine && past >= 0 && past+r.owed <= r.Speed*Rewind+1 && r.canTurn(-ahead) {
			return -ahead, true
		}
	}
	// No one dodges a head-on crash after the fact, but a wall is forgiven.
	return 0, r.offset > 0 && r.canTurn(0) && !r.heldHeadOn() && rs.Pivot(r) == r.Cell()
}

// move takes a rider so many metres of what it is owed, unless something holds it up.
func (rs *Rails) move(r *Rider, metres float64) {
	if rs.locked(r) {
		return
	}
	for r.offset < 0.5 || rs.enter(r) {
		if r.release(); r.offset == 0 {
			r.turnIfDue()
		}
		if metres <= 0 {
			return
		}
		stop := 0.5
		if r.offset < 0 {
			stop = 0
		}
		step := min(metres, stop-r.offset)
		if step == metres {
			stop = min(stop, r.offset+step)
		}
		r.offset, r.owed, metres = stop, r.owed-step, metres-step
	}
}

// turnIfDue is for a rider at the centre of a cell.
func (r *Rider) turnIfDue() {
	t, waiting := r.nextTurn()
	if !waiting || !r.canTurn(0) {
		return
	}
	if t.At != nil {
		if ahead, inLine := r.ahead(*t.At); inLine && ahead > 0 && ahead <= foresight {
			return
		}
	}
	r.turn(t.To)
}

// enter takes a rider from the edge of its cell into the next, or holds it there.
func (rs *Rails) enter(r *Rider) bool {
	here := r.Cell()
	next := here.Along(r.Heading, 1)
	switch other := rs.Owner(next); {
	case !rs.area.Holds(next) || rs.solid(next):
		r.hold(Wall, nil)
	case other == nil:
		if !r.trails {
			rs.vacate(r, here)
		}
		rs.claim(r, next)
		r.run, r.offset = r.run+1, -0.5
		return true
	case other.State != Crashed && !rs.locked(other) && other.Cell() == next && (other.offset < 0 || other.Heading == r.Heading.Right(2)):
		r.hold(HeadOn, other)
		other.hold(HeadOn, r)
	default:
		r.hold(Trail, other)
	}
	return false
}
