package world

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
)

const (
	stride   = 0.2     // metres between the spots of a survey; less than a body is wide
	maxSpots = 600_000 // about 150 m square
	airtime  = 1.0     // seconds of a jump, and a little more
)

// survey answers where a player can get to from some points. A search for a route never jumps, and gives
// up when it has worked long enough, so one that fails proves nothing. A survey then floods the ground.
type survey struct {
	visitor *Player
	starts  []geom.Vec
	leap    int // strides that a jump covers

	floors  map[[2]int32][]float64 // that can be got to, by spot; nil until it has flooded
	partial bool                   // the flood was cut short
}

func newSurvey(view space.View, starts []geom.Vec, speed float64) *survey {
	s := &survey{visitor: &Player{Character: &Character{}, view: view}, leap: int(speed*airtime/stride) + 1}
	for _, at := range starts {
		s.starts = append(s.starts, view.Standing(at))
	}
	return s
}

func spotOf(at geom.Vec) [2]int32 {
	return [2]int32{int32(math.Round(at.X / stride)), int32(math.Round(at.Z / stride))}
}

func pointAt(spot [2]int32, y float64) geom.Vec {
	return geom.Vec{X: float64(spot[0]) * stride, Y: y, Z: float64(spot[1]) * stride}
}

// walksTo reports whether the host would find a player a route to a thing.
func (s *survey) walksTo(f *Form) bool {
	return slices.ContainsFunc(s.starts, func(start geom.Vec) bool {
		s.visitor.At = start
		return s.visitor.Reaches(f) || s.visitor.routeTo(f) != nil
	})
}

// hasFooting reports whether a thing is within reach of any floor at all.
func (s *survey) hasFooting(f *Form) bool {
	view := space.View{Space: s.visitor.view.Space, Own: map[string][]space.Solid{f.Id: nil}} // its own top is none
	bottom, top := f.Place.Y+f.bounds.Min.Y, f.Place.Y+f.bounds.Max.Y
	return s.usedFrom(f, func(spot [2]int32) (floors []float64) {
		for y := top + reach; y > bottom-reach-space.Height-space.JumpHeight; {
			floor := view.Floor(pointAt(spot, y))
			if at := pointAt(spot, floor); !view.Blocked(at) && !view.Fallen(at) {
				floors = append(floors, floor)
			}
			y = min(y, floor) - space.Height/2
		}
		return floors
	})
}

// mayGetTo reports whether a player who also jumps can get to a thing, or the ground is too large to tell.
func (s *survey) mayGetTo(f *Form) bool {
	if s.floors == nil {
		s.flood()
	}
	return s.partial || s.usedFrom(f, func(spot [2]int32) []float64 { return s.floors[spot] })
}

// usedFrom reports whether a thing can be used from any of some floors around it, at the top of a jump too.
func (s *survey) usedFrom(f *Form, floors func(spot [2]int32) []float64) bool {
	radius := reach + max(f.bounds.Min.Across(geom.Vec{}), f.bounds.Max.Across(geom.Vec{}), f.bounds.Size().Across(geom.Vec{}))
	centre, n := spotOf(f.Place), int32(radius/stride)
	if int(n)*int(n) > maxSpots {
		return true
	}
	for x := centre[0] - n; x <= centre[0]+n; x++ {
		for z := centre[1] - n; z <= centre[1]+n; z++ {
			for _, y := range floors([2]int32{x, z}) {
				feet, aloft := pointAt([2]int32{x, z}, y), pointAt([2]int32{x, z}, y+space.JumpHeight)
				if s.visitor.within(reach, feet, f) || !s.visitor.view.Blocked(aloft) && s.visitor.within(reach, aloft, f) {
					return true
				}
			}
		}
	}
	return false
}

func (s *survey) flood() {
	view := s.visitor.view
	s.floors = map[[2]int32][]float64{}
	var queue []geom.Vec
	land := func(at geom.Vec) {
		spot := spotOf(at)
		near := func(y float64) bool { return math.Abs(y-at.Y) < space.StepHeight }
		if !view.Fallen(at) && !slices.ContainsFunc(s.floors[spot], near) {
			s.floors[spot], queue = append(s.floors[spot], at.Y), append(queue, at)
		}
	}
	for _, start := range s.starts {
		land(start)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if s.partial = len(s.floors) > maxSpots; s.partial {
			return
		}
		from := queue[0]
		for _, way := range [...][2]int32{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			// glide lands on what is below a level line, and reports whether its first stride was a plain step.
			glide := func(y float64, strides int) (plain bool) {
				for i, spot := 0, spotOf(from); i < strides; i++ {
					spot = [2]int32{spot[0] + way[0], spot[1] + way[1]}
					if view.Blocked(pointAt(spot, y)) {
						break
					}
					floor := view.Floor(pointAt(spot, y))
					land(pointAt(spot, floor))
					plain = plain || i == 0 && floor > y-space.StepHeight
				}
				return plain
			}
			if glide(from.Y, 1) {
				continue
			}
			for _, lift := range [...]float64{0, space.JumpHeight / 2, space.JumpHeight} {
				if view.Blocked(from.Add(geom.Vec{Y: lift})) {
					break
				}
				glide(from.Y+lift, s.leap)
			}
		}
	}
}
