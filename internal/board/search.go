package board

import (
	"iter"
	"math"
	"slices"
)

// Search spreads over an area from cell to cell. It keeps its memory between searches, so each costs
// only as much as it visits.
type Search struct {
	Area
	marks []uint32 // for each cell, the round that last reached it and, in the low bits, by which heading
	round uint32
	queue []Cell
}

const headingBits = 2

// Spread yields a cell of the area and then, nearest first, the free cells that can be got to from it,
// each with how many steps that takes.
func (s *Search) Spread(from Cell, free func(Cell) bool) iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		if !s.Holds(from) {
			return
		}
		if s.round++; s.marks == nil || s.round > math.MaxUint32>>headingBits {
			s.marks, s.round = make([]uint32, s.Width()*s.Depth()), 1
		}
		s.marks[s.index(from)], s.queue = s.round<<headingBits, append(s.queue[:0], from)
		for i, steps, ringEnd := 0, 0, 1; i < len(s.queue); i++ {
			if i == ringEnd {
				steps, ringEnd = steps+1, len(s.queue)
			}
			if !yield(s.queue[i], steps) {
				return
			}
			for h := range West + 1 {
				if c := s.queue[i].Along(h, 1); s.Holds(c) && s.marks[s.index(c)]>>headingBits != s.round && free(c) {
					s.marks[s.index(c)], s.queue = s.round<<headingBits|uint32(h), append(s.queue, c)
				}
			}
		}
	}
}

// Visited returns how many cells the last search came to.
func (s *Search) Visited() int { return len(s.queue) }

// Way returns the steps of a shortest way between two cells, which themselves need not be free.
func (s *Search) Way(from, to Cell, limit int, free func(Cell) bool) (way []Heading, found bool) {
	if !s.Holds(to) {
		return nil, false
	}
	for c, steps := range s.Spread(from, func(c Cell) bool { return c == to || free(c) }) {
		if steps > limit {
			break
		}
		if c != to {
			continue
		}
		for way = make([]Heading, 0, steps); c != from; c = c.Along(way[len(way)-1], -1) {
			way = append(way, Heading(s.marks[s.index(c)]&(1<<headingBits-1)))
		}
		slices.Reverse(way)
		return way, true
	}
	return nil, false
}

// InSight reports whether the line between the centres of two cells passes only through clear ones.
func InSight(from, to Cell, transparent func(Cell) bool) bool {
	steps := max(from.X-to.X, to.X-from.X, from.Z-to.Z, to.Z-from.Z)
	for i := int32(1); i < steps; i++ {
		if !transparent(CellAt(from.Centre().Toward(to.Centre(), float64(i)/float64(steps)))) {
			return false
		}
	}
	return true
}
