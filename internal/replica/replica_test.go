package replica

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/wire"
)

// watcher is a player with the client's side of the stream.
type watcher struct {
	name    string
	slot    int32
	pose    wire.Pose
	sight   Sight
	viewer  *Viewer
	mirror  wire.Crowd
	stalled bool
	team    int
	bytes   int
}

type scene struct {
	Crowd
	players []*watcher
	joined  int
}

// byTeam lets players see only their own team.
func (s *scene) byTeam(viewer, other int32) bool {
	team := func(slot int32) int {
		return s.players[slices.IndexFunc(s.players, func(w *watcher) bool { return w.slot == slot })].team
	}
	return team(viewer) == team(other)
}

// checkSecrets fails if a mirror that has just had its frame holds someone whom it may not see.
func (s *scene) checkSecrets(t rapid.TB, w *watcher) {
	for m := range w.mirror.All() {
		if !s.Sees(w.slot, m.Slot) {
			t.Fatalf("%s still sees %s", w.name, m.Profile.GetName())
		}
	}
}

func (s *scene) join(at wire.Pose, sight Sight) {
	s.joined++
	w := &watcher{name: fmt.Sprint("bot", s.joined), pose: at, sight: sight}
	profile, _ := proto.Marshal(&wire.Profile{Name: w.name})
	w.slot = s.Add(at, profile)
	w.viewer = s.Watch(w.slot, sight)
	s.players = append(s.players, w)
}

func (s *scene) run(t rapid.TB, ticks int) {
	for range ticks {
		s.Advance(0)
		for _, w := range s.players {
			if w.stalled {
				continue
			}
			if frame := w.viewer.Frame(); frame != nil {
				w.bytes += len(frame)
				err := w.mirror.Apply(frame, func(m wire.Mover, _ bool) {
					if s.Sees != nil && !s.Sees(w.slot, m.Slot) {
						t.Fatalf("%s was told where %s went", w.name, m.Profile.GetName())
					}
				})
				if err != nil {
					t.Fatalf("%s: %v", w.name, err)
				}
			}
			if s.Sees != nil {
				s.checkSecrets(t, w)
			}
		}
	}
}

func metresBetween(a, b wire.Pose) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) / 100
}

// check compares a settled mirror with the truth, allowing for the stickiness of a view's edge.
func (s *scene) check(t rapid.TB, w *watcher) {
	seen := map[int32]wire.Mover{}
	for m := range w.mirror.All() {
		if m.Slot != w.slot {
			seen[m.Slot] = m
		}
	}
	var shown, near, far, unseen []float64
	for _, other := range s.players {
		m, ok := seen[other.slot]
		d := metresBetween(w.pose, other.pose)
		switch {
		case other == w, s.Sees != nil && other.team != w.team:
		case !ok:
			unseen = append(unseen, d)
		case m.Pose != other.pose || m.Profile.GetName() != other.name:
			t.Fatalf("%s sees %v where %s is at %v", w.name, m, other.name, other.pose)
		case m.Near:
			shown, near = append(shown, d), append(near, d)
		default:
			shown, far = append(shown, d), append(far, d)
		}
	}
	if len(shown) != len(seen) {
		t.Fatalf("%s sees someone who has left", w.name)
	}
	if len(shown) > w.sight.Shown || len(near) != min(len(shown), w.sight.Near) {
		t.Fatalf("%s has %d shown and %d near with %+v", w.name, len(shown), len(near), w.sight)
	}
	most := func(d []float64) float64 { return slices.Max(append(d, 0)) / 1.101 }
	least := func(d []float64) float64 { return slices.Min(append(d, math.Inf(1))) }
	if most(shown) > min(w.sight.Horizon, least(unseen)) || most(near) > least(far) {
		t.Fatalf("%s does not see the nearest: near %v, far %v, unseen %v", w.name, near, far, unseen)
	}
	if len(shown) < w.sight.Shown && least(unseen) < w.sight.Horizon-0.01 {
		t.Fatalf("%s misses someone %.1f m away", w.name, least(unseen))
	}
}

