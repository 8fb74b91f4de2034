package space

import (
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

const (
	// wallHeight is how high a maze's walls are drawn, in metres.
	wallHeight = 2.0
	// wallReach is how high they stop a body, so that no pile of crates leads over them.
	wallReach = 1000.0
)

// Maze returns the terrain whose cell in column c and row r has its centre at [c+0.5, 0, r+0.5].
func Maze(m *model.Maze) *Terrain {
	t := newTerrain(kindMaze, geom.Box{Max: geom.Vec{X: float64(m.Width), Y: wallHeight, Z: float64(m.Height)}})
	t.columns = append(t.columns, column{{top: wallReach}})
	tiler := newTiler(&t.grid)
	for i := range t.grid.tiles {
		var cells tile
		area := t.grid.area(i)
		for j := range cells {
			x, z := int(area.x0)+j%tileSide, int(area.z0)+j/tileSide
			if x < m.Width && z < m.Height && m.Walls[z*m.Width+x] {
				cells[j] = 1
			}
		}
		tiler.set(i, &cells)
	}
	t.survey()
	t.spawn, _ = t.findSpawn()
	return t
}

// open reports whether a cell is in the maze and not a wall.
func (t *Terrain) open(x, z int32) bool {
	// The grid ends with the cells that the far edge of the bounds falls in, which are outside.
	return x >= 0 && z >= 0 && x < t.grid.x1-1 && z < t.grid.z1-1 && t.grid.at(x, z) == 0
}

// surveyMaze divides each axis into the cores of the cells, where the body is clear of both sides,
// and the seams between them, where it needs both cells to be open.
func (t *Terrain) surveyMaze() {
	const perCell, margin = 1 / fine, 3 // margin is Radius, in fine cells
	width, depth := 2*int32(t.bounds.Max.X)-1, 2*int32(t.bounds.Max.Z)-1
	free := make([]bool, max(0, width)*max(0, depth))
	for i := range free {
		x, z := int32(i)%width, int32(i)/width
		free[i] = t.open(x/2, z/2) && t.open((x+1)/2, z/2) && t.open(x/2, (z+1)/2) && t.open((x+1)/2, (z+1)/2)
	}
	edge := func(n int32) int32 { return (n+1)/2*perCell + margin - n%2*2*margin }
	for i := range free {
		if !free[i] {
			continue
		}
		x, z := int32(i)%width, int32(i)/width
		r := grow(x, z, rect{0, 0, min(width, x+blockSide), min(depth, z+blockSide)}, func(strip rect) bool {
			return all(strip, func(x, z int32) bool { return free[z*width+x] })
		})
		all(r, func(x, z int32) bool { free[z*width+x] = false; return true })
		t.patches = append(t.patches, patch{rect: rect{edge(r.x0), edge(r.z0), edge(r.x1), edge(r.z1)}, lid: math.Inf(1), roof: math.Inf(1), face: faceFloor})
	}
}
