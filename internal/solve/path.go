package solve

import (
	"slices"
	"time"
)

// shorten leaves out each step that the goal is met without, with those that only it made possible.
func (s *solver) shorten(path []choice, r round) []choice {
	for before := 0; before != len(path); {
		before = len(path)
		steps, _ := s.follow(nil, path, r)
		for i := len(steps) - 1; i > 0 && !s.spent(); i-- {
			if i >= len(path) {
				continue
			}
			if rest, reached := s.follow(steps[i].from, path[i+1:], r); reached {
				path = slices.Clone(path[:i])
				for _, step := range rest {
					path = append(path, step.choice)
				}
			}
		}
	}
	return path
}

// step is a choice as it was made in one state.
type step struct {
	choice
	from *state
	move *move
	took time.Duration
}

// follow makes those of some choices that can be made, until the goal is met.
func (s *solver) follow(from *state, path []choice, r round) (steps []step, reached bool) {
	g := s.game
	for _, c := range path {
		moves := g.moves(from, r)
		i := slices.IndexFunc(moves, func(m *move) bool { return m.name == c.name })
		if i < 0 || from != nil && g.player.Scene != c.scene {
			continue
		}
		next, _ := g.play(from, moves[i], c.seed)
		if next == nil {
			continue
		}
		made := step{choice: c, from: from, move: moves[i]}
		if from != nil {
			made.took = next.now.Sub(from.now)
		}
		if reached, _ = g.reached(); reached {
			return append(steps, made), true
		}
		steps, from = append(steps, made), next
	}
	return steps, false
}
