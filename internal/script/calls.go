package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strconv"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

// arguments reads those of a host call, in order. A script can pass anything, so after the first of
// a wrong type it gives zeros, which no call acts on, and keeps the error.
type arguments struct {
	list []any
	err  error
}

func (a *arguments) next() (arg any) {
	if len(a.list) > 0 {
		arg, a.list = a.list[0], a.list[1:]
	}
	return arg
}

func (a *arguments) expect(what string, got any) {
	if text, ok := got.(string); ok {
		got = strconv.Quote(text)
	}
	if a.err == nil {
		a.err = fmt.Errorf("expected %s, not %.40v", what, got)
	}
}

func (a *arguments) text() string {
	arg := a.next()
	text, ok := arg.(string)
	if !ok {
		a.expect("text", arg)
	}
	return text
}

func (a *arguments) number() float64 {
	switch n := a.next().(type) {
	case int:
		return float64(n)
	case float64:
		return n
	default:
		a.expect("a number", n)
		return 0
	}
}

// json returns nil for undefined.
func (a *arguments) json() json.RawMessage {
	if text := a.text(); text != world.Undefined {
		return json.RawMessage(text)
	}
	return nil
}

func (a *arguments) holder() world.Holder { return world.Holder{Kind: a.text(), ID: a.text()} }

// optional decodes an argument that may be undefined or null.
func optional[T any](a *arguments) (value *T, err error) {
	if data := a.json(); data != nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

func asJSON(value any, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(value)
	return string(data), err
}

// answer does a host call. A misuse is thrown into the script.
func (v *vm) answer(a *arguments) (result any, err error) {
	for _, arg := range a.list {
		if text, ok := arg.(string); ok && v.tx != nil {
			v.output += len(text)
		}
	}
	switch call := a.text(); {
	case v.output > maxOutput:
		return nil, fmt.Errorf("this handler has given the host over %d MB", maxOutput>>20)
	case call == "log":
		if text, stack := a.text(), a.text(); v.tx != nil || v.describe != nil {
			at := v.program.fault(stack, "")
			v.program.options.Log(fmt.Sprintf("%s:%d", at.File, at.Line), text)
		}
	case v.tx == nil:
		result, err = v.answerAtLoad(call, a)
	default:
		result, err = v.answerInHandler(call, a)
	}
	if a.err != nil {
		return nil, a.err
	}
	return result, err
}

func (v *vm) answerAtLoad(call string, a *arguments) (any, error) {
	d := v.describe
	switch call {
	case "describing":
		return d != nil, nil
	case "tracing":
		return v.trace != nil, nil
	case "trace":
		if v.trace != nil {
			return nil, v.trace.add(a.text())
		}
	case "declare":
		if d != nil {
			d.declared++
			return nil, d.Declare(world.Declaration{Kind: a.text(), Scene: a.text(), ID: a.text(), Options: a.json(), Number: d.declared})
		}
	case "handler":
		if d != nil {
			d.sites = append(d.sites, fmt.Sprintf("%s:%.0f:%.0f", bundleName, a.number(), a.number()))
		}
	case "setting":
		name := a.text()
		if d != nil {
			d.settings[name] = true
		}
		if value, given := v.program.options.Settings[name]; given {
			return value, nil
		}
	case "now":
		return float64(v.program.loadedAt.UnixMilli()), nil
	case "random":
		return v.dice.Float64(), nil
	default:
		return nil, errors.New("this works only in a handler; to give state its first values, use the state option")
	}
	return nil, nil
}

func (v *vm) answerInHandler(call string, a *arguments) (any, error) {
	tx := v.tx
	switch call {
	case "state.get":
		return tx.Get(a.holder(), a.text())
	case "state.set":
		return nil, tx.Set(a.holder(), a.text(), a.text())
	case "state.keys":
		return asJSON(tx.Keys(a.holder()))

	case "now":
		return float64(tx.Now().UnixMilli()), nil
	case "random":
		return tx.Random(), nil
	case "here":
		return nil, tx.Here(a.text())
	case "instance":
		return tx.Instance().Overflow + 1, nil
	case "tell":
		return nil, tx.Tell(a.text(), a.text())
	case "cancel":
		tx.Cancel(a.text(), a.text())
		return nil, nil
	case "emit":
		return nil, tx.Emit(a.text(), a.text(), a.json(), a.json())
	case "timer.cancel":
		tx.CancelTimer(a.text())
		return nil, nil
	case "path":
		scene := a.text()
		from, fromErr := optional[geom.Vec](a)
		to, toErr := optional[geom.Vec](a)
		if err := errors.Join(fromErr, toErr); err != nil || from == nil || to == nil {
			return nil, errors.New("a path needs two points, each of three numbers")
		}
		return asJSON(tx.Path(scene, *from, *to), nil)
	case "play":
		sound, player := a.text(), a.text()
		at, err := optional[geom.Vec](a)
		if err != nil {
			return nil, err
		}
		return nil, tx.Play(sound, player, at)
	case "result":
		v.result = a.text()
		return nil, nil

	case "players":
		return asJSON(tx.Players(), nil)
	case "player":
		return asJSON(tx.Player(a.text()))
	case "player.here":
		return tx.HasPlayer(a.text()), nil
	case "player.ask":
		return nil, tx.Ask(a.text(), a.text(), a.json())
	case "player.speed":
		player := a.text()
		speed, err := optional[float64](a)
		if err != nil {
			return nil, errors.New("speed must be a number, or null")
		}
		return nil, tx.SetSpeed(player, speed)
	case "player.cancelTrade":
		return nil, tx.CancelTrade(a.text())
	case "player.team":
		return nil, tx.SetTeam(a.text(), a.text())
	case "player.teleport":
		player, scene := a.text(), a.text()
		at, err := optional[geom.Vec](a)
		if err != nil {
			return nil, err
		}
		return nil, tx.Teleport(player, scene, at)

	case "bag.add":
		return nil, tx.Give(a.text(), a.text(), a.text(), a.number())
	case "bag.remove":
		return nil, tx.Take(a.text(), a.text(), a.text(), a.number())
	case "bag.count":
		return tx.Count(a.text(), a.text(), a.text())
	case "recipe.add":
		return nil, tx.AddRecipe(a.text(), a.text(), a.text())
	case "recipe.remove":
		return nil, tx.RemoveRecipe(a.text())

	case "things":
		return asJSON(tx.Things(), nil)
	case "thing":
		return asJSON(tx.Thing(a.text()))
	case "thing.here":
		return tx.HasThing(a.text()), nil
	case "thing.change":
		return nil, tx.Change(a.text(), a.text(), a.json())
	case "thing.remove":
		return nil, tx.Remove(a.text(), a.text())
	case "thing.animate":
		return nil, tx.Animate(a.text(), a.text(), a.text(), a.next() == true)
	case "thing.roam":
		return nil, tx.Roam(a.text(), a.json())
	case "thing.restock":
		return nil, tx.Restock(a.text())
	case "spawn":
		return tx.Spawn(a.text(), a.text(), a.json())

	case "call":
		name, functions := a.text(), v.program.options.Functions
		if functions[name] == nil {
			return nil, fmt.Errorf("the host has no function %q%s", name, words.Hint(name, maps.Keys(functions)))
		}
		return asJSON(functions[name](tx, a.json()))
	}
	return answerInGame(tx, call, a)
}
