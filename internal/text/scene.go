package text

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs for looking at a scene, getting about in it and acting on its things.

// maxListed is how many things or players a list names.
const maxListed = 40

// compass lists the directions by yaw, in eighths of a turn.
func compass() []string {
	return []string{"south", "south-east", "east", "north-east", "north", "north-west", "west", "south-west"}
}

func direction(yaw float64) string { return compass()[int(math.Round(yaw/(math.Pi/4)))&7] }

func (t turn) bearing(to geom.Vec) string {
	if t.movement() == world.Grid {
		return t.offset(to)
	}
	var legs []string
	at := t.player.At
	if at.Across(to) >= 0.5 {
		legs = append(legs, fmt.Sprintf("%.0f m %s", max(1, at.Across(to)), direction(at.YawTo(to))))
	}
	if rise := to.Y - at.Y; t.movement() == world.Fly && rise >= 1 {
		legs = append(legs, fmt.Sprintf("%.0f m above", rise))
	} else if t.movement() == world.Fly && rise <= -1 {
		legs = append(legs, fmt.Sprintf("%.0f m below", -rise))
	}
	return cmp.Or(strings.Join(legs, ", "), "right here")
}

// list prints the nearest of some things or players under a heading, in the order given.
func list[T any](t turn, heading string, all []T, place func(T) geom.Vec, describe func(T) string) {
	if len(all) == 0 {
		return
	}
	t.print("%s:", heading)
	more := len(all) - maxListed
	if more > 0 {
		all = nearest(all, func(one T) float64 { return t.player.At.Distance(place(one)) })
	}
	for _, one := range all {
		t.print("  %s", describe(one))
	}
	if more > 0 {
		t.print("  and %d more, further off", more)
	}
}

// nearest returns the first maxListed by distance, without sorting the thousands that there may be.
func nearest[T any](all []T, distance func(T) float64) (near []T) {
	var distances []float64
	for _, one := range all {
		d := distance(one)
		if len(near) == maxListed {
			if d >= distances[maxListed-1] {
				continue
			}
			near, distances = near[:maxListed-1], distances[:maxListed-1]
		}
		i, _ := slices.BinarySearch(distances, d)
		near, distances = slices.Insert(near, i, one), slices.Insert(distances, i, d)
	}
	return near
}

func (t turn) look(rest string) (*wire.Command, error) {
	if rest != "" && words.Key(rest) != "around" {
		return t.examine(rest)
	}
	t.describe()
	t.showFooting()
	t.showHud()
	return nil, nil
}

func (t turn) describe() {
	t.print("== %s ==", t.scene.Def.NameOf(t.scene.Instance))
	if description := t.scene.Def.Description; description != "" {
		t.print("%s", description)
	}
	var things, portals []*world.Form
	for f := range t.scene.Sights(t.player) {
		if f.GetKind() == wire.Thing_KIND_PORTAL {
			portals = append(portals, f)
		} else {
			things = append(things, f)
		}
	}
	place := func(f *world.Form) geom.Vec { return f.Place }
	list(t, "Things", things, place, func(f *world.Form) string {
		return fmt.Sprintf("%s (%s): %s", f.GetName(), t.bearing(f.Place), cmp.Or(strings.Join(f.GetActions(), ", "), "examine"))
	})
	list(t, "Portals", portals, place, func(f *world.Form) string {
		return fmt.Sprintf("%s, to %s (%s): go", f.GetName(), f.GetLeadsTo(), t.bearing(f.Place))
	})
	list(t, "Players", t.company(), func(p *world.Player) geom.Vec { return p.At }, func(p *world.Player) string {
		return fmt.Sprintf("%s (%s): whisper, trade, invite", p.Name, t.bearing(p.At))
	})
	t.showControls()
}

// showFooting says where the player can go from here, unless they simply walk.
func (t turn) showFooting() {
	switch t.movement() {
	case world.Fly:
		t.showAttitude()
	case world.Grid:
		t.print("%s", t.ways())
	case world.Rail:
		t.showRide()
	case world.Walk:
	}
}

func (t turn) walk(rest string) (*wire.Command, error) {
	// Where a way to go is a verb, "go" before it changes nothing.
	if way, more := FirstWord(rest); t.findThing(rest, nil) == nil && (more == "" || t.movement() == world.Fly) {
		if v := verbNamed(t.movementVerbs(), way); v != nil {
			return v.read(t, more)
		}
	}
	to, gait := new(wire.Go), "walk"
	if t.movement() == world.Fly {
		gait = "fly"
	}
	from := t.player.At
	arrive := func(where string) {
		t.whenDone(func(t turn) {
			// On a grid, going to the next cell may be no more than a bump.
			if t.player.At != from || t.movement() != world.Grid {
				t.print("You %s %s.", gait, where)
			}
			t.showFooting()
		})
	}
	if f := t.findThing(rest, nil); f != nil {
		if to.Target = (&wire.Go_Thing{Thing: f.GetId()}); f.GetKind() != wire.Thing_KIND_PORTAL {
			arrive("over to the " + t.label(f))
		}
	} else if point, ok := t.point(rest); ok {
		to.Target = &wire.Go_Point{Point: &wire.Vec{X: float32(point.X), Y: float32(point.Y), Z: float32(point.Z)}}
		arrive("there")
	} else if name := t.findPlayer(rest); name != "" {
		to.Target = &wire.Go_Player{Player: name}
		arrive("over to " + name)
	} else if rest == "" {
		return nil, complain("Go where? Type look to see what is here.")
	} else {
		return nil, missing("There is no %.40q here.", rest, t.places())
	}
	return &wire.Command{Kind: &wire.Command_Go{Go: to}}, nil
}

