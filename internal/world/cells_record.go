package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/diorama-worlds/diorama/internal/board"
)

// chunkRecord returns how a chunk differs from its definition. Kinds are saved by id, and a cell that
// is as defined is not saved at all, so that edits of the script and of the maze take effect.
func (s *Scene) chunkRecord(i int) Record {
	kinds, defined := s.cells.kinds.Chunks[i], s.Def.cells.Chunks[i]
	corner := s.cells.kinds.Square(i).Min
	saved := cellsRecord{X: corner.X, Z: corner.Z}
	if *s.Def.SaveCells && *kinds != *defined {
		saved.Cells = make([]byte, len(kinds))
		for j, kind := range kinds {
			if id := s.Def.cellKinds[kind].GetId(); kind != defined[j] {
				if !slices.Contains(saved.Kinds, id) {
					saved.Kinds = append(saved.Kinds, id)
				}
				saved.Cells[j] = byte(slices.Index(saved.Kinds, id) + 1)
			}
		}
	}
	if seen := s.cells.seen.Chunks; seen != nil && *seen[i] != (board.Chunk{}) {
		saved.Seen = make([]byte, len(seen[i])/8)
		for j, bit := range seen[i] {
			saved.Seen[j/8] |= bit << (j % 8)
		}
	}
	r := Record{Scene: s.key, Key: fmt.Sprint(cellsKey, corner.X, ",", corner.Z)}
	if saved.Cells != nil || saved.Seen != nil {
		r.Value = encode(&saved)
	}
	return r
}

func (s *Scene) loadCells(value []byte) error {
	var saved cellsRecord
	if err := json.Unmarshal(value, &saved); err != nil || s.cells == nil {
		return err
	}
	const size = len(board.Chunk{})
	if saved.Cells != nil && (len(saved.Cells) != size || int(slices.Max(saved.Cells)) > len(saved.Kinds)) || saved.Seen != nil && len(saved.Seen) != size/8 {
		return errors.New("it is not a chunk of cells")
	}
	kinds, square := &s.cells.kinds, board.SquareAround(board.Cell{X: saved.X, Z: saved.Z})
	if saved.Cells != nil && *s.Def.SaveCells {
		kinds.Paint(square, func(c board.Cell, defined uint8) uint8 {
			if n := saved.Cells[board.Offset(c)]; n > 0 && s.Def.cellKind(saved.Kinds[n-1]) != cellUnseen {
				return s.Def.cellKind(saved.Kinds[n-1])
			}
			return defined
		})
	}
	if saved.Seen != nil && s.Def.Explore.on {
		s.cells.seen.Paint(square, func(c board.Cell, _ uint8) uint8 {
			return saved.Seen[board.Offset(c)/8] >> (board.Offset(c) % 8) & 1
		})
	}
	if inside := square.Within(kinds.Area); inside.Width()*inside.Depth() > 0 {
		s.cells.looksDifferent(kinds.ChunkOf(inside.Min))
	}
	return nil
}
