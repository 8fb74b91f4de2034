package world

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Thing is anything in a scene but a player.
type Thing struct {
	ID string

	def     *ThingDef
	record  thingRecord
	viewers map[string]*edit // by character
	form    *Form            // nil while it is hidden from everyone

	motion    *motion // while it walks
	restUntil time.Time
	drift     *drift
	unsavedAt time.Time // of the first drift since the last save
	ride      *ride
	cell      board.Cell // that it blocks, on a grid
	scratch   State
}

// Form is a thing as someone sees it. A changed thing gets a new one, and only a walk moves it.
type Form struct {
	*wire.Thing
	Place geom.Vec
	// Keys are those of the thing's id and of its name, for matching what is typed.
	Keys [2]string
	// Item is what a pile is a pile of.
	Item string

	yaw    float64
	bounds geom.Box // before turning and placing
	solids []space.Solid
	blocks bool   // its cell, on a grid
	team   string // as a key; if there is one, no other sees it
}

// appearance returns the thing's definition with edits applied, and whether it can be seen.
func (t *Thing) appearance(edits ...*edit) (a Appearance, visible bool) {
	a, visible = t.def.Appearance, true
	for _, e := range edits {
		if e != nil {
			// The changes were checked when they were made.
			_ = a.change(e.Changes)
			visible = visible && !e.Removed
		}
	}
	if m := t.motion; m != nil {
		a.At, a.Turn, a.Solid = m.at, m.yaw/degree, false
	} else if d := t.drift; d != nil {
		a.At, a.Turn = d.at, d.yaw/degree
	}
	return a, visible && !a.Hidden
}

// change applies options. A new shape, parts or model replaces whichever of them there was, and
// ends its clip.
func (a *Appearance) change(options map[string]json.RawMessage) error {
	if len(options) == 0 {
		return nil
	}
	if replacesLook(options) {
		a.Shape, a.Parts, a.Model, a.Animation = "", nil, "", Animation{}
	}
	if options["opacity"] != nil {
		a.Opacity = nil // or decoding would write through to the definition's
	}
	return decodeOptions(encode(options), a)
}

func lookOptions() []string { return []string{"shape", "parts", "model"} }

func replacesLook(options map[string]json.RawMessage) bool {
	return slices.ContainsFunc(lookOptions(), func(name string) bool { return options[name] != nil })
}

// shape works out how a thing looks with some edits, or returns nil if it cannot be seen. Solids
// that were there before keep their age.
func (s *Scene) shape(t *Thing, was *Form, edits ...*edit) *Form {
	a, visible := t.appearance(edits...)
	if !visible {
		return nil
	}
	f := &Form{Place: a.At, yaw: a.Turn * degree, Thing: &wire.Thing{
		Id: t.ID, Kind: t.def.Kind, Name: words.Line(a.Name), Description: words.Paragraphs(a.Description + "\n" + a.writing()),
		At: wireVec(a.At), Yaw: float32(a.Turn * degree), Actions: t.def.verbs, Sound: s.World.media.sounds[a.Sound],
	}}
	f.Keys = [2]string{words.Key(t.ID), words.Key(f.Name)}
	if f.blocks, f.team = a.Solid, words.Key(a.Team); t.drift != nil && !s.Def.Movement.onCells() {
		a.Solid = false
	}
	var figure figure
	switch pile := t.record.Pile; {
	case pile != nil:
		figure.look, f.Item = s.World.Items[pile.Item].shown.Look, pile.Item
		f.Keys, f.Name = [2]string{words.Key(pile.Item), f.Keys[1]}, s.World.Describe(*pile)
	case t.def.node != nil && !a.given():
		figure = t.def.node.figure(cmp.Or(a.Scale, 1))
		figure.look.Node, figure.look.Pivot = t.def.Node, wireVec(*t.def.Pivot)
		figure.light(a.Light, cmp.Or(a.Scale, 1))
	case t.def.Kind == wire.Thing_KIND_PORTAL && !a.given():
		figure.look, figure.bounds = &wire.Look{}, geom.Box{Max: geom.Vec{Y: space.Height}}
	default:
		figure = a.figure(t.def.ID, false, &s.World.media)
	}
	if to := s.World.Scenes[t.def.To]; to != nil {
		f.LeadsTo = to.Name
	}
	if clip := a.Animation; clip.Name != "" {
		f.Animation = &wire.Animation{Name: clip.Name, Loop: clip.Loop, Run: clip.Run}
	}
	if t.motion != nil {
		f.Walk = &wire.Walk{Route: wireRoute(t.motion.route), Speed: float32(t.speed())}
	}
	f.Look, f.bounds = figure.look, figure.bounds
	for i := 0; a.Solid && i < len(figure.solids); i++ {
		solid := placed(figure.solids[i], a.At, f.yaw, 1)
		if was != nil && i < len(was.solids) {
			solid.Since = was.solids[i].Since
		}
		if solid.Owner = t.ID; was == nil || i >= len(was.solids) || solid != was.solids[i] {
			solid.Since = s.now
		}
		f.solids = append(f.solids, solid)
		f.Solids = append(f.Solids, &wire.Solid{
			X: float32(solid.X), Z: float32(solid.Z), HalfX: float32(solid.HalfX), HalfZ: float32(solid.HalfZ),
			Yaw: float32(solid.Yaw), Round: solid.Round, Bottom: float32(solid.Bottom), Top: float32(solid.Top),
		})
	}
	return f
}