func (t turn) onArrival(format string, args ...any) {
	t.whenDone(func(t turn) { t.print(format, args...) })
}

func (t turn) whenDone(say func(turn)) { t.arrival.seq, t.arrival.say = t.seq, say }

// point reads "north", "north 5", or the coordinates "X Z" or "X Y Z".
func (t turn) point(typed string) (geom.Vec, bool) {
	const stroll = 3.0
	var numbers []float64
	var way []string
	for field := range strings.FieldsSeq(strings.ReplaceAll(typed, ", ", " ")) {
		if n, err := strconv.ParseFloat(field, 64); err == nil {
			numbers = append(numbers, n)
		} else {
			way = append(way, field)
		}
	}
	eighth := slices.Index(compass(), named(compass(), strings.Join(way, "")))
	switch at := t.player.At; {
	case eighth >= 0 && len(numbers) <= 1:
		return at.Add(geom.Vec{Z: append(numbers, stroll)[0]}.Yawed(float64(eighth) * math.Pi / 4)), true
	case way == nil && len(numbers) == 2:
		return geom.Vec{X: numbers[0], Y: at.Y, Z: numbers[1]}, true
	case way == nil && len(numbers) == 3:
		return geom.Vec{X: numbers[0], Y: numbers[1], Z: numbers[2]}, true
	}
	return geom.Vec{}, false
}

func act(f *world.Form, action string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Act{Act: &wire.Act{Thing: f.GetId(), Action: named(f.GetActions(), action)}}}
}

func handle(id, action string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Handle{Handle: &wire.Handle{Item: id, Action: action}}}
}

// action reads "ACTION THING" or "ACTION ITEM". It returns nothing if the line does not start with an
// action that the player can see a use for, so hidden things give nothing away.
func (t turn) action(fields []string) (command *wire.Command, err error) {
	for n := min(len(fields), maxNameWords); n > 0; n-- {
		action := strings.Join(fields[:n], " ")
		if !t.scene.World.Verbs[words.Key(action)] {
			continue
		}
		rest := strings.Join(fields[n:], " ")
		if rest == "" && t.findVerb(words.Key(action)) != nil {
			break
		}
		if command, err = doing(action)(t, rest); command != nil {
			return command, nil
		}
		if named(t.firstWords(), action) == "" {
			err = nil
		}
	}
	return nil, err
}

// doing returns the reader for one action.
func doing(action string) func(turn, string) (*wire.Command, error) {
	return func(t turn, rest string) (*wire.Command, error) {
		// Nobody means to walk to a potion when they carry one.
		id := t.findItem(rest, t.carried())
		handy := id != "" && t.itemAction(id, action) != ""
		if f := t.findThing(rest, can(action)); f != nil && (!handy || t.player.Reaches(f)) {
			return act(f, action), nil
		}
		if handy {
			return handle(id, t.itemAction(id, action)), nil
		}
		if rest == "" {
			return t.doAlone(action)
		}
		switch f, err := t.thing(rest); {
		case f != nil && len(f.GetActions()) > 0:
			return nil, complain("You cannot do that with the %s. You can: %s.", t.label(f), words.List(f.GetActions(), "or"))
		case f != nil:
			return nil, complain("You cannot do that with the %s.", t.label(f))
		case id != "":
			return nil, complain("You cannot do that with the %s.", t.itemName(id))
		default:
			return nil, err
		}
	}
}

// doAlone does an action whose object was left out, if only one thing or item has it.
func (t turn) doAlone(action string) (*wire.Command, error) {
	able := slices.AppendSeq(slices.Collect(t.thingNames(can(action))), t.itemNames(t.handy(action)))
	if able = slices.Compact(able); len(able) == 1 && able[0] != "" {
		return doing(action)(t, able[0])
	}
	if len(able) == 0 {
		return nil, complain("There is nothing here for that. Type look to see what there is.")
	}
	return nil, complain("Say which, as in: %s %s", action, able[0])
}

func (t turn) activate(rest string) (*wire.Command, error) {
	var m menu
	f, err := t.thing(rest)
	if id := t.findItem(rest, t.carried()); f == nil && id != "" {
		for action := range t.scene.World.Items[id].Actions.Keys() {
			m.options = append(m.options, option{action, send(handle(id, action))})
		}
	} else if err != nil {
		return nil, err
	}
	if f != nil {
		for _, action := range f.GetActions() {
			m.options = append(m.options, option{action, send(act(f, action))})
		}
	}
	m.options = append(m.options, option{"examine", func(t turn) (*wire.Command, error) { return t.examine(rest) }})
	t.offer(&m)
	return nil, nil
}

func (t turn) bye(string) (*wire.Command, error) {
	if t.shop != nil && t.menu == t.shop && t.player.Dialogue == nil {
		t.closeShop()
		t.print("You say goodbye.")
		return nil, nil
	}
	t.closeShop()
	t.onArrival("You say goodbye.")
	return choose(""), nil
}

func choose(key string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Choose{Choose: &wire.Choose{Key: key}}}
}

func (t turn) answer(rest string) (*wire.Command, error) {
	if t.prompt.GetId() == 0 {
		return nil, complain("You have not been asked anything.")
	}
	choices := t.prompt.GetChoices()
	if n, err := strconv.Atoi(rest); err == nil && n >= 1 && n <= len(choices) && named(choices, rest) == "" {
		rest = choices[n-1]
	}
	return reply(t.prompt, cmp.Or(named(choices, rest), rest)), nil
}

func reply(p *wire.Prompt, text string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Answer{Answer: &wire.Answer{Prompt: p.GetId(), Text: text}}}
}
