package model

import (
	"fmt"
	"slices"
)

// corner is a corner of a triangle cut from an IndexedFaceSet: where it is in coordIndex, and in which face.
type corner struct{ at, face int }

// faceSet writes an IndexedFaceSet as counter-clockwise triangles, with an index of every kind at each corner.
func (v *vrml) faceSet(n *node) (shape, error) {
	v.out.text("IndexedFaceSet {")
	defer v.out.text("}")
	points, err := v.coordinates(n)
	if err != nil {
		return shape{}, err
	}
	if err := v.spend(len(n.numbers("coordIndex")), 64); err != nil {
		return shape{}, err
	}
	indices, err := coordIndex(n, len(points))
	if err != nil {
		return shape{}, err
	}
	corners, err := v.cut(n, points, indices)
	if err != nil {
		return shape{}, err
	}
	triangles := make([]uint32, len(corners))
	for i, c := range corners {
		triangles[i] = uint32(indices[c.at])
	}
	v.out.whole("coordIndex", separated(len(corners), func(i int) int { return int(triangles[i]) }))
	v.out.copyNumbers(n, 1, "creaseAngle")
	v.out.copyFlags(n, "solid")
	for _, p := range []property{{"color", "Color", "color", 3}, {"normal", "Normal", "vector", 3}, {"texCoord", "TextureCoordinate", "point", 2}} {
		v.property(n, p, corners, indices)
	}
	return drawn(points, triangles), v.smoothing(triangles, len(points))
}

// cut divides each face into triangles.
func (v *vrml) cut(n *node, points [][3]float32, indices []int) ([]corner, error) {
	var corners []corner
	convex, ccw := n.on("convex"), n.on("ccw")
	for start, face := 0, 0; start < len(indices); face++ {
		polygon := indices[start:][:slices.Index(indices[start:], -1)]
		if len(corners)/3+len(polygon)-2 > v.limits.Triangles {
			return nil, v.tooManyTriangles()
		}
		var triangles [][3]int
		if convex || len(polygon) <= 3 {
			triangles = fan(len(polygon))
		} else if err := v.spend(len(polygon), 4*len(polygon)); err != nil { // for its time
			return nil, fmt.Errorf("a concave face has %d corners: %w", len(polygon), err)
		} else {
			triangles = clipEars(points, polygon)
		}
		for _, t := range triangles {
			if !ccw {
				t[1], t[2] = t[2], t[1]
			}
			corners = append(corners, corner{start + t[0], face}, corner{start + t[1], face}, corner{start + t[2], face})
		}
		start += len(polygon) + 1
	}
	return corners, nil
}

// smoothing charges for the time in which three.js compares each pair of triangles that meet at a point.
func (v *vrml) smoothing(triangles []uint32, points int) error {
	meeting, pairs := make([]int32, points), 0
	for _, i := range triangles {
		pairs += int(meeting[i])
		meeting[i]++
	}
	return v.spend(pairs, 1)
}

// property is a kind of value that the faces or corners of an IndexedFaceSet can have.
type property struct {
	field, kind, list string
	width             int
}

// property writes values, and which of them each corner has. VRML has four ways to say that.
func (v *vrml) property(n *node, p property, corners []corner, coordIndex []int) {
	values := n.child(p.field).numbers(p.list)
	if len(values) == 0 {
		return
	}
	own, perVertex := n.numbers(p.field+"Index"), n.on(p.field+"PerVertex")
	inRange := true
	indices := separated(len(corners), func(i int) int {
		at, index := corners[i].face, corners[i].face
		if perVertex {
			at, index = corners[i].at, coordIndex[corners[i].at]
		}
		if at < len(own) {
			index = int(own[at])
		}
		inRange = inRange && index >= 0 && index < len(values)/p.width
		return index
	})
	if !inRange {
		v.omit("the %s of the %s at line %d has too few values", p.field, n.kind, n.line)
		return
	}
	v.out.text(" " + p.field + " " + p.kind + " {")
	v.out.field(p.list, values...)
	v.out.text("}")
	v.out.whole(p.field+"Index", indices)
}

// separated lists an index for each of count corners, with -1 after each triangle.
func separated(count int, index func(corner int) int) []int {
	list := make([]int, 0, count/3*4)
	for i := 0; i < count; i += 3 {
		list = append(list, index(i), index(i+1), index(i+2), -1)
	}
	return list
}
