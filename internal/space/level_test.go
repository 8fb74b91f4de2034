package space

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// The cells of a level lie along the axes, and its walls need not.
func TestAHouseCanBeWalkedHoweverItIsPlaced(t *testing.T) {
	for i := range 8 {
		yaw, by := float64(i)*math.Pi/12, at(0.037*float64(i), -float64(i), 0.013*float64(i))
		put := func(p geom.Vec) geom.Vec { return p.Yawed(yaw).Add(by) }
		v := View{Space: On(mustLevel(t, placed(house(), yaw, by)...))}
		lawn := put(at(-2, 0, 2))
		for place, c := range map[string]struct {
			at        geom.Vec
			reachable bool
		}{
			"hall":            {at(5, 0, 0), true},
			"loft":            {at(7, 3, -3), true},
			"gentle landing":  {at(-5.5, 2, -6), true},
			"balcony":         {at(-4.4, 3.2, 0.6), true},
			"cupboard":        {at(7, 0, -3), false},
			"roof":            {at(4, 6, 0), false},
			"steep landing":   {at(-7.5, 3, 6), false},
			"under the bench": {at(-3, 0, 6), false},
			"hole":            {at(10.5, 0, 6.5), false},
		} {
			route := v.Path(lawn, Goal{Toward: put(c.at)})
			if (route != nil) != c.reachable {
				t.Fatalf("turned by %.2f, to the %s: %.2f", yaw, place, route)
			}
			if route == nil {
				continue
			}
			if end := follow(t, v, route); end.Distance(put(c.at)) > 0.01 {
				t.Errorf("turned by %.2f, the way to the %s ends at %v", yaw, place, end)
			}
			follow(t, v, v.Path(put(c.at), Goal{Toward: lawn}))
		}
	}
}

func TestNoReportsLeaveAClosedRoom(t *testing.T) {
	// The room is in the air, and tilted walls make a row of cells that touch only at their corners.
	v := View{Space: On(mustLevel(t, append(placed(block(-1, -1, 1, 1, 3, 5), math.Pi/4, geom.Vec{}), slab(-9, -9, 9, 9, 0))...))}
	rapid.Check(t, func(t *rapid.T) {
		w, now := NewWalker(at(0, 3, 0), 4, epoch()), epoch()
		for range 100 {
			now = now.Add(time.Second)
			step := rapid.Map(rapid.IntRange(-30, 30), func(n int) float64 { return float64(n) / 20 })
			w.Step(v, w.At.Add(at(step.Draw(t, "dx"), step.Draw(t, "dy"), step.Draw(t, "dz"))), now)
			if math.Abs(w.At.X)+math.Abs(w.At.Z) > math.Sqrt2 || w.At.Y < 2.5 || w.At.Y > 3.5 {
				t.Fatalf("reached %v", w.At)
			}
		}
	})
}

func TestReportsCannotClimbASteepSlope(t *testing.T) {
	v, w := View{Space: On(mustLevel(t, house()...))}, NewWalker(at(-10.5, 0, 6), 4, epoch())
	for i := range 100 {
		to := w.At.Add(at(0.1, 0, 0))
		to.Y = v.Floor(to)
		w.Step(v, to, epoch().Add(time.Duration(i)*tenth))
	}
	if w.At.Y < StepHeight || w.At.Y > JumpHeight+2*StepHeight {
		t.Errorf("got to %v", w.At)
	}
}

func TestFallingOutOfALevel(t *testing.T) {
	v, p := View{Space: On(mustLevel(t, house()...))}, at(10.5, 0, 6.5)
	if stand := v.Standing(p); v.Fallen(p) || stand.Y != 0 || stand.Across(p) > 2 {
		t.Errorf("over the hole, the place to stand is %v", stand)
	}
	if p.Y = v.Floor(p); !v.Fallen(p) {
		t.Errorf("came to rest at %v", p)
	}
}

