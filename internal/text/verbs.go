package text

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// verb is a built-in command.
type verb struct {
	usage   string // its name, then what follows
	aliases []string
	help    string
	read    func(t turn, rest string) (*wire.Command, error)
	// objects lists what may follow it, for completion.
	objects func(t turn) iter.Seq[string]
	// verbatim says that the rest is the player's own words, and never a thing.
	verbatim bool
	// needy says that it means nothing alone, so that its usage is the answer.
	needy bool
}

func (v *verb) name() string { name, _, _ := strings.Cut(v.usage, " "); return name }

// always is the objects of a verb that are the same everywhere.
func always(objects ...string) func(turn) iter.Seq[string] {
	return func(turn) iter.Seq[string] { return slices.Values(objects) }
}

func (t turn) movement() world.Movement { return t.scene.Def.Movement }

// movementVerbs returns those that only this scene's way of moving has.
func (t turn) movementVerbs() []verb {
	switch t.movement() {
	case world.Fly:
		return flightVerbs()
	case world.Grid:
		return gridVerbs()
	case world.Rail:
		return railVerbs()
	default:
		return nil
	}
}

func (t turn) verbs() []verb { return append(t.movementVerbs(), commonVerbs()...) }

func commonVerbs() []verb {
	things := func(t turn) iter.Seq[string] { return t.thingNames(nil) }
	items := func(t turn) iter.Seq[string] { return t.itemNames(t.carried()) }
	here := func(t turn) iter.Seq[string] { return t.others(false) }
	anyone := func(t turn) iter.Seq[string] { return t.others(true) }
	return []verb{
		{usage: "look", aliases: []string{"l", "lookaround"}, help: "what is here, and what can be done to it", read: turn.look, objects: things},
		{usage: "go TARGET", aliases: []string{"move", "walk", "fly"}, help: "to a thing or a player, through a portal, or: go north 5", read: turn.walk, objects: turn.places},
		{usage: "activate THING", help: "its actions as a menu; or type one, as in: open crate", read: turn.activate, needy: true, objects: things},
		{usage: "talk THING", help: "then pick by number, or: bye", read: doing(world.ActionTalk)},
		{usage: "bye", read: turn.bye},
		{usage: "answer TEXT", help: "a question that you are asked", read: turn.answer, verbatim: true},
		{usage: "bag", aliases: []string{"bags", "i", "inventory"}, help: "what you carry", read: turn.bag},
		{usage: "examine ITEM", aliases: []string{"x"}, help: "a closer look", read: turn.examine, needy: true, objects: items},
		{usage: "use ITEM on THING", read: turn.use, objects: turn.uses, help: "try an item on something"},
		{usage: "combine ITEM ITEM", help: "make something; ITEM:HOTSPOT says where to join them", read: turn.combine, objects: turn.pairs},
		{usage: "drop ITEM [N]", help: "leave it on the ground", read: turn.drop, needy: true, objects: items},
		{usage: "take THING", aliases: []string{"get", "pick"}, help: "pick up what was dropped", read: doing(world.ActionTake), objects: func(t turn) iter.Seq[string] { return t.thingNames(can(world.ActionTake)) }},
		{usage: "put ITEM [N] in BAG", help: "move it to another of your bags", read: turn.stow, objects: items},
		{usage: "shop THING", help: "see what it sells", read: doing(world.ActionShop)},
		{usage: "buy ITEM from THING", help: "pay what it asks", read: turn.buy, needy: true, objects: turn.wares},
		{usage: "trade PLAYER", help: "ask to trade; each step says what comes next", read: turn.askTrade, objects: here},
		{usage: "accept", read: turn.accept},
		{usage: "offer ITEM [N]", read: turn.offerItem, needy: true, objects: items},
		{usage: "withdraw ITEM", read: turn.withdraw, needy: true, objects: items},
		{usage: "confirm", read: turn.confirm},
		{usage: "cancel", aliases: []string{"decline"}, help: "end a trade, an invitation, a question or a talk", read: turn.cancel},
		{usage: "say TEXT", help: "to those nearby", read: saying(wire.Channel_CHANNEL_NEARBY), verbatim: true},
		{usage: "shout TEXT", help: "to the whole scene", read: saying(wire.Channel_CHANNEL_SCENE), verbatim: true},
		{usage: "whisper PLAYER TEXT", aliases: []string{"tell"}, help: "to one player, anywhere", read: turn.whisper, objects: anyone, verbatim: true},
		{usage: "invite PLAYER", help: "to your chat group", read: turn.invite, needy: true, objects: anyone},
		{usage: "join", read: grouping(wire.GroupStep_VERB_JOIN)},
		{usage: "group TEXT", aliases: []string{"g"}, help: "to your group; to quit it: leave group", read: saying(wire.Channel_CHANNEL_GROUP), verbatim: true},
		{usage: "leave group", read: turn.leave},
		{usage: "emote GESTURE", help: words.List(world.Gestures(), "or"), read: turn.emote, objects: always(world.Gestures()...)},
		{usage: "wear COLOUR|AVATAR", help: "how others see you in 3D", read: turn.wear, objects: turn.outfits},
		{usage: "status", aliases: []string{"hud", "score", "scores"}, help: "a game's scores, timers and bars", read: turn.status},
		{usage: "block PLAYER", help: "hear no more from them; to undo that: unblock PLAYER", read: blocking(false), needy: true, objects: anyone},
		{usage: "unblock PLAYER", read: blocking(true), needy: true, objects: func(t turn) iter.Seq[string] { return slices.Values(t.player.Blocked) }},
		{usage: "who", help: "everyone who is playing", read: turn.who},
		{usage: "password SECRET", help: "lets you sign in as this character on another device", read: turn.password, verbatim: true},
		{usage: "help", aliases: []string{"?"}, read: turn.help},
		{usage: "quit", help: "your character is saved", read: func(turn, string) (*wire.Command, error) { return nil, complain("To leave, close this window.") }},
	}
}

