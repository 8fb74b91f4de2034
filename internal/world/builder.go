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

// maxFindings is where a script that goes wrong in a loop is stopped.
const maxFindings = 1000

// Builder turns a script's declarations into a Definition. It goes on after a mistake, keeping as much
// of the declaration as it can, so that one run finds them all and none is the echo of another.
type Builder struct {
	def     *Definition
	library Library
	ids     map[[3]string]*entry // by family, scene and id
	// links are the checks that wait for the end, since a script may name what it defines later.
	links []func()

	current  *entry // being declared or linked
	findings []Finding
	// What only Review reports, and what it needs.
	remarks []Finding
	things  map[*ThingDef]*entry
	// groundless holds the scenes whose ground could not be read, and is only a stand-in.
	groundless map[*SceneDef]bool
}

// NewBuilder returns a builder for a world that is called name unless it says otherwise.
func NewBuilder(name string, library Library) *Builder {
	def := &Definition{
		About:  About{Name: name},
		Scenes: map[string]*SceneDef{}, Items: map[string]*ItemDef{}, Verbs: map[string]bool{},
		Bags:  item.Catalog{Kinds: map[string]item.Kind{}, Bags: []*item.Bag{{ID: mainBag, Name: "bag", Slots: maxSlots}}},
		media: media{map[string]*body{}, map[string]string{}, map[string]*wire.Sound{}},
		kinds: map[string]*ThingDef{}, before: map[string][]Handler{}, on: map[string][]Handler{},
	}
	return &Builder{def: def, library: library, ids: map[[3]string]*entry{}, things: map[*ThingDef]*entry{}, groundless: map[*SceneDef]bool{}}
}

// Declare adds a declaration. What is wrong with it joins the findings; it fails only when they are too many.
func (b *Builder) Declare(d Declaration) error {
	if len(b.findings) >= maxFindings {
		return errors.New("there are too many mistakes to go on from here")
	}
	b.current = &entry{Declaration: d}
	switch d.Kind {
	case "about":
		b.about(d)
	case "state":
		b.options(&b.def.state)
	case "scene":
		b.scene(d)
	case "thing", "decoration", "portal", "kind":
		b.thing(d)
	case "zone":
		b.zone(d)
	case "item":
		b.item(d)
	case "bag":
		b.bag(d)
	case "sound":
		b.soundFile(d)
	case "recipe":
		b.recipe(d)
	case "before", "on":
		b.listener(d)
	case "when":
		b.condition(d)
	case "goal":
		b.goal()
	default:
		b.note(b.declarePlay(d))
	}
	return nil
}

// Findings returns the mistakes so far. A world that has any cannot be played.
func (b *Builder) Findings() []Finding { return b.findings }

// Finish checks what refers to what, and returns the definition, which is whole if there are no findings.
func (b *Builder) Finish() *Definition {
	if len(b.def.Order) == 0 {
		b.findings = append(b.findings, Finding{Err: errors.New(`the world has no scene; add one with world.scene("name")`)})
		return b.def
	}
	b.def.Start = cmp.Or(b.def.Start, b.def.Order[0].ID)
	for i := 0; i < len(b.links) && len(b.findings) < maxFindings; i++ {
		b.links[i]()
	}
	return b.def
}

// link puts off a check of the current declaration until the end.
func (b *Builder) link(_ Declaration, check func() error) {
	now := b.current
	b.links = append(b.links, func() {
		b.current = now
		b.note(check())
	})
}

// claim reserves a declaration's id among those of its family.
func (b *Builder) claim(d Declaration, family string) error {
	key := [3]string{family, d.Scene, d.ID}
	if b.ids[key] != nil {
		return &takenError{&b.ids[key].Declaration}
	}
	b.ids[key] = b.current
	return checkID(d.ID)
}

