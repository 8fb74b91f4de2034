package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// fine is the side of a level's cells, and of the squares that paths are planned on, in metres.
	fine = 0.1
	// levelRadius is the body as a level's cells meet it. A wall fills every cell that it touches, so
	// the whole body would not pass a doorway 0.8 m wide.
	levelRadius = 0.2
	// pit is how far below a level a body comes to rest, in metres. Half way down it has fallen.
	pit = 10.0
	// tolerance keeps a step of exactly StepHeight from depending on rounding.
	tolerance = 1e-6
)

type kind uint8

const (
	kindFlat kind = iota
	kindMaze
	kindLevel
)

// Terrain is the part of a scene that never changes: seen from above a grid of cells, each with a
// column of what is solid in it. It is immutable, so goroutines may share it.
type Terrain struct {
	kind    kind
	bounds  geom.Box
	spawn   geom.Vec
	height  float64  // of the body: Height, or less in a miniature
	grid    grid     // of indices into columns
	columns []column // each different from the others; the first is empty

	// These follow from the above.
	cell    float64 // the side of a cell
	radius  float64 // of the body
	bottom  float64 // the floor where there is no other
	patches []patch
	runs    []runs // of a maze's cells
}

// column lists what is solid in a cell, lowest first.
type column []span

// span is a solid stretch of a column. Its heights are whole centimetres, in metres.
type span struct {
	bottom, top float64
	face        face
}

// face is what the top of a span is like. The greater is the better to stand on.
type face uint8

const (
	faceSteep face = iota
	// faceBack is the back of a triangle: most often the inside of a box, but at times a floor that
	// was modelled upside down.
	faceBack
	faceFloor
)

func newTerrain(k kind, bounds geom.Box) *Terrain {
	t := &Terrain{kind: k, bounds: bounds, height: Height, columns: []column{nil}, cell: 1, radius: Radius}
	if k == kindLevel {
		t.cell, t.radius, t.bottom = fine, levelRadius, bounds.Min.Y-pit
	}
	if k != kindFlat {
		t.grid = newGrid(rect{t.cellOf(bounds.Min.X), t.cellOf(bounds.Min.Z), t.cellOf(bounds.Max.X) + 1, t.cellOf(bounds.Max.Z) + 1})
	}
	return t
}

// Flat returns ground at height 0, centred on the origin.
func Flat(width, depth float64) *Terrain {
	t := newTerrain(kindFlat, geom.Around(geom.Vec{}, geom.Vec{X: width, Z: depth}))
	t.survey()
	return t
}

// Bounds returns the box that holds the terrain. A body's centre stays within it, seen from above.
func (t *Terrain) Bounds() geom.Box { return t.bounds }

// Spawn returns a good place to start: on the main connected ground, and under a roof rather than on it.
func (t *Terrain) Spawn() geom.Vec { return t.spawn }

func (t *Terrain) cellOf(metres float64) int32 { return int32(math.Floor(metres / t.cell)) }

func (t *Terrain) column(x, z int32) column { return t.columns[t.grid.at(x, z)] }

// contact is what a body meets at some place.
type contact struct {
	floor   float64 // where it comes to rest
	footing float64 // the highest floor that is not too steep; no higher than floor
	blocked bool
}

// firm reports whether a body on the floor can walk uphill and jump. What is steep but low, such as
// a kerb or a pipe, does not take its footing away.
func (c contact) firm() bool { return c.footing >= c.floor-StepHeight-tolerance }

// add takes in something solid within the radius of a body of some height.
func (c *contact) add(s span, feet, height float64) {
	if s.top > feet+StepHeight+tolerance {
		c.blocked = c.blocked || s.bottom < feet+height-tolerance
		return
	}
	c.floor = max(c.floor, s.top)
	if s.face != faceSteep {
		c.footing = max(c.footing, s.top)
	}
}

// touch returns what a body of some radius meets with its feet at p.
func (t *Terrain) touch(p geom.Vec, radius float64) contact {
	c := contact{floor: t.bottom, footing: t.bottom}
	if t.kind == kindFlat {
		return c
	}
	area := rect{t.cellOf(p.X - radius), t.cellOf(p.Z - radius), t.cellOf(p.X+radius) + 1, t.cellOf(p.Z+radius) + 1}
	if t.kind == kindLevel {
		if c.footing = math.Inf(-1); t.grid.alike(area) {
			area = squareAt(p)
		}
	}
	var last uint32
	for z := area.z0; z < area.z1; z++ {
		for x := area.x0; x < area.x1; x++ {
			id := t.grid.at(x, z)
			if id == last || id == 0 {
				continue
			}
			if dx, dz := t.beside(p.X, x), t.beside(p.Z, z); dx*dx+dz*dz < radius*radius-tolerance {
				last = id
				for _, s := range t.columns[id] {
					c.add(s, p.Y, t.height)
				}
			}
		}
	}
	return c
}

// meet is touch as paths are planned: a level's body is taken to be at the centre of its cell, so
// that what holds for a patch holds anywhere in it.
func (t *Terrain) meet(p geom.Vec) contact {
	if t.kind == kindLevel {
		return t.touch(squareAt(p).nearest(p), levelRadius)
	}
	return t.touch(p, pathRadius)
}

// beside returns how far a coordinate is from a row of cells.
func (t *Terrain) beside(metres float64, cell int32) float64 {
	return max(0, math.Abs(metres-(float64(cell)+0.5)*t.cell)-t.cell/2)
}
