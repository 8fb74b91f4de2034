package model

import (
	"fmt"
	"math"
)

// geometry writes a geometry node and returns its shape.
func (v *vrml) geometry(n *node) (shape, error) {
	switch n.kind {
	case "Box", "Sphere", "Cylinder", "Cone":
		return v.solid(n), nil
	case "IndexedFaceSet":
		return v.faceSet(n)
	case "IndexedLineSet", "PointSet":
		return v.dotsAndLines(n)
	case "ElevationGrid", "Extrusion":
		convert := v.elevationGrid
		if n.kind == "Extrusion" {
			convert = v.extrusion
		}
		faces, err := convert(n)
		if err != nil {
			return shape{}, err
		}
		return v.faceSet(faces)
	}
	v.omit("%.40q nodes are not drawn", n.kind)
	v.out.text("PointSet { coord Coordinate { point [] } }")
	return shape{}, nil
}

// solid returns a primitive with the faces that three.js gives it.
func (v *vrml) solid(n *node) shape {
	v.out.text(n.kind + " {")
	defer v.out.text("}")
	size := func(field string, fallback float64) float64 {
		v.out.field(field, n.number(field, fallback))
		return n.number(field, fallback)
	}
	switch n.kind {
	case "Box":
		sides := n.numbers("size", 2, 2, 2)[:3]
		v.out.field("size", sides...)
		return box(float32(sides[0]/2), float32(sides[1]/2), float32(sides[2]/2))
	case "Cylinder":
		radius, y := size("radius", 1), size("height", 2)/2
		return lathe([][2]float64{{0, y}, {radius, y}, {radius, -y}, {0, -y}})
	case "Cone":
		radius, y := size("bottomRadius", 1), size("height", 2)/2
		v.out.copyFlags(n, "bottom")
		if !n.on("bottom") {
			return lathe([][2]float64{{0, y}, {radius, -y}})
		}
		return lathe([][2]float64{{0, y}, {radius, -y}, {0, -y}})
	}
	radius := size("radius", 1)
	profile := make([][2]float64, segments+1)
	for i := range profile {
		sin, cos := math.Sincos(math.Pi * float64(i) / segments)
		profile[i] = [2]float64{radius * sin, radius * cos}
	}
	profile[segments][0] = 0
	return lathe(profile)
}

func box(x, y, z float32) shape {
	return shape{
		[][3]float32{{-x, -y, -z}, {x, -y, -z}, {-x, y, -z}, {x, y, -z}, {-x, -y, z}, {x, -y, z}, {-x, y, z}, {x, y, z}},
		[]uint32{0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5},
	}
}

const segments = 16 // in a circle

// lathe spins a profile about the Y axis. Its points are a radius and a height, from the top down.
func lathe(profile [][2]float64) shape {
	var s shape
	for ring, point := range profile {
		for i := range segments {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / segments)
			s.positions = append(s.positions, [3]float32{float32(point[0] * sin), float32(point[1]), float32(point[0] * cos)})
			here, next := uint32(ring*segments+i), uint32(ring*segments+(i+1)%segments)
			if ring > 0 && point[0] != 0 {
				s.triangles = append(s.triangles, here-segments, here, next)
			}
			if ring > 0 && profile[ring-1][0] != 0 {
				s.triangles = append(s.triangles, here-segments, next, next-segments)
			}
		}
	}
	return s
}

// coordinates writes a geometry node's points and returns them.
func (v *vrml) coordinates(n *node) ([][3]float32, error) {
	numbers := n.child("coord").numbers("point")
	if err := v.spend(len(numbers), 4); err != nil {
		return nil, err
	}
	points := make([][3]float32, len(numbers)/3)
	for i := range points {
		points[i] = [3]float32{float32(numbers[3*i]), float32(numbers[3*i+1]), float32(numbers[3*i+2])}
	}
	v.out.text(" coord Coordinate {")
	v.out.field("point", numbers[:3*len(points)]...)
	v.out.text("}")
	return points, nil
}

// coordIndex returns a geometry node's indices into count points, with -1 after each face or line.
func coordIndex(n *node, count int) ([]int, error) {
	numbers := n.numbers("coordIndex")
	indices := make([]int, len(numbers), len(numbers)+1)
	for i, number := range numbers {
		if number < -1 || number >= float64(count) {
			return nil, fmt.Errorf("index %v is out of range: there are %d points", number, count)
		}
		indices[i] = int(number)
	}
	if len(indices) > 0 && indices[len(indices)-1] != -1 {
		indices = append(indices, -1)
	}
	return indices, nil
}

// drawn returns the points that some indices name, with the indices as triangles of them.
func drawn(points [][3]float32, indices []uint32) shape {
	used, indices := inUse(indices, len(points))
	if used == nil {
		return shape{points, indices}
	}
	s := shape{make([][3]float32, len(used)), indices}
	for i, from := range used {
		s.positions[i] = points[from]
	}
	return s
}

func (v *vrml) dotsAndLines(n *node) (shape, error) {
	v.out.text(n.kind + " {")
	defer v.out.text("}")
	points, err := v.coordinates(n)
	if err != nil {
		return shape{}, err
	}
	if colors := n.child("color").numbers("color"); len(colors) > 0 {
		v.out.text(" color Color {")
		v.out.field("color", colors...)
		v.out.text("}")
	}
	if n.kind == "PointSet" {
		return shape{positions: points}, nil
	}
	indices, err := coordIndex(n, len(points))
	v.out.whole("coordIndex", indices)
	v.out.field("colorIndex", n.numbers("colorIndex")...)
	v.out.copyFlags(n, "colorPerVertex")
	var ends []uint32
	for _, i := range indices {
		if i >= 0 {
			ends = append(ends, uint32(i))
		}
	}
	return shape{positions: drawn(points, ends).positions}, err
}
