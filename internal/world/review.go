package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file finds what lets a world run but is surely not meant. Where a handler might put a thing
// right, it assumes that one does.

// Conduct is what a script's handlers may do, as far as its text shows.
type Conduct struct {
	// Scenes and Points are where they teleport players. A point may be in any scene.
	Scenes []string
	Points []geom.Vec
	// AnyScene and AnyPoint say that a destination is worked out in play.
	AnyScene, AnyPoint bool
	// Paints says that they change cells.
	Paints bool
	// AltersSelf says that one of them moves, hides or changes its own thing, and Alters that one may
	// do so to a thing that is not its own.
	AltersSelf bool
	Alters     func(thing Declaration) bool
}

func (b *Builder) remark(about *entry, err error, path ...string) {
	b.remarks = append(b.remarks, Finding{Declaration: about.Declaration, Path: path, Err: err})
}

// Review returns what is wrong with a finished world, besides its findings.
func (b *Builder) Review(c Conduct) []Finding {
	b.reviewScenes(c)
	for _, s := range b.def.Order {
		if !b.groundless[s] {
			b.reviewThings(s, c)
		}
	}
	return b.remarks
}

// CheckID returns an error unless an id that a handler uses is defined, in any scene. Its family is the
// kind of its declaration, or "event".
func (b *Builder) CheckID(family, id string) error {
	switch family {
	case "event":
		return b.def.checkCustom(id)
	case "ingredient":
		return b.ingredient(id)
	case "kind":
		return known(b.def.kinds, family, id)
	}
	if b.ids[[3]string{family, "", id}] != nil {
		return nil
	}
	ids := map[string]bool{}
	for _, given := range map[string][]string{"bag": {mainBag}, "cell": {"open", "wall"}}[family] {
		ids[given] = true
	}
	for key := range b.ids {
		if key[0] == family {
			ids[key[2]] = true
		}
	}
	return known(ids, family, id)
}

// sceneMeant returns the scene with an id, or the one that the id is a slip for, or nil.
func (d *Definition) sceneMeant(id string) *SceneDef {
	if s := d.Scenes[id]; s != nil || id == "" {
		return s
	}
	return d.Scenes[words.Nearest(id, maps.Keys(d.Scenes))]
}

// reviewScenes remarks on the scenes that nothing leads to, but not on those that lie behind them.
func (b *Builder) reviewScenes(c Conduct) {
	start := b.def.sceneMeant(b.def.Start)
	if c.AnyScene || start == nil {
		return
	}
	exits, entered := map[*SceneDef][]*SceneDef{}, map[*SceneDef]bool{}
	for _, s := range b.def.Order {
		for _, t := range s.things {
			if to := b.def.sceneMeant(t.To); to != nil && to != s {
				exits[s], entered[to] = append(exits[s], to), true
			}
		}
	}
	reached := map[*SceneDef]bool{}
	var visit func(*SceneDef)
	visit = func(s *SceneDef) {
		if !reached[s] {
			reached[s] = true
			for _, next := range exits[s] {
				visit(next)
			}
		}
	}
	visit(start)
	for _, id := range c.Scenes {
		visit(b.def.sceneMeant(id))
	}
	for _, inCircle := range [...]bool{false, true} {
		for _, s := range b.def.Order {
			if !reached[s] && entered[s] == inCircle {
				visit(s)
				const advice = "nothing leads to it from the start, %q; add a portal with to: %q, or teleport players there"
				b.remark(b.ids[[3]string{"scene", "", s.ID}], fmt.Errorf(advice, start.ID, s.ID))
			}
		}
	}
}

// entrances returns the points at which players come into a scene.
func (b *Builder) entrances(s *SceneDef, c Conduct) []geom.Vec {
	points := append([]geom.Vec{s.Spawn}, c.Points...)
	for _, from := range b.def.Order {
		for _, portal := range from.things {
			if b.def.sceneMeant(portal.To) != s {
				continue
			}
			back := slices.IndexFunc(s.things, func(t *ThingDef) bool { return t != portal && b.def.sceneMeant(t.To) == from })
			if portal.Arrive != nil {
				points = append(points, s.unbury(*portal.Arrive))
			} else if back >= 0 {
				points = append(points, s.things[back].At)
			}
		}
	}
	return points
}

// reviewThings remarks on the things and portals of a scene that no one can get to.
func (b *Builder) reviewThings(s *SceneDef, c Conduct) {
	// What a handler may change could be in the way, or be a bridge, so the scene is tried both ways.
	bare, full := space.View{Space: space.On(s.terrain)}, space.View{Space: space.On(s.terrain)}
	stage, fixed := &Scene{World: b.def, Def: s}, map[*ThingDef]*Form{}
	for _, t := range s.things {
		if len(b.things[t].wrong) > 0 {
			continue
		}
		shown := *t
		shown.Hidden = false
		f := stage.shape(&Thing{ID: t.ID, def: &shown}, nil)
		full.Put(t.ID, f.solids)
		if t.Hidden || len(t.Patrol) > 0 || b.things[t].ID != "" && c.Alters(b.things[t].Declaration) {
			continue
		}
		if fixed[t] = f; s.Movement == Walk && t.Team == "" && (!c.AltersSelf || !holdsHandler(b.things[t].Options)) {
			bare.Put(t.ID, f.solids)
		}
	}
	entrances := b.entrances(s, c)
	surveys := [...]*survey{newSurvey(bare, entrances, s.Speed), newSurvey(full, entrances, s.Speed)}
	for _, t := range s.things {
		f := fixed[t]
		if isSign := t.writing() != "" && len(t.verbs)+len(t.Use) == 0; f == nil || t.Kind == wire.Thing_KIND_DECORATION || isSign {
			continue
		}
		var err error
		switch beyond := s.checkOnGround(f.nearest(s.terrain.Bounds().Nearest(t.At)), reach); {
		case beyond != nil:
			err = beyond
		case s.Movement == Fly && t.At.Y+f.bounds.Min.Y > s.Ceiling+space.Height+reach:
			err = fmt.Errorf("it is above the ceiling, which is at %g m", s.Ceiling)
		case s.Movement == Fly, s.Movement.onCells() && c.Paints:
			// Among cells that never change, whoever can step somewhere could also walk there.
		case surveys[0].walksTo(f) || surveys[1].walksTo(f):
		case !surveys[0].hasFooting(f) && !surveys[1].hasFooting(f):
			err = errors.New("there is nowhere to stand within reach and sight of it")
		case !c.AnyPoint && !surveys[0].mayGetTo(f) && !surveys[1].mayGetTo(f):
			err = errors.New("no way leads there from where players arrive")
		}
		if err != nil {
			advice := "move it, or make it a decoration"
			if t.Kind == wire.Thing_KIND_PORTAL {
				advice = "move it"
			}
			b.remark(b.things[t], fmt.Errorf("no one can reach it at %s: %w; %s", encode(t.At), err, advice), "at")
		}
	}
}
