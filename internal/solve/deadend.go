package solve

import (
	"cmp"
	"slices"
)

// trap is a move after which the goal cannot be met, though it could before.
type trap struct {
	path   []choice // the shortest way into it, which ends with that move
	states int      // that it is fatal in
	doubts doubt    // why there may be a way out all the same
}

func (t trap) fatal() choice { return t.path[len(t.path)-1] }

// fall is one state's way into a trap.
type fall struct {
	from *node
	edge
}

// falls returns those of each fatal move, and in each list the nearest to the start first. What lies
// beyond a node that has not been expanded, or is played in real time, is unknown, so nothing that leads to one is a dead end.
func (s *search) falls() (byMove [][]fall) {
	before := make(map[*node][]*node, len(s.nodes))
	for _, n := range s.nodes {
		for _, e := range n.edges {
			before[e.to] = append(before[e.to], n)
		}
	}
	leadingTo := func(test func(*node) bool) map[*node]bool {
		found := map[*node]bool{}
		for queue := slices.DeleteFunc(slices.Clone(s.nodes), func(n *node) bool { return !test(n) }); len(queue) > 0; queue = queue[1:] {
			if n := queue[0]; !found[n] {
				found[n], queue = true, append(queue, before[n]...)
			}
		}
		return found
	}
	alive := leadingTo(func(n *node) bool { return n.goal })
	hopeful := leadingTo(func(n *node) bool { return n.goal || !n.expanded || n.doubts&doubtAction != 0 })

	index := map[choice]int{}
	for _, n := range slices.SortedStableFunc(slices.Values(s.nodes), func(a, b *node) int { return cmp.Compare(a.depth, b.depth) }) {
		if !alive[n] {
			continue
		}
		// When time runs out, whatever the player was doing is not to blame.
		deadline := slices.ContainsFunc(n.edges, func(e edge) bool { return e.via.Value().waits && !hopeful[e.to] })
		counted := map[choice]bool{}
		for _, e := range n.edges {
			c := e.via.Value()
			kind := c.kind()
			if hopeful[e.to] || counted[kind] || deadline && e.timed && !c.waits {
				continue
			}
			if _, listed := index[kind]; !listed {
				index[kind], byMove = len(byMove), append(byMove, nil)
			}
			counted[kind], byMove[index[kind]] = true, append(byMove[index[kind]], fall{n, e})
		}
	}
	return byMove
}

// kind is the same for choices that an author would think of as one mistake.
func (c choice) kind() choice {
	if c.seed = 0; c.guessed {
		c.name = ""
	}
	return c
}

// doubtsAhead returns those of all the nodes that a node leads to.
func (n *node) doubtsAhead() (doubts doubt) {
	seen := map[*node]bool{n: true}
	for queue := []*node{n}; len(queue) > 0; queue = queue[1:] {
		doubts |= queue[0].doubts
		for _, e := range queue[0].edges {
			if !seen[e.to] {
				seen[e.to], queue = true, append(queue, e.to)
			}
		}
	}
	return doubts
}

const (
	// checkMoves bounds each scout that looks for a way out of a trap.
	checkMoves = 10_000
	// maxChecks is how many of a move's falls may turn out to have one before the move is let off.
	maxChecks = 20
)

// deadEnds returns the traps of the last round and, unless that saw the whole world, those that the
// survey suspects.
func (s *solver) deadEnds(last *search, finished bool) (traps []trap) {
	for _, falls := range last.falls() {
		for i, f := range falls[:min(len(falls), maxChecks)] {
			t := trap{append(f.from.path(), f.via.Value()), len(falls) - i, f.to.doubtsAhead()}
			if len(traps) >= maxDeadEnds || !s.wayOut(&t) {
				traps = append(traps, t)
				break
			}
		}
	}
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

// wayOut tries from a trap what the round did not: many more values, and then what seldom helps.
func (s *solver) wayOut(t *trap) bool {
	steps, _ := s.follow(nil, t.path)
	if len(steps) < len(t.path) {
		return false
	}
	try := func(m manner) (found, exhausted bool) {
		began := s.played
		m.stop = func() bool { return s.played-began > checkMoves }
		out, exhausted := s.scout(t.path, steps[len(steps)-1].to, m)
		return out.first != nil, exhausted
	}
	if t.doubts&widenable != 0 {
		if found, _ := try(manner{dogged: true}); found {
			return true
		}
	}
	found, exhausted := try(manner{dogged: t.doubts&widenable == 0, thorough: true})
	if !exhausted {
		t.doubts |= doubtThorough
	}
	return found
}
