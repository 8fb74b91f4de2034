package world

import (
	"cmp"
	"hash/maphash"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is for a search, which plays one scene from many states.

// Rewind leaves the scene as [Open] would with these records, and with no one in it. Changed holds
// the keys at which they differ from what the scene last saved, so that other things keep their shapes.
func (s *Scene) Rewind(records []Record, changed []string) error {
	s.players, s.record, s.timers, s.unwatched = nil, sceneRecord{}, timers{}, false
	clear(s.byID)
	stale := map[string]bool{}
	for _, key := range changed {
		if id, ok := thingIn(key); ok {
			stale[id] = true
		}
	}
	restless := slices.Concat(s.roamers, s.drifters)
	if s.cells != nil {
		s.openGame()
		restless = s.order
	}
	for _, t := range restless {
		stale[t.ID] = true
	}
	for id := range stale {
		if t := s.things[id]; t != nil && t.record.Number > 0 {
			s.setForm(t, nil)
			delete(s.things, id)
		} else if t != nil {
			s.setForm(t, nil)
			*t = Thing{ID: id, def: t.def}
		}
	}
	s.roamers, s.drifters = nil, nil
	s.order = slices.DeleteFunc(s.order, func(t *Thing) bool { return t.record.Number > 0 && s.things[t.ID] != t })
	slices.SortFunc(records, func(a, b Record) int { return strings.Compare(a.Key, b.Key) })
	for _, r := range records {
		if id, ok := thingIn(r.Key); !ok || stale[id] {
			if err := s.Receive(r); err != nil {
				return err
			}
		}
	}
	if len(stale) == 0 {
		return nil
	}
	slices.SortFunc(s.order[len(s.Def.things):], func(a, b *Thing) int { return cmp.Compare(a.record.Number, b.record.Number) })
	s.tangible = nil
	for _, t := range s.order {
		if t.def.Touch != nil {
			s.tangible = append(s.tangible, t)
		}
		if !stale[t.ID] {
			continue
		}
		if s.reshape(t); !t.intent().idle() {
			s.roamers = append(s.roamers, t)
		}
	}
	return nil
}

// Scratch is what the handlers of a scene with one player keep without saving it.
type Scratch struct {
	scene, player State
	things        map[string]State
}

// Pause brings things that glide to rest, and returns a copy of the scratch.
func (s *Scene) Pause(p *Player) Scratch {
	for _, t := range s.drifters {
		if t.drift != nil && t.ride == nil && !t.record.Removed {
			s.transact(nil, func(tx *Tx) error { tx.setMotion(t, nil); return nil })
		}
	}
	kept := Scratch{scene: maps.Clone(s.scratch), player: maps.Clone(p.scratch)}
	for _, t := range s.order {
		if len(t.scratch) > 0 && !t.record.Removed {
			if kept.things == nil {
				kept.things = map[string]State{}
			}
			kept.things[t.ID] = maps.Clone(t.scratch)
		}
	}
	return kept
}

// Resume puts a player back in a rewound scene as they were at [Scene.Pause]. The script does not notice.
func (s *Scene) Resume(p *Player, client Client, kept Scratch, now time.Time) {
	at := p.At
	s.admit(p, client, 0, now)
	p.At, p.wasAt, p.scratch, s.scratch = at, at, maps.Clone(kept.player), maps.Clone(kept.scene)
	for id, scratch := range kept.things {
		s.things[id].scratch = maps.Clone(scratch)
	}
	s.touches.now = map[[2]mover]bool{}
	for _, t := range s.tangible {
		if f := p.trueForm(t); f != nil && p.gapTo(f) < contact {
			s.touches.now[[2]mover{{player: p}, {thing: t}}] = true
		}
	}
}

// Replies returns the choices of the player's dialogue.
func (s *Scene) Replies(p *Player) []*wire.Dialogue_Choice {
	if t := s.things[p.Dialogue.Thing]; t != nil {
		return menu(t, p.Dialogue)
	}
	return nil
}

// RealTime reports whether more happens in the scene than commands, walks and timers bring about.
func (s *Scene) RealTime() bool {
	d := s.Def
	return d.Movement != Walk || d.Cooldown > 0 || len(d.inputs)+len(d.ticks)+len(d.cellKinds)+len(s.tangible) > 0
}

// Tangible reports whether a thing has a handler for being touched.
func (s *Scene) Tangible(f *Form) bool { return s.things[f.GetId()].def.Touch != nil }

// thingIn returns the id of the thing that a record is about, if it is about one.
func thingIn(key string) (id string, ok bool) {
	if ids, ok := strings.CutPrefix(key, viewerKey); ok {
		_, id, _ = strings.Cut(ids, ":")
		return id, true
	}
	return strings.CutPrefix(key, thingKey)
}

// Reached reports whether a player has met the world's goal.
func (s *Scene) Reached(p *Player) (reached bool) {
	if s.World.Goal != nil {
		s.transact(nil, func(tx *Tx) error {
			reached = tx.test(s.World.Goal, &Event{Type: "goal", Player: p.ID})
			return nil
		})
	}
	return reached
}

// Listens reports whether the script has a listener for an event.
func (d *Definition) Listens(event string) bool { return len(d.on[event])+len(d.before[event]) > 0 }

// Takes reports whether a thing has a handler for an item that is used on it.
func (s *Scene) Takes(f *Form, item string) bool {
	use := s.things[f.GetId()].def.Use
	return use.Get(item) != nil || use.Get(anyItem) != nil
}

// Zones yields the id and the middle of each zone.
func (d *SceneDef) Zones() iter.Seq2[string, geom.Vec] {
	return func(yield func(string, geom.Vec) bool) {
		for _, z := range d.zones {
			if !yield(z.id, z.At) {
				return
			}
		}
	}
}

// Walkers yields the things that are to walk to a point.
func (s *Scene) Walkers() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, t := range s.roamers {
			if intent := t.intent(); !intent.idle() && intent.Follow == "" && s.World.matters(intent) && !yield(t.ID) {
				return
			}
		}
	}
}

