package world_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

func step(h wire.Heading) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Step{Step: &wire.Step{Heading: h}}}
}

func press(input string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Press{Press: &wire.Press{Input: input}}}
}

func goTo(x, z float32) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Go{Go: &wire.Go{Target: &wire.Go_Point{Point: &wire.Vec{X: x, Z: z}}}}}
}

func fly(m *wire.Fly) *wire.Command { return &wire.Command{Kind: &wire.Command_Fly{Fly: m}} }

func (g game) pass(d time.Duration) {
	g.t.Helper()
	g.must(g.Pass(d))
}

// eval returns the JSON of some code's result in the scene "s".
func (g game) eval(code string) string {
	g.t.Helper()
	result, err := g.Eval("s", code)
	g.must(err)
	return result
}

func (g game) want(code, result string) {
	g.t.Helper()
	if got := g.eval(code); got != result {
		g.t.Fatalf("%s is %s, not %s", code, got, result)
	}
}

// heard reports whether some text is anywhere in what a player has been sent.
func heard(p *transcript.Player, text string) bool {
	return slices.ContainsFunc(p.Events, func(e *wire.Event) bool {
		packet, _ := proto.Marshal(e)
		return bytes.Contains(packet, []byte(text))
	})
}

func shownTo(p *transcript.Player) map[uint32]wire.Pose {
	poses := map[uint32]wire.Pose{}
	for m := range p.Crowd.All() {
		poses[uint32(m.Slot)] = m.Pose
	}
	return poses
}

// mirror is what a client can know of a scene's cells and things.
type mirror struct {
	cells  map[board.Cell]string // but for the blank ones
	things map[string]board.Cell
}

func mirrorOf(p *transcript.Player) (m mirror) {
	var shown *wire.Board
	cellOf := func(v *wire.Vec) board.Cell {
		return board.Cell{X: int32(math.Floor(float64(v.GetX()))), Z: int32(math.Floor(float64(v.GetZ())))}
	}
	for _, e := range p.Events {
		if scene := e.GetScene(); scene != nil {
			m, shown = mirror{map[board.Cell]string{}, map[string]board.Cell{}}, scene.GetRules().GetBoard()
		}
		for _, t := range slices.Concat(e.GetScene().GetThings(), e.GetThings().GetPut()) {
			m.things[t.GetId()] = cellOf(t.GetAt())
		}
		for _, glide := range e.GetGlides().GetGlides() {
			m.things[glide.GetThing()] = cellOf(glide.GetTo())
		}
		for _, id := range e.GetThings().GetRemoved() {
			delete(m.things, id)
		}
		for _, patch := range e.GetCells().GetPatches() {
			for i, kind := range patch.GetKinds() {
				c := board.Cell{X: patch.GetCorner().GetX() + int32(i)%int32(patch.GetWidth()), Z: patch.GetCorner().GetZ() + int32(i)/int32(patch.GetWidth())}
				if m.cells[c] = shown.GetKinds()[kind].GetId(); uint32(kind) == shown.GetFill() {
					delete(m.cells, c)
				}
			}
		}
	}
	return m
}

