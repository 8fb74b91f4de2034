package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/wire"
)

// drift is where a thing has glided, stepped or ridden to. Its record catches up later.
type drift struct {
	at      geom.Vec
	yaw     float64
	seconds float64   // that clients take to show the move
	since   time.Time // the move
}

// place returns where a thing is for everyone.
func (t *Thing) place() geom.Vec {
	at, _ := t.stance()
	return at
}

func (t *Thing) stance() (at geom.Vec, yaw float64) {
	switch {
	case t.drift != nil:
		return t.drift.at, t.drift.yaw
	case t.form != nil:
		return t.form.Place, t.form.yaw
	}
	a, _ := t.appearance(&t.record.edit)
	return a.At, a.Turn * degree
}

const maxGlide = 60 // seconds

// Glide moves a thing in a straight line.
func (tx *Tx) Glide(id string, options json.RawMessage) error {
	o := struct {
		To      *geom.Vec `json:"to"`
		Seconds float64   `json:"seconds"`
		Turn    *float64  `json:"turn"`
	}{Seconds: wire.Tick.Seconds()}
	t, err := tx.thing(id, "")
	if err != nil {
		return err
	}
	if err := decodeOptions(options, &o); err != nil {
		return err
	}
	switch {
	case o.To == nil:
		return errors.New("glide needs a point")
	case o.Seconds < 0 || o.Seconds > maxGlide:
		return fmt.Errorf("a glide takes from 0 to %d seconds", maxGlide)
	}
	_, yaw := t.stance()
	if o.Turn != nil {
		yaw = *o.Turn * degree
	}
	tx.endRide(t.ride)
	tx.glide(t, *o.To, yaw, o.Seconds)
	return nil
}

func (tx *Tx) glide(t *Thing, to geom.Vec, yaw, seconds float64) {
	s := tx.scene
	if t.motion != nil {
		tx.setMotion(t, nil)
	}
	if t.drift == nil {
		at, facing := t.stance()
		tx.setDrift(t, &drift{at: at, yaw: facing})
		if !s.Def.Movement.onCells() {
			tx.edit(t, "", func(*edit) {}) // which takes its solids away
		}
	}
	if !slices.Contains(s.drifters, t) {
		set(tx, &s.drifters, append(s.drifters, t))
	}
	tx.setDrift(t, &drift{to, yaw, seconds, s.now})
	tx.glides = append(tx.glides, t)
}

func (tx *Tx) setDrift(t *Thing, d *drift) {
	s, old := tx.scene, t.drift
	t.drift, tx.undo = d, append(tx.undo, func() {
		t.drift = old
		s.restand(t)
	})
	s.restand(t)
}

// moveForms puts a thing's forms where it has got to. Those who see it move it by themselves, so this
// is for the rules, and for those who have yet to see it.
func (s *Scene) moveForms(t *Thing, at geom.Vec, yaw float64) {
	t.form.move(at, yaw, t.motion)
	if t.personal() {
		for _, p := range s.players {
			p.forms[t].move(at, yaw, t.motion)
		}
	}
}

func (f *Form) move(at geom.Vec, yaw float64, m *motion) {
	if f == nil {
		return
	}
	for _, solid := range f.Solids {
		centre := geom.Vec{X: float64(solid.GetX()), Z: float64(solid.GetZ())}.Sub(f.Place).Yawed(yaw - f.yaw).Add(at)
		solid.X, solid.Z, solid.Yaw = float32(centre.X), float32(centre.Z), solid.GetYaw()+float32(yaw-f.yaw)
	}
	if f.Place, f.yaw, f.At, f.Yaw = at, yaw, wireVec(at), float32(yaw); m != nil {
		f.Walk.Route = wireRoute(m.route)
	}
}

// showGlides tells each player of the moves of things that they see before and after.
func (s *Scene) showGlides(things []*Thing) {
	things = slices.DeleteFunc(distinct(things), func(t *Thing) bool { return t.drift == nil || t.record.Removed })
	glides, common := make([]*wire.Glides_Glide, len(things)), !s.Def.Explore.on
	for i, t := range things {
		d := t.drift
		s.moveForms(t, d.at, d.yaw)
		glides[i] = &wire.Glides_Glide{Thing: t.ID, To: wireVec(d.at), Yaw: float32(d.yaw), Seconds: float32(d.seconds)}
		if common = common && !t.personal(); t.unsavedAt.IsZero() {
			t.unsavedAt = s.now
		}
	}
	var e *wire.Event
	for _, p := range s.players {
		if e == nil || !common {
			var seen []*wire.Glides_Glide
			for i, t := range things {
				if f := p.formOf(t); f != nil && t.ride == nil && s.seesPoint(p, f.Place) {
					seen = append(seen, glides[i])
				}
			}
			e = &wire.Event{Kind: &wire.Event_Glides{Glides: &wire.Glides{Glides: seen}}}
		}
		if len(e.GetGlides().GetGlides()) > 0 {
			p.client.Tell(e)
		}
		s.showUnveiled(p, things)
	}
	if len(s.players) == 0 {
		s.savePoses()
	}
}

// saveDrifts adds to a write set the things that have been elsewhere than their records say for so long.
func (s *Scene) saveDrifts(w *WriteSet, age time.Duration) {
	s.drifters = slices.DeleteFunc(s.drifters, func(t *Thing) bool { return t.drift == nil || t.record.Removed })
	for _, t := range s.drifters {
		if !t.unsavedAt.IsZero() && s.now.Sub(t.unsavedAt) >= age && t.ride == nil {
			t.record.Changes, t.unsavedAt = standingAt(t.record.Changes, t.drift.at, t.drift.yaw/degree), time.Time{}
			w.Records = append(w.Records, thingChange{thing: t}.record(s))
		}
	}
}

func standingAt(changes map[string]json.RawMessage, at geom.Vec, turn float64) map[string]json.RawMessage {
	return overlay(changes, map[string]json.RawMessage{"at": encode(at), "turn": encode(turn)}, true)
}

// settleDrifts gives back their solids to things that have come to rest.
func (s *Scene) settleDrifts() {
	if s.Def.Movement.onCells() {
		return
	}
	for _, t := range s.drifters {
		if d := t.drift; d != nil && !t.record.Removed && s.now.Sub(d.since) >= duration(d.seconds)+rest {
			s.transact(nil, func(tx *Tx) error { tx.setMotion(t, nil); return nil })
		}
	}
}
