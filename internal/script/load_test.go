package script_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/version"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/worlds"
)

func TestMistakesKeepAWorldFromLoading(t *testing.T) {
	for code, reason := range map[string]string{
		`const a = §;`:                                        `Unexpected ";"`,
		`world.item(§“a”);`:                                   "use straight quotes",
		"// caf§\xe9":                                         "save the file as UTF-8",
		`import §"node:fs";`:                                  `a script can import "diorama" and files in its own folder`,
		`import §"../secret";`:                                `a script can import "diorama" and files in its own folder`,
		`import §"./itms";`:                                   "no such file",
		`import { §wrld } from "diorama"; wrld.x;`:            `in "diorama" for import "wrld"`,
		`§wrld.item("a");`:                                    "'wrld' is not defined",
		`room.§thng("a");`:                                    `"thng" is not a function; did you mean "thing"?`,
		`world.about({ start: §"rom" });`:                     `there is no scene "rom"; did you mean "room"?`,
		`world.item(§"key");`:                                 `item "key": that id is already in use, at world.ts:1; give one of them another`,
		`world.scene(§"room");`:                               "already in use",
		`room.thing("t"); room.portal(§"t", { to: "room" });`: "already in use, at world.ts:2",
		`world.item(§"a:b");`:                                 "cannot be an id",
		`world.§scene({ size: [4, 4] });`:                     "needs an id",
		`world.scene("a", { size: §[4, 4, 4] }).portal("p", { to: "room", at: [90, 0, 0] }); room.portal("p", { to: "a" });`: "size must be [width, depth]",
		`room.portal("p", { to: §"rom" });`:                                                                  `portal "p": it leads to "rom", which is not a scene; did you mean "room"?`,
		`room.portal("p", { to: §"cellar" });`:                                                               `which is not a scene; define it, or use "room"`,
		`room.portal(§"p", {});`:                                                                             "leads nowhere",
		`room.portal("p", { §too: "room" });`:                                                                `there is no option "too"; did you mean "to"?`,
		`room.portal("p", { to: "room", at: §[50, 0, 0] });`:                                                 "off the ground",
		`room.thing("t", { name: "é🐟", §colour: "red" });`:                                                   `there is no option "colour"; did you mean "color"?`,
		`room.thing("t", { parts: [{}, { §sise: 2 }] });`:                                                    `did you mean "size"?`,
		`room.thing("t", { light: { §rang: 2 } });`:                                                          `did you mean "range"?`,
		`room.thing("t", { dialogue: { start: [{ ask: "Hi", §anser: "Ho" }] } });`:                           `did you mean "answer"?`,
		`world.bag("b", { §weight: 3 });`:                                                                    "the options are accepts, name and slots",
		`room.thing("t", { §open() {} });`:                                                                   `there is no option "open"; to make it an action, write actions: { open() { ... } }`,
		`room.thing("t", { color: §"gren" });`:                                                               `did you mean "green"?`,
		`room.thing("t", { at: §[1, 2] });`:                                                                  "is not three numbers",
		`room.thing("t", { at: §[1, 0 / 0, 2] });`:                                                           "NaN",
		`room.thing("t", { shape: §7 });`:                                                                    "shape must be text",
		`room.thing("t", { name: §7 });`:                                                                     "name must be text",
		`room.thing("t", { shape: §"cube" });`:                                                               `there is no shape "cube"`,
		`room.thing(§"t", { shape: "box", parts: [{}] });`:                                                   "a shape or parts, not both",
		`room.thing("t", { model: §"lost.glb" });`:                                                           `there is no file "lost.glb"; put it in the world's folder`,
		`world.item("t", { picture: §"World.ts" });`:                                                         `there is no file "World.ts", but there is "world.ts": only the letter case differs`,
		`world.sound("s", { file: §"lost.ogg" }); room.thing("t", { sound: "s" });`:                          "lost.ogg",
		`room.thing("t", { model: §"world.ts" });`:                                                           "world.ts",
		`room.thing("t", { actions: { open: §"Hi" } });`:                                                     "where a function should",
		`room.thing("t", { actions: { async §open() {} } });`:                                                "cannot be async or a generator; to go on later, use scene.emit with after",
		`room.thing("t", { state: { §f() {} } });`:                                                           "state.f holds a function",
		`room.thing("t", { use: { §kye() {} } });`:                                                           `there is no item "kye"; did you mean "key"?`,
		`room.thing("t", { shop: [{ get: { key: 1 }, pay: { §kee: 1 } }] });`:                                `did you mean "key"?`,
		`room.thing("t", { shop: [{ get: { key: §0 } }] });`:                                                 "whole number",
		`room.thing("t", { shop: [{ get: { key: §1.5 } }] });`:                                               "key must be a whole number",
		`room.thing("t", { dialogue: §{ begin: [{ ask: "Hi", next: "start" }] } });`:                         `named "start"`,
		`room.thing("t", { dialogue: { start: [{ ask: "Hi", next: §"stort" }] } });`:                         `which is not in the dialogue; did you mean "start"?`,
		`room.zone(§"z", {});`:                                                                               "either a radius or a size",
		`room.when(§"w", { test: () => true });`:                                                             "test and run",
		`world.recipe("key", §"key:bet", "key");`:                                                            `"key" has no hotspot "bet"; did you mean "bit"?`,
		`world.item("a", { §hotspot: { x: [0, 0, 0] } }); world.item("b"); world.recipe("a:x", "key", "b");`: `did you mean "hotspots"?`,
		`world.recipe("key", "key", §"key");`:                                                                "an ingredient of itself",
		`world.item("a"); world.item("b"); world.recipe("key", "b", "a"); world.recipe("a", "b", §"key");`:   "(key needs a needs key); make a new item instead",
		`world.on(§"bag.added", () => {});`:                                                                  `did you mean "bag.add"?`,
		`world.before(§"scene.enter", () => {});`:                                                            "cannot be cancelled",
		`§room.state.lit = true;`:                                                                            "works only in a handler",
		`§setTimeout(() => {}, 1);`:                                                                          "use scene.emit",
		`§await 1;`:                                                                                          "what follows an await would not survive a restart; use scene.emit",
		`const later = §async () => { await 1; await 2; }; world.on("x", () => later());`:                    "what follows an await",
		`world.on(§"x", async () => { await 1; });`:                                                          "cannot be async",

		// Through variables, loops and the author's own functions.
		`const wood = { §colr: "tan" }; room.thing("a", { ...wood }); room.thing("b", wood);`:     `did you mean "color"?`,
		`for (const id of "abc") room.thing(id, { §colr: "tan" });`:                               `did you mean "color"?`,
		`const door = (id, to) => room.portal(id, { to }); door("a", "room"); door("b", §"rom");`: `did you mean "room"?`,

		`world.about({ requires: { diorama: §"99.1" }, weather: true });`:               "this world needs Diorama 99.1 or later, and this is " + version.Current,
		`room.thing("t", { wings: 2 }); world.about({ requires: { diorama: §"99" } });`: "needs Diorama 99",
		`room.levitate(); world.about({ requires: { diorama: §"99" } });`:               "needs Diorama 99",
		`world.about({ requires: { diorama: §"new" } });`:                               "is not a version",
		`world.about({ requires: { diorama: §0.1 } });`:                                 "diorama must be text",
		`world.about({ requires: { diorama: "0.1", functions: §["weather"] } });`:       `needs a host that gives it the Go function "weather"`,
	} {
		_, err := load(t, alone(unmarked(code)), script.Options{})
		expectFaults(t, code, err, reason)
	}
}

