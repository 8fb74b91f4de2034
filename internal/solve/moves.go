package solve

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// move is one thing that the player can try in a state: a command, or a wait.
type move struct {
	// name says what it is, in the same words in whichever state it is made.
	name string
	// typed is the lines that make it in text, if its name does not.
	typed []string

	command *wire.Command
	target  *target
	free    bool // a player need not do it: it is walking away from a dialogue
	stroll  bool // it is a walk for its own sake
	guessed bool // it is one of countless things that could be typed

	wait   time.Duration
	rest   bool   // the wait is for the clock, and not for an event
	walker string // the thing to wait for, in place of a time
}

// moves returns what the player can try in a state.
func (g *game) moves(from *state, r round) []*move {
	if from == nil {
		return []*move{{name: "join", typed: []string{""}}}
	}
	g.load(from)
	var answers []*move
	switch p := g.player; {
	case p.Prompt != nil:
		if answers = g.answers(r); !r.thorough || p.Dialogue != nil {
			return append(answers, g.waits()...)
		}
	case p.Dialogue != nil:
		return g.replies()
	}
	carried := g.carried()
	return slices.Concat(answers, g.onThings(carried), g.onItems(carried), g.recipes(carried), g.strolls(), g.waits(), g.sayings(), g.tidyings(carried, r))
}

