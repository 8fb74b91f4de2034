package syntax

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// function is a function, or a class's field or static block, which runs like one. The whole script is the first.
type function struct {
	parent     *function
	start, end int
	top        *scope
	// concise says that its body is an expression.
	concise bool
	// passing says that it is given to a method such as map, which does not keep it.
	passing bool
	// waits says that it uses await.
	waits bool
	// name is the variable that it is declared as, if any.
	name *variable
}

type scope struct {
	parent    *scope
	function  *function
	variables map[string]*variable
	// opening is where a statement would run first in it, or 0 if there is no such place.
	opening int
	// bare says that the scope is a loop's, whose body has no braces.
	bare bool
}

type variable struct {
	name       string
	scope      *scope
	value      ast.Expression // that it is declared with
	property   string         // that it is taken from, in a pattern
	reassigned bool
	users      []*function // one for each use
}

// write is an assignment to a variable or a property, or its deletion.
type write struct {
	target ast.Expression
	by     ast.Expression // the whole expression; for a loop's variable, what it goes through
	in     *function
}

// reader walks the tree. Since declarations are hoisted, names get their meanings afterwards.
type reader struct {
	*Script
	scope   *scope
	uses    map[*ast.Identifier]*scope
	passing map[ast.Expression]bool
	names   map[ast.Expression]*variable
}

func (s *Script) read(statements []ast.Statement, opening int) {
	r := &reader{Script: s, uses: map[*ast.Identifier]*scope{}, passing: map[ast.Expression]bool{}, names: map[ast.Expression]*variable{}}
	r.function(&function{end: len(s.code)}, opening, func() { walkAll(r, statements) })
	for name, in := range r.uses {
		for sc := in; sc != nil; sc = sc.parent {
			if v := sc.variables[name.Name.String()]; v != nil {
				s.meanings[name], v.users = v, append(v.users, in.function)
				break
			}
		}
	}
	for _, w := range s.writes {
		if v := s.variableOf(w.target); v != nil {
			v.reassigned = true
		}
	}
}

func (s *Script) variableOf(e ast.Expression) *variable {
	name, _ := e.(*ast.Identifier)
	return s.meanings[name]
}

func (r *reader) within(inner *scope, walk func()) {
	inner.parent = r.scope
	if inner.function == nil {
		inner.function = r.scope.function
	}
	r.scope = inner
	walk()
	r.scope = inner.parent
}

func (r *reader) function(f *function, opening int, walk func()) {
	if r.scope != nil {
		f.parent = r.scope.function
	}
	f.top, r.functions = &scope{function: f, opening: opening}, append(r.functions, f)
	r.within(f.top, walk)
}

func inside(b *ast.BlockStatement) int { return Place(b) + 1 }

func (r *reader) declare(in *scope, name *ast.Identifier, value ast.Expression) *variable {
	v := in.variables[name.Name.String()]
	if v != nil {
		v.reassigned = true
		return v
	}
	v = &variable{name: name.Name.String(), scope: in, value: value}
	if in.variables == nil {
		in.variables = map[string]*variable{}
	}
	in.variables[v.name], r.variables = v, append(r.variables, v)
	if value != nil {
		r.names[value] = v
	}
	return v
}

// pattern yields the targets in a pattern with the properties that they take, and walks all else in it.
func (r *reader) pattern(e ast.Expression, property string, yield func(target ast.Expression, property string)) {
	switch e := e.(type) {
	case nil:
	case *ast.AssignExpression: // a default
		r.pattern(e.Left, property, yield)
		r.walk(e.Right)
	case *ast.ArrayPattern:
		for _, element := range e.Elements {
			r.pattern(element, "", yield)
		}
		r.pattern(e.Rest, "", yield)
	case *ast.ObjectPattern:
		for _, p := range e.Properties {
			switch p := p.(type) {
			case *ast.PropertyShort:
				yield(&p.Name, p.Name.Name.String())
				r.walk(p.Initializer)
			case *ast.PropertyKeyed:
				key, _ := Text(p.Key)
				r.walk(p.Key)
				r.pattern(p.Value, key, yield)
			}
		}
		r.pattern(e.Rest, "", yield)
	default:
		yield(e, property)
	}
}

func (r *reader) bind(in *scope, target, value ast.Expression) {
	if name, ok := target.(*ast.Identifier); ok {
		r.declare(in, name, value)
		return
	}
	r.pattern(target, "", func(target ast.Expression, property string) {
		if name, ok := target.(*ast.Identifier); ok {
			r.declare(in, name, nil).property = property
		}
	})
}