func TestAMistakeWithNoPlaceIsPutAtTheTop(t *testing.T) {
	for code, want := range map[string]string{`throw "oops";`: "oops", `world.state.f = () => {};`: "state.f holds a function"} {
		if _, err := load(t, alone(code), script.Options{}); !strings.HasPrefix(fmt.Sprint(err), "world.ts:1:1: "+want) {
			t.Errorf("%s: got %v", code, err)
		}
	}
}

func TestAWorldLoadsWithWhatItRequires(t *testing.T) {
	files := alone(`world.about({ requires: { diorama: "` + version.Current + `", functions: ["weather"] } });`)
	weather := func(*world.Tx, json.RawMessage) (any, error) { return "rain", nil }
	if _, err := load(t, files, script.Options{Functions: map[string]script.Function{"weather": weather}}); err != nil {
		t.Error(err)
	}
}

func TestALoadTellsWhatItRead(t *testing.T) {
	var told []string
	hash := func(board string, settings map[string]string) string {
		files := alone(`import "./more"; world.setting("A", "");`)
		files["more.ts"] = &fstest.MapFile{Data: []byte(`import { world } from "diorama"; world.scene("m", { maze: "board.txt" });`)}
		files["board.txt"], files["notes.txt"] = &fstest.MapFile{Data: []byte("2\n" + board)}, &fstest.MapFile{}
		program, err := load(t, files, script.Options{Settings: settings, Reading: func(path string) { told = append(told, path) }})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(program.Files); got != "[board.txt more.ts world.ts]" || !slices.Contains(told, "board.txt") {
			t.Errorf("it read %s, and told of %s", got, told)
		}
		return program.Hash
	}
	first := hash("00\n01", nil)
	if first != hash("00\n01", nil) || first == hash("00\n10", nil) || first == hash("00\n01", map[string]string{"A": "b"}) {
		t.Error("the hash should change with the files and the settings, and only with them")
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range worlds.Names() {
		b.Run(name, func(b *testing.B) {
			source, err := script.Locate(name)
			for err == nil && b.Loop() {
				var program *script.Program
				if program, err = script.Load(source, script.Options{}); err == nil {
					program.Close()
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestAMistakeInAModuleNamesThatModule(t *testing.T) {
	files := alone(`import "./my parts/items.js";`)
	files["my parts/items.ts"] = &fstest.MapFile{Data: []byte("\ufeffimport { world } from 'diorama';\r\n\r\nworld.item('');")}
	_, err := load(t, files, script.Options{})
	if want := filepath.Join("my parts", "items.ts") + ":3:"; !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want it at %s", err, want)
	}
}

func TestALinkDoesNotLeadOutOfTheWorld(t *testing.T) {
	outside, dir := filepath.Join(t.TempDir(), "secret.ts"), t.TempDir()
	for file, content := range map[string]string{outside: "", filepath.Join(dir, "world.ts"): header + `import "./link";`} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(outside, filepath.Join(dir, "link.ts")); err != nil {
		t.Skip(err)
	}
	source, err := script.Locate(dir)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := script.Load(source, script.Options{}); !strings.Contains(fmt.Sprint(err), "no such file") {
		t.Errorf("got %v", err)
	}
}

func TestSettings(t *testing.T) {
	for _, c := range []struct {
		given map[string]string
		want  string
	}{
		{nil, "4"},
		{map[string]string{"SIDE": "7"}, "8"},
		{map[string]string{"SIDE": "wide"}, `SIDE must be a number, not "wide"`},
		{map[string]string{"SIDES": "7"}, `no setting "SIDES"; did you mean "SIDE"?`},
	} {
		program, err := load(t, alone(`world.about({ name: String(world.setting("SIDE", 3) + 1) });`), script.Options{Settings: c.given})
		got := fmt.Sprint(err)
		if err == nil {
			got = program.World.Name
		}
		if !strings.HasSuffix(got, c.want) {
			t.Errorf("with %v: got %s, want %s", c.given, got, c.want)
		}
	}
}