func (g *game) carried() (ids []string) {
	for _, h := range g.player.Bags {
		ids = append(ids, h.Item)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (g *game) onThings(carried []string) (moves []*move) {
	scene := g.stage.scene
	for f := range scene.Sights(g.player) {
		g.guess.hear(f.GetDescription())
		id, word := f.GetId(), f.GetId()
		if f.Item != "" {
			word = f.Item
		}
		add := func(name string, c *wire.Command) *move {
			moves = append(moves, &move{name: name, command: c, target: &target{id, f.Place, c.GetGo() != nil}})
			return moves[len(moves)-1]
		}
		if f.GetKind() == wire.Thing_KIND_PORTAL {
			add("go "+word, &wire.Command{Kind: &wire.Command_Go{Go: &wire.Go{Target: &wire.Go_Thing{Thing: id}}}})
			continue
		}
		if scene.Tangible(f) {
			moves = append(moves, stroll("walk into "+word, f.Place))
		}
		for _, action := range f.GetActions() {
			add(action+" "+word, &wire.Command{Kind: &wire.Command_Act{Act: &wire.Act{Thing: id, Action: action}}})
		}
		for _, it := range carried {
			if scene.Takes(f, it) {
				add("use "+it+" on "+word, &wire.Command{Kind: &wire.Command_Use{Use: &wire.Use{Item: it, Thing: id}}})
			}
		}
		wares := scene.Wares(g.player, f)
		for i, w := range wares {
			m := add("buy "+g.stacks(w.GetGet())+" for "+g.stacks(w.GetPay())+" from "+word,
				&wire.Command{Kind: &wire.Command_Buy{Buy: &wire.Buy{Thing: id, Key: w.GetKey()}}})
			m.typed = purchase(word, wares, i)
		}
	}
	return moves
}

func (g *game) stacks(stacks []*wire.Stack) (text string) {
	for i, s := range stacks {
		if i > 0 {
			text += " and "
		}
		text += g.world.Describe(item.Amount{Item: s.GetItem(), Count: s.GetCount()})
	}
	if text == "" {
		return "nothing"
	}
	return text
}

// purchase returns the lines that buy a ware. If several give the same item, a menu asks which.
func purchase(seller string, wares []*wire.Shop_Ware, i int) []string {
	if len(wares[i].GetGet()) == 0 {
		return []string{"shop " + seller, strconv.Itoa(i + 1)}
	}
	id := wares[i].GetGet()[0].GetItem()
	offers := slices.DeleteFunc(slices.Clone(wares), func(w *wire.Shop_Ware) bool {
		return !slices.ContainsFunc(w.GetGet(), func(s *wire.Stack) bool { return s.GetItem() == id })
	})
	lines := []string{"buy " + id + " from " + seller}
	if len(offers) > 1 {
		lines = append(lines, strconv.Itoa(slices.Index(offers, wares[i])+1))
	}
	return lines
}

func (g *game) onItems(carried []string) (moves []*move) {
	for _, id := range carried {
		g.guess.hear(g.world.Items[id].Description)
		for action := range g.world.Items[id].Actions.Keys() {
			moves = append(moves, &move{name: action + " " + id, command: &wire.Command{Kind: &wire.Command_Handle{Handle: &wire.Handle{Item: id, Action: action}}}})
		}
	}
	return moves
}

// recipes returns the attempts that make something, with no more hotspots than they need.
func (g *game) recipes(carried []string) (moves []*move) {
	works := func(a, b item.Part) *wire.Combine {
		if c := (&wire.Combine{First: a.Item, FirstHotspot: a.Hotspot, Second: b.Item, SecondHotspot: b.Hotspot}); g.stage.scene.Combines(c) {
			return c
		}
		return nil
	}
	var parts []item.Part
	for _, id := range carried {
		parts = append(parts, item.Part{Item: id})
		for hotspot := range g.world.Items[id].Hotspots.Keys() {
			parts = append(parts, item.Part{Item: id, Hotspot: hotspot})
		}
	}
	for i, a := range parts {
		for _, b := range parts[i:] {
			c := works(a, b)
			if c == nil || a.Hotspot != "" && works(item.Part{Item: a.Item}, b) != nil || b.Hotspot != "" && works(a, item.Part{Item: b.Item}) != nil {
				continue
			}
			moves = append(moves, &move{name: "combine " + spell(a) + " " + spell(b), command: &wire.Command{Kind: &wire.Command_Combine{Combine: c}}})
		}
	}
	return moves
}

func spell(p item.Part) string {
	if p.Hotspot == "" {
		return p.Item
	}
	return p.Item + ":" + p.Hotspot
}

func (g *game) replies() []*move {
	choose := func(key string) *wire.Command {
		return &wire.Command{Kind: &wire.Command_Choose{Choose: &wire.Choose{Key: key}}}
	}
	moves := []*move{{name: "bye", command: choose(""), free: true}}
	for i, c := range g.stage.scene.Replies(g.player) {
		name := fmt.Sprintf("choose %q with %s", c.GetText(), g.player.Dialogue.Thing)
		moves = append(moves, &move{name: name, typed: []string{strconv.Itoa(i + 1)}, command: choose(c.GetKey())})
	}
	return moves
}

func (g *game) answers(r round) []*move {
	q := g.player.Prompt
	moves, texts := []*move{g.answer("")}, q.Choices
	switch {
	case q.Number:
		texts = g.guess.numbers(g.traits(), 10*r.scale())
	case texts == nil:
		texts = g.guess.texts(g.traits())
	}
	for _, text := range texts {
		moves = append(moves, g.answer(words.Line(text)))
	}
	return moves
}

// answer with no text dismisses the question.
func (g *game) answer(text string) *move {
	q := g.player.Prompt
	m := &move{name: "cancel", command: &wire.Command{Kind: &wire.Command_Answer{Answer: &wire.Answer{Prompt: q.ID, Text: text, Dismiss: text == ""}}}}
	if text != "" {
		m.name, m.guessed = "answer "+text, q.Choices == nil
	}
	return m
}

// sayings returns what might be a password, if the script listens to talk.
func (g *game) sayings() (moves []*move) {
	if g.world.Listens("chat") {
		for _, text := range g.guess.texts(g.traits()) {
			moves = append(moves, say(text))
		}
	}
	return moves
}

func say(text string) *move {
	c := &wire.Command{Kind: &wire.Command_Say{Say: &wire.Say{Text: text, Channel: wire.Channel_CHANNEL_NEARBY}}}
	return &move{name: "say " + text, command: c, guessed: true}
}

// again returns the move that a choice stands for in a state, or nil if it cannot be made there.
func (g *game) again(from *state, c choice) *move {
	if from != nil {
		if g.load(from); g.player.Scene != c.scene {
			return nil
		}
	}
	// What was guessed need not be among the guesses here.
	switch verb, text, _ := strings.Cut(c.name, " "); {
	case c.guessed && verb == "say":
		return say(text)
	case c.guessed && g.player.Prompt != nil:
		return g.answer(text)
	}
	moves := g.moves(from, round{thorough: true})
	if i := slices.IndexFunc(moves, func(m *move) bool { return m.name == c.name }); i >= 0 {
		return moves[i]
	}
	return nil
}

func stroll(name string, to geom.Vec) *move {
	point := &wire.Vec{X: float32(to.X), Y: float32(to.Y), Z: float32(to.Z)}
	return &move{
		name: name, typed: []string{fmt.Sprint("go ", point.X, " ", point.Y, " ", point.Z)}, target: &target{at: to}, stroll: true,
		command: &wire.Command{Kind: &wire.Command_Go{Go: &wire.Go{Target: &wire.Go_Point{Point: point}}}},
	}
}

// strolls returns the walks into each zone, and out of it.
func (g *game) strolls() (moves []*move) {
	def := g.stage.scene.Def
	for id, at := range def.Zones() {
		if !slices.Contains(g.player.Zones, id) {
			moves = append(moves, stroll("walk into the zone "+id, at))
		} else {
			moves = append(moves, stroll("walk out of the zone "+id, g.stage.scene.Outside(g.player, id)))
		}
	}
	return moves
}

// waits returns one for the next of each event that is to come, and one for each thing that is on its way.
// With no event to come, it returns a few for a script that reads the clock.
func (g *game) waits() (moves []*move) {
	next := map[string]time.Time{}
	for _, f := range g.ledger.facts {
		if due, listed := next[f.event]; f.event != "" && (!listed || f.due.Before(due)) {
			next[f.event] = f.due
		}
	}
	for _, event := range slices.Sorted(maps.Keys(next)) {
		exact := max(wire.Tick, (next[event].Sub(g.now) + wire.Tick - 1).Truncate(wire.Tick))
		wait := (exact + time.Second - 1).Truncate(time.Second)
		for _, other := range next {
			if other.After(next[event]) && !other.After(g.now.Add(wait)) {
				wait = exact
			}
		}
		moves = append(moves, &move{name: fmt.Sprintf("wait for %q", event), wait: min(wait, transcript.MaxPass)})
	}
	if g.blind&doubtClock != 0 && len(next) == 0 && g.from.rested == 0 {
		for _, wait := range [...]time.Duration{time.Minute, time.Hour, 25 * time.Hour} {
			moves = append(moves, &move{name: fmt.Sprint("wait for ", wait), wait: wait, rest: true})
		}
	}
	for id := range g.stage.scene.Walkers() {
		moves = append(moves, &move{name: "wait for " + id + " to arrive", walker: id})
	}
	return moves
}

// tidyings returns the ways to drop items and to move them between bags. Unless the round is
// thorough, they are tried only when something would not fit.
func (g *game) tidyings(carried []string, r round) (moves []*move) {
	if !r.thorough && !g.full() {
		return nil
	}
	for _, id := range carried {
		count := g.player.Bags.Count(item.Anywhere, id)
		drop := func(amount string, n int64) *move {
			return &move{name: "drop " + id + " " + amount, command: &wire.Command{Kind: &wire.Command_Drop{Drop: &wire.Drop{Item: id, Count: n}}}}
		}
		if moves = append(moves, drop("all", count)); g.weighs && count > 1 {
			moves = append(moves, drop("1", 1))
		}
		for _, bag := range g.world.Bags.Bags {
			if g.player.Bags.Count(bag.ID, id) < count && bag.Takes(g.world.Bags.Kinds[id]) {
				stow := &wire.Stow{Item: id, Count: 1, Bag: bag.ID}
				moves = append(moves, &move{name: "put " + id + " in " + bag.ID, command: &wire.Command{Kind: &wire.Command_Stow{Stow: stow}}})
			}
		}
	}
	return moves
}

func (g *game) full() bool {
	for id := range g.world.Items {
		if g.world.Bags.Room(g.player.Bags, id) == 0 && g.player.Bags.Count(item.Anywhere, id) == 0 {
			return true
		}
	}
	return false
}
