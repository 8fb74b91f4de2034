package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	strollSpeed = 1.5
	// A follower stops this far from its player, and sets off again at twice that.
	heel = 1.8
	// rest is how long a thing stays at each point of a patrol, and waits after finding no way.
	rest = time.Second
	// rethink is how often a follower looks where its player has got to.
	rethink = 600 * time.Millisecond
	// plansPerTick bounds the searches that things cost a tick.
	plansPerTick = 2
	// On a grid each step takes a search, most of them short, so the cells that they visit count too.
	stepsPerTick, cellsPerTick = 32, 1 << 16
	maxWaypoints               = 1000
)

// roam is where a thing means to walk. The zero value is to stay.
type roam struct {
	Points []geom.Vec `json:"points,omitempty"`
	Next   int        `json:"next,omitempty"` // of the points
	Loop   bool       `json:"loop,omitempty"`
	Follow string     `json:"follow,omitempty"` // a character
	Speed  float64    `json:"speed,omitempty"`
}

// motion is a thing under way. Its record has where it set out from.
type motion struct {
	at    geom.Vec
	yaw   float64
	route []geom.Vec
	since time.Time
}

// intent returns what the script last told the thing, or else the patrol in its definition.
func (t *Thing) intent() roam {
	if t.record.Roam != nil {
		return *t.record.Roam
	}
	// Only the place in that patrol is saved, so that an edit of its points takes effect.
	return roam{Points: t.def.Patrol, Next: t.record.Leg % max(1, len(t.def.Patrol)), Loop: true}
}

func (t *Thing) speed() float64 { return cmp.Or(t.intent().Speed, t.def.Speed, strollSpeed) }

func (r roam) idle() bool { return r.Follow == "" && r.Next >= len(r.Points) }

func checkRoam(points []geom.Vec, speed float64) error {
	if speed < 0 || speed > maxSpeed || len(points) > maxWaypoints {
		return fmt.Errorf("a thing walks at up to %d metres a second, through up to %d points", maxSpeed, maxWaypoints)
	}
	return nil
}

// Roam sets a thing walking through points or after a player, or with neither stops it.
func (tx *Tx) Roam(id string, options json.RawMessage) error {
	var r roam
	if err := cmp.Or(decodeOptions(options, &r), checkRoam(r.Points, r.Speed)); err != nil {
		return err
	}
	if r.Next != 0 { // which is for the record, not for scripts
		return errors.New(`there is no option "next"`)
	}
	t, err := tx.thing(id, r.Follow)
	if err != nil {
		return err
	}
	if t.def.Kind == wire.Thing_KIND_PORTAL {
		return errors.New("a portal cannot walk")
	}
	if tx.scene.Def.Movement != Grid { // where it stops between steps anyway
		tx.setMotion(t, nil)
		set(tx, &t.restUntil, time.Time{})
	}
	set(tx, &t.record.Roam, &r)
	tx.things = append(tx.things, thingChange{thing: t})
	tx.enlist(t)
	return nil
}

func (tx *Tx) enlist(t *Thing) {
	if s := tx.scene; !t.intent().idle() && !slices.Contains(s.roamers, t) {
		set(tx, &s.roamers, append(s.roamers, t))
	}
}

// setMotion saves where a thing has got to, and starts it on a route from there or, with none, stops it.
func (tx *Tx) setMotion(t *Thing, route []geom.Vec) {
	if t.motion == nil && t.drift == nil && route == nil {
		return
	}
	tx.endRide(t.ride)
	a, _ := t.appearance(&t.record.edit)
	var next *motion
	if route != nil {
		next = &motion{a.At, a.Turn * degree, route, tx.scene.now}
	}
	set(tx, &t.motion, next)
	tx.setDrift(t, nil)
	tx.edit(t, "", func(e *edit) { e.Changes = standingAt(e.Changes, a.At, a.Turn) })
}

