package space

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

const (
	// A model is cut into this many slices each way to be fitted.
	slicesAcross = 20
	maxSolids    = 8
	// worthwhile is the share of the whole that a cut must free to be worth another solid.
	worthwhile = 0.02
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
	whole := hull(crumbs)
	c := cutter{whole.Size().Scale(1.0 / slicesAcross).Add(geom.Vec{X: thinnest, Y: thinnest, Z: thinnest})}
	for queue := [][]crumb{crumbs}; len(queue) > 0; queue = queue[1:] {
		part := queue[0]
		a, b, after := c.cut(part)
		if len(boxes)+len(queue) < maxSolids && c.bulk(hull(part))-after > worthwhile*c.bulk(whole) {
			queue = append(queue, a, b)
		} else {
			boxes = append(boxes, hull(part))
		}
	}
	return boxes
}

func hull(crumbs []crumb) geom.Box {
	b := crumbs[0].Box
	for _, c := range crumbs {
		b = b.Union(c.Box)
	}
	return b
}

// cutter weighs the ways to part crumbs along the lattice.
type cutter struct {
	// margin is added to the size of each box, so that nothing is gained by a cut between two crumbs
	// of the same surface.
	margin geom.Vec
}

func (c cutter) bulk(b geom.Box) float64 {
	s := b.Size().Add(c.margin.Scale(0.5))
	return s.X * s.Y * s.Z
}

// cut returns the two parts that have the least bulk once each is cut again, and that bulk. It looks
// ahead because the first cut of an arch frees nothing, and the second frees the way through.
func (c cutter) cut(crumbs []crumb) (a, b []crumb, least float64) {
	least = c.bulk(hull(crumbs))
	for axis := range 3 {
		sorted := slices.SortedStableFunc(slices.Values(crumbs), func(a, b crumb) int { return a.cell[axis] - b.cell[axis] })
		for n := 1; n < len(sorted); n++ {
			if sorted[n].cell[axis] == sorted[n-1].cell[axis] {
				continue
			}
			if after := c.leastBulk(sorted[:n]) + c.leastBulk(sorted[n:]); after < least {
				a, b, least = sorted[:n], sorted[n:], after
			}
		}
	}
	return a, b, least
}

// leastBulk returns the bulk of crumbs after the best single cut, or after none.
func (c cutter) leastBulk(crumbs []crumb) float64 {
	least := c.bulk(hull(crumbs))
	for axis := range 3 {
		var slabs [slicesAcross]crumb
		var filled [slicesAcross]bool
		for _, cr := range crumbs {
			if i := cr.cell[axis]; filled[i] {
				slabs[i].Box = slabs[i].Union(cr.Box)
			} else {
				slabs[i], filled[i] = cr, true
			}
		}
		row := slabs[:0]
		for i := range slabs {
			if filled[i] {
				row = append(row, slabs[i])
			}
		}
		for n := 1; n < len(row); n++ {
			least = min(least, c.bulk(hull(row[:n]))+c.bulk(hull(row[n:])))
		}
	}
	return least
}
