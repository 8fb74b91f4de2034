package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
)

// site is what a scene stands on.
type site struct {
	terrain        *space.Terrain
	terrainAddress string // none for flat ground
	levelAddress   string
	taken          []string // the level's nodes that are things
}

// ground checks that a scene has one kind of ground, and reads its level if that is one.
func (b *Builder) ground(d Declaration, s *SceneDef) {
	giveUp := func(err error) {
		b.note(err)
		s.terrain, b.groundless[s] = space.Flat(maxSceneSide, maxSceneSide), true
	}
	if err := b.readGround(s); err != nil || b.current.misread("size", "level", "maze", "movement") {
		giveUp(err)
		return
	}
	// A level's terrain waits until it is known which of its nodes are things.
	b.link(d, func() (err error) {
		if s.Level != "" {
			if s.terrainAddress, s.terrain, err = b.library.Level(s.Level, s.taken); err != nil {
				giveUp(inOption(err, "level"))
				return nil
			}
		}
		return inOption(s.settleSpawn(), "spawn")
	})
}

func (b *Builder) readGround(s *SceneDef) (err error) {
	given := slices.DeleteFunc([]bool{s.Size != nil, s.Level != "", s.Maze != ""}, func(is bool) bool { return !is })
	switch {
	case len(given) > 1:
		return errors.New("give only one of size, level and maze")
	case s.Level != "":
		s.levelAddress, _, err = b.model(s.Level, "level")
		return err
	case s.Maze != "" && s.Movement.onCells():
		s.terrain, err = b.walls(s)
	case s.Maze != "":
		s.terrainAddress, s.terrain, err = b.library.Maze(s.Maze)
	case s.Size == nil:
		s.terrain = space.Flat(defaultSide, defaultSide)
	case len(s.Size) != 2 || slices.Min(s.Size) < 2 || slices.Max(s.Size) > maxSceneSide:
		return inOption(fmt.Errorf("size must be [width, depth], each from 2 to %d metres", maxSceneSide), "size")
	default:
		s.terrain = space.Flat(s.Size[0], s.Size[1])
	}
	return inFile(err, "maze")
}

// noSpawn stands for a spawn that the author left out.
func noSpawn() geom.Vec { return geom.Vec{X: math.NaN()} }

func (d *SceneDef) settleSpawn() error {
	if math.IsNaN(d.Spawn.X) {
		d.Spawn = d.terrain.Spawn()
	}
	d.Spawn = d.unbury(d.Spawn)
	if view := (space.View{Space: space.On(d.terrain)}); view.Fallen(view.Standing(d.Spawn)) {
		return fmt.Errorf("there is no floor under its spawn; there is one at %s", encode(d.terrain.Spawn()))
	}
	return nil
}

// inward returns the yaw of someone who looks at the middle of the scene, or north from there.
func (d *SceneDef) inward(at geom.Vec) float64 {
	return at.YawTo(d.terrain.Bounds().Centre().Add(geom.Vec{Z: -0.01}))
}

// Anchor makes a thing of a node of its scene's level.
type Anchor struct {
	Node string `json:"node"`
	// Pivot is the point of the level that the thing's position stands for, and that it turns about.
	Pivot *geom.Vec `json:"pivot"`
}

// anchor takes a thing's node out of the level, and places the thing where that is.
func (b *Builder) anchor(scene *SceneDef, t *ThingDef) error {
	if scene == nil || scene.Level == "" {
		return errors.New("only a thing in a scene with a level can be a node")
	}
	address, level, err := b.library.Model(scene.Level)
	if err != nil {
		return err
	}
	meshes := slices.DeleteFunc(slices.Clone(level.Meshes), func(m model.Mesh) bool { return !slices.Contains(m.Path, t.Node) })
	switch {
	case len(meshes) == 0:
		return fmt.Errorf("%s has no node %q with anything in it%s", scene.Level, t.Node, words.Suggest(t.Node, slices.Values(level.Nodes)))
	case slices.Contains(scene.taken, t.Node):
		return fmt.Errorf("the node %q is another thing already", t.Node)
	}
	bounds := boundsOf(meshes)
	if t.Pivot == nil {
		t.Pivot = new(bounds.Centre())
		t.Pivot.Y = bounds.Min.Y
	}
	t.At, scene.taken = *t.Pivot, append(scene.taken, t.Node)
	t.node = &body{address: address, bounds: geom.Box{Min: bounds.Min.Sub(t.At), Max: bounds.Max.Sub(t.At)}, animations: level.Animations}
	for _, s := range space.SolidsOf(meshes) {
		t.node.solids = append(t.node.solids, placed(s, t.At.Scale(-1), 0, 1))
	}
	return nil
}

func boundsOf(meshes []model.Mesh) geom.Box {
	far := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(math.Inf(1))
	bounds := geom.Box{Min: far, Max: far.Scale(-1)}
	for _, m := range meshes {
		for _, p := range m.Positions {
			at := geom.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
			bounds = bounds.Union(geom.Box{Min: at, Max: at})
		}
	}
	return bounds
}
