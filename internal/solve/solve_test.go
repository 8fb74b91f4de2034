package solve_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/solve"
	"github.com/diorama-worlds/diorama/internal/transcript"
)

// prelude gives each test a hall, some items, and a goal that win meets.
const prelude = `import { world } from "diorama";
	for (const id of ["key", "coin", "gem", "stone"]) world.item(id);
	const hall = world.scene("hall", { size: [12, 24], spawn: [0, 0, 8] });
	const win = ({ player }) => { player.state.won = true; };
	const giver = (item) => ({ at: [3, 0, 6], actions: { open({ self, player }) { self.remove(); player.bag.add(item); } } });
	const wall = { at: [0, 0, 0], shape: "box", size: [12, 3, 0.5] };
	const beyond = [0, 0, -9];
	world.goal(({ player }) => player.state.won);
`

func sourceOf(t testing.TB, code string) script.Source {
	t.Helper()
	source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(code)}}, "test")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// search also holds the report to being a transcript that passes, if it has a walkthrough.
func search(t *testing.T, code string, states int) *solve.Report {
	t.Helper()
	source := sourceOf(t, prelude+code)
	report, err := solve.Solve(t.Context(), source, solve.Options{Time: time.Hour, States: states})
	if err != nil {
		t.Fatal(err)
	}
	if report.Walkthrough != "" {
		if err := transcript.Check(t.Context(), source, nil, "report", []byte(report.String())); err != nil {
			t.Errorf("%v\n%s", err, report)
		}
	}
	return report
}

// typed returns the steps of a transcript, less the first and the seeds.
func typed(text string) string {
	var steps []string
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if command, ok := strings.CutPrefix(line, "Ann> "); ok {
			steps = append(steps, command)
		} else if strings.HasPrefix(line, "= ") && !strings.HasPrefix(line, "= seed") && !strings.HasPrefix(line, "= goal") {
			steps = append(steps, line)
		}
	}
	return strings.Join(steps, "; ")
}

