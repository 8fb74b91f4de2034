package tui

import (
	"image/color"
	"math"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// playedOnCells reports whether the scene's map is the game, and so takes the main place on the screen.
func playedOnCells(rules *wire.Rules) bool {
	return rules.GetMovement() == wire.Movement_MOVEMENT_GRID || rules.GetMovement() == wire.Movement_MOVEMENT_RAIL
}

// boardExtent returns a board's chart scale, and the columns and rows that all of it takes. A grid has
// two columns for each cell, so that there is room for marks. Rails have two cells in each column and
// row, so that more of the arena fits, and a fence of one cell around them.
func boardExtent(rules *wire.Rules) (scale float64, columns, rows int) {
	width, depth := int(rules.GetBoard().GetWidth()), int(rules.GetBoard().GetDepth())
	if rules.GetMovement() == wire.Movement_MOVEMENT_RAIL {
		return 1, width + 2, (depth + 3) / 2
	}
	return 0.5, 2 * width, depth
}

// boardChart draws the cells around a point, in at most so many columns and rows.
func boardChart(m *client.Mirror, x, z float64, now time.Time, width, height int) *chart {
	rules := m.Scene.GetRules()
	scale, columns, rows := boardExtent(rules)
	width, height = max(1, min(width, columns)), max(1, min(height, rows))
	c := &chart{width: width, height: height, scale: scale, cells: make([]mark, width*height)}
	board, rails := rules.GetBoard(), rules.GetMovement() == wire.Movement_MOVEMENT_RAIL
	west, north := float64(board.GetCorner().GetX()), float64(board.GetCorner().GetZ())
	if rails {
		west, north = west-1, north-1
	}
	// The window moves by whole cells, and on rails by whole rows, or walls would shimmer.
	slide := func(focus, window, whole, stride float64) float64 {
		return stride * math.Ceil(min(max(focus-window/2, 0), whole-window)/stride-0.25)
	}
	rowDepth := scale * cellAspect
	c.west = west + slide(x-west, scale*float64(width), scale*float64(columns), 1)
	c.north = north + slide(z-north, rowDepth*float64(height), rowDepth*float64(rows), rowDepth)
	if rails {
		c.drawRails(m, now)
	} else {
		c.drawGrid(m)
	}
	return c
}

func (c *chart) drawGrid(m *client.Mirror) {
	for i := range c.cells {
		column := i % c.width
		kind := m.Cell(int(c.west)+column/2, int(c.north)+i/c.width)
		switch c.cells[i] = (mark{glyph: ' ', color: rgb(kind.GetColor())}); {
		case kind == nil:
			c.cells[i] = mark{glyph: '░', color: lipgloss.Color("236")}
		case kind.GetSolid():
			c.cells[i].glyph = '█'
		case kind.GetId() != openCell:
			c.cells[i].glyph = wall
		case column%2 == 1:
			c.cells[i].glyph = '·'
		}
	}
}

// openCell is the kind of cell that has nothing on it.
const openCell = "open"

func (c *chart) drawRails(m *client.Mirror, now time.Time) {
	west, north, depth := int(c.west), int(c.north), 2*c.height
	dots := make([]color.Color, c.width*depth)
	for i := range dots {
		switch kind := m.Cell(west+i%c.width, north+i/c.width); {
		case kind == nil:
			dots[i] = lipgloss.BrightBlack
		case kind.GetId() != openCell:
			dots[i] = rgb(kind.GetColor())
		}
	}
	for _, ride := range m.Rides {
		if ride.Rider.GetTrail() == 0 {
			continue
		}
		x, _, z := ride.Pose(now).Metres()
		to, tint := [2]int32{int32(math.Floor(x)), int32(math.Floor(z))}, rgb(ride.Rider.GetColor())
		for _, from := range slices.Backward(ride.Corners) {
			for row := max(0, int(min(from[1], to[1]))-north); row <= min(depth-1, int(max(from[1], to[1]))-north); row++ {
				for column := max(0, int(min(from[0], to[0]))-west); column <= min(c.width-1, int(max(from[0], to[0]))-west); column++ {
					dots[row*c.width+column] = tint
				}
			}
			to = from
		}
	}
	for i := range c.cells {
		upper := i + i/c.width*c.width
		c.cells[i] = halves(dots[upper], dots[upper+c.width])
	}
}

// halves returns the mark for two dots, one above the other. A dot that is nil is empty.
func halves(upper, lower color.Color) mark {
	switch {
	case upper == nil && lower == nil:
		return mark{glyph: ' ', color: lipgloss.BrightBlack}
	case upper == nil:
		return mark{glyph: '▄', color: lower}
	case upper == lower:
		return mark{glyph: '█', color: upper}
	}
	return mark{'▀', upper, lower}
}

// paintGround shows the cells that a script has changed in a scene that is walked or flown.
func (c *chart) paintGround(m *client.Mirror) {
	for i := range c.cells {
		x, z := c.centre(i%c.width, i/c.width)
		if kind := m.Cell(int(math.Floor(x)), int(math.Floor(z))); kind != nil && kind.GetId() != openCell {
			c.cells[i] = mark{glyph: wall, color: rgb(kind.GetColor())}
		}
	}
}

func rgb(packed uint32) color.Color {
	return color.RGBA{R: uint8(packed >> 16), G: uint8(packed >> 8), B: uint8(packed), A: 255}
}
