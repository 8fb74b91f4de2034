package text

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// keys returns what a typed name may stand for: itself, and itself without the small words before it.
func keys(typed string) []string {
	keys := []string{words.Key(typed)}
	for {
		first, rest := FirstWord(typed)
		if rest == "" || !slices.Contains([]string{"the", "a", "an", "my", "to", "at", "with", "up", "through"}, first) {
			return keys
		}
		typed, keys = rest, append(keys, words.Key(rest))
	}
}

// unknownName complains of a name, and suggests the nearest. A name is never guessed at, since that
// might drop or give away the wrong thing.
type unknownName struct {
	format, typed string
	names         iter.Seq[string]
}

func missing(format, typed string, names iter.Seq[string]) error {
	return &unknownName{format, typed, names}
}

// Error does the costly search, which most readings of a line are dropped without.
func (u *unknownName) Error() string {
	all := keys(u.typed)
	key, sentence := all[len(all)-1], fmt.Sprintf(u.format, u.typed)
	nearest := words.Nearest(key, u.names)
	if nearest == "" {
		nearest = partly(key, u.names)
	}
	if nearest == "" {
		return sentence
	}
	return fmt.Sprintf("%s Did you mean %q?", sentence, nearest)
}

// partly returns a name that holds the key, or a word close to it, or "".
func partly(key string, names iter.Seq[string]) string {
	for name := range names {
		if len(key) > 2 && (strings.Contains(words.Key(name), key) || words.Nearest(key, strings.FieldsSeq(name)) != "") {
			return name
		}
	}
	return ""
}

// findThing returns the nearest thing of that name that suits, or nil. A portal also goes by the
// name of the scene behind it.
func (t turn) findThing(typed string, suits func(*world.Form) bool) (found *world.Form) {
	for _, key := range keys(typed) {
		var behind *world.Form
		for f := range t.scene.Sights(t.player) {
			switch {
			case f.Keys[0] == key || f.Keys[1] == key:
				if (suits == nil || suits(f)) && (found == nil || t.distance(f) < t.distance(found)) {
					found = f
				}
			case f.GetLeadsTo() != "" && words.Key(f.GetLeadsTo()) == key && (suits == nil || suits(f)):
				behind = f
			}
		}
		if found = cmp.Or(found, behind); found != nil {
			break
		}
	}
	return found
}

func (t turn) distance(f *world.Form) float64 { return t.player.At.Distance(f.Place) }

// label returns what to type for a thing.
func (t turn) label(f *world.Form) string {
	if f.Item != "" {
		return t.scene.World.Items[f.Item].Name
	}
	return f.GetName()
}

func (t turn) thingNames(suits func(*world.Form) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for f := range t.scene.Sights(t.player) {
			if (suits == nil || suits(f)) && !yield(t.label(f)) {
				return
			}
		}
	}
}

func (t turn) thing(typed string) (*world.Form, error) {
	if f := t.findThing(typed, nil); f != nil {
		return f, nil
	}
	return nil, missing("There is no %.40q here.", typed, t.thingNames(nil))
}

func can(action string) func(*world.Form) bool {
	return func(f *world.Form) bool { return named(f.GetActions(), action) != "" }
}

// itemAction returns an item's action of that name, or "".
func (t turn) itemAction(id, typed string) string {
	return named(slices.Collect(t.scene.World.Items[id].Actions.Keys()), typed)
}

// handy returns the carried items that have an action.
func (t turn) handy(action string) []string {
	return slices.DeleteFunc(t.carried(), func(id string) bool { return t.itemAction(id, action) == "" })
}

// named returns the member of a list that has the same key as typed, or "".
func named(list []string, typed string) string {
	key := words.Key(typed)
	if i := slices.IndexFunc(list, func(s string) bool { return words.Key(s) == key }); i >= 0 {
		return list[i]
	}
	return ""
}

// carried returns the ids of the items that the player has.
func (t turn) carried() (ids []string) {
	for _, h := range t.player.Bags {
		if t.scene.World.Items[h.Item] != nil {
			ids = append(ids, h.Item)
		}
	}
	return ids
}

