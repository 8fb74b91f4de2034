package world

import (
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// This file raises what an author has placed by eye, and so inside a level's plinth or floor slab.

// unbury returns a point to stand at, raised if it is under its floor or in a sealed space.
func (d *SceneDef) unbury(at geom.Vec) geom.Vec {
	return d.raised(at, func(visitor *Player, at geom.Vec) bool {
		spot := visitor.view.Standing(at)
		return spot.Y <= at.Y+space.StepHeight && visitor.view.Path(visitor.At, space.Goal{Toward: spot}) != nil
	})
}

// unburyThing raises a thing that no one could reach. Players arrive at a portal, so that needs a place to stand.
func (d *SceneDef) unburyThing(t *ThingDef, files *media) {
	switch t.Kind {
	case wire.Thing_KIND_DECORATION:
	case wire.Thing_KIND_PORTAL:
		t.At = d.unbury(t.At)
	default:
		t.At = d.raised(t.At, func(visitor *Player, at geom.Vec) bool {
			return visitor.routeTo(&Form{Thing: &wire.Thing{}, Place: at, yaw: t.Turn * degree, bounds: t.figure(t.ID, false, files).bounds}) != nil
		})
	}
}

// raised returns the point if it is open to a visitor on the bare level's main floor, or else the
// lowest floor close above it that is, or else the point. With no floor close above, it costs no search.
func (d *SceneDef) raised(at geom.Vec, open func(visitor *Player, at geom.Vec) bool) geom.Vec {
	if d.Level == "" {
		return at
	}
	const probes = 5
	visitor := &Player{Character: &Character{At: d.terrain.Spawn()}, view: space.View{Space: space.On(d.terrain)}}
	above := at
	for i := range probes + 1 {
		floor := visitor.view.Floor(at.Add(geom.Vec{Y: space.Height * float64(i) / probes}))
		if floor <= above.Y+0.05 {
			continue
		}
		if above == at && open(visitor, at) {
			break
		}
		if above.Y = floor; open(visitor, above) {
			return above
		}
	}
	return at
}
