package space

import (
	"math"
	"slices"
)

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
	above  []column                     // what roomsAmong has yet to pass
}

func (s *surveyor) index(x, z int32) int32 { return (z-s.area.z0)*blockSide + x - s.area.x0 }

func (s *surveyor) block(area rect) {
	if s.area = area; area.empty() {
		return
	}
	if s.grid.alike(area.grown(2)) {
		for _, r := range s.roomsAmong([]uint32{s.grid.at(area.x0, area.z0)}, nil) {
			s.patches = append(s.patches, patch{rect: area, low: r.floor, high: r.floor, lid: r.ceiling, roof: r.ceiling, face: r.face})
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

// roomsAmong appends the rooms of a body that touches some columns, lowest first.
func (s *surveyor) roomsAmong(ids []uint32, rooms []room) []room {
	s.above = s.above[:0]
	for _, id := range ids {
		s.above = append(s.above, s.columns[id])
	}
	for floor := s.bottom; ; {
		tops := [...]float64{faceSteep: floor, faceBack: math.Inf(-1), faceFloor: math.Inf(-1)}
		// The floor rises past every span that leaves no room under it.
		ceiling := floor
		for ceiling < floor+s.height-tolerance {
			ceiling = math.Inf(1)
			for i, c := range s.above {
				for ; len(c) > 0 && c[0].bottom < floor+s.height-tolerance; c = c[1:] {
					floor, tops[c[0].face] = max(floor, c[0].top), max(tops[c[0].face], c[0].top)
				}
				if s.above[i] = c; len(c) > 0 && c[0].bottom < ceiling {
					ceiling = c[0].bottom
				}
			}
		}
		best := faceFloor
		for best > faceSteep && tops[best] < floor-StepHeight-tolerance {
			best--
		}
		if rooms = append(rooms, room{floor: floor, ceiling: ceiling, face: best}); math.IsInf(ceiling, 1) {
			return rooms
		}
		floor = ceiling
	}
}

// patchFrom takes the patch that grows from a room.
func (s *surveyor) patchFrom(x, z int32, first *room) patch {
	p := patch{low: first.floor, high: first.floor, lid: first.ceiling, roof: first.ceiling, face: first.face}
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
		p.low, p.high, p.face = min(p.low, r.floor), max(p.high, r.floor), max(p.face, r.face)
		p.lid, p.roof = min(p.lid, r.ceiling), max(p.roof, r.ceiling)
		return p.face == faceSteep || p.high-p.low <= relief
	}
	return false
}