func (r *reader) bindAll(in *scope, list []*ast.Binding) {
	for _, b := range list {
		r.bind(in, b.Target, b.Initializer)
		r.walk(b.Initializer)
	}
}

func (r *reader) lexical(n *ast.LexicalDeclaration) {
	in := r.scope
	if in.opening == 0 { // A switch has no first statement, so each declaration in it opens a scope.
		in = &scope{function: in.function, variables: in.variables, opening: Place(n)}
	}
	r.bindAll(in, n.List)
}

func (r *reader) assign(targets, by ast.Expression) {
	r.pattern(targets, "", func(target ast.Expression, _ string) {
		r.writes = append(r.writes, write{target, by, r.scope.function})
		r.walk(target)
	})
}

func (r *reader) parameters(p *ast.ParameterList) {
	for _, b := range p.List {
		r.bind(r.scope, b.Target, nil)
		r.walk(b.Initializer)
	}
	r.bind(r.scope, p.Rest, nil)
}

// literal walks a function that starts at start: a method does so at its name.
func (r *reader) literal(n *ast.FunctionLiteral, start int) {
	r.function(&function{start: start, end: end(n), passing: r.passing[n], name: r.names[n]}, inside(n.Body), func() {
		r.parameters(n.ParameterList)
		walkAll(r, n.Body.List)
	})
}

func (r *reader) arrow(n *ast.ArrowFunctionLiteral) {
	f := &function{start: Place(n), end: end(n), passing: r.passing[n], name: r.names[n]}
	if body, ok := n.Body.(*ast.BlockStatement); ok {
		r.function(f, inside(body), func() { r.parameters(n.ParameterList); walkAll(r, body.List) })
		return
	}
	f.concise = true
	closing := int(n.ParameterList.Closing) - 1
	r.function(f, closing+strings.Index(r.code[closing:], "=>")+len("=>"), func() { r.parameters(n.ParameterList); r.walk(n.Body) })
}

// member walks a property of an object or a class.
func (r *reader) member(key, value ast.Expression) {
	f, isFunction := value.(*ast.FunctionLiteral)
	_, isArrow := value.(*ast.ArrowFunctionLiteral)
	if name, ok := Text(key); ok {
		r.defined[name] = r.defined[name] || isFunction || isArrow
	}
	if r.walk(key); isFunction && f.Name == nil {
		r.literal(f, Place(key))
	} else {
		r.walk(value)
	}
}

func (r *reader) loop(body ast.Statement, head func()) {
	sc := &scope{opening: len(withoutLeadIn(r.code[:Place(body)])), bare: true}
	if block, ok := body.(*ast.BlockStatement); ok {
		sc = &scope{opening: inside(block)}
	}
	r.within(sc, func() { head(); r.walk(body) })
}

// withoutLeadIn returns the code before a statement, less the brackets and comments that the statement starts with.
func withoutLeadIn(code string) string {
	for {
		rest := strings.TrimRight(code, "( \n")
		lastLine := rest[strings.LastIndexByte(rest, '\n')+1:]
		switch {
		case strings.Contains(code[len(rest):], "\n") && strings.HasPrefix(strings.TrimSpace(lastLine), "//"):
			code = strings.TrimSuffix(rest, lastLine)
		case strings.HasSuffix(rest, "*/"):
			code = rest[:max(0, strings.LastIndex(rest, "/*"))]
		default:
			return rest
		}
	}
}

func (r *reader) each(into ast.ForInto, source ast.Expression, body ast.Statement) {
	r.walk(source)
	r.loop(body, func() {
		switch into := into.(type) {
		case *ast.ForDeclaration:
			r.bind(r.scope, into.Target, nil)
		case *ast.ForIntoVar:
			r.bind(r.scope.function.top, into.Binding.Target, nil)
		case *ast.ForIntoExpression:
			r.assign(into.Expression, source)
		}
	})
}

// named walks a function or a class expression, whose name is known only within it.
func (r *reader) named(name *ast.Identifier, walk func()) {
	r.within(&scope{}, func() {
		if name != nil {
			r.declare(r.scope, name, nil)
		}
		walk()
	})
}

func (r *reader) class(n *ast.ClassLiteral) {
	r.classes = append(r.classes, n)
	r.walk(n.SuperClass)
	walkAll(r, n.Body)
}

