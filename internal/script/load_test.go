package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

func TestMistakesAreReportedWhereTheyAre(t *testing.T) {
	for _, c := range []struct{ code, place, reason string }{
		{`const a = ;`, "2:11", `Unexpected ";"`},
		{"// caf\xe9", "2:7", "save the file as UTF-8"},
		{`import "node:fs";`, "2:8", `a script can import "diorama" and files in its own folder`},
		{`import "../secret";`, "2:8", `a script can import "diorama" and files in its own folder`},
		{`import "./itms";`, "2:8", "no such file"},
		{`import { wrld } from "diorama"; wrld.x;`, "2:10", `in "diorama" for import "wrld"`},
		{`wrld.item("a");`, "2:1", "'wrld' is not defined"},
		{`room.thng("a");`, "2:6", "not a function"},
		{`throw "oops";`, "1:1", "oops"},
		{`world.about({ start: "rom" });`, "2:7", `there is no scene "rom"; did you mean "room"?`},
		{`world.scene("room");`, "2:7", "already in use"},
		{`world.scene("a:b");`, "2:7", "cannot be an id"},
		{`world.scene({ size: [4, 4] });`, "2:7", "needs an id"},
		{`world.scene("a", { size: [4, 4, 4] });`, "2:7", "size must be [width, depth]"},
		{`room.portal("p", { to: "rom" });`, "2:6", `it leads to "rom", which is not a scene; did you mean "room"?`},
		{`room.portal("p", {});`, "2:6", "leads nowhere"},
		{`room.thing("t", { colour: "red" });`, "2:6", `there is no option "colour"; did you mean "color"?`},
		{`room.thing("t", { open() {} });`, "2:6", `there is no option "open"`},
		{`room.thing("t", { color: "gren" });`, "2:6", `did you mean "green"?`},
		{`room.thing("t", { at: [1, 2] });`, "2:6", "is not three numbers"},
		{`room.thing("t", { at: [1, 0 / 0, 2] });`, "2:6", "NaN"},
		{`room.thing("t", { name: 7 });`, "2:6", "name must be text"},
		{`room.thing("t", { shape: "cube" });`, "2:6", `there is no shape "cube"`},
		{`room.thing("t", { shape: "box", parts: [{}] });`, "2:6", "a shape or parts, not both"},
		{`room.thing("t", { model: "lost.glb" });`, "2:6", "lost.glb"},
		{`room.thing("t", { model: "world.ts" });`, "2:6", "world.ts"},
		{`room.thing("t", { actions: { open: "Hi" } });`, "2:6", "where a function should"},
		{`room.thing("t", { actions: { async open() {} } });`, "2:6", "cannot be async"},
		{`room.thing("t", { state: { f() {} } });`, "2:6", "state.f holds a function"},
		{`room.thing("t", { use: { kye() {} } });`, "2:6", `did you mean "key"?`},
		{`room.thing("t", { shop: [{ get: { key: 0 } }] });`, "2:6", "whole number"},
		{`room.thing("t", { shop: [{ get: { key: 1.5 } }] });`, "2:6", "key must be a whole number"},
		{`room.thing("t", { dialogue: { begin: [] } });`, "2:6", `named "start"`},
		{`room.thing("t", { dialogue: { start: [{ ask: "Hi", next: "stort" }] } });`, "2:6", `did you mean "start"?`},
		{`room.zone("z", {});`, "2:6", "either a radius or a size"},
		{`room.when("w", { test: () => true });`, "2:6", "test and run"},
		{`world.recipe("key:bet", "key", "key");`, "2:7", `"key" has no hotspot "bet"; did you mean "bit"?`},
		{`world.recipe("key", "key", "key");`, "2:7", "an ingredient of itself"},
		{`world.on("bag.added", () => {});`, "2:7", `did you mean "bag.add"?`},
		{`world.before("scene.enter", () => {});`, "2:7", "cannot be cancelled"},
		{`room.state.lit = true;`, "2:1", "works only in a handler"},
		{`world.state.f = () => {};`, "1:1", "state.f holds a function"},
		{`setTimeout(() => {}, 1);`, "2:1", "use scene.emit"},
	} {
		_, err := load(t, alone(c.code), script.Options{})
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "world.ts:"+c.place+": ") || !strings.Contains(got, c.reason) {
			t.Errorf("%s\n got: %s\nwant: world.ts:%s: ...%s...", c.code, got, c.place, c.reason)
		}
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
