package client_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

// FuzzMirror is a host that sends anything. What the mirror promises of its parts must still hold.
func FuzzMirror(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(seed, "\x01\x09\xff")
	}
	f.Fuzz(func(t *testing.T, seed uint64, text string) {
		var mirror client.Mirror
		dice, now := rand.New(rand.NewPCG(seed, 0)), time.Unix(0, 0)
		for range 500 {
			event := new(wire.Event)
			playtest.Fill(event.ProtoReflect(), dice, func(string) string { return playtest.Pick(dice, "", "a", "b", text) })
			now = now.Add(wire.Tick)
			mirror.Apply(event, now)
			mirror.Pose(now)
			mirror.Count("a")
			mirror.Cell(dice.IntN(8), playtest.Pick(dice, 0, 3, -1, 2047, 1<<31))
			for _, ride := range mirror.Rides {
				if len(ride.Corners) == 0 {
					t.Fatalf("%v has no corner", ride.Latest)
				}
				ride.Pose(now)
			}
			for _, gauge := range mirror.Gauges {
				if left := gauge.Left(now); left < 0 || gauge.GetTimer() <= 0 && left > 0 {
					t.Fatalf("%v has %v left", gauge, left)
				}
			}
		}
	})
}
