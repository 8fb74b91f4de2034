package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Why items enter or leave a bag, as listeners see it.
const (
	sourceScript = "script"
	sourceShop   = "shop"
	sourceTrade  = "trade"
	sourceRecipe = "recipe"
	sourcePickUp = "pick-up"
	sourceDrop   = "drop"
)

// Describe returns an amount as players read it: "apple", or "3 × apple".
func (d *Definition) Describe(a item.Amount) string {
	if a.Count == 1 {
		return d.Items[a.Item].Name
	}
	return fmt.Sprintf("%d × %s", a.Count, d.Items[a.Item].Name)
}

func (p *Player) refuse(format string, args ...any) error {
	return &Refusal{Reason: fmt.Sprintf(format, args...), player: p}
}

// errNotCarried is the same for an item that a player lacks and for one that does not exist.
var errNotCarried = refuse("You do not have that.")

func (tx *Tx) has(p *Player, id string) bool {
	return tx.scene.World.Items[id] != nil && p.Bags.Count(item.Anywhere, id) > 0
}

// carried returns the definition of an item that a player names, if they have one that is free.
func (tx *Tx) carried(p *Player, id string) (*ItemDef, error) {
	if !tx.has(p, id) {
		return nil, errNotCarried
	}
	return tx.scene.World.Items[id], tx.checkFree(p, item.Amount{Item: id, Count: 1})
}

// checkFree refuses an amount that the player lacks, or has locked in a trade.
func (tx *Tx) checkFree(p *Player, a item.Amount) error {
	if err := tx.checkHeld(p, item.Anywhere, a); err != nil {
		return err
	}
	if p.deal != nil && p.Bags.Count(item.Anywhere, a.Item)-p.deal.Offered(p.deal.side(p), a.Item) < a.Count {
		return p.refuse("You have offered your %s in a trade.", tx.scene.World.Items[a.Item].Name)
	}
	return nil
}

func (tx *Tx) checkHeld(p *Player, bag string, a item.Amount) error {
	switch held := p.Bags.Count(bag, a.Item); {
	case a.Count < 1 || a.Count > item.MaxCount:
		return p.refuse("That is not possible: %v.", item.ErrCount)
	case held < a.Count:
		return p.refuse("You need %s, and you have %d.", tx.scene.World.Describe(a), held)
	}
	return nil
}

func (tx *Tx) setBags(p *Player, bags item.Inventory) {
	set(tx, &p.Bags, bags)
	tx.touch(p, newsSaved|newsBags)
}

func (tx *Tx) bagEvent(kind string, p *Player, a item.Amount, source string) *Event {
	e := &Event{Type: kind, Player: p.ID, Item: a.Item, Count: a.Count, Source: source}
	if tx.self != nil {
		e.Thing = tx.self.ID
	}
	return e
}

// give is the one way into a bag.
func (tx *Tx) give(p *Player, bag string, a item.Amount, source string) error {
	if err := tx.permit(tx.bagEvent(eventBagAdd, p, a, source)); err != nil {
		return err
	}
	world := tx.scene.World
	bags, err := world.Bags.Add(p.Bags, bag, a)
	if err != nil {
		return p.refuse("You have no room for %s.", world.Describe(a))
	}
	tx.setBags(p, bags)
	tx.notify(p, wire.Notice_TONE_BAG, "You get %s.", world.Describe(a))
	return nil
}

// take is the one way out of a bag.
func (tx *Tx) take(p *Player, bag string, a item.Amount, source string) error {
	// A listener may itself take items, so what holds before it must be checked after it too.
	check := func() error { return cmp.Or(tx.checkHeld(p, bag, a), tx.checkFree(p, a)) }
	if err := check(); err != nil {
		return err
	}
	if err := cmp.Or(tx.permit(tx.bagEvent(eventBagRemove, p, a, source)), check()); err != nil {
		return err
	}
	bags, err := p.Bags.Remove(bag, a)
	if err != nil {
		return err
	}
	tx.setBags(p, bags)
	switch what := tx.scene.World.Describe(a); source {
	case sourceDrop:
		tx.notify(p, wire.Notice_TONE_BAG, "You drop %s.", what)
	case sourceShop, sourceTrade:
		tx.notify(p, wire.Notice_TONE_BAG, "You give %s.", what)
	case sourceScript:
		tx.notify(p, wire.Notice_TONE_BAG, "You part with %s.", what)
	}
	return nil
}

// each does give or take for a list of amounts.
func each(move func(*Player, string, item.Amount, string) error, p *Player, amounts []item.Amount, source string) error {
	for _, a := range amounts {
		if err := move(p, item.Anywhere, a, source); err != nil {
			return err
		}
	}
	return nil
}

// bagOf checks the names that a script gives, and returns the player.
func (tx *Tx) bagOf(player, bag, id string) (*Player, error) {
	world := tx.scene.World
	if bag != item.Anywhere && world.Bags.Bag(bag) == nil {
		return nil, fmt.Errorf("there is no bag %q", bag)
	}
	if _, err := lookUp(world.Items, "item", id); err != nil {
		return nil, err
	}
	return tx.player(player)
}

// Count returns how many of an item a player has in a bag, or [item.Anywhere].
func (tx *Tx) Count(player, bag, id string) (int64, error) {
	p, err := tx.bagOf(player, bag, id)
	if err != nil {
		return 0, err
	}
	return p.Bags.Count(bag, id), nil
}

// Give adds items for a script. If they are refused, the whole handler is undone.
func (tx *Tx) Give(player, bag, id string, count float64) error {
	return tx.moveItems(tx.give, player, bag, id, count)
}

