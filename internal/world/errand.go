package world

import (
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Distances in metres from a player's eye to the nearest point of a thing.
const (
	approach = 1.6 // where a walk to it ends, if it can
	reach    = 2.8 // within which it can be used
	earshot  = 6.0 // beyond which its dialogue or shop closes
)

// errand is a walk that the host makes for a player, before it does their command.
type errand struct {
	command *wire.Command
	route   []geom.Vec // the points still to come
	since   time.Time
}

// nearest returns the point of the thing that is closest to p, a little inside its surface.
func (f *Form) nearest(p geom.Vec) geom.Vec {
	return f.bounds.Grown(-0.15).Nearest(p.Sub(f.Place).Yawed(-f.yaw)).Yawed(f.yaw).Add(f.Place)
}

// within reports whether a player standing at a spot has the thing in sight, at most so far away.
func (p *Player) within(distance float64, at geom.Vec, f *Form) bool {
	eye := at.Add(geom.Vec{Y: space.EyeHeight})
	target := f.nearest(eye)
	// A thing at any height from the feet to the eyes is as near as it looks from above.
	level := geom.Vec{X: at.X, Y: min(max(target.Y, at.Y), eye.Y), Z: at.Z}
	return level.Distance(target) <= distance && p.view.Sees(eye, target, f.Id)
}

// Reaches reports whether the player can use a thing from where they stand.
func (p *Player) Reaches(f *Form) bool { return p.within(reach, p.At, f) }

func (s *Scene) stillNear(p *Player, t *Thing) bool {
	f := p.formOf(t)
	return f != nil && f.nearest(p.At).Distance(p.At) <= earshot
}

// routeTo returns the walk that brings a thing into reach, or nil.
func (p *Player) routeTo(f *Form) []geom.Vec {
	for _, distance := range [...]float64{approach, reach - 0.1} {
		goal := space.Goal{Toward: f.nearest(p.At), Reached: func(at geom.Vec) bool { return p.within(distance, at, f) }}
		if route := p.view.Path(p.At, goal); route != nil {
			return route
		}
	}
	return nil
}

// beside is the goal of coming within some metres of a player, with no wall between.
func beside(view space.View, p *Player, metres float64) space.Goal {
	eye := geom.Vec{Y: space.EyeHeight}
	return space.Goal{Toward: p.At, Reached: func(at geom.Vec) bool {
		return at.Distance(p.At) <= metres && view.Sees(at.Add(eye), p.At.Add(eye), "")
	}}
}

// plan returns the walk that a command needs. It has no points if the command can be done, or
// refused, on the spot.
func (s *Scene) plan(p *Player, c *wire.Command) (route []geom.Vec, err error) {
	to := c.GetGo()
	switch f := p.formOf(s.things[targetOf(c)]); {
	case f != nil && f.Kind != wire.Thing_KIND_DECORATION:
		if p.Reaches(f) && (to == nil || p.within(approach, p.At, f)) {
			return nil, nil
		}
		route = p.routeTo(f)
	case to.GetPoint() != nil:
		point := geom.Vec{X: float64(to.GetPoint().GetX()), Y: float64(to.GetPoint().GetY()), Z: float64(to.GetPoint().GetZ())}
		if point.Distance(geom.Vec{}) < geom.Far { // and so not NaN
			route = p.view.Path(p.At, space.Goal{Toward: p.view.Standing(point)})
		}
	case to.GetPlayer() != "":
		other, err := s.playerNamed(to.GetPlayer())
		if err != nil {
			return nil, err
		}
		route = p.view.Path(p.At, beside(p.view, other, approach))
	default:
		return nil, nil
	}
	switch {
	case route == nil:
		return nil, refuse("You can find no way there.")
	case s.speedOf(p) == 0:
		return nil, refuse("You cannot move.")
	}
	return route[1:], nil
}

// targetOf returns the id of the thing that a command needs within reach, or "".
func targetOf(c *wire.Command) string {
	return c.GetGo().GetThing() + c.GetAct().GetThing() + c.GetUse().GetThing() + c.GetBuy().GetThing()
}

// walkOn moves a player along their errand, and does its command at the end.
func (s *Scene) walkOn(p *Player) {
	e := p.errand
	speed := s.speedOf(p)
	free := speed > 0 && follow(p.view, &p.At, &p.Yaw, &e.route, speed*s.now.Sub(e.since).Seconds())
	e.since = s.now
	p.walker.Put(p.At)
	s.moved(p, false)
	s.arrived(p)
	switch {
	case p.errand != e:
	case !free:
		s.abandonErrand(p, "Something stops you.")
		s.place(p, nil)
	case len(e.route) == 0:
		p.errand = nil
		s.place(p, nil)
		s.finish(p, e.command, func(tx *Tx) error {
			tx.touch(p, newsSaved)
			return tx.do(p, e.command)
		})
	}
}

// abandonErrand refuses the command that a player is walking to, if there is one.
func (s *Scene) abandonErrand(p *Player, why string) {
	if p.errand == nil {
		return
	}
	if why != "" {
		p.client.Tell(Notice(wire.Notice_TONE_REFUSAL, why))
	}
	p.client.Tell(Done(p.errand.command.GetSeq(), false))
	p.errand = nil
}
