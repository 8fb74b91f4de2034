package solve

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
)

// state is a whole world and its one player, between two moves. It never changes.
type state struct {
	now       time.Time
	character []byte
	scratch   world.Scratch
	facts     map[address]*fact // shared with the states that have the same
	// region tells apart the parts of a scene that there is no walking between.
	region int
	// rested is how long the player has just waited for the clock alone, which leaves no other trace.
	rested time.Duration
}

// address is where a value is saved. Those that all scenes share have no scene.
type address struct{ scene, key string }

// fact is a saved value.
type fact struct {
	value  string
	traits []world.Trait
	event  string    // of a timer
	due    time.Time // likewise
}

// ledger is the facts of the move that is being played. It implements [world.Ledger].
type ledger struct {
	world *world.Definition
	facts map[address]*fact
	owned bool // facts is no state's, and so may be changed
	// known saves working out the traits of the same value twice. Timers never repeat, and stay out.
	known map[entry]*fact
	// saved is told of each write.
	saved func(address, *fact)
}

type entry struct {
	address
	value string
}

func (l *ledger) Read(key string) (string, uint64) {
	if f := l.facts[address{key: key}]; f != nil {
		return f.value, 0
	}
	return "", 0
}

func (l *ledger) Keys(prefix string) (keys []string, _ uint64) {
	for at := range l.facts {
		if at.scene == "" && strings.HasPrefix(at.key, prefix) {
			keys = append(keys, at.key)
		}
	}
	slices.Sort(keys)
	return keys, 0
}

// Size is 0, since no search lasts long enough to fill a world.
func (*ledger) Size() int { return 0 }

// Commit leaves out the character, which is taken as it is at the end of the move.
func (l *ledger) Commit(w *world.WriteSet) bool {
	for key, value := range w.Shared {
		l.write(entry{address{key: key}, value})
	}
	for _, r := range w.Records {
		l.write(entry{address{r.Scene, r.Key}, string(r.Value)})
	}
	return true
}

func (l *ledger) write(e entry) {
	f := l.factOf(e)
	if f == l.facts[e.address] {
		return
	}
	if !l.owned {
		l.facts, l.owned = maps.Clone(l.facts), true
	}
	if l.facts[e.address] = f; f == nil {
		delete(l.facts, e.address)
	}
	l.saved(e.address, f)
}

func (l *ledger) factOf(e entry) *fact {
	f := l.known[e]
	if f != nil || e.value == "" {
		return f
	}
	f = &fact{value: e.value}
	if e.scene == "" {
		f.traits = l.world.SharedTraits(e.key, e.value)
	} else {
		r := f.record(e.address)
		f.traits = l.world.RecordTraits(r)
		f.event, f.due, _ = r.Timer()
	}
	if f.event == "" {
		l.known[e] = f
	}
	return f
}

func (f *fact) record(at address) world.Record {
	return world.Record{Scene: at.scene, Key: at.key, Value: []byte(f.value)}
}

// nextTimer returns the scene of the earliest timer, and when that is due.
func (l *ledger) nextTimer() (scene string, due time.Time) {
	for at, f := range l.facts {
		if f.event != "" && (scene == "" || f.due.Before(due) || f.due.Equal(due) && at.scene < scene) {
			scene, due = at.scene, f.due
		}
	}
	return scene, due
}

// traitsOf returns the traits of a character, the scratch and the facts, sorted, with those of one name joined.
func (l *ledger) traitsOf(c *world.Character, scratch world.Scratch) []world.Trait {
	all := append(l.world.CharacterTraits(c), scratch.Traits()...)
	for _, f := range l.facts {
		all = append(all, f.traits...)
	}
	slices.SortFunc(all, func(a, b world.Trait) int {
		if a.Name == b.Name {
			return strings.Compare(a.Value, b.Value)
		}
		return strings.Compare(a.Name, b.Name)
	})
	joined := all[:0]
	for _, t := range all {
		if last := len(joined) - 1; last >= 0 && joined[last].Name == t.Name {
			joined[last].Value += "\x00" + t.Value
		} else {
			joined = append(joined, t)
		}
	}
	return joined
}
