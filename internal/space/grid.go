package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// rect is the cells from (x0, z0) up to, and without, (x1, z1).
type rect struct{ x0, z0, x1, z1 int32 }

func (r rect) width() int32 { return r.x1 - r.x0 }
func (r rect) depth() int32 { return r.z1 - r.z0 }
func (r rect) empty() bool  { return r.x0 >= r.x1 || r.z0 >= r.z1 }

func (r rect) grown(n int32) rect { return rect{r.x0 - n, r.z0 - n, r.x1 + n, r.z1 + n} }

func (r rect) within(s rect) rect {
	return rect{max(r.x0, s.x0), max(r.z0, s.z0), min(r.x1, s.x1), min(r.z1, s.z1)}
}

// The rest of rect's methods are for cells of the fine size.

// squareAt returns the cell that holds p.
func squareAt(p geom.Vec) rect {
	x, z := int32(math.Floor(p.X/fine)), int32(math.Floor(p.Z/fine))
	return rect{x, z, x + 1, z + 1}
}

// squaresIn returns the cells whose centres are in a box.
func squaresIn(b geom.Box) rect {
	edge := func(metres float64) int32 { return int32(math.Round(metres / fine)) }
	return rect{edge(b.Min.X), edge(b.Min.Z), edge(b.Max.X), edge(b.Max.Z)}
}

// centres returns the box around the centres of the cells, at height 0.
func (r rect) centres() geom.Box {
	return geom.Box{
		Min: geom.Vec{X: (float64(r.x0) + 0.5) * fine, Z: (float64(r.z0) + 0.5) * fine},
		Max: geom.Vec{X: (float64(r.x1) - 0.5) * fine, Z: (float64(r.z1) - 0.5) * fine},
	}
}

// nearest returns p, moved sideways to among the centres of the cells.
func (r rect) nearest(p geom.Vec) geom.Vec {
	q := r.centres().Nearest(p)
	q.Y = p.Y
	return q
}

const (
	tileSide = 16
	// detailed marks a tile whose cells differ.
	detailed = 1 << 31
)

// tile is a square of cells, row by row.
type tile [tileSide * tileSide]uint32

// grid holds a number for each cell, and 0 outside. A tile whose cells are all alike takes four bytes.
type grid struct {
	rect
	across  int32    // tiles in a row
	tiles   []uint32 // the number of all its cells, or detailed and an index into details
	details []*tile
}

func newGrid(r rect) grid {
	across, down := (r.width()+tileSide-1)/tileSide, (r.depth()+tileSide-1)/tileSide
	return grid{rect: r, across: across, tiles: make([]uint32, across*down)}
}

func (g *grid) at(x, z int32) uint32 {
	u, v := uint32(x-g.x0), uint32(z-g.z0)
	if u >= uint32(g.x1-g.x0) || v >= uint32(g.z1-g.z0) {
		return 0
	}
	n := g.tiles[v/tileSide*uint32(g.across)+u/tileSide]
	if n < detailed {
		return n
	}
	return g.details[n-detailed][v%tileSide*tileSide+u%tileSide]
}

// area returns the cells of the tile with an index.
func (g *grid) area(i int) rect {
	x, z := g.x0+int32(i)%g.across*tileSide, g.z0+int32(i)/g.across*tileSide
	return rect{x, z, x + tileSide, z + tileSide}
}

// over returns the columns and rows of the tiles that hold some cells.
func (g *grid) over(r rect) rect {
	r = r.within(g.rect)
	return rect{(r.x0 - g.x0) / tileSide, (r.z0 - g.z0) / tileSide, (r.x1-g.x0-1)/tileSide + 1, (r.z1-g.z0-1)/tileSide + 1}
}

// tiler fills a grid. Equal tiles, as along a wall, share their details.
type tiler struct {
	*grid
	known  map[tile]uint32
	uneven int // how many of the tiles have details
}

func newTiler(g *grid) tiler { return tiler{grid: g, known: map[tile]uint32{}} }

func (t *tiler) set(i int, cells *tile) {
	if t.tiles[i] = cells[0]; !slices.ContainsFunc(cells[:], func(n uint32) bool { return n != cells[0] }) {
		return
	}
	if t.uneven++; t.known[*cells] == 0 {
		t.known[*cells], t.details = detailed+uint32(len(t.details)), append(t.details, new(*cells))
	}
	t.tiles[i] = t.known[*cells]
}

// alike reports whether some cells are sure to be all the same.
func (g *grid) alike(r rect) bool {
	if r.within(g.rect) != r {
		return false
	}
	tiles, first := g.over(r), g.at(r.x0, r.z0)
	for z := tiles.z0; z < tiles.z1; z++ {
		for x := tiles.x0; x < tiles.x1; x++ {
			if g.tiles[z*g.across+x] != first {
				return false
			}
		}
	}
	return true
}
