package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// pathRadius lets a straight line graze what the squares of a search went around.
const pathRadius = Radius - 0.05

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
	route, _ := v.trace(v.tighten(v.loosen(v.search(from, goal))), goal)
	return route
}

// Follow walks a stretch of a route and returns how far it got. Only a solid that has appeared since
// the route was found stops it. Off a route, walls stop it too.
func (v View) Follow(from, to geom.Vec) (end geom.Vec, free bool) {
	end = from
	for planned := range v.terrain.along(from, to, fine) {
		p := geom.Vec{X: planned.X, Y: end.Y, Z: planned.Z}
		c, free := v.stride(from, p, thinRadius)
		// A route that grazes a corner may be rounded into a wall or over an edge. It is not meant to fall there.
		switch falls := c.floor < min(p.Y, planned.Y)-StepHeight; {
		case falls && planned.Y < p.Y-StepHeight && v.supports(planned, widest):
			p.Y = planned.Y
		case !c.blocked && (!falls || !v.supports(p, widest)):
			p.Y = c.floor
		}
		if !free || v.Fallen(p) || !v.terrain.admits(end, p) {
			return end, false
		}
		end = p
	}
	return end, true
}

// supports reports whether there is a floor about level with p, within a radius of it.
func (v View) supports(p geom.Vec, radius float64) bool {
	floor := v.terrain.touch(p, radius).floor
	v.near(p, func(s *Solid) {
		if s.Top <= p.Y+StepHeight && s.gap(p) < radius {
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
	y := from.Y
	for p := range v.terrain.along(from, to, pathRadius) {
		p.Y = y
		c, free := v.stride(from, p, pathRadius)
		if !free || c.blocked || !c.firm() || c.floor < y-StepHeight-tolerance {
			return false
		}
		// There must be room above a step too.
		if p.Y = c.floor; p.Y > y && v.terrain.meet(p).blocked {
			return false
		}
		if y = p.Y; !visit(p) {
			return false
		}
	}
	return math.Abs(y-to.Y) <= StepHeight
}
