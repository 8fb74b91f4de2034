package space

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// TerrainFormat changes whenever the encoding does, or what Level makes of the same triangles.
// docs/levels.md describes the encoding.
const TerrainFormat = 1

func centimetres(metres float64) int64 { return int64(math.Round(metres * 100)) }

// MarshalBinary implements [encoding.BinaryMarshaler]. Equal terrains give equal bytes.
func (t *Terrain) MarshalBinary() ([]byte, error) {
	b := []byte{TerrainFormat, byte(t.kind)}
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
	return t.grid.appendRuns(b), nil
}

// appendRuns writes the cells, tile by tile, as runs of equal numbers.
func (g *grid) appendRuns(b []byte) []byte {
	var before, current, length int64
	flush := func() {
		if length == 1 {
			b = binary.AppendVarint(b, (current-before)*2)
		} else if length > 1 {
			b = binary.AppendUvarint(binary.AppendVarint(b, (current-before)*2+1), uint64(length))
		}
	}
	add := func(n uint32, count int64) {
		if int64(n) != current {
			flush()
			before, current, length = current, int64(n), 0
		}
		length += count
	}
	for _, n := range g.tiles {
		if n < detailed {
			add(n, tileSide*tileSide)
			continue
		}
		for _, n := range g.details[n-detailed] {
			add(n, 1)
		}
	}
	flush()
	return b
}

// ParseTerrain reads what MarshalBinary wrote.
func ParseTerrain(data []byte) (*Terrain, error) {
	var head struct {
		Format byte
		Kind   kind
		Bounds geom.Box
		Spawn  geom.Vec
	}
	n, err := binary.Decode(data, binary.LittleEndian, &head)
	if err != nil || head.Format != TerrainFormat || head.Kind > kindLevel {
		return nil, errors.New("not a terrain in the current format")
	}
	if err := checkBounds(head.Kind, head.Bounds); err != nil {
		return nil, err
	}
	t, r := newTerrain(head.Kind, head.Bounds), reader{rest: data[n:]}
	t.spawn = head.Spawn
	for range r.count() {
		t.columns = append(t.columns, r.column())
	}
	r.runs(&t.grid, len(t.columns))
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
		c[i] = span{float64(bottom) / 100, float64(top) / 100, face(n & 3)}
	}
	return c
}

// runs fills a grid with numbers below limit.
func (r *reader) runs(g *grid, limit int) {
	var cells tile
	var current, left int64
	for i := 0; i < len(g.tiles) && !r.broken; i++ {
		if left >= int64(len(cells)) {
			g.tiles[i], left = uint32(current), left-int64(len(cells))
			continue
		}
		for j := range cells {
			if left == 0 {
				n := r.signed()
				if current, left = current+n>>1, 1; n&1 == 1 {
					left = r.unsigned()
				}
				r.broken = r.broken || left == 0 || current < 0 || current >= int64(limit)
			}
			cells[j] = uint32(current)
			left--
		}
		g.set(i, &cells)
		r.broken = r.broken || len(g.details) > maxDetails
	}
	r.broken = r.broken || left != 0
}
