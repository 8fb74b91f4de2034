package item

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func catalog() *Catalog {
	return &Catalog{
		Kinds: map[string]Kind{"coin": {Categories: []string{"money"}, Stack: 10}, "brick": {Stack: 2}, "sand": {Stack: MaxCount}},
		Bags:  []*Bag{{ID: "main", Slots: 3}, {ID: "purse", Slots: 1, Accepts: []string{"money"}}},
	}
}

func TestAnOperationHappensWholeOrNotAtAll(t *testing.T) {
	c := catalog()
	rapid.Check(t, func(t *rapid.T) {
		var inv Inventory
		for range 40 {
			a := Amount{
				rapid.SampledFrom([]string{"coin", "brick", "sand"}).Draw(t, "item"),
				rapid.SampledFrom([]int64{1, 2, 7, 25, 0, -1, MaxCount, MaxCount + 1}).Draw(t, "count"),
			}
			bag := rapid.SampledFrom([]string{Anywhere, "main", "purse"}).Draw(t, "bag")
			before, fits := slices.Clone(inv), a.Count > 0 && a.Count <= min(MaxCount, c.Room(inv, a.Item))
			var (
				after  Inventory
				err    error
				change int64
			)
			switch rapid.IntRange(0, 2).Draw(t, "operation") {
			case 0:
				if after, err = c.Add(inv, bag, a); bag == Anywhere && fits != (err == nil) {
					t.Fatalf("Room and Add disagree on %v in %v: %v", a, inv, err)
				}
				change = a.Count
			case 1:
				after, err = inv.Remove(bag, a)
				change = -a.Count
			default:
				after, err = c.Move(inv, "purse", a)
			}
			if !slices.Equal(inv, before) || err != nil && !slices.Equal(after, before) {
				t.Fatalf("%v became %v and %v, with %v", before, inv, after, err)
			}
			if got := after.Count(Anywhere, a.Item) - before.Count(Anywhere, a.Item); err == nil && got != change {
				t.Fatalf("the count changed by %d, not %d", got, change)
			}
			inv = after
			for _, b := range c.Bags {
				stacks := c.Stacks(inv, b)
				if int64(len(stacks)) > b.Slots || slices.ContainsFunc(stacks, func(s Amount) bool {
					return s.Count < 1 || s.Count > c.Kinds[s.Item].Stack || !b.Takes(c.Kinds[s.Item])
				}) {
					t.Fatalf("the %s holds %v", b.ID, stacks)
				}
			}
		}
	})
}

func TestABagThatHasShrunkLosesNothing(t *testing.T) {
	c := catalog()
	inv := c.Rehouse(Inventory{{"main", Amount{"brick", 1}}, {"sack", Amount{"brick", 8}}, {"main", Amount{"relic", 1}}})
	if got := c.Stacks(inv, c.Bags[0]); !slices.Equal(got, []Amount{{"brick", 2}, {"brick", 2}, {"brick", 5}}) {
		t.Errorf("the stacks are %v", got)
	}
	if _, err := c.Add(inv, Anywhere, Amount{"brick", 1}); !errors.Is(err, ErrFull) {
		t.Errorf("adding gave %v", err)
	}
	if inv.Count("main", "relic") != 1 {
		t.Error("an item that is no longer defined was lost")
	}
}
