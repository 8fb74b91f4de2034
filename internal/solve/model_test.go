package solve_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// puzzle is a world so plain that its states can be listed without the engine: some rooms, and some
// flags, each of which the script keeps in another kind of state.
type puzzle struct{ rules []rule }

const rooms, flags = 3, 6

// rule is a thing that does something if all the flags that it needs are set.
type rule struct{ room, needs, sets, clears, leadsTo int }

type situation struct{ room, flags int }

func randomPuzzle(dice *rand.Rand) (p puzzle) {
	sometimes := func(odds int) int {
		if dice.IntN(odds) > 0 {
			return 0
		}
		return 1 << dice.IntN(flags)
	}
	for range 16 {
		r := rule{room: dice.IntN(rooms), needs: sometimes(2) | sometimes(3), sets: sometimes(1), clears: sometimes(3)}
		if r.leadsTo = r.room; dice.IntN(4) == 0 {
			r.leadsTo = dice.IntN(rooms)
		}
		p.rules = append(p.rules, r)
	}
	return p
}

const winning = 0b10101

func (p puzzle) script() string {
	var b strings.Builder
	b.WriteString(`
		const rooms = [hall, world.scene("r1"), world.scene("r2")];
		const bag = (item) => [(p) => p.bag.count(item) > 0, (p, on) => on ? p.bag.add(item) : p.bag.remove(item)];
		const flags = [bag("key"), bag("gem"),
			[(p) => p.state.a, (p, on) => { if (on) p.state.a = 1; else delete p.state.a; }],
			[(p) => p.state.b?.deep, (p, on) => { p.state.b = { deep: on }; }],
			[() => world.state.c, (_, on) => { world.state.c = on; }],
			[() => world.state.d?.[0], (_, on) => { world.state.d = [on]; }]];
		const read = (p) => flags.reduce((all, [get], i) => all | (get(p) ? 1 << i : 0), 0);
		const rule = (id, room, needs, sets, clears, to) => rooms[room].thing("t" + id, { at: [id / 2 - 4, 0, 5], solid: false, actions: { poke({ player }) {
			const was = read(player), now = was & ~clears | sets;
			if ((was & needs) != needs) return;
			flags.forEach(([, set], i) => { if ((was ^ now) >> i & 1) set(player, Boolean(now >> i & 1)); });
			if (to != room) player.teleport(rooms[to].id);
	`)
	fmt.Fprintf(&b, "if ((now & %d) == %[1]d) win({ player }); } } });\n", winning)
	for i, r := range p.rules {
		fmt.Fprintf(&b, "rule(%d, %d, %d, %d, %d, %d);\n", i, r.room, r.needs, r.sets, r.clears, r.leadsTo)
	}
	return b.String()
}

func (r rule) apply(s situation) situation {
	if s.room != r.room || s.flags&r.needs != r.needs || s.flags&winning == winning {
		return s
	}
	return situation{r.leadsTo, s.flags&^r.clears | r.sets}
}

// explore returns all that follows from a situation, and the fewest steps to the goal, or -1.
func (p puzzle) explore(from situation) (depths map[situation]int, steps int) {
	depths, steps = map[situation]int{from: 0}, -1
	for queue := []situation{from}; len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; s.flags&winning == winning && steps < 0 {
			steps = depths[s]
		}
		for _, r := range p.rules {
			next := r.apply(queue[0])
			if _, seen := depths[next]; !seen {
				depths[next], queue = depths[queue[0]]+1, append(queue, next)
			}
		}
	}
	return depths, steps
}

func (p puzzle) fatalMoves() (fatal []string) {
	all, _ := p.explore(situation{})
	for s := range all {
		for i, r := range p.rules {
			_, before := p.explore(s)
			if _, after := p.explore(r.apply(s)); before >= 0 && after < 0 {
				fatal = append(fatal, fmt.Sprint("poke t", i))
			}
		}
	}
	slices.Sort(fatal)
	return slices.Compact(fatal)
}

func TestTheSearchAgreesWithAModel(t *testing.T) {
	dice, unsolvable, trapped := rand.New(rand.NewPCG(1, 1)), 0, 0
	for range 10 {
		p := randomPuzzle(dice)
		_, steps := p.explore(situation{})
		fatal := p.fatalMoves()
		// Whether a dropped item would help is beyond the model.
		r := search(t, p.script()+`world.before("bag.remove", (e) => { if (e.source == "drop") e.cancel(); });`, 10_000)
		var found []string
		for _, f := range r.DeadEnds {
			move, _, _ := strings.Cut(f.What, ",")
			found = append(found, move)
		}
		slices.Sort(found)
		if r.Doubts != nil || r.Shortest != (steps >= 0) || r.Steps != max(0, steps) || !slices.Equal(found, fatal) {
			t.Fatalf("%v takes %d steps, and %q are fatal; got\n%s", p, steps, fatal, r)
		}
		if steps < 0 {
			unsolvable++
		}
		trapped += min(1, len(fatal))
	}
	if unsolvable == 0 || trapped == 0 {
		t.Errorf("only %d puzzles had no solution and %d a dead end", unsolvable, trapped)
	}
}
