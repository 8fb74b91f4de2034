package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// builder gathers a Model from the reader of any format, and holds the reader to its budget.
type builder struct {
	budget
	beside  *folder
	model   Model
	parts   map[string][]byte
	named   map[string]bool
	bounded bool // whether model.Bounds holds a point yet
}

func newBuilder(beside *folder, limits Limits) *builder {
	return &builder{budget: budget{limits: limits}, beside: beside, parts: map[string][]byte{}, named: map[string]bool{}}
}

// shape is geometry in its own space. Points and lines have positions but no triangles.
type shape struct {
	positions [][3]float32
	triangles []uint32
}

// place is where a walk down the nodes has got to.
type place struct {
	world mgl64.Mat4
	path  []string // shares its array with the places of siblings
	depth int
}

func origin() place { return place{world: mgl64.Ident4()} }

// enter steps down into a node, which need not have a name.
func (b *builder) enter(at place, name string, local mgl64.Mat4) (place, error) {
	at.world, at.depth = at.world.Mul4(local), at.depth+1
	if name != "" {
		at.path = append(at.path, name)
		if !b.named[name] {
			b.named[name] = true
			b.model.Nodes = append(b.model.Nodes, name)
		}
	}
	return at, b.visit(at.depth)
}

// draw adds a shape to the model.
func (b *builder) draw(s shape, at place) error {
	if b.model.Triangles += len(s.triangles) / 3; b.model.Triangles > b.limits.Triangles {
		return b.tooManyTriangles()
	}
	if err := b.visit(at.depth); err != nil || len(s.positions) == 0 {
		return err
	}
	if err := b.spend(3*len(s.positions)+len(s.triangles)+4*len(at.path), 4); err != nil {
		return err
	}
	mesh := Mesh{Path: slices.Clone(at.path), Positions: make([][3]float32, len(s.positions)), Indices: s.triangles}
	for i, p := range s.positions {
		mesh.Positions[i] = transformed(&at.world, p)
	}
	if err := b.enclose(mesh.Positions); err != nil || len(s.triangles) == 0 {
		return err
	}
	if at.world.Det() < 0 {
		mesh.Indices = reversed(s.triangles)
	}
	b.model.Meshes = append(b.model.Meshes, mesh)
	return nil
}

// enclose grows the bounds to hold some points.
func (b *builder) enclose(points [][3]float32) error {
	lo, hi := points[0], points[0]
	for _, p := range points {
		for axis, x := range p {
			lo[axis], hi[axis] = min(lo[axis], x), max(hi[axis], x)
		}
	}
	box := geom.Box{Min: vec(lo), Max: vec(hi)}
	if span := box.Min.Distance(box.Max); math.IsNaN(span) || math.IsInf(span, 0) {
		return errors.New("a position is infinite or not a number")
	}
	if b.bounded {
		box = box.Union(b.model.Bounds)
	}
	b.model.Bounds, b.bounded = box, true
	return nil
}

// omit records that something will not be drawn. Twenty such remarks are as many as anyone reads.
func (b *builder) omit(format string, args ...any) {
	remark := fmt.Sprintf(format, args...)
	if len(b.model.Omissions) < 20 && !slices.Contains(b.model.Omissions, remark) {
		b.model.Omissions = append(b.model.Omissions, remark)
	}
}

func vec(p [3]float32) geom.Vec {
	return geom.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}

func transformed(m *mgl64.Mat4, p [3]float32) [3]float32 {
	x, y, z := float64(p[0]), float64(p[1]), float64(p[2])
	return [3]float32{
		float32(m[0]*x + m[4]*y + m[8]*z + m[12]),
		float32(m[1]*x + m[5]*y + m[9]*z + m[13]),
		float32(m[2]*x + m[6]*y + m[10]*z + m[14]),
	}
}

// composed returns the transform that scales, then rotates, then translates.
func composed(translation mgl64.Vec3, rotation mgl64.Quat, scale mgl64.Vec3) mgl64.Mat4 {
	return mgl64.Translate3D(translation.Elem()).Mul4(rotation.Mat4()).Mul4(mgl64.Scale3D(scale.Elem()))
}

// reversed returns triangles that face the other way.
func reversed(triangles []uint32) []uint32 {
	out := slices.Clone(triangles)
	for i := 0; i < len(out); i += 3 {
		out[i+1], out[i+2] = out[i+2], out[i+1]
	}
	return out
}

// inUse returns which of count vertices the indices name, and the indices renumbered to match. Tools
// often let many meshes share one list of vertices; each should pay only for its own. A nil list means all.
func inUse(indices []uint32, count int) (vertices, renumbered []uint32) {
	if len(indices) >= count {
		seen := make([]bool, count)
		for _, i := range indices {
			seen[i] = true
		}
		if !slices.Contains(seen, false) {
			return nil, indices
		}
	}
	vertices, renumbered = []uint32{}, make([]uint32, len(indices))
	numbers := map[uint32]uint32{}
	for at, i := range indices {
		n, ok := numbers[i]
		if !ok {
			n = uint32(len(vertices))
			numbers[i], vertices = n, append(vertices, i)
		}
		renumbered[at] = n
	}
	return vertices, renumbered
}
