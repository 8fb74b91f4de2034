package solve

import (
	"container/heap"
	"math/big"

	"github.com/diorama-worlds/diorama/internal/world"
)

// scout looks for any walkthrough of a world that has too many states to go through in order of depth.
//
// It goes on from the state that has made the most progress, which is the number of variables that
// have changed on the way to it. But it leaves for last those that show nothing new for their place and
// their progress, so that it does not try every combination of what makes no difference.
type scout struct {
	*search
	variables map[string]int
	seen      map[novelty]bool
	leads     leads
	from      *lead
}

type novelty struct {
	trait    world.Trait
	place    string
	progress int
}

type lead struct {
	node     *node
	changed  *big.Int // a set of variables
	progress int
	novel    bool
	order    int
}

// scoutValues is how many values of a variable a scout tells apart.
const scoutValues = 200

// manner is how a scout goes about it.
type manner struct {
	dogged   bool // it goes on when all that is left is nothing new
	thorough bool // as for a round
	stop     func() bool
}

// scout looks for the goal from the state that a path leads to, and reports whether it ran out of leads.
func (s *solver) scout(path []choice, from *state, m manner) (_ *search, exhausted bool) {
	r := round{values: max(scoutValues, s.options.Values), thorough: m.thorough, hasty: true}
	sc := &scout{search: s.newSearch(r, path, from), variables: map[string]int{}, seen: map[novelty]bool{}}
	sc.leads = leads{{node: sc.nodes[0], changed: new(big.Int), novel: true}}
	for sc.first == nil {
		if len(sc.leads) == 0 || !m.dogged && !sc.leads[0].novel {
			return sc.search, true
		}
		if sc.from = heap.Pop(&sc.leads).(*lead); m.stop() || !sc.from.node.expanded && !sc.expand(sc.from.node, sc.found) {
			break
		}
	}
	return sc.search, false
}

func (sc *scout) found(n *node, traits []world.Trait) {
	l := &lead{node: n, changed: new(big.Int).Set(sc.from.changed), progress: sc.from.progress, order: len(sc.nodes)}
	for _, t := range traits {
		if _, numbered := sc.variables[t.Name]; !numbered {
			sc.variables[t.Name] = len(sc.variables)
		}
		if i := sc.variables[t.Name]; l.changed.Bit(i) == 0 {
			l.changed.SetBit(l.changed, i, 1)
			l.progress++
		}
	}
	place := sc.game.place()
	for _, t := range traits {
		if key := (novelty{t, place, l.progress}); !sc.seen[key] {
			remember(sc.seen, key, true)
			l.novel = true
		}
	}
	heap.Push(&sc.leads, l)
}

// place names the player's scene and what they are in the middle of.
func (g *game) place() string {
	switch p := g.player; {
	case p.Prompt != nil:
		return p.Scene + "?" + p.Prompt.Event
	case p.Dialogue != nil:
		return p.Scene + ":" + p.Dialogue.Thing + ":" + p.Dialogue.List
	default:
		return p.Scene
	}
}

// leads is a heap, the most promising first.
type leads []*lead

func (q leads) Len() int      { return len(q) }
func (q leads) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *leads) Push(l any)   { *q = append(*q, l.(*lead)) }

func (q leads) Less(i, j int) bool {
	switch a, b := q[i], q[j]; {
	case a.novel != b.novel:
		return a.novel
	case a.progress != b.progress:
		return a.progress > b.progress
	default:
		return a.order > b.order
	}
}

func (q *leads) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