// findItem returns the item among some that has that id or else that name, or "".
func (t turn) findItem(typed string, among []string) string {
	for _, key := range keys(typed) {
		if id := named(among, key); id != "" {
			return id
		}
		if i := slices.IndexFunc(among, func(id string) bool { return words.Key(t.itemName(id)) == key }); i >= 0 {
			return among[i]
		}
	}
	return ""
}

func (t turn) itemName(id string) string { return t.scene.World.Items[id].Name }

func (t turn) itemNames(ids []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, id := range ids {
			if !yield(t.itemName(id)) {
				return
			}
		}
	}
}

func (t turn) item(typed string) (string, error) {
	carried := t.carried()
	if id := t.findItem(typed, carried); id != "" {
		return id, nil
	}
	return "", missing("You have no %.40q.", typed, t.itemNames(carried))
}

// amount reads "ITEM", "ITEM N" or "N ITEM", where N may be "all".
func (t turn) amount(typed string) (item.Amount, error) {
	id, err := t.item(typed)
	fields := strings.Fields(typed)
	if err == nil || len(fields) < 2 {
		return item.Amount{Item: id, Count: 1}, err
	}
	isCount := func(s string) bool {
		return strings.EqualFold(s, "all") || strings.ContainsAny(s, "0123456789") && strings.Trim(s, "0123456789+-.,_eExX") == ""
	}
	var count string
	switch last := len(fields) - 1; {
	case isCount(fields[last]):
		count, fields = fields[last], fields[:last]
	case isCount(fields[0]):
		count, fields = fields[0], fields[1:]
	default:
		return item.Amount{}, err
	}
	if id, err = t.item(strings.Join(fields, " ")); err != nil {
		return item.Amount{}, err
	}
	if strings.EqualFold(count, "all") {
		return item.Amount{Item: id, Count: min(item.MaxCount, t.player.Bags.Count(item.Anywhere, id))}, nil
	}
	n, err := strconv.ParseInt(strings.Trim(count, "xX"), 10, 64)
	if err != nil {
		return item.Amount{}, complain("That is not possible: %v.", item.ErrCount)
	}
	return item.Amount{Item: id, Count: n}, nil
}

// around yields each way to cut typed in two at one of the joining words. The empty one cuts between
// any two words.
func around(typed string, joints ...string) iter.Seq2[string, string] {
	fields := strings.Fields(typed)
	return func(yield func(string, string) bool) {
		for _, joint := range joints {
			for i := 1; i < min(len(fields), maxNameWords); i++ {
				right := fields[i:]
				if joint != "" {
					if right = right[1:]; !strings.EqualFold(fields[i], joint) || len(right) == 0 {
						continue
					}
				}
				if !yield(strings.Join(fields[:i], " "), strings.Join(right, " ")) {
					return
				}
			}
		}
	}
}

// maxNameWords bounds the ways that a line is cut.
const maxNameWords = 16

// firstThatReads returns the first reading of a pair that has no error, or else the first error, or
// else the usage.
func firstThatReads(pairs iter.Seq2[string, string], usage string, read func(left, right string) (*wire.Command, error)) (*wire.Command, error) {
	var first error
	for left, right := range pairs {
		command, err := read(left, right)
		if err == nil {
			return command, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, cmp.Or(first, complain("Type: %s", usage))
}

// company returns the other players here whom the player can see.
func (t turn) company() []*world.Player {
	return slices.DeleteFunc(slices.Clone(t.scene.Players()), func(p *world.Player) bool { return p == t.player || !t.scene.Sees(t.player, p) })
}

// others yields the names of the other players, here or everywhere.
func (t turn) others(everywhere bool) iter.Seq[string] {
	var names []string
	if everywhere {
		for _, w := range t.roster.Everyone() {
			names = append(names, w.Name)
		}
	} else {
		for _, p := range t.company() {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return slices.Values(slices.DeleteFunc(names, func(name string) bool { return name == t.player.Name }))
}

// findPlayer returns the name of a connected player, or "".
func (t turn) findPlayer(typed string) string {
	for _, key := range keys(typed) {
		if who, found := t.roster.Find(key); found {
			return who.Name
		}
	}
	return ""
}

func (t turn) someone(typed string) (string, error) {
	if name := t.findPlayer(typed); name != "" {
		return name, nil
	}
	return "", missing("No one called %.40q is playing.", typed, t.others(true))
}
