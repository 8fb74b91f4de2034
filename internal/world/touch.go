package world

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
)

const (
	// contact is how near, in metres, a player's axis comes to the inside of a thing to touch it.
	contact = 2 * space.Radius
	// parting is how much farther than that two must be to have parted, so that jitter is no new touch.
	parting = 1.1
)

// touches is who is in contact with whom or what.
type touches struct {
	now, before map[[2]mover]bool
	byX         []*Player
}

// feel raises an event for each contact that has begun since the last tick.
func (s *Scene) feel() {
	listened := s.World.on[eventTouch] != nil
	if !listened && len(s.tangible) == 0 {
		return
	}
	ts := &s.touches
	if ts.now, ts.before = ts.before, ts.now; ts.now == nil {
		ts.now = map[[2]mover]bool{}
	}
	clear(ts.now)
	var events []*Event
	if listened {
		events = s.feelPlayers()
	}
	s.tangible = slices.DeleteFunc(s.tangible, func(t *Thing) bool { return t.record.Removed })
	for _, p := range s.players {
		for _, t := range s.tangible {
			pair := [2]mover{{player: p}, {thing: t}}
			if f := p.trueForm(t); f != nil && ts.begins(pair, p.gapTo(f), contact) {
				events = append(events, &Event{Player: p.ID, Self: t.ID, Thing: t.ID, first: t.def.Touch})
			}
		}
		p.wasAt = p.At
	}
	for _, e := range events {
		// An earlier handler may have taken either away.
		if t := s.things[e.Thing]; s.byID[e.Player] != nil && (s.byID[e.Other] != nil || t != nil && s.byID[e.Player].trueForm(t) != nil) {
			s.transact(nil, func(tx *Tx) error { tx.raise(e); return nil })
		}
	}
}

// begins notes how close two have come, and reports whether that is a new contact.
func (ts *touches) begins(pair [2]mover, gap, within float64) bool {
	if gap >= within*parting {
		return false
	}
	was := ts.before[pair]
	if was || gap < within {
		ts.now[pair] = true
	}
	return !was && gap < within
}

// feelPlayers sweeps from west to east, so that only neighbours are compared.
func (s *Scene) feelPlayers() (events []*Event) {
	ts, west := &s.touches, func(p *Player) float64 { return min(p.wasAt.X, p.At.X) }
	ts.byX = append(ts.byX[:0], s.players...)
	slices.SortFunc(ts.byX, func(p, q *Player) int { return cmp.Or(cmp.Compare(west(p), west(q)), cmp.Compare(p.slot, q.slot)) })
	for i, p := range ts.byX {
		east := max(p.wasAt.X, p.At.X) + s.Def.Touch*parting
		for _, q := range ts.byX[i+1:] {
			if west(q) > east {
				break
			}
			first, second := p, q
			if q.slot < p.slot {
				first, second = q, p
			}
			if !ts.begins([2]mover{{player: first}, {player: second}}, closest(p.wasAt.Sub(q.wasAt), p.At.Sub(q.At)), s.Def.Touch) {
				continue
			}
			if second.wasAt.Distance(second.At) > first.wasAt.Distance(first.At) {
				first, second = second, first
			}
			events = append(events, &Event{Type: eventTouch, Player: first.ID, Other: second.ID})
		}
	}
	return events
}

// closest returns how near a line between two points comes to the origin.
func closest(from, to geom.Vec) float64 {
	way, part := to.Sub(from), 0.0
	if length := way.Dot(way); length > 0 {
		part = min(max(-from.Dot(way)/length, 0), 1)
	}
	return from.Toward(to, part).Distance(geom.Vec{})
}

// gapTo returns how close a player has come to a thing since the last tick.
func (p *Player) gapTo(f *Form) float64 {
	gap, moved := math.Inf(1), p.wasAt.Distance(p.At)
	samples := math.Ceil(moved / space.Radius)
	for i := 0.0; i <= samples; i++ {
		at := p.At.Toward(p.wasAt, i/max(1, samples))
		_, distance := f.seenFrom(at)
		if gap = min(gap, distance); distance-moved > contact*parting {
			break
		}
	}
	return gap
}

// Near returns the ids of the other players within some metres of one, the nearest first.
func (tx *Tx) Near(player string, metres float64) ([]string, error) {
	p, err := tx.player(player)
	if err != nil {
		return nil, err
	}
	if !(metres >= 0) {
		return nil, fmt.Errorf("near takes a distance in metres, not %v", metres)
	}
	from, _ := p.stance()
	distance := func(q *Player) float64 { at, _ := q.stance(); return at.Distance(from) }
	near := slices.DeleteFunc(slices.Clone(tx.scene.players), func(q *Player) bool { return q == p || q.leaving || distance(q) > metres })
	slices.SortStableFunc(near, func(a, b *Player) int { return cmp.Compare(distance(a), distance(b)) })
	ids := make([]string, len(near))
	for i, q := range near {
		ids[i] = q.ID
	}
	return ids, nil
}
