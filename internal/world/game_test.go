package world_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"google.golang.org/protobuf/proto"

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

func TestAnOddBoardIsCentredOnTheOrigin(t *testing.T) {
	g := start(t, load(t, `world.scene("s", { movement: "grid", size: [9, 4] });`))
	g.join("Ann")
	g.want(`scene.cells.corners`, `[[-3.5,0,-1.5],[4.5,0,1.5]]`)
}

func TestLeavingShortensNoWait(t *testing.T) {
	g := start(t, load(t, `
		const s = world.scene("s", { movement: "grid", speed: 0.5, spawn: [0, 0, 0], state: { times: [] } });
		s.input("bomb", { cooldown: 60, press() {} });
		world.on("player.step", ({ scene }) => void scene.state.times.push(Date.now()));`))
	ann := g.join("Ann", "bomb", "east")
	g.must(ann.Disconnect())
	g.must(ann.Connect())
	if g.do(ann, press("bomb")) {
		t.Error("she had a second bomb at once")
	}
	g.do(ann, step(wire.Heading_HEADING_EAST))
	g.want(`scene.state.times[1] - scene.state.times[0]`, `2000`)
	if g.pass(58 * time.Second); !g.do(ann, press("bomb")) {
		t.Error("she had no bomb a minute later")
	}
}

func TestClientsAreToldOfSeatsCamerasAndBadges(t *testing.T) {
	g := start(t, load(t, `world.scene("s", { seats: 2, cameras: ["eyes", "above"] });`))
	ann := g.join("Ann")
	rules := latest(ann, (*wire.Event).GetScene).GetRules()
	if rules.GetSeats() != 2 || !slices.Equal(rules.GetCameras(), []wire.Camera{wire.Camera_CAMERA_EYES, wire.Camera_CAMERA_ABOVE}) {
		t.Errorf("the rules are %v", rules)
	}
	g.eval(`scene.players[0].camera("overview"); scene.players[0].badge({ text: "IT", color: "red" })`)
	bob := g.join("Bob")
	badge := func() *wire.Badge {
		g.pass(time.Second)
		for m := range bob.Crowd.All() {
			if m.Profile.GetName() == "Ann" {
				return m.Profile.GetBadge()
			}
		}
		t.Fatal("Bob does not see Ann")
		return nil
	}
	if view := latest(ann, (*wire.Event).GetView); view.GetCamera() != wire.Camera_CAMERA_OVERVIEW || latest(bob, (*wire.Event).GetView) != nil {
		t.Errorf("Ann's view is %v, and only she should have one", view)
	}
	if b := badge(); b.GetText() != "IT" || b.GetColor() != 0xff0000 {
		t.Errorf("a latecomer sees her badge as %v", b)
	}
	g.eval(`scene.players[0].camera(null); scene.players[0].badge(null)`)
	if view, b := latest(ann, (*wire.Event).GetView), badge(); view.Camera != nil || b != nil {
		t.Errorf("she still has the view %v or the badge %v", view, b)
	}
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

func TestALevelStopsAFlyer(t *testing.T) {
	for name, c := range map[string]struct {
		to      [3]float64
		allowed bool
	}{
		"up into the open":  {[3]float64{0, 6, 0}, true},
		"over the table":    {[3]float64{-6, 4, 0}, true},
		"through the table": {[3]float64{-8, 2, 0}, false},
		"through the floor": {[3]float64{0, 0.5, 0}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := startWithMedia(t, `world.scene("s", { level: "hollow.wrl", movement: "fly", speed: 10, spawn: [0, 2, 0] });`)
			ann := g.join("Ann")
			g.pass(3 * time.Second)
			epoch := latest(ann, (*wire.Event).GetPlace).GetEpoch()
			ann.Report(epoch, wire.PoseAt(c.to[0], c.to[1], c.to[2], 0))
			g.pass(wire.ReportEvery)
			if corrected := latest(ann, (*wire.Event).GetPlace).GetEpoch() != epoch; corrected == c.allowed {
				t.Errorf("corrected: %v", corrected)
			}
			past := goTo(-8, 0)
			if past.GetGo().GetPoint().Y = 2; !g.do(ann, past) {
				t.Errorf("the host could not fly her past the table: %q", ann.Lines)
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
		`world.scene("s").input("a", { keys: ["ControlLeft"], press() {} })`:  "keep ControlLeft for themselves",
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
