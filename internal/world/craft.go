package world

import (
	"encoding/json"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/wire"
)

// addRecipe checks a recipe whose parts are "item" or "item:hotspot", and enters it in a book.
func (d *Definition) addRecipe(book *item.Book, first, second, makes string) error {
	r := item.Recipe{First: item.ParsePart(first), Second: item.ParsePart(second), Makes: makes}
	for _, part := range [...]item.Part{r.First, r.Second, {Item: makes}} {
		it, err := lookUp(d.Items, "item", part.Item)
		if err != nil {
			return err
		}
		if err := it.checkHotspot(part); err != nil {
			return err
		}
	}
	return book.Add(r)
}

// book returns the script's recipes with the edits that have been made in play.
func (s *Scene) book(edits string) *item.Book {
	if edits == "" {
		return &s.World.recipes
	}
	if s.recipes.edits != edits {
		var e item.Edits
		_ = json.Unmarshal([]byte(edits), &e) // written by editBook
		s.recipes.edits, s.recipes.book = edits, s.World.recipes.With(e)
	}
	return s.recipes.book
}

func (tx *Tx) editBook(change func(*item.Book) error) error {
	book := tx.scene.book(tx.readShared(recipesKey)).Clone()
	if err := change(book); err != nil {
		return err
	}
	tx.writeRecord(recipesKey, book.Since(&tx.scene.World.recipes))
	return nil
}

// AddRecipe adds a recipe for the whole world.
func (tx *Tx) AddRecipe(first, second, makes string) error {
	return tx.editBook(func(b *item.Book) error { return tx.scene.World.addRecipe(b, first, second, makes) })
}

// RemoveRecipe removes the recipe for an item, and those of all that is made from it.
func (tx *Tx) RemoveRecipe(makes string) error {
	return tx.editBook(func(b *item.Book) error {
		b.Remove(makes)
		_, err := lookUp(tx.scene.World.Items, "item", makes)
		return err
	})
}

func parts(c *wire.Combine) (first, second item.Part) {
	return item.Part{Item: c.GetFirst(), Hotspot: c.GetFirstHotspot()}, item.Part{Item: c.GetSecond(), Hotspot: c.GetSecondHotspot()}
}

// Combines reports whether an attempt would make something.
func (s *Scene) Combines(c *wire.Combine) bool {
	edits, _ := s.env.Ledger.Read(recipesKey)
	_, found := s.book(edits).Match(parts(c))
	return found
}

func (tx *Tx) combine(p *Player, c *wire.Combine) error {
	first, second := parts(c)
	for _, part := range [...]item.Part{first, second} {
		if _, err := tx.carried(p, part.Item); err != nil {
			return err
		}
	}
	used := []item.Amount{{Item: first.Item, Count: 1}, {Item: second.Item, Count: 1}}
	if first.Item == second.Item {
		used = []item.Amount{{Item: first.Item, Count: 2}}
		if err := tx.checkFree(p, used[0]); err != nil {
			return err
		}
	}
	// One answer for wrong items and for wrong hotspots, so that an attempt teaches nothing.
	makes, found := tx.scene.book(tx.readShared(recipesKey)).Match(first, second)
	if !found || tx.scene.World.Items[makes] == nil {
		return refuse("They do not go together that way.")
	}
	made := []item.Amount{{Item: makes, Count: 1}}
	if err := tx.exchange(&Event{Type: eventCombine, Item: makes}, p, used, made, sourceRecipe); err != nil {
		return err
	}
	tx.send(p, &wire.Event{Kind: &wire.Event_Combined{Combined: &wire.Combined{Item: makes}}})
	return nil
}
