package board

import (
	"iter"
	"slices"
)

const (
	chunkBits = 4
	chunkSide = 1 << chunkBits
)

// Chunk holds the values of a square of cells whose corner is at multiples of its side. One that is
// in a layer never changes, so layers share chunks, and a change is undone by putting the old one back.
type Chunk [chunkSide * chunkSide]uint8

// Offset returns where a cell's value is in its chunk.
func Offset(c Cell) int { return int(c.Z&(chunkSide-1))<<chunkBits | int(c.X&(chunkSide-1)) }

// Layer holds a byte for each cell of an area.
type Layer struct {
	Area
	Chunks []*Chunk

	squares Area // of chunks
}

// NewLayer returns a layer with one value everywhere.
func NewLayer(area Area, value uint8) Layer {
	l := Layer{Area: area, squares: squaresOf(area)}
	chunk := new(Chunk)
	for i := range chunk {
		chunk[i] = value
	}
	l.Chunks = slices.Repeat([]*Chunk{chunk}, l.squares.Width()*l.squares.Depth())
	return l
}

func squareOf(c Cell) Cell { return Cell{c.X >> chunkBits, c.Z >> chunkBits} }

func squaresOf(a Area) Area {
	return Between(squareOf(a.Min), squareOf(Cell{a.Max.X - 1, a.Max.Z - 1}))
}

// Clone returns a layer that can be given other chunks.
func (l *Layer) Clone() Layer { return Layer{l.Area, slices.Clone(l.Chunks), l.squares} }

// At returns the value of a cell, which must be in the area.
func (l *Layer) At(c Cell) uint8 { return l.Chunks[l.ChunkOf(c)][Offset(c)] }

// ChunkOf returns the index of the chunk for a cell, which must be in the area.
func (l *Layer) ChunkOf(c Cell) int { return l.squares.index(squareOf(c)) }

// Square returns the cells of a chunk, of which some may be beyond the area.
func (l *Layer) Square(chunk int) Area {
	width := l.squares.Width()
	return SquareAround(Cell{(l.squares.Min.X + int32(chunk%width)) << chunkBits, (l.squares.Min.Z + int32(chunk/width)) << chunkBits})
}

// SquareAround returns the cells that share a chunk with one.
func SquareAround(c Cell) Area {
	x, z := c.X&^(chunkSide-1), c.Z&^(chunkSide-1)
	return Area{Cell{x, z}, Cell{x + chunkSide, z + chunkSide}}
}

// Painted yields the index and the new version of each chunk that would change if the cells of an
// area took the values that paint returns.
func (l *Layer) Painted(area Area, paint func(c Cell, old uint8) uint8) iter.Seq2[int, *Chunk] {
	return func(yield func(int, *Chunk) bool) {
		if area = area.Within(l.Area); area.Width()*area.Depth() == 0 {
			return
		}
		for square := range squaresOf(area).Cells() {
			i := l.squares.index(square)
			chunk := *l.Chunks[i]
			for c := range l.Square(i).Within(area).Cells() {
				chunk[Offset(c)] = paint(c, chunk[Offset(c)])
			}
			if chunk != *l.Chunks[i] && !yield(i, new(chunk)) {
				return
			}
		}
	}
}

// Paint changes the cells of an area for good.
func (l *Layer) Paint(area Area, paint func(c Cell, old uint8) uint8) {
	for i, chunk := range l.Painted(area, paint) {
		l.Chunks[i] = chunk
	}
}