func TestWallsAndFloorsHide(t *testing.T) {
	v, eye := View{Space: On(mustLevel(t, house()...))}, at(5, EyeHeight, 0)
	for target, want := range map[geom.Vec]bool{at(8, 1, 0): true, at(6, 0, 0): true, at(-2, 1, 0): true, at(8.3, 1, 0): false, at(6, 3.3, 0): false} {
		if v.Sees(eye, target, "") != want {
			t.Errorf("%v is in sight: %v", target, !want)
		}
	}
}

func TestSpawn(t *testing.T) {
	for name, c := range map[string]struct {
		meshes []model.Mesh
		y      float64
	}{
		"under a wider roof":        {[]model.Mesh{slab(0, 0, 10, 10, 0), slab(-1, -1, 11, 11, 3)}, 0},
		"on thick ground":           {block(0, 0, 30, 30, -5, 1), 1},
		"on a floor that is turned": {[]model.Mesh{slab(10, 0, 0, 10, 2)}, 2},
		"on the larger island":      {[]model.Mesh{slab(0, 0, 3, 3, 0), slab(10, 0, 20, 10, 4)}, 4},
	} {
		terrain := mustLevel(t, c.meshes...)
		if spawn := terrain.Spawn(); spawn.Y != c.y || (View{Space: On(terrain)}).Standing(spawn) != spawn {
			t.Errorf("%s: %v", name, spawn)
		}
	}
}

func TestOnlyAMiniatureShortensTheBody(t *testing.T) {
	// Cells in a row, with doors a metre high.
	meshes := []model.Mesh{slab(0, 0, 10, 2, 0)}
	for x := 2.0; x < 10; x += 2 {
		meshes = append(meshes, wall(x, 0, x, 2, 1, 3))
	}
	v := View{Space: On(mustLevel(t, meshes...))}
	follow(t, v, v.Path(at(1, 0, 1), Goal{Toward: at(9, 0, 1)}))
	if height := mustLevel(t, meshes[:2]...).height; height != Height {
		t.Errorf("one low door made the body %v m", height)
	}
}

