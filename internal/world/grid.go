package world

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/wire"
)

// mover is a player, a thing or neither.
type mover struct {
	player *Player
	thing  *Thing
}

// name returns what scripts know it by.
func (m mover) name() string {
	switch {
	case m.player != nil:
		return "player:" + m.player.ID
	case m.thing != nil:
		return "thing:" + m.thing.ID
	}
	return ""
}

// occupant returns who or what stands in a cell of a grid, as a player meets it or, with nil, everyone.
func (s *Scene) occupant(c board.Cell, p *Player) mover {
	if other := s.standing[c]; other != nil {
		return mover{player: other}
	}
	for _, t := range s.blockers[c] {
		if p == nil || p.trueForm(t) == t.form {
			return mover{thing: t}
		}
	}
	if p == nil {
		return mover{}
	}
	var first *Thing // by id, since a map has no order
	for t, f := range p.forms {
		if f != nil && f.blocks && board.CellAt(f.Place) == c && (first == nil || t.ID < first.ID) {
			first = t
		}
	}
	return mover{thing: first}
}

func (s *Scene) blocked(c board.Cell, p *Player) bool {
	return s.solidAt(c) || s.rideAt(c) != nil || s.occupant(c, p) != (mover{})
}

// restand brings a grid's index of what blocks up to date with a thing.
func (s *Scene) restand(t *Thing) {
	if s.Def.Movement != Grid {
		return
	}
	if others := slices.DeleteFunc(s.blockers[t.cell], func(other *Thing) bool { return other == t }); len(others) > 0 {
		s.blockers[t.cell] = others
	} else {
		delete(s.blockers, t.cell)
	}
	if t.form != nil && t.form.blocks {
		t.cell = board.CellAt(t.place())
		s.blockers[t.cell] = append(s.blockers[t.cell], t)
	}
}

// stand puts a player in a cell.
func (s *Scene) stand(p *Player, c board.Cell) {
	s.unstand(p)
	if p.cell, p.At = c, c.Centre(); s.Def.Movement == Grid && s.standing[c] == nil {
		s.standing[c] = p
	}
}

func (s *Scene) unstand(p *Player) {
	if s.standing[p.cell] == p {
		delete(s.standing, p.cell)
	}
}

// landOnCells puts a player in the free cell that is nearest to their position: on this side of the
// walls, if there is one.
func (s *Scene) landOnCells(p *Player) {
	s.unstand(p)
	from := s.cells.kinds.Nearest(board.CellAt(p.At))
	p.Arriving, p.Yaw = false, board.HeadingOf(p.Yaw).Yaw()
	for _, throughWalls := range [...]bool{false, true} {
		for c := range s.cells.search.Spread(from, func(c board.Cell) bool { return throughWalls || !s.solidAt(c) }) {
			if p.At = c.Centre(); !s.blocked(c, p) && s.portalAt(p) == nil {
				s.stand(p, c)
				return
			}
		}
	}
	s.stand(p, from)
}

// slide is a step as others see it. For the rules, the player is in the new cell at once.
type slide struct {
	from    geom.Vec
	since   time.Time
	seconds float64
}

// step moves a player to the next cell, or has them bump into what is there.
func (tx *Tx) step(p *Player, h board.Heading) error {
	s := tx.scene
	if s.Def.Movement != Grid {
		return refuse("This scene is not played in steps.")
	}
	if s.speedOf(p) == 0 {
		return errRooted
	}
	from, to, stride := p.cell, p.cell.Along(h, 1), 1/s.speedOf(p)
	set(tx, &p.Yaw, h.Yaw())
	if s.blocked(to, p) {
		tx.bump(p, h, stride)
		return nil
	}
	tx.undo = append(tx.undo, func() { s.stand(p, from) })
	s.stand(p, to)
	set(tx, &p.slide, slide{from.Centre(), s.now, stride})
	tx.touch(p, newsStep)
	tx.rest(p, max(stride, s.Def.Cooldown))
	tx.explore(to)
	return tx.permit(&Event{Type: eventStep, Player: p.ID, Heading: h.String()})
}

var errRooted = refuse("You cannot move.")

// bump is an action only if it is into someone or something.
func (tx *Tx) bump(p *Player, h board.Heading, stride float64) {
	s, c := tx.scene, p.cell.Along(h, 1)
	if s.Def.Explore.on {
		tx.paint(&s.cells.seen, board.Between(c, c), func(board.Cell, uint8) uint8 { return 1 })
	}
	e, met := &Event{Type: eventBump, Player: p.ID, Heading: h.String()}, s.occupant(c, p)
	what := "The " + s.kindAt(c).GetId()
	switch {
	case met.player != nil:
		if e.Other, what = met.player.ID, met.player.Name; !s.Sees(p, met.player) {
			what = "Someone"
		}
	case met.thing != nil:
		e.Thing, what = met.thing.ID, "The "+p.trueForm(met.thing).Name
	}
	if met != (mover{}) {
		stride = max(stride, s.Def.Cooldown)
	}
	if met == (mover{}) || s.World.on[eventBump] == nil {
		tx.notify(p, wire.Notice_TONE_REFUSAL, "%s is in the way.", what)
	}
	tx.touch(p, newsPlace)
	tx.rest(p, stride)
	tx.raise(e)
}

