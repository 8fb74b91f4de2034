package space

import (
	"container/heap"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// pathRadius leaves a search on a lattice some room to find a narrow door.
	pathRadius = Radius - 0.05
	// maxNodes bounds the time of one search, which runs between two ticks.
	maxNodes = 40_000
)

// Goal is where a path should end.
type Goal struct {
	Toward geom.Vec // guides the search
	// Reached says whether a spot will do. When it is nil the path ends at Toward.
	Reached func(geom.Vec) bool
}

// Path returns the points of a walkable route, both ends included, or nil if none is found.
// Routes step up and drop down but never jump.
func (v View) Path(from geom.Vec, goal Goal) []geom.Vec {
	from.Y = v.Floor(from)
	if route := v.straight(from, goal); route != nil {
		return route
	}
	if goal.Reached == nil && v.Blocked(goal.Toward) {
		return nil
	}
	// The coarse lattice goes far; the fine one finds narrow ways.
	for _, spacing := range [...]float64{1, 0.25} {
		if route := v.search(from, goal, spacing); route != nil {
			return v.tighten(route)
		}
	}
	return nil
}

// straight returns the route that heads directly for the goal, if that gets there.
func (v View) straight(from geom.Vec, goal Goal) []geom.Vec {
	end, free := v.walk(from, goal.Toward, pathRadius, goal.Reached)
	if goal.Reached != nil && goal.Reached(end) || goal.Reached == nil && free && math.Abs(end.Y-goal.Toward.Y) <= Height {
		return []geom.Vec{from, end}
	}
	return nil
}

// Follow walks a stretch of a route and returns how far it got. Only a solid that has appeared since
// the route was found stops it.
func (v View) Follow(from, to geom.Vec) (end geom.Vec, free bool) {
	return v.walk(from, to, thinRadius, nil)
}

// walk follows the floor in a straight line until it arrives, is blocked or stop says so.
func (v View) walk(from, to geom.Vec, radius float64, stop func(geom.Vec) bool) (end geom.Vec, free bool) {
	end = from
	samples := math.Ceil(from.Across(to) / radius)
	for i := 1.0; i <= samples && (stop == nil || !stop(end)); i++ {
		p := to
		if i < samples {
			p = from.Toward(to, i/samples)
		}
		p.Y = end.Y
		free = v.Clamp(p) == p
		v.near(p, func(s *Solid) { free = free && (!s.inTheWay(p.Y, p.Y) || !s.stops(from, p, radius)) })
		if !free {
			return end, false
		}
		p.Y = v.Floor(p)
		end = p
	}
	return end, true
}

type node struct {
	at         geom.Vec
	cost, hope float64 // of the way here; of the whole way, estimated
	parent     *node
}

// search is A* on a lattice through from. A spot counts once for each storey.
func (v View) search(from geom.Vec, goal Goal, spacing float64) []geom.Vec {
	spot := func(p geom.Vec) [3]int32 {
		return [3]int32{int32(math.Round((p.X - from.X) / spacing)), int32(p.Y / Height), int32(math.Round((p.Z - from.Z) / spacing))}
	}
	open, best := &frontier{{at: from}}, map[[3]int32]float64{spot(from): 0}
	for open.Len() > 0 && len(best) < maxNodes {
		n := heap.Pop(open).(*node)
		if n.cost > best[spot(n.at)] {
			continue
		}
		if goal.Reached != nil && goal.Reached(n.at) {
			return n.route()
		}
		if goal.Reached == nil && n.at.Across(goal.Toward) <= 2*spacing {
			if last := v.straight(n.at, goal); last != nil {
				return append(n.route(), last[1])
			}
		}
		for _, d := range [...]geom.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {X: 1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: 1}, {X: -1, Z: -1}} {
			next := n.at.Add(d.Scale(spacing))
			cost := n.cost + n.at.Across(next)
			better := func() bool { old, seen := best[spot(next)]; return !seen || cost < old-1e-9 }
			if !better() {
				continue
			}
			var free bool
			if next, free = v.walk(n.at, next, pathRadius, nil); free && better() {
				best[spot(next)] = cost
				heap.Push(open, &node{next, cost, cost + next.Across(goal.Toward), n})
			}
		}
	}
	return nil
}

func (n *node) route() (points []geom.Vec) {
	for ; n != nil; n = n.parent {
		points = append(points, n.at)
	}
	slices.Reverse(points)
	return points
}

// tighten leaves out the points that a straight walk can skip.
func (v View) tighten(route []geom.Vec) []geom.Vec {
	tight := []geom.Vec{route[0]}
	for i := 2; i < len(route); i++ {
		if end, free := v.walk(tight[len(tight)-1], route[i], pathRadius, nil); !free || end.Y != route[i].Y {
			tight = append(tight, route[i-1])
		}
	}
	return append(tight, route[len(route)-1])
}

// frontier is a heap of nodes, the most hopeful first.
type frontier []*node

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].hope < f[j].hope }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(n any)        { *f = append(*f, n.(*node)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