func TestEveryMirrorConverges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s scene
		if rapid.IntRange(0, 3).Draw(t, "rule") == 0 {
			s.Sees = s.byTeam
		}
		side := rapid.SampledFrom([]int32{1, 500, 5000}).Draw(t, "side")
		somewhere := func() wire.Pose {
			return wire.Pose{X: rapid.Int32Range(-side, side).Draw(t, "x"), Z: rapid.Int32Range(-side, side).Draw(t, "z")}
		}
		anyone := func(t *rapid.T) int {
			if len(s.players) == 0 {
				t.Skip()
			}
			return rapid.IntRange(0, len(s.players)-1).Draw(t, "player")
		}
		t.Repeat(map[string]func(*rapid.T){
			"join": func(t *rapid.T) {
				for range rapid.IntRange(1, 12).Draw(t, "newcomers") {
					s.join(somewhere(), rapid.SampledFrom([]Sight{{200, 100, 100}, {30, 100, 100}, {60, 9, 3}, {60, 100, 1}}).Draw(t, "sight"))
				}
			},
			"leave": func(t *rapid.T) {
				i := anyone(t)
				s.Remove(s.players[i].slot)
				s.players = slices.Delete(s.players, i, i+1)
			},
			"move": func(t *rapid.T) {
				w := s.players[anyone(t)]
				if w.pose.X += rapid.Int32Range(-70, 70).Draw(t, "dx"); rapid.Bool().Draw(t, "far") {
					w.pose = somewhere()
				}
				s.Move(w.slot, w.pose, false)
			},
			"redress": func(t *rapid.T) {
				w := s.players[anyone(t)]
				w.name += "'"
				profile, _ := proto.Marshal(&wire.Profile{Name: w.name})
				s.Redress(w.slot, profile)
			},
			"defect": func(t *rapid.T) {
				w := s.players[anyone(t)]
				w.team, w.pose.Roll = 1-w.team, w.pose.Roll+1
				s.Move(w.slot, w.pose, false)
			},
			"stall": func(t *rapid.T) { w := s.players[anyone(t)]; w.stalled = !w.stalled },
			"tick":  func(t *rapid.T) { s.run(t, rapid.SampledFrom([]int{1, 3, quarantine + 1}).Draw(t, "ticks")) },
		})
		for _, w := range s.players {
			w.stalled = false
		}
		s.run(t, wideEvery)
		for _, w := range s.players {
			s.check(t, w)
		}
	})
}

// walking returns a scene of players and a function that moves half of them, as one tick does.
func walking(players int, side float64, sight Sight) (*scene, func()) {
	s, rng := new(scene), rand.New(rand.NewPCG(1, 2))
	type walk struct{ x, z, yaw float64 }
	walks := make([]walk, players)
	for i := range walks {
		walks[i] = walk{rng.Float64() * side, rng.Float64() * side, rng.Float64() * 2 * math.Pi}
		s.join(wire.PoseAt(walks[i].x, 0, walks[i].z, 0), sight)
	}
	return s, func() {
		for i := int(s.tick % 2); i < players; i += 2 {
			w := &walks[i]
			if x, z := w.x+0.4*math.Sin(w.yaw), w.z+0.4*math.Cos(w.yaw); min(x, z) >= 0 && max(x, z) <= side {
				w.x, w.z = x, z
			} else {
				w.yaw += 2
			}
			s.Move(int32(i), wire.PoseAt(w.x, 0, w.z, w.yaw), false)
		}
	}
}

func TestRestingPlayersCostNothing(t *testing.T) {
	s, move := walking(200, 40, Sight{30, 100, 10})
	move()
	s.run(t, 2*wideEvery)
	before := s.players[0].bytes
	if s.run(t, 3*wideEvery); s.players[0].bytes != before {
		t.Errorf("%d bytes were sent while no one moved", s.players[0].bytes-before)
	}
}

func (s *scene) frames() (bytes int) {
	s.Advance(0)
	for _, w := range s.players {
		bytes += len(w.viewer.Frame())
	}
	return bytes
}

func TestSteadyTickAllocatesNothing(t *testing.T) {
	s, move := walking(300, 40, Sight{30, 100, 10})
	tick := func() { move(); s.frames() }
	for range 100 {
		tick()
	}
	if n := testing.AllocsPerRun(50, tick); n != 0 {
		t.Errorf("%v allocations a tick", n)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, c := range []struct {
		name  string
		side  float64
		sight Sight
	}{
		{"city", 530, Sight{30, 5000, 5000}},
		{"plaza/everyone", 40, Sight{60, 5000, 5000}},
		{"plaza/defaults", 40, Sight{60, wire.DefaultShown, wire.DefaultNear}},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, move := walking(5000, c.side, c.sight)
			s.frames()
			bytes := 0
			for b.Loop() {
				move()
				bytes += s.frames()
			}
			b.ReportMetric(float64(bytes)/float64(b.N)/5000*20, "B/client/s")
		})
	}
}
