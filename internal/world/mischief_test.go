package world_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

// The parts of a game can be combined in any order. Whatever a script and its players do, failed
// handlers included, clients end up knowing the things and the rides that a newcomer is told of.
func TestClientsKeepUpWithAnyGame(t *testing.T) {
	seed()
	deeds := []string{
		`t.ride({ at, speed: 30 })`, `p.ride({ at, trail: 0 })`, `p.ride({ at, speed: 20 })`, `t.riding?.end()`, `p.riding?.steer("left")`,
		`t.glide(at)`, `t.step("west")`, `t.move(at)`, `t.change({ turn: 90 })`, `t.walk(at)`, `t.follow(p)`, `t.stop()`,
		`t.hide()`, `t.show()`, `t.hide({ for: p })`, `t.change({ team: "red" })`, `t.change({ team: "" })`, `t.kind && t.remove()`,
		`scene.spawn("imp", { at })`, `scene.spawn("imp", { at, for: p }).glide([0, 0, 0])`,
		`p.teleport(at)`, `p.teleport("porch")`, `p.face(at)`, `p.team = p.team ? null : "red"`, `p.speed = p.speed ? 0 : null`,
		`scene.cells.set(at, "wall")`, `scene.cells.reset()`, `scene.cells.conceal()`, `scene.cells.reveal()`, `throw 1`,
	}
	commands := []*wire.Command{
		step(wire.Heading_HEADING_EAST), step(-7), goTo(3, -2), act("poke", "a"), fly(&wire.Fly{Forward: 3, Pitch: 1}), line("go Bob"), line("go b"),
		{Kind: &wire.Command_Steer{Steer: &wire.Steer{Way: &wire.Steer_Turn{Turn: -1}, At: &wire.Cell{X: 1}}}},
	}
	var programs []*script.Program
	for _, rules := range []string{`"walk"`, `"fly"`, `"grid", explore: true, cooldown: 0.2`, `"rail"`} {
		programs = append(programs, load(t, `
			const s = world.scene("s", { size: [12, 12], movement: `+rules+` });
			s.cell("moss");
			world.kind("imp", { shape: "box", size: 0.5, touch() {} });
			for (const [id, x] of [["a", -3], ["b", 3]]) s.thing(id, { at: [x, 0, 2], shape: "box", actions: { poke() {} } });
			world.scene("porch");
			world.on("scene.enter", ({ scene, player }) => scene.id === "porch" && player.teleport("s"));
			for (const event of ["player.touch", "ride.crash"]) world.on(event, () => {});`))
	}
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, programs[rapid.IntRange(0, len(programs)-1).Draw(t, "movement")])
		players := []*transcript.Player{g.join("Ann"), g.join("Bob")}
		for range 15 {
			number := func() int { return rapid.IntRange(0, 11).Draw(t, "number") }
			code := fmt.Sprintf(`const pick = (list, n) => list[n %% list.length], at = [%d, 0, %d], p = pick(scene.players, %d), t = pick(Object.values(scene.things), %d);`,
				number()-6, number()-6, number(), number())
			code += strings.Join(rapid.SliceOfN(rapid.SampledFrom(deeds), 1, 3).Draw(t, "deeds"), ";")
			if _, err := g.Eval("s", code); err != nil && strings.Contains(err.Error(), "panic") {
				t.Fatal(err)
			}
			command := rapid.SampledFrom(commands).Draw(t, "command")
			g.must(players[number()%2].Send(&wire.Command{Kind: command.GetKind()}))
			g.pass(time.Duration(2+number()) * wire.Tick)
		}
		g.eval(`for (const t of Object.values(scene.things)) t.stop(); for (const p of scene.players) p.teleport(p.at);
				for (const ride of scene.rides) ride.speed = 0`)
		g.pass(2 * time.Second)
		ann := players[0]
		g.eval(`scene.cells.reveal()`)
		things, trails := mirrorOf(ann).things, walls(ann.Events)
		g.must(ann.Disconnect())
		ann.Events = nil
		g.must(ann.Connect())
		if fresh := mirrorOf(ann).things; fmt.Sprint(things, trails) != fmt.Sprint(fresh, walls(ann.Events)) {
			t.Fatalf("she had %v and %v, and is now told %v and %v", things, trails, fresh, walls(ann.Events))
		}
	})
}