func TestSearches(t *testing.T) {
	const none = "none"
	for _, c := range []struct {
		name, code  string
		walkthrough string
		deadEnds    []string // the steps of each
		doubt       string   // a part of why the search is incomplete, if it is
	}{
		{name: "won from the start", code: `world.on("scene.enter", win);`},
		{name: "nothing to do", walkthrough: none},
		{
			name: "the shorter of two ways",
			code: `hall.thing("chest", giver("key"));
				hall.thing("door", { use: { key: win }, actions: { kick({ self, player }) { if (++self.state.n == 3) win({ player }); } }, state: { n: 0 } });`,
			walkthrough: "open chest; use key on door",
		},
		{
			name: "a key that can be sold",
			code: `hall.thing("chest", giver("key"));
				hall.thing("lamp", { at: [-3, 0, 0], actions: { flip({ self }) { self.state.on = !self.state.on; } }, state: { on: false } });
				hall.thing("fence", { at: [-3, 0, 6], shop: [{ pay: { key: 1 }, get: { coin: 1 } }] });
				hall.thing("door", { use: { key: win } });`,
			walkthrough: "open chest; use key on door",
			deadEnds:    []string{"open chest; buy coin from fence"},
		},
		{
			name: "a key that can be bought back",
			code: `hall.thing("chest", giver("key"));
				hall.thing("fence", { at: [-3, 0, 6], shop: [{ pay: { key: 1 }, get: { coin: 1 } }, { pay: { coin: 1 }, get: { key: 1 } }] });
				hall.thing("door", { use: { key: win } });`,
			walkthrough: "open chest; use key on door",
		},
		{
			name: "a key that takes long to buy back",
			code: `hall.thing("chest", giver("key"));
				hall.thing("fence", { at: [-3, 0, 6], shop: [{ pay: { key: 1 }, get: { gem: 1 } }, { pay: { coin: 30, gem: 1 }, get: { key: 1 } }] });
				hall.thing("well", { at: [3, 0, 9], use: { gem: ({ player }) => player.bag.add("coin") } });
				hall.thing("door", { use: { key: win } });`,
			walkthrough: "open chest; use key on door", doubt: "the count of coin",
		},
		{
			name:        "a wall in the way",
			code:        `hall.decoration(wall); hall.thing("prize", { at: beyond, actions: { grab: win } });`,
			walkthrough: none,
		},
		{
			name: "a solid door",
			code: `hall.thing("prize", { at: beyond, actions: { grab: win } }); hall.thing("chest", giver("key"));
				hall.thing("door", { ...wall, use: { key: ({ self }) => self.change({ solid: false }) } });`,
			walkthrough: "open chest; use key on door; grab prize",
		},
		{
			name: "the wrong side of a wall",
			code: `hall.decoration(wall); hall.thing("prize", { at: [3, 0, 6], use: { key: win } });
				hall.thing("chest", { ...giver("key"), at: [-3, 0, 6] });
				hall.thing("pad", { at: [0, 0, 10], actions: { press: ({ player }) => player.teleport(beyond) } });`,
			walkthrough: "open chest; use key on prize",
			deadEnds:    []string{"press pad"},
		},
		{
			name: "a portal with no way back",
			code: `hall.thing("chest", giver("key")); hall.portal("chute", { to: "pit" });
				world.scene("pit", { instances: { per: "player" } }).thing("door", { at: [4, 0, 0], use: { key: win } });`,
			walkthrough: "open chest; go chute; use key on door",
			deadEnds:    []string{"go chute"},
		},
		{
			name: "a dialogue with a rude choice",
			code: `hall.thing("guard", { dialogue: {
					start: [{ ask: "Oi.", run({ self }) { self.state.cross = true; } }, { ask: "Sir?", when: ({ self }) => !self.state.cross, next: "more" }],
					more: [{ ask: "Rain.", next: "more" }, { ask: "The key?", once: true, run: ({ player }) => player.bag.add("key"), next: "more" }] } });
				hall.thing("door", { at: beyond, use: { key: win } });`,
			walkthrough: "talk guard; 2; 2; use key on door",
			deadEnds:    []string{"talk guard; 1"},
		},
		{
			name: "hotspots, an item's action and a recipe that is learnt",
			code: `world.item("rod", { hotspots: { butt: [0, 0, 0], tip: [0, 1, 0] } }); world.item("wand", { actions: { wave: win } });
				hall.thing("rack", giver("rod")); hall.thing("chest", giver("gem"));
				hall.thing("book", { actions: { read: () => world.recipe("rod:tip", "gem", "wand") } });`,
			walkthrough: "open rack; open chest; read book; combine gem rod:tip; wave wand",
		},
		{
			name: "a thing that is spawned",
			code: `world.kind("bud", { actions: { pick: win } });
				hall.thing("pot", { actions: { water({ self, scene }) { self.remove(); scene.spawn("bud", { at: [2, 0, 2] }); } } });`,
			walkthrough: "water pot; pick bud#1",
		},
		{
			name: "a timer behind another, in another scene",
			code: `world.scene("tower"); world.on("tick", () => {}); world.on("noon", () => { world.state.noon = true; });
				hall.thing("rope", { at: [0, 0, 7], actions: { pull({ self, scene }) {
					self.remove(); scene.emit("tick", null, { every: 7 }); world.scenes.tower.emit("noon", null, { after: 60 }); } } });
				world.when("late", { test: () => world.state.noon, run: win });`,
			walkthrough: "pull rope; = 1m0s",
		},
		{
			name: "a door that shuts before one can get there",
			code: `const door = hall.thing("door", wall); hall.thing("prize", { at: beyond, actions: { grab: win } });
				hall.thing("lever", { at: [0, 0, 10], actions: { pull({ scene }) { door.hide(); scene.emit("shut", null, { after: 0.5, key: "d" }); } } });
				world.on("shut", () => door.show());`,
			walkthrough: none, doubt: "Timers were running",
		},
		{
			name: "a deadline",
			code: `world.on("scene.start", ({ scene }) => scene.emit("flood", null, { after: 60 })); world.on("flood", () => door.remove());
				const door = hall.thing("door", { actions: { open: win } });`,
			walkthrough: "open door",
			deadEnds:    []string{"= 1m0s"},
		},
		{
			name: "a guard who steps aside",
			code: `const door = hall.thing("door", { hidden: true, at: beyond, actions: { open: win } });
				hall.thing("guard", { at: [0, 0, 7], actions: { bribe: ({ self }) => self.walk([4, 0, 7]) } });
				hall.thing("cat", { at: [-4, 0, -4], patrol: [[-4, 0, -4], [-4, 0, 4]] });
				world.on("thing.arrive", ({ thing }) => { if (thing.id == "guard") door.show(); });`,
			walkthrough: "bribe guard; = 3s; open door",
		},
		{
			name:        "into a zone and out of it",
			code:        `hall.zone("plate", { at: [3, 0, 0], radius: 1, leave: win });`,
			walkthrough: "go 3 0 0; go 3 0 2",
		},
		{
			name: "a question with choices",
			code: `hall.thing("sphinx", { actions: { ask: ({ player }) => player.ask("riddle", { text: "Who?", choices: ["Cat", "Man"] }) } });
				world.on("riddle", (e) => e.answer == "Man" && win(e));`,
			walkthrough: "ask sphinx; answer Man",
		},
		{
			name: "a code that is only shown",
			code: `const code = String(97 * 83); hall.thing("note", { at: [3, 0, 6], actions: { read: ({ player }) => player.tell("Try " + [...code].join("-")) } });
				hall.thing("safe", { actions: { open: ({ player }) => player.ask("code", { text: "Code?" }) } });
				world.on("code", (e) => e.answer == code && win(e));`,
			walkthrough: "open safe; answer 8051", doubt: "Where anything can be typed",
		},
		{
			name: "a code that chance chooses",
			code: `world.on("scene.start", ({ scene }) => { scene.state.code = 1e5 + Math.floor(Math.random() * 1e5); });
				hall.thing("safe", { actions: { open: ({ player }) => player.ask("code", { text: "Code?", number: true }) } });
				world.on("code", (e) => e.answer == e.scene.state.code && win(e));`,
			walkthrough: "open safe; answer ", doubt: "depends on chance",
		},
		{
			name: "a code that cannot be guessed",
			code: `hall.thing("safe", { actions: { open: ({ player }) => player.ask("code", { text: "Code?" }) } });
				world.on("code", (e) => e.answer == [..."drowssap"].reverse().join("") && win(e));`,
			walkthrough: none, doubt: "Where anything can be typed",
		},
		{
			name:        "a password to say",
			code:        `world.on("chat", (e) => e.text == "open sesame" && win(e));`,
			walkthrough: "say open sesame", doubt: "Where anything can be typed",
		},
		{
			name:        "a rare throw",
			code:        `hall.thing("dice", { actions: { roll: (e) => Math.random() < 0.02 && win(e) } });`,
			walkthrough: "roll dice", doubt: "depends on chance",
		},
		{
			name: "a counter beside a dead end",
			code: `hall.thing("bell", { at: [-3, 0, 6], state: { rung: 0 }, actions: { ring({ self }) { self.state.rung++; } } });
				hall.thing("door", { actions: { open: win, smash: ({ self }) => self.remove() } });`,
			walkthrough: "open door", deadEnds: []string{"smash door"}, doubt: "hall.bell.state.rung",
		},
		{
			name: "a price that takes saving for",
			code: `hall.thing("well", { actions: { fish: ({ player }) => player.bag.add("coin", 2) }, shop: [{ pay: { coin: 9 }, get: { gem: 1 } }] });
				world.on("buy", win);`,
			walkthrough: strings.Repeat("fish well; ", 5) + "buy gem from well", doubt: "the count of coin",
		},
		{
			name: "what must be put down",
			code: `world.on("scene.start", ({ scene }) => scene.players[0].bag.add("stone"));
				hall.thing("bridge", { actions: { cross: (e) => e.player.bag.count("stone") == 0 && win(e) } });`,
			walkthrough: "drop stone all; cross bridge",
		},
		{
			name: "what can be put down again is no dead end, though the same step may be",
			code: `hall.thing("heap", giver("stone")); hall.thing("chest", giver("key")); hall.portal("chute", { to: "pit" });
				world.scene("pit").thing("bridge", { at: [4, 0, 0], use: { key: (e) => e.player.bag.count("stone") == 0 && win(e) } });`,
			walkthrough: "open chest; go chute; use key on bridge",
			deadEnds:    []string{"go chute"},
		},
		{
			name: "a question that must be left open",
			code: `world.on("scene.start", ({ scene }) => scene.players[0].ask("ready", { text: "Ready?", choices: ["Yes"] }));
				hall.thing("chest", giver("key")); world.on("ready", (e) => e.player.bag.count("key") && win(e));`,
			walkthrough: "open chest; answer Yes",
			deadEnds:    []string{"cancel", "answer Yes"},
		},
		{
			name: "scratch, which is set up once and lost on leaving",
			code: `world.on("scene.join", ({ player }) => { player.scratch.visit = (player.scratch.visit ?? 0) + 1; });
				hall.portal("out", { at: [0, 0, 11], to: "yard" }); world.scene("yard").portal("in", { at: [0, 0, 5], to: "hall" });
				hall.thing("crank", { at: [3, 0, 6], actions: { turn({ self, scene }) { scene.scratch.on = self.scratch.oiled; }, oil({ self }) { self.scratch.oiled = true; } } });
				hall.thing("door", { actions: { open: (e) => e.scene.scratch.on && e.player.scratch.visit == 1 && win(e) } });`,
			walkthrough: "oil crank; turn crank; open door",
		},
		{
			name: "a door that glides",
			code: `hall.thing("prize", { at: beyond, actions: { grab: win } });
				hall.thing("door", { ...wall, actions: { lift: ({ self }) => self.glide([0, 4, 0], { seconds: 1 }) } });`,
			walkthrough: "lift door; grab prize",
		},
		{
			name:        "a thing to touch",
			code:        `hall.thing("star", { at: [2, 0, 0], solid: false, touch: win });`,
			walkthrough: "go 2 0 0", doubt: "real time",
		},
		{
			name: "a grid whose cells change",
			code: `const vault = world.scene("vault", { movement: "grid", size: [5, 9], spawn: [0, 0, 3] }); hall.portal("chute", { to: "vault" });
				world.on("scene.start", ({ scene }) => scene.id == "vault" && scene.cells.fill([-3, 0, 0], [3, 0, 0], "wall"));
				vault.thing("prize", { at: [0, 0, -3], actions: { grab: win } });
				vault.thing("lever", { at: [1, 0, 3], actions: { pull: ({ scene }) => scene.cells.set([0, 0, 0], "open") } });`,
			walkthrough: "go chute; pull lever; grab prize", doubt: "real time",
		},
		{
			name:        "an input",
			code:        `hall.input("jump", { label: "Jump", keys: ["Space"], press: win });`,
			walkthrough: none, doubt: "real time",
		},
		{
			name:        "the clock",
			code:        `hall.thing("sundial", { actions: { read: (e) => new Date().getUTCHours() == 3 && win(e) } });`,
			walkthrough: none, doubt: "reads the clock",
		},
		{
			name: "a seed that grows by the clock",
			code: `hall.thing("pot", { at: [0, 0, 7], state: { sown: false }, actions: {
					sow({ self }) { self.state.sown ||= Math.ceil(Date.now() / 6e4); },
					reap: (e) => e.self.state.sown && Date.now() / 6e4 - e.self.state.sown > 30 && win(e) } });`,
			walkthrough: "sow pot; = 1h0m0s; reap pot", doubt: "reads the clock",
		},
		{
			name:        "a place to stand",
			code:        `hall.thing("lens", { actions: { peer(e) { const { at } = e.player; if (at[2] < 0) win(e); } } });`,
			walkthrough: none, doubt: "reads positions",
		},
		{
			name: "scales that want fewer than there are",
			code: `world.on("scene.start", ({ scene }) => scene.players[0].bag.add("coin", 5));
				hall.thing("scales", { actions: { weigh: (e) => e.player.bag.count("coin") === 3 && win(e) } });`,
			walkthrough: "drop coin 1; drop coin 1; weigh scales",
		},
		{
			name: "the order of keys",
			code: `const note = (key) => ({ scene }) => { (scene.state.notes ??= {})[key] = 1; };
				hall.thing("harp", { actions: { a: note("a"), b: note("b"), end: (e) => Object.keys(e.scene.state.notes ?? {}).join("") == "ba" && win(e) } });`,
			walkthrough: none, doubt: "the order of its keys",
		},
		{
			name:        "a door for two",
			code:        `hall.thing("door", { actions: { push: (e) => e.scene.players.length > 1 && win(e) } });`,
			walkthrough: none, doubt: "only one player",
		},
		{
			name: "the same chest in two teams' rooms",
			code: `const room = world.scene("room", { instances: { per: "team" } }); hall.portal("arch", { to: "room" });
				room.thing("chest", giver("gem"));
				room.thing("flag", { at: [-3, 0, 0], use: { gem(e) { if (e.player.bag.count("gem") == 2) win(e); else e.player.team = "red"; } } });`,
			walkthrough: "go arch; open chest; use gem on flag; open chest; use gem on flag",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := search(t, c.code, 100)
			got := typed(r.Walkthrough)
			if r.Walkthrough == "" {
				got = none
			}
			if strings.HasSuffix(c.walkthrough, " ") {
				got = strings.TrimRight(got, "0123456789")
			}
			var deadEnds []string
			for _, f := range r.DeadEnds {
				deadEnds = append(deadEnds, typed(f.Steps))
			}
			doubts := strings.Join(r.Doubts, "\n")
			if got != c.walkthrough || fmt.Sprint(deadEnds) != fmt.Sprint(c.deadEnds) || len(r.Faults) > 0 ||
				!strings.Contains(doubts, c.doubt) || c.doubt == "" && doubts != "" {
				t.Errorf("want the walkthrough %q, the dead ends %q and the doubt %q; got\n%s", c.walkthrough, c.deadEnds, c.doubt, r)
			}
			if fine := got != none && deadEnds == nil; fine != (r.Problem() == nil) {
				t.Errorf("the problem is %v", r.Problem())
			}
		})
	}
}

