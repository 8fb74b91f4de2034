package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

const (
	// A model is cut into this many slices each way to be fitted.
	slicesAcross = 24
	maxSolids    = 8
	// worthwhile is the share of the whole that a cut must free to be worth another solid.
	worthwhile = 0.04
	thinnest   = 0.02 // metres
)

// SolidsOf returns a few upright boxes that hold some triangles: one for a door however it is
// turned, a seat and a back for a chair, two posts and a lintel for an arch.
func SolidsOf(meshes []model.Mesh) []Solid {
	triangles := trianglesOf(meshes)
	if len(triangles) == 0 {
		return nil
	}
	yaw := wallsYaw(triangles)
	for i := range triangles {
		for j, p := range triangles[i] {
			triangles[i][j] = p.Yawed(-yaw)
		}
	}
	var solids []Solid
	for _, b := range fit(crumble(triangles)) {
		at, size := b.Centre().Yawed(yaw), b.Size()
		solids = append(solids, Solid{
			X: at.X, Z: at.Z, HalfX: max(size.X, thinnest) / 2, HalfZ: max(size.Z, thinnest) / 2, Yaw: yaw,
			Bottom: min(b.Min.Y, b.Max.Y-thinnest), Top: b.Max.Y,
		})
	}
	return solids
}

// wallsYaw returns the turn, within a quarter, that most of the upright surface is square to. It is
// 0 for what is round or shapeless.
func wallsYaw(triangles []triangle) float64 {
	var x, z, total float64
	for i := range triangles {
		n := triangles[i].normal()
		area := n.Across(geom.Vec{})
		sin, cos := math.Sincos(4 * geom.Vec{}.YawTo(n))
		x, z, total = x+area*sin, z+area*cos, total+area
	}
	if yaw := math.Atan2(x, z) / 4; math.Hypot(x, z) > total/3 && math.Abs(yaw) > 1e-4 {
		return yaw
	}
	return 0
}

// crumb is the bounds of what lies in one cell of a coarse lattice.
type crumb struct {
	geom.Box
	cell [3]int
}

// crumble returns the triangles as crumbs, in a fixed order.
func crumble(triangles []triangle) []crumb {
	whole := boundsOf(triangles)
	size := whole.Size().Add(geom.Vec{X: thinnest, Y: thinnest, Z: thinnest}).Scale(1.0 / slicesAcross)
	inCells := func(v geom.Vec) geom.Vec { return geom.Vec{X: v.X / size.X, Y: v.Y / size.Y, Z: v.Z / size.Z} }
	cells := map[[3]int]geom.Box{}
	add := func(p geom.Vec) {
		q, b := inCells(p.Sub(whole.Min)), geom.Box{Min: p, Max: p}
		cell := [3]int{int(q.X), int(q.Y), int(q.Z)}
		if old, seen := cells[cell]; seen {
			b = b.Union(old)
		}
		cells[cell] = b
	}
	// With very many large triangles the points thin out, so that the work stays bounded.
	most := math.Ceil(math.Sqrt(4e6 / float64(len(triangles))))
	for _, t := range triangles {
		n := max(1, min(most, math.Ceil(2*inCells(t.bounds().Size()).Distance(geom.Vec{}))))
		for i := 0.0; i <= n; i++ {
			for j := 0.0; i+j <= n; j++ {
				add(t[0].Toward(t[1], i/n).Add(t[2].Sub(t[0]).Scale(j / n)))
			}
		}
	}
	crumbs := make([]crumb, 0, len(cells))
	for cell, b := range cells {
		crumbs = append(crumbs, crumb{b, cell})
	}
	slices.SortFunc(crumbs, func(a, b crumb) int { return slices.Compare(a.cell[:], b.cell[:]) })
	return crumbs
}

// fit returns boxes that hold the crumbs. It makes the best cut for as long as one is worthwhile.
func fit(crumbs []crumb) (boxes []geom.Box) {
	least := worthwhile * bulk(hull(crumbs))
	for queue := [][]crumb{crumbs}; len(queue) > 0; queue = queue[1:] {
		part := queue[0]
		// The first cut of an arch frees nothing, and the second frees the way through.
		a, b, after := cut(part, 2)
		if len(boxes)+len(queue) < maxSolids && bulk(hull(part))-after > least {
			queue = append(queue, a, b)
		} else {
			boxes = append(boxes, hull(part))
		}
	}
	return boxes
}

// cut returns the two parts that have the least bulk after so many cuts, and that bulk.
func cut(crumbs []crumb, cuts int) (a, b []crumb, least float64) {
	least = bulk(hull(crumbs))
	for axis := range 3 {
		var slabs [slicesAcross][]crumb
		for _, c := range crumbs {
			slabs[c.cell[axis]] = append(slabs[c.cell[axis]], c)
		}
		if cuts == 1 {
			for i, slab := range slabs {
				if len(slab) > 0 {
					slabs[i] = []crumb{{Box: hull(slab)}}
				}
			}
		}
		sorted, n := slices.Concat(slabs[:]...), 0
		for _, slab := range slabs {
			if n += len(slab); len(slab) == 0 || n == len(sorted) {
				continue
			}
			if after := bulkAfter(sorted[:n], cuts-1) + bulkAfter(sorted[n:], cuts-1); after < least {
				a, b, least = sorted[:n], sorted[n:], after
			}
		}
	}
	return a, b, least
}

func bulkAfter(crumbs []crumb, cuts int) float64 {
	if cuts == 0 {
		return bulk(hull(crumbs))
	}
	_, _, least := cut(crumbs, cuts)
	return least
}

func hull(crumbs []crumb) geom.Box {
	b := crumbs[0].Box
	for _, c := range crumbs {
		b = b.Union(c.Box)
	}
	return b
}

// bulk is the volume that a box denies to the body's feet. Counting the body's own size keeps a
// closed box whole, and leaves uncut the gaps that no one would fit in.
func bulk(b geom.Box) float64 {
	s := b.Size()
	return (s.X + 2*Radius) * (s.Y + StepHeight) * (s.Z + 2*Radius)
}
