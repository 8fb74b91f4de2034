package script

import (
	"encoding/json"
	"errors"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/diorama-worlds/diorama/internal/world"
)

// evaluator is the handler that the API defines first, in api/console.ts.
const evaluator = 0

// Eval evaluates TypeScript or JavaScript in a transaction, with world, scene and me in scope: me is
// the player with that id, if they are in the scene. It returns JSON, or "" for undefined.
func (r *Runner) Eval(tx *world.Tx, player, code string) (string, error) {
	compiled := api.Transform(code, api.TransformOptions{Loader: api.LoaderTS})
	if len(compiled.Errors) > 0 {
		return "", errors.New(compiled.Errors[0].Text)
	}
	return r.console(tx, player, "evaluate", string(compiled.Code))
}

// Complete returns, in order, the whole lines that a line for Eval may be the start of. It reads
// properties and calls no method.
func (r *Runner) Complete(tx *world.Tx, player, line string) (lines []string, err error) {
	result, err := r.console(tx, player, "complete", line)
	if err == nil {
		err = json.Unmarshal([]byte(result), &lines)
	}
	return lines, err
}

func (r *Runner) console(tx *world.Tx, player, action, text string) (string, error) {
	e := &world.Event{Scene: tx.Instance().Scene, Action: action, Text: text}
	if tx.HasPlayer(player) {
		e.Player = player
	}
	delete(r.overruns, evaluator) // each line is new code
	if _, err := r.Call(tx, &world.Handler{Index: evaluator}, e); err != nil {
		if fault, ok := errors.AsType[*Fault](err); ok && *fault == *r.program.fault("", fault.Reason) {
			return "", errors.New(fault.Reason) // it is not in the script
		}
		return "", err
	}
	return r.vm.result, nil
}
