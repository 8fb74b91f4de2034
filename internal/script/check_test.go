package script_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/worlds"
)

func check(t *testing.T, files fstest.MapFS) error {
	t.Helper()
	source, err := script.InFS(files, "test")
	if err != nil {
		t.Fatal(err)
	}
	return script.Check(source, script.Options{})
}

// pen walls in the square around [10, 0, 0], but for its west side.
const pen = `const wall = (x, z, w, d, h = 3) => ({ at: [x, 0, z], shape: "box", size: [w, h, d] });
	room.decoration(wall(10, -4, 8, 0.3)); room.decoration(wall(10, 4, 8, 0.3)); room.decoration(wall(14, 0, 0.3, 8));
	const west = wall(6, 0, 0.3, 8), chest = { actions: { open() {} } };
`

// grid is a scene with a wall across it.
const grid = `const g = world.scene("g", { movement: "grid", maze: "board.txt", spawn: [0.5, 0, 0.5] }); room.portal("p", { to: "g" });`

func withFiles(code string) fstest.MapFS {
	files := alone(code)
	files["board.txt"] = &fstest.MapFile{Data: []byte("7 2\n0001000\n0001000\n")}
	files["sign.wrl"] = &fstest.MapFile{Data: []byte("#VRML V2.0 utf8\nShape { geometry Box {} } Shape { geometry Text {} }")}
	return files
}

func pulling(code string) string {
	return `room.thing("lever", { at: [-3, 0, 0], actions: { pull({ self, scene, player }) { ` + code + ` } } });`
}

func TestOnlyCheckFindsWhatLetsAWorldRun(t *testing.T) {
	for code, reason := range map[string]string{
		`world.scene(§"attic");`: `scene "attic": nothing leads to it from the start, "room"; add a portal with to: "attic"`,
		`world.scene("b").portal("p", { to: "room" }); world.scene(§"a").portal("p", { to: "b" });`: "nothing leads to it",
		`world.scene(§"a").portal("p", { to: "b" }); world.scene("b").portal("p", { to: "a" });`:    "nothing leads to it",
		`world.scene(§"attic");` + pulling(`player.teleport([1, 0, 1]); player.teleport(self.at);`): "nothing leads to it",

		`room.thing("t", { at: §[50, 0, 0] });`:                                                                                            "no one can reach it at [50,0,0]: it is off the ground, which reaches from [-20,0,-20] to [20,0,20]; move it, or make it a decoration",
		`room.thing("t", { at: §[0, 9, 0] });`:                                                                                             "nowhere to stand within reach",
		pen + `room.decoration(west); room.thing("t", { ...chest, at: §[10, 0, 0] });`:                                                     "no way leads there from where players arrive",
		pen + `room.decoration(west); room.portal("p", { to: "b", at: §[10, 0, 0] }); world.scene("b");`:                                   "no way leads there",
		pen + `room.thing("door", west); room.thing("t", { ...chest, at: §[10, 0, 0] });` + pulling(`self.hide();`):                        "no way leads there",
		`world.scene("m", { maze: "board.txt", spawn: [0.5, 0, 0.5] }).thing("t", { at: §[6.5, 0, 0.5] }); room.portal("p", { to: "m" });`: "no way leads there",

		pulling(`player.bag.add(§"kye");`):       `there is no item "kye"; did you mean "key"?`,
		pulling(`player.bags.§belt.add("key");`): `there is no bag "belt"; define it, or use "main"`,
		pulling(`player.teleport(§"rom");`):      `there is no scene "rom"`,
		pulling(`world.scenes.§rom?.tell("");`):  `there is no scene "rom"`,
		pulling(`scene.things.§levr.hide();`):    `there is no thing "levr"; did you mean "lever"?`,
		pulling(`scene.spawn(§"moth");`):         `there is no kind "moth"; define it first`,
		pulling(`scene.play(§"bell");`):          `there is no sound "bell"`,
		pulling(`§setTimeout(() => {}, 9);`):     "setTimeout would not survive a restart; use scene.emit",
		pulling(`player.holding(§"boost");`):     `there is no input "boost"`,
		`room.cell("lava");` + pulling(`scene.cells.set(self.at, "open"); scene.cells.set(self.at, §"larva");`):              `did you mean "lava"?`,
		`world.scene("s", { movement: "fly", ceiling: 20 }).thing("t", { at: §[0, 30, 0] }); room.portal("p", { to: "s" });`: "above the ceiling",
		grid + `g.thing("t", { at: §[6.5, 0, 0.5] });`:                                                                       "no way leads there",
		pulling(`scene.emit(§"tide");`):                           `nothing listens for "tide"; add a world.on for it`,
		pulling(`world.recipe(§"key:bt", "key", "key");`):         `did you mean "bit"?`,
		`room.thing("t", { actions: { a() {}, §a() {} } });`:      "only the last one counts",
		`room.decoration({ at: [5, 0, 0], model: §"sign.wrl" });`: `in sign.wrl, "Text" nodes are not drawn`,
	} {
		files := withFiles(unmarked(code))
		expectFaults(t, code, check(t, files), reason)
		if _, err := load(t, files, script.Options{}); err != nil {
			t.Errorf("%s\nshould load: %v", code, err)
		}
	}
}

