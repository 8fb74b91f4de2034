package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// pathRadius lets a straight line graze what the squares of a search went around.
	pathRadius = Radius - 0.05
	// sag is how far the floor may be from the straight line between two points of a route, in metres.
	// It is a little more than a stair's riser, so that a flight is one stretch.
	sag = 0.21
	// maxStrides bounds the time that straightening one route takes.
	maxStrides = 60_000
)

// Goal is where a path should end.
type Goal struct {
	Toward geom.Vec // guides the search
	// Reached says whether a spot will do. When it is nil the path ends on the floor at Toward.
	Reached func(geom.Vec) bool
}

// Path returns the points of a walkable route, both ends included, or nil if none is found.
// Routes step up and drop down but never jump. The floor keeps close to the line between two points.
func (v View) Path(from geom.Vec, goal Goal) []geom.Vec {
	from.Y = v.Floor(from)
	if goal.Reached == nil {
		if goal.Toward.Y = v.Floor(goal.Toward); v.Blocked(goal.Toward) || v.Fallen(goal.Toward) {
			return nil
		}
	}
	if route, sound := v.trace([]geom.Vec{from, goal.Toward}, goal); sound {
		return route
	}
	if v.terrain.kind == kindLevel && goal.Reached == nil && v.cutOff(from, goal.Toward) {
		return nil
	}
	if v.terrain.kind == kindMaze {
		// The shortest way between the walls will do unless a solid is in it.
		corners := v.terrain.throughMaze(from, goal.Toward)
		if corners == nil && goal.Reached == nil {
			return nil
		}
		if route, sound := v.trace(v.tighten(corners), goal); sound {
			return route
		}
	}
	route, _ := v.trace(v.tighten(v.search(from, goal)), goal)
	return route
}

// Follow walks a stretch of a route and returns how far it got. Only a solid that has appeared since
// the route was found stops it. Off a route, walls stop it too.
func (v View) Follow(from, to geom.Vec) (end geom.Vec, free bool) {
	end = from
	samples := math.Ceil(from.Across(to) / fine)
	for i := 1.0; i <= samples; i++ {
		planned := to
		if i < samples {
			planned = from.Toward(to, i/samples)
		}
		p := geom.Vec{X: planned.X, Y: end.Y, Z: planned.Z}
		c, free := v.stride(from, p, thinRadius)
		// A route may clip the corner of a cell that is over an edge, and is not meant to fall there.
		if clipped := c.floor < min(p.Y, planned.Y)-StepHeight && v.supports(p); !clipped {
			p.Y = c.floor
		}
		if !free || v.Fallen(p) || !v.terrain.admits(end, p) {
			return end, false
		}
		end = p
	}
	return end, true
}

// supports reports whether there is a floor about level with p, close by.
func (v View) supports(p geom.Vec) bool {
	floor := v.terrain.touch(p, widest).floor
	v.near(p, func(s *Solid) {
		if s.Top <= p.Y+StepHeight && s.gap(p) < widest {
			floor = max(floor, s.Top)
		}
	})
	return floor >= p.Y-StepHeight
}

// stride returns the floor at p and whether the terrain blocks it, and then whether the edge and the
// solids let a body of some radius come there from start.
func (v View) stride(start, p geom.Vec, radius float64) (c contact, free bool) {
	c, free = v.terrain.meet(p), v.Clamp(p).Across(p) == 0
	v.near(p, func(s *Solid) {
		if s.inTheWay(p.Y, p.Y) {
			free = free && !s.stops(start, p, radius)
		} else if s.gap(p) < Radius {
			c.add(s.span(), p.Y, Height)
		}
	})
	return c, free
}

// stroll follows the floor in a straight line, and reports whether that leads to the height of to
// without a drop. It shows each spot to visit, which may end the walk by returning false.
func (v View) stroll(from, to geom.Vec, visit func(geom.Vec) bool) bool {
	spacing := pathRadius
	if v.terrain.kind == kindLevel {
		spacing = fine
	}
	y, samples := from.Y, math.Ceil(from.Across(to)/spacing)
	for i := 1.0; i <= samples; i++ {
		p := from.Toward(to, i/samples)
		p.Y = y
		c, free := v.stride(from, p, pathRadius)
		if !free || c.blocked || !c.firm() || c.floor < y-StepHeight-tolerance {
			return false
		}
		if y, p.Y = c.floor, c.floor; !visit(p) {
			return false
		}
	}
	return math.Abs(y-to.Y) <= StepHeight
}

// tighten leaves out the points that a straight walk can skip.
func (v View) tighten(route []geom.Vec) []geom.Vec {
	if route == nil {
		return nil
	}
	strides := maxStrides
	count := func(geom.Vec) bool { strides--; return strides > 0 }
	tight := []geom.Vec{route[0]}
	for len(route) > 1 {
		// Leaps double while they succeed and then halve, so a long straight is not walked once a point.
		next, growing := 1, true
		for leap := 1; leap > 0; {
			far := min(next+leap, len(route)-1)
			if far > next && v.stroll(route[0], route[far], count) {
				next = far
			} else {
				growing = false
			}
			if growing {
				leap *= 2
			} else {
				leap /= 2
			}
		}
		tight, route = append(tight, route[next]), route[next:]
	}
	return tight
}

// trace returns a route with a point added wherever the floor bends, as far as the first spot that
// reaches the goal. The route is sound if it gets there by strolling alone.
func (v View) trace(corners []geom.Vec, goal Goal) (route []geom.Vec, sound bool) {
	if corners == nil {
		return nil, false
	}
	reached := func(p geom.Vec) bool { return goal.Reached != nil && goal.Reached(p) }
	route, sound = []geom.Vec{corners[0]}, true
	if reached(corners[0]) {
		return append(route, corners[0]), true
	}
	var floor []geom.Vec
	for i, to := range corners[1:] {
		floor = append(floor[:0], corners[i])
		arrived := false
		walked := v.stroll(corners[i], to, func(p geom.Vec) bool {
			floor, arrived = append(floor, p), reached(p)
			return !arrived
		})
		if arrived {
			return appendBends(route, floor), sound
		}
		route, sound = appendBends(route, append(floor, to)), sound && walked
	}
	return route, sound && goal.Reached == nil
}

// appendBends appends the last of some spots along a line, after those of the others that are needed
// to stay within sag of them all. The first is in the route already.
func appendBends(route, floor []geom.Vec) []geom.Vec {
	from, to := floor[0], floor[len(floor)-1]
	worst, most := 0, sag
	for i := 1; i < len(floor)-1; i++ {
		line := from.Y + (to.Y-from.Y)*from.Across(floor[i])/from.Across(to)
		if off := math.Abs(floor[i].Y - line); off > most {
			worst, most = i, off
		}
	}
	if worst == 0 {
		return append(route, to)
	}
	return appendBends(appendBends(route, floor[:worst+1]), floor[worst:])
}
