package model

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"
)

const gzipMagic = "\x1f\x8b"

// vrml walks a VRML97 file, adding its geometry to the model and writing it out again for browsers.
//
// three.js reads only a part of VRML97: no PROTO, Switch or LOD, no centre of rotation, no concave face.
// It also fetches any URL that it finds. So what is written is a plain tree of the few nodes that it
// draws correctly, and holds nothing that the host has not understood.
type vrml struct {
	*builder
	out    vrmlWriter
	labels map[*node]string // of the appearances and geometry that have been written
	shapes map[*node]shape
}

func readVRML(b *builder, text []byte) (rewritten []byte, err error) {
	if bytes.HasPrefix(text, []byte(gzipMagic)) {
		if text, err = b.gunzip(text); err != nil {
			return nil, err
		}
	}
	switch text = bytes.TrimPrefix(text, []byte("\ufeff")); {
	case bytes.HasPrefix(text, []byte("#VRML V1")):
		return nil, errors.New("this is VRML 1.0, a different language from VRML97; convert it to VRML97 (2.0) or .glb")
	case !bytes.HasPrefix(text, []byte("#VRML V2.0")):
		return nil, errors.New(`this is not VRML97, which begins with "#VRML V2.0 utf8"`)
	}
	p := parser{scanner: scanner{rest: text, line: 1}, budget: &b.budget, defined: map[string]*node{}, protos: map[string]proto{}}
	p.advance()
	roots, err := p.statements("")
	if err != nil {
		return nil, err
	}
	v := &vrml{builder: b, labels: map[*node]string{}, shapes: map[*node]shape{}}
	v.out.text("#VRML V2.0 utf8\n")
	err = v.group(&node{}, roots, origin())
	return v.out.bytes, err
}

func (b *builder) gunzip(packed []byte) ([]byte, error) {
	var text []byte
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(zip, int64(b.limits.Memory/4+1)))
	}
	if err != nil {
		return nil, fmt.Errorf("the gzipped file is damaged or cut short: %w", err)
	}
	return text, b.spend(len(text), 4) // the text, the copies made as it grew, and what is parsed from it
}

// walk draws a node that stands among a group's children.
func (v *vrml) walk(n *node, at place) error {
	switch n.kind {
	case "Shape":
		return v.shape(n, at)
	case "Group", "Transform", "Anchor", "Billboard", "Collision":
		return v.group(n, n.fields["children"].nodes, at)
	case "LOD":
		levels := n.fields["level"].nodes
		return v.group(n, levels[:min(1, len(levels))], at)
	case "Switch":
		var chosen []*node
		if choices, i := n.fields["choice"].nodes, n.number("whichChoice", -1); i >= 0 && i < float64(len(choices)) {
			chosen = choices[int(i):][:1]
		}
		return v.group(n, chosen, at)
	case "Background", "Fog", "NavigationInfo", "Viewpoint", "WorldInfo", "Script", "Sound":
	default:
		if !strings.HasSuffix(n.kind, "Sensor") && !strings.HasSuffix(n.kind, "Interpolator") && !strings.HasSuffix(n.kind, "Light") {
			v.omit("%.40q nodes are not drawn", n.kind)
		}
	}
	return v.visit(at.depth)
}

func (v *vrml) group(n *node, children []*node, at place) error {
	local, steps := mgl64.Ident4(), stepsOf(n)
	v.out.define(browserName(n.name))
	for _, s := range steps {
		local = local.Mul4(composed(s.translation, turn(s.rotation), s.scale))
		v.out.text("Transform {")
		v.out.field("translation", s.translation[:]...)
		v.out.field("rotation", s.rotation[:]...)
		v.out.field("scale", s.scale[:]...)
		v.out.text(" children [\n")
	}
	at, err := v.enter(at, browserName(n.name), local)
	if err != nil {
		return err
	}
	for _, child := range children {
		if err := v.walk(child, at); err != nil {
			return err
		}
		if err := v.spend(v.out.growth(), 1); err != nil {
			return err
		}
	}
	v.out.text(strings.Repeat("]}", len(steps)) + "\n")
	return nil
}

// step is as much of a Transform as three.js understands.
type step struct {
	translation mgl64.Vec3
	rotation    mgl64.Vec4 // axis and angle
	scale       mgl64.Vec3
}

// stepsOf returns a group's transform as nested steps, from the outside in.
func stepsOf(n *node) []step {
	vector := func(field string, x float64) mgl64.Vec3 { return mgl64.Vec3(n.numbers(field, x, x, x)) }
	rotation := func(field string) mgl64.Vec4 { return axisAngle(n.numbers(field, 0, 0, 1, 0)) }
	none := step{rotation: mgl64.Vec4{0, 0, 1, 0}, scale: mgl64.Vec3{1, 1, 1}}
	if n.kind != "Transform" {
		return []step{none}
	}
	centre, skew := vector("center", 0), rotation("scaleOrientation")
	steps := []step{{vector("translation", 0).Add(centre), rotation("rotation"), vector("scale", 1)}}
	if skew.W() != 0 {
		steps = append(steps, step{rotation: skew, scale: steps[0].scale}, step{rotation: skew.Vec3().Vec4(-skew.W()), scale: none.scale})
		steps[0].scale = none.scale
	}
	if centre != (mgl64.Vec3{}) {
		steps = append(steps, step{centre.Mul(-1), none.rotation, none.scale})
	}
	return steps
}

// axisAngle mends the "0 0 0 0" that some exporters write for no rotation.
func axisAngle(numbers []float64) mgl64.Vec4 {
	if r := mgl64.Vec4(numbers); r.Vec3().Len() > 1e-12 {
		return r
	}
	return mgl64.Vec4{0, 0, 1, 0}
}

func turn(r mgl64.Vec4) mgl64.Quat { return mgl64.QuatRotate(r.W(), r.Vec3().Normalize()) }

func (v *vrml) shape(n *node, at place) error {
	at, err := v.enter(at, browserName(n.name), mgl64.Ident4())
	geometry := n.child("geometry")
	if err != nil || geometry.kind == "" {
		return err
	}
	v.out.define(browserName(n.name))
	v.out.text("Shape { appearance ")
	if appearance := n.child("appearance"); !v.reuse(appearance) {
		if err := v.appearance(appearance); err != nil {
			return err
		}
	}
	v.out.text(" geometry ")
	if !v.reuse(geometry) {
		if v.shapes[geometry], err = v.geometry(geometry); err != nil {
			return errorAt(geometry.line, "%s: %v", geometry.kind, err)
		}
	}
	v.out.text("}\n")
	return v.draw(v.shapes[geometry], at)
}

const labelPrefix = "shared_"

// reuse writes a USE if the node has been written before, and otherwise the DEF that must go before it.
func (v *vrml) reuse(n *node) bool {
	label, written := v.labels[n]
	if written {
		v.out.text("USE " + label + " ")
	} else {
		v.labels[n] = fmt.Sprint(labelPrefix, len(v.labels))
		v.out.define(v.labels[n])
	}
	return written
}

// browserName returns a DEF name as three.js can read it, which is nearly always as it was.
func browserName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
	reserved := slices.Contains([]string{"DEF", "USE", "ROUTE", "TO", "TRUE", "FALSE", "NULL"}, name)
	if reserved || strings.HasPrefix(name, labelPrefix) || strings.IndexAny(name, "0123456789-") == 0 {
		return "_" + name
	}
	return name
}
