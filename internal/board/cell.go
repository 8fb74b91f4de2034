// Package board is ground made of square metres: layers of values that are read in constant time,
// ways from cell to cell, and the rails that riders turn on.
package board

import (
	"iter"
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// Cell is the square metre whose north-west corner is at X and Z.
type Cell struct{ X, Z int32 }

// CellAt returns the cell that a point is in or over.
func CellAt(p geom.Vec) Cell { return Cell{int32(math.Floor(p.X)), int32(math.Floor(p.Z))} }

// Centre returns the middle of the cell, on the ground.
func (c Cell) Centre() geom.Vec { return geom.Vec{X: float64(c.X) + 0.5, Z: float64(c.Z) + 0.5} }

// Along returns the cell so many steps away.
func (c Cell) Along(h Heading, steps int32) Cell {
	step := [...]Cell{North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0}}[h]
	return Cell{c.X + step.X*steps, c.Z + step.Z*steps}
}

// Steps returns how far another cell is, with nothing in the way.
func (c Cell) Steps(to Cell) int32 { return max(c.X-to.X, to.X-c.X) + max(c.Z-to.Z, to.Z-c.Z) }

// Heading is a way to the next cell.
type Heading uint8

// Each heading is a quarter turn to the right of the one before.
const (
	North Heading = iota
	East
	South
	West
)

// HeadingOf returns the heading that is nearest to a yaw in radians.
func HeadingOf(yaw float64) Heading { return South.Right(-int(math.Round(yaw / (math.Pi / 2)))) }

// Right returns the heading after so many quarter turns to the right.
func (h Heading) Right(quarters int) Heading { return Heading((int(h) + quarters) & 3) }

// Yaw returns the heading in radians.
func (h Heading) Yaw() float64 { return (2 - float64(h)) * math.Pi / 2 }

func (h Heading) String() string { return [...]string{"north", "east", "south", "west"}[h] }

// Area is the rectangle of cells from Min up to, but not including, Max.
type Area struct{ Min, Max Cell }

// Between returns the smallest area that holds two cells.
func Between(a, b Cell) Area {
	return Area{Cell{min(a.X, b.X), min(a.Z, b.Z)}, Cell{max(a.X, b.X) + 1, max(a.Z, b.Z) + 1}}
}

// Width returns how many cells there are from west to east.
func (a Area) Width() int { return max(0, int(a.Max.X)-int(a.Min.X)) }

// Depth returns how many cells there are from north to south.
func (a Area) Depth() int { return max(0, int(a.Max.Z)-int(a.Min.Z)) }

// Holds reports whether a cell is in the area.
func (a Area) Holds(c Cell) bool {
	return c.X >= a.Min.X && c.X < a.Max.X && c.Z >= a.Min.Z && c.Z < a.Max.Z
}

// Nearest returns the cell of the area that is closest to c.
func (a Area) Nearest(c Cell) Cell {
	return Cell{min(max(c.X, a.Min.X), a.Max.X-1), min(max(c.Z, a.Min.Z), a.Max.Z-1)}
}

// Within returns the part of the area that is in another.
func (a Area) Within(b Area) Area {
	return Area{Cell{max(a.Min.X, b.Min.X), max(a.Min.Z, b.Min.Z)}, Cell{min(a.Max.X, b.Max.X), min(a.Max.Z, b.Max.Z)}}
}

// Cells yields the cells in rows from north to south, each from west to east.
func (a Area) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for z := a.Min.Z; z < a.Max.Z; z++ {
			for x := a.Min.X; x < a.Max.X; x++ {
				if !yield(Cell{x, z}) {
					return
				}
			}
		}
	}
}

// index returns the place of a cell among [Area.Cells].
func (a Area) index(c Cell) int { return int(c.Z-a.Min.Z)*a.Width() + int(c.X-a.Min.X) }