// Take removes items for a script. If that is refused, the whole handler is undone.
func (tx *Tx) Take(player, bag, id string, count float64) error {
	return tx.moveItems(tx.take, player, bag, id, count)
}

func (tx *Tx) moveItems(move func(*Player, string, item.Amount, string) error, player, bag, id string, count float64) error {
	p, err := tx.bagOf(player, bag, id)
	if err != nil {
		return err
	}
	if count < 1 || count > item.MaxCount || count != math.Trunc(count) {
		return fmt.Errorf("%w, not %v", item.ErrCount, count)
	}
	return tx.fail(move(p, bag, item.Amount{Item: id, Count: int64(count)}, sourceScript))
}

func (tx *Tx) stow(p *Player, a item.Amount, into string) error {
	world := tx.scene.World
	bag := world.Bags.Bag(into)
	if bag == nil {
		return refuse("You have no such bag.")
	}
	it, err := tx.carried(p, a.Item)
	if err != nil {
		return err
	}
	if !bag.Takes(world.Bags.Kinds[a.Item]) {
		return refuse("The %s does not go in your %s.", it.Name, bag.Name)
	}
	bags, err := world.Bags.Move(p.Bags, into, a)
	switch {
	case errors.Is(err, item.ErrFull):
		return refuse("There is no room in your %s.", bag.Name)
	case err != nil:
		return refuse("You do not have that many outside your %s.", bag.Name)
	}
	tx.setBags(p, bags)
	tx.notify(p, wire.Notice_TONE_BAG, "You put %s in your %s.", world.Describe(a), bag.Name)
	return nil
}

// maxPiles keeps players from using up the things that a scene may have.
const maxPiles = 5000

// drop leaves items on the floor ahead, on a pile of the same if there is one.
func (tx *Tx) drop(p *Player, a item.Amount) error {
	if _, err := tx.carried(p, a.Item); err != nil {
		return err
	}
	if err := tx.take(p, item.Anywhere, a, sourceDrop); err != nil {
		return err
	}
	at, _ := p.view.Follow(p.At, p.At.Add(geom.Vec{Z: 3 * space.Radius}.Yawed(p.Yaw)))
	if at.Y = p.view.Floor(at); tx.scene.Def.Movement.onCells() {
		at = p.At
	}
	piles := 0
	for _, t := range tx.scene.order {
		pile := t.record.Pile
		if pile == nil || t.form == nil {
			continue
		}
		if piles++; pile.Item == a.Item && t.form.Place.Distance(at) < 0.5 && pile.Count+a.Count <= item.MaxCount {
			tx.setPile(t, pile.Count+a.Count)
			return nil
		}
	}
	if piles < maxPiles {
		if _, err := tx.spawn(a.Item, thingRecord{Pile: &a, edit: edit{Changes: map[string]json.RawMessage{"at": encode(at)}}}); err == nil {
			return nil
		}
	}
	return refuse("There is no room to drop anything here.")
}

func (tx *Tx) setPile(t *Thing, count int64) {
	if count == 0 {
		tx.remove(t, "")
		return
	}
	set(tx, &t.record.Pile, &item.Amount{Item: t.record.Pile.Item, Count: count})
	tx.edit(t, "", func(*edit) {})
}

// pickUp takes as much of a pile as fits.
func (tx *Tx) pickUp(p *Player, t *Thing) error {
	a := *t.record.Pile
	if room := tx.scene.World.Bags.Room(p.Bags, a.Item); room > 0 {
		a.Count = min(a.Count, room)
	}
	tx.setPile(t, t.record.Pile.Count-a.Count)
	return tx.give(p, item.Anywhere, a, sourcePickUp)
}

func stacks(amounts []item.Amount) []*wire.Stack {
	all, shown := make([]wire.Stack, len(amounts)), make([]*wire.Stack, len(amounts))
	for i, a := range amounts {
		all[i].Item, all[i].Count, shown[i] = a.Item, a.Count, &all[i]
	}
	return shown
}

// Carrying returns a player's bags as their client is shown them.
func (s *Scene) Carrying(p *Player) *wire.Bags {
	var shown wire.Bags
	for _, b := range s.World.Bags.Bags {
		bag := &wire.Bag{Id: b.ID, Name: b.Name, Slots: uint32(b.Slots), Stacks: stacks(s.World.Bags.Stacks(p.Bags, b))}
		for _, category := range b.Accepts {
			bag.Accepts = append(bag.Accepts, words.Line(category))
		}
		shown.Bags = append(shown.Bags, bag)
	}
	return &shown
}

// tell sends a player an event, after describing the items in it that they have not met.
func (s *Scene) tell(p *Player, e *wire.Event) {
	var unmet []*wire.Item
	meet := func(stacks []*wire.Stack) {
		for _, stack := range stacks {
			if !p.known[stack.GetItem()] {
				p.known[stack.GetItem()], unmet = true, append(unmet, s.World.Items[stack.GetItem()].shown)
			}
		}
	}
	for _, bag := range e.GetBags().GetBags() {
		meet(bag.GetStacks())
	}
	for _, ware := range e.GetShop().GetWares() {
		meet(ware.GetPay())
		meet(ware.GetGet())
	}
	meet(e.GetTrade().GetTheirs())
	if made := e.GetCombined(); made != nil {
		meet([]*wire.Stack{{Item: made.GetItem()}})
	}
	if unmet != nil {
		p.client.Tell(&wire.Event{Kind: &wire.Event_Items{Items: &wire.Items{Items: unmet}}})
	}
	p.client.Tell(e)
}
