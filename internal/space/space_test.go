package space

import (
	"encoding/json"
	"math"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/geom"
)

func viewOf(solids ...Solid) View {
	s := New(100, 100)
	s.Put("things", solids)
	return View{Space: s}
}

func at(x, y, z float64) geom.Vec { return geom.Vec{X: x, Y: y, Z: z} }

// The browser's tests read the same cases.
func TestSharedCases(t *testing.T) {
	var file struct {
		Solids []Solid
		Cases  []struct {
			About   string
			At      geom.Vec
			Blocked bool
			Floor   float64
		}
	}
	data, _ := os.ReadFile("testdata/cases.json")
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	v := viewOf(file.Solids...)
	for _, c := range file.Cases {
		if blocked, floor := v.Blocked(c.At), v.Floor(c.At); blocked != c.Blocked || floor != c.Floor {
			t.Errorf("%s: blocked %v on floor %v, want %v on %v", c.About, blocked, floor, c.Blocked, c.Floor)
		}
	}
}

func epoch() time.Time { return time.Unix(1e9, 0) }

const tenth = 100 * time.Millisecond

// pace returns the position after some metres along a line walked to and fro.
func pace(metres float64) geom.Vec {
	metres = math.Mod(metres, 80)
	return at(min(metres, 80-metres), 0, 0)
}

func TestJitterAndStallsCostNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, arrived := viewOf(), epoch()
		w := NewWalker(pace(0), 4, arrived)
		for i := 1; i < 300; i++ {
			delay := time.Duration(rapid.IntRange(0, 200).Draw(t, "jitter")) * time.Millisecond
			if rapid.IntRange(0, 30).Draw(t, "stall") == 7 {
				delay += 1500 * time.Millisecond
			}
			if due := epoch().Add(time.Duration(i)*tenth + delay); due.After(arrived) {
				arrived = due
			}
			if !w.Step(v, pace(0.4*float64(i)), arrived) {
				t.Fatalf("report %d was refused", i)
			}
		}
	})
}

func TestSpeedingIsStoppedWithinFiveSeconds(t *testing.T) {
	v, w := viewOf(), NewWalker(pace(0), 4, epoch())
	for i := 1; i <= 50; i++ {
		if !w.Step(v, pace(0.6*float64(i)), epoch().Add(time.Duration(i)*tenth)) {
			return
		}
	}
	t.Error("it was not")
}

func TestTheOldRuleHoldsForAWhile(t *testing.T) {
	door := Solid{X: 1, HalfX: 0.1, HalfZ: 2, Top: 3, Since: epoch()}
	for wait, want := range map[time.Duration]bool{time.Second: true, grace: false} {
		w := NewWalker(at(0, 0, 0), 4, epoch())
		if got := w.Step(viewOf(door), at(2, 0, 0), epoch().Add(wait)); got != want {
			t.Errorf("through a door that closed %v ago: %v", wait, got)
		}
		w = NewWalker(at(0, 0, 0), 4, epoch())
		w.SetSpeed(0, epoch())
		if got := w.Step(viewOf(), at(2, 0, 0), epoch().Add(wait)); got != want {
			t.Errorf("walking %v after being rooted: %v", wait, got)
		}
	}
}

func TestNoReportsPassAWall(t *testing.T) {
	v := viewOf(Solid{HalfX: 0.01, HalfZ: 60, Top: 1.6})
	rapid.Check(t, func(t *rapid.T) {
		now := epoch()
		w := NewWalker(at(-0.5, 0, 0), 4, now)
		for range 60 {
			now = now.Add(time.Second)
			step := rapid.Float64Range(-1.5, 1.5)
			w.Step(v, w.At.Add(at(step.Draw(t, "dx"), step.Draw(t, "dy"), step.Draw(t, "dz"))), now)
			if w.At.X > 0 || w.At.Y > JumpHeight+slack {
				t.Fatalf("reached %v", w.At)
			}
		}
	})
}

func TestJumpOntoACrateAndOff(t *testing.T) {
	v, w := viewOf(Solid{X: 2, HalfX: 0.5, HalfZ: 0.5, Top: 1.2}), NewWalker(at(0, 0, 0), 4, epoch())
	for i, y := range []float64{0.51, 0.84, 0.99, 1.2, 1.2, 1.71, 2.04, 2.19, 2.16, 1.95, 1.56, 0.99, 0.24, 0} {
		if to := at(0.4*float64(i+1), y, 0); !w.Step(v, to, epoch().Add(time.Duration(i)*tenth)) {
			t.Fatalf("refused %v", to)
		}
	}
}

func TestPaths(t *testing.T) {
	// A wall across the scene with a door 0.9 m wide, and a pen with none.
	v := viewOf(
		Solid{X: -20.45, HalfX: 30, HalfZ: 0.1, Top: 3}, Solid{X: 40.45, HalfX: 30, HalfZ: 0.1, Top: 3},
		Solid{Z: 20, HalfX: 2, HalfZ: 0.1, Top: 3}, Solid{Z: 24, HalfX: 2, HalfZ: 0.1, Top: 3},
		Solid{X: -2, Z: 22, HalfX: 0.1, HalfZ: 2, Top: 3}, Solid{X: 2, Z: 22, HalfX: 0.1, HalfZ: 2, Top: 3},
	)
	from, to := at(0.5, 0, -5), at(0, 0, 5)
	route := v.Path(from, Goal{Toward: to})
	if len(route) < 3 || route[0] != from || route[len(route)-1] != to {
		t.Fatalf("route %v", route)
	}
	w := NewWalker(from, 100, epoch())
	for i, p := range route {
		if !w.Step(v, p, epoch().Add(time.Duration(i)*time.Second)) {
			t.Errorf("the leg to %v of %v is not walkable", p, route)
		}
	}
	if route := v.Path(to, Goal{Toward: at(0, 0, 22)}); route != nil {
		t.Errorf("found %v into the pen", route)
	}
	if v.Sees(at(0, 1.5, 19), at(0, 0.5, 21), "chest") || !v.Sees(at(10, 1.5, -1), at(10, 0.5, 1), "chest") {
		t.Error("a wall should hide, and a doorway should not")
	}
}
