package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// maxWork bounds the time of one search, which runs between two ticks. A unit is about one test of
	// the body against a solid, or a tenth of a microsecond.
	maxWork = 80_000
	// Within vicinity cells of a goal that is a condition, pieces are at most smallSide across, since the
	// condition is only tried at a spot or two in each.
	vicinity, smallSide = 30, 5
	// leeway is how many cells from a route's end the search may start or finish. A player can stand
	// closer to a wall than a route goes.
	leeway = 5
	// dropCost is how many metres a route goes around to spare a drop of one.
	dropCost = 8
)

// search is A* over the pieces of the patches.
type search struct {
	View
	goal   Goal
	grain  int32 // the size down to which pieces follow a round or turned solid, in cells
	rough  bool  // whether a finer grain would have made a difference
	work   int
	pieces map[int32]*piece // by patch
	open   frontier[*node]
}

// node is the best way yet into a piece.
type node struct {
	piece    *piece
	exit, at geom.Vec // the last spot in the parent's piece, and the first in this one
	cost     float64
	done     bool
	parent   *node
	next     *node // in the same piece
}

// search returns the corners of a route, or nil.
func (v View) search(from geom.Vec, goal Goal) []geom.Vec {
	s := search{View: v, goal: goal}
	// The coarse grain goes far; the fine one finds narrow ways.
	for _, s.grain = range [...]int32{8, 1} {
		s.pieces, s.open, s.rough = map[int32]*piece{}, nil, false
		if route := s.run(from); route != nil || !s.rough {
			return route
		}
	}
	return nil
}

func (s *search) run(from geom.Vec) []geom.Vec {
	s.start(from)
	for len(s.open) > 0 && s.work < maxWork {
		n := s.open.pop()
		if n.done {
			continue
		}
		n.done = true
		if last := s.finish(n); last != nil {
			return append(n.route(), last...)
		}
		around := n.piece.grown(1)
		enter := func(q *piece) { s.enter(n, q) }
		s.visit(n.piece.patch.index, around, enter)
		for _, i := range n.piece.patch.links {
			s.visit(i, around, enter)
		}
	}
	return nil
}

// start opens the pieces that are a short walk from a spot.
func (s *search) start(from geom.Vec) {
	area := squareAt(from).grown(leeway)
	// Whoever has had a solid put on top of them must first walk out of it.
	s.near(from, func(solid *Solid) {
		if solid.inTheWay(from.Y, from.Y) && solid.gap(from) < Radius {
			area = area.grown(int32(2 * min(solid.HalfX, solid.HalfZ, 2) / fine))
		}
	})
	for i := range s.terrain.patches {
		s.visit(int32(i), area, func(q *piece) {
			end, free := s.Follow(from, q.nearest(from))
			if at, ok := s.land(q, end); free && ok {
				s.reach(node{piece: q, exit: from, at: at, cost: from.Across(at) + dropCost*math.Abs(from.Y-at.Y)})
			}
		})
	}
}

// finish returns the points that lead from a node to the goal, if it is in the node's piece or beside it.
func (s *search) finish(n *node) []geom.Vec {
	toward := s.goal.Toward
	if s.goal.Reached == nil && squareAt(toward).grown(leeway).within(n.piece.rect).empty() {
		return nil
	}
	last := s.across(n, n.piece.nearest(toward))
	if s.goal.Reached != nil {
		for _, p := range [...]geom.Vec{n.at, last} {
			if s.goal.Reached(p) {
				return []geom.Vec{p}
			}
		}
		return nil
	}
	end, free := s.Follow(last, toward)
	beside := last.Across(toward) <= 2*fine && free && max(math.Abs(last.Y-toward.Y), math.Abs(end.Y-toward.Y)) <= StepHeight
	if beside || s.stroll(last, toward, func(geom.Vec) bool { return true }) {
		return []geom.Vec{last, toward}
	}
	return nil
}

// visit yields the whole pieces of a patch that are in an area.
func (s *search) visit(i int32, area rect, yield func(*piece)) {
	patch := &s.terrain.patches[i]
	if patch.within(area).empty() {
		return
	}
	p := s.pieces[i]
	if p == nil {
		p = &piece{rect: patch.rect, patch: patch, solids: s.solidsOn(patch)}
		s.pieces[i] = p
		s.work += 2
	}
	s.descend(p, area, yield)
}

func (s *search) descend(p *piece, area rect, yield func(*piece)) {
	if p.within(area).empty() || p.patch.face == faceSteep && len(p.solids) == 0 || s.work >= maxWork {
		return
	}
	if !p.cut {
		s.work += len(p.solids)
		toward := s.goal.Toward
		small := s.goal.Reached != nil && !squareAt(toward).grown(vicinity).within(p.rect).empty() &&
			toward.Y > p.patch.low-vicinity*fine && toward.Y < p.patch.roof+vicinity*fine
		s.rough = p.divide(s.grain, small) || s.rough
	}
	if p.halves == nil {
		yield(p)
		return
	}
	s.descend(&p.halves[0], area, yield)
	s.descend(&p.halves[1], area, yield)
}

