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

// traps returns one for each fatal move, the nearest to the start first. What lies beyond a node that
// has not been expanded is unknown, so nothing that leads to one counts as a dead end.
func (s *search) traps() []trap {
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
	hopeful := leadingTo(func(n *node) bool { return n.goal || !n.expanded })

	var traps []trap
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
				index[kind], traps = len(traps), append(traps, trap{path: append(n.path(), c), doubts: e.to.doubtsAhead()})
			}
			counted[kind] = true
			traps[index[kind]].states++
		}
	}
	return traps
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
