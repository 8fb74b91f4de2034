package solve

import (
	"hash/maphash"
	"slices"
	"strings"
	"unique"

	"github.com/diorama-worlds/diorama/internal/world"
)

// round is how finely one search looks.
type round struct {
	// values is how many values of one variable it tells apart. It takes all further ones to be alike,
	// which gives a world with a counter an end. It also scales what is tried for chance and for numbers.
	values int
	// thorough also tries what multiplies states and seldom helps: dropping items, and leaving a question open.
	thorough bool
	hasty    bool // values does not scale the rest
}

// throws is how many outcomes are tried of a move that depends on chance.
func (r round) throws() uint64 { return uint64(max(8, r.scale())) }

func (r round) scale() int {
	if r.hasty {
		return 12
	}
	return r.values
}

// choice is a move and its luck, in a form that outlives the state that it was made in.
type choice struct {
	scene, name string
	seed        uint64 // 0 if chance played no part

	guessed, waits, free bool
}

// node is a state, which stands for all that are like it.
type node struct {
	state  *state // nil once it has been expanded, and before the player has joined
	exact  uint64 // the hash of its traits
	parent *node
	via    unique.Handle[choice]
	depth  int // in steps, of which joining is the first

	edges          []edge
	doubts         doubt // why it may have edges that are not known
	goal, expanded bool
}

type edge struct {
	to    *node
	via   unique.Handle[choice]
	timed bool
}

// path returns the choices that lead to a node. They can be played, since each node's state came of its parent's.
func (n *node) path() (path []choice) {
	for ; n.parent != nil; n = n.parent {
		path = append(path, n.via.Value())
	}
	slices.Reverse(path)
	return path
}

// search is the graph of states that one round has found.
type search struct {
	*solver
	round

	prefix []choice // leads to the root
	seed   maphash.Seed
	nodes  []*node // as they were found
	byKey  map[uint64]*node
	told   map[string]map[string]bool // by variable, the values that are told apart
	lumped map[string]bool            // the variables that have had more
	doubts doubt
	first  *node // goal
	exact  bool  // no states had been lumped when that was found

	level, next []*node // to expand, at one depth and at the next
}

// newSearch starts from the state that a path leads to.
func (s *solver) newSearch(r round, path []choice, from *state) *search {
	root := &node{state: from}
	return &search{
		solver: s, round: r, prefix: path, seed: maphash.MakeSeed(), nodes: []*node{root}, level: []*node{root},
		byKey: map[uint64]*node{}, told: map[string]map[string]bool{}, lumped: map[string]bool{},
	}
}

// hash returns what identifies a state in this round, and what would with no values lumped.
func (s *search) hash(st *state, traits []world.Trait) (key, exact uint64) {
	key = maphash.Comparable(s.seed, [...]int64{int64(st.region), int64(st.rested)})
	exact = key
	for _, t := range traits {
		sum := maphash.Comparable(s.seed, t)
		if exact += sum; !t.Finite && !s.tellsApart(t) {
			sum = maphash.String(s.seed, t.Name)
		}
		key += sum
	}
	return key, exact
}

func (s *search) tellsApart(t world.Trait) bool {
	told := s.told[t.Name]
	switch {
	case told[t.Value]:
	case len(told) == s.values:
		s.lumped[t.Name] = true
		return false
	case told == nil:
		s.told[t.Name] = map[string]bool{t.Value: true}
	default:
		told[t.Value] = true
	}
	return true
}

// widen expands nodes in order of depth, and reports whether it came to the end of them before it was stopped.
func (s *search) widen(stop func() bool) (finished bool) {
	for len(s.level) > 0 {
		n := s.level[0]
		if !n.expanded && (stop() || !s.expand(n, s.enqueue)) {
			return false
		}
		if s.level = s.level[1:]; len(s.level) == 0 {
			s.level, s.next = s.next, nil
		}
	}
	return true
}

func (s *search) enqueue(n *node, _ []world.Trait) {
	if n.depth == n.parent.depth {
		s.level = append(s.level, n)
	} else {
		s.next = append(s.next, n)
	}
}

// expand plays every move from a node, unless the budget runs out. It hands on each node that is
// new, or that it has found a shorter way to, and that is not a goal.
func (s *search) expand(n *node, found func(*node, []world.Trait)) bool {
	defer func() { s.doubts |= n.doubts }()
	n.doubts |= s.game.blind
	moves := s.game.moves(n.state, s.round)
	c := choice{}
	if n.state != nil {
		c.scene = s.game.player.Scene
	}
	for _, m := range moves {
		if c.name, c.guessed, c.waits, c.free = m.name, m.guessed, m.command == nil, m.free; m.guessed {
			n.doubts |= doubtTyping
		}
		for seed := uint64(1); seed <= s.throws(); seed++ {
			if s.spent() || len(s.nodes) > s.options.States {
				return false
			}
			s.noteMove()
			next, o := s.game.play(n.state, m, seed)
			if c.seed = 0; o.doubts&doubtChance != 0 {
				c.seed = seed
			}
			if n.doubts |= o.doubts; next != nil {
				s.noteFaults(o.faults, n, c)
				s.link(n, m, c, next, o, found)
			}
			if c.seed == 0 {
				break
			}
		}
	}
	n.state, n.expanded = nil, true
	return true
}

// link joins a node to the state that the game is in.
func (s *search) link(n *node, m *move, c choice, next *state, o outcome, found func(*node, []world.Trait)) {
	traits := s.game.traits()
	key, exact := s.hash(next, traits)
	depth := n.depth + 1
	if m.free {
		depth--
	}
	to := s.byKey[key]
	switch {
	case to == nil:
		to = &node{state: next, exact: exact, parent: n, via: unique.Make(c), depth: depth}
		s.byKey[key], s.nodes = to, append(s.nodes, to)
		s.noteState()
		var faults []error
		if to.goal, faults = s.game.reached(); !to.goal {
			found(to, traits)
		} else if to.state = nil; s.first == nil {
			s.first, s.exact, s.solved = to, s.doubts&doubtValues == 0, true
		}
		s.noteFaults(faults, n, c)
	case to.exact != exact:
		n.doubts |= doubtValues
	case depth < to.depth && to.state != nil:
		to.state, to.parent, to.via, to.depth = next, n, unique.Make(c), depth
		found(to, traits)
	}
	repeated := func(e edge) bool { return e.to == to && (m.guessed || e.via.Value().name == m.name) }
	if to != n && !slices.ContainsFunc(n.edges, repeated) {
		n.edges = append(n.edges, edge{to, unique.Make(c), o.timed})
	}
}

func (s *search) noteFaults(faults []error, from *node, via choice) {
	for _, err := range faults {
		place, _, _ := strings.Cut(err.Error(), ": ")
		if len(s.faults) < maxFaults && !slices.ContainsFunc(s.faults, func(f fault) bool { return strings.HasPrefix(f.reason, place+": ") }) {
			s.faults = append(s.faults, fault{err.Error(), append(slices.Concat(s.prefix, from.path()), via)})
		}
	}
}