func loadCrypt(t testing.TB, walls string) *script.Program {
	source, err := script.InFS(fstest.MapFS{"maze.txt": {Data: []byte(walls)}, "world.ts": {Data: []byte(`
		import { world } from "diorama";
		const s = world.scene("s", { movement: "grid", maze: "maze.txt", explore: true, spawn: [1, 0, 1], speed: 20 });
		s.cell("moss");
		s.thing("rat", { at: [7.5, 0, 3.5], size: 0.4, shape: "box" });
		s.thing("bat", { at: [4.5, 0, 1.5], size: 0.4, shape: "box", solid: false });
		s.thing("hoard", { at: [18.5, 0, 1.5], shape: "box", actions: { open() {} } });
		s.input("light", { owner: true, press({ player }) { player.allSeeing = !player.allSeeing; } });`)}}, "crypt")
	if err != nil {
		t.Fatal(err)
	}
	program, err := script.Load(source, script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

// The hoard is walled in.
const crypt = `20 5
11111111111111111111
10000001000000001101
10110101011111101111
10000000000000001111
11111111111111111111`

// After anything that players and the script do, a client knows exactly the cells that have been seen
// and the things in them, and it has never heard of the hoard.
func TestFogHidesCellsAndThings(t *testing.T) {
	seed()
	program := loadCrypt(t, crypt)
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, program)
		players := []*transcript.Player{g.join("Ann"), g.join("Bob")}
		point := func() string {
			return fmt.Sprintf("[%d, 0, %d]", rapid.IntRange(0, 15).Draw(t, "x"), rapid.IntRange(0, 4).Draw(t, "z"))
		}
		for range 12 {
			p, heading := rapid.SampledFrom(players).Draw(t, "player"), rapid.IntRange(0, 3).Draw(t, "heading")
			switch rapid.IntRange(0, 9).Draw(t, "deed") {
			case 0:
				g.eval(`scene.things.bat.glide(` + point() + `)`)
			case 1:
				g.eval(fmt.Sprintf(`scene.things.rat.step(%q)`, board.Heading(heading)))
			case 2:
				g.eval(`scene.cells.reveal(` + point() + `, ` + point() + `); scene.things.bat.change({ color: "red" })`)
			case 3:
				g.eval(`scene.things.bat.glide(` + point() + `); scene.cells.conceal()`)
			case 4:
				g.eval(`scene.cells.set(` + point() + `, "moss")`)
			case 5:
				g.eval(`scene.things.rat.move(` + point() + `)`)
			case 6:
				g.must(p.Disconnect())
				g.must(p.Connect())
			default:
				g.do(p, step(wire.Heading(heading)))
			}
		}
		g.pass(wire.Tick)
		truth := g.eval(`const seen = [];
			for (let z = 0; z < 5; z++) for (let x = 0; x < 20; x++) if (scene.cells.seen([x, 0, z])) seen.push(x + " " + z + " " + scene.cells.get([x, 0, z]));
			for (const { id, at } of Object.values(scene.things)) if (scene.cells.seen(at)) seen.push(Math.floor(at[0]) + " " + Math.floor(at[2]) + " " + id);
			scene.players.every((p) => scene.cells.seen(p.at)) && seen.sort().join()`)
		for _, p := range players {
			var known []string
			m := mirrorOf(p)
			for c, kind := range m.cells {
				known = append(known, fmt.Sprint(c.X, c.Z, " ", kind))
			}
			for id, c := range m.things {
				known = append(known, fmt.Sprint(c.X, c.Z, " ", id))
			}
			if slices.Sort(known); `"`+strings.Join(known, ",")+`"` != truth || heard(p, "hoard") {
				t.Fatalf("%s knows %v\nof %s", p.Name, known, truth)
			}
		}
	})
}

func TestWhatHappensUnderTheFogSendsNothing(t *testing.T) {
	g := start(t, loadCrypt(t, crypt))
	ann := g.join("Ann")
	if scene := latest(ann, (*wire.Event).GetScene); scene.GetTerrain() != "" || len(scene.GetRules().GetInputs()) > 0 {
		t.Errorf("the scene is %v", scene)
	}
	ann.Events = nil
	g.eval(`scene.cells.set([5, 0, 3], "moss"); scene.things.rat.step("east"); scene.things.hoard.change({ color: "red" })`)
	if g.pass(time.Second); len(ann.Events) > 0 {
		t.Errorf("she was sent %v", ann.Events)
	}
	for _, c := range []*wire.Command{goTo(10.5, 3.5), act("open", "hoard"), press("light")} {
		if g.do(ann, c) {
			t.Errorf("%v was done", c)
		}
	}
	g.eval(`scene.players[0].allSeeing = true`)
	ann.Events = append([]*wire.Event{{Kind: &wire.Event_Scene{Scene: latest(g.join("Bob"), (*wire.Event).GetScene)}}}, ann.Events...)
	if m := mirrorOf(ann); len(m.cells) != 100 || len(m.things) != 3 || heard(g.Player("Bob"), "hoard") {
		t.Errorf("with the board lit for her alone, she knows %d cells and %v", len(m.cells), m.things)
	}
	if g.eval(`scene.players[0].allSeeing = false`); len(mirrorOf(ann).things) > 0 || len(mirrorOf(ann).cells) != 12 {
		t.Errorf("in the dark again, she knows %v", mirrorOf(ann))
	}
}

