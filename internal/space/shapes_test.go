package space

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// quad is one face, with its corners anticlockwise from the front.
func quad(corners ...geom.Vec) model.Mesh {
	m := model.Mesh{Indices: []uint32{0, 1, 2, 0, 2, 3}}
	for _, p := range corners {
		m.Positions = append(m.Positions, [3]float32{float32(p.X), float32(p.Y), float32(p.Z)})
	}
	return m
}

// ramp rises from west to east.
func ramp(x0, z0, x1, z1, y0, y1 float64) model.Mesh {
	return quad(at(x0, y0, z0), at(x0, y0, z1), at(x1, y1, z1), at(x1, y1, z0))
}

func slab(x0, z0, x1, z1, y float64) model.Mesh { return ramp(x0, z0, x1, z1, y, y) }

func wall(x0, z0, x1, z1, bottom, top float64) model.Mesh {
	return quad(at(x0, bottom, z0), at(x1, bottom, z1), at(x1, top, z1), at(x0, top, z0))
}

func block(x0, z0, x1, z1, bottom, top float64) []model.Mesh {
	return []model.Mesh{
		slab(x0, z0, x1, z1, top), slab(x1, z0, x0, z1, bottom),
		wall(x1, z0, x0, z0, bottom, top), wall(x0, z1, x1, z1, bottom, top),
		wall(x0, z0, x0, z1, bottom, top), wall(x1, z1, x1, z0, bottom, top),
	}
}

// placed returns meshes turned about the origin and then moved.
func placed(meshes []model.Mesh, yaw float64, by geom.Vec) (moved []model.Mesh) {
	for _, m := range meshes {
		var corners []geom.Vec
		for _, p := range m.Positions {
			corners = append(corners, at(float64(p[0]), float64(p[1]), float64(p[2])).Yawed(yaw).Add(by))
		}
		moved = append(moved, quad(corners...))
	}
	return moved
}

// spiral is a stair of loose treads around a post at the origin. It rises 3 m in one turn from +Z.
func spiral() []model.Mesh {
	const treads = 15
	meshes := block(-0.1, -0.1, 0.1, 0.1, 0, 5)
	for i := range treads {
		middle, rim := at(0, 0.2*float64(i+1), 0), func(n int) geom.Vec { return at(0, 0, 1.3).Yawed(2 * math.Pi * float64(n) / treads) }
		meshes = append(meshes, quad(middle, middle.Add(rim(i)), middle.Add(rim(i+1)), middle))
	}
	return meshes
}

// house is made of faces with no thickness, on a lawn from (-12, -8) to (12, 8).
//
// The hall, from (0, -4) to (8, 4), has a door 0.8 m wide at (0, 0), and a cupboard with none in its
// north-east corner. A stair along its south wall leads to a loft at 3 m over its east half. On the
// lawn are a ramp of 30 degrees and one of 60, each with a landing, a bench too low to pass under, a
// spiral stair with a balcony, and a hole.
func house() []model.Mesh {
	meshes := []model.Mesh{
		slab(-12, -8, 9, 8, 0), slab(9, -8, 12, 5, 0),
		wall(0, -4, 0, -0.4, 0, 6), wall(0, 0.4, 0, 4, 0, 6), wall(0, -0.4, 0, 0.4, 1.8, 6),
		wall(0, -4, 8, -4, 0, 6), wall(0, 4, 8, 4, 0, 6), wall(8, -4, 8, 4, 0, 6),
		wall(6, -4, 6, -2, 0, 3), wall(6, -2, 8, -2, 0, 3),
		slab(4.75, -4, 8, 4, 3), slab(0, -4, 8, 4, 6),
		ramp(-10, -7, -6.54, -5, 0, 2), slab(-6.54, -7, -5, -5, 2),
		ramp(-10, 5, -8.27, 7, 0, 3), slab(-8.27, 5, -7, 7, 3),
		slab(-4, 5, -2, 7, 1.5), slab(-6.2, -0.1, -4, 1.3, 3.2),
	}
	for i := range 15 {
		x, y := 1+0.25*float64(i), 0.2*float64(i+1)
		meshes = append(meshes, slab(x, 3, x+0.25, 4, y), wall(x, 3, x, 4, y-0.2, y))
	}
	return append(meshes, placed(spiral(), 0, at(-6.2, 0, 0))...)
}

func mustLevel(t testing.TB, meshes ...model.Mesh) *Terrain {
	t.Helper()
	terrain, err := Level(meshes)
	if err != nil {
		t.Fatal(err)
	}
	return terrain
}

// mazeOf reads rows in which a dot is open.
func mazeOf(rows ...string) *model.Maze {
	m := &model.Maze{Width: len(strings.TrimSpace(rows[0])), Height: len(rows)}
	for _, row := range rows {
		for _, c := range strings.TrimSpace(row) {
			m.Walls = append(m.Walls, c != '.')
		}
	}
	return m
}

func length(route []geom.Vec) (metres float64) {
	for i := 1; i < len(route); i++ {
		metres += route[i-1].Across(route[i])
	}
	return metres
}

// follow walks a route as the host does for a text player, and returns where that ends. It also checks
// that a client which reported the same walk would not be corrected.
func follow(t *testing.T, v View, route []geom.Vec) geom.Vec {
	t.Helper()
	const stride = 0.2
	if route == nil {
		t.Fatalf("there is no route")
	}
	p, now := route[0], epoch()
	w := NewWalker(p, 4, now)
	for _, corner := range route[1:] {
		for last := false; !last; {
			var free bool
			to := corner
			if last = p.Across(corner) <= stride; !last {
				to = p.Toward(corner, stride/p.Across(corner))
			}
			if p, free = v.Follow(p, to); !free {
				t.Fatalf("stopped at %.2f on %.2f", p, route)
			}
			if now = now.Add(tenth); !w.Step(v, p, now) {
				t.Fatalf("a report of %.2f after %.2f was refused on %.2f", p, w.At, route)
			}
		}
		if math.Abs(p.Y-corner.Y) > StepHeight+tolerance {
			t.Fatalf("came to %.2f instead of %.2f on %.2f", p, corner, route)
		}
	}
	return p
}

func epoch() time.Time { return time.Unix(1e9, 0) }

const tenth = 100 * time.Millisecond
