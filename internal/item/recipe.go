package item

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Part is an item and a hotspot on it. In a recipe, no hotspot means that any will do.
type Part struct {
	Item    string `json:"item"`
	Hotspot string `json:"hotspot,omitempty"`
}

// ParsePart reads "item" or "item:hotspot".
func ParsePart(s string) Part {
	item, hotspot, _ := strings.Cut(s, ":")
	return Part{item, hotspot}
}

func (p Part) accepts(tried Part) bool {
	return p.Item == tried.Item && (p.Hotspot == "" || p.Hotspot == tried.Hotspot)
}

func (p Part) overlaps(q Part) bool { return p.accepts(q) || q.accepts(p) }

// Recipe makes one item of two.
type Recipe struct {
	First  Part   `json:"first"`
	Second Part   `json:"second"`
	Makes  string `json:"makes"`
}

func (r Recipe) either(a, b Part, fits func(Part, Part) bool) bool {
	return fits(r.First, a) && fits(r.Second, b) || fits(r.First, b) && fits(r.Second, a)
}

// Book is the recipes of a world: a graph without cycles, in which an item has two parents or none.
// The zero value is empty.
type Book struct {
	byResult     map[string]Recipe
	byIngredient map[string][]Recipe // lists are shared with clones, and only ever appended to
}

// Clone returns a book that can be changed without changing b.
func (b *Book) Clone() *Book {
	clone := &Book{maps.Clone(b.byResult), maps.Clone(b.byIngredient)}
	for item, recipes := range clone.byIngredient {
		clone.byIngredient[item] = slices.Clip(recipes)
	}
	return clone
}

// Match returns the item that two parts make, in either order.
func (b *Book) Match(first, second Part) (string, bool) {
	for _, r := range b.mayUse(first.Item, second.Item) {
		if r.either(first, second, Part.accepts) {
			return r.Makes, true
		}
	}
	return "", false
}

// mayUse returns a list that has all the recipes with both ingredients.
func (b *Book) mayUse(first, second string) []Recipe {
	if len(b.byIngredient[second]) < len(b.byIngredient[first]) {
		return b.byIngredient[second]
	}
	return b.byIngredient[first]
}

// Add enters a recipe, unless it would break the graph or make an attempt ambiguous.
// Adding one that is already there does nothing.
func (b *Book) Add(r Recipe) error {
	if old, made := b.byResult[r.Makes]; made {
		if old == r {
			return nil
		}
		return fmt.Errorf("%q is already made of %q and %q; an item has one recipe", r.Makes, old.First.Item, old.Second.Item)
	}
	if circle := b.circle(r); circle != nil {
		return fmt.Errorf("%q would be an ingredient of itself (%s); make a new item instead", r.Makes, strings.Join(circle, " needs "))
	}
	for _, other := range b.mayUse(r.First.Item, r.Second.Item) {
		if other.either(r.First, r.Second, Part.overlaps) {
			return fmt.Errorf("the same attempt would make both %q and %q; give them different hotspots", other.Makes, r.Makes)
		}
	}
	if b.byResult == nil {
		b.byResult, b.byIngredient = map[string]Recipe{}, map[string][]Recipe{}
	}
	b.byResult[r.Makes] = r
	for _, item := range r.ingredients() {
		b.byIngredient[item] = append(b.byIngredient[item], r)
	}
	return nil
}

// circle returns how a recipe's result would be among its own ancestors, as a chain of items that
// each need the next, or nil.
func (b *Book) circle(r Recipe) []string {
	var family map[string]bool
	descends := func(item string) bool {
		if _, made := b.byResult[item]; made && family == nil { // if not, it descends from nothing, and the search is spared
			family = b.family(r.Makes)
		}
		return item == r.Makes || family[item]
	}
	chain := []string{r.Makes}
	for step := r; ; {
		i := slices.IndexFunc(step.ingredients(), descends)
		if i < 0 {
			return nil
		}
		item := step.ingredients()[i]
		if chain, step = append(chain, item), b.byResult[item]; item == r.Makes {
			return chain
		}
	}
}

func (r Recipe) ingredients() []string { return slices.Compact([]string{r.First.Item, r.Second.Item}) }

// Remove takes out the recipe for an item and those of all that descends from it.
func (b *Book) Remove(item string) {
	for member := range b.family(item) {
		r, made := b.byResult[member]
		if !made {
			continue
		}
		delete(b.byResult, member)
		for _, from := range r.ingredients() {
			b.byIngredient[from] = slices.DeleteFunc(slices.Clone(b.byIngredient[from]), func(s Recipe) bool { return s == r })
		}
	}
}

// family returns an item and its descendants.
func (b *Book) family(item string) map[string]bool {
	family := map[string]bool{item: true}
	for queue := []string{item}; len(queue) > 0; queue = queue[1:] {
		for _, r := range b.byIngredient[queue[0]] {
			if !family[r.Makes] {
				family[r.Makes] = true
				queue = append(queue, r.Makes)
			}
		}
	}
	return family
}

// Edits is how a book differs from another.
type Edits struct {
	Removed []string `json:"removed,omitempty"` // results
	Added   []Recipe `json:"added,omitempty"`
}

// Since returns the edits that turn base into b.
func (b *Book) Since(base *Book) (e Edits) {
	for item, r := range base.byResult {
		if b.byResult[item] != r {
			e.Removed = append(e.Removed, item)
		}
	}
	// Applying a removal takes the descendants along, so those that are still here come back.
	kept := base.With(Edits{Removed: e.Removed})
	for item, r := range b.byResult {
		if kept.byResult[item] != r {
			e.Added = append(e.Added, r)
		}
	}
	slices.Sort(e.Removed)
	slices.SortFunc(e.Added, func(p, q Recipe) int { return strings.Compare(p.Makes, q.Makes) })
	return e
}

// With returns an edited copy of the book. An addition that no longer fits it is left out.
func (b *Book) With(e Edits) *Book {
	edited := b.Clone()
	for _, item := range e.Removed {
		edited.Remove(item)
	}
	for _, r := range e.Added {
		_ = edited.Add(r)
	}
	return edited
}
