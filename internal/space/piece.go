package space

import (
	"cmp"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// piece is a part of a patch. A search cuts patches into pieces as it comes to them, until each solid
// is within the body's radius of all of a piece or none of it. Nothing is kept between searches, so
// solids can change freely.
type piece struct {
	rect
	patch  *patch
	solids []obstacle
	cut    bool      // whether halves has been decided
	halves *[2]piece // nil if the piece is whole
	nodes  *node     // one for each height at which the search has come here
}

// obstacle is a solid that the body may touch from a piece.
type obstacle struct {
	*Solid
	reach      rect // the cells around those from which the body touches it
	throughout bool // whether it does from all of the piece
}

// solidsOn returns the solids that matter to a body on a patch, in a fixed order.
func (v View) solidsOn(p *patch) []obstacle {
	var solids []*Solid
	consider := func(s *Solid) {
		if s.Top > p.low && s.Bottom < p.roof {
			solids = append(solids, s)
		}
	}
	v.index.Over(p.centres(), func(s *Solid) {
		if _, replaced := v.Own[s.Owner]; !replaced {
			consider(s)
		}
	})
	for _, own := range v.Own {
		for i := range own {
			consider(&own[i])
		}
	}
	slices.SortFunc(solids, func(a, b *Solid) int {
		switch { // cmp.Or would work out every comparison
		case a.X != b.X:
			return cmp.Compare(a.X, b.X)
		case a.Z != b.Z:
			return cmp.Compare(a.Z, b.Z)
		}
		return cmp.Or(cmp.Compare(a.Top, b.Top), cmp.Compare(a.HalfX, b.HalfX))
	})
	solids = slices.Compact(solids)
	obstacles := make([]obstacle, len(solids))
	for i, s := range solids {
		obstacles[i] = obstacle{Solid: s, reach: squaresIn(s.area().Grown(Radius - widest))}
	}
	return obstacles
}

// square reports whether the solid is a box along the axes. A search takes such a box to fill its
// reach, corners and all.
func (s *Solid) square() bool {
	return !s.Round && math.Abs(math.Remainder(s.Yaw, math.Pi/2)) < 1e-4
}

// touches reports whether the body may touch the solid from some of the cells, and from all of them.
func (s obstacle) touches(r rect) (some, every bool) {
	part := r.within(s.reach)
	if part.empty() || s.square() {
		return !part.empty(), part == r
	}
	b := r.centres()
	if s.Round {
		some = s.gap(b.Nearest(geom.Vec{X: s.X, Z: s.Z})) < Radius
	} else {
		centre := b.Centre().Sub(geom.Vec{X: s.X, Z: s.Z}).Yawed(-s.Yaw)
		half := geom.TurnedSize(b.Size(), geom.Vec{Y: s.Yaw}).Scale(0.5)
		some = math.Hypot(max(0, math.Abs(centre.X)-half.X-s.HalfX), max(0, math.Abs(centre.Z)-half.Z-s.HalfZ)) < Radius
	}
	every = some
	for _, corner := range [...]geom.Vec{b.Min, b.Max, {X: b.Min.X, Z: b.Max.Z}, {X: b.Max.X, Z: b.Min.Z}} {
		every = every && s.gap(corner) < Radius
	}
	return some, every
}

// divide decides whether the piece is whole, and halves it if not. A piece that is partly within reach
// of a solid stays whole if it is no larger than grain, and one that must be small is cut down to that.
func (p *piece) divide(grain int32, small bool) (rough bool) {
	touching, partly := make([]obstacle, 0, len(p.solids)), 0
	for _, s := range p.solids {
		var some bool
		if some, s.throughout = s.touches(p.rect); some {
			touching = append(touching, s)
		}
		if some && !s.throughout {
			partly++
		}
	}
	p.cut, p.solids = true, touching
	side := max(p.width(), p.depth())
	// On a slope, a solid may be in the way at one end and not at the other.
	small = small || len(touching) > 0 && p.patch.low != p.patch.high
	// On a low solid the head may meet the ceiling in any one cell.
	cramped := slices.ContainsFunc(touching, func(s obstacle) bool {
		return s.Top <= p.patch.high+StepHeight && s.Top+Height > p.patch.lid
	})
	if partly <= 4 {
		// Cutting along a wall takes one cut, and closing in on it by halves takes hundreds.
		for _, s := range touching {
			if !s.throughout && (s.square() || side > grain) && p.cutAround(s.reach) {
				return false
			}
		}
	}
	if partly > 0 && side > grain || small && side > smallSide || cramped && side > 1 {
		if p.width() >= p.depth() {
			p.cutAround(rect{p.x0, p.z0, p.x0 + p.width()/2, p.z1})
		} else {
			p.cutAround(rect{p.x0, p.z0, p.x1, p.z0 + p.depth()/2})
		}
		return false
	}
	return partly > 0
}

// cutAround halves the piece along a side of r, if one runs through it.
func (p *piece) cutAround(r rect) bool {
	a, b := p.rect, p.rect
	switch r = r.within(p.rect); {
	case r.x0 > p.x0:
		a.x1, b.x0 = r.x0, r.x0
	case r.x1 < p.x1:
		a.x1, b.x0 = r.x1, r.x1
	case r.z0 > p.z0:
		a.z1, b.z0 = r.z0, r.z0
	case r.z1 < p.z1:
		a.z1, b.z0 = r.z1, r.z1
	default:
		return false
	}
	p.halves = &[2]piece{{rect: a, patch: p.patch, solids: p.solids}, {rect: b, patch: p.patch, solids: p.solids}}
	return true
}
