package model

import (
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// sheet is a grid of points, row by row, from which an IndexedFaceSet is made.
type sheet struct {
	points, texCoords, faces []float64
}

func (s *sheet) face(corners ...int) {
	for _, corner := range corners {
		s.faces = append(s.faces, float64(corner))
	}
	s.faces = append(s.faces, -1)
}

// faceSet returns the sheet with the other fields of the node that it came from.
func (s *sheet) faceSet(n *node) *node {
	points := func(numbers []float64) value {
		return value{nodes: []*node{{fields: map[string]value{"point": {numbers: numbers}}}}}
	}
	fields := map[string]value{"texCoord": points(s.texCoords)}
	maps.Copy(fields, n.fields)
	fields["coord"], fields["coordIndex"] = points(s.points), value{numbers: s.faces}
	return &node{kind: n.kind, line: n.line, fields: fields}
}

const sheetPointSize = 10 * numberSize // a position, a place on the texture and a face

func (v *vrml) elevationGrid(n *node) (*node, error) {
	heights := n.numbers("height")
	side := func(field string) int { return int(min(max(n.number(field, 0), 0), 1<<24)) }
	columns, rows := side("xDimension"), side("zDimension")
	if columns*rows > len(heights) {
		return nil, fmt.Errorf("a grid of %d by %d has only %d heights", columns, rows, len(heights))
	}
	if err := v.spend(columns*rows, sheetPointSize); err != nil {
		return nil, err
	}
	var s sheet
	dx, dz := n.number("xSpacing", 1), n.number("zSpacing", 1)
	for i, height := range heights[:columns*rows] {
		x, z := float64(i%columns), float64(i/columns)
		s.points = append(s.points, x*dx, height, z*dz)
		s.texCoords = append(s.texCoords, x/float64(max(columns-1, 1)), z/float64(max(rows-1, 1)))
		if x > 0 && z > 0 {
			s.face(i-columns-1, i-1, i, i-columns)
		}
	}
	return s.faceSet(n), nil
}

func (v *vrml) extrusion(n *node) (*node, error) {
	list := func(field string, width int, fallback ...float64) [][]float64 {
		numbers := n.numbers(field)
		if len(numbers) < width {
			numbers = fallback
		}
		return slices.Collect(slices.Chunk(numbers[:len(numbers)/width*width], width))
	}
	section, spine := list("crossSection", 2, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1), list("spine", 3, 0, 0, 0, 0, 1, 0)
	scales, turns := list("scale", 2, 1, 1), list("orientation", 4, 0, 0, 1, 0)
	if err := v.spend(len(section)*len(spine)+len(scales)+len(turns), sheetPointSize); err != nil {
		return nil, err
	}
	var s sheet
	for i, frame := range spineFrames(spine) {
		scale := scales[min(i, len(scales)-1)]
		frame = frame.Mul3(turn(axisAngle(turns[min(i, len(turns)-1)])).Mat4().Mat3())
		for j, xz := range section {
			p := frame.Mul3x1(mgl64.Vec3{xz[0] * scale[0], 0, xz[1] * scale[1]}).Add(mgl64.Vec3(spine[i]))
			s.points = append(s.points, p[:]...)
			s.texCoords = append(s.texCoords, float64(j)/float64(max(len(section)-1, 1)), float64(i)/float64(max(len(spine)-1, 1)))
			if here := i*len(section) + j; i > 0 && j > 0 {
				s.face(here-len(section)-1, here-len(section), here, here-1)
			}
		}
	}
	corners := len(section)
	if slices.Equal(section[0], section[corners-1]) {
		corners--
	}
	begin, end := make([]int, corners), make([]int, corners)
	for j := range corners {
		begin[j], end[j] = corners-1-j, (len(spine)-1)*len(section)+j
	}
	if n.on("beginCap") {
		s.face(begin...)
	}
	if n.on("endCap") {
		s.face(end...)
	}
	return s.faceSet(n), nil
}

// spineFrames returns the axes of the cross-section at each point of a spine: Y along it, and Z out of the
// plane of its bend. Where it runs straight, the nearest bend before it decides, or else the first.
func spineFrames(spine [][]float64) []mgl64.Mat3 {
	const tiny = 1e-12
	last := len(spine) - 1
	closed := last > 1 && slices.Equal(spine[0], spine[last])
	ys, zs := make([]mgl64.Vec3, len(spine)), make([]mgl64.Vec3, len(spine))
	for i := range spine {
		before, after := max(i-1, 0), min(i+1, last)
		if closed && (i == 0 || i == last) {
			before, after = last-1, 1
		}
		back, ahead := mgl64.Vec3(spine[before]).Sub(mgl64.Vec3(spine[i])), mgl64.Vec3(spine[after]).Sub(mgl64.Vec3(spine[i]))
		ys[i], zs[i] = ahead.Sub(back), ahead.Cross(back)
	}
	first := func(vectors []mgl64.Vec3, fallback mgl64.Vec3) mgl64.Vec3 {
		if i := slices.IndexFunc(vectors, func(v mgl64.Vec3) bool { return v.Len() > tiny }); i >= 0 {
			return vectors[i].Normalize()
		}
		return fallback
	}
	up := mgl64.Vec3{0, 1, 0}
	y := first(ys, up)
	z := first(zs, mgl64.QuatBetweenVectors(up, y).Rotate(mgl64.Vec3{0, 0, 1}))
	frames := make([]mgl64.Mat3, len(spine))
	for i := range frames {
		if zs[i].Dot(z) < 0 {
			zs[i] = zs[i].Mul(-1)
		}
		y, z = first(ys[i:i+1], y), first(zs[i:i+1], z)
		frames[i] = mgl64.Mat3FromCols(y.Cross(z), y, z)
	}
	return frames
}
