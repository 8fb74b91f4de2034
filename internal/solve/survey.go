package solve

import (
	"cmp"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
)

// checkMoves bounds the scout that looks for a way out of one dead end.
const checkMoves = 20_000

// survey sends scouts through a world that may be too large to search in full: one for the goal, and
// then one from after each kind of move. It leaves a third of the time that there was.
func (s *solver) survey(partial *search) {
	s.surveyed = true
	until := time.Now().Add(time.Until(s.deadline) * 2 / 3)
	late := func() bool { return time.Now().After(until) }
	scouted, _ := s.scout(nil, nil, true, late)
	if scouted.first != nil {
		s.offer(s.shorten(scouted.first.path()), false)
	}
	if s.best == nil {
		return
	}
	for _, t := range s.trials(partial, scouted) {
		if late() || len(s.suspects) == maxDeadEnds {
			return
		}
		// Unless a scout finds the goal from just before the move, its failure after it says nothing.
		last := len(t.path) - 1
		if after, stuck := s.scout(t.path, t.to, false, late); stuck {
			if before, _ := s.scout(t.path[:last], t.from, false, late); before.first != nil {
				s.suspects = append(s.suspects, trap{path: t.path, doubts: after.doubts&^doubtValues | doubtScouted})
			}
		}
	}
}

// trial is one move, after the steps that lead to it.
type trial struct {
	step
	path []choice
	risk int
}

// trials returns one of each kind of move that some searches have made, the riskiest first.
func (s *solver) trials(searches ...*search) (trials []trial) {
	tried := map[choice]bool{}
	for _, search := range searches {
		for _, n := range search.nodes[1:] {
			for _, e := range n.edges {
				if c := e.via.Value(); !tried[c.kind()] && !e.to.goal && !c.free && !s.spent() {
					tried[c.kind()] = true
					path := append(n.path(), c)
					if steps, reached := s.follow(nil, path); len(steps) == len(path) && !reached {
						trials = append(trials, trial{steps[len(steps)-1], path, s.risk(steps[len(steps)-1])})
					}
				}
			}
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.risk, a.risk) })
	return trials
}

// risk is highest for a step that loses something, and next for one that leads elsewhere.
func (s *solver) risk(made step) int {
	g := s.game
	g.load(made.from)
	before := g.traits()
	g.load(made.to)
	after := g.traits()
	lost := func(t world.Trait) bool {
		return !t.Finite && !slices.ContainsFunc(after, func(kept world.Trait) bool { return kept.Name == t.Name })
	}
	switch {
	case slices.ContainsFunc(before, lost):
		return 2
	case g.player.Scene != made.scene || made.from.region != made.to.region:
		return 1
	}
	return 0
}

// deadEnds returns the traps of the last round that a scout finds no way out of and, unless that
// round saw the whole world, those that the survey suspects.
func (s *solver) deadEnds(last *search, finished bool) []trap {
	traps := slices.DeleteFunc(last.traps(), func(t trap) bool {
		if t.doubts&widenable == 0 {
			return false
		}
		steps, _ := s.follow(nil, t.path)
		if len(steps) < len(t.path) {
			return false
		}
		began := s.played
		out, _ := s.scout(t.path, steps[len(steps)-1].to, true, func() bool { return s.played-began > checkMoves })
		return out.first != nil
	})
	if finished && last.first != nil {
		return traps
	}
	for _, suspect := range s.suspects {
		if !slices.ContainsFunc(traps, func(t trap) bool { return t.fatal().kind() == suspect.fatal().kind() }) {
			traps = append(traps, suspect)
		}
	}
	return traps
}
