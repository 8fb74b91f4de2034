package model

import (
	"errors"
	"fmt"
)

// The ways to join a primitive's vertices that make triangles. Lower numbers make points and lines.
const (
	modeTriangles = 4 + iota
	modeStrip
	modeFan
)

// geometry is a primitive before any node has morphed, skinned or placed it.
type geometry struct {
	shape
	vertices vertexSource
	count    int      // of the vertices in the source
	used     []uint32 // the source's vertex for each position; nil if they are the same
}

// vertexSource finds a primitive's attribute by name.
type vertexSource func(name string, width int) (array, error)

// source returns the element of the primitive's attributes that belongs to position i.
func (g *geometry) source(i int) int {
	if g.used == nil {
		return i
	}
	return int(g.used[i])
}

func (g *gltf) accessorsOf(set attributes) vertexSource {
	return func(name string, width int) (array, error) {
		i, ok := set[name]
		if !ok {
			return array{}, fmt.Errorf("it has no %s", name)
		}
		return g.array(i, width)
	}
}

// attribute returns an attribute that must have a value for every vertex.
func (g *geometry) attribute(from vertexSource, name string, width int) (array, error) {
	a, err := from(name, width)
	if err == nil && a.count < g.count {
		err = fmt.Errorf("%s has %d values for %d vertices", name, a.count, g.count)
	}
	return a, err
}

// geometryOf reads a primitive, once however many nodes use it.
func (g *gltf) geometryOf(p *primitive) (*geometry, error) {
	if known := g.geometry[p]; known != nil {
		return known, nil
	}
	vertices, order, err := g.contentOf(p)
	if err != nil {
		return nil, err
	}
	positions, err := vertices("POSITION", 3)
	if err != nil {
		return nil, err
	}
	indices, err := g.indices(order, positions.count)
	if err != nil {
		return nil, err
	}
	geo := &geometry{vertices: vertices, count: positions.count}
	geo.used, indices = inUse(indices, positions.count)
	if geo.triangles, err = g.triangles(p.Mode, indices); err != nil {
		return nil, err
	}
	count := positions.count
	if geo.used != nil {
		count = len(geo.used)
	}
	if err := g.spend(count, 12); err != nil {
		return nil, err
	}
	geo.positions = make([][3]float32, count)
	for i := range geo.positions {
		geo.positions[i] = positions.point(geo.source(i))
	}
	g.geometry[p] = geo
	return geo, nil
}

// contentOf returns a primitive's vertices and, if it has them, its indices.
func (g *gltf) contentOf(p *primitive) (vertexSource, *array, error) {
	if p.Extensions.Draco != nil {
		return g.unpackDraco(p)
	}
	if p.Indices == nil {
		return g.accessorsOf(p.Attributes), nil, nil
	}
	order, err := g.array(*p.Indices, 1)
	return g.accessorsOf(p.Attributes), &order, err
}

// indices checks the order in which vertices are joined. With none given, they are taken as they come.
func (g *gltf) indices(order *array, vertices int) ([]uint32, error) {
	count := vertices
	if order != nil {
		if count = order.count; !order.component.unsigned() || order.normalized {
			return nil, errors.New("its indices are not whole numbers")
		}
	}
	if count/3 > g.limits.Triangles {
		return nil, g.tooManyTriangles()
	}
	if err := g.spend(count, 4); err != nil {
		return nil, err
	}
	indices := make([]uint32, count)
	for i := range indices {
		if indices[i] = uint32(i); order != nil {
			indices[i] = uint32(order.at(i, 0))
		}
		if int(indices[i]) >= vertices {
			return nil, fmt.Errorf("index %d is out of range: there are %d vertices", indices[i], vertices)
		}
	}
	return indices, nil
}

// triangles turns a strip or a fan into a plain list.
func (g *gltf) triangles(mode *uint32, indices []uint32) ([]uint32, error) {
	switch {
	case mode == nil || *mode == modeTriangles:
		return indices[:len(indices)/3*3], nil
	case *mode > modeFan:
		return nil, fmt.Errorf("there is no drawing mode %d", *mode)
	case *mode < modeTriangles:
		return nil, nil
	}
	if err := g.spend(len(indices), 12); err != nil {
		return nil, err
	}
	list := make([]uint32, 0, 3*len(indices))
	for i := 2; i < len(indices); i++ {
		switch {
		case *mode == modeFan:
			list = append(list, indices[0], indices[i-1], indices[i])
		case i%2 == 0:
			list = append(list, indices[i-2], indices[i-1], indices[i])
		default:
			list = append(list, indices[i-1], indices[i-2], indices[i])
		}
	}
	return list, nil
}
