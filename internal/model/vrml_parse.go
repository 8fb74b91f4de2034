package model

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// node is a VRML node. One that is USEd is shared, and may even be its own descendant.
type node struct {
	kind, name string
	line       int
	fields     map[string]value
}

// value is a field of any type. TRUE and FALSE are the numbers 1 and 0.
type value struct {
	numbers []float64
	strings []string
	nodes   []*node
	is      string // within a PROTO's body: the parameter that stands here
}

// numbers returns a field, or its default if it has fewer numbers than that.
func (n *node) numbers(field string, fallback ...float64) []float64 {
	if numbers := n.fields[field].numbers; len(numbers) >= len(fallback) {
		return numbers
	}
	return fallback
}

func (n *node) number(field string, fallback float64) float64 { return n.numbers(field, fallback)[0] }

// on reports whether a field that is TRUE by default still is.
func (n *node) on(field string) bool { return n.number(field, 1) != 0 }

// child returns the node in a field. For NULL it returns one with no kind, whose fields are all defaults.
func (n *node) child(field string) *node {
	if nodes := n.fields[field].nodes; len(nodes) > 0 {
		return nodes[0]
	}
	return &node{line: n.line}
}

// proto is a kind of node that the file defines. Only the first node of its body is drawn.
type proto struct {
	defaults map[string]value
	body     *node
}

// Rough sizes in memory, in bytes, with the slack of growing slices and maps.
const nodeSize, fieldSize, numberSize = 1024, 128, 16

// maxCopies bounds the nodes that PROTOs expand to, which can double with each line of a file.
const maxCopies = 100_000

// parser reads VRML97's grammar. It knows no field's type, for the text of a value shows where it ends.
type parser struct {
	scanner
	*budget
	defined map[string]*node
	protos  map[string]proto
	depth   int
	copies  int
}

// statements reads nodes up to a closing token; "" is the end of the file.
func (p *parser) statements(closing string) ([]*node, error) {
	var nodes []*node
	for !p.accept(closing) {
		if declared, err := p.declaration(); err != nil {
			return nil, err
		} else if declared {
			continue
		}
		n, err := p.node()
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, n)
	}
	return nodes, nil
}

// declaration reads a ROUTE, PROTO or EXTERNPROTO, if one comes next.
func (p *parser) declaration() (found bool, err error) {
	switch {
	case p.accept("ROUTE"):
		for p.advance(); !p.ended() && !p.accept("TO"); {
			p.advance()
		}
		_, err = p.word("the route's end")
	case p.is("PROTO"), p.is("EXTERNPROTO"):
		err = p.proto(p.take() == "EXTERNPROTO")
	default:
		return false, nil
	}
	return true, err
}

// descend counts a level of nesting, which the caller undoes.
func (p *parser) descend() error {
	if p.depth++; p.depth > maxDepth {
		return errorAt(p.line, "nodes are nested more than %d deep", maxDepth)
	}
	return p.spend(1, nodeSize)
}

func (p *parser) proto(external bool) error {
	defer func(outer map[string]*node) { p.defined, p.depth = outer, p.depth-1 }(p.defined)
	p.defined = map[string]*node{}
	name, err := p.word("the PROTO's name")
	if err = cmp.Or(err, p.descend(), p.expect("[")); err != nil {
		return err
	}
	defaults := map[string]value{}
	for !p.accept("]") {
		if err := p.parameter(defaults, !external); err != nil {
			return err
		}
	}
	if external { // its body is in another file, which is never fetched; its nodes are left out
		_, err := p.value()
		return err
	}
	if err := p.expect("{"); err != nil {
		return err
	}
	body, err := p.statements("}")
	p.protos[name] = proto{defaults, append(body, &node{kind: "Group"})[0]}
	return err
}

func (p *parser) atParameter() bool {
	return p.is("field") || p.is("exposedField") || p.is("eventIn") || p.is("eventOut")
}

// parameter reads a declaration such as "field SFFloat radius 1", in a PROTO or a Script.
func (p *parser) parameter(into map[string]value, withDefault bool) error {
	if !p.atParameter() {
		return p.unexpected("a field's declaration")
	}
	event := strings.HasPrefix(p.take(), "event")
	p.advance() // its type
	name, err := p.word("the field's name")
	if err == nil && (withDefault && !event || p.is("IS")) {
		into[name], err = p.value()
	}
	return err
}

