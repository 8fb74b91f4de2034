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
	roof      float64 // its highest ceiling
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
		t.patches = []patch{{rect: squaresIn(t.bounds), roof: math.Inf(1), face: faceFloor}}
	case kindMaze:
		t.surveyMaze()
		t.measureRuns()
	case kindLevel:
		s := surveyor{Terrain: t}
		for z := t.grid.z0; z < t.grid.z1; z += blockSide {
			for x := t.grid.x0; x < t.grid.x1; x += blockSide {
				s.block(rect{x, z, x + blockSide, z + blockSide}.within(squaresIn(t.bounds)))
			}
		}
	}
	t.link()
}

// surveyMaze divides each axis into the cores of the cells, where the body is clear of both sides,
// and the seams between them, where it needs both cells to be open.
func (t *Terrain) surveyMaze() {
	const perCell, margin = 1 / fine, 3 // margin is Radius, in fine cells
	width, depth := 2*int32(t.bounds.Max.X)-1, 2*int32(t.bounds.Max.Z)-1
	free := make([]bool, max(0, width)*max(0, depth))
	for i := range free {
		x, z := int32(i)%width, int32(i)/width
		free[i] = t.open(x/2, z/2) && t.open((x+1)/2, z/2) && t.open(x/2, (z+1)/2) && t.open((x+1)/2, (z+1)/2)
	}
	edge := func(n int32) int32 { return (n+1)/2*perCell + margin - n%2*2*margin }
	for i := range free {
		if !free[i] {
			continue
		}
		x, z := int32(i)%width, int32(i)/width
		r := grow(x, z, rect{0, 0, min(width, x+blockSide), min(depth, z+blockSide)}, func(strip rect) bool {
			return all(strip, func(x, z int32) bool { return free[z*width+x] })
		})
		all(r, func(x, z int32) bool { free[z*width+x] = false; return true })
		t.patches = append(t.patches, patch{rect: rect{edge(r.x0), edge(r.z0), edge(r.x1), edge(r.z1)}, roof: math.Inf(1), face: faceFloor})
	}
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

// room is a place in a cell where the body fits, with its centre at the cell's.
type room struct {
	floor, ceiling float64
	face           face
	taken          bool // by a patch
}

// joins reports whether two rooms may be in one patch: a body can walk between them, and neither is
// under a floor from which it could drop into the other.
func (s *surveyor) joins(r, q *room) bool {
	sheer := r.face == faceSteep
	level := r.ceiling == q.ceiling || math.Abs(r.ceiling-q.ceiling) < s.height
	return level && sheer == (q.face == faceSteep) && (sheer || math.Abs(r.floor-q.floor) <= StepHeight+tolerance) &&
		min(r.ceiling, q.ceiling)-max(r.floor, q.floor) >= s.height-tolerance
}

// surveyor finds a level's patches, a block at a time.
type surveyor struct {
	*Terrain
	area   rect
	rooms  [blockSide * blockSide][]room
	chosen [blockSide * blockSide]*room // by the patch that is growing
	spans  []span
}

func (s *surveyor) index(x, z int32) int32 { return (z-s.area.z0)*blockSide + x - s.area.x0 }

func (s *surveyor) block(area rect) {
	if s.area = area; area.empty() {
		return
	}
	if s.grid.alike(area.grown(2)) {
		for _, r := range s.roomsAmong([]uint32{s.grid.at(area.x0, area.z0)}, nil) {
			s.patches = append(s.patches, patch{rect: area, low: r.floor, high: r.floor, roof: r.ceiling, face: r.face})
		}
		return
	}
	var ids, before []uint32
	var last []room
	all(area, func(x, z int32) bool {
		rooms := &s.rooms[s.index(x, z)]
		if ids = s.touched(x, z, ids[:0]); slices.Equal(ids, before) {
			*rooms = append((*rooms)[:0], last...)
		} else {
			*rooms = s.roomsAmong(ids, (*rooms)[:0])
		}
		ids, before, last = before, ids, *rooms
		return true
	})
	all(area, func(x, z int32) bool {
		for i := range s.rooms[s.index(x, z)] {
			if r := &s.rooms[s.index(x, z)][i]; !r.taken {
				s.patches = append(s.patches, s.patchFrom(x, z, r))
			}
		}
		return true
	})
}

// touched appends the columns within levelRadius of a cell's centre: five by five without the corners.
func (s *surveyor) touched(x, z int32, ids []uint32) []uint32 {
	for dz, reach := range [...]int32{1, 2, 2, 2, 1} {
		for dx := -reach; dx <= reach; dx++ {
			if id := s.grid.at(x+dx, z+int32(dz)-2); len(ids) == 0 || id != ids[len(ids)-1] {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// roomsAmong appends the rooms of a body that touches some columns.
func (s *surveyor) roomsAmong(ids []uint32, rooms []room) []room {
	s.spans = s.spans[:0]
	for _, id := range ids {
		s.spans = append(s.spans, s.columns[id]...)
	}
	// Each turn takes the lowest run of spans that leave no room between them.
	for floor, rest := s.bottom, s.spans; ; {
		best := faceSteep
		for joined := true; joined; {
			joined = false
			for _, q := range rest {
				if q.bottom < floor+s.height-tolerance && q.top > floor {
					floor, joined = q.top, true
				}
			}
		}
		ceiling, next, above := math.Inf(1), floor, rest[:0]
		for _, q := range rest {
			if q.top > floor {
				if above = append(above, q); q.bottom < ceiling {
					ceiling, next = q.bottom, q.top
				}
			} else if q.top >= floor-StepHeight-tolerance {
				best = max(best, q.face)
			}
		}
		if rooms = append(rooms, room{floor: floor, ceiling: ceiling, face: best}); len(above) == 0 {
			return rooms
		}
		floor, rest = next, above
	}
}

// patchFrom takes the patch that grows from a room.
func (s *surveyor) patchFrom(x, z int32, first *room) patch {
	p := patch{low: first.floor, high: first.floor, roof: first.ceiling, face: first.face}
	s.chosen[s.index(x, z)] = first
	p.rect = grow(x, z, s.area, func(strip rect) bool {
		wider := p
		if !all(strip, func(cx, cz int32) bool { return s.choose(cx, cz, cx > x, cz > z, &wider) }) {
			return false
		}
		p = wider
		return true
	})
	all(p.rect, func(x, z int32) bool { s.chosen[s.index(x, z)].taken = true; return true })
	return p
}

// choose finds a cell's room that joins those chosen to its west and north, and adds it to a patch.
func (s *surveyor) choose(x, z int32, west, north bool, p *patch) bool {
	i := s.index(x, z)
	for j := range s.rooms[i] {
		r := &s.rooms[i][j]
		if r.taken || west && !s.joins(r, s.chosen[i-1]) || north && !s.joins(r, s.chosen[i-blockSide]) {
			continue
		}
		s.chosen[i] = r
		p.low, p.high, p.roof, p.face = min(p.low, r.floor), max(p.high, r.floor), max(p.roof, r.ceiling), max(p.face, r.face)
		return p.face == faceSteep || p.high-p.low <= relief
	}
	return false
}

// link joins the patches that share a side.
func (t *Terrain) link() {
	// A stretch is a block's length of one of the grid's lines.
	type stretch struct{ axis, line, block int32 }
	along := func(axis, line, from, to int32, do func(stretch)) {
		for block := from >> 6; block <= (to-1)>>6; block++ {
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
