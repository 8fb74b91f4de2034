package world

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// maxState is the size in bytes of the state of one scene, thing or player, and of one key of
	// world.state.
	maxState = 1 << 20
	// maxShared is the [Ledger.Size] at which world.state may grow no more. All of it is held in memory.
	maxShared = 256 << 20
)

// gone marks, among a transaction's writes, a shared key that it deletes.
const gone = "\x00"

func (tx *Tx) noteRead(key string, version uint64) {
	if tx.read == nil {
		tx.read = map[string]uint64{}
	}
	// The first reading is kept: if a later one differs, the commit must fail.
	if _, again := tx.read[key]; !again {
		tx.read[key] = version
	}
}

// readShared returns a value that all scenes share, or "".
func (tx *Tx) readShared(key string) string {
	if value, written := tx.shared[key]; written {
		return strings.TrimPrefix(value, gone)
	}
	value, version := tx.scene.env.Ledger.Read(key)
	tx.noteRead(key, version)
	return value
}

func (tx *Tx) writeShared(key, value string) { setKey(tx, &tx.shared, key, cmp.Or(value, gone)) }

// readRecord returns a shared record of the engine's own, or the zero value.
func readRecord[T any](tx *Tx, key string) (record T) {
	_ = json.Unmarshal([]byte(tx.readShared(key)), &record) // only an absent one fails
	return record
}

func (tx *Tx) writeRecord(key string, record any) {
	value := string(encode(record))
	if value == "{}" {
		value = ""
	}
	tx.writeShared(key, value)
}

// Holder names one of the four kinds of state: "world", "scene", "thing" or "player", with an id
// for the last three. Those three also have scratch, whose kinds end in ".scratch".
type Holder struct{ Kind, ID string }

// holding is the state of anything but the world, with its defaults and the way to have it saved.
type holding struct {
	values   *State
	defaults defaults
	changed  func()
}

func (tx *Tx) holding(h Holder) (holding, error) {
	s := tx.scene
	kind, scratch := strings.CutSuffix(h.Kind, ".scratch")
	scratched := func() { tx.scratchChanged = true }
	switch kind {
	case "player":
		p, err := tx.player(h.ID)
		if err != nil {
			return holding{}, err
		}
		if scratch {
			return holding{&p.scratch, nil, func() { tx.touch(p, 0) }}, nil
		}
		return holding{&p.State, s.World.PlayerState, func() { tx.touch(p, newsSaved) }}, nil
	case "thing":
		t, err := lookUp(s.things, "thing", h.ID)
		if err != nil {
			return holding{}, err
		}
		if scratch {
			return holding{&t.scratch, nil, scratched}, nil
		}
		return holding{&t.record.State, t.def.State, func() { tx.things = append(tx.things, thingChange{thing: t}) }}, nil
	}
	if scratch {
		return holding{&s.scratch, nil, scratched}, tx.Here(h.ID)
	}
	return holding{&s.record.State, s.Def.State, func() { tx.sceneChanged = true }}, tx.Here(h.ID)
}

// Get returns the JSON text of a key's value, or Undefined.
func (tx *Tx) Get(h Holder, key string) (string, error) {
	if h.Kind == "world" {
		return tx.scene.World.state.value(key, tx.readShared(stateKey+key)), nil
	}
	held, err := tx.holding(h)
	if err != nil {
		return "", err
	}
	return held.defaults.value(key, (*held.values)[key]), nil
}

// Set gives a key the value with that JSON text. Undefined deletes it.
func (tx *Tx) Set(h Holder, key, value string) error {
	if h.Kind == "world" {
		value = tx.scene.World.state.stored(key, value)
		if err := checkSize(h, key, entrySize(key, value)); err != nil {
			return err
		}
		if tx.scene.env.Ledger.Size() >= maxShared && len(value) > len(tx.readShared(stateKey+key)) {
			return fmt.Errorf("world.state is full at %d MB, so %.40q cannot grow; delete keys, or keep it in a player's or a scene's state", maxShared>>20, key)
		}
		tx.writeShared(stateKey+key, value)
		return nil
	}
	held, err := tx.holding(h)
	if err != nil {
		return err
	}
	value = held.defaults.stored(key, value)
	size := tx.sizeOf(held.values)
	grown := *size - entrySize(key, (*held.values)[key]) + entrySize(key, value)
	if err := checkSize(h, key, grown); err != nil {
		return err
	}
	set(tx, size, grown)
	setKey(tx, held.values, key, value)
	held.changed()
	return nil
}

func entrySize(key, stored string) int {
	if stored == "" {
		return 0
	}
	value, _, _ := strings.Cut(stored, "\n")
	return len(key) + len(value)
}

// sizeOf measures a state once for each transaction, which then keeps the figure up to date.
func (tx *Tx) sizeOf(state *State) *int {
	if tx.sizes == nil {
		tx.sizes = map[*State]*int{}
	}
	if tx.sizes[state] == nil {
		size := 0
		for key, value := range *state {
			size += entrySize(key, value)
		}
		tx.sizes[state] = &size
	}
	return tx.sizes[state]
}

func checkSize(h Holder, key string, size int) error {
	if size > maxState {
		return fmt.Errorf("%s state would take %d bytes with %.40q, and the limit is %d", h.Kind, size, key, maxState)
	}
	return nil
}

// Keys returns the keys that have values, sorted.
func (tx *Tx) Keys(h Holder) ([]string, error) {
	var keys []string
	if h.Kind == "world" {
		shared, version := tx.scene.env.Ledger.Keys(stateKey)
		tx.noteRead(AllKeys, version)
		for _, key := range slices.AppendSeq(shared, maps.Keys(tx.shared)) {
			if name, ok := strings.CutPrefix(key, stateKey); ok {
				keys = append(keys, name)
			}
		}
		keys = slices.AppendSeq(keys, maps.Keys(tx.scene.World.state))
	} else {
		held, err := tx.holding(h)
		if err != nil {
			return nil, err
		}
		keys = slices.AppendSeq(slices.Collect(maps.Keys(*held.values)), maps.Keys(held.defaults))
	}
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool {
		value, _ := tx.Get(h, key)
		return value == Undefined
	}), nil
}
