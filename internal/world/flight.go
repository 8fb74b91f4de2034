package world

import (
	"math"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// longestChase is how long the host flies a player after something that keeps moving.
	longestChase = 30 * time.Second
	// alongside is how close, in metres, a flight to a player or a thing comes.
	alongside = 0.4
)

// tilt is how a flyer is turned beside its yaw, in radians.
type tilt struct{ pitch, roll float64 }

func (p *Player) angles() geom.Vec { return geom.Vec{X: p.pitch, Y: p.Yaw, Z: p.roll} }

// turnedBy returns the angles of a flyer after the turns of a manoeuvre, which are about its own axes.
func turnedBy(angles geom.Vec, m *wire.Fly) geom.Vec {
	turns := geom.Vec{X: -float64(m.GetPitch()), Y: float64(m.GetYaw()), Z: float64(m.GetRoll())}
	axis := func(v geom.Vec) geom.Vec { return v.Turned(turns).Turned(angles) }
	left, up, forward := axis(geom.Vec{X: 1}), axis(geom.Vec{Y: 1}), axis(geom.Vec{Z: 1})
	level := math.Hypot(forward.X, forward.Z)
	if level < 1e-6 { // Straight up or down, yaw and roll are one.
		return geom.Vec{X: math.Atan2(-forward.Y, 0), Y: math.Atan2(-left.Z, left.X)}
	}
	return geom.Vec{X: math.Atan2(-forward.Y, level), Y: math.Atan2(forward.X, forward.Z), Z: math.Atan2(left.Y, up.Y)}
}

// planManoeuvre returns the flight along a flyer's own axes, as far as there is air.
func (s *Scene) planManoeuvre(p *Player, m *wire.Fly) ([]geom.Vec, error) {
	if s.Def.Movement != Fly {
		return nil, refuse("You cannot fly here.")
	}
	own := geom.Vec{X: -float64(m.GetRight()), Y: float64(m.GetUp()), Z: float64(m.GetForward())}
	way := own.Turned(turnedBy(p.angles(), m))
	if !(way.Distance(geom.Vec{}) < geom.Far) {
		return nil, errUnknown
	}
	if own != (geom.Vec{}) && s.speedOf(p) == 0 {
		return nil, errRooted
	}
	return []geom.Vec{s.space.Aloft(p.At.Add(way), s.Def.Ceiling)}, nil
}

// planFlight is [Scene.plan] in the air: straight there, or else over what is in the way.
func (s *Scene) planFlight(p *Player, to aim) (route []geom.Vec, found bool) {
	end := to.point
	if to.form != nil {
		middle := geom.Vec{Y: space.Height / 2}
		end = to.form.nearest(p.At.Add(middle)).Sub(middle)
	}
	if to.form != nil || to.player != nil {
		short := min(p.At.Distance(end), alongside)
		if short == 0 {
			return nil, true
		}
		if to.form != nil && len(to.form.solids) > 0 {
			short += space.Radius
		}
		end = end.Toward(p.At, min(1, short/p.At.Distance(end)))
	}
	if end = s.space.Aloft(end, s.Def.Ceiling); p.view.Clear(p.At, end) {
		return []geom.Vec{end}, true
	}
	for lift := 1.0; lift < 2*(s.Def.Ceiling-p.At.Y); lift *= 2 {
		y := min(max(p.At.Y, end.Y)+lift, s.Def.Ceiling)
		up, over := geom.Vec{X: p.At.X, Y: y, Z: p.At.Z}, geom.Vec{X: end.X, Y: y, Z: end.Z}
		if p.view.Clear(p.At, up) && p.view.Clear(up, over) && p.view.Clear(over, end) {
			return []geom.Vec{up, over, end}, true
		}
	}
	// Indoors, the way is the one that a walker would take.
	floor := p.view.Standing(p.At)
	if route = p.view.Path(floor, space.Goal{Toward: p.view.Standing(end)}); route == nil || !p.view.Clear(p.At, floor) {
		return nil, false
	}
	return route, true
}

// takeOff turns a flyer for an errand: as its manoeuvre says, or else toward where it goes.
func (p *Player) takeOff(e *errand) {
	if m := e.command.GetFly(); m != nil {
		angles := turnedBy(p.angles(), m)
		p.Yaw, p.tilt = angles.Y, tilt{angles.X, angles.Z}
	} else if end := e.route[len(e.route)-1]; end.Distance(p.At) > 0 {
		p.Yaw, p.tilt = p.At.YawTo(end), tilt{pitch: math.Atan2(p.At.Y-end.Y, p.At.Across(end))}
	}
}

// flyAlong moves a player some metres along their errand, and reports whether nothing has stopped them.
func (p *Player) flyAlong(metres float64) bool {
	for e := p.errand; len(e.route) > 0; e.route = e.route[1:] {
		to, left := e.route[0], p.At.Distance(e.route[0])
		if left > metres {
			to = p.At.Toward(to, metres/left)
		}
		if !p.view.Clear(p.At, to) {
			return false
		}
		if p.At, metres = to, metres-left; metres < 0 {
			break
		}
	}
	return true
}

// chase aims a flight again if what it is bound for has moved.
func (s *Scene) chase(p *Player) {
	e := p.errand
	to, _ := s.aimOf(p, e.command)
	switch {
	case to == nil || to.point.Distance(e.aimedAt) < alongside:
	case s.now.Sub(e.began) > longestChase:
		s.abandonErrand(p, "You cannot catch up.")
		s.place(p, nil)
	default:
		if route, _ := s.planFlight(p, *to); len(route) > 0 {
			e.route, e.aimedAt = route, to.point
			p.takeOff(e)
			s.place(p, route)
		}
	}
}

// landAloft leaves a flyer in the air, unless something is there. Newcomers fan out around the spot.
func (s *Scene) landAloft(p *Player) {
	if p.At = s.space.Aloft(p.At, s.Def.Ceiling); p.view.Blocked(p.At) {
		p.At = p.view.Standing(p.At)
	}
	if p.Arriving {
		yaw, metres := s.fanOut(p)
		if s.portalAt(p) != nil {
			yaw, metres = p.Yaw, doorstep
		}
		if aside := s.space.Aloft(p.At.Add(geom.Vec{Z: 2 * metres}.Yawed(yaw)), s.Def.Ceiling); p.view.Clear(p.At, aside) {
			p.At = aside
		}
	}
	p.Arriving = false
}
