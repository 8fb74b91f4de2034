// Package space knows where a body can be: collision, paths, and the check of reported movement.
// The browser walks by the same rule on the same terrain and solids; docs/protocol.md states it.
package space

import (
	"math"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// The body that every player has, in metres.
const (
	Radius     = 0.3
	Height     = 1.7
	EyeHeight  = 1.5
	StepHeight = 0.4
	JumpHeight = 1.0
)

// widest is the largest radius that a query uses, and so the margin of a solid in the index.
const widest = 0.5

// Solid is an upright box or cylinder.
type Solid struct {
	X, Z         float64
	HalfX, HalfZ float64 // a round solid's radius is HalfX
	Yaw          float64
	Round        bool
	Bottom, Top  float64

	Owner string    // the thing that it belongs to
	Since time.Time // when it came to be here
}

// gap returns how far p is from the solid, seen from above.
func (s *Solid) gap(p geom.Vec) float64 {
	p = geom.Vec{X: p.X - s.X, Z: p.Z - s.Z}
	if s.Round {
		return max(0, p.Across(geom.Vec{})-s.HalfX)
	}
	if s.Yaw != 0 {
		p = p.Yawed(-s.Yaw)
	}
	return geom.Vec{}.Across(geom.Vec{X: max(0, math.Abs(p.X)-s.HalfX), Z: max(0, math.Abs(p.Z)-s.HalfZ)})
}

// inTheWay reports whether the solid is at a height to stop a body whose feet are between low and
// high. It gives the body the benefit of the doubt.
func (s *Solid) inTheWay(low, high float64) bool {
	return s.Top > high+StepHeight && s.Bottom < low+Height
}

func (s *Solid) area() geom.Box {
	size := geom.Vec{X: 2 * s.HalfX, Z: 2 * s.HalfX}
	if !s.Round {
		size = geom.TurnedSize(geom.Vec{X: 2 * s.HalfX, Z: 2 * s.HalfZ}, geom.Vec{Y: s.Yaw})
	}
	return geom.Around(geom.Vec{X: s.X, Z: s.Z}, size).Grown(widest)
}

// Space is a scene's terrain and the solids on it.
type Space struct {
	terrain *Terrain
	index   Index[*Solid]
	byOwner map[string][]Solid
}

// On returns a terrain's space, with no solids yet.
func On(t *Terrain) *Space { return &Space{terrain: t, byOwner: map[string][]Solid{}} }

// Put replaces an owner's solids, and keeps the slice.
func (s *Space) Put(owner string, solids []Solid) {
	old := s.byOwner[owner]
	for i := range old {
		s.index.Remove(&old[i], old[i].area())
	}
	delete(s.byOwner, owner)
	for i := range solids {
		s.index.Add(&solids[i], solids[i].area())
		s.byOwner[owner] = solids
	}
}

// Clamp returns p, moved sideways onto the ground if it is beyond the edge.
func (s *Space) Clamp(p geom.Vec) geom.Vec {
	q := s.terrain.bounds.Nearest(p)
	return geom.Vec{X: q.X, Y: max(s.terrain.bottom, p.Y), Z: q.Z}
}

// Fallen reports whether a body at p has dropped out of the level.
func (s *Space) Fallen(p geom.Vec) bool { return p.Y < s.terrain.bounds.Min.Y-pit/2 }

// View is a space as one player meets it.
type View struct {
	*Space
	// Own holds, by owner, the solids of things that are different for this player.
	Own map[string][]Solid
}

// near yields the solids that may be within widest of p.
func (v View) near(p geom.Vec, yield func(*Solid)) {
	for _, list := range v.index.Near(p) {
		for _, s := range list {
			if _, replaced := v.Own[s.Owner]; !replaced {
				yield(s)
			}
		}
	}
	if len(v.Own) == 0 {
		return
	}
	for _, solids := range v.Own {
		for i := range solids {
			yield(&solids[i])
		}
	}
}

// span returns the solid as a terrain's cell would hold it.
func (s *Solid) span() span { return span{s.Bottom, s.Top, faceFloor} }

// touch returns what the body meets with its feet at p.
func (v View) touch(p geom.Vec) contact {
	c := v.terrain.touch(p, v.terrain.radius)
	v.near(p, func(s *Solid) {
		if s.gap(p) < Radius {
			c.add(s.span(), p.Y, Height)
		}
	})
	return c
}

// Floor returns the height at which a body at p comes to rest. Where a level has no floor, that is
// a height at which the body has Fallen.
func (v View) Floor(p geom.Vec) float64 { return v.touch(p).floor }

// Blocked reports whether a body cannot be at p.
func (v View) Blocked(p geom.Vec) bool { return v.Clamp(p) != p || v.touch(p).blocked }

// stops reports whether s stops a body of some radius that set out from start and has come to p.
// A solid that the body was already touching stops it only from going further in.
func (s *Solid) stops(start, p geom.Vec, radius float64) bool {
	gap := s.gap(p)
	return gap < radius && (!s.inTheWay(start.Y, start.Y) || gap < s.gap(start))
}

// Standing returns a free spot on a floor at or close to p. If there is none, it returns where a
// body at p comes to rest, though it be Blocked or Fallen.
func (v View) Standing(p geom.Vec) geom.Vec {
	p = v.Clamp(p)
	// A spot on this side of the walls is better than a closer one behind them.
	inSight := func(q geom.Vec) bool { q.Y = p.Y; return v.terrain.admits(p, q) }
	if q, found := v.around(p, inSight); found {
		return q
	}
	// A point given by eye may be in a wall, or somewhat under its floor.
	for _, lift := range [...]float64{0, Height, 3 * Height} {
		if q, found := v.around(p.Add(geom.Vec{Y: lift}), func(geom.Vec) bool { return true }); found {
			return q
		}
	}
	p.Y = v.Floor(p)
	return p
}

// around returns the closest spot to stand on that is acceptable.
func (v View) around(p geom.Vec, acceptable func(geom.Vec) bool) (spot geom.Vec, found bool) {
	const rings, ringWidth = 12, 0.4
	for ring := range rings {
		spots := max(1, 8*ring)
		for i := range spots {
			q := p.Add(geom.Vec{Z: ringWidth * float64(ring)}.Yawed(2 * math.Pi * float64(i) / float64(spots)))
			q.Y = v.Floor(q)
			if c := v.touch(q); v.Clamp(q) == q && !c.blocked && c.firm() && acceptable(q) {
				return q, true
			}
		}
	}
	return p, false
}

// Sees reports whether the line from eye to target is free. The target's owner does not hide it,
// nor does a solid that it is inside of, such as its shelf.
func (v View) Sees(eye, target geom.Vec, owner string) bool {
	// A picture on a wall, or a coin on the floor, lies in the cells of what holds it.
	const stride, embedded = 0.05, 0.15
	eye.Y -= Height - v.terrain.height
	if distance := eye.Distance(target); distance > embedded && !v.terrain.passes(eye, eye.Toward(target, 1-embedded/distance), 0, 0) {
		return false
	}
	within := func(s *Solid, p geom.Vec, margin float64) bool {
		return p.Y > s.Bottom && p.Y < s.Top && s.gap(p) <= margin
	}
	free, samples := true, math.Ceil(eye.Distance(target)/stride)
	for i := 0.0; free && i < samples; i++ {
		p := eye.Toward(target, i/samples)
		v.near(p, func(s *Solid) {
			free = free && (s.Owner == owner || !within(s, p, stride/2) || within(s, target, 0))
		})
	}
	return free
}