func TestCellsAndFogOutliveARestartAndAnEdit(t *testing.T) {
	g := start(t, loadCrypt(t, crypt))
	g.join("Ann")
	g.eval(`scene.cells.set([17, 0, 2], "moss"); scene.cells.reveal([17, 0, 2]); scene.things.rat.step("east")`)
	g.must(g.Restart(loadCrypt(t, strings.Replace(crypt, "1101\n", "1001\n", 1))))
	g.want(`[scene.cells.get([17, 0, 2]), scene.cells.get([17, 0, 1]), scene.cells.seen([17, 0, 2]), scene.cells.seen([17, 0, 1])]`, `["moss","open",true,false]`)
	g.want(`scene.cells.occupant([8, 0, 3]).id`, `"rat"`)
}

func TestFailedHandlerLeavesNothingOfAGame(t *testing.T) {
	g := start(t, load(t, `world.scene("s", { movement: "rail" }).thing("bot");`))
	ann := g.join("Ann")
	g.eval(`scene.things.bot.ride({ at: [5, 0, 5], speed: 0 })`)
	ann.Events = nil
	if _, err := g.Eval("s", `const [p] = scene.players;
		scene.scratch.n = p.scratch.n = 1; scene.hud.text("a", 1); p.badge({}); p.camera("eyes"); p.allSeeing = true;
		scene.cells.set([1, 0, 1], "wall"); scene.rides[0].end(); p.ride({ at: [5, 0, 5] }); scene.things.bot.glide([3, 0, 3]); throw 1`); err == nil {
		t.Fatal("it did not fail")
	}
	g.want(`const [p] = scene.players, bot = scene.things.bot;
		[scene.scratch.n, p.scratch.n, p.riding, p.allSeeing, scene.cells.get([1, 0, 1]), scene.cells.get([5, 0, 5]), bot.riding.rider.id, bot.at]`,
		`[null,null,null,false,"open","trail","bot",[5.5,0,5.5]]`)
	if len(ann.Events) > 0 {
		t.Errorf("she was sent %v", ann.Events)
	}
}

func TestStepsAndActionsShareTheCooldown(t *testing.T) {
	g := start(t, load(t, `
		const s = world.scene("s", { movement: "grid", cooldown: 1, spawn: [0, 0, 0], state: { times: [] } });
		const note = ({ scene }) => void scene.state.times.push(Date.now());
		s.thing("bell", { at: [4.5, 0, 0.5], actions: { ring: note } });
		s.input("shout", { action: true, press: note });
		world.on("player.step", note);`))
	ann := g.join("Ann")
	for _, c := range []*wire.Command{step(wire.Heading_HEADING_EAST), press("shout"), act("ring", "bell")} {
		g.do(ann, c)
	}
	g.must(ann.Disconnect())
	g.must(ann.Connect())
	// Of those that come too soon, only the last is done.
	for range 5 {
		g.must(ann.Send(step(wire.Heading_HEADING_NORTH)))
	}
	g.pass(5 * time.Second)
	g.want(`scene.state.times.map((t) => t - scene.state.times[0])`, `[0,1000,2000,3000,4000,5000]`)
	g.want(`scene.players[0].at`, `[3.5,0,-0.5]`)
	ann.Report(latest(ann, (*wire.Event).GetPlace).GetEpoch(), wire.PoseAt(3.5, 0, -1.5, 0))
	g.pass(wire.Tick)
	g.want(`scene.players[0].at`, `[3.5,0,-0.5]`)
}

const sky = `
	const s = world.scene("s", { movement: "fly", size: [60, 60], ceiling: 30, speed: 10, spawn: [0, 10, 0], state: { touches: 0 } });
	s.thing("cloud", { at: [5, 8, 0], shape: "box", size: [1, 6, 6] });
	world.on("player.touch", ({ scene }) => scene.state.touches++);`

