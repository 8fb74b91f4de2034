package space

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
)

func TestALongDetour(t *testing.T) {
	// Forty walls, open at alternate ends, each a little askew or not.
	for _, yaw := range []float64{0, 0.01} {
		var walls []Solid
		for i := range 40 {
			walls = append(walls, Solid{X: float64(i%2*6 - 3), Z: float64(2*i - 40), HalfX: 49, HalfZ: 0.1, Yaw: yaw, Top: 3})
		}
		v := viewOf(walls...)
		route := v.Path(at(0, 0, -45), Goal{Toward: at(0, 0, 45)})
		if metres := length(route); metres < 3600 || metres > 4000 {
			t.Fatalf("turned by %v, the way is %.0f m", yaw, metres)
		}
		follow(t, v, route)
	}
}

func TestDoorsChangePaths(t *testing.T) {
	for name, c := range map[string]struct {
		terrain        *Terrain
		from, door, to geom.Vec
	}{
		"maze":  {Maze(mazeOf("..#..", ".....", "..#..")), at(0.5, 0, 0.5), at(2.5, 0, 1.5), at(4.5, 0, 0.5)},
		"level": {mustLevel(t, house()...), at(-2, 0, 2), at(0, 0, 0), at(7, 3, 0)},
	} {
		v, goal := View{Space: On(c.terrain)}, Goal{Toward: c.to}
		v.Put("door", []Solid{{X: c.door.X, Z: c.door.Z, HalfX: 0.05, HalfZ: 0.5, Top: 2, Owner: "door"}})
		if route := v.Path(c.from, goal); route != nil {
			t.Errorf("%s: %v leads through the closed door", name, route)
		}
		if v.Own = map[string][]Solid{"door": nil}; v.Path(c.from, goal) == nil {
			t.Errorf("%s: no way for the one to whom the door is open", name)
		}
	}
}

func TestAMazeIsWalkedAroundASolid(t *testing.T) {
	v := View{Space: On(Maze(mazeOf(".....", ".###.", ".....")))}
	v.Put("boulder", []Solid{{X: 2.5, Z: 0.5, HalfX: 0.4, Round: true, Top: 1}})
	if route := v.Path(at(0.5, 0, 0.5), Goal{Toward: at(4.5, 0, 0.5)}); follow(t, v, route) != at(4.5, 0, 0.5) || length(route) < 6 {
		t.Errorf("route %v", route)
	}
}

func TestMazeWallsCannotBeJumped(t *testing.T) {
	v, w := View{Space: On(Maze(mazeOf(".#.")))}, NewWalker(at(0.5, 30, 0.5), 4, epoch())
	if w.Step(v, at(2.5, 29, 0.5), epoch()) {
		t.Error("flew over")
	}
}

func TestThingsCanBeFloors(t *testing.T) {
	v := View{Space: On(mustLevel(t, slab(0, 0, 4, 4, 0), slab(8, 0, 12, 4, 1)))}
	from, goal := at(1, 0, 3), Goal{Toward: at(11, 1, 3)}
	if route := v.Path(from, goal); route != nil {
		t.Fatalf("%v leads over the gap", route)
	}
	v.Put("bridge", []Solid{
		{X: 4.5, Z: 1, HalfX: 1, HalfZ: 0.5, Top: 0.3}, {X: 6, Z: 1, HalfX: 0.8, Round: true, Top: 0.6}, {X: 7.5, Z: 1, HalfX: 1, HalfZ: 0.5, Yaw: 0.2, Top: 0.9},
	})
	if end := follow(t, v, v.Path(from, goal)); end != goal.Toward {
		t.Errorf("came to %v", end)
	}
}

func TestAGoalThatIsACondition(t *testing.T) {
	v, chest := View{Space: On(mustLevel(t, house()...))}, at(7, 3.3, 0)
	v.Put("chest", []Solid{{X: 7, HalfX: 0.5, HalfZ: 0.5, Bottom: 3, Top: 3.6}})
	near := func(p geom.Vec) bool { return p.Distance(chest) < 1.6 }
	if end := follow(t, v, v.Path(at(7, 0, 0), Goal{Toward: chest, Reached: near})); !near(end) || end.Distance(chest) < 1.4 {
		t.Errorf("came to %v", end)
	}
}

func TestWalkingOutOfASolid(t *testing.T) {
	v := viewOf(Solid{HalfX: 1, HalfZ: 1, Top: 2}, Solid{Z: 4, HalfX: 3, HalfZ: 0.1, Top: 2})
	if end := follow(t, v, v.Path(at(0, 0, 0), Goal{Toward: at(0, 0, 8)})); end != at(0, 0, 8) {
		t.Errorf("came to %v", end)
	}
}

func TestRoutesThroughClutterCanBeFollowed(t *testing.T) {
	terrains := []*Terrain{Flat(20, 14), Maze(mazeOf("........", ".##..#..", ".#...#..", "...#....")), mustLevel(t, placed(house(), 0.3, geom.Vec{})...)}
	for seed := range uint64(200) {
		terrain, random := terrains[seed%3], rand.New(rand.NewPCG(seed, 0))
		v, b := View{Space: On(terrain)}, terrain.Bounds()
		somewhere := func() geom.Vec {
			return at(b.Min.X+b.Size().X*random.Float64(), 3.2*float64(random.IntN(2)), b.Min.Z+b.Size().Z*random.Float64())
		}
		v.Put("clutter", clutter(random, int(b.Size().X), somewhere))
		from, to := v.Standing(somewhere()), v.Standing(somewhere())
		if route := v.Path(from, Goal{Toward: to}); route != nil && follow(t, v, route).Across(to) > 0 {
			t.Fatalf("%v does not end at %v", route, to)
		}
	}
}

// clutter returns pillars, boxes and low steps, square or turned.
func clutter(random *rand.Rand, count int, somewhere func() geom.Vec) (solids []Solid) {
	for i := range count {
		p, half := somewhere(), 0.2+0.6*random.Float64()
		s := Solid{X: p.X, Z: p.Z, HalfX: half, HalfZ: half, Round: i%3 == 0, Top: [...]float64{0.3, 1, 2, 2}[random.IntN(4)]}
		if !s.Round {
			s.HalfZ, s.Yaw = 0.1+random.Float64(), float64(i%2)*random.Float64()
		}
		solids = append(solids, s)
	}
	return solids
}

// These are the searches that cost the most: each runs out of places to look, or of time.
func BenchmarkPathUnreachable(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([]string, 1024)
	for i := range rows {
		var row strings.Builder
		for j := range rows {
			row.WriteByte(".#"[min(1, i, j, random.IntN(4)/3)])
		}
		rows[i] = row.String()
	}
	rubble := func() geom.Vec { return at(5+195*random.Float64(), 0, 5+195*random.Float64()) }
	for name, terrain := range map[string]*Terrain{
		"flat": Flat(400, 400), "maze": Maze(mazeOf(rows...)), "hills": mustLevel(b, hills(200, 20_000)),
	} {
		v := View{Space: On(terrain)}
		v.Put("clutter", clutter(random, 2000, rubble))
		from, toward := v.Standing(at(0.5, 2, 0.5)), v.Standing(at(190.5, 2, 190.5))
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				v.Path(from, Goal{Toward: toward, Reached: func(p geom.Vec) bool { return math.IsNaN(p.X) }})
				times = append(times, time.Since(start))
			}
			reportSpread(b, times)
		})
	}
}