func TestADeadEndSaysWhatTheScriptReadsThatTheSearchDoesNot(t *testing.T) {
	r := search(t, `hall.thing("door", { actions: {
		open: (e) => (!e.self.state.jammed || e.player.at[2] < 0) && win(e), kick({ self }) { self.state.jammed = true; } } });`, 100)
	if len(r.DeadEnds) != 1 || !strings.Contains(fmt.Sprint(r.DeadEnds[0].Doubts), "where the player is") {
		t.Error(r)
	}
}

func TestACodeLockIsNoCauseForAlarm(t *testing.T) {
	r := search(t, `hall.thing("safe", { actions: { open: ({ player }) => player.ask("code", { text: "Code?", number: true }) } });
		world.on("code", (e) => e.answer == 4711 && win(e));`, 100)
	if text := r.String(); !strings.Contains(text, "no one can type every answer") || strings.Contains(text, "incomplete") {
		t.Error(text)
	}
}

// treasury has 2^9 states, and needs six of its gems.
const treasury = `
	for (let i = 0; i < 9; i++) {
		world.item("gem" + i);
		hall.thing("case" + i, { ...giver("gem" + i), at: [i % 6 - 3, 0, 7 + i / 6], solid: false });
	}
	hall.thing("fence", { at: [-3, 0, 6], shop: [{ pay: { gem8: 1 }, get: { coin: 1 } }, { pay: { gem2: 1 }, get: { stone: 1 } }] });
	hall.thing("altar", { at: [3, 0, 6], actions: { pray: (e) => [0, 1, 3, 5, 7, 8].every((i) => e.player.bag.count("gem" + i)) && win(e) } });`