func (t turn) findVerb(key string) *verb { return verbNamed(t.verbs(), key) }

func verbNamed(all []verb, key string) *verb {
	if i := slices.IndexFunc(all, func(v verb) bool { return v.name() == key || slices.Contains(v.aliases, key) }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (t turn) help(string) (*wire.Command, error) {
	t.helpWithInputs()
	for _, v := range t.verbs() {
		if v.help != "" {
			t.helpLine(v.usage, v.help)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.extra)) {
		t.helpLine(name, t.extra[name])
	}
	return nil, nil
}

func (t turn) helpLine(usage, help string) { t.print("  %-20s %s", usage, words.Line(help)) }

// firstWords returns all that a line can start with here.
func (t turn) firstWords() []string {
	names := map[string]bool{}
	for _, v := range t.verbs() {
		names[v.name()] = true
	}
	for _, input := range t.scene.Inputs(t.player) {
		names[input.GetId()] = true
	}
	for f := range t.scene.Sights(t.player) {
		for _, action := range f.GetActions() {
			names[action] = true
		}
	}
	for _, id := range t.carried() {
		for action := range t.scene.World.Items[id].Actions.Keys() {
			names[action] = true
		}
	}
	for name := range t.extra {
		names[name] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// unknownVerb answers a line that means nothing with the likeliest thing to type instead.
func (t turn) unknownVerb(line string) error {
	if f := t.findThing(line, nil); f != nil {
		return complain("To see what can be done with it, type: activate %s", t.label(f))
	}
	if way := named(compass(), line); way != "" {
		return complain("To walk that way, type: go %s", way)
	}
	first, _ := FirstWord(line)
	advice := "Type help for the list, or look."
	if nearest := words.Nearest(first, slices.Values(t.firstWords())); nearest != "" {
		advice = fmt.Sprintf("Did you mean %q?", nearest)
	} else if t.menu != nil {
		advice = "Type a number to pick from the menu, or help."
	}
	return complain("There is no command %.40q here. %s", first, advice)
}
