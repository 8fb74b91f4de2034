package solve

import "slices"

// shorten leaves out each step that the goal is met without, with those that only it made possible.
func (s *solver) shorten(path []choice) []choice {
	for before := 0; before != len(path); {
		before = len(path)
		steps, _ := s.follow(nil, path)
		for i := len(steps) - 1; i > 0 && !s.spent(); i-- {
			if i >= len(path) {
				continue
			}
			if rest, reached := s.follow(steps[i].from, path[i+1:]); reached {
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
	from, to *state
	move     *move
}

// follow makes those of some choices that can be made, until the goal is met.
func (s *solver) follow(from *state, path []choice) (steps []step, reached bool) {
	g := s.game
	for _, c := range path {
		m := g.again(from, c)
		if m == nil {
			continue
		}
		next, _ := g.play(from, m, c.seed)
		if next == nil {
			continue
		}
		made := step{choice: c, from: from, to: next, move: m}
		if reached, _ = g.reached(); reached {
			return append(steps, made), true
		}
		steps, from = append(steps, made), next
	}
	return steps, false
}
