package bots

import (
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

func TestWalkersPassTheHostsCheckAndShunPortals(t *testing.T) {
	portal := &wire.Vec{X: -6, Z: 6}
	scene := &wire.Scene{Width: 20, Depth: 20, Things: []*wire.Thing{
		{Id: "wall", Solids: []*wire.Solid{{X: 3, HalfX: 0.05, HalfZ: 5, Yaw: 0.4, Top: 3}}},
		{Id: "post", Solids: []*wire.Solid{{X: -3, Z: -3, HalfX: 0.1, Round: true, Top: 2}}},
		{Id: "steps", Solids: []*wire.Solid{{X: 6, Z: -6, HalfX: 3, HalfZ: 3, Top: 0.35}, {X: 6, Z: -6, HalfX: 2, HalfZ: 2, Top: 0.7}}},
		{Id: "roof", Solids: []*wire.Solid{{X: -6, Z: -6, HalfX: 2, HalfZ: 2, Bottom: 2, Top: 2.2}}},
		{Id: "door", Kind: wire.Thing_KIND_PORTAL, At: portal},
	}}
	for _, varied := range []bool{false, true} {
		w := walker{varied: varied, speed: 4}
		w.enter(scene, space.Flat(float64(scene.GetWidth()), float64(scene.GetDepth())))
		w.put(geom.Vec{})
		now := time.Now()
		host, moves := space.NewWalker(w.at, w.speed, now), 0
		const steps = 50_000
		for range steps {
			now = now.Add(wire.ReportEvery)
			pose, moved := w.step()
			if !moved {
				continue
			}
			moves++
			x, y, z := pose.Metres()
			if from := host.At; !host.Step(w.space, geom.Vec{X: x, Y: y, Z: z}, now) || w.at.Across(vec(portal)) < portalBerth {
				t.Fatalf("varied %v: went from %v to %+v", varied, from, pose)
			}
		}
		if moves < steps*3/4 {
			t.Errorf("varied %v: moved in only %d of %d steps", varied, moves, steps)
		}
	}
}

// A crowd that drew together after setting off would give each bot more neighbours than was asked.
func TestACrowdKeepsItsSpread(t *testing.T) {
	walkers := make([]walker, 2000)
	spread := func(steps int) (mean float64) {
		for i := range walkers {
			for range steps {
				walkers[i].step()
			}
			mean += walkers[i].at.Across(geom.Vec{}) / float64(len(walkers))
		}
		return mean
	}
	for i := range walkers {
		walkers[i].speed = 20
		walkers[i].enter(&wire.Scene{}, space.Flat(100, 100))
		walkers[i].put(walkers[i].anywhere())
	}
	settled := spread(100)
	for i := range walkers {
		walkers[i].put(walkers[i].at)
	}
	if after := spread(10); after < 0.92*settled || after > 1.08*settled {
		t.Errorf("the mean distance from the middle went from %.1f m to %.1f m", settled, after)
	}
}
