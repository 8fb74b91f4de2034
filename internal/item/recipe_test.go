package item

import (
	"maps"
	"testing"

	"pgregory.net/rapid"
)

func recipe(first, second, makes string) Recipe {
	return Recipe{ParsePart(first), ParsePart(second), makes}
}

func TestWhatABookAccepts(t *testing.T) {
	var book Book
	for _, c := range []struct {
		recipe Recipe
		ok     bool
	}{
		{recipe("stick:tip", "wire", "line"), true},
		{recipe("stick:tip", "wire", "line"), true},
		{recipe("line", "hook", "rod"), true},
		{recipe("wire", "stick:end", "whip"), true},
		{recipe("wire:edge", "stick", "bow"), false}, // the attempt that makes a line would make this too
		{recipe("twig", "thread", "line"), false},
		{recipe("rod", "knife", "stick"), false},
		{recipe("knot", "wire", "knot"), false},
	} {
		if err := book.Add(c.recipe); (err == nil) != c.ok {
			t.Errorf("%v: %v", c.recipe, err)
		}
	}
}

func TestEditsRebuildABookAndLeaveItsBaseAlone(t *testing.T) {
	anItem := rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "f"})
	edit := func(t *rapid.T, b *Book) {
		for range 8 {
			if rapid.IntRange(0, 3).Draw(t, "edit") == 0 {
				b.Remove(anItem.Draw(t, "removed"))
			} else {
				_ = b.Add(recipe(anItem.Draw(t, "first"), anItem.Draw(t, "second"), anItem.Draw(t, "makes")))
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		var base Book
		edit(t, &base)
		was, edited, other := maps.Clone(base.byResult), base.Clone(), base.Clone()
		edit(t, edited)
		edit(t, other)
		rebuilt := base.With(edited.Since(&base))
		if !maps.Equal(rebuilt.byResult, edited.byResult) || !maps.Equal(base.byResult, was) {
			t.Fatalf("%v, edited to %v, was rebuilt as %v", was, edited.byResult, rebuilt.byResult)
		}
		for _, b := range []*Book{&base, edited, other, rebuilt} {
			for _, r := range b.byResult {
				if makes, _ := b.Match(r.Second, r.First); makes != r.Makes {
					t.Fatalf("%v makes %q", r, makes)
				}
			}
		}
	})
}
