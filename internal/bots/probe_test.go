package bots

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func TestAProbeTimesSkippedPosesAndNoticesWrongOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, other, profile := new(shared), new(trail), &wire.Profile{Name: "other"}
		s.trails.Store(profile.GetName(), other)
		s.measuring.Store(true)
		p := &probe{shared: s, bot: new(bot)}
		walk := func(x int32) {
			other.add(wire.Pose{X: x}, time.Now())
			time.Sleep(wire.ReportEvery)
		}
		see := func(x int32, stepped bool) {
			p.onFrame([]client.Move{{Mover: wire.Mover{Slot: 3, Profile: profile, Pose: wire.Pose{X: x}, Near: true}, Stepped: stepped}})
		}
		walk(0)
		see(0, false) // Coming into view is not a move.
		walk(40)
		walk(80)
		walk(120)
		see(122, true)
		walk(160)
		see(163, true)

		if n, median, worst := s.seen.count(), s.seen.quantile(0.5), s.seen.quantile(1); n != 3 || median != 200*time.Millisecond+bucketWidth || worst != 300*time.Millisecond+bucketWidth {
			t.Errorf("%d samples, with a median of %v and at worst %v", n, median, worst)
		}
		if n := s.unmatched.Load(); n != 1 {
			t.Errorf("%d unmatched, want the one that was 3 cm off", n)
		}
	})
}
