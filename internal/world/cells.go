package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// The numbers of the kinds of cell that every board has.
const (
	cellUnseen uint8 = iota
	cellOpen
	cellWall
)

const (
	trailKind       = "trail"
	solidCellHeight = 2
	maxCellHeight   = 100
)

// cells is the state of a scene's board.
type cells struct {
	kinds  board.Layer
	seen   board.Layer    // 1 where the fog has lifted; it has no chunks in a scene without fog
	told   []*board.Chunk // the kinds as clients under the fog have them
	search board.Search
}

func newCells(def *SceneDef) *cells {
	if def.cellKinds == nil {
		return nil
	}
	c := &cells{kinds: def.cells.Clone(), search: board.Search{Area: def.cells.Area}}
	if c.told = slices.Clone(c.kinds.Chunks); def.Explore.on {
		c.seen = board.NewLayer(def.cells.Area, 0)
		c.told = slices.Clone(c.seen.Chunks)
	}
	return c
}

// cellKind returns the number of a kind of cell, or cellUnseen if there is no such kind.
func (d *SceneDef) cellKind(id string) uint8 {
	return uint8(max(0, slices.IndexFunc(d.cellKinds, func(k *wire.CellKind) bool { return k.GetId() == id })))
}

func (s *Scene) kindAt(c board.Cell) *wire.CellKind {
	if !s.cells.kinds.Holds(c) {
		return s.Def.cellKinds[cellWall]
	}
	return s.Def.cellKinds[s.cells.kinds.At(c)]
}

func (s *Scene) solidAt(c board.Cell) bool { return s.kindAt(c).GetSolid() }

// CellKind returns what a player sees in a cell, or nil if it is hidden or the scene has no cells.
func (s *Scene) CellKind(p *Player, x, z int) *wire.CellKind {
	c := board.Cell{X: int32(x), Z: int32(z)}
	if s.cells == nil || s.cells.kinds.Holds(c) && !s.seesCell(p, c) {
		return nil
	}
	if r := s.rideAt(c); r != nil {
		return &wire.CellKind{Id: trailKind, Color: r.shown.GetColor(), Height: r.shown.GetTrail(), Solid: true}
	}
	return s.kindAt(c)
}

// paint changes the cells of an area in one of the scene's layers.
func (tx *Tx) paint(layer *board.Layer, area board.Area, paint func(c board.Cell, old uint8) uint8) {
	for i, chunk := range layer.Painted(area, paint) {
		set(tx, &layer.Chunks[i], chunk)
		tx.chunks = append(tx.chunks, i)
	}
}

// shownBoard returns the board as a client is told it before any patch, or nil.
func (s *Scene) shownBoard() *wire.Board {
	if s.cells == nil {
		return nil
	}
	area := s.cells.kinds.Area
	return &wire.Board{
		Corner: wireCell(area.Min), Width: uint32(area.Width()), Depth: uint32(area.Depth()), Kinds: s.Def.cellKinds, Fill: uint32(s.Def.blankCell()),
	}
}

func (d *SceneDef) blankCell() uint8 {
	if d.Explore.on {
		return cellUnseen
	}
	return cellOpen
}

func wireCell(c board.Cell) *wire.Cell { return &wire.Cell{X: c.X, Z: c.Z} }

func (s *Scene) patch(chunk int, allSeeing bool) *wire.Cells_Patch {
	kinds := &s.cells.kinds
	area := kinds.Square(chunk).Within(kinds.Area)
	patch := &wire.Cells_Patch{Corner: wireCell(area.Min), Width: uint32(area.Width()), Kinds: make([]byte, 0, area.Width()*area.Depth())}
	for c := range area.Cells() {
		kind := cellUnseen
		if allSeeing || s.seen(c) {
			kind = kinds.At(c)
		}
		patch.Kinds = append(patch.Kinds, kind)
	}
	return patch
}

func cellsEvent(patches []*wire.Cells_Patch) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Cells{Cells: &wire.Cells{Patches: patches}}}
}

// showBoard sends a player all the cells. A client that knows none yet is spared the blank ones.
func (s *Scene) showBoard(p *Player, first bool) {
	var patches []*wire.Cells_Patch
	for i := range s.cells.kinds.Chunks {
		patch := s.patch(i, p.allSeeing)
		if !first || slices.ContainsFunc(patch.GetKinds(), func(kind byte) bool { return kind != s.Def.blankCell() }) {
			patches = append(patches, patch)
		}
	}
	p.client.Tell(cellsEvent(patches))
}

