package solve

import (
	"cmp"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
)

// survey sends scouts through a world that may be too large to search in full: one for the goal, and
// then one from after each kind of move. It leaves a third of the time that there was.
func (s *solver) survey(partial *search) {
	s.surveyed = true
	until := time.Now().Add(time.Until(s.deadline) * 2 / 3)
	late := func() bool { return time.Now().After(until) }
	scouted, _ := s.scout(nil, nil, manner{dogged: true, stop: late})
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
		if after, stuck := s.scout(t.path, t.to, manner{stop: late}); stuck && after.doubts&doubtAction == 0 {
			if before, _ := s.scout(t.path[:last], t.from, manner{stop: late}); before.first != nil {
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