func (r *reader) call(n *ast.CallExpression) {
	r.Calls = append(r.Calls, n)
	passing := []string{"map", "flatMap", "filter", "forEach", "find", "findIndex", "some", "every", "reduce", "sort", "toSorted", "from"}
	if _, method, _ := Member(n.Callee); slices.Contains(passing, method) {
		for _, argument := range n.ArgumentList {
			r.passing[argument] = true
		}
	}
	r.walk(n.Callee)
	walkAll(r, n.ArgumentList)
}

func walkAll[N ast.Node](r *reader, nodes []N) {
	for _, n := range nodes {
		r.walk(n)
	}
}

func (r *reader) walk(n ast.Node) {
	switch n := n.(type) {
	case nil, *ast.BranchStatement, *ast.MetaProperty, *ast.NumberLiteral, *ast.StringLiteral:
	case *ast.Identifier:
		r.uses[n] = r.scope
	case *ast.LabelledStatement:
		r.walk(n.Statement)

	case *ast.VariableStatement:
		r.bindAll(r.scope.function.top, n.List)
	case *ast.ForLoopInitializerVarDeclList:
		r.bindAll(r.scope.function.top, n.List)
	case *ast.LexicalDeclaration:
		r.lexical(n)
	case *ast.ForLoopInitializerLexicalDecl:
		r.walk(&n.LexicalDeclaration)
	case *ast.FunctionDeclaration:
		r.declare(r.scope, n.Function.Name, n.Function)
		r.literal(n.Function, Place(n))
	case *ast.ClassDeclaration:
		r.declare(r.scope, n.Class.Name, n.Class)
		r.class(n.Class)

	case *ast.BlockStatement:
		r.within(&scope{opening: inside(n)}, func() { walkAll(r, n.List) })
	case *ast.SwitchStatement:
		r.walk(n.Discriminant)
		r.within(&scope{variables: map[string]*variable{}}, func() { walkAll(r, n.Body) })
	case *ast.CatchStatement:
		r.loop(n.Body, func() { r.bind(r.scope, n.Parameter, nil) })
	case *ast.ForStatement:
		r.loop(n.Body, func() { walkAll(r, []ast.Node{n.Initializer, n.Test, n.Update}) })
	case *ast.ForInStatement:
		r.each(n.Into, n.Source, n.Body)
	case *ast.ForOfStatement:
		r.each(n.Into, n.Source, n.Body)

	case *ast.FunctionLiteral:
		r.named(n.Name, func() { r.literal(n, Place(n)) })
	case *ast.ArrowFunctionLiteral:
		r.arrow(n)
	case *ast.ClassLiteral:
		r.named(n.Name, func() { r.class(n) })
	case *ast.MethodDefinition:
		r.member(n.Key, n.Body)
	case *ast.FieldDefinition:
		r.function(&function{start: Place(n), end: end(n)}, 0, func() { r.member(n.Key, n.Initializer) })
	case *ast.ClassStaticBlock:
		r.function(&function{start: Place(n), end: end(n)}, inside(n.Block), func() { walkAll(r, n.Block.List) })
	case *ast.PropertyKeyed:
		r.member(n.Key, n.Value)
	case *ast.PropertyShort:
		r.defined[n.Name.Name.String()] = true // for all that is known
		r.walk(&n.Name)

	case *ast.AssignExpression:
		r.assign(n.Left, n)
		r.walk(n.Right)
	case *ast.UnaryExpression:
		if n.Operator == token.INCREMENT || n.Operator == token.DECREMENT || n.Operator == token.DELETE {
			r.assign(n.Operand, n)
		} else {
			r.walk(n.Operand)
		}
	case *ast.AwaitExpression:
		if f := r.scope.function; !f.waits {
			f.waits, r.Waiting = true, append(r.Waiting, f.start)
		}
		r.walk(n.Argument)
	case *ast.CallExpression:
		r.call(n)
	case *ast.DotExpression, *ast.BracketExpression:
		r.Members = append(r.Members, n.(ast.Expression))
		r.children(reflect.ValueOf(n).Elem())
	default:
		r.children(reflect.ValueOf(n).Elem())
	}
}

// children walks the nodes that a node points to, since the parser has no visitor.
func (r *reader) children(node reflect.Value) {
	visit := func(v reflect.Value) {
		if kind := v.Kind(); (kind == reflect.Interface || kind == reflect.Pointer) && !v.IsNil() {
			child, _ := reflect.TypeAssert[ast.Node](v)
			r.walk(child)
		}
	}
	for _, field := range node.Fields() {
		if visit(field); field.Kind() == reflect.Slice {
			for j := range field.Len() {
				visit(field.Index(j))
			}
		}
	}
}
