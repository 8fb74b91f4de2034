package script_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

func withLibrary(code string) fstest.MapFS {
	files := alone(`import { Noise } from "./noise.js"; const noise = new Noise();` + code)
	files["noise.js"] = &fstest.MapFile{Data: []byte(`export class Noise {
		at(x) { return x * 2; }
		async fetch(url) { return await url; }
		async all(urls) { for await (const url of urls) this.at(url); }
		async *stream() { yield 1; }
	}`)}
	return files
}

func TestALibrarysAwaitIsAFaultOnlyWhenItIsCalled(t *testing.T) {
	const sound = `e.player.tell("= " + noise.at(2));`
	p := enterWith(t, withLibrary(leverWorld(sound, `noise.fetch(1);`, `noise.all([1]);`, `noise.fetch(1); throw 1;`)))
	for lever, want := range []string{"", "noise.js:3:", "noise.js:4:", "world.ts:"} {
		if _, logged := p.types(fmt.Sprint("pull lever", lever)); !strings.HasPrefix(logged, want) || want == "" && logged != "" {
			t.Errorf("lever %d: the author saw %q", lever, logged)
		}
		if seen, logged := p.types("pull lever0"); !strings.HasSuffix(seen, "= 4") || logged != "" {
			t.Errorf("after lever %d the player saw %q and the author %q", lever, seen, logged)
		}
	}
	_, err := load(t, withLibrary(`noise.fetch(1);`), script.Options{})
	if got := fmt.Sprint(err); !strings.HasPrefix(got, "noise.js:3:") || !strings.Contains(got, "what follows an await") {
		t.Errorf("a call at load: %s", got)
	}
}

func TestAScriptThatOnlyTheEngineCanParseRunsWithAWarning(t *testing.T) {
	const code = `for (const { has = "x" in { x: 1 } } of [{}]) room.thing("sign" + has, {});`
	var logged string
	program, err := load(t, alone(code), script.Options{Log: func(_, text string) { logged += text }})
	if err != nil || !strings.Contains(logged, "could not be parsed") {
		t.Fatalf("%v, and the log has %q", err, logged)
	}
	if program.World.Scenes["room"] == nil {
		t.Error("the world has no room")
	}
	if _, logged := enter(t, code+pulling(`null.x;`)).types("pull lever"); !strings.HasPrefix(logged, "world.ts:") {
		t.Errorf("a fault is reported as %q", logged)
	}
}

func TestAnObjectThatAHandlerFreezesKeepsItsPrivateFields(t *testing.T) {
	const code = `class Ids { #n = 0; constructor() { Object.freeze(this); } next() { return ++this.#n; } }`
	if seen, logged := enter(t, code+pulling(`player.tell("= " + new Ids().next());`)).types("pull lever"); !strings.HasSuffix(seen, "= 1") {
		t.Errorf("the player saw %q and the author %q", seen, logged)
	}
}

// The engine counts calls, not bytes, and runs on a goroutine's stack, whose overflow would end the process.
func TestDepthInTheEnginesOwnCodeIsAFault(t *testing.T) {
	codes := []string{
		`JSON.parse("[".repeat(1e6));`,
		`let a = []; for (let i = 0; i < 2e4; i++) a = [a]; world.state.a = a;`,
		`let a = []; for (let i = 0; i < 2e4; i++) a = [a]; a.flat(Infinity);`,
		`let a = []; for (let i = 0; i < 2e4; i++) a = [a]; String(a);`,
		`new RegExp("(?:".repeat(1e6));`,
		`(0, eval)("(".repeat(1e6));`,
		`let p = {}; for (let i = 0; i < 2e4; i++) p = new Proxy(p, {}); p.x;`,
	}
	p := enter(t, leverWorld(codes...))
	for i, code := range codes {
		if seen, logged := p.types(fmt.Sprint("pull lever", i)); seen != apology {
			t.Errorf("%s: the player saw %q and the author %q", code, seen, logged)
		}
	}
}

// JavaScript's strings may hold half of a surrogate pair, as slice leaves, and NUL. Protocol Buffers refuse the first.
func TestTextThatIsNotUnicodeReachesPlayersAndIsSaved(t *testing.T) {
	const odd = `const odd = "a\0b" + "😀".slice(0, 1); world.on("x", () => {});`
	p := enter(t, odd+leverWorld(
		`const { player, scene } = e; player.tell(odd + "!"); player.state[odd] = scene.state[odd] = world.state[odd] = odd; scene.emit("x", odd, { after: 9, key: odd });`,
		`e.player.tell("= " + [e.player, e.scene, world].map((o) => o.state[odd] === odd));`))
	if seen, logged := p.types("pull lever0"); !strings.Contains(seen, "ab\uFFFD!") {
		t.Errorf("the player saw %q and the author %q", seen, logged)
	}
	if err := p.rig.Restart(nil); err != nil {
		t.Fatal(err)
	}
	if seen, logged := p.types("pull lever1"); !strings.HasSuffix(seen, "= true,true,true") {
		t.Errorf("after a restart the player saw %q and the author %q", seen, logged)
	}
}

func TestAForgottenImportIsNamed(t *testing.T) {
	_, err := load(t, fstest.MapFS{"world.ts": {Data: []byte(`world.scene("room");`)}}, script.Options{})
	if got := fmt.Sprint(err); !strings.HasPrefix(got, "world.ts:1:") || !strings.Contains(got, `import { world } from "diorama"`) {
		t.Error(got)
	}
}
