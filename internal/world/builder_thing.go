package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

func (b *Builder) thing(d Declaration) {
	t := &ThingDef{ID: d.ID, Appearance: Appearance{Name: d.ID, Solid: true}}
	scene := b.def.Scenes[d.Scene]
	var options any
	switch d.Kind {
	case "decoration":
		t.Kind, options = wire.Thing_KIND_DECORATION, &struct {
			*Appearance
			*Anchor
		}{&t.Appearance, &t.Anchor}
		if d.ID == "" {
			t.ID = fmt.Sprint("#", len(scene.things))
		}
	case "portal":
		t.Kind, t.Solid = wire.Thing_KIND_PORTAL, false
		options = &struct {
			*Appearance
			*Anchor
			*Passage
		}{&t.Appearance, &t.Anchor, &t.Passage}
	default:
		options = &struct {
			*Appearance
			*Anchor
			*Behaviour
		}{&t.Appearance, &t.Anchor, &t.Behaviour}
	}
	if t.ID == d.ID {
		b.note(b.claim(d, "thing"))
	}
	b.options(options)
	if t.Node != "" && !b.groundless[scene] {
		var own struct{ At *geom.Vec }      // which moves the node
		_ = json.Unmarshal(d.Options, &own) // what is wrong with it has been noted
		b.note(inOption(b.anchor(scene, t), "node"))
		t.At = *cmp.Or(own.At, &t.At)
	}
	b.lookFiles(&t.Look)
	b.behaviour(d.Scene, t)
	b.note(inOption(checkRoam(t.Patrol, 0), "patrol"), inOption(checkRoam(nil, t.Speed), "speed"))
	b.link(d, func() error { return b.linkThing(scene, t) })
	b.things[t] = b.current
	switch {
	case scene == nil:
		b.def.kinds[t.ID] = t
	case len(scene.things) == maxThings:
		b.note(errCrowded)
	default:
		scene.things = append(scene.things, t)
	}
}

func (b *Builder) behaviour(scene string, t *ThingDef) {
	b.actions(t.Actions)
	t.verbs, t.Greeting = slices.Collect(t.Actions.Keys()), words.Paragraphs(t.Greeting)
	var builtIn []string
	if t.Dialogue != nil {
		builtIn = append(builtIn, ActionTalk)
		var errs []error
		t.Dialogue.Prepare(scene+":"+t.ID, func(err error, path ...string) { errs = append(errs, inOption(err, path...)) })
		b.note(inOption(errors.Join(errs...), "dialogue"))
	}
	if t.Shop != nil {
		builtIn = append(builtIn, ActionShop)
		b.note(inOption(prepareShop(t.Shop), "shop"))
	}
	if t.Kind == wire.Thing_KIND_PORTAL {
		builtIn = append(builtIn, ActionEnter)
	}
	for _, name := range builtIn {
		if slices.Contains(t.verbs, name) {
			b.note(inName(fmt.Errorf("the engine gives it the action %q already; rename yours", name), "actions", name))
		}
		b.def.Verbs[name] = true
	}
	t.verbs = append(builtIn, t.verbs...)
}

func prepareShop(shop []*ware) error {
	var errs []error
	repeats := map[string]int{}
	for i, w := range shop {
		if w == nil || len(w.Get) == 0 {
			errs = append(errs, inOption(fmt.Errorf("ware %d of the shop has nothing to get", i+1), strconv.Itoa(i)))
			continue
		}
		if w.Stock != nil && *w.Stock < 0 {
			errs = append(errs, inOption(fmt.Errorf("ware %d of the shop has a stock below 0", i+1), strconv.Itoa(i), "stock"))
		}
		goods := strings.Join(slices.Sorted(w.Get.Keys()), ":")
		repeats[goods]++
		w.key = fmt.Sprint(goods, "#", repeats[goods])
		w.offer = fmt.Sprintf("%d-%x", i, crc32.ChecksumIEEE(fmt.Append(nil, w.Pay, w.Get)))
	}
	return errors.Join(errs...)
}

func (b *Builder) linkThing(scene *SceneDef, t *ThingDef) error {
	if t.Kind == wire.Thing_KIND_PORTAL {
		b.linkPortal(scene, t)
	}
	for id := range t.Use.Keys() {
		if id != anyItem {
			b.note(inName(known(b.def.Items, "item", id), "use", id))
		}
	}
	for i, w := range t.Shop {
		if w != nil {
			b.note(inOption(errors.Join(inOption(b.amounts(w.Pay), "pay"), inOption(b.amounts(w.Get), "get")), "shop", strconv.Itoa(i)))
		}
	}
	if t.Sound != "" {
		b.note(inOption(known(b.def.media.sounds, "sound", t.Sound), "sound"))
	}
	if b.note() || b.groundless[scene] {
		return nil // the rest needs its files, and its place
	}
	if scene != nil && t.node == nil {
		scene.unburyThing(t, &b.def.media)
	}
	return inOption(b.def.checkMedia(t, &t.Appearance), "animation")
}

func (b *Builder) linkPortal(scene *SceneDef, t *ThingDef) {
	switch {
	case t.To == "":
		b.note(errors.New(`it leads nowhere; add to: "scene"`))
	case b.def.Scenes[t.To] == nil:
		b.note(inOption(fmt.Errorf("it leads to %q, which is not a scene%s", t.To, words.Suggest(t.To, maps.Keys(b.def.Scenes))), "to"))
	}
	if !b.groundless[scene] {
		b.note(inOption(scene.checkOnGround(t.At, 1), "at"))
	}
}

// checkOnGround returns an error for a point that is more than a margin beyond the scene's edge.
func (d *SceneDef) checkOnGround(at geom.Vec, margin float64) error {
	if ground := d.terrain.Bounds(); ground.Nearest(at).Across(at) > margin {
		return fmt.Errorf("it is off the ground, which reaches from %s to %s", encode(ground.Min), encode(ground.Max))
	}
	return nil
}

func (b *Builder) amounts(items Ordered[int64]) error {
	var errs []error
	for _, a := range items {
		errs = append(errs,
			inName(known(b.def.Items, "item", a.Key), a.Key),
			need(a.Value >= 1 && a.Value <= item.MaxCount, a.Key, "%q in the shop: %w", a.Key, item.ErrCount),
		)
	}
	return errors.Join(errs...)
}

// AddAction gives a thing in a scene an action that is written in Go. It is for use before any
// scene is opened.
func (d *Definition) AddAction(scene, thing, action string, run func(*Tx, *Event) error) error {
	s, err := lookUp(d.Scenes, "scene", scene)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(s.things, func(t *ThingDef) bool { return t.ID == thing && t.Kind != wire.Thing_KIND_DECORATION })
	if i < 0 {
		return fmt.Errorf("scene %q has no thing %q", scene, thing)
	}
	t := s.things[i]
	if err := checkID(action); err != nil {
		return err
	}
	if slices.Contains(t.verbs, action) {
		return fmt.Errorf("thing %q has the action %q already", thing, action)
	}
	t.Actions, t.verbs = append(t.Actions, Entry[Handler]{action, Handler{Native: run}}), append(t.verbs, action)
	d.Verbs[words.Key(action)] = true
	return nil
}
