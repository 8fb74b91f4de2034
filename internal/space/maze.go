package space

import (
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
