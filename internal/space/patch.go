package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// blockSide is the side of the squares that a level is surveyed in, in cells. No patch crosses one.
	blockSide = 64
	// relief is the most that a patch may rise, in metres. It is less than a storey, so that the floor
	// of a patch can be found by looking down from its highest point.
	relief = 0.8
)

// patch is a rectangle of fine cells in which a body's centre can go straight from anywhere to
// anywhere. Paths are searched on patches, so an empty hall costs no more than a cupboard.
type patch struct {
	rect
	low, high float64 // of its floor
	lid, roof float64 // its lowest ceiling and its highest
	// face is faceSteep where only a solid thing, such as a drawbridge, could give a footing.
	face  face
	index int32   // among the terrain's patches
	links []int32 // the patches that adjoin it, at heights that a body may be able to go between
}

// survey derives the patches.
func (t *Terrain) survey() {
	t.patches = nil
	switch t.kind {
	case kindFlat:
		t.patches = []patch{{rect: squaresIn(t.bounds), lid: math.Inf(1), roof: math.Inf(1), face: faceFloor}}
	case kindMaze:
		t.surveyMaze()
		t.measureRuns()
	case kindLevel:
		s := surveyor{Terrain: t}
		for z := t.grid.z0; z < t.grid.z1; z += blockSide {
			for x := t.grid.x0; x < t.grid.x1 && len(t.patches) <= maxPatches; x += blockSide {
				s.block(rect{x, z, x + blockSide, z + blockSide}.within(squaresIn(t.bounds)))
			}
		}
	}
	t.link()
}

// grow returns a rectangle that starts as one cell and takes in, by turns, a column to the east and
// a row to the south, for as long as take allows.
func grow(x, z int32, limit rect, take func(strip rect) bool) rect {
	r := rect{x, z, x + 1, z + 1}
	for east, south := true, true; east || south; {
		if east = east && r.x1 < limit.x1 && take(rect{r.x1, r.z0, r.x1 + 1, r.z1}); east {
			r.x1++
		}
		if south = south && r.z1 < limit.z1 && take(rect{r.x0, r.z1, r.x1, r.z1 + 1}); south {
			r.z1++
		}
	}
	return r
}

// all reports whether ok holds for every cell, asking row by row until it does not.
func all(r rect, ok func(x, z int32) bool) bool {
	for z := r.z0; z < r.z1; z++ {
		for x := r.x0; x < r.x1; x++ {
			if !ok(x, z) {
				return false
			}
		}
	}
	return true
}

// link joins the patches that share a side.
func (t *Terrain) link() {
	// A stretch is a block's length of one of the grid's lines.
	type stretch struct{ axis, line, block int32 }
	along := func(axis, line, from, to int32, do func(stretch)) {
		for block := from / blockSide; block <= (to-1)/blockSide; block++ {
			do(stretch{axis, line, block})
		}
	}
	if len(t.patches) < 2 {
		return
	}
	starting := map[stretch][]int32{}
	for i, p := range t.patches {
		enter := func(s stretch) { starting[s] = append(starting[s], int32(i)) }
		along(0, p.x0, p.z0, p.z1, enter)
		along(1, p.z0, p.x0, p.x1, enter)
	}
	for i := range t.patches {
		p := &t.patches[i]
		p.index = int32(i)
		join := func(s stretch) {
			for _, j := range starting[s] {
				q := &t.patches[j]
				if p.adjoins(q.rect) && min(p.roof, q.roof)-max(p.low, q.low) >= t.height-tolerance && !slices.Contains(p.links, j) {
					p.links, q.links = append(p.links, j), append(q.links, int32(i))
				}
			}
		}
		along(0, p.x1, p.z0, p.z1, join)
		along(1, p.z1, p.x0, p.x1, join)
	}
}

// adjoins reports whether two rectangles share a side, or part of one.
func (r rect) adjoins(s rect) bool {
	both := r.within(s)
	return both.width() == 0 && both.depth() > 0 || both.depth() == 0 && both.width() > 0
}

// middle returns the centre of the patch, on its floor.
func (t *Terrain) middle(p *patch) geom.Vec {
	at := p.centres().Centre()
	at.Y = p.high - StepHeight
	at.Y = t.meet(at).floor
	return at
}
