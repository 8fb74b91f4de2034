package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/wire"
)

// Change gives a thing new options of its [Appearance], for everyone or for one player. A later
// change for everyone overrides an earlier one for a single player.
func (tx *Tx) Change(id, player string, options json.RawMessage) error {
	t, err := tx.thing(id, player)
	if err != nil {
		return err
	}
	earlier := t.record.Changes
	if own := t.viewers[player]; own != nil {
		earlier = overlay(earlier, own.Changes, true)
	}
	changes, err := tx.checkChanges(t.def, earlier, options)
	if err != nil {
		return err
	}
	if player == "" && (changes["at"] != nil || changes["turn"] != nil && t.drift != nil) {
		tx.setMotion(t, nil)
	}
	tx.edit(t, player, func(e *edit) { e.Changes = overlay(e.Changes, changes, true) })
	if player != "" {
		return nil
	}
	if t.form == nil {
		tx.endRide(t.ride)
	}
	for _, viewer := range slices.Sorted(maps.Keys(t.viewers)) {
		if own := t.viewers[viewer]; len(overlay(own.Changes, changes, false)) < len(own.Changes) {
			tx.edit(t, viewer, func(e *edit) { e.Changes = overlay(e.Changes, changes, false) })
		}
	}
	return nil
}

func (tx *Tx) checkChanges(def *ThingDef, earlier map[string]json.RawMessage, options json.RawMessage) (changes map[string]json.RawMessage, err error) {
	if err := decodeOptions(options, &changes); err != nil {
		return nil, err
	}
	// The decoder would accept "Parts" for "parts", which nothing else here does.
	for name := range changes {
		if name != strings.ToLower(name) {
			return nil, unknownOption(name, &def.Appearance)
		}
	}
	a := def.Appearance
	if err := a.change(overlay(earlier, changes, true)); err != nil {
		return nil, err
	}
	if _, clip := changes["animation"]; !clip {
		a.Animation = Animation{} // an earlier one may be for another model
	}
	if err := tx.scene.World.checkMedia(def, &a); err != nil {
		return nil, err
	}
	return changes, a.check()
}

// overlay returns old without the options that changes replace and, if add is set, with changes.
func overlay(old, changes map[string]json.RawMessage, add bool) map[string]json.RawMessage {
	newLook := replacesLook(changes)
	merged := map[string]json.RawMessage{}
	for name, value := range old {
		ofLook := name == "animation" || slices.Contains(lookOptions(), name)
		if changes[name] == nil && (!newLook || !ofLook) {
			merged[name] = value
		}
	}
	if add {
		maps.Copy(merged, changes)
	}
	return merged
}

// Remove takes a thing away for good, from everyone or from one player.
func (tx *Tx) Remove(id, player string) error {
	t, err := tx.thing(id, player)
	if err == nil {
		tx.remove(t, player)
	}
	return err
}

func (tx *Tx) remove(t *Thing, viewer string) {
	if viewer == t.record.For {
		viewer = ""
	}
	tx.edit(t, viewer, func(e *edit) { *e = edit{Removed: true} })
	if viewer == "" {
		tx.endRide(t.ride)
		for _, viewer := range slices.Sorted(maps.Keys(t.viewers)) {
			tx.edit(t, viewer, func(e *edit) { *e = edit{} })
		}
	}
}

// Spawn makes a thing of a kind, for everyone or for one player, and returns its id.
func (tx *Tx) Spawn(kind, player string, options json.RawMessage) (string, error) {
	def, err := lookUp(tx.scene.World.kinds, "kind", kind)
	if err != nil {
		return "", err
	}
	if _, err := tx.audience(player); err != nil {
		return "", err
	}
	changes, err := tx.checkChanges(def, nil, options)
	if err != nil {
		return "", err
	}
	return tx.spawn(kind, thingRecord{Kind: kind, For: player, edit: edit{Changes: changes}})
}

var errCrowded = fmt.Errorf("a scene holds at most %d things", maxThings)

