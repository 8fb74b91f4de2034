package world_test

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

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

func loadMaze(t testing.TB, walls, code string) *script.Program {
	t.Helper()
	return loadBeside(t, fstest.MapFS{"maze.txt": {Data: []byte(walls)}}, code)
}

func loadCrypt(t testing.TB, walls string) *script.Program {
	t.Helper()
	return loadMaze(t, walls, `
		const s = world.scene("s", { movement: "grid", maze: "maze.txt", explore: true, spawn: [1, 0, 1], speed: 20 });
		s.cell("moss");
		s.thing("rat", { at: [7.5, 0, 3.5], size: 0.4, shape: "box" });
		s.thing("bat", { at: [4.5, 0, 1.5], size: 0.4, shape: "box", solid: false });
		s.thing("hoard", { at: [18.5, 0, 1.5], shape: "box", actions: { open() {} } });
		s.input("light", { owner: true, press({ player }) { player.allSeeing = !player.allSeeing; } });`)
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

func TestAMazeUnderTheFogIsNotServed(t *testing.T) {
	status := func(program *script.Program, address string) int {
		w := httptest.NewRecorder()
		program.Assets.Serve(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/"+address, nil), address)
		return w.Code
	}
	// A walker's client needs the whole maze, so a world for walkers gives its address.
	walked := loadMaze(t, crypt, `world.scene("s", { maze: "maze.txt" });`)
	address := latest(start(t, walked).join("Ann"), (*wire.Event).GetScene).GetTerrain()
	if open, fogged := status(walked, address), status(loadCrypt(t, crypt), address); open != http.StatusOK || fogged != http.StatusNotFound {
		t.Errorf("%q gives %d for walkers, and %d under fog", address, open, fogged)
	}
}

func TestASoundUnderTheFogIsNotHeard(t *testing.T) {
	g := startWithMedia(t, `
		world.sound("bell", { file: "bell.wav" });
		world.scene("s", { movement: "grid", explore: true, spawn: [0, 0, 0] });`)
	ann := g.join("Ann")
	if g.eval(`scene.play("bell", { at: [5, 0, 0] })`); latest(ann, (*wire.Event).GetNoise) != nil {
		t.Error("she heard it from the dark")
	}
	if g.eval(`scene.cells.reveal([5, 0, 0]); scene.play("bell", { at: [5, 0, 0] })`); latest(ann, (*wire.Event).GetNoise) == nil {
		t.Error("she did not hear it from a cell in sight")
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

func TestAWalkFindsAHiddenPlayerOnlyByBumping(t *testing.T) {
	g := start(t, load(t, `
		world.scene("s", { movement: "grid", sight: { only: "team" }, spawn: [0, 0, 0] });
		world.on("scene.enter", ({ player }) => { player.team = player.name; });`))
	ann := g.join("Ann")
	g.join("Bob")
	g.eval(`scene.players[1].teleport([3, 0, 0])`)
	if g.do(ann, goTo(6.5, 0.5)) || !heard(ann, "Someone is in the way.") || heard(ann, "Bob") {
		t.Errorf("she read %q", ann.Lines)
	}
	g.want(`scene.players[0].at`, `[2.5,0,0.5]`)
	if g.eval(`scene.players[1].team = "Ann"`); !g.do(ann, goTo(6.5, 0.5)) {
		t.Errorf("she did not go round a player whom she sees: %q", ann.Lines)
	}
}