// enter tries to go from a node into a piece, as directly toward the goal as the side they share allows.
func (s *search) enter(n *node, q *piece) {
	here := n.piece
	settled := len(q.solids) == 0 && q.nodes != nil && q.nodes.done
	if settled || !here.adjoins(q.rect) || q.patch.low > max(n.at.Y, here.patch.high)+StepHeight+tolerance {
		return
	}
	door := here.grown(1).within(q.rect)
	if q.x0 == here.x1 || q.x1 == here.x0 {
		door.z0, door.z1 = max(door.z0, here.z0), min(door.z1, here.z1)
	} else {
		door.x0, door.x1 = max(door.x0, here.x0), min(door.x1, here.x1)
	}
	share := min(1, n.at.Across(door.nearest(n.at))/(n.at.Across(s.goal.Toward)+fine))
	// Beside a stair, or under a sloping ceiling, only a part of the side can be crossed.
	if !s.cross(n, q, door.nearest(n.at.Toward(s.goal.Toward, share))) && (here.patch.low != here.patch.high || q.patch.low != q.patch.high) {
		all(door, func(x, z int32) bool { return !s.cross(n, q, rect{x, z, x + 1, z + 1}.centres().Min) })
	}
}

// cross reports whether a body can go from a node to a spot at the edge of a piece, and records it.
func (s *search) cross(n *node, q *piece, entry geom.Vec) bool {
	exit := s.across(n, n.piece.nearest(entry))
	entry.Y = exit.Y
	at, ok := s.land(q, entry)
	if ok {
		cost := n.cost + n.at.Across(at)
		if drop := exit.Y - at.Y; drop > StepHeight+tolerance {
			cost += dropCost * drop
		}
		s.reach(node{piece: q, exit: exit, at: at, cost: cost, parent: n})
	}
	return ok
}

// across returns a spot in a node's piece, at the height of a body that walks there from the node.
func (s *search) across(n *node, p geom.Vec) geom.Vec {
	patch := n.piece.patch
	if p.Y = n.at.Y; patch.low == patch.high {
		return p
	}
	if len(n.piece.solids) == 0 {
		p.Y = patch.high - StepHeight
	}
	p, _ = s.land(n.piece, p)
	return p
}

// land returns where a body comes to rest that steps to p, and whether it can do so in a piece.
func (s *search) land(q *piece, p geom.Vec) (geom.Vec, bool) {
	s.work++
	var c contact
	if s.terrain.kind == kindLevel {
		c = s.terrain.meet(p)
		s.work++
	}
	ours := c.floor >= q.patch.low && c.floor <= q.patch.high
	for _, solid := range q.solids {
		// A solid that only a part of the piece touches cannot be counted on as a floor.
		if solid.throughout || solid.inTheWay(p.Y, p.Y) {
			c.add(solid.span(), p.Y, Height)
		}
	}
	moved := c.floor != p.Y && len(q.solids) > 0
	if p.Y = c.floor; moved && !c.blocked {
		return s.land(q, p) // something else may be in the way at that height
	}
	return p, ours && !c.blocked && c.firm()
}

// reach records a way into a piece, unless there is a better one at that height.
func (s *search) reach(way node) {
	q := way.piece
	n := q.nodes
	for n != nil && len(q.solids) > 0 && math.Abs(n.at.Y-way.at.Y) > StepHeight/2 {
		n = n.next
	}
	hope := func(n *node) float64 { return n.cost + n.at.Distance(s.goal.Toward) }
	switch {
	case n == nil:
		n, way.next = new(node), q.nodes
		q.nodes = n
	case n.done || hope(n) <= hope(&way):
		return
	default:
		way.next = n.next
	}
	*n = way
	s.open.push(n, hope(n))
}

func (n *node) route() (points []geom.Vec) {
	for ; n != nil; n = n.parent {
		points = append(points, n.at, n.exit)
	}
	slices.Reverse(points)
	return points
}

// cutOff reports whether it is plain from heights alone that no way leads to a spot, as to a roof or a
// ledge. Looking outward from there takes a moment; a search would first try all the rest of the level.
func (v View) cutOff(from, to geom.Vec) bool {
	const mostPatches = 4000
	patches, seen := v.terrain.patches, map[int32]bool{}
	var queue []int32
	// consider queues a patch if a body on it, or on its solids, might step to some height.
	consider := func(i int32, height float64) {
		p := &patches[i]
		steps := func(s obstacle) bool { return s.Top+StepHeight+tolerance >= height }
		if !seen[i] && (p.face != faceSteep && p.high+StepHeight+tolerance >= height || slices.ContainsFunc(v.solidsOn(p), steps)) {
			seen[i], queue = true, append(queue, i)
		}
	}
	beside := func(p *patch, spot geom.Vec) bool {
		return p.low <= spot.Y+StepHeight && p.roof > spot.Y && !p.within(squareAt(spot).grown(leeway)).empty()
	}
	for i := range patches {
		if beside(&patches[i], to) {
			consider(int32(i), to.Y)
		}
	}
	for n := 0; n < len(queue); n++ {
		p := &patches[queue[n]]
		if n == mostPatches || beside(p, from) {
			return false
		}
		for _, i := range p.links {
			consider(i, p.low)
		}
	}
	return true
}
