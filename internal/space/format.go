package space

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// TerrainFormat changes whenever the encoding does, or what Level makes of the same triangles.
// docs/levels.md describes the encoding.
const TerrainFormat = 3

func centimetres(metres float64) int64 { return int64(math.Round(metres * 100)) }

// MarshalBinary implements [encoding.BinaryMarshaler]. Equal terrains give equal bytes.
func (t *Terrain) MarshalBinary() ([]byte, error) {
	b := []byte{TerrainFormat, byte(t.kind), byte(math.Round(t.height * 10))}
	for _, v := range [...]geom.Vec{t.bounds.Min, t.bounds.Max, t.spawn} {
		for _, n := range [...]float64{v.X, v.Y, v.Z} {
			b = binary.LittleEndian.AppendUint64(b, math.Float64bits(n))
		}
	}
	b = binary.AppendUvarint(b, uint64(len(t.columns)-1))
	for _, c := range t.columns[1:] {
		b = binary.AppendUvarint(b, uint64(len(c)))
		var below int64
		for _, s := range c {
			bottom, top := centimetres(s.bottom), centimetres(s.top)
			b = binary.AppendVarint(b, bottom-below)
			b = binary.AppendUvarint(b, uint64(top-bottom)<<2|uint64(s.face))
			below = top
		}
	}
	b = binary.AppendUvarint(b, uint64(len(t.grid.details)))
	for _, cells := range t.grid.details {
		b = appendRuns(b, cells[:])
	}
	// Details are numbered after the columns.
	tiles := slices.Clone(t.grid.tiles)
	for i, n := range tiles {
		if n >= detailed {
			tiles[i] = n - detailed + uint32(len(t.columns))
		}
	}
	return appendRuns(b, tiles), nil
}

// appendRuns writes each run of equal numbers as its difference from the last, and its length.
func appendRuns(b []byte, numbers []uint32) []byte {
	for before := int64(0); len(numbers) > 0; {
		n, length := int64(numbers[0]), 1
		for length < len(numbers) && numbers[length] == numbers[0] {
			length++
		}
		if length == 1 {
			b = binary.AppendVarint(b, (n-before)*2)
		} else {
			b = binary.AppendUvarint(binary.AppendVarint(b, (n-before)*2+1), uint64(length))
		}
		before, numbers = n, numbers[length:]
	}
	return b
}

// ParseTerrain reads what MarshalBinary wrote.
func ParseTerrain(data []byte) (*Terrain, error) {
	var head struct {
		Format byte
		Kind   kind
		Height byte // decimetres
		Bounds geom.Box
		Spawn  geom.Vec
	}
	n, err := binary.Decode(data, binary.LittleEndian, &head)
	if err != nil || head.Format != TerrainFormat || head.Kind > kindLevel || float64(head.Height)/10 < miniatureHeight {
		return nil, errors.New("not a terrain in the current format")
	}
	if err := checkBounds(head.Kind, head.Bounds); err != nil {
		return nil, err
	}
	t, r := newTerrain(head.Kind, head.Bounds), reader{rest: data[n:]}
	t.spawn, t.height = head.Spawn, float64(head.Height)/10
	for range r.count() {
		t.columns = append(t.columns, r.column())
	}
	r.grid(&t.grid, len(t.columns))
	if r.broken || len(r.rest) > 0 {
		return nil, errors.New("the terrain is damaged")
	}
	t.survey()
	return t, nil
}

// reader returns zeros once it is broken.
type reader struct {
	rest   []byte
	broken bool
}

func (r *reader) unsigned() int64 {
	n, size := binary.Uvarint(r.rest)
	if r.broken = r.broken || size <= 0 || n > 1<<40; r.broken {
		return 0
	}
	r.rest = r.rest[size:]
	return int64(n)
}

func (r *reader) signed() int64 {
	n := r.unsigned()
	return n>>1 ^ -(n & 1)
}

// count reads the length of a list, each entry of which takes at least a byte.
func (r *reader) count() int64 {
	n := r.unsigned()
	if r.broken = r.broken || n > int64(len(r.rest)); r.broken {
		return 0
	}
	return n
}

func (r *reader) column() column {
	c := make(column, r.count())
	var top int64
	for i := range c {
		bottom := top + r.signed()
		n := r.unsigned()
		top = bottom + n>>2
		c[i] = span{float64(bottom) / 100, float64(top) / 100, min(face(n&3), faceFloor)}
	}
	return c
}

// runs fills a list with numbers below limit.
func (r *reader) runs(numbers []uint32, limit int) {
	for n := int64(0); len(numbers) > 0; {
		head, length := r.signed(), int64(1)
		if n += head >> 1; head&1 == 1 {
			length = r.unsigned()
		}
		if r.broken = r.broken || n < 0 || n >= int64(limit) || length > int64(len(numbers)); r.broken {
			return
		}
		for i := range length {
			numbers[i] = uint32(n)
		}
		numbers = numbers[length:]
	}
}

func (r *reader) grid(g *grid, columns int) {
	for range min(r.count(), maxDetails) {
		cells := new(tile)
		r.runs(cells[:], columns)
		g.details = append(g.details, cells)
	}
	r.runs(g.tiles, columns+len(g.details))
	for i, n := range g.tiles {
		if n >= uint32(columns) {
			g.tiles[i] = n - uint32(columns) + detailed
		}
	}
}
