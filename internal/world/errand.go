package world

import (
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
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

// errand is a command that waits: for the host to take the player where it can be done, or for their turn.
type errand struct {
	command      *wire.Command
	route        []geom.Vec // the points still to come
	travels      bool       // until it has got there; on a grid, until it is done
	began, since time.Time
	aimedAt      geom.Vec
}

func (s *Scene) newErrand(p *Player, c *wire.Command, route []geom.Vec) *errand {
	e := &errand{command: c, route: route, travels: len(route) > 0, began: s.now, since: s.now}
	if to, _ := s.aimOf(p, c); to != nil {
		e.aimedAt = to.point
	}
	return e
}

func (p *Player) travelling() bool { return p.errand != nil && p.errand.travels }

// shownRoute returns the way that a client is showing the host take its player, if any.
func (p *Player) shownRoute() []geom.Vec {
	if !p.travelling() || p.onGrid {
		return nil
	}
	return p.errand.route
}

// nearest returns the point of the thing that is closest to p, a little inside its surface.
func (f *Form) nearest(p geom.Vec) geom.Vec {
	return f.bounds.Grown(-0.15).Nearest(p.Sub(f.Place).Yawed(-f.yaw)).Yawed(f.yaw).Add(f.Place)
}

// seenFrom returns the point of the thing that is nearest to the eye of someone at a spot, and how
// far they are from it. At any height from the feet to the eyes, it is as near as it looks from above.
func (f *Form) seenFrom(at geom.Vec) (target geom.Vec, distance float64) {
	target = f.nearest(at.Add(geom.Vec{Y: space.EyeHeight}))
	return target, geom.Vec{X: at.X, Y: min(max(target.Y, at.Y), at.Y+space.EyeHeight), Z: at.Z}.Distance(target)
}

// within reports whether a player standing at a spot has the thing in sight, at most so far away.
func (p *Player) within(limit float64, at geom.Vec, f *Form) bool {
	target, distance := f.seenFrom(at)
	return distance <= limit && p.view.Sees(at.Add(geom.Vec{Y: space.EyeHeight}), target, f.Id)
}

// Reaches reports whether the player can use a thing from where they stand.
func (p *Player) Reaches(f *Form) bool {
	if p.onGrid {
		return p.cell.Steps(board.CellAt(f.Place)) <= 1
	}
	return p.within(reach, p.At, f)
}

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

// aim is where a command takes a player: to a point, which may be that of a thing or of another player.
type aim struct {
	point  geom.Vec
	form   *Form
	player *Player
	visit  bool // getting there is all that the command is for
}

var errNoWay = refuse("You can find no way there.")

// aimOf returns nil for a command that can be done, or refused, anywhere.
func (s *Scene) aimOf(p *Player, c *wire.Command) (*aim, error) {
	to := c.GetGo()
	switch f := p.formOf(s.things[targetOf(c)]); {
	case f != nil && f.Kind != wire.Thing_KIND_DECORATION:
		return &aim{point: f.Place, form: f, visit: to != nil}, nil
	case to.GetPoint() != nil:
		point := geom.Vec{X: float64(to.GetPoint().GetX()), Y: float64(to.GetPoint().GetY()), Z: float64(to.GetPoint().GetZ())}
		if point.Distance(geom.Vec{}) < geom.Far { // and so not NaN
			return &aim{point: point, visit: true}, nil
		}
		return nil, errNoWay
	case to.GetPlayer() != "":
		other, err := s.playerNamed(to.GetPlayer())
		if err != nil {
			return nil, err
		}
		if !s.Sees(p, other) {
			return nil, errNoWay
		}
		return &aim{point: other.At, player: other, visit: true}, nil
	}
	return nil, nil
}

// plan returns the walk that a command needs. It has no points if the command can be done, or
// refused, on the spot.
func (s *Scene) plan(p *Player, c *wire.Command) (route []geom.Vec, err error) {
	if m := c.GetFly(); m != nil {
		return s.planManoeuvre(p, m)
	}
	to, err := s.aimOf(p, c)
	if to == nil || !to.visit && p.Reaches(to.form) {
		return nil, err
	}
	found := false
	switch s.Def.Movement {
	case Walk:
		route, found = p.planWalk(*to)
	case Fly:
		route, found = s.planFlight(p, *to)
	case Grid:
		route, found = s.planSteps(p, *to)
	case Rail:
		return nil, refuse("You cannot walk here.")
	}
	switch {
	case !found:
		return nil, errNoWay
	case len(route) > 0 && s.speedOf(p) == 0:
		return nil, errRooted
	}
	return route, nil
}

func (p *Player) planWalk(to aim) (route []geom.Vec, found bool) {
	switch {
	case to.form != nil && p.within(approach, p.At, to.form):
		return nil, true
	case to.form != nil:
		route = p.routeTo(to.form)
	case to.player != nil:
		route = p.view.Path(p.At, beside(p.view, to.player, approach))
	default:
		route = p.view.Path(p.At, space.Goal{Toward: p.view.Standing(to.point)})
	}
	if route == nil {
		return nil, false
	}
	return route[1:], true
}

// targetOf returns the id of the thing that a command needs within reach, or "".
func targetOf(c *wire.Command) string {
	return c.GetGo().GetThing() + c.GetAct().GetThing() + c.GetUse().GetThing() + c.GetBuy().GetThing()
}

func (s *Scene) mustWait(p *Player, c *wire.Command) bool { return s.resting(p) && s.isAction(p, c) }

// setOff starts a player on an errand.
func (s *Scene) setOff(p *Player, e *errand) {
	switch p.errand = e; {
	case !e.travels:
	case s.Def.Movement == Grid:
		s.stepOn(p)
	case s.Def.Movement == Fly:
		p.takeOff(e)
		fallthrough
	default:
		s.place(p, e.route)
	}
}

// carryOn moves a player along their errand, and does its command once they are there and it is their turn.
func (s *Scene) carryOn(p *Player) {
	e := p.errand
	travelled := e.travels
	if travelled && s.Def.Movement == Grid {
		s.stepOn(p)
	} else if travelled {
		s.walkOn(p)
	}
	if p.errand != e || len(e.route) > 0 || s.mustWait(p, e.command) {
		return
	}
	p.errand = nil
	s.finish(p, e.command, func(tx *Tx) error {
		if travelled {
			tx.touch(p, newsSaved)
		}
		return tx.do(p, e.command)
	})
}

func (s *Scene) walkOn(p *Player) {
	e, flies := p.errand, s.Def.Movement == Fly
	metres := s.speedOf(p) * s.now.Sub(e.since).Seconds()
	var free bool
	if flies {
		free = p.flyAlong(metres) && (s.speedOf(p) > 0 || len(e.route) == 0)
	} else {
		free = s.speedOf(p) > 0 && follow(p.view, &p.At, &p.Yaw, &e.route, metres)
	}
	e.since = s.now
	p.walker.Put(p.At)
	s.moved(p, false)
	if s.arrived(p); p.errand == e && free && flies {
		s.chase(p)
	}
	switch {
	case p.errand != e:
	case !free:
		s.abandonErrand(p, "Something stops you.")
		s.place(p, nil)
	case len(e.route) == 0:
		e.travels = false
		s.place(p, nil)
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
