package tui

import (
	"image/color"
	"math"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// The range of a chart's scale, in metres for each column.
	closest, farthest = 0.25, 1.5
	// cellAspect is how many times taller than wide a terminal's cell is.
	cellAspect = 2
	wall       = '▒'
)

// mark is what a cell of the chart shows.
type mark struct {
	glyph rune
	color color.Color
	back  color.Color // nil for the terminal's own
}

func (m mark) paint(count int) string {
	style := lipgloss.NewStyle().Foreground(m.color)
	if m.back != nil {
		style = style.Background(m.back)
	}
	return style.Render(strings.Repeat(string(m.glyph), count))
}

// chart is a scene from above, with north, which is -Z, at the top.
type chart struct {
	width, height int
	scale         float64 // metres for each column
	west, north   float64 // the top left corner
	cells         []mark
}

// newChart shows the whole ground if it fits, and otherwise the part around a player, at their height.
func newChart(terrain *space.Terrain, me geom.Vec, width, height int) *chart {
	ground, view := terrain.Bounds(), space.View{Space: space.On(terrain)}
	middle, size := ground.Centre(), ground.Size()
	c := &chart{width: width, height: height, cells: make([]mark, width*height)}
	c.scale = min(max(size.X/float64(width), size.Z/float64(height*cellAspect), closest), farthest)
	c.west = middle.X + edge(me.X-middle.X, c.scale*float64(width), size.X)
	c.north = middle.Z + edge(me.Z-middle.Z, c.scale*float64(height*cellAspect), size.Z)
	for i := range c.cells {
		at := me
		at.X, at.Z = c.centre(i%width, i/width)
		switch c.cells[i] = (mark{glyph: ' ', color: lipgloss.BrightBlack}); {
		case ground.Nearest(at).Across(at) > 0:
		case view.Blocked(at):
			c.cells[i].glyph = wall
		case !view.Fallen(geom.Vec{Y: view.Floor(at)}):
			c.cells[i].glyph = '·'
		}
	}
	return c
}

// edge returns where a window begins that is centred on focus as far as the ground allows.
func edge(focus, window, ground float64) float64 {
	slack := max(0, ground-window) / 2
	return min(max(focus, -slack), slack) - window/2
}

func (c *chart) centre(column, row int) (x, z float64) {
	return c.west + (float64(column)+0.5)*c.scale, c.north + (float64(row)+0.5)*c.scale*cellAspect
}

// cell returns the cell at a point, or else the nearest one.
func (c *chart) cell(x, z float64) (column, row int) {
	column, row = int((x-c.west)/c.scale), int((z-c.north)/c.scale/cellAspect)
	return min(max(column, 0), c.width-1), min(max(row, 0), c.height-1)
}

func (c *chart) holds(x, z float64) bool {
	column, row := (x-c.west)/c.scale, (z-c.north)/c.scale/cellAspect
	return column >= 0 && column < float64(c.width) && row >= 0 && row < float64(c.height)
}

// put marks a point. One beyond the chart goes on its border, which shows the way there.
func (c *chart) put(x, z float64, m mark) {
	column, row := c.cell(x, z)
	c.cells[row*c.width+column] = m
}

// fill marks the cells that a solid covers, widened so that a thin wall leaves no gaps.
func (c *chart) fill(solid *wire.Solid, m mark) {
	x, z := float64(solid.GetX()), float64(solid.GetZ())
	reach := math.Hypot(float64(solid.GetHalfX()), float64(solid.GetHalfZ())) + c.scale
	left, top := c.cell(x-reach, z-reach)
	right, bottom := c.cell(x+reach, z+reach)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			x, z := c.centre(column, row)
			if covers(solid, x, z-c.scale/2, c.scale/2) || covers(solid, x, z+c.scale/2, c.scale/2) {
				c.cells[row*c.width+column] = m
			}
		}
	}
}

// covers reports whether a solid, grown by margin, is over a point.
func covers(solid *wire.Solid, x, z, margin float64) bool {
	p := geom.Vec{X: x - float64(solid.GetX()), Z: z - float64(solid.GetZ())}.Yawed(-float64(solid.GetYaw()))
	if solid.GetRound() {
		return math.Hypot(p.X, p.Z) <= float64(solid.GetHalfX())+margin
	}
	return math.Abs(p.X) <= float64(solid.GetHalfX())+margin && math.Abs(p.Z) <= float64(solid.GetHalfZ())+margin
}

func (c *chart) rows() []string {
	rows := make([]string, c.height)
	for i := range rows {
		var row strings.Builder
		for cells := c.cells[i*c.width:][:c.width]; len(cells) > 0; {
			run := 1
			for run < len(cells) && cells[run] == cells[0] {
				run++
			}
			row.WriteString(cells[0].paint(run))
			cells = cells[run:]
		}
		rows[i] = row.String()
	}
	return rows
}
