package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs for what a player carries.

func (t turn) bag(string) (*wire.Command, error) {
	for _, bag := range t.scene.Carrying(t.player).GetBags() {
		if len(bag.GetStacks()) == 0 {
			t.print("Your %s is empty.", bag.GetName())
			continue
		}
		t.print("In your %s:", bag.GetName())
		for _, stack := range bag.GetStacks() {
			t.print("%s x%d", t.itemName(stack.GetItem()), stack.GetCount())
		}
	}
	return nil, nil
}

func (t turn) examine(rest string) (*wire.Command, error) {
	detail := func(heading string, values []string) {
		if len(values) > 0 {
			t.print("  %s: %s", heading, words.Line(strings.Join(values, ", ")))
		}
	}
	describe := func(name, description string) {
		t.print("%s: %s", name, cmp.Or(description, "You see nothing special."))
	}
	if id := t.findItem(rest, t.carried()); id != "" {
		it := t.scene.World.Items[id]
		describe(it.Name, it.Description)
		detail("Categories", it.Categories)
		detail("Hotspots", slices.Collect(it.Hotspots.Keys()))
		detail("Actions", slices.Collect(it.Actions.Keys()))
	} else if f := t.findThing(rest, nil); f != nil {
		describe(f.GetName(), f.GetDescription())
		detail("Actions", f.GetActions())
	} else {
		names := slices.AppendSeq(slices.Collect(t.itemNames(t.carried())), t.thingNames(nil))
		return nil, missing("You see no %.40q.", rest, slices.Values(names))
	}
	return nil, nil
}

func (t turn) use(rest string) (*wire.Command, error) {
	return firstThatReads(around(rest, "on", "with", "in"), "use ITEM on THING", func(left, right string) (*wire.Command, error) {
		id, err := t.item(left)
		if err != nil {
			return nil, err
		}
		f, err := t.thing(right)
		if err != nil {
			return nil, err
		}
		return &wire.Command{Kind: &wire.Command_Use{Use: &wire.Use{Item: id, Thing: f.GetId()}}}, nil
	})
}

func (t turn) drop(rest string) (*wire.Command, error) {
	a, err := t.amount(rest)
	if err != nil {
		return nil, err
	}
	return &wire.Command{Kind: &wire.Command_Drop{Drop: &wire.Drop{Item: a.Item, Count: a.Count}}}, nil
}

func (t turn) stow(rest string) (*wire.Command, error) {
	return firstThatReads(around(rest, "in", "into"), "put ITEM [N] in BAG", func(left, right string) (*wire.Command, error) {
		a, err := t.amount(left)
		if err != nil {
			return nil, err
		}
		var names []string
		for _, bag := range t.scene.World.Bags.Bags {
			if keys := keys(right); slices.Contains(keys, words.Key(bag.ID)) || slices.Contains(keys, words.Key(bag.Name)) {
				return &wire.Command{Kind: &wire.Command_Stow{Stow: &wire.Stow{Item: a.Item, Count: a.Count, Bag: bag.ID}}}, nil
			}
			names = append(names, bag.Name)
		}
		return nil, missing("You have no bag called %.40q.", right, slices.Values(names))
	})
}

// part reads "ITEM" or "ITEM:HOTSPOT".
func (t turn) part(typed string) (p item.Part, err error) {
	typed, hotspot, given := strings.Cut(typed, ":")
	if p.Item, err = t.item(typed); err != nil || !given {
		return p, err
	}
	hotspots := t.hotspots(p.Item)
	if p.Hotspot = named(hotspots, hotspot); p.Hotspot != "" {
		return p, nil
	}
	if len(hotspots) == 0 {
		return p, complain("The %s has no hotspots.", t.itemName(p.Item))
	}
	return p, complain("The %s has no %.40q. It has: %s.", t.itemName(p.Item), hotspot, words.List(hotspots, "and"))
}

func (t turn) hotspots(id string) []string {
	return slices.Collect(t.scene.World.Items[id].Hotspots.Keys())
}

