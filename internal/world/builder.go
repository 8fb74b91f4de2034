package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	maxID        = 64 // characters
	defaultSide  = 40
	maxSceneSide = 10_000
	maxThings    = 20_000 // in a scene
	maxSpeed     = 100
	maxSlots     = 500
	mainBag      = "main"
)

// Builder turns a script's declarations into a Definition.
type Builder struct {
	def     *Definition
	library Library
	ids     map[[3]string]bool
	// links are the checks that wait for the end, since a script may name what it defines later.
	links []func() error
}

// NewBuilder returns a builder for a world that is called name unless it says otherwise.
func NewBuilder(name string, library Library) *Builder {
	return &Builder{library: library, ids: map[[3]string]bool{}, def: &Definition{
		About:  About{Name: name},
		Scenes: map[string]*SceneDef{}, Items: map[string]*ItemDef{}, Verbs: map[string]bool{},
		Bags:  item.Catalog{Kinds: map[string]item.Kind{}, Bags: []*item.Bag{{ID: mainBag, Name: "bag", Slots: maxSlots}}},
		media: media{map[string]*body{}, map[string]string{}, map[string]*wire.Sound{}},
		kinds: map[string]*ThingDef{}, before: map[string][]Handler{}, on: map[string][]Handler{},
	}}
}

// Declare adds a declaration. Its error is a [*Mistake].
func (b *Builder) Declare(d Declaration) error {
	var err error
	switch d.Kind {
	case "about":
		err = b.about(d)
	case "state":
		err = decodeOptions(d.Options, &b.def.state)
	case "scene":
		err = b.scene(d)
	case "thing", "decoration", "portal", "kind":
		err = b.thing(d)
	case "zone":
		err = b.zone(d)
	case "item":
		err = b.item(d)
	case "bag":
		err = b.bag(d)
	case "sound":
		err = b.sound(d)
	case "recipe":
		err = b.recipe(d)
	case "before", "on":
		err = b.listener(d)
	case "when":
		err = b.condition(d)
	case "goal":
		err = b.goal(d)
	default:
		err = b.declarePlay(d)
	}
	if err != nil {
		return d.mistake(err)
	}
	return nil
}

// Finish checks what refers to what, and returns the definition or a [*Mistake].
func (b *Builder) Finish() (*Definition, error) {
	if len(b.def.Order) == 0 {
		return nil, &Mistake{Err: errors.New(`the world has no scene; add one with world.scene("name")`)}
	}
	b.def.Start = cmp.Or(b.def.Start, b.def.Order[0].ID)
	for _, link := range b.links {
		if err := link(); err != nil {
			return nil, err
		}
	}
	return b.def, nil
}

func (b *Builder) link(d Declaration, check func() error) {
	b.links = append(b.links, func() error {
		if err := check(); err != nil {
			return d.mistake(err)
		}
		return nil
	})
}

// claim reserves a declaration's id among those of its family.
func (b *Builder) claim(d Declaration, family string) error {
	if err := checkID(d.ID); err != nil {
		return err
	}
	key := [3]string{family, d.Scene, d.ID}
	if b.ids[key] {
		return errors.New("that id is already in use")
	}
	b.ids[key] = true
	return nil
}

func checkID(id string) error {
	if words.Key(id) == "" || id != words.Line(id) || strings.ContainsAny(id, ":#*") || utf8.RuneCountInString(id) > maxID {
		return fmt.Errorf("%q cannot be an id, which has 1 to %d characters and no :, # or *", id, maxID)
	}
	return nil
}

// lookUp returns what an id stands for, or an error that suggests another id.
func lookUp[T any](defined map[string]*T, what, id string) (*T, error) {
	if found := defined[id]; found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("there is no %s %q%s", what, id, words.Hint(id, maps.Keys(defined)))
}

func (b *Builder) about(d Declaration) error {
	about := &b.def.About
	if err := decodeOptions(d.Options, about); err != nil {
		return err
	}
	about.Name, about.Description = words.Line(about.Name), words.Paragraphs(about.Description)
	b.link(d, func() error {
		_, err := lookUp(b.def.Scenes, "scene", about.Start)
		return err
	})
	return b.avatars()
}

func (b *Builder) scene(d Declaration) error {
	s := &SceneDef{
		ID: d.ID, Name: d.ID, Spawn: noSpawn(), Ground: 0x7da35b, Sky: "day", Speed: 4,
		Sight: SightCap{Horizon: 200, Shown: 1000, Near: 200},
	}
	if err := cmp.Or(b.claim(d, "scene"), decodeOptions(d.Options, s)); err != nil {
		return err
	}
	switch skies := []string{"day", "dawn", "dusk", "night"}; {
	case s.Fog.Distance < 0 || s.Fog.Distance == 0 && s.Fog.Color != 0:
		return errors.New("fog needs a distance above 0")
	case !slices.Contains(skies, s.Sky):
		return fmt.Errorf("sky must be %s", words.List(skies, "or"))
	case s.Speed < 0 || s.Speed > maxSpeed:
		return fmt.Errorf("speed must be from 0 to %d metres a second", maxSpeed)
	case s.Sight.Horizon <= 0 || s.Sight.Shown < 1 || s.Sight.Near < 1:
		return errors.New("each limit in sight must be above 0")
	}
	s.Name, s.Description = words.Line(s.Name), words.Paragraphs(s.Description)
	b.def.Scenes[s.ID], b.def.Order = s, append(b.def.Order, s)
	return cmp.Or(b.ground(d, s), s.Instances.check(), b.play(d, s))
}