// matters reports whether the script can come to depend on how far a walk has got.
func (d *Definition) matters(r roam) bool {
	return r.Follow == "" && (!r.Loop || len(r.Points) == 1 || d.Listens(eventThingArrive))
}

// Leg returns which of its points a thing is walking to, or -1 if it is to stay.
func (s *Scene) Leg(id string) int {
	if t := s.things[id]; t != nil && !t.intent().idle() {
		return t.intent().Next
	}
	return -1
}

// Obstacles returns a number that is the same whenever the same solids are in a player's way.
func (s *Scene) Obstacles(p *Player, seed maphash.Seed) (sum uint64) {
	for _, t := range s.order {
		if f := p.formOf(t); f != nil && !strings.HasPrefix(t.ID, "#") { // what has no id cannot change
			for _, solid := range f.solids {
				solid.Since = time.Time{}
				sum += maphash.Comparable(seed, solid)
			}
		}
	}
	return sum
}

// Footing returns the free spot that is closest to the player.
func (p *Player) Footing() geom.Vec { return p.view.Standing(p.At) }

// CanWalk reports whether the player could walk between two points.
func (p *Player) CanWalk(from, to geom.Vec) bool {
	return from == to || !p.view.Blocked(from) && p.view.Path(from, space.Goal{Toward: to}) != nil
}

// Way returns the walk that a command needs, if it needs one, or why it cannot be made.
func (s *Scene) Way(p *Player, c *wire.Command) ([]geom.Vec, error) { return s.plan(p, c) }

// DoAlong is [Scene.Do] with the result of [Scene.Way], which a search has to find only once for
// many states. It returns how long the walk takes. The scene must not be [Scene.RealTime].
func (s *Scene) DoAlong(p *Player, c *wire.Command, route []geom.Vec, now time.Time) time.Duration {
	if s.now = now; len(route) == 0 {
		s.finish(p, c, func(tx *Tx) error { return tx.do(p, c) })
		return 0
	}
	p.errand = s.newErrand(p, c, route)
	metres, at := 0.0, p.At
	for _, next := range route {
		metres, at = metres+at.Across(next), next
	}
	return time.Duration(metres / s.speedOf(p) * float64(time.Second))
}

// Hurry takes a player to the end of their walk, as if nothing could happen on the way. The next
// [Scene.Tick] does their command.
func (p *Player) Hurry() {
	for route := p.errand.route; len(route) > 0; route = route[1:] {
		if p.At.Across(route[0]) > 0 {
			p.Yaw = p.At.YawTo(route[0])
		}
		p.At = route[0]
	}
	p.errand.route = nil
}

// Frozen reports whether the player has been given no speed.
func (s *Scene) Frozen(p *Player) bool { return s.speedOf(p) == 0 }

// Outside returns a spot just outside a zone that the player can walk to or, with none, where they are.
func (s *Scene) Outside(p *Player, id string) geom.Vec {
	z := s.Def.zones[slices.IndexFunc(s.Def.zones, func(z *zone) bool { return z.id == id })]
	size := z.area().Size()
	x, depth := size.X/2+1, size.Z/2+1
	for _, off := range [...]geom.Vec{{Z: depth}, {Z: -depth}, {X: x}, {X: -x}} {
		if at := p.view.Standing(z.At.Add(off)); !slices.Contains(s.zonesAt(at), id) && p.CanWalk(p.Footing(), at) {
			return at
		}
	}
	return p.At
}
