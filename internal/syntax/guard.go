package syntax

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
)

// Guarded is a script with the guards that keep what it makes at load from changing afterwards. They
// add no line, and use these globals:
//
//	__loading            true until the load is over
//	__keep(reads)        is given, at load, a way to read each variable that a function may hold on to
//	__private(read)      is given a way to read an object's private fields of one class
//	__fixed(object)      reports whether an object that has private fields is from the load
//	__refuse()           throws, unless it is still the load
//	__waits()            is called by a function that uses await, as it starts
//
// Whoever defines those freezes what they reach, which covers objects. A variable cannot be frozen, so
// where an inner function assigns to one, the guard asks whether it came into being at load. Code that
// shares no variable with an inner function is left as it is.
type Guarded struct {
	Code       string
	insertions []insertion // in order
}

type insertion struct {
	place int
	rank  int // orders those in one place
	text  string
	moved int // where it is in the guarded code
}

// The ranks of insertions.
const (
	endsExpression = iota
	endsFunction
	startsFunction
	isStatement
	isReturn
	startsExpression
)

// Guard returns the bundle with its guards.
func (s *Script) Guard() Guarded {
	g := &guard{Script: s, born: map[*function]bool{}, opened: map[*function]bool{}}
	g.keepVariables()
	g.keepPrivateFields()
	for _, w := range s.writes {
		g.refuse(w)
	}
	for _, f := range s.functions {
		if f.waits {
			g.begin(f.top, ";__waits();")
		}
	}
	slices.SortStableFunc(g.insertions, func(a, b insertion) int { return cmp.Or(a.place-b.place, a.rank-b.rank) })
	var code strings.Builder
	done := 0
	for i, in := range g.insertions {
		code.WriteString(s.code[done:in.place])
		done, g.insertions[i].moved = in.place, code.Len()
		code.WriteString(in.text)
	}
	code.WriteString(s.code[done:])
	return Guarded{code.String(), g.insertions}
}

// Original returns the place in the bundle for one in the guarded code. A guard stands for what it guards.
func (g Guarded) Original(place int) int {
	i, _ := slices.BinarySearchFunc(g.insertions, place+1, func(in insertion, place int) int { return in.moved - place })
	if i == 0 {
		return place
	}
	last := g.insertions[i-1]
	return last.place + max(0, place-last.moved-len(last.text))
}

type guard struct {
	*Script
	insertions   []insertion
	born, opened map[*function]bool
}

func (g *guard) insert(place, rank int, text string) {
	g.insertions = append(g.insertions, insertion{place: place, rank: rank, text: text})
}

// begin makes a statement the first of a scope.
func (g *guard) begin(sc *scope, statement string) {
	if f := sc.function; sc == f.top && f.concise && !g.opened[f] {
		g.opened[f] = true
		g.insert(sc.opening, startsFunction, "{")
		g.insert(sc.opening, isReturn, "return")
		g.insert(f.end, endsFunction, "}")
	}
	g.insert(sc.opening, isStatement, statement)
}

// outlives reports whether a function that uses a variable may run after the variable's own has returned.
func (v *variable) outlives(user *function) bool {
	for ; user != v.scope.function; user = user.parent {
		if !user.passing {
			return true
		}
	}
	return false
}

func (g *guard) keepVariables() {
	var scopes []*scope
	reads := map[*scope][]string{}
	for _, v := range g.variables {
		if v.scope.opening > 0 && slices.ContainsFunc(v.users, v.outlives) {
			if reads[v.scope] == nil {
				scopes = append(scopes, v.scope)
			}
			reads[v.scope] = append(reads[v.scope], "()=>"+v.name)
		}
	}
	for _, sc := range scopes {
		statement := "if(__loading&&__keep([" + strings.Join(reads[sc], ",") + "]));"
		if sc.bare {
			statement += "else "
		} else {
			statement = ";" + statement
		}
		g.begin(sc, statement)
	}
}

func (g *guard) keepPrivateFields() {
	for _, class := range g.classes {
		var reads []string
		for _, element := range class.Body {
			if field, ok := element.(*ast.FieldDefinition); ok {
				if private, ok := field.Key.(*ast.PrivateIdentifier); ok {
					reads = append(reads, fmt.Sprintf("#%s in o&&o.#%[1]s", private.Name))
				}
			}
		}
		if reads != nil {
			g.insert(end(class)-1, isStatement, ";static{__loading&&__private(o=>["+strings.Join(reads, ",")+"])}")
		}
	}
}

// counting matches n++ and --this.#n as they are written. The parser misplaces the end of a name that has escapes.
var counting = regexp.MustCompile(`^(?:\+\+|--)(?:\\u\{\w+\}|[\w$.#\\[:^ascii:]])+|^[^+-]+(?:\+\+|--)`)

// refuse guards a write to a variable or to a private field, which freezing does not stop.
func (g *guard) refuse(w write) {
	var fixed string // true if the target is from the load
	if field, ok := w.target.(*ast.PrivateDotExpression); ok {
		switch owner := field.Left.(type) {
		case *ast.ThisExpression:
			fixed = "__fixed(this)"
		case *ast.Identifier:
			fixed = fmt.Sprintf("__fixed(%s)", owner.Name)
		}
	} else if v := g.variableOf(w.target); v != nil && v.outlives(w.in) {
		// A default of a parameter runs before the function's first statement.
		if home := v.scope.function; home.top.opening > 0 && Place(w.target) >= home.top.opening {
			if fixed = fmt.Sprint("__born", home.start); !g.born[home] {
				g.born[home] = true
				g.begin(home.top, ";const "+fixed+"=__loading;")
			}
		}
	}
	if fixed == "" {
		return
	}
	// The parser does not say where brackets are, so where an expression ends is known only for n++.
	// The others can be the last part of a conditional, which needs nothing after it.
	by := w.by
	switch e := by.(type) {
	case *ast.UnaryExpression:
		if e.Operand == w.target {
			g.insert(Place(e), startsExpression, "("+fixed+"&&__refuse(),")
			g.insert(Place(e)+len(counting.FindString(g.code[Place(e):])), endsExpression, ")")
			return
		}
	case *ast.AssignExpression:
		if mayNotAssign(w) {
			by = e.Right
		}
	}
	g.insert(Place(by), startsExpression, fixed+"&&__refuse()?0:")
}
