package world

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Trait is one way in which a world differs from how it began, and which may bear on what can
// happen next. Two states with the same traits are alike to a search. So traits leave out exact
// positions, times, serial numbers, colours and the like.
type Trait struct {
	// Name is in an author's terms. Several traits have the same one if there are several of a thing.
	Name, Value string
	// Finite says that the script's definitions bound its values.
	Finite bool
}

type traits []Trait

func (ts *traits) add(name, value string) { *ts = append(*ts, Trait{Name: name, Value: value}) }

func (ts *traits) addFinite(name, value string) { *ts = append(*ts, Trait{name, value, true}) }

func (ts *traits) addState(holder string, state State, first defaults) {
	for key, value := range state {
		ts.addValue(holder+".state."+key, value, first[key])
	}
}

// addValue takes an object field by field, so that a counter in it is not mixed up with the rest.
func (ts *traits) addValue(name, value, first string) {
	var fields, firsts map[string]json.RawMessage
	switch {
	case value == first:
	case strings.HasPrefix(value, "{") && json.Unmarshal([]byte(value), &fields) == nil:
		if json.Unmarshal([]byte(first), &firsts) != nil {
			ts.add(name, "{}")
		}
		for key, field := range fields {
			ts.addValue(name+"."+key, string(field), string(firsts[key]))
		}
		for key := range firsts {
			if fields[key] == nil {
				ts.add(name+"."+key, Undefined)
			}
		}
	default:
		ts.add(name, value)
	}
}

func (ts *traits) addFlags(name string, flags map[string]bool) {
	for key := range flags {
		ts.addFinite(name+" "+key, "")
	}
}

// addEdit leaves out the options that no handler can read and no player can bump into.
func (ts *traits) addEdit(name string, e edit, first map[string]any) {
	if e.Removed {
		ts.addFinite(name+" removed", "")
	}
	for _, option := range [...]string{"name", "at", "turn", "hidden", "solid", "shape", "parts", "model", "size", "scale", "team"} {
		if value := e.Changes[option]; value != nil && !bytes.Equal(value, encode(first[option])) {
			ts.add(name+"."+option, string(value))
		}
	}
}

// CharacterTraits returns those of a character.
func (d *Definition) CharacterTraits(c *Character) []Trait {
	var ts traits
	ts.addFinite("scene", c.Key())
	ts.addState("player", c.State, d.PlayerState)
	ts.addFlags("met", c.Met)
	ts.addFlags("said", c.Said)
	for _, h := range c.Bags {
		ts.add("the count of "+h.Item+" in the bag "+h.Bag, strconv.FormatInt(h.Count, 10))
	}
	for _, zone := range c.Zones {
		ts.addFinite("zone", zone)
	}
	if talk := c.Dialogue; talk != nil {
		ts.addFinite("dialogue", talk.Thing+" "+strings.Join(talk.Menu, " "))
	}
	if q := c.Prompt; q != nil {
		ts.add("the question "+q.Event, strings.Join(append([]string{q.Text, q.Data}, q.Choices...), "\n"))
	}
	if c.Speed != nil {
		ts.add("player.speed", string(encode(c.Speed)))
	}
	if c.Team != "" {
		ts.add("player.team", c.Team)
	}
	return ts
}

// Traits returns those of the scratch.
func (s Scratch) Traits() []Trait {
	var ts traits
	add := func(holder string, scratch State) {
		for key, value := range scratch {
			ts.addValue(holder+".scratch."+key, value, "")
		}
	}
	add("scene", s.scene)
	add("player", s.player)
	for id, scratch := range s.things {
		kind, _, _ := strings.Cut(id, "#")
		add(kind, scratch)
	}
	return ts
}

// SharedTraits returns those of a key that all scenes share.
func (d *Definition) SharedTraits(key, value string) []Trait {
	var ts traits
	if name, ok := strings.CutPrefix(key, stateKey); ok {
		ts.addValue("world.state."+name, value, d.state[name])
	} else if !strings.HasPrefix(key, instanceKey) {
		ts.add(key, value)
	}
	return ts
}

// RecordTraits returns those of a record that a scene of this world has just saved.
func (d *Definition) RecordTraits(r Record) []Trait {
	var ts traits
	instance, _ := d.InstanceAt(r.Scene)
	// Names have the key of the instance, or one team's progress would pass for another's.
	def := d.Scenes[instance.Scene]
	switch id, ofThing := thingIn(r.Key); {
	case r.Key == sceneKey:
		record := decoded[sceneRecord](r)
		ts.addState(r.Scene, record.State, def.State)
		ts.addFlags(r.Scene+" met", record.Met)
		if record.Started && d.Listens(eventSceneStart) {
			ts.addFinite(r.Scene+" started", "")
		}
	case strings.HasPrefix(r.Key, timerKey):
		t := decoded[timer](r)
		ts.add("the timers for "+t.Event+" in "+r.Scene, t.Data+" "+strconv.FormatFloat(t.Every, 'g', -1, 64))
	case strings.HasPrefix(r.Key, viewerKey):
		ts.addEdit("the player's "+r.Scene+"."+id, decoded[edit](r), nil)
	case ofThing:
		return d.thingTraits(def, r.Scene, id, decoded[thingRecord](r))
	default:
		ts.add(r.Scene+" "+r.Key, string(r.Value))
	}
	return ts
}

func (d *Definition) thingTraits(scene *SceneDef, instance, id string, r thingRecord) (ts traits) {
	if r.Pile != nil {
		ts.add("the piles of "+r.Pile.Item+" in "+instance, strconv.FormatInt(r.Pile.Count, 10))
		return ts
	}
	def, name := d.kinds[r.Kind], ""
	if r.Number == 0 {
		def, name = scene.things[slices.IndexFunc(scene.things, func(t *ThingDef) bool { return t.ID == id })], instance+"."+id
	}
	intent := (&Thing{def: def, record: r}).intent()
	if r.Number > 0 || !intent.idle() {
		r.Changes = maps.Clone(r.Changes)
		delete(r.Changes, "at")
		delete(r.Changes, "turn")
	}
	ts.addEdit(name, r.edit, map[string]any{"name": def.Name, "at": def.At, "turn": def.Turn, "hidden": def.Hidden, "solid": def.Solid})
	ts.addState(name, r.State, def.State)
	for ware, n := range r.Sold {
		ts.add(name+" sold "+ware, strconv.FormatInt(n, 10))
	}
	if !d.matters(intent) {
		intent.Next = 0
	}
	if !intent.idle() && (r.Roam != nil || intent.Next > 0) {
		ts.add(name+" walking", string(encode(intent)))
	}
	if r.Number == 0 {
		return ts
	}
	// Spawned things of a kind differ in their traits, and not in their numbers.
	var all []string
	for _, t := range ts {
		all = append(all, t.Name+"="+t.Value)
	}
	slices.Sort(all)
	return traits{{Name: "the things of kind " + r.Kind + " in " + instance, Value: strings.Join(all, " ")}}
}

// Timer returns the event that a record is waiting to raise, and when, if the record is a timer.
func (r Record) Timer() (event string, due time.Time, ok bool) {
	if !strings.HasPrefix(r.Key, timerKey) {
		return "", time.Time{}, false
	}
	t := decoded[timer](r)
	return t.Event, time.UnixMilli(t.Due), true
}

func decoded[T any](r Record) (record T) {
	_ = json.Unmarshal(r.Value, &record) // it was encoded a moment ago
	return record
}