func (tx *Tx) spawn(name string, r thingRecord) (string, error) {
	s := tx.scene
	if len(s.things) >= maxThings {
		return "", errCrowded
	}
	set(tx, &s.record.Spawned, s.record.Spawned+1)
	r.Number, tx.sceneChanged = s.record.Spawned, true
	t := &Thing{ID: fmt.Sprint(name, "#", r.Number), def: s.defOf(&r), record: r}
	setKey(tx, &s.things, t.ID, t)
	set(tx, &s.order, append(s.order, t))
	tx.edit(t, "", func(*edit) {})
	if tx.enlist(t); t.def.Touch != nil {
		set(tx, &s.tangible, append(s.tangible, t))
	}
	return t.ID, nil
}

// edit changes a thing's record, or one viewer's, and with it the forms that depend on it.
func (tx *Tx) edit(t *Thing, viewer string, change func(*edit)) {
	s := tx.scene
	was := sighting{thing: t, common: t.form}
	for _, p := range s.players {
		if own, differs := p.forms[t]; differs {
			if was.own == nil {
				was.own = map[*Player]*Form{}
			}
			was.own[p] = own
		}
	}
	tx.sightings, tx.things = append(tx.sightings, was), append(tx.things, thingChange{t, viewer})
	tx.undo = append(tx.undo, func() { was.restore(s) })

	if viewer == "" {
		e := t.record.edit
		change(&e)
		set(tx, &t.record.edit, e)
		s.reshape(t)
	} else {
		e := new(edit)
		if old := t.viewers[viewer]; old != nil {
			*e = *old
		}
		if change(e); len(e.Changes) == 0 && !e.Removed {
			e = nil
		}
		setKey(tx, &t.viewers, viewer, e)
	}
	for _, p := range s.players {
		if viewer == p.ID || viewer == "" && (t.personal() || len(was.own) > 0) {
			s.reshapeFor(p, t)
		}
	}
}

// sighting is how a thing looked to each player before a change.
type sighting struct {
	thing  *Thing
	common *Form
	own    map[*Player]*Form
}

func (was sighting) restore(s *Scene) {
	s.setForm(was.thing, was.common)
	for _, p := range s.players {
		if own, differed := was.own[p]; differed {
			p.setForm(was.thing, own)
		} else {
			p.forget(was.thing)
		}
	}
}

// showThings sends each player the things that look different to them now.
func (s *Scene) showThings(sightings []sighting) {
	if len(sightings) == 0 {
		return
	}
	seen, special := map[*Thing]bool{}, map[*Player]bool{}
	sightings = slices.DeleteFunc(sightings, func(was sighting) bool {
		later := seen[was.thing]
		seen[was.thing] = true
		for p := range was.own {
			special[p] = true
		}
		return later
	})
	common := s.thingsEvent(sightings, &Player{gamer: gamer{allSeeing: true}})
	for _, p := range s.players {
		e := common
		if special[p] || len(p.forms) > 0 || s.Def.Explore.on {
			e = s.thingsEvent(sightings, p)
		}
		if e != nil {
			p.client.Tell(e)
		}
	}
	for t := range seen {
		if t.vanished() {
			delete(s.things, t.ID)
			sighting{thing: t}.restore(s)
		}
	}
	if len(s.order) > 2*len(s.things) {
		s.order = slices.DeleteFunc(s.order, (*Thing).vanished)
	}
}

// thingsEvent says nothing of a thing that stays hidden, since even its id may be a secret.
func (s *Scene) thingsEvent(sightings []sighting, p *Player) *wire.Event {
	var update wire.Things
	for _, was := range sightings {
		before, differed := was.own[p]
		if !differed {
			before = was.common
		}
		if p.veiled[was.thing] {
			before = nil
		}
		s.veil(p, was.thing)
		switch now := p.formOf(was.thing); now {
		case before:
		case nil:
			update.Removed = append(update.Removed, was.thing.ID)
		default:
			update.Put = append(update.Put, now.Thing)
		}
	}
	if len(update.Put)+len(update.Removed) == 0 {
		return nil
	}
	return &wire.Event{Kind: &wire.Event_Things{Things: &update}}
}

// thing returns a thing for a script, after checking that the player, if one is named, is here.
func (tx *Tx) thing(id, player string) (*Thing, error) {
	if _, err := tx.audience(player); err != nil {
		return nil, err
	}
	t, err := lookUp(tx.scene.things, "thing", id)
	if err == nil && t.record.Removed {
		return nil, errors.New("that thing has been removed")
	}
	return t, err
}