func TestAWorldTooLargeToSearchIsScouted(t *testing.T) {
	r := search(t, treasury, 400)
	if r.Steps != 7 || r.Shortest || !strings.Contains(r.String(), "There may be a shorter one") {
		t.Errorf("want 7 steps that are not known to be the fewest:\n%s", r)
	}
	if len(r.DeadEnds) != 1 || typed(r.DeadEnds[0].Steps) != "open case8; buy coin from fence" || r.DeadEnds[0].Doubts == nil {
		t.Errorf("want the sale of gem8 as a likely dead end:\n%s", r)
	}
	if !strings.Contains(r.String(), "stopped at its budget of 400 states") {
		t.Errorf("want the budget named:\n%s", r)
	}
}

func TestASearchThatIsStoppedClaimsNothing(t *testing.T) {
	for want, budget := range map[string]time.Duration{"was interrupted": time.Hour, "budget of 1ns": 1} {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		r, err := solve.Solve(ctx, sourceOf(t, prelude+treasury), solve.Options{Time: budget, States: 1e6, Progress: func(p solve.Progress) {
			if p.States == 10 {
				stop()
			}
		}})
		if err != nil {
			t.Fatal(err)
		}
		if text := r.String(); !strings.Contains(text, want) || strings.Contains(text, "exists") || strings.Contains(text, "never") || r.DeadEnds != nil {
			t.Errorf("want only that the search %s:\n%s", want, text)
		}
	}
}