func TestFlyerIsChecked(t *testing.T) {
	program := load(t, sky)
	for name, c := range map[string]struct {
		path    [][3]float64
		allowed bool
	}{
		"straight up":       {[][3]float64{{0, 25, 0}}, true},
		"over a solid":      {[][3]float64{{0, 14.1, 0}, {8, 14.1, 0}}, true},
		"under a solid":     {[][3]float64{{0, 6, 0}, {8, 6, 0}}, true},
		"through a solid":   {[][3]float64{{8, 10, 0}}, false},
		"down into a solid": {[][3]float64{{0, 15, 0}, {5, 15, 0}, {5, 11, 0}}, false},
		"too fast upward":   {[][3]float64{{0, 28, 0}, {0, 10, 0}}, false},
		"above the ceiling": {[][3]float64{{0, 30.5, 0}}, false},
		"under the ground":  {[][3]float64{{0, -1, 0}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, program)
			ann, bob := g.join("Ann"), g.join("Bob")
			g.pass(3 * time.Second)
			epoch, pose := latest(ann, (*wire.Event).GetPlace).GetEpoch(), wire.Pose{}
			for _, p := range c.path {
				pose = wire.PoseAt(p[0], p[1], p[2], 1)
				pose.Tilt = wire.TiltOf(0.5, math.Pi)
				ann.Report(epoch, pose)
				g.pass(wire.ReportEvery)
			}
			if corrected := latest(ann, (*wire.Event).GetPlace).GetEpoch() != epoch; corrected == c.allowed {
				t.Errorf("corrected: %v", corrected)
			}
			if seen := shownTo(bob)[latest(ann, (*wire.Event).GetScene).GetSlot()]; c.allowed && seen != pose {
				t.Errorf("Bob sees her at %v, not %v", seen, pose)
			}
		})
	}
}

func TestFlyerMovesAlongItsOwnAxes(t *testing.T) {
	g := start(t, load(t, sky))
	ann := g.join("Ann")
	for _, c := range []struct {
		manoeuvre *wire.Fly
		at        string
	}{
		{&wire.Fly{Up: 2, Right: 1}, "[1,12,0]"}, // facing north
		{&wire.Fly{Roll: math.Pi, Up: 3}, "[1,9,0]"},
		{&wire.Fly{Right: 1}, "[0,9,0]"},
		{&wire.Fly{Pitch: math.Pi / 2, Forward: 4}, "[0,5,0]"},
		{&wire.Fly{Pitch: math.Pi / 2, Forward: 2, Up: 1}, "[0,6,2]"}, // which ends a split S
		{&wire.Fly{Yaw: math.Pi / 2, Forward: 1}, "[1,6,2]"},
		{&wire.Fly{Up: 100}, "[1,30,2]"},
	} {
		g.do(ann, fly(c.manoeuvre))
		g.want(`scene.players[0].at.map(Math.round)`, c.at)
	}
	if g.do(ann, fly(&wire.Fly{Yaw: float32(math.NaN())})) {
		t.Error("she turned by NaN")
	}
}

func TestPassingBetweenTicksIsOneTouch(t *testing.T) {
	g := start(t, load(t, sky))
	ann := g.join("Ann")
	g.join("Bob")
	g.eval(`scene.players[1].teleport([0, 10, -4]); scene.state.touches = 0`)
	for _, c := range []struct {
		z       float64
		touches string
	}{{-8, "1"}, {-8, "1"}, {-4.5, "2"}, {-4.4, "2"}, {-4.5, "2"}} {
		ann.Report(latest(ann, (*wire.Event).GetPlace).GetEpoch(), wire.PoseAt(0, 10, c.z, 0))
		g.pass(wire.ReportEvery)
		g.want(`scene.state.touches`, c.touches)
	}
}

