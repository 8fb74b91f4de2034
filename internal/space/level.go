package space

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// The limits of a level, which bound the time and memory of building it. docs/levels.md states them.
const (
	maxSide = 1024.0 // metres, in each direction
	// maxDetails is how many tiles may be uneven: some 80,000 square metres.
	maxDetails = 1 << 15
	maxColumns = 1 << 21
	maxPatches = 1 << 20
	// maxEntries bounds the pairs of a triangle and a tile that it may touch.
	maxEntries = 1 << 24
	// maxMarks bounds the pairs of a triangle and a cell that it is drawn into.
	maxMarks = 60_000_000
)

// crack is the gap, in metres, below which two spans of a column become one.
const crack = 0.2

// miniatureHeight is the body in a level whose doors are about a metre high.
const miniatureHeight = 0.9

var errIntricate = errors.New("the level has too much uneven surface to derive collision from; make distant scenery flat, or a decoration")

func checkBounds(k kind, b geom.Box) error {
	size, limit := b.Size(), [...]float64{kindFlat: 2 * geom.Far, kindMaze: tileSide * maxSide, kindLevel: maxSide}[k]
	if !(min(size.X, size.Y, size.Z) >= 0 && b.Centre().Distance(geom.Vec{}) <= geom.Far) { // or is NaN
		return fmt.Errorf("the level must lie within %d m of the origin", geom.Far)
	}
	if max(size.X, size.Y, size.Z) > limit {
		return fmt.Errorf("the level measures %.0f by %.0f by %.0f m, and the limit is %.0f m each way; is it in metres?", size.X, size.Y, size.Z, limit)
	}
	return nil
}

// Level derives a terrain from triangles. Every triangle is solid from both sides.
func Level(meshes []model.Mesh) (*Terrain, error) {
	triangles := trianglesOf(meshes)
	if len(triangles) == 0 {
		return nil, errors.New("the level has no triangles")
	}
	bounds := boundsOf(triangles)
	if err := checkBounds(kindLevel, bounds); err != nil {
		return nil, err
	}
	m := mason{Terrain: newTerrain(kindLevel, bounds), known: map[string]uint32{"": 0}}
	if err := m.build(triangles); err != nil {
		return nil, err
	}
	if m.fitBody(); len(m.patches) > maxPatches {
		return nil, errIntricate
	}
	var found bool
	if m.spawn, found = m.findSpawn(); !found {
		return nil, errors.New("the level has no floor with room to stand on; is it in metres, with Y up?")
	}
	return m.Terrain, nil
}

// fitBody surveys a level for a body of the usual height, unless the level is a miniature: one in which
// that body is shut in a small part of what a shorter one could walk.
func (t *Terrain) fitBody() {
	const cramped, gain = 200.0, 3.0 // square metres; times as much ground
	t.survey()
	usual := t.area(t.mainGround())
	if usual >= cramped {
		return
	}
	short := *t
	short.height = miniatureHeight
	if short.survey(); short.area(short.mainGround()) > gain*usual {
		*t = short
	}
}

// mason builds a level one tile at a time, so that only the finished columns take memory.
type mason struct {
	*Terrain
	known map[string]uint32 // columns, by their key
	key   []byte
	marks int
	spans [tileSide * tileSide][]span // of the tile in hand, in no order
}

func (m *mason) build(triangles []triangle) error {
	byTile, err := m.sort(triangles)
	if err != nil {
		return err
	}
	tiler := newTiler(&m.grid)
	for i, list := range byTile {
		area := m.grid.area(i)
		// Under nothing but whole floors and ceilings, one cell speaks for all.
		if !slices.ContainsFunc(list, func(n int32) bool { return !triangles[n].covers(area) }) {
			area.x1, area.z1 = area.x0+1, area.z0+1
		}
		for _, n := range list {
			if m.draw(&triangles[n], area); m.marks > maxMarks {
				return errIntricate
			}
		}
		if area.width() == 1 {
			m.grid.tiles[i] = m.finish(0)
		} else {
			var cells tile
			for j := range cells {
				cells[j] = m.finish(j)
			}
			tiler.set(i, &cells)
		}
		if tiler.uneven > maxDetails || len(m.columns) > maxColumns {
			return errIntricate
		}
	}
	return nil
}

// sort returns, for each tile, the triangles that touch it.
func (m *mason) sort(triangles []triangle) ([][]int32, error) {
	byTile, entries := make([][]int32, len(m.grid.tiles)), 0
	for n := range triangles {
		tri := &triangles[n]
		tiles := m.grid.over(tri.cells())
		if entries += int(tiles.width() * tiles.depth()); entries > maxEntries {
			return nil, errIntricate
		}
		for z := tiles.z0; z < tiles.z1; z++ {
			for x := tiles.x0; x < tiles.x1; x++ {
				if i := int(z*m.grid.across + x); !tri.misses(m.grid.area(i)) {
					byTile[i] = append(byTile[i], int32(n))
				}
			}
		}
	}
	return byTile, nil
}

// draw adds a triangle to the cells of an area that starts at the corner of the tile in hand.
func (m *mason) draw(tri *triangle, area rect) {
	face := tri.face()
	tri.rasterize(area, func(x, z int32, low, high float64) {
		list := &m.spans[(z-area.z0)*tileSide+x-area.x0]
		// Fusing on the way bounds the memory, however many triangles lie on one another.
		if *list = append(*list, span{low, high, face}); len(*list)%4096 == 0 {
			*list = fuse(*list)
		}
		m.marks++
	})
}

// finish returns the number of the column that a cell's spans make, and empties the cell.
func (m *mason) finish(cell int) uint32 {
	c := fuse(m.spans[cell])
	m.spans[cell], m.key = c[:0], m.key[:0]
	for i, s := range c {
		bottom, top := centimetres(s.bottom), centimetres(s.top)
		c[i].bottom, c[i].top = float64(bottom)/100, float64(top)/100
		m.key = append(binary.AppendVarint(binary.AppendVarint(m.key, bottom), top), byte(s.face))
	}
	id, known := m.known[string(m.key)]
	if !known {
		id = uint32(len(m.columns))
		m.known[string(m.key)], m.columns = id, append(m.columns, slices.Clone(c))
	}
	return id
}

// fuse sorts spans and joins those that meet, in place. Each result has the best face that is close
// to its top, so that a stair's riser does not make its tread steep.
func fuse(spans []span) column {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.bottom, b.bottom) })
	fused := spans[:0]
	for len(spans) > 0 {
		whole, n := span{bottom: spans[0].bottom, top: spans[0].top}, 1
		for ; n < len(spans) && spans[n].bottom < whole.top+crack; n++ {
			whole.top = math.Max(whole.top, spans[n].top)
		}
		for _, s := range spans[:n] {
			if s.top >= whole.top-crack {
				whole.face = max(whole.face, s.face)
			}
		}
		fused, spans = append(fused, whole), spans[n:]
	}
	return fused
}
