package world

import (
	"cmp"
	"encoding/json"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is what players may see of a scene, and so what their clients are told.
//
// A player lifts the fog from their own cell, so no player is ever under it.

func (s *Scene) seen(c board.Cell) bool {
	return !s.Def.Explore.on || s.cells.seen.Holds(c) && s.cells.seen.At(c) == 1
}

func (s *Scene) seesCell(p *Player, c board.Cell) bool { return p.allSeeing || s.seen(c) }

func (s *Scene) seesPoint(p *Player, at geom.Vec) bool { return s.seesCell(p, board.CellAt(at)) }

// explore lifts the fog from what can be seen from a cell.
func (tx *Tx) explore(from board.Cell) {
	s := tx.scene
	if !s.Def.Explore.on {
		return
	}
	r := int32(s.Def.Explore.Radius)
	around := board.Between(board.Cell{X: from.X - r, Z: from.Z - r}, board.Cell{X: from.X + r, Z: from.Z + r})
	tx.paint(&s.cells.seen, around, func(c board.Cell, seen uint8) uint8 {
		inRange := c.Centre().Across(from.Centre()) <= float64(r)+0.5
		if seen == 0 && inRange && board.InSight(from, c, func(c board.Cell) bool { return !s.solidAt(c) }) {
			return 1
		}
		return seen
	})
}

// Seen reports whether the fog has lifted from a cell.
func (b Cells) Seen(c board.Cell) bool { return b.scene.seen(c) }

// Show lifts the fog from an area, or brings it back to all of it that no player has in sight.
func (b Cells) Show(area board.Area, seen bool) {
	s := b.scene
	if !s.Def.Explore.on {
		return
	}
	var value uint8
	if seen {
		value = 1
	}
	b.tx.paint(&s.cells.seen, area, func(board.Cell, uint8) uint8 { return value })
	for _, p := range s.players {
		if !p.leaving && p.bound == nil {
			b.tx.explore(p.cell)
		}
	}
}

// veil notes whether the fog hides a thing from a player, and reports whether that has changed. It is
// for when the client is being told, since it cannot be undone.
func (s *Scene) veil(p *Player, t *Thing) bool {
	if !s.Def.Explore.on {
		return false
	}
	f, was := p.trueForm(t), p.veiled[t]
	if f == nil || s.seesPoint(p, f.Place) {
		delete(p.veiled, t)
		return was
	}
	if p.veiled == nil {
		p.veiled = map[*Thing]bool{}
	}
	p.veiled[t] = true
	return !was
}

// showUnveiled tells a player of those among some things that have come out of the fog or gone into it.
func (s *Scene) showUnveiled(p *Player, things []*Thing) {
	var update wire.Things
	for _, t := range things {
		if !s.veil(p, t) {
			continue
		}
		if f := p.formOf(t); f != nil {
			update.Put = append(update.Put, f.Thing)
		} else {
			update.Removed = append(update.Removed, t.ID)
		}
	}
	if len(update.Put)+len(update.Removed) > 0 {
		p.client.Tell(&wire.Event{Kind: &wire.Event_Things{Things: &update}})
	}
}

// showFog follows a change of the fog in some chunks.
func (s *Scene) showFog(chunks []int) {
	if !s.Def.Explore.on {
		return
	}
	changed, seen := make(map[int]bool, len(chunks)), &s.cells.seen
	for _, i := range chunks {
		changed[i] = true
	}
	var things []*Thing
	for _, t := range s.order {
		if t.personal() {
			things = append(things, t)
		} else if t.form != nil && seen.Holds(board.CellAt(t.form.Place)) && changed[seen.ChunkOf(board.CellAt(t.form.Place))] {
			things = append(things, t)
		}
	}
	for _, p := range s.players {
		s.showUnveiled(p, things)
	}
}

// SetAllSeeing lets a player see through the fog and the scene's limit of sight, or no longer.
func (tx *Tx) SetAllSeeing(player string, on bool) error {
	p, err := tx.player(player)
	if err == nil && p.willSeeAll != on {
		set(tx, &p.willSeeAll, on)
		tx.touch(p, newsSight)
	}
	return err
}

func (s *Scene) showSight(p *Player) {
	if p.allSeeing = p.willSeeAll; s.Def.Explore.on {
		s.showBoard(p, false)
		s.showUnveiled(p, s.order)
	}
}

// Sees reports whether one player of the scene may see another.
func (s *Scene) Sees(viewer, other *Player) bool {
	return viewer.circle == other.circle || viewer.allSeeing
}

// Veil returns [Scene.Sees] for slots of the pose stream, or nil if everyone always sees everyone.
func (s *Scene) Veil() func(viewer, other int32) bool {
	if s.Def.Sight.Only == "" {
		return nil
	}
	return func(viewer, other int32) bool {
		p, q := s.bySlot[viewer], s.bySlot[other]
		return p != nil && q != nil && s.Sees(p, q)
	}
}

// circleOf returns what a player has in common with all whom they see.
func (s *Scene) circleOf(p *Player) string {
	switch s.Def.Sight.Only {
	case perTeam:
		return words.Key(p.Team)
	case perGroup:
		var member memberRecord
		value, _ := s.env.Ledger.Read(memberKey + p.ID)
		_ = json.Unmarshal([]byte(value), &member) // only an absent one fails
		return cmp.Or(member.Group, p.ID)
	}
	return ""
}

// regroup follows a change of shared state, which is where groups are kept.
func (s *Scene) regroup() {
	if s.Def.Sight.Only == perGroup {
		for _, p := range s.players {
			p.circle = s.circleOf(p)
		}
	}
}

// changeSides shows a player what their new team sees.
func (tx *Tx) changeSides(p *Player) {
	set(tx, &p.circle, tx.scene.circleOf(p))
	for _, t := range tx.scene.order {
		if t.personal() && !t.record.Removed {
			tx.edit(t, p.ID, func(*edit) {})
		}
	}
}

// personal reports whether a thing may look different to some players.
func (t *Thing) personal() bool {
	return t.record.For != "" || len(t.viewers) > 0 || t.teamed()
}

// teamed reports whether a thing may be for one team.
func (t *Thing) teamed() bool { return t.def.Team != "" || t.record.Changes["team"] != nil }
