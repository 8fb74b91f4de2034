package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

func (b *Builder) thing(d Declaration) error {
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
		if err := b.claim(d, "thing"); err != nil {
			return err
		}
	}
	if err := decodeOptions(d.Options, options); err != nil {
		return err
	}
	if t.Node != "" {
		var own struct{ At *geom.Vec } // which moves the node
		if err := cmp.Or(b.anchor(scene, t), json.Unmarshal(d.Options, &own)); err != nil {
			return err
		}
		t.At = *cmp.Or(own.At, &t.At)
	}
	if err := cmp.Or(b.look(&t.Look), b.behaviour(d.Scene, t), checkRoam(t.Patrol, t.Speed)); err != nil {
		return err
	}
	b.link(d, func() error { return b.linkThing(scene, t) })
	switch {
	case scene == nil:
		b.def.kinds[t.ID] = t
	case len(scene.things) == maxThings:
		return errCrowded
	default:
		scene.things = append(scene.things, t)
	}
	return nil
}

func (b *Builder) behaviour(scene string, t *ThingDef) error {
	if err := b.actions(t.Actions); err != nil {
		return err
	}
	t.verbs, t.Greeting = slices.Collect(t.Actions.Keys()), words.Paragraphs(t.Greeting)
	var builtIn []string
	if t.Dialogue != nil {
		builtIn = append(builtIn, ActionTalk)
		if err := t.Dialogue.Prepare(scene + ":" + t.ID); err != nil {
			return err
		}
	}
	if t.Shop != nil {
		builtIn = append(builtIn, ActionShop)
		if err := prepareShop(t.Shop); err != nil {
			return err
		}
	}
	if t.Kind == wire.Thing_KIND_PORTAL {
		builtIn = append(builtIn, ActionEnter)
	}
	for _, name := range builtIn {
		if slices.Contains(t.verbs, name) {
			return fmt.Errorf("the engine gives it the action %q already; rename yours", name)
		}
		b.def.Verbs[name] = true
	}
	t.verbs = append(builtIn, t.verbs...)
	return nil
}

func prepareShop(shop []*ware) error {
	repeats := map[string]int{}
	for i, w := range shop {
		if w == nil || len(w.Get) == 0 {
			return fmt.Errorf("ware %d of the shop has nothing to get", i+1)
		}
		if w.Stock != nil && *w.Stock < 0 {
			return fmt.Errorf("ware %d of the shop has a stock below 0", i+1)
		}
		goods := strings.Join(slices.Sorted(w.Get.Keys()), ":")
		repeats[goods]++
		w.key = fmt.Sprint(goods, "#", repeats[goods])
		w.offer = fmt.Sprintf("%d-%x", i, crc32.ChecksumIEEE(fmt.Append(nil, w.Pay, w.Get)))
	}
	return nil
}

func (b *Builder) linkThing(scene *SceneDef, t *ThingDef) error {
	if t.Kind == wire.Thing_KIND_PORTAL {
		if ground := scene.terrain.Bounds(); ground.Nearest(t.At).Across(t.At) > 1 {
			return fmt.Errorf("it is off the ground, which reaches from %s to %s", encode(ground.Min), encode(ground.Max))
		}
	}
	if t.Kind == wire.Thing_KIND_PORTAL && b.def.Scenes[t.To] == nil {
		if t.To == "" {
			return errors.New(`it leads nowhere; add to: "scene"`)
		}
		return fmt.Errorf("it leads to %q, which is not a scene%s", t.To, words.Hint(t.To, maps.Keys(b.def.Scenes)))
	}
	for id := range t.Use.Keys() {
		if _, err := lookUp(b.def.Items, "item", id); err != nil && id != anyItem {
			return err
		}
	}
	for _, w := range t.Shop {
		for _, a := range slices.Concat(w.Pay, w.Get) {
			if _, err := lookUp(b.def.Items, "item", a.Key); err != nil {
				return err
			}
			if a.Value < 1 || a.Value > item.MaxCount {
				return fmt.Errorf("%q in the shop: %w", a.Key, item.ErrCount)
			}
		}
	}
	if scene != nil && t.node == nil {
		scene.unburyThing(t, &b.def.media)
	}
	return b.def.checkMedia(t, &t.Appearance)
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
