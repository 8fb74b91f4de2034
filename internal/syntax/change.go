package syntax

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// Changes returns the variables, where they are named, that the functions at some places are plainly
// written to change, and that are not their own. It follows the functions that only those use.
func (s *Script) Changes(handlers []int) (changed []*ast.Identifier) {
	p := play{}
	for _, place := range handlers {
		if f := s.functionAt(place); f != nil && f.parent != nil {
			p[f] = true
		}
	}
	note := func(target ast.Expression, in *function) {
		for owner := target; owner != nil; owner, _, _ = Member(owner) {
			target = owner
		}
		if v := s.variableOf(target); v != nil && p.holds(in) && !p.holds(v.scope.function) {
			changed = append(changed, target.(*ast.Identifier))
		}
	}
	for _, w := range s.writes {
		owner, name, _ := Member(w.target)
		if owner == nil && !mayNotAssign(w) || owner != nil && s.isPlainData(owner, name) {
			note(w.target, w.in)
		}
	}
	for _, call := range s.Calls {
		if owner, method, _ := Member(call.Callee); owner != nil && slices.Contains(mutators(s.Value(owner)), method) {
			note(owner, s.functionAt(Place(call)))
		}
	}
	return changed
}

func mayNotAssign(w write) bool {
	e, ok := w.by.(*ast.AssignExpression)
	return ok && (e.Operator == token.COALESCE || e.Operator == token.LOGICAL_OR || e.Operator == token.LOGICAL_AND)
}

// functionAt returns the innermost function around a place, or nil.
func (s *Script) functionAt(place int) *function {
	i, _ := slices.BinarySearchFunc(s.functions, place+1, func(f *function, place int) int { return f.start - place })
	if i == 0 {
		return nil
	}
	f := s.functions[i-1]
	for f != nil && f.end <= place {
		f = f.parent
	}
	return f
}

// play remembers of functions whether they run only as, or within, a handler.
type play map[*function]bool

func (p play) holds(f *function) bool {
	if f == nil {
		return false
	}
	only, known := p[f]
	if !known {
		p[f] = false // for functions that call each other
		only = p.holds(f.parent) || p.onlyUsers(f)
		p[f] = only
	}
	return only
}

func (p play) onlyUsers(f *function) bool {
	if f.name == nil || f.name.reassigned {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(f.name.users), func(user *function) bool { return user == f })
	return len(others) > 0 && !slices.ContainsFunc(others, func(user *function) bool { return !p.holds(user) })
}

// isPlainData reports whether setting a property of something surely changes it, and runs no setter.
func (s *Script) isPlainData(owner ast.Expression, name string) bool {
	literal, ok := s.Value(owner).(*ast.ObjectLiteral)
	if !ok {
		return mutators(s.Value(owner)) != nil
	}
	return !slices.ContainsFunc(literal.Value, func(p ast.Property) bool {
		keyed, ok := p.(*ast.PropertyKeyed)
		if !ok || keyed.Kind != ast.PropertyKindSet {
			return false
		}
		key, _ := Text(keyed.Key)
		return name == "" || key == "" || key == name
	})
}

// mutators returns the methods that change a value, if it is made as a list or a collection.
func mutators(value ast.Expression) []string {
	var class string
	switch value := value.(type) {
	case *ast.ArrayLiteral:
		class = "Array"
	case *ast.NewExpression:
		if name, ok := value.Callee.(*ast.Identifier); ok {
			class = name.Name.String()
		}
	}
	switch class {
	case "Array":
		return []string{"push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin"}
	case "Map", "Set", "WeakMap", "WeakSet":
		return []string{"set", "add", "delete", "clear"}
	case "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array", "Float32Array", "Float64Array":
		return []string{"set", "sort", "reverse", "fill", "copyWithin"}
	}
	return nil
}
