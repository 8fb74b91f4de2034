package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// fan divides a convex polygon into triangles of its corners.
func fan(corners int) [][3]int {
	var triangles [][3]int
	for i := 2; i < corners; i++ {
		triangles = append(triangles, [3]int{0, i - 1, i})
	}
	return triangles
}

// clipEars is [fan] for a polygon that may be concave, given as indices into points. If it is no simple
// polygon, the triangles overlap. The time grows with the square of its corners.
func clipEars(points [][3]float32, polygon []int) [][3]int {
	at, left := make([]mgl64.Vec3, len(polygon)), make([]int, len(polygon))
	for i, index := range polygon {
		at[i], left[i] = mgl64.Vec3{float64(points[index][0]), float64(points[index][1]), float64(points[index][2])}, i
	}
	var normal mgl64.Vec3
	for i := range at {
		normal = normal.Add(at[i].Cross(at[(i+1)%len(at)]))
	}
	leftOf := func(a, b, p mgl64.Vec3) float64 { return b.Sub(a).Cross(p.Sub(a)).Dot(normal) }
	isEar := func(a, b, c mgl64.Vec3) bool {
		return leftOf(a, b, c) >= 0 && !slices.ContainsFunc(left, func(i int) bool {
			p := at[i]
			return p != a && p != b && p != c && leftOf(a, b, p) >= 0 && leftOf(b, c, p) >= 0 && leftOf(c, a, p) >= 0
		})
	}
	var triangles [][3]int
	for i, patience := 0, 8*len(polygon); len(left) >= 3; i, patience = (i+1)%len(left), patience-1 {
		tip := (i + 1) % len(left)
		t := [3]int{left[i], left[tip], left[(i+2)%len(left)]}
		if patience <= 0 || isEar(at[t[0]], at[t[1]], at[t[2]]) {
			triangles, left = append(triangles, t), slices.Delete(left, tip, tip+1)
		}
	}
	return triangles
}
