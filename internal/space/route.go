package space

// A search finds a way. What is here makes of it the route that a person would take.

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

const (
	// sag is how far the floor may be from the straight line between two points of a route, in metres.
	// It is a little more than a stair's riser, so that a flight is one stretch.
	sag = 0.21
	// maxStrides bounds the time that loosening a route takes, and that of tightening it.
	maxStrides = 25_000
)

// loosen moves the points of a route through a level away from walls and edges, where there is room.
// A search leaves them wherever the body just fits, or just does not fall.
func (v View) loosen(route []geom.Vec) []geom.Vec {
	if v.terrain.kind != kindLevel {
		return route
	}
	const directions, elbowRoom = 8, 0.6
	strides := maxStrides
	// toward returns how far a stroll gets.
	toward := func(from, to geom.Vec) (end geom.Vec, arrived bool) {
		end = from
		arrived = v.stroll(from, to, func(p geom.Vec) bool { end, strides = p, strides-1; return true })
		return end, arrived
	}
	for i := 1; i < len(route)-1 && strides > 0; i++ {
		p, pull := route[i], geom.Vec{}
		for d := range directions {
			end, _ := toward(p, p.Add(geom.Vec{Z: elbowRoom}.Yawed(2*math.Pi*float64(d)/directions)))
			pull = pull.Add(end.Sub(p))
		}
		p, _ = toward(p, p.Add(pull.Scale(2.0/directions)))
		_, from := toward(route[i-1], p)
		if _, onward := toward(p, route[i+1]); from && onward {
			route[i] = p
		}
	}
	return route
}

// tighten leaves out the points that a straight walk can skip without hanging over an edge.
func (v View) tighten(route []geom.Vec) []geom.Vec {
	if route == nil {
		return nil
	}
	strides := maxStrides
	safe := func(p geom.Vec) bool {
		strides--
		return strides > 0 && (v.terrain.kind != kindLevel || v.supports(p, fine/2))
	}
	tight := []geom.Vec{route[0]}
	for len(route) > 1 {
		// Leaps double while they succeed and then halve, so a long straight is not walked once a point.
		next, growing := 1, true
		for leap := 1; leap > 0; {
			far := min(next+leap, len(route)-1)
			if far > next && v.stroll(route[0], route[far], safe) {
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
