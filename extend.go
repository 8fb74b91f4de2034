package diorama

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/diorama-worlds/diorama/internal/host"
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
// be safe to repeat. Several scenes may run it at once. A panic counts as an error.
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

// checkExtensions finds at the start what would otherwise fail, or never run, in play.
func (o Options) checkExtensions() error {
	for name, f := range o.Functions {
		if f == nil {
			return fmt.Errorf("the function %q is nil", name)
		}
	}
	for _, a := range o.Actions {
		if a.Run == nil {
			return fmt.Errorf("the action %q has no Run", a.Name)
		}
	}
	for name, c := range o.Commands {
		if c.Run == nil || len(strings.Fields(name)) != 1 {
			return fmt.Errorf("the command %q must be one word, and have a Run", name)
		}
	}
	return nil
}

// survive turns a panic into an error. It would otherwise end the process from a scene's goroutine,
// where the embedding program cannot catch it.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}

func (o Options) functions() map[string]script.Function {
	functions := map[string]script.Function{}
	for name, f := range o.Functions {
		functions[name] = func(tx *world.Tx, encoded json.RawMessage) (_ any, err error) {
			defer survive(&err)
			var args []any
			if err := json.Unmarshal(encoded, &args); err != nil {
				return nil, err
			}
			return f(&Tx{tx}, args)
		}
	}
	return functions
}

func asPlayer(tx *world.Tx, id string, run func(*Tx, Player) error) (err error) {
	defer survive(&err)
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