func (t turn) combine(rest string) (*wire.Command, error) {
	const usage = "combine ITEM ITEM"
	// Plain cuts come first, so that "stick with wire hook" finds the item called "stick with wire".
	pairs := around(strings.NewReplacer(" :", ":", ": ", ":").Replace(rest), "", "and", "with", "+")
	var half error // the complaint of a cut whose first half made sense, which is the likeliest one
	command, err := firstThatReads(pairs, usage, func(left, right string) (*wire.Command, error) {
		first, err := t.part(left)
		if err != nil {
			return nil, err
		}
		second, err := t.part(right)
		if err != nil {
			half = err
			return nil, err
		}
		return t.join([2]item.Part{first, second})
	})
	if err == nil {
		return command, nil
	}
	if t.findItem(rest, t.carried()) != "" {
		return nil, complain("Type: %s", usage)
	}
	return nil, cmp.Or(half, err)
}

// join asks for the hotspots that are missing, unless the attempt works without them. So whether it
// asks says nothing of which recipes there are.
func (t turn) join(parts [2]item.Part) (*wire.Command, error) {
	attempt := &wire.Combine{First: parts[0].Item, FirstHotspot: parts[0].Hotspot, Second: parts[1].Item, SecondHotspot: parts[1].Hotspot}
	open := slices.IndexFunc(parts[:], func(p item.Part) bool { return p.Hotspot == "" && len(t.hotspots(p.Item)) > 0 })
	if open < 0 || t.scene.Combines(attempt) {
		return &wire.Command{Kind: &wire.Command_Combine{Combine: attempt}}, nil
	}
	var m menu
	for _, hotspot := range t.hotspots(parts[open].Item) {
		chosen := parts
		chosen[open].Hotspot = hotspot
		m.options = append(m.options, option{hotspot, func(t turn) (*wire.Command, error) { return t.join(chosen) }})
	}
	t.print("Which part of the %s?", t.itemName(parts[open].Item))
	t.offer(&m)
	return nil, nil
}

// goods returns the ids of the items that wares give.
func goods(wares []*wire.Shop_Ware) (ids []string) {
	for _, w := range wares {
		for _, stack := range w.GetGet() {
			ids = append(ids, stack.GetItem())
		}
	}
	return ids
}

func purchase(thing string, w *wire.Shop_Ware) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Buy{Buy: &wire.Buy{Thing: thing, Key: w.GetKey()}}}
}

func (t turn) buy(rest string) (*wire.Command, error) {
	from := func(what, seller string) (*wire.Command, error) {
		command, err := doing(world.ActionShop)(t, seller)
		if command.GetAct() == nil {
			return nil, cmp.Or(err, complain("Type: buy ITEM from THING"))
		}
		return t.buyFrom(what, t.findThing(command.GetAct().GetThing(), can(world.ActionShop)))
	}
	if !slices.ContainsFunc(strings.Fields(rest), func(word string) bool { return strings.EqualFold(word, "from") }) {
		return from(rest, "")
	}
	return firstThatReads(around(rest, "from"), "buy ITEM from THING", from)
}

func (t turn) buyFrom(what string, seller *world.Form) (*wire.Command, error) {
	wares := t.scene.Wares(t.player, seller)
	id := t.findItem(what, goods(wares))
	if id == "" {
		return nil, missing("There is no %.40q for sale there.", what, t.itemNames(goods(wares)))
	}
	wares = slices.DeleteFunc(wares, func(w *wire.Shop_Ware) bool { return !slices.Contains(goods([]*wire.Shop_Ware{w}), id) })
	if len(wares) == 1 {
		return purchase(seller.GetId(), wares[0]), nil
	}
	t.print("Which of these?")
	t.offer(t.catalogue(seller.GetId(), wares))
	return nil, nil
}

func (t turn) catalogue(thing string, wares []*wire.Shop_Ware) *menu {
	var m menu
	for _, w := range wares {
		label := t.stacks(w.GetGet()) + " for " + t.stacks(w.GetPay())
		if w.Stock != nil && w.GetStock() == 0 {
			label += " (sold out)"
		} else if w.Stock != nil {
			label += fmt.Sprintf(" (%d left)", w.GetStock())
		}
		m.options = append(m.options, option{label, send(purchase(thing, w))})
	}
	return &m
}

func (t turn) stacks(stacks []*wire.Stack) string {
	var parts []string
	for _, s := range stacks {
		parts = append(parts, t.scene.World.Describe(item.Amount{Item: s.GetItem(), Count: s.GetCount()}))
	}
	return cmp.Or(words.List(parts, "and"), "nothing")
}
