package diorama

import (
	"encoding/json"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/world"
)

// Tx is the transaction that Go code runs in. It is valid only during that call.
type Tx struct{ tx *world.Tx }

// Tell tells everyone in the scene.
func (t *Tx) Tell(text string) { _ = t.tx.Tell("", text) } // only a player's id can be wrong

// State returns what all scenes share, which the script knows as world.state.
func (t *Tx) State() State { return State{t.tx, world.Holder{Kind: "world"}} }

// Emit raises one of the script's events in a scene, with data that [encoding/json] can encode.
func (t *Tx) Emit(scene, event string, data any) error {
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	return t.tx.Emit(scene, event, encoded, json.RawMessage("{}"))
}

// Player returns the player with an id, such as a script passes with player.id, if they are in the
// scene.
func (t *Tx) Player(id string) (Player, error) {
	facts, err := t.tx.Player(id)
	return Player{ID: id, Name: facts.Name, Owner: facts.Owner, tx: t.tx}, err
}

// Player is a player in the scene of a [Tx], and is valid as long as that is.
type Player struct {
	ID, Name string
	Owner    bool // came by the owner's link

	tx *world.Tx
}

// Tell tells the player.
func (p Player) Tell(text string) { _ = p.tx.Tell(p.ID, text) } // they are in the scene

// Count returns how many of an item the player carries.
func (p Player) Count(id string) (int64, error) { return p.tx.Count(p.ID, item.Anywhere, id) }

// Give adds items as player.bag.add does: if they are refused, the transaction is undone.
func (p Player) Give(id string, count int) error {
	return p.tx.Give(p.ID, item.Anywhere, id, float64(count))
}

// Take removes items as player.bag.remove does.
func (p Player) Take(id string, count int) error {
	return p.tx.Take(p.ID, item.Anywhere, id, float64(count))
}

// State returns the player's own state, which the script knows as player.state.
func (p Player) State() State { return State{p.tx, world.Holder{Kind: "player", ID: p.ID}} }

// State is state that Go code shares with the script. It is saved, undone and loaded from snapshots
// with the rest of the world, and is valid as long as its [Tx] is.
type State struct {
	tx     *world.Tx
	holder world.Holder
}

// Get decodes a key's value as [json.Unmarshal] does. It leaves into alone if there is none.
func (s State) Get(key string, into any) error {
	encoded, err := s.tx.Get(s.holder, key)
	if err != nil || encoded == world.Undefined {
		return err
	}
	return json.Unmarshal([]byte(encoded), into)
}

// Set gives a key a value that [encoding/json] can encode.
func (s State) Set(key string, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.tx.Set(s.holder, key, string(encoded))
}
