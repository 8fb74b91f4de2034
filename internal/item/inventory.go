// Package item has what players carry and what they can make of it: bags and recipes.
package item

import (
	"errors"
	"slices"
)

// MaxCount is the most of one item that a bag holds or that one operation moves.
const MaxCount = 1_000_000_000

// Why an inventory does not change.
var (
	ErrCount = errors.New("the count must be a whole number from 1 to 1,000,000,000")
	ErrShort = errors.New("not enough of the item")
	ErrFull  = errors.New("no room for the item")
)

// Amount is so many of an item.
type Amount struct {
	Item  string `json:"item"`
	Count int64  `json:"count"`
}

// Kind is what bags need to know of an item.
type Kind struct {
	Categories []string
	Stack      int64 // how many share a slot
}

// Bag is a kind of bag. Every character has one of each.
type Bag struct {
	ID      string
	Name    string
	Slots   int64
	Accepts []string // categories; none means all
}

// Takes reports whether items of a kind belong in the bag.
func (b *Bag) Takes(k Kind) bool {
	return len(b.Accepts) == 0 || slices.ContainsFunc(k.Categories, func(c string) bool { return slices.Contains(b.Accepts, c) })
}

// Holding is an amount in a bag.
type Holding struct {
	Bag string `json:"bag"`
	Amount
}

// Inventory is all that a character carries, oldest first. It is a value: no operation changes one,
// so a failed exchange has nothing to undo. It keeps items that the script no longer defines,
// which take no room and return with their definitions.
type Inventory []Holding

// Anywhere stands for all of a character's bags.
const Anywhere = ""

// Count returns how many of an item are in a bag.
func (inv Inventory) Count(bag, item string) (n int64) {
	for _, h := range inv {
		if h.Item == item && (bag == Anywhere || h.Bag == bag) {
			n += h.Count
		}
	}
	return n
}

// Remove returns the inventory without an amount.
func (inv Inventory) Remove(bag string, a Amount) (Inventory, error) {
	if a.Count < 1 || a.Count > MaxCount {
		return inv, ErrCount
	}
	rest := make(Inventory, 0, len(inv))
	for _, h := range inv {
		if h.Item == a.Item && (bag == Anywhere || h.Bag == bag) {
			taken := min(h.Count, a.Count)
			h.Count, a.Count = h.Count-taken, a.Count-taken
		}
		if h.Count > 0 {
			rest = append(rest, h)
		}
	}
	if a.Count > 0 {
		return inv, ErrShort
	}
	return rest, nil
}

// Catalog is a world's kinds of item and of bag.
type Catalog struct {
	Kinds map[string]Kind
	Bags  []*Bag // the main bag first
}

// Bag returns the kind of bag with that id, or nil.
func (c *Catalog) Bag(id string) *Bag {
	if i := slices.IndexFunc(c.Bags, func(b *Bag) bool { return b.ID == id }); i >= 0 {
		return c.Bags[i]
	}
	return nil
}

// Rehouse returns the inventory with the contents of any bag that is no longer defined in the main
// bag, whether they fit or not.
func (c *Catalog) Rehouse(inv Inventory) Inventory {
	homeless := func(h Holding) bool { return c.Bag(h.Bag) == nil }
	housed := slices.DeleteFunc(slices.Clone(inv), homeless)
	for _, h := range inv {
		if homeless(h) {
			housed = housed.with(Holding{c.Bags[0].ID, h.Amount})
		}
	}
	return housed
}

// Add returns the inventory with an amount more. Added Anywhere, it goes first to the bags that
// name its category, then to those that take anything.
func (c *Catalog) Add(inv Inventory, bag string, a Amount) (Inventory, error) {
	if a.Count < 1 || a.Count > MaxCount {
		return inv, ErrCount
	}
	more, kind := slices.Clone(inv), c.Kinds[a.Item]
	for _, choosy := range [...]bool{true, false} {
		for _, b := range c.Bags {
			if choosy != (len(b.Accepts) > 0) || !b.Takes(kind) || bag != Anywhere && bag != b.ID {
				continue
			}
			if n := min(a.Count, c.room(more, b, a.Item)); n > 0 {
				more, a.Count = more.with(Holding{b.ID, Amount{a.Item, n}}), a.Count-n
			}
		}
	}
	if a.Count > 0 {
		return inv, ErrFull
	}
	return more, nil
}

// Move returns the inventory with an amount moved into a bag from the others.
func (c *Catalog) Move(inv Inventory, into string, a Amount) (Inventory, error) {
	var inside, outside Inventory
	for _, h := range inv {
		if h.Bag == into {
			inside = append(inside, h)
		} else {
			outside = append(outside, h)
		}
	}
	outside, err := outside.Remove(Anywhere, a)
	if err != nil {
		return inv, err
	}
	moved, err := c.Add(append(outside, inside...), into, a)
	if err != nil {
		return inv, err
	}
	return moved, nil
}

// Room returns how many more of an item fit in all the bags.
func (c *Catalog) Room(inv Inventory, item string) (n int64) {
	for _, b := range c.Bags {
		if b.Takes(c.Kinds[item]) {
			n += max(0, c.room(inv, b, item))
		}
	}
	return n
}

// with adds in place.
func (inv Inventory) with(add Holding) Inventory {
	i := slices.IndexFunc(inv, func(h Holding) bool { return h.Bag == add.Bag && h.Item == add.Item })
	if i < 0 {
		return append(inv, add)
	}
	inv[i].Count += add.Count
	return inv
}

// room returns how many more of an item fit in a bag.
func (c *Catalog) room(inv Inventory, b *Bag, item string) int64 {
	slots, held := b.Slots, int64(0)
	for _, h := range inv {
		switch kind, defined := c.Kinds[h.Item]; {
		case h.Bag != b.ID || !defined:
		case h.Item == item:
			held = h.Count
		default:
			slots -= (h.Count + kind.Stack - 1) / kind.Stack
		}
	}
	return min(MaxCount, max(0, slots)*c.Kinds[item].Stack) - held
}

// Stacks returns the contents of a bag, a slot at a time. What exceeds the bag's slots, after a
// script has shrunk them or its stacks, is heaped on an item's last stack.
func (c *Catalog) Stacks(inv Inventory, b *Bag) (stacks []Amount) {
	for _, h := range inv {
		kind, defined := c.Kinds[h.Item]
		if h.Bag != b.ID || !defined {
			continue
		}
		for ; h.Count > kind.Stack && int64(len(stacks)) < b.Slots-1; h.Count -= kind.Stack {
			stacks = append(stacks, Amount{h.Item, kind.Stack})
		}
		stacks = append(stacks, h.Amount)
	}
	return stacks
}