func TestLevelsPastTheLimits(t *testing.T) {
	for want, meshes := range map[string][]model.Mesh{
		"no triangles":    nil,
		"is it in metres": {slab(0, 0, 2000, 10, 0)},
		"of the origin":   {slab(1e30, 0, 2e30, 10, 0)},
		"no floor":        {wall(0, 0, 5, 0, 0, 3)},
		"too much uneven": slices.Repeat([]model.Mesh{ramp(0, 0, 1000, 1000, 0, 100)}, 100),
	} {
		if _, err := Level(meshes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFlatGroundIsSmall(t *testing.T) {
	terrain := mustLevel(t, block(-100, -190, 100, 190, -1, 0)...)
	if data, _ := terrain.MarshalBinary(); len(data) > 4000 || len(terrain.grid.details) > 10 {
		t.Errorf("%d bytes, and %d detailed tiles", len(data), len(terrain.grid.details))
	}
}

func FuzzParseTerrain(f *testing.F) {
	for _, terrain := range []*Terrain{Flat(10, 20.5), Maze(mazeOf("..#", "#..")), mustLevel(f, append(spiral(), slab(-2, -2, 2, 2, 0))...)} {
		data, _ := terrain.MarshalBinary()
		parsed, err := ParseTerrain(data)
		if err != nil {
			f.Fatal(err)
		}
		if again, _ := parsed.MarshalBinary(); !bytes.Equal(again, data) || len(parsed.patches) != len(terrain.patches) {
			f.Errorf("a terrain of kind %d did not survive", terrain.kind)
		}
		if _, err := ParseTerrain(data[:len(data)-1]); err == nil {
			f.Errorf("a terrain of kind %d was read though cut short", terrain.kind)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if terrain, err := ParseTerrain(data); err == nil {
			v := View{Space: On(terrain)}
			if p := v.Clamp(geom.Vec{}); v.Floor(p) < terrain.bottom {
				t.Errorf("the floor at %v is under the bottom", p)
			}
		}
	})
}

func TestSolidsOf(t *testing.T) {
	door := SolidsOf(placed(block(-0.5, -0.05, 0.5, 0.05, 0, 2), 0.5, at(3, 0, 0)))
	if len(door) != 1 || math.Abs(door[0].X-3)+math.Abs(door[0].Yaw-0.5)+math.Abs(door[0].HalfZ-0.05)+math.Abs(door[0].Top-2) > 1e-3 {
		t.Errorf("a door is %+v", door)
	}
	if crate := SolidsOf(block(0, 0, 3, 3, 0, 3)); len(crate) != 1 {
		t.Errorf("a crate is %+v", crate)
	}
	for _, wide := range []float64{1, 4} {
		arch := SolidsOf(slices.Concat(block(-0.5-wide, -0.3, -0.5, 0.3, 0, 2), block(0.5, -0.3, 0.5+wide, 0.3, 0, 2), block(-0.5-wide, -0.3, 0.5+wide, 0.3, 2, 3)))
		if v := viewOf(arch...); v.Blocked(at(0, 0, 0)) || !v.Blocked(at(1, 0, 0)) || !v.Blocked(at(0, 1, 0)) {
			t.Errorf("an arch is %+v", arch)
		}
	}
}

// hills is a square of so many triangles, none of them level.
func hills(side float64, triangles int) model.Mesh {
	var m model.Mesh
	n := uint32(math.Sqrt(float64(triangles)/2)) + 1
	for i := range n * n {
		x, z := side*float64(i%n)/float64(n), side*float64(i/n)/float64(n)
		m.Positions = append(m.Positions, [3]float32{float32(x), float32(2 * math.Sin(x/5) * math.Cos(z/7)), float32(z)})
		if i%n > 0 && i/n > 0 {
			m.Indices = append(m.Indices, i, i-n, i-n-1, i, i-n-1, i-1)
		}
	}
	return m
}

func BenchmarkLevel500k(b *testing.B) {
	// Ten storeys of 60 by 60 m, each with a hundred and fifty turned partitions and dense exhibits.
	var museum []model.Mesh
	for storey := range 10 {
		y := 4 * float64(storey)
		museum = append(museum, block(0, 0, 60, 60, y-0.3, y)...)
		for i := range 150 {
			spot, exhibit := at(float64(3+i%12*5), y, float64(3+i/12*4)), hills(1, 340)
			for j, p := range exhibit.Positions {
				exhibit.Positions[j] = [3]float32{p[0] + float32(spot.X), p[1] + float32(y+1), p[2] + float32(spot.Z)}
			}
			museum = append(append(museum, exhibit), placed(block(-2, 0, 2, 0.2, 0, 3.7), float64(i+storey), spot)...)
		}
	}
	for name, meshes := range map[string][]model.Mesh{"museum": museum, "hills": {hills(150, 500_000)}} {
		b.Run(name, func(b *testing.B) {
			var terrain *Terrain
			for b.Loop() {
				terrain = mustLevel(b, meshes...)
			}
			data, _ := terrain.MarshalBinary()
			b.ReportMetric(float64(len(data))/1000, "kB")
			b.ReportMetric(float64(len(trianglesOf(meshes))), "triangles")
		})
	}
}

func BenchmarkStep(b *testing.B) {
	for name, terrain := range map[string]*Terrain{"flat": Flat(100, 100), "level": mustLevel(b, house()...)} {
		b.Run(name, func(b *testing.B) {
			v, now := View{Space: On(terrain)}, epoch()
			w := NewWalker(at(1, 0, 1), 4, now)
			for b.Loop() {
				if now = now.Add(tenth); !w.Step(v, at(2.4-w.At.X, 0, 1), now) {
					b.Fatal("refused")
				}
			}
		})
	}
}
