package diorama

import (
	"encoding/json"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

// Function is Go code that a script calls as world.call(name, ...args). Its arguments are as
// [encoding/json] decodes them, and its result is encoded the same way. An error is thrown in the
// script.
//
// Like all Go code that is added to a world, it runs within a transaction that may be undone or run
// again, and its scene waits for it. So it should be quick, and what it does outside the [Tx] should
// be safe to repeat. Several scenes may run it at once.
type Function func(tx *Tx, args []any) (any, error)

// Action is an action of one of the script's things. An error undoes it, and is logged.
type Action struct {
	Scene, Thing, Name string
	Run                func(tx *Tx, player Player) error
}

// Command is a text command, which browsers send with a slash before it. An error undoes it, and is
// logged. It takes the place of a built-in command of the same name.
type Command struct {
	Help string
	Run  func(tx *Tx, player Player, rest string) error
}

// Refuse returns an error for an [Action] or a [Command] that is not logged but told to the player.
func Refuse(reason string) error { return &world.Refusal{Reason: words.Paragraphs(reason)} }

// Tx is the transaction that Go code runs in. It is valid only during that call.
type Tx struct{ tx *world.Tx }

// Tell tells everyone in the scene.
func (t *Tx) Tell(text string) { _ = t.tx.Tell("", text) } // only a player's id can be wrong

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

func (o Options) functions() map[string]script.Function {
	functions := map[string]script.Function{}
	for name, f := range o.Functions {
		functions[name] = func(tx *world.Tx, encoded json.RawMessage) (any, error) {
			var args []any
			if err := json.Unmarshal(encoded, &args); err != nil {
				return nil, err
			}
			return f(&Tx{tx}, args)
		}
	}
	return functions
}

func asPlayer(tx *world.Tx, id string, run func(*Tx, Player) error) error {
	t := &Tx{tx}
	player, err := t.Player(id)
	if err != nil {
		return err
	}
	return run(t, player)
}

func (o Options) addActions(def *world.Definition) error {
	for _, a := range o.Actions {
		run := func(tx *world.Tx, e *world.Event) error { return asPlayer(tx, e.Player, a.Run) }
		if err := def.AddAction(a.Scene, a.Thing, a.Name, run); err != nil {
			return err
		}
	}
	return nil
}

func (o Options) commands() map[string]host.Command {
	commands := map[string]host.Command{}
	for name, c := range o.Commands {
		commands[words.Key(name)] = host.Command{Help: c.Help, Run: func(tx *world.Tx, id, rest string) error {
			return asPlayer(tx, id, func(tx *Tx, p Player) error { return c.Run(tx, p, words.Line(rest)) })
		}}
	}
	return commands
}
