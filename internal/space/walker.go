package space

import (
	"math"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// bankLimit is how many seconds of walking may arrive at once, as they do after a stall.
	bankLimit = 2.0
	// bankRate lets the bank fill a little faster than time, for rounding and for clocks that drift.
	bankRate = 1.03
	// grace is how long an older, kinder rule holds while news of the new one reaches the client.
	grace = 2500 * time.Millisecond
	// thinRadius is the body that is swept. A straight line between two reports cuts the corner that
	// the whole body went around.
	thinRadius = 0.12
	slack      = 0.06 // metres of height
)

// Walker checks the positions that one client reports for itself.
type Walker struct {
	At geom.Vec // the last position accepted

	speed, oldSpeed float64
	slowedAt        time.Time
	bank            float64 // seconds
	bankedAt        time.Time
	floors          [16]float64 // the highest springboard under each of the last steps, which outlast a jump
	steps           int
	base            float64 // the highest of floors
}

// NewWalker returns a walker with a full bank.
func NewWalker(at geom.Vec, speed float64, now time.Time) Walker {
	w := Walker{speed: speed, bank: bankLimit, bankedAt: now}
	w.Put(at)
	return w
}

// Put moves the walker without a check.
func (w *Walker) Put(at geom.Vec) {
	w.At, w.base = at, at.Y
	for i := range w.floors {
		w.floors[i] = at.Y
	}
}

// SetSpeed changes the limit, in metres a second.
func (w *Walker) SetSpeed(speed float64, now time.Time) {
	if speed < w.speed {
		w.oldSpeed, w.slowedAt = w.limit(now), now
	}
	w.speed = speed
}

func (w *Walker) limit(now time.Time) float64 {
	if w.oldSpeed > w.speed && now.Sub(w.slowedAt) < grace {
		return w.oldSpeed
	}
	return w.speed
}

// Step moves the walker to a reported position and returns true, if a player could have got there.
func (w *Walker) Step(v View, to geom.Vec, now time.Time) bool {
	cost, affordable := w.price(w.At.Across(to), now)
	if !affordable || v.Clamp(to).Distance(to) > slack {
		return false
	}
	if !v.terrain.admits(w.At, to) {
		return false
	}
	under, free := w.sweep(v, to, now)
	falling, sliding := to.Y < w.At.Y-slack, to.Y <= min(w.At.Y, under.floor+slack)
	if !free || to.Y > max(w.base, under.springboard())+JumpHeight+slack && !falling && !sliding {
		return false
	}
	w.At, w.bank = to, w.bank-cost
	w.remember(under.springboard())
	return true
}

// price brings the bank up to date, and returns the seconds that a distance would take from it.
func (w *Walker) price(metres float64, now time.Time) (cost float64, affordable bool) {
	w.bank, w.bankedAt = min(bankLimit, w.bank+now.Sub(w.bankedAt).Seconds()*bankRate), now
	if metres > 0 {
		cost = metres / w.limit(now)
	}
	return cost, cost <= w.bank
}

func (w *Walker) remember(floor float64) {
	if oldest := &w.floors[w.steps%len(w.floors)]; *oldest != floor {
		*oldest = floor
		w.base = slices.Max(w.floors[:])
	}
	w.steps++
}

// springboard returns the greatest height from which a body can have jumped.
func (c contact) springboard() float64 { return min(c.floor, c.footing+StepHeight) }

// sweep reports whether solids leave the way to a position free, and the highest floors along it
// that a jump could have reached.
func (w *Walker) sweep(v View, to geom.Vec, now time.Time) (under contact, free bool) {
	low, high := min(w.At.Y, to.Y), max(w.At.Y, to.Y)+slack
	samples := max(1, math.Ceil(w.At.Across(to)/thinRadius))
	under, free = contact{floor: v.terrain.bottom, footing: v.terrain.bottom}, true
	// On stairs, each step that has been reached brings the next within reach.
	feet := func() float64 { return min(high, max(max(w.base, under.springboard())+JumpHeight, w.At.Y)+slack) }
	for i := 1.0; free && i <= samples; i++ {
		p := w.At.Toward(to, i/samples)
		if v.terrain.kind == kindLevel {
			c := v.terrain.touch(geom.Vec{X: p.X, Y: feet(), Z: p.Z}, Radius)
			under.floor, under.footing = max(under.floor, c.floor), max(under.footing, c.footing)
		}
		v.near(p, func(s *Solid) {
			if s.Top > under.footing && s.gap(p) < widest {
				under.add(s.span(), feet(), Height)
			}
			// Where the step ends the height is known, so the body must be on top of what it crossed.
			sunk := i == samples && s.Top <= high+StepHeight && s.Top > to.Y+StepHeight+slack
			if (sunk || s.inTheWay(low, high)) && s.stops(w.At, p, thinRadius) && now.Sub(s.Since) >= grace {
				free = false
			}
		})
	}
	return under, free
}
