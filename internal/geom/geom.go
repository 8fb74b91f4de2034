// Package geom has points and boxes: metres and radians, Y up, right-handed, as in glTF.
package geom

import (
	"encoding/json"
	"fmt"
	"math"
)

// Vec is a point or a direction. In JSON it is [x, y, z].
type Vec struct{ X, Y, Z float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Toward returns the point that is the fraction t of the way from v to w.
func (v Vec) Toward(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Distance returns the length of the straight line to w.
func (v Vec) Distance(w Vec) float64 {
	d := w.Sub(v)
	return math.Sqrt(d.X*d.X + d.Y*d.Y + d.Z*d.Z)
}

// Across returns the distance to w as seen from above.
func (v Vec) Across(w Vec) float64 {
	dx, dz := w.X-v.X, w.Z-v.Z
	return math.Sqrt(dx*dx + dz*dz)
}

// YawTo returns the yaw of someone at v who faces w. Yaw 0 faces +Z.
func (v Vec) YawTo(w Vec) float64 { return math.Atan2(w.X-v.X, w.Z-v.Z) }

// Yawed returns v turned about the Y axis.
func (v Vec) Yawed(yaw float64) Vec {
	sin, cos := math.Sincos(yaw)
	return Vec{v.X*cos + v.Z*sin, v.Y, v.Z*cos - v.X*sin}
}

// Turned returns v turned by Euler angles: about Z first, then X, then Y.
func (v Vec) Turned(angles Vec) Vec {
	sin, cos := math.Sincos(angles.Z)
	v = Vec{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos, v.Z}
	sin, cos = math.Sincos(angles.X)
	return Vec{v.X, v.Y*cos - v.Z*sin, v.Y*sin + v.Z*cos}.Yawed(angles.Y)
}

// Far is the largest size of a coordinate that is read from JSON.
const Far = 100_000

// MarshalJSON implements [json.Marshaler].
func (v Vec) MarshalJSON() ([]byte, error) { return json.Marshal([3]float64{v.X, v.Y, v.Z}) }

// UnmarshalJSON implements [json.Unmarshaler].
func (v *Vec) UnmarshalJSON(data []byte) error {
	var n []*float64
	if json.Unmarshal(data, &n) != nil || len(n) != 3 || n[0] == nil || n[1] == nil || n[2] == nil {
		return fmt.Errorf("%.40s is not three numbers, as in [2, 0, -5]", data)
	}
	if *v = (Vec{*n[0], *n[1], *n[2]}); max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) > Far {
		return fmt.Errorf("%s has a number beyond %d", data, Far)
	}
	return nil
}

// Box is the space between two corners, along the axes.
type Box struct{ Min, Max Vec }

// Around returns the box with the given centre and size.
func Around(centre, size Vec) Box {
	return Box{centre.Sub(size.Scale(0.5)), centre.Add(size.Scale(0.5))}
}

// Centre returns the middle of the box.
func (b Box) Centre() Vec { return b.Min.Toward(b.Max, 0.5) }

// Size returns the lengths of the sides.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box {
	return Box{
		Vec{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y), min(b.Min.Z, c.Min.Z)},
		Vec{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y), max(b.Max.Z, c.Max.Z)},
	}
}

// Grown returns the box with each face moved out by margin. Shrinking stops at the centre.
func (b Box) Grown(margin float64) Box {
	s := b.Size()
	return Around(b.Centre(), Vec{max(0, s.X+2*margin), max(0, s.Y+2*margin), max(0, s.Z+2*margin)})
}

// Nearest returns the point of the box that is closest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y), min(max(p.Z, b.Min.Z), b.Max.Z)}
}

// TurnedSize returns the size of the box that holds a box of the given size, turned by angles.
func TurnedSize(size, angles Vec) Vec {
	var sum Vec
	for _, side := range [...]Vec{{X: size.X}, {Y: size.Y}, {Z: size.Z}} {
		t := side.Turned(angles)
		sum = sum.Add(Vec{math.Abs(t.X), math.Abs(t.Y), math.Abs(t.Z)})
	}
	return sum
}