func TestTeamsSeeOnlyTheirOwn(t *testing.T) {
	g := start(t, load(t, `
		const s = world.scene("s", { sight: { only: "team" } });
		s.thing("plans", { at: [9, 0, 9], team: "red" });
		world.on("scene.enter", ({ player }) => { player.team = player.name === "Bob" ? "blue" : "Red"; });`))
	ann, bob, cat := g.join("Ann"), g.join("Bob"), g.join("Cat")
	others := func(p *transcript.Player) int {
		shown := shownTo(p)
		delete(shown, latest(p, (*wire.Event).GetScene).GetSlot())
		return len(shown)
	}
	g.pass(time.Second)
	if others(ann) != 1 || others(cat) != 1 || others(bob) != 0 || heard(bob, "plans") || heard(bob, "Cat") || len(mirrorOf(ann).things) != 1 {
		t.Errorf("Ann sees %d and %v, and Bob sees %d and was told %q", others(ann), mirrorOf(ann).things, others(bob), bob.Lines)
	}
	g.eval(`scene.players[0].team = "blue"`)
	if g.pass(time.Second); others(bob) != 1 || others(cat) != 0 || len(mirrorOf(ann).things) != 0 {
		t.Errorf("after Ann changed sides she sees %v, Bob sees %d and Cat %d", mirrorOf(ann).things, others(bob), others(cat))
	}
}

func TestGlidesAreSmallAndEndSolid(t *testing.T) {
	g := start(t, load(t, `
		const s = world.scene("s"), puck = s.thing("puck", { at: [0, 0, -9], shape: "box" });
		s.tick(() => puck.at[0] < 10 && puck.glide([puck.at[0] + 0.25, 0, -9]));`))
	ann := g.join("Ann")
	g.pass(wire.Tick)
	ann.Events = nil
	g.pass(2500 * time.Millisecond)
	for _, e := range ann.Events {
		if e.GetGlides() == nil || proto.Size(e) > 32 {
			t.Fatalf("she was sent %v", e)
		}
	}
	g.pass(time.Second)
	if puck := latest(ann, (*wire.Event).GetThings).GetPut(); len(puck) != 1 || puck[0].GetSolids()[0].GetX() != 10 {
		t.Errorf("at rest it is %v", puck)
	}
}

func TestMistakesInGamesAreNamed(t *testing.T) {
	for code, want := range map[string]string{
		`world.scene("s", { movement: "swim" })`:                              "movement must be walk, fly, grid or rail",
		`world.scene("s", { cameras: ["top"] })`:                              "a camera must be orbit",
		`world.scene("s", { explore: true })`:                                 `explore needs movement: "grid"`,
		`world.scene("s", { movement: "rail", size: [2000, 9] })`:             "at most 1024 metres a side",
		`world.scene("s", { movement: "fly", ceiling: 2, spawn: [0, 5, 0] })`: "above the spawn",
		`world.scene("s").cell("rock", { solid: true })`:                      "a solid cell needs movement",
		`world.scene("s").input("a", { keys: ["e"], press() {} })`:            `there is no key "e"`,
		`world.scene("s").input("a", {})`:                                     "it does nothing",
		`world.scene("s").tick(() => {}, { every: -1 })`:                      "every must be from 0",
	} {
		source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(`import { world } from "diorama";` + code)}}, "test")
		if err == nil {
			_, err = script.Load(source, script.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", code, err)
		}
	}
	g := start(t, load(t, `world.scene("s", { movement: "rail" }).thing("bot");`))
	for code, want := range map[string]string{
		`scene.cells.set([0, 0, 0], "wal")`:                    `did you mean "wall"`,
		`scene.cells.get([NaN, 0, 0])`:                         "named by a point",
		`scene.cells.next([0, 0, 0], "up")`:                    "a heading must be north",
		`scene.things.bot.ride({ at: [99, 0, 0] })`:            "must start on the ground",
		`scene.things.bot.ride().speed = NaN`:                  "speed must be from 0",
		`const r = scene.things.bot.ride(); r.end(); r.free()`: "has ended",
		`scene.things.bot.step("north")`:                       `needs movement: "grid"`,
		`scene.hud.bar("hp", 1, 0)`:                            "a max above 0",
		`for (let i = 0; ; i++) scene.hud.text("t" + i, i)`:    "at most 32 gauges",
	} {
		if _, err := g.Eval("s", code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", code, err)
		}
	}
}
