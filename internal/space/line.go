package space

import (
	"iter"
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// admits reports whether the body's trunk can go in a straight line. That is the upright line through
// its centre, from just over a step to just under its top, which must never touch the terrain.
func (t *Terrain) admits(from, to geom.Vec) bool {
	const margin = 0.1
	return t.passes(from, to, StepHeight+margin, t.height-margin)
}

// passes reports whether an upright rod, from low to high above a point, touches nothing as the
// point goes in a straight line. It visits every cell on the way, so no wall is too thin to stop it.
func (t *Terrain) passes(from, to geom.Vec, low, high float64) bool {
	if t.kind == kindFlat {
		return true
	}
	x, z := t.crossings(from.X, to.X), t.crossings(from.Z, to.Z)
	for enter := from.Y; ; {
		leave := from.Y + (to.Y-from.Y)*min(1, x.next(), z.next())
		for _, s := range t.column(x.cell, z.cell) {
			if s.top > min(enter, leave)+low && s.bottom <= max(enter, leave)+high {
				return false
			}
		}
		if enter = leave; math.IsInf(advance(&x, &z), 1) {
			return true
		}
	}
}

// along yields points of a line, ending with to: in a level one for each cell after the first, and
// elsewhere some spacing apart.
func (t *Terrain) along(from, to geom.Vec, spacing float64) iter.Seq[geom.Vec] {
	return func(yield func(geom.Vec) bool) {
		more := true
		if t.kind == kindLevel {
			x, z := t.crossings(from.X, to.X), t.crossings(from.Z, to.Z)
			for enter := advance(&x, &z); more && min(x.next(), z.next()) <= 1; enter = advance(&x, &z) {
				more = yield(from.Toward(to, (enter+min(x.next(), z.next()))/2))
			}
		} else {
			for i, samples := 1.0, math.Ceil(from.Across(to)/spacing); more && i < samples; i++ {
				more = yield(from.Toward(to, i/samples))
			}
		}
		if more && from.Across(to) > 0 {
			yield(to)
		}
	}
}

// advance moves on to a line's next cell, and returns the fraction at which it enters that. Past the
// last cell it is infinite.
func advance(x, z *crossings) float64 {
	c := z
	if x.next() < z.next() {
		c = x
	}
	enter := c.next()
	if c.cell != c.last {
		c.cell += c.step
	}
	return enter
}

// crossings is one coordinate of a line on its way through the cells.
type crossings struct {
	cell, last, step int32
	start, length    float64 // in cells
}

func (t *Terrain) crossings(from, to float64) crossings {
	c := crossings{t.cellOf(from), t.cellOf(to), 1, from / t.cell, (to - from) / t.cell}
	if to < from {
		c.step = -1
	}
	return c
}

// next returns the fraction of the line at which it leaves the cell.
func (c *crossings) next() float64 {
	if c.cell == c.last {
		return math.Inf(1)
	}
	return (float64(c.cell+max(0, c.step)) - c.start) / c.length
}
