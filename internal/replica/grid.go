package replica

import (
	"math"
	"slices"
)

// perCell is how many players a cell holds when they are spread evenly.
const perCell = 4

// grid is the players sorted by cell. It covers just the ground that they stand on, with cells sized
// to their number, and is rebuilt in each tick that anyone moves.
type grid struct {
	min, max   spot
	scale      float32 // cells to a centimetre
	cols, rows int
	starts     []int32 // where each cell begins in entries, row by row, and where the last ends
	entries    []entry
}

type entry struct {
	spot
	slot int32
}

func (g *grid) build(c *Crowd) {
	g.min, g.max = spot{math.MaxFloat32, math.MaxFloat32}, spot{-math.MaxFloat32, -math.MaxFloat32}
	if c.count == 0 {
		return
	}
	for slot, s := range c.spots {
		if c.movers[slot].profile != nil {
			g.min, g.max = spot{min(g.min.x, s.x), min(g.min.z, s.z)}, spot{max(g.max.x, s.x), max(g.max.z, s.z)}
		}
	}
	width, depth, cells := g.max.x-g.min.x+1, g.max.z-g.min.z+1, float32(c.count/perCell+1)
	g.scale = min(float32(math.Sqrt(float64(cells/(width*depth)))), cells/max(width, depth))
	g.cols, g.rows = int(width*g.scale)+1, int(depth*g.scale)+1

	// A counting sort. The counts sit two places on, so that filling the cells leaves their starts.
	g.starts = resized(g.starts, g.cols*g.rows+2)
	g.entries = resized(g.entries, c.count)
	clear(g.starts)
	for slot, s := range c.spots {
		if c.movers[slot].profile != nil {
			g.starts[g.cell(s)+2]++
		}
	}
	for i := 1; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	for slot, s := range c.spots {
		if c.movers[slot].profile != nil {
			next := &g.starts[g.cell(s)+1]
			g.entries[*next] = entry{s, int32(slot)}
			*next++
		}
	}
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (g *grid) col(x float32) int { return min(max(0, int((x-g.min.x)*g.scale)), g.cols-1) }
func (g *grid) row(z float32) int { return min(max(0, int((z-g.min.z)*g.scale)), g.rows-1) }
func (g *grid) cell(s spot) int   { return g.row(s.z)*g.cols + g.col(s.x) }

// strip returns the entries of a row between two columns.
func (g *grid) strip(row, first, last int) []entry {
	return g.entries[g.starts[row*g.cols+first]:g.starts[row*g.cols+last+1]]
}

// farthestSquared returns the square of a distance from s within which everyone stands.
func (g *grid) farthestSquared(s spot) float32 {
	dx, dz := max(s.x-g.min.x, g.max.x-s.x), max(s.z-g.min.z, g.max.z-s.z)
	return dx*dx + dz*dz
}
