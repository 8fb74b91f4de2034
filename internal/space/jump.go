package space

// This is jump point search (Harabor and Grastien, 2011) without the cutting of corners. It finds a
// shortest way through a maze's cells, to eight neighbours, while looking only at cells where such a
// way can turn.

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// maxTurns bounds the time of one search.
const maxTurns = 60_000

// spot is a cell of a maze, or the way to a neighbour.
type spot struct{ x, z int32 }

func (a spot) plus(d spot, n int32) spot { return spot{a.x + d.x*n, a.z + d.z*n} }

func (a spot) centre() geom.Vec { return geom.Vec{X: float64(a.x) + 0.5, Z: float64(a.z) + 0.5} }

// steps returns the length of the shortest way to b if there were no walls.
func (a spot) steps(b spot) float64 {
	dx, dz := math.Abs(float64(a.x-b.x)), math.Abs(float64(a.z-b.z))
	return max(dx, dz) + (math.Sqrt2-1)*min(dx, dz)
}

func straights() [4]spot { return [...]spot{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} }

// runs holds for a cell, in each of the straight directions, how many cells lead to the next one at
// which a way opens to the side. If a wall comes first, it is minus the number of cells before that.
type runs [4]int16

func (t *Terrain) indexOf(c spot) int32 { return c.z*t.grid.x1 + c.x }

func (t *Terrain) free(c spot) bool { return t.open(c.x, c.z) }

// opens reports whether someone who has come to c, heading d, has just passed the end of a wall on
// the given side.
func (t *Terrain) opens(c, d, side spot) bool {
	return t.free(c.plus(side, 1)) && !t.free(c.plus(side, 1).plus(d, -1))
}

func (t *Terrain) measureRuns() {
	t.runs = make([]runs, t.grid.x1*t.grid.z1)
	for way, d := range straights() {
		for i := range int32(len(t.runs)) {
			if d.x+d.z > 0 { // a cell's run follows from that of the next
				i = int32(len(t.runs)) - 1 - i
			}
			next := spot{i % t.grid.x1, i / t.grid.x1}.plus(d, 1)
			switch {
			case !t.free(next):
			case t.opens(next, d, spot{d.z, d.x}) || t.opens(next, d, spot{-d.z, -d.x}):
				t.runs[i][way] = 1
			case t.runs[t.indexOf(next)][way] > 0:
				t.runs[i][way] = t.runs[t.indexOf(next)][way] + 1
			default:
				t.runs[i][way] = t.runs[t.indexOf(next)][way] - 1
			}
		}
	}
}

// jump returns how many cells lead from c, heading d, to the goal or a turn; or 0 if none do.
func (t *Terrain) jump(c, d, goal spot) int32 {
	if d.x == 0 || d.z == 0 {
		run := int32(t.runs[t.indexOf(c)][(3*d.x+d.z+3)/2])
		if n := (goal.x-c.x)*d.x + (goal.z-c.z)*d.z; n > 0 && n <= max(run, -run) && c.plus(d, n) == goal {
			return n
		}
		return max(0, run)
	}
	east, south := spot{d.x, 0}, spot{0, d.z}
	for n := int32(1); t.free(c.plus(east, 1)) && t.free(c.plus(south, 1)) && t.free(c.plus(d, 1)); n++ {
		if c = c.plus(d, 1); c == goal || t.jump(c, east, goal) > 0 || t.jump(c, south, goal) > 0 {
			return n
		}
	}
	return 0
}

// onward appends the directions in which a shortest way may leave c, having come heading d.
func (t *Terrain) onward(ways []spot, c, d spot) []spot {
	switch {
	case d == spot{}:
		return append(ways, spot{-1, 0}, spot{0, -1}, spot{0, 1}, spot{1, 0}, spot{-1, -1}, spot{-1, 1}, spot{1, -1}, spot{1, 1})
	case d.x != 0 && d.z != 0:
		return append(ways, d, spot{d.x, 0}, spot{0, d.z})
	}
	for _, side := range [...]spot{{d.z, d.x}, {-d.z, -d.x}} {
		if t.opens(c, d, side) {
			ways = append(ways, side, side.plus(d, 1))
		}
	}
	return append(ways, d)
}

// throughMaze returns from, the centres of the cells at which a shortest way turns, and to; or nil.
func (t *Terrain) throughMaze(from, to geom.Vec) []geom.Vec {
	type turn struct {
		at, heading spot
		length      float64
		before      int32 // an index into turns
	}
	start, goal := spot{t.cellOf(from.X), t.cellOf(from.Z)}, spot{t.cellOf(to.X), t.cellOf(to.Z)}
	if !t.free(start) || !t.free(goal) {
		return nil
	}
	turns, open := []turn{{at: start, before: -1}}, frontier[int32]{{}}
	done, ways := make([]bool, len(t.runs)), make([]spot, 0, 8)
	for len(open) > 0 && len(turns) < maxTurns {
		i := open.pop()
		here := turns[i]
		if here.at == goal {
			route := []geom.Vec{to}
			for ; i >= 0; i = turns[i].before {
				route = append(route, turns[i].at.centre())
			}
			route = append(route, from)
			slices.Reverse(route)
			return route
		}
		if done[t.indexOf(here.at)] {
			continue
		}
		done[t.indexOf(here.at)] = true
		for _, d := range t.onward(ways, here.at, here.heading) {
			if next := here.at.plus(d, t.jump(here.at, d, goal)); !done[t.indexOf(next)] {
				length := here.length + here.at.steps(next)
				open.push(int32(len(turns)), length+next.steps(goal))
				turns = append(turns, turn{next, d, length, i})
			}
		}
	}
	return nil
}
