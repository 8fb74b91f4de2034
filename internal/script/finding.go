package script

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/dop251/goja/ast"

	"github.com/diorama-worlds/diorama/internal/syntax"
	"github.com/diorama-worlds/diorama/internal/world"
)

// faults puts findings where their author wrote them. A mistake in a loop, or in a function that makes
// many things, is told once.
func (d *description) faults(findings []world.Finding) (faults Faults) {
	told := map[string]bool{}
	for _, f := range findings {
		fault := d.fault(f)
		if key := fmt.Sprint(fault.File, fault.Line, fault.Column, f.Path, f.Kind); !told[key] {
			told[key], faults = true, append(faults, fault)
		}
	}
	return faults
}

func (d *description) fault(f world.Finding) *Fault {
	reason := f.Err.Error()
	if subject := f.Subject(); subject != "" {
		reason = subject + ": " + reason
	}
	if f.Twin != nil {
		twin := d.program.faultAt(d.locate(world.Finding{Declaration: *f.Twin}), "")
		reason += fmt.Sprintf(", at %s:%d; give one of them another", twin.File, twin.Line)
	}
	return d.program.faultAt(d.locate(f), reason)
}

// locate returns where the option or the id that a finding is about was written, or as near as the text shows.
func (d *description) locate(f world.Finding) origin {
	frames := d.frames(f.Declaration)
	if len(frames) == 0 {
		return origin{}
	}
	place, depth := frames[0], 0
	var value ast.Expression
	if call := d.tree.CallAt(frames[0]); call != nil {
		for _, argument := range call.ArgumentList {
			if key, found, n := d.descend(argument, f.Path); n > depth {
				place, value, depth = syntax.Place(key), found, n
			}
		}
	}
	if depth == len(f.Path) && depth > 0 {
		if _, isFunction := value.(*ast.FunctionLiteral); f.InName || isFunction {
			return d.program.origin(place)
		}
		place = syntax.Place(value)
		if _, isVariable := d.tree.Value(value).(*ast.Identifier); !isVariable {
			return d.program.origin(place)
		}
	}
	// It may be an argument of this call, or of one to the author's function that made this one.
	if text := textAt(f); text != "" && !f.InName {
		for _, frame := range frames {
			if literal := d.argument(frame, text, f.Kind == "recipe" && len(f.Path) == 0); literal != nil {
				return d.program.origin(syntax.Place(literal))
			}
		}
	}
	return d.program.origin(place)
}

// descend follows a path into a literal, and returns the last member that it found and how deep that is.
func (d *description) descend(from ast.Expression, path []string) (key, value ast.Expression, depth int) {
	for value = from; depth < len(path); depth++ {
		nextKey, next := d.tree.Property(value, path[depth])
		if next == nil {
			break
		}
		key, value = nextKey, next
	}
	return key, value, depth
}

// argument returns the first argument of the call at a place that is some text, or the last, or nil.
func (d *description) argument(place int, text string, last bool) (found ast.Expression) {
	if call := d.tree.CallAt(place); call != nil {
		for _, argument := range call.ArgumentList {
			if is, _ := syntax.Text(d.tree.Value(argument)); is == text && (found == nil || last) {
				found = argument
			}
		}
	}
	return found
}

// textAt returns the id or the option that a finding is about, if that is text.
func textAt(f world.Finding) string {
	if len(f.Path) == 0 {
		return f.ID
	}
	var value any
	_ = json.Unmarshal(f.Options, &value) // written by JSON.stringify
	for _, step := range f.Path {
		members, _ := value.(map[string]any)
		elements, _ := value.([]any)
		value = members[step]
		if i, err := strconv.Atoi(step); err == nil && i < len(elements) {
			value = elements[i]
		}
	}
	text, _ := value.(string)
	return text
}
