package client

import (
	"strconv"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

func TestMirrorIsBounded(t *testing.T) {
	var m Mirror
	put := func(n int, name string) {
		id := strconv.Itoa(n)
		for _, event := range []*wire.Event{
			{Kind: &wire.Event_Things{Things: &wire.Things{Put: []*wire.Thing{{Id: id, Name: name}}}}},
			{Kind: &wire.Event_Items{Items: &wire.Items{Items: []*wire.Item{{Id: id}}}}},
			{Kind: &wire.Event_Hud{Hud: &wire.Hud{Put: []*wire.Gauge{{Id: id, Label: name}}}}},
			{Kind: &wire.Event_Rides{Rides: &wire.Rides{Put: []*wire.Ride{{Id: uint32(n), Corners: []int32{0, 0}}}}}},
		} {
			m.apply(event, time.Time{})
		}
	}
	for n := range maxKept + 1 {
		put(n, "old")
	}
	if len(m.Things) != maxKept || len(m.Items) != maxKept || len(m.Gauges) != maxGauges || len(m.Rides) != maxRides {
		t.Errorf("it keeps %d things, %d items, %d gauges and %d rides", len(m.Things), len(m.Items), len(m.Gauges), len(m.Rides))
	}
	if put(0, "new"); m.Things["0"].GetName() != "new" || m.Gauges[0].GetLabel() != "new" {
		t.Errorf("when full, it left %v and %v as they were", m.Things["0"], m.Gauges[0])
	}
}

func TestEndlessTrailIsDropped(t *testing.T) {
	var g Game
	half := make([]int32, maxCorners) // two numbers make a corner
	for id := range uint32(3) {
		g.putRide(&wire.Ride{Id: id, Rider: &wire.Ride_Rider{Trail: 1}, Corners: half}, time.Time{})
	}
	if first, last := len(g.Rides[0].Corners), len(g.Rides[2].Corners); first != maxCorners/2 || last != 1 {
		t.Errorf("the first trail has %d corners, and the last %d", first, last)
	}
}