func (b *Builder) zone(d Declaration) error {
	z := &zone{id: d.ID}
	if err := cmp.Or(b.claim(d, "zone"), decodeOptions(d.Options, z)); err != nil {
		return err
	}
	round, square := z.Radius > 0 && z.Size == nil, z.Radius == 0 && len(z.Size) == 2 && slices.Min(z.Size) > 0
	if !round && !square || slices.Max(append(z.Size, z.Radius)) > maxSceneSide {
		return fmt.Errorf("give either a radius or a size of [width, depth], up to %d metres", maxSceneSide)
	}
	scene := b.def.Scenes[d.Scene]
	scene.zones = append(scene.zones, z)
	return nil
}

func (b *Builder) actions(actions Ordered[Handler]) error {
	for name := range actions.Keys() {
		if err := checkID(name); err != nil {
			return err
		}
		b.def.Verbs[words.Key(name)] = true
	}
	return nil
}

func (b *Builder) item(d Declaration) error {
	it := &ItemDef{Name: d.ID, Stack: item.MaxCount}
	if err := cmp.Or(b.claim(d, "item"), decodeOptions(d.Options, it), b.look(&it.Look), b.actions(it.Actions)); err != nil {
		return err
	}
	if it.Stack < 1 || it.Stack > item.MaxCount {
		return fmt.Errorf("stack: %w", item.ErrCount)
	}
	it.Name, it.Description = words.Line(it.Name), words.Paragraphs(it.Description)
	it.shown = &wire.Item{
		Id: d.ID, Name: it.Name, Description: it.Description, Actions: slices.Collect(it.Actions.Keys()),
		Look: it.figure(d.ID, true, &b.def.media).look,
	}
	for _, category := range it.Categories {
		it.shown.Categories = append(it.shown.Categories, words.Line(category))
	}
	for _, h := range it.Hotspots {
		if err := checkID(h.Key); err != nil {
			return err
		}
		it.shown.Hotspots = append(it.shown.Hotspots, &wire.Hotspot{Name: h.Key, At: wireVec(h.Value)})
	}
	b.def.Items[d.ID], b.def.Bags.Kinds[d.ID] = it, item.Kind{Categories: it.Categories, Stack: it.Stack}
	return nil
}

func (b *Builder) bag(d Declaration) error {
	bag := b.def.Bags.Bags[0]
	if d.ID != mainBag {
		bag = &item.Bag{ID: d.ID, Name: d.ID, Slots: maxSlots}
		b.def.Bags.Bags = append(b.def.Bags.Bags, bag)
	}
	options := struct {
		Name    *string   `json:"name"`
		Slots   *int64    `json:"slots"`
		Accepts *[]string `json:"accepts"`
	}{&bag.Name, &bag.Slots, &bag.Accepts}
	if err := cmp.Or(b.claim(d, "bag"), decodeOptions(d.Options, &options)); err != nil {
		return err
	}
	if bag.Name = words.Line(bag.Name); bag.Slots < 1 || bag.Slots > maxSlots {
		return fmt.Errorf("slots must be from 1 to %d", maxSlots)
	}
	return nil
}

func (b *Builder) recipe(d Declaration) error {
	var parts struct{ First, Second string }
	if err := decodeOptions(d.Options, &parts); err != nil {
		return err
	}
	b.link(d, func() error { return b.def.addRecipe(&b.def.recipes, parts.First, parts.Second, d.ID) })
	return nil
}

func (b *Builder) listener(d Declaration) error {
	var h Handler
	if err := cmp.Or(checkEventName(d.ID), decodeOptions(d.Options, &h)); err != nil {
		return err
	}
	listeners := b.def.on
	if d.Kind == "before" {
		if vetoable, builtIn := builtInEvents()[d.ID]; builtIn && !vetoable {
			return errors.New("that event cannot be cancelled; listen with world.on")
		}
		listeners = b.def.before
	}
	listeners[d.ID] = append(listeners[d.ID], h)
	return nil
}

func (b *Builder) condition(d Declaration) error {
	c := &condition{id: d.ID}
	if err := cmp.Or(b.claim(d, "when"), decodeOptions(d.Options, c)); err != nil {
		return err
	}
	if c.Test == nil || c.Run == nil {
		return errors.New("a condition needs two functions, test and run")
	}
	if scene := b.def.Scenes[d.Scene]; scene != nil {
		scene.conditions = append(scene.conditions, c)
	} else {
		b.def.conditions = append(b.def.conditions, c)
	}
	return nil
}

func (b *Builder) goal(d Declaration) error {
	if b.def.Goal != nil {
		return errors.New("a world has one goal")
	}
	b.def.Goal = new(Handler)
	return decodeOptions(d.Options, b.def.Goal)
}
