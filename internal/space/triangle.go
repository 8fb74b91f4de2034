package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// steepest is the cosine of the steepest slope that can be climbed, 50 degrees.
const steepest = 0.6427

// hair is more than rounding can move a coordinate, in metres.
const hair = 1e-9

// triangle has its corners anticlockwise, seen from the front.
type triangle [3]geom.Vec

func trianglesOf(meshes []model.Mesh) []triangle {
	var count int
	for _, m := range meshes {
		count += len(m.Indices) / 3
	}
	triangles := make([]triangle, 0, count)
	for _, m := range meshes {
		for rest := m.Indices; len(rest) >= 3; rest = rest[3:] {
			var t triangle
			for i := range t {
				p := m.Positions[rest[i]]
				t[i] = geom.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
			}
			triangles = append(triangles, t)
		}
	}
	return triangles
}

func boundsOf(triangles []triangle) geom.Box {
	b := triangles[0].bounds()
	for i := range triangles {
		b = b.Union(triangles[i].bounds())
	}
	return b
}

func (t *triangle) bounds() geom.Box {
	return geom.Box{Min: t[0], Max: t[0]}.Union(geom.Box{Min: t[1], Max: t[1]}).Union(geom.Box{Min: t[2], Max: t[2]})
}

// cells returns the cells that the triangle's bounds touch.
func (t *triangle) cells() rect {
	b := t.bounds()
	low, high := squareAt(b.Min), squareAt(b.Max)
	return rect{low.x0, low.z0, high.x1, high.z1}
}

// normal points out of the front, and is as long as twice the area.
func (t *triangle) normal() geom.Vec {
	u, v := t[1].Sub(t[0]), t[2].Sub(t[0])
	return geom.Vec{X: u.Y*v.Z - u.Z*v.Y, Y: u.Z*v.X - u.X*v.Z, Z: u.X*v.Y - u.Y*v.X}
}

func (t *triangle) face() face {
	switch n := t.normal(); {
	case math.Abs(n.Y) <= steepest*n.Distance(geom.Vec{}):
		return faceSteep
	case n.Y < 0:
		return faceBack
	default:
		return faceFloor
	}
}

// inside counts, for the edge that has the fewest, the corners of an area on the triangle's side of
// it, seen from above.
func (t *triangle) inside(area rect) int {
	fewest, side := 4, math.Copysign(1, t.normal().Y)
	for i, a := range t {
		edge, count := t[(i+1)%3].Sub(a), 0
		for _, x := range [...]int32{area.x0, area.x1} {
			for _, z := range [...]int32{area.z0, area.z1} {
				if side*(edge.Z*(float64(x)*fine-a.X)-edge.X*(float64(z)*fine-a.Z)) >= -hair {
					count++
				}
			}
		}
		fewest = min(fewest, count)
	}
	return fewest
}

// misses reports whether the triangle is sure to have nothing in an area.
func (t *triangle) misses(area rect) bool { return t.inside(area) == 0 }

// covers reports whether the triangle is level and spans the whole of an area.
func (t *triangle) covers(area rect) bool {
	const level = 1e-3
	return math.Abs(t[0].Y-t[1].Y) < level && math.Abs(t[0].Y-t[2].Y) < level && t.inside(area) == 4
}

// rasterize calls mark for each cell of an area that the triangle touches, however slightly, with
// the heights that it has there.
func (t *triangle) rasterize(area rect, mark func(x, z int32, low, high float64)) {
	area = area.within(t.cells())
	whole := polygon{3, [8]geom.Vec{t[0], t[1], t[2]}}
	for z := area.z0; z < area.z1; z++ {
		row := whole.strip(z)
		for x := area.x0; x < area.x1; x++ {
			if low, high := row.heights(x); low <= high {
				mark(x, z, low, high)
			}
		}
	}
}

// polygon is a convex part of a triangle.
type polygon struct {
	n       int
	corners [8]geom.Vec
}

// edges returns the two sides of a row of cells, moved out by a hair so that a wall exactly between
// two rows is not lost to rounding.
func edges(cell int32) (low, high float64) {
	return float64(cell)*fine - hair, float64(cell+1)*fine + hair
}

// strip returns the part in a row of cells.
func (p *polygon) strip(z int32) polygon {
	low, high := edges(z)
	part := p.beyond(low, 1)
	return part.beyond(high, -1)
}

// beyond returns the part on one side of a value of Z.
func (p *polygon) beyond(z, side float64) (part polygon) {
	for i, a := range p.corners[:p.n] {
		b := p.corners[(i+1)%p.n]
		inside := (a.Z-z)*side >= 0
		if inside {
			part.corners[part.n] = a
			part.n++
		}
		if inside != ((b.Z-z)*side >= 0) {
			part.corners[part.n] = a.Toward(b, (z-a.Z)/(b.Z-a.Z))
			part.n++
		}
	}
	return part
}

// heights returns the range of heights in a column of cells. It is inside out if there are none.
func (p *polygon) heights(x int32) (low, high float64) {
	left, right := edges(x)
	low, high = math.Inf(1), math.Inf(-1)
	for i := range p.n {
		a, b := &p.corners[i], &p.corners[0]
		if i+1 < p.n {
			b = &p.corners[i+1]
		}
		if a.X > b.X {
			a, b = b, a
		}
		if b.X < left || a.X > right {
			continue
		}
		from, to := a.Y, b.Y
		if a.X < left {
			from = a.Y + (b.Y-a.Y)*(left-a.X)/(b.X-a.X)
		}
		if b.X > right {
			to = a.Y + (b.Y-a.Y)*(right-a.X)/(b.X-a.X)
		}
		low, high = min(low, from, to), max(high, from, to)
	}
	return low, high
}
