package solve

import (
	"hash/maphash"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/world"
)

// maxWays bounds each memory of paths. A full one is emptied.
const maxWays = 1 << 18

// walk is the points that a player passes on the way to a move.
type walk []geom.Vec

// ways remembers paths, which cost far more than handlers do and repeat from state to state.
type ways struct {
	seed    maphash.Seed
	routes  map[journey]walk
	barred  map[barrier]bool
	regions map[spot]int
	// anchors holds, by scene, a point in each region that has been found.
	anchors map[string][]geom.Vec

	// The layout that a state was last worked out for.
	state  *state
	layout layout
}

// layout is a scene with certain solids in it.
type layout struct {
	scene     string
	obstacles uint64
}

type spot struct {
	layout
	at geom.Vec
}

// target is what a move has to walk to.
type target struct {
	thing string
	at    geom.Vec
	close bool // it is not enough to have it in reach
}

type journey struct {
	spot
	to target
}

type barrier struct {
	layout
	region int
	to     target
}

func newWays() ways {
	return ways{
		seed: maphash.MakeSeed(), routes: map[journey]walk{}, barred: map[barrier]bool{},
		regions: map[spot]int{}, anchors: map[string][]geom.Vec{},
	}
}

func remember[K comparable, V any](memory map[K]V, key K, value V) {
	if len(memory) == maxWays {
		clear(memory)
	}
	memory[key] = value
}

func (g *game) layout() layout {
	return layout{g.stage.key, g.stage.scene.Obstacles(g.player, g.ways.seed)}
}

// route returns the walk that a move needs from the state that has been loaded.
func (g *game) route(m *move) (route walk, found bool) {
	w, scene := &g.ways, g.stage.scene
	if w.state != g.from {
		w.state, w.layout = g.from, g.layout()
	}
	if m.target == nil || scene.RealTime() {
		return nil, true
	}
	if scene.Frozen(g.player) {
		route, err := scene.Way(g.player, m.command)
		return route, err == nil
	}
	trip, bar := journey{spot{w.layout, g.player.At}, *m.target}, barrier{w.layout, g.from.region, *m.target}
	if route, known := w.routes[trip]; known || w.barred[bar] {
		return route, known
	}
	route, err := scene.Way(g.player, m.command)
	if err != nil {
		remember(w.barred, bar, true)
		return nil, false
	}
	remember(w.routes, trip, route)
	return route, true
}

// region returns which part of the scene the player has ended a move in: the first that they can
// walk to and back from.
func (g *game) region() int {
	w, p := &g.ways, g.player
	if g.stage.scene.Def.Movement != world.Walk {
		return 0
	}
	here := spot{g.layout(), p.At}
	// Only a level has drops, so elsewhere a walk can always be walked back.
	if !g.warped && here.layout == w.layout && g.stage.scene.Def.Level == "" {
		return g.from.region
	}
	if region, known := w.regions[here]; known {
		return region
	}
	at, anchors, region := p.Footing(), w.anchors[here.scene], 0
	for region < len(anchors) && (!p.CanWalk(at, anchors[region]) || !p.CanWalk(anchors[region], at)) {
		region++
	}
	if region == len(anchors) {
		w.anchors[here.scene] = append(anchors, at)
	}
	remember(w.regions, here, region)
	return region
}