func (p *parser) node() (*node, error) {
	defer func() { p.depth-- }()
	if err := p.descend(); err != nil {
		return nil, err
	}
	n := &node{line: p.line, fields: map[string]value{}}
	if p.accept("USE") {
		name, err := p.word("a name")
		if err == nil && p.defined[name] == nil {
			err = errorAt(n.line, "USE %.40q comes before any DEF of that name", name)
		}
		return p.defined[name], err
	}
	var err error
	for p.accept("DEF") { // twice, where one file has been pasted into another
		if n.name, err = p.word("a name"); err != nil {
			return nil, err
		}
		p.defined[n.name] = n
	}
	n.kind, err = p.word("a node")
	if err = cmp.Or(err, p.expect("{")); err != nil {
		return nil, err
	}
	for !p.accept("}") {
		if err := p.field(n); err != nil {
			return nil, err
		}
	}
	if proto, ok := p.protos[n.kind]; ok {
		return n, p.expand(n, proto)
	}
	return n, nil
}

func (p *parser) field(n *node) error {
	if declared, err := p.declaration(); declared {
		return err
	}
	if p.atParameter() {
		return p.parameter(n.fields, true)
	}
	if p.atNumber() {
		return p.unexpected("a field's name or }")
	}
	if p.atNode() { // files written by hand leave out the word "children", and old viewers let them
		children := n.fields["children"]
		err := p.item(&children)
		n.fields["children"] = children
		return err
	}
	name, err := p.word("a field's name or }")
	if err == nil {
		n.fields[name], err = p.value()
	}
	return err
}

func (p *parser) value() (v value, err error) {
	if err := p.spend(1, fieldSize); err != nil {
		return v, err
	}
	switch {
	case p.accept("IS"):
		v.is, err = p.word("a parameter's name")
	case p.accept("["):
		for err == nil && !p.accept("]") {
			var declared bool
			if declared, err = p.declaration(); !declared {
				err = p.item(&v)
			}
		}
	case p.atNumber():
		for err == nil && p.atNumber() {
			err = p.item(&v)
		}
	default:
		err = p.item(&v)
	}
	return v, err
}

// item adds a number, a string or a node to a value.
func (p *parser) item(v *value) error {
	switch {
	case p.atNumber():
		number, ok := parseNumber(string(p.token))
		if !ok {
			return errorAt(p.line, "%.40q is not a number", p.token)
		}
		v.numbers = append(v.numbers, number)
		p.advance()
	case p.accept("TRUE"):
		v.numbers = append(v.numbers, 1)
	case p.accept("FALSE"):
		v.numbers = append(v.numbers, 0)
	case p.accept("NULL"):
	case p.atString():
		v.strings = append(v.strings, strings.ReplaceAll(p.take()[1:], `\\`, `\`))
		return p.spend(1, 2*numberSize)
	case p.ended():
		return p.unexpected("a value or ]")
	default:
		n, err := p.node()
		v.nodes = append(v.nodes, n)
		return err
	}
	return p.spend(1, numberSize)
}

func parseNumber(text string) (float64, bool) {
	if len(text) > 2 && (text[1] == 'x' || text[1] == 'X') {
		whole, err := strconv.ParseUint(text, 0, 32)
		return float64(whole), err == nil
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && math.Abs(number) <= math.MaxFloat32
}

// expand turns an instance of a PROTO into a copy of its body, with arguments in the place of parameters.
// An argument may itself be a parameter of an enclosing PROTO, which is filled in when that one is used.
func (p *parser) expand(instance *node, proto proto) error {
	copies := map[*node]*node{}
	var duplicate func(n *node, depth int) (*node, error)
	duplicate = func(n *node, depth int) (*node, error) {
		if known := copies[n]; known != nil {
			return known, nil
		}
		if depth > maxDepth {
			return nil, errorAt(n.line, "nodes are nested more than %d deep", maxDepth)
		}
		if p.copies++; p.copies > maxCopies {
			return nil, errorAt(instance.line, "PROTOs expand to over %d nodes", maxCopies)
		}
		c := &node{n.kind, n.name, n.line, map[string]value{}}
		copies[n] = c
		for field, v := range n.fields {
			if err := p.spend(fieldSize+8*len(v.nodes), 1); err != nil {
				return nil, err
			}
			if argument, given := instance.fields[v.is]; given {
				c.fields[field] = argument
			} else if v.is != "" {
				c.fields[field] = proto.defaults[v.is]
			} else {
				nodes := make([]*node, len(v.nodes))
				for i, child := range v.nodes {
					var err error
					if nodes[i], err = duplicate(child, depth+1); err != nil {
						return nil, err
					}
				}
				c.fields[field] = value{numbers: v.numbers, strings: v.strings, nodes: nodes}
			}
		}
		return c, p.spend(1, nodeSize)
	}
	body, err := duplicate(proto.body, 0)
	if err != nil {
		return err
	}
	instance.kind, instance.fields, instance.name = body.kind, body.fields, cmp.Or(instance.name, body.name)
	return nil
}