func TestCheckRaisesNoFalseAlarm(t *testing.T) {
	const penned = pen + `const t = room.thing("t", { ...chest, at: [10, 0, 0] });`
	for _, code := range []string{
		`world.scene("attic");` + pulling(`player.teleport("attic");`),
		`const attic = world.scene("attic");` + pulling(`player.teleport(player.owner ? attic : room, [0, 0, 0]);`),
		`world.scene("attic");` + pulling(`player.teleport(world.scenes.attic);`),
		`world.scene("level2");` + pulling("player.teleport(`level${player.state.n}`);"),

		penned,
		penned + `room.thing("door", { ...west, actions: { open: ({ self }) => self.hide() } });`,
		penned + `const door = room.decoration("door", west);` + pulling(`door.change({ solid: false });`),
		penned + `room.thing("door", west);` + pulling(`scene.things.door?.remove();`),
		penned + `room.thing("door", west); world.on("use", (e) => e.thing.hide());`,
		penned + `room.decoration(west);` + pulling(`player.teleport([8, 0, 2]);`),
		penned + `room.decoration(west);` + pulling(`t.move([0, 0, 5]);`),
		penned + `room.decoration(west); room.portal("p", { to: "room", arrive: [8, 0, 2] });`,
		penned + `room.decoration(wall(6, 0, 0.3, 8, 1.3)); room.decoration(wall(8, 0, 0.3, 8, 2.2));`, // to jump over
		penned + `room.thing("gate", { ...west, team: "red" });`,
		`world.scene("s", { movement: "fly" }).thing("t", { at: [0, 30, 0] }); room.portal("p", { to: "s" });`,
		grid + `g.thing("t", { at: [6.5, 0, 0.5] }); g.thing("u", { at: [2.5, 0, 0.5], touch: ({ scene }) => scene.cells.set([3, 0, 0], "open") });`,
		`room.decoration({ at: [0, 9, 0] }); room.thing("notice", { at: [0, 9, 0], text: "Welcome" });`,

		pulling(`const bag = new Set(); bag.add("x"); player.state.things.x = player.state.bags.y;`),
		`const band = { play(tune) { return tune; } };` + pulling(`band.play("waltz");`),
		`world.about({ requires: { functions: ["weather"] } });`,
	} {
		expectFaults(t, code, check(t, withFiles(code)))
	}
}

func TestCheckFindsEveryMistakeOnceInOneRun(t *testing.T) {
	const code = `
		const tower = world.scene("tower", { level: §"tower.glb", §skye: "dusk" });
		tower.thing("door", { node: "Door" });
		tower.portal("down", { to: "room", at: [80, 0, 0] });
		room.portal("up", { to: §"towr", §colour: "red" });
		world.item("lens", { model: §"lens.glb", hotspots: { rim: [0, 0, 0] } });
		world.item("glass");
		world.recipe("lens:rim", §"key:bat", "glass");
		let visits = 0;
		room.thing("keeper", {
			at: [3, 0, 0],
			dialogue: { start: [{ ask: "A", next: §"job" }, { ask: "B", next: §"bye", run() { §visits++; } }] },
			use: { lens() {}, §lense() {} },
		});
		world.scene(§"cellar");
		room.thing("star", { at: §[0, 30, 0] });`
	expectFaults(t, code, check(t, alone(unmarked(code))),
		"tower.glb", `did you mean "sky"?`, `did you mean "tower"?`, `did you mean "color"?`, "lens.glb", `did you mean "bit"?`,
		`"job"`, `"bye"`, "state", `did you mean "lens"?`, "nothing leads to it", "no one can reach it")
}

func TestTheWorldsOfThisRepositoryCheckClean(t *testing.T) {
	for _, name := range append(worlds.Names(), filepath.Join("..", "..", "examples", "cafe", "world")) {
		source, err := script.Locate(name)
		if err == nil {
			err = script.Check(source, script.Options{})
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheExamplesInTheGuideCheckClean(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "scripts.md"))
	if err != nil {
		t.Fatal(err)
	}
	var code []byte
	for _, block := range regexp.MustCompile("(?s)```ts\n(.*?)```").FindAllSubmatch(page, -1) {
		code = append(code, block[1]...)
	}
	faults, _ := errors.AsType[script.Faults](check(t, fstest.MapFS{"world.ts": {Data: code}}))
	others := slices.DeleteFunc(slices.Clone(faults), func(f *script.Fault) bool { return strings.Contains(f.Reason, "there is no file") })
	if len(faults) == 0 || len(others) > 0 {
		t.Errorf("only the examples' files should be missing, but: %v", faults)
	}
}
