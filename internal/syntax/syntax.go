// Package syntax reads a bundled script as text: which variable a name means, where an option was
// written, and what its functions change. It knows JavaScript, and nothing of worlds.
//
// A place in the script is a byte offset.
package syntax

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
)

// Script is the part of a bundle that its author wrote. The zero value is an empty one.
type Script struct {
	// Calls is in the order of their opening brackets.
	Calls []*ast.CallExpression
	// Members is every a.b and a[b].
	Members []ast.Expression
	// Waiting holds where each function that uses await starts.
	Waiting []int
	// Provided names the methods of the classes that are not the author's.
	Provided []string

	code      string
	functions []*function // each before those within it
	variables []*variable
	meanings  map[*ast.Identifier]*variable
	writes    []write
	classes   []*ast.ClassLiteral
	defined   map[string]bool // the names of properties, and whether any is a function
}

// Parse reads a bundle whose last statement calls one function that holds all its modules. In there is a
// run of statements that are provided, which must define the globals of [Guarded]. All after it is the
// author's own. Before it are the bundler's helpers, and any of the author's modules that run later.
func Parse(code string, own, provided func(place int) bool) (*Script, error) {
	program, err := parser.ParseFile(nil, "", code, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	body := wrapped(program)
	if body == nil {
		return nil, errors.New("the bundle is not one function")
	}
	s := &Script{code: code, meanings: map[*ast.Identifier]*variable{}, defined: map[string]bool{}}
	isProvided := func(st ast.Statement) bool { return provided(Place(st)) }
	from, to := max(0, slices.IndexFunc(body.List, isProvided)), len(body.List)
	for to > from && !isProvided(body.List[to-1]) {
		to--
	}
	if to < len(body.List) {
		opening := strings.LastIndexByte(code[:Place(body.List[to])], '\n') + 1
		early := slices.DeleteFunc(slices.Clone(body.List[:from]), func(st ast.Statement) bool { return !own(end(st) - 1) })
		s.read(append(early, body.List[to:]...), opening)
	}
	s.Provided = methods(body.List[from:to])
	slices.SortFunc(s.Calls, func(a, b *ast.CallExpression) int { return cmp.Compare(a.LeftParenthesis, b.LeftParenthesis) })
	return s, nil
}

func wrapped(program *ast.Program) *ast.BlockStatement {
	if n := len(program.Body); n > 0 {
		if last, ok := program.Body[n-1].(*ast.ExpressionStatement); ok {
			if call, ok := last.Expression.(*ast.CallExpression); ok {
				if arrow, ok := call.Callee.(*ast.ArrowFunctionLiteral); ok {
					body, _ := arrow.Body.(*ast.BlockStatement)
					return body
				}
			}
		}
	}
	return nil
}

// methods returns those of the classes that statements declare, which the bundler does with var.
func methods(statements []ast.Statement) (names []string) {
	for _, st := range statements {
		declaration, ok := st.(*ast.VariableStatement)
		if !ok {
			continue
		}
		if class, ok := declaration.List[0].Initializer.(*ast.ClassLiteral); ok {
			for _, element := range class.Body {
				if method, ok := element.(*ast.MethodDefinition); ok && method.Kind == ast.PropertyKindMethod {
					name, _ := Text(method.Key)
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// Place returns where a node starts, inside any brackets around it.
func Place(n ast.Node) int {
	for part := n; part != nil; part = firstPart(n) {
		n = part
	}
	return int(n.Idx0()) - 1
}

// firstPart returns the node that another starts with, or nil. The parser has a template start after its tag.
func firstPart(n ast.Node) ast.Node {
	switch n := n.(type) {
	case *ast.TemplateLiteral:
		return n.Tag
	case *ast.ExpressionStatement:
		return n.Expression
	case *ast.Optional:
		return n.Expression
	case *ast.OptionalChain:
		return n.Expression
	case *ast.AssignExpression:
		return n.Left
	case *ast.BinaryExpression:
		return n.Left
	case *ast.BracketExpression:
		return n.Left
	case *ast.DotExpression:
		return n.Left
	case *ast.PrivateDotExpression:
		return n.Left
	case *ast.CallExpression:
		return n.Callee
	case *ast.ConditionalExpression:
		return n.Test
	case *ast.SequenceExpression:
		return n.Sequence[0]
	case *ast.UnaryExpression:
		if n.Postfix {
			return n.Operand
		}
	}
	return nil
}

func end(n ast.Node) int { return int(n.Idx1()) - 1 }

// CallAt returns the call that a stack frame stands at, or nil.
func (s *Script) CallAt(place int) *ast.CallExpression {
	i, _ := slices.BinarySearchFunc(s.Calls, place, func(c *ast.CallExpression, place int) int {
		return cmp.Compare(int(c.LeftParenthesis)-1, place)
	})
	if i == len(s.Calls) || Place(s.Calls[i]) > place {
		return nil
	}
	return s.Calls[i]
}

// Defines reports whether any of the script's own objects and classes has a property of this name, and
// whether one such is a function.
func (s *Script) Defines(name string) (property, method bool) {
	method, property = s.defined[name]
	return property, method
}

// Global returns the name of a variable that the script uses and does not declare, or "".
func (s *Script) Global(e ast.Expression) string {
	if name, ok := e.(*ast.Identifier); ok && s.meanings[name] == nil {
		return name.Name.String()
	}
	return ""
}

// Text returns the value of a string literal.
func Text(e ast.Expression) (text string, ok bool) {
	switch e := e.(type) {
	case *ast.StringLiteral:
		return e.Value.String(), true
	case *ast.TemplateLiteral:
		if e.Tag == nil && len(e.Elements) == 1 {
			return e.Elements[0].Parsed.String(), true
		}
	}
	return "", false
}

// Member takes a.b or a["b"] apart. The name is "" if it is worked out, and the owner nil for anything else.
func Member(e ast.Expression) (owner ast.Expression, name string, place int) {
	switch e := unchained(e).(type) {
	case *ast.DotExpression:
		return unchained(e.Left), e.Identifier.Name.String(), Place(&e.Identifier)
	case *ast.BracketExpression:
		name, _ = Text(e.Member)
		return unchained(e.Left), name, Place(e.Member)
	}
	return nil, "", 0
}

// unchained returns an expression without the marks that ?. leaves around it.
func unchained(e ast.Expression) ast.Expression {
	for {
		switch wrapper := e.(type) {
		case *ast.Optional:
			e = wrapper.Expression
		case *ast.OptionalChain:
			e = wrapper.Expression
		default:
			return e
		}
	}
}

// maxHops bounds how far a value is followed through variables, which may go in a circle.
const maxHops = 16

// Value follows variables that are set once, and the properties of literals, to what was written there.
func (s *Script) Value(e ast.Expression) ast.Expression { return s.value(e, maxHops) }

func (s *Script) value(e ast.Expression, hops int) ast.Expression {
	if e = unchained(e); hops == 0 {
		return e
	}
	if name, ok := e.(*ast.Identifier); ok {
		if v := s.meanings[name]; v != nil && v.value != nil && !v.reassigned {
			return s.value(v.value, hops-1)
		}
	} else if owner, name, _ := Member(e); name != "" {
		if _, value := s.property(owner, name, hops-1); value != nil {
			return s.value(value, hops-1)
		}
	}
	return e
}

// Name returns the property that a value was read from, as in a.name or { name }, or else its variable's name.
func (s *Script) Name(e ast.Expression) string {
	e = s.Value(e)
	if name, ok := e.(*ast.Identifier); ok {
		if v := s.meanings[name]; v != nil && v.property != "" {
			return v.property
		}
		return name.Name.String()
	}
	_, name, _ := Member(e)
	return name
}

// Property returns the key and the value that an object or a list is written with, or nils.
func (s *Script) Property(of ast.Expression, name string) (key, value ast.Expression) {
	return s.property(of, name, maxHops)
}

func (s *Script) property(of ast.Expression, name string, hops int) (key, value ast.Expression) {
	switch literal := s.value(of, hops).(type) {
	case *ast.ArrayLiteral:
		isSpread := func(e ast.Expression) bool { _, is := e.(*ast.SpreadElement); return is }
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(literal.Value) && !slices.ContainsFunc(literal.Value[:i+1], isSpread) {
			return literal.Value[i], literal.Value[i]
		}
	case *ast.ObjectLiteral:
		for _, p := range slices.Backward(literal.Value) {
			switch p := p.(type) {
			case *ast.PropertyShort:
				if p.Name.Name.String() == name {
					return &p.Name, &p.Name
				}
			case *ast.PropertyKeyed:
				if text, _ := Text(p.Key); text == name {
					return p.Key, p.Value
				}
			case *ast.SpreadElement:
				if hops == 0 {
					break
				}
				if key, value := s.property(p.Expression, name, hops/2); key != nil {
					return key, value
				}
			}
		}
	}
	return nil, nil
}

// Unknown returns the syntax that the parser lacks, by esbuild's names, for that to write in other ways.
func Unknown() map[string]bool { return map[string]bool{"async-generator": false, "for-await": false} }
