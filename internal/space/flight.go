package space

import (
	"math"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// Aloft returns the point nearest to p at which a flyer's feet can be, under a ceiling.
func (s *Space) Aloft(p geom.Vec, ceiling float64) geom.Vec {
	air := s.terrain.bounds
	air.Max.Y = ceiling
	return air.Nearest(p)
}

// Clear reports whether a body can fly in a straight line.
func (v View) Clear(from, to geom.Vec) bool {
	return v.clear(from, to, Radius, func(*Solid) bool { return true })
}

// clear is Clear for a body of some radius, among the solids that count.
func (v View) clear(from, to geom.Vec, radius float64, counts func(*Solid) bool) bool {
	// A solid that the body is in at the start does not stop it from leaving.
	holds := func(s *Solid, p geom.Vec) bool {
		return s.Top > p.Y+StepHeight+slack && s.Bottom < p.Y+Height-StepHeight && s.gap(p) < radius
	}
	free, samples := v.terrain.admits(from, to), math.Ceil(from.Distance(to)/thinRadius)
	for i := 1.0; free && i <= samples; i++ {
		p := from.Toward(to, i/samples)
		v.near(p, func(s *Solid) {
			if holds(s, p) && (!holds(s, from) || s.gap(p) < s.gap(from)) && counts(s) {
				free = false
			}
		})
	}
	return free
}

// Fly is [Walker.Step] for a flyer, whose speed is measured in all three dimensions.
func (w *Walker) Fly(v View, to geom.Vec, ceiling float64, now time.Time) bool {
	cost, affordable := w.price(w.At.Distance(to), now)
	settled := func(s *Solid) bool { return now.Sub(s.Since) >= grace }
	if !affordable || v.Aloft(to, ceiling).Distance(to) > slack || !v.clear(w.At, to, thinRadius, settled) {
		return false
	}
	w.At, w.bank = to, w.bank-cost
	return true
}
