package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// findSpawn returns the middle of a roomy patch, low and central on the best connected ground.
func (t *Terrain) findSpawn() (spawn geom.Vec, found bool) {
	ground := t.mainGround()
	if len(ground) == 0 {
		return t.bounds.Centre(), false
	}
	whole := t.patches[ground[0]].centres()
	for _, i := range ground {
		whole = whole.Union(t.patches[i].centres())
	}
	best := math.Inf(-1)
	for _, i := range ground {
		p := &t.patches[i]
		at := t.middle(p)
		// In metres: elbow room is worth a long walk, and so is being on the ground floor.
		elbowRoom := min(3, float64(min(p.width(), p.depth()))*fine)
		if score := 10*elbowRoom - 10*p.high - 20*(p.high-p.low) - at.Across(whole.Centre()); score > best {
			best, spawn = score, at
		}
	}
	if t.kind == kindMaze {
		spawn = geom.Vec{X: math.Floor(spawn.X) + 0.5, Z: math.Floor(spawn.Z) + 0.5}
	}
	return spawn, true
}

// mainGround returns the set of patches, a step from one to the next, that is worth the most.
func (t *Terrain) mainGround() (main []int32) {
	seen, best := make([]bool, len(t.patches)), 0.0
	for first := range t.patches {
		if seen[first] || t.patches[first].face == faceSteep {
			continue
		}
		seen[first] = true
		ground, worth := []int32{int32(first)}, 0.0
		for n := 0; n < len(ground); n++ {
			p := &t.patches[ground[n]]
			worth += p.worth()
			for _, i := range p.links {
				if q := &t.patches[i]; !seen[i] && q.face != faceSteep && max(p.low-q.high, q.low-p.high) <= StepHeight+tolerance {
					seen[i], ground = true, append(ground, i)
				}
			}
		}
		if worth > best {
			main, best = ground, worth
		}
	}
	return main
}

// area returns the size of some patches, in square metres.
func (t *Terrain) area(patches []int32) (sum float64) {
	for _, i := range patches {
		sum += t.patches[i].area()
	}
	return sum
}

func (p *patch) area() float64 { return float64(p.width()) * float64(p.depth()) * fine * fine }

// worth is a patch's area, weighted so that rooms outdo their roof and anything outdoes the inside
// of a box.
func (p *patch) worth() float64 {
	switch area := p.area(); {
	case p.face == faceBack:
		return area / 100
	case math.IsInf(p.roof, 1):
		return area
	default:
		return area * 4
	}
}