// showStep tells a client of its step. Zones and portals notice on the next tick.
func (s *Scene) showStep(p *Player) {
	p.warped = true
	s.placeFrom(p, p.slide.from, []geom.Vec{p.At})
}

func (s *Scene) slideOn(p *Player) {
	part := min(1, s.now.Sub(p.slide.since).Seconds()/p.slide.seconds)
	at := p.slide.from.Toward(p.At, part)
	if part == 1 {
		p.slide = slide{}
	}
	s.showAt(p, wire.PoseAt(at.X, at.Y, at.Z, p.Yaw), false)
}

// planSteps is [Scene.plan] on a grid. It goes by what the player can see, so that it gives nothing away.
func (s *Scene) planSteps(p *Player, to aim) (route []geom.Vec, found bool) {
	looksFree := func(c board.Cell) bool {
		met := s.occupant(c, p)
		return s.seesCell(p, c) && !s.solidAt(c) && met.thing == nil && (met.player == nil || !s.Sees(p, met.player))
	}
	goal := board.CellAt(to.point)
	way, found := s.cells.search.Way(p.cell, goal, math.MaxInt, looksFree)
	// One goes onto what can be stood on, and acts on it from the next cell.
	if len(way) > 0 && (to.player != nil || to.form != nil && (!to.visit || !looksFree(goal))) {
		way = way[:len(way)-1]
	}
	c := p.cell
	for _, h := range way {
		c = c.Along(h, 1)
		route = append(route, c.Centre())
	}
	return route, found
}

// stepOn takes the next step of an errand. The way is planned afresh, since others move too.
func (s *Scene) stepOn(p *Player) {
	e := p.errand
	if s.resting(p) {
		return
	}
	route, err := s.plan(p, e.command)
	if e.route = route; err != nil {
		s.abandonErrand(p, err.Error())
	} else if len(route) > 0 {
		e.route = route[1:]
		h := board.HeadingOf(p.At.YawTo(route[0]))
		stepped := s.transact(p, func(tx *Tx) error { return tx.step(p, h) })
		if bumped := p.At != route[0]; !stepped || bumped && len(e.route) > 0 {
			s.abandonErrand(p, "")
		}
	}
}

// Step moves a thing to the next cell of a grid, and reports whether that was free.
func (tx *Tx) Step(id string, h board.Heading) (bool, error) {
	t, err := tx.thing(id, "")
	if err != nil {
		return false, err
	}
	if tx.scene.Def.Movement != Grid {
		return false, errors.New(`step needs movement: "grid"; elsewhere, use walk or glide`)
	}
	return tx.stepThing(t, h), nil
}

// longestStride is how many seconds a slow thing is seen to take over a step.
const longestStride = 0.3

func (tx *Tx) stepThing(t *Thing, h board.Heading) bool {
	from := t.place()
	cell := board.CellAt(from).Along(h, 1)
	if tx.scene.blocked(cell, nil) {
		return false
	}
	tx.glide(t, cell.Centre().Add(geom.Vec{Y: from.Y}), h.Yaw(), min(longestStride, 1/t.speed()))
	return true
}

// strideOnGrid takes a thing one step toward where it means to go.
func (s *Scene) strideOnGrid(t *Thing) {
	intent, from := t.intent(), board.CellAt(t.place())
	t.restUntil = s.now.Add(rest)
	var goal board.Cell
	if intent.Follow == "" {
		goal = board.CellAt(intent.Points[intent.Next])
	} else if p := s.byID[intent.Follow]; p != nil {
		goal = p.cell
	} else {
		return
	}
	way, found := s.cells.search.Way(from, goal, math.MaxInt, func(c board.Cell) bool { return !s.blocked(c, nil) })
	if post := intent.Loop && len(intent.Points) == 1; !found || len(way) == 0 && (post || intent.Follow != "") {
		return
	}
	s.transact(nil, func(tx *Tx) error {
		if len(way) > 0 && !tx.stepThing(t, way[0]) {
			return nil
		}
		if set(tx, &t.restUntil, s.now.Add(duration(1/t.speed()))); len(way) <= 1 && intent.Follow == "" {
			tx.things = append(tx.things, thingChange{thing: t})
			tx.arrive(t)
		}
		return nil
	})
}