// begin claims the current declaration's id and reads its options. It reports whether the id was free.
func (b *Builder) begin(family string, options any) (first bool) {
	err := b.claim(b.current.Declaration, family)
	b.note(err)
	b.options(options)
	_, taken := errors.AsType[*takenError](err)
	return !taken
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

// Requirements is what a world needs of its host.
type Requirements struct {
	Diorama   string   `json:"diorama"` // the least version
	Functions []string `json:"functions"`
}

func (b *Builder) about(d Declaration) {
	about := &b.def.About
	b.options(&struct {
		*About
		Requires Requirements `json:"requires"` // which the script's runner holds the host to
	}{About: about})
	about.Name, about.Description = words.Line(about.Name), words.Paragraphs(about.Description)
	if start := about.Start; start != "" {
		b.link(d, func() error { return inOption(known(b.def.Scenes, "scene", start), "start") })
	}
	b.wardrobe()
}

func (b *Builder) scene(d Declaration) {
	s := &SceneDef{
		ID: d.ID, Name: d.ID, Spawn: noSpawn(), Ground: 0x7da35b, Sky: "day", Speed: 4,
		Sight: SightCap{Horizon: 200, Shown: 1000, Near: 200},
	}
	if b.begin("scene", s) {
		b.def.Scenes[s.ID], b.def.Order = s, append(b.def.Order, s)
	}
	skies := []string{"day", "dawn", "dusk", "night"}
	b.note(
		need(s.Fog.Distance > 0 || s.Fog == Fog{}, "fog", "fog needs a distance above 0"),
		need(slices.Contains(skies, s.Sky), "sky", "sky must be %s", words.List(skies, "or")),
		need(s.Speed >= 0 && s.Speed <= maxSpeed, "speed", "speed must be from 0 to %d metres a second", maxSpeed),
		need(s.Sight.Horizon > 0 && s.Sight.Shown > 0 && s.Sight.Near > 0, "sight", "each limit in sight must be above 0"),
		inOption(s.Instances.check(), "instances"),
	)
	s.Name, s.Description = words.Line(s.Name), words.Paragraphs(s.Description)
	b.ground(d, s)
	b.note(b.play(d, s))
}

func (b *Builder) zone(d Declaration) {
	z := &zone{id: d.ID}
	b.begin("zone", z)
	round, square := z.Radius > 0 && z.Size == nil, z.Radius == 0 && len(z.Size) == 2 && slices.Min(z.Size) > 0
	if !round && !square || slices.Max(append(z.Size, z.Radius)) > maxSceneSide {
		b.note(fmt.Errorf("give either a radius or a size of [width, depth], up to %d metres", maxSceneSide))
	}
	scene := b.def.Scenes[d.Scene]
	scene.zones = append(scene.zones, z)
}

func (b *Builder) actions(actions Ordered[Handler]) {
	for name := range actions.Keys() {
		b.note(inName(checkID(name), "actions", name))
		b.def.Verbs[words.Key(name)] = true
	}
}

func (b *Builder) item(d Declaration) {
	it := &ItemDef{Name: d.ID, Stack: item.MaxCount}
	if b.begin("item", it) {
		b.def.Items[d.ID], b.def.Bags.Kinds[d.ID] = it, item.Kind{Categories: it.Categories, Stack: it.Stack}
	}
	b.actions(it.Actions)
	b.note(need(it.Stack >= 1 && it.Stack <= item.MaxCount, "stack", "stack: %w", item.ErrCount))
	it.Name, it.Description = words.Line(it.Name), words.Paragraphs(it.Description)
	it.shown = &wire.Item{Id: d.ID, Name: it.Name, Description: it.Description, Actions: slices.Collect(it.Actions.Keys())}
	if b.lookFiles(&it.Look) {
		it.shown.Look = it.figure(d.ID, true, &b.def.media).look
	}
	for _, category := range it.Categories {
		it.shown.Categories = append(it.shown.Categories, words.Line(category))
	}
	for _, h := range it.Hotspots {
		b.note(inName(checkID(h.Key), "hotspots", h.Key))
		it.shown.Hotspots = append(it.shown.Hotspots, &wire.Hotspot{Name: h.Key, At: wireVec(h.Value)})
	}
}

func (b *Builder) bag(d Declaration) {
	bag := b.def.Bags.Bags[0]
	if d.ID != mainBag {
		bag = &item.Bag{ID: d.ID, Name: d.ID, Slots: maxSlots}
		b.def.Bags.Bags = append(b.def.Bags.Bags, bag)
	}
	b.begin("bag", &struct {
		Name    *string   `json:"name"`
		Slots   *int64    `json:"slots"`
		Accepts *[]string `json:"accepts"`
	}{&bag.Name, &bag.Slots, &bag.Accepts})
	bag.Name = words.Line(bag.Name)
	b.note(need(bag.Slots >= 1 && bag.Slots <= maxSlots, "slots", "slots must be from 1 to %d", maxSlots))
}

func (b *Builder) recipe(d Declaration) {
	var parts struct {
		First  string `json:"first"`
		Second string `json:"second"`
	}
	b.options(&parts)
	b.link(d, func() error {
		if b.note(inOption(b.ingredient(parts.First), "first"), inOption(b.ingredient(parts.Second), "second"), known(b.def.Items, "item", d.ID)) {
			return nil
		}
		return b.def.recipes.Add(item.Recipe{First: item.ParsePart(parts.First), Second: item.ParsePart(parts.Second), Makes: d.ID})
	})
}

// ingredient checks an "item" or an "item:hotspot".
func (b *Builder) ingredient(text string) error {
	part := item.ParsePart(text)
	if err := known(b.def.Items, "item", part.Item); err != nil {
		return err
	}
	if b.ids[[3]string{"item", "", part.Item}].misread("hotspots") {
		return nil // its hotspots may not all have been read
	}
	return b.def.Items[part.Item].checkHotspot(part)
}

func (it *ItemDef) checkHotspot(part item.Part) error {
	if part.Hotspot == "" || it.Hotspots.Get(part.Hotspot) != nil {
		return nil
	}
	return fmt.Errorf("%q has no hotspot %q%s", part.Item, part.Hotspot, words.Suggest(part.Hotspot, it.Hotspots.Keys()))
}

func (b *Builder) listener(d Declaration) {
	var h Handler
	b.note(checkEventName(d.ID))
	b.options(&h)
	listeners := b.def.on
	if d.Kind == "before" {
		if vetoable, builtIn := builtInEvents()[d.ID]; builtIn && !vetoable {
			b.note(errors.New("that event cannot be cancelled; listen with world.on"))
		}
		listeners = b.def.before
	}
	listeners[d.ID] = append(listeners[d.ID], h)
}

func (b *Builder) condition(d Declaration) {
	c := &condition{id: d.ID}
	b.begin("when", c)
	if c.Test == nil || c.Run == nil {
		b.note(errors.New("a condition needs two functions, test and run"))
	}
	if scene := b.def.Scenes[d.Scene]; scene != nil {
		scene.conditions = append(scene.conditions, c)
	} else {
		b.def.conditions = append(b.def.conditions, c)
	}
}

func (b *Builder) goal() {
	if b.def.Goal != nil {
		b.note(errors.New("a world has one goal"))
	}
	b.def.Goal = new(Handler)
	b.options(b.def.Goal)
}