func TestAnUnsolvableWorldSaysWhatWasOutOfReach(t *testing.T) {
	text := search(t, `hall.thing("chest", giver("coin")); hall.portal("gate", { to: "vault", hidden: true }); world.scene("vault");`, 100).String()
	for _, want := range []string{"No walkthrough of test exists.", "never got to vault.", "never had gem, key or stone.", "was complete"} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in\n%s", want, text)
		}
	}
}

func TestAHandlerThatFailsIsReportedOnceWithItsSteps(t *testing.T) {
	r := search(t, `hall.thing("chest", giver("key")); hall.thing("box", giver("gem"));
		hall.thing("door", { actions: { open: win }, use: { key() { throw new Error("rusted"); } } });`, 100)
	if len(r.Faults) != 1 || !strings.Contains(r.Faults[0].What, "rusted") || typed(r.Faults[0].Steps) != "open chest; use key on door" || r.Problem() == nil {
		t.Errorf("got\n%s", r)
	}
}

func TestAWorldNeedsAGoal(t *testing.T) {
	_, err := solve.Solve(t.Context(), sourceOf(t, `import { world } from "diorama"; world.scene("hall");`), solve.Options{})
	if !errors.Is(err, solve.ErrNoGoal) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMoves(b *testing.B) {
	source, moves := sourceOf(b, prelude+strings.Replace(treasury, "i < 9", "i < 24", 1)), 0
	for b.Loop() {
		played := 0
		if _, err := solve.Solve(b.Context(), source, solve.Options{Time: time.Hour, States: 10_000, Progress: func(p solve.Progress) { played = p.Moves }}); err != nil {
			b.Fatal(err)
		}
		moves += played
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}