// looksDifferent reports whether a chunk has changed for those under the fog since it was last asked.
func (c *cells) looksDifferent(i int) bool {
	kinds, seen, told := c.kinds.Chunks[i], c.seen.Chunks, c.told[i]
	if c.told[i] = kinds; seen == nil {
		return *kinds != *told
	}
	visible := new(board.Chunk)
	for j, kind := range kinds {
		visible[j] = kind * seen[i][j]
	}
	c.told[i] = visible
	return *visible != *told
}

// showCells sends the chunks that have changed. Even that a hidden cell has changed is a secret.
func (s *Scene) showCells(chunks []int) {
	visible := slices.DeleteFunc(slices.Clone(chunks), func(i int) bool { return !s.cells.looksDifferent(i) })
	var events [2]*wire.Event // for those under the fog, and for the all-seeing
	for _, p := range s.players {
		e, changed := &events[0], visible
		if p.allSeeing {
			e, changed = &events[1], chunks
		}
		if len(changed) == 0 {
			continue
		}
		if *e == nil {
			patches := make([]*wire.Cells_Patch, len(changed))
			for j, i := range changed {
				patches[j] = s.patch(i, p.allSeeing)
			}
			*e = cellsEvent(patches)
		}
		p.client.Tell(*e)
	}
}

var errNoCells = errors.New(`this scene has no cells; give it movement: "grid" or "rail", or define a kind with scene.cell`)

// Cells is a scene's board, as the handlers of one transaction use it.
type Cells struct {
	tx    *Tx
	scene *Scene
}

// Cells returns the scene's board, if it has one.
func (tx *Tx) Cells() (Cells, error) {
	if tx.scene.cells == nil {
		return Cells{}, errNoCells
	}
	return Cells{tx, tx.scene}, nil
}

// CellOf returns the cell that a script means by two coordinates.
func CellOf(x, z float64) (board.Cell, error) {
	if !(math.Abs(x) <= geom.Far && math.Abs(z) <= geom.Far) {
		return board.Cell{}, fmt.Errorf("a cell is named by a point, as in [2, 0, -5], whose numbers are within %d", geom.Far)
	}
	return board.CellAt(geom.Vec{X: x, Z: z}), nil
}

// HeadingNamed returns the heading that a script names.
func HeadingNamed(name string) (h board.Heading, err error) {
	err = choose(&h, "a heading", name, "north", "east", "south", "west")
	return h, err
}

// Corners returns the centres of the first and the last cell.
func (b Cells) Corners() [2]geom.Vec {
	area := b.scene.cells.kinds.Area
	return [2]geom.Vec{area.Min.Centre(), area.Nearest(area.Max).Centre()}
}

// Get returns the id of a cell's kind.
func (b Cells) Get(c board.Cell) string {
	if b.scene.rideAt(c) != nil {
		return trailKind
	}
	return b.scene.kindAt(c).GetId()
}

// Fill makes the cells of an area of one kind.
func (b Cells) Fill(area board.Area, id string) error {
	def := b.scene.Def
	kind := def.cellKind(id)
	if kind == cellUnseen {
		var ids []string
		for _, k := range def.cellKinds[cellOpen:] {
			ids = append(ids, k.GetId())
		}
		return fmt.Errorf("there is no kind of cell %.40q%s", id, words.Hint(id, slices.Values(ids)))
	}
	if def.cellKinds[kind].GetSolid() && !def.Movement.onCells() {
		return errors.New(`a wall needs movement: "grid" or "rail"`)
	}
	b.tx.paint(&b.scene.cells.kinds, area, func(board.Cell, uint8) uint8 { return kind })
	return nil
}

// Reset puts every cell back as it is defined.
func (b Cells) Reset() {
	kinds, defined := &b.scene.cells.kinds, &b.scene.Def.cells
	for i, chunk := range kinds.Chunks {
		if chunk != defined.Chunks[i] {
			b.tx.paint(kinds, kinds.Square(i), func(c board.Cell, _ uint8) uint8 { return defined.At(c) })
		}
	}
}

// Blocked reports whether anything is in the way in a cell.
func (b Cells) Blocked(c board.Cell) bool { return b.scene.blocked(c, nil) }

// Occupant names the player or the solid thing in a cell, or returns "".
func (b Cells) Occupant(c board.Cell) string { return b.scene.occupant(c, nil).name() }

// Way returns the headings of a shortest way between two cells, or nil.
func (b Cells) Way(from, to board.Cell, limit int) []string {
	way, found := b.scene.cells.search.Way(from, to, limit, func(c board.Cell) bool { return !b.Blocked(c) })
	if !found {
		return nil
	}
	names := make([]string, len(way))
	for i, h := range way {
		names[i] = h.String()
	}
	return names
}