// roamOn moves the things that walk. One waits while a player is dealing with it or coming to.
func (s *Scene) roamOn() {
	s.roamers = slices.DeleteFunc(s.roamers, func(t *Thing) bool { return t.record.Removed || t.motion == nil && t.intent().idle() })
	if len(s.roamers) == 0 {
		return
	}
	attended := map[*Thing]bool{}
	for _, p := range s.players {
		if p.errand != nil {
			attended[s.things[targetOf(p.errand.command)]] = true
		}
		if p.Dialogue != nil {
			attended[s.things[p.Dialogue.Thing]] = true
		}
		if p.shop != nil {
			attended[p.shop] = true
		}
	}
	for _, t := range s.roamers {
		if t.motion != nil && !t.record.Removed { // as it may be by another's arrival
			s.stride(t, attended[t])
		}
	}
	for budget := cellsPerTick; budget > 0; {
		// The one that has waited longest goes first, or those that keep finding no way would use every search.
		var first *Thing
		for _, t := range s.roamers {
			if !attended[t] && s.needsRoute(t) && (first == nil || t.restUntil.Before(first.restUntil)) {
				first = t
			}
		}
		switch {
		case first == nil:
			return
		case s.Def.Movement == Grid:
			s.strideOnGrid(first)
			budget -= max(s.cells.search.Visited(), cellsPerTick/stepsPerTick)
		default:
			s.setOut(first)
			budget -= cellsPerTick / plansPerTick
		}
	}
}

func (s *Scene) needsRoute(t *Thing) bool {
	intent := t.intent()
	return (t.motion == nil || intent.Follow != "") && t.ride == nil && !t.record.Removed && !intent.idle() && !s.now.Before(t.restUntil)
}

// resumeWalks discounts the time for which the scene was empty.
func (s *Scene) resumeWalks() {
	for _, t := range s.roamers {
		if t.motion != nil {
			t.motion.since = s.now
		}
	}
}

// viewOf returns the scene as a thing that walks meets it, which is without itself.
func (s *Scene) viewOf(t *Thing) space.View {
	return space.View{Space: s.space, Own: map[string][]space.Solid{t.ID: nil}}
}

func (s *Scene) setOut(t *Thing) {
	a, _ := t.appearance(&t.record.edit)
	intent, view := t.intent(), s.viewOf(t)
	var route []geom.Vec
	if t.restUntil = s.now.Add(rest); intent.Follow == "" {
		to := view.Standing(s.Def.unbury(intent.Points[intent.Next]))
		// A patrol of one point is a post, at which a thing does not keep arriving.
		if post := intent.Loop && len(intent.Points) == 1; !post || a.At.Distance(to) > space.Radius {
			route = view.Path(a.At, space.Goal{Toward: to})
		}
	} else if p := s.byID[intent.Follow]; p != nil {
		if t.restUntil = s.now.Add(rethink); a.At.Distance(p.At) > 2*heel {
			route = view.Path(a.At, beside(view, p, heel))
		}
	}
	if route != nil {
		s.transact(nil, func(tx *Tx) error { tx.setMotion(t, route[1:]); return nil })
	}
}

func (s *Scene) stride(t *Thing, halt bool) {
	m := t.motion
	free := !halt && follow(s.viewOf(t), &m.at, &m.yaw, &m.route, t.speed()*s.now.Sub(m.since).Seconds())
	m.since = s.now
	s.moveForms(t, m.at, m.yaw)
	if free && len(m.route) > 0 {
		return
	}
	s.transact(nil, func(tx *Tx) error {
		tx.setMotion(t, nil)
		if free && t.intent().Follow == "" {
			tx.arrive(t)
		}
		return nil
	})
}

// arrive sends a thing on to its next point, after a rest.
func (tx *Tx) arrive(t *Thing) {
	intent := t.intent()
	if intent.Next++; intent.Loop {
		intent.Next %= len(intent.Points)
	}
	if t.record.Roam == nil {
		set(tx, &t.record.Leg, intent.Next)
	} else {
		set(tx, &t.record.Roam, &intent)
	}
	set(tx, &t.restUntil, tx.scene.now.Add(rest))
	tx.raise(&Event{Type: eventThingArrive, Thing: t.ID})
}

func wireRoute(route []geom.Vec) (points []*wire.Vec) {
	for _, point := range route {
		points = append(points, wireVec(point))
	}
	return points
}

// follow moves a body some metres along a route, and reports whether nothing has stopped it.
func follow(view space.View, at *geom.Vec, yaw *float64, route *[]geom.Vec, metres float64) (free bool) {
	for free = true; free && metres > 0 && len(*route) > 0; {
		to := (*route)[0]
		left := at.Across(to)
		if left > 0 {
			*yaw = at.YawTo(to)
		}
		if left > metres {
			to = at.Toward(to, metres/left)
		} else {
			*route = (*route)[1:]
		}
		*at, free = view.Follow(*at, to)
		metres -= left
	}
	return free
}