// reshape brings a thing's forms up to date with its records.
func (s *Scene) reshape(t *Thing) {
	if t.record.For != "" {
		return
	}
	f := s.shape(t, t.form, &t.record.edit)
	if f != nil && f.team != "" {
		f = nil
	}
	s.setForm(t, f)
}

func (s *Scene) setForm(t *Thing, f *Form) {
	var solids []space.Solid
	// Where cells are the ground, things fill cells instead.
	if t.form = f; f != nil && !s.Def.Movement.onCells() {
		solids = f.solids
	}
	s.space.Put(t.ID, solids)
	s.restand(t)
}

// reshapeFor works out the form that one player sees, if that is not everyone's. For a player who is
// only now entering, none of it is news.
func (s *Scene) reshapeFor(p *Player, t *Thing) {
	own := t.viewers[p.ID]
	if t.record.For != p.ID && (own == nil && !t.teamed() || t.record.For != "") {
		p.forget(t)
		return
	}
	f := s.shape(t, p.trueForm(t), &t.record.edit, own)
	if f != nil && f.team != "" && f.team != words.Key(p.Team) {
		f = nil
	}
	if f != nil && s.byID[p.ID] == nil {
		for i := range f.solids {
			f.solids[i].Since = time.Time{}
		}
	}
	p.setForm(t, f)
}

func (p *Player) setForm(t *Thing, f *Form) {
	if p.forms == nil {
		p.forms, p.view.Own = map[*Thing]*Form{}, map[string][]space.Solid{}
	}
	if p.forms[t], p.view.Own[t.ID] = f, nil; f != nil {
		p.view.Own[t.ID] = f.solids
	}
}

func (p *Player) forget(t *Thing) {
	delete(p.forms, t)
	delete(p.view.Own, t.ID)
}

// formOf returns the thing as the player sees it, or nil.
func (p *Player) formOf(t *Thing) *Form {
	if p.veiled[t] {
		return nil
	}
	return p.trueForm(t)
}

// trueForm returns the thing as it is for the player, even under the fog, or nil.
func (p *Player) trueForm(t *Thing) *Form {
	if own, differs := p.forms[t]; differs || t == nil {
		return own
	}
	return t.form
}

// Sights yields the things that a player can see and choose, as they were made.
func (s *Scene) Sights(p *Player) iter.Seq[*Form] {
	return func(yield func(*Form) bool) {
		for _, t := range s.order {
			if f := p.formOf(t); f != nil && f.Kind != wire.Thing_KIND_DECORATION && !yield(f) {
				return
			}
		}
	}
}

func (s *Scene) addThing(t *Thing) {
	s.things[t.ID], s.order = t, append(s.order, t)
	if t.def.Kind == wire.Thing_KIND_PORTAL {
		s.portals = append(s.portals, t)
	}
	if t.def.Touch != nil {
		s.tangible = append(s.tangible, t)
	}
}
