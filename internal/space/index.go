package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	cellSide = 4.0
	// An entry that would cover more cells than this is kept in one list that every look-up sees.
	maxCells = 1024
)

// Index finds what is at a point with one look-up, however much there is elsewhere.
// The zero value is empty.
type Index[T comparable] struct {
	cells map[cell][]T
	vast  []T
}

type cell struct{ x, z int32 }

func cellAt(p geom.Vec) cell {
	return cell{int32(math.Floor(p.X / cellSide)), int32(math.Floor(p.Z / cellSide))}
}

// Add enters v wherever area lies, seen from above.
func (x *Index[T]) Add(v T, area geom.Box) {
	x.edit(area, func(list []T) []T { return append(list, v) })
}

// Remove undoes an Add with the same arguments.
func (x *Index[T]) Remove(v T, area geom.Box) {
	x.edit(area, func(list []T) []T { return slices.DeleteFunc(list, func(w T) bool { return w == v }) })
}

func (x *Index[T]) edit(area geom.Box, change func([]T) []T) {
	from, to := cellAt(area.Min), cellAt(area.Max)
	if int64(to.x-from.x+1)*int64(to.z-from.z+1) > maxCells {
		x.vast = change(x.vast)
		return
	}
	if x.cells == nil {
		x.cells = map[cell][]T{}
	}
	for c := from; c.x <= to.x; c.x++ {
		for c.z = from.z; c.z <= to.z; c.z++ {
			if x.cells[c] = change(x.cells[c]); len(x.cells[c]) == 0 {
				delete(x.cells, c)
			}
		}
	}
}

// Near returns two lists that between them hold every entry whose area covers p, and some others.
func (x *Index[T]) Near(p geom.Vec) [2][]T { return [2][]T{x.cells[cellAt(p)], x.vast} }

// Over yields every entry whose area overlaps the given one, and some others, in no order and perhaps
// more than once.
func (x *Index[T]) Over(area geom.Box, yield func(T)) {
	each := func(list []T) {
		for _, v := range list {
			yield(v)
		}
	}
	each(x.vast)
	from, to := cellAt(area.Min), cellAt(area.Max)
	if int64(to.x-from.x+1)*int64(to.z-from.z+1) > int64(len(x.cells)) {
		for _, list := range x.cells {
			each(list)
		}
		return
	}
	for c := from; c.x <= to.x; c.x++ {
		for c.z = from.z; c.z <= to.z; c.z++ {
			each(x.cells[c])
		}
	}
}
