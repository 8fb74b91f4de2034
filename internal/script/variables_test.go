package script_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

func TestAChangeThatCanBeSeenIsRefusedAtLoad(t *testing.T) {
	for _, code := range []string{
		`let n = 0;` + pulling(`§n++;`),
		`var n;` + pulling(`[§n] = [1];`),
		`let n = 0; { let n = 1; world.on("x", () => { [1].forEach(() => (§n += 1)); }); } console.log(n);`,
		`const n = [];` + pulling(`§n.push(player.id);`),
		`const n = new Map();` + pulling(`§n.set(player.id, 1);`),
		`const n = { scores: {} };` + pulling(`§n.scores[player.id] = 1;`),
		`const n = { a: 1 };` + pulling(`delete §n.a;`),
		`const n = new Uint8Array(4);` + pulling(`§n[0] = 1;`),
		`let n = 0; function bump() { §n += 1; } const twice = () => [bump(), bump()];` + pulling(`twice();`),
		`const counter = (n) => () => §n++; world.on("x", counter(0));`,
		`let n = false; function open() { §n = true; } room.thing("t", { actions: { open } });`,
	} {
		_, err := load(t, alone(unmarked(code)), script.Options{Log: func(_, _ string) {}})
		expectFaults(t, code, err, `a handler changes the script's variable "n", which would be lost in a restart and differ between scenes; keep it in world.state`)
	}
}

func TestAnyOtherChangeIsRefusedInPlay(t *testing.T) {
	// The definitions share line 2 with leverWorld's, and each change is made in the lever's own line or there.
	const definitions = `let n = 0; const next = () => n++; next();` +
		`const counter = (from) => () => ++from; const tick = counter(0);` +
		`const adder = (list) => (x) => list.push(x); const add = adder([]);` +
		`const deep = { map: new Map([["a", { b: [2, 1] }]]), set: new Set(), day: new Date(0), bytes: new Uint8Array(2) };` +
		`class Till { total = 0; #coins = 0; #log = []; static made = 0; pay() { this.total++; } drop() { this.#coins += 1; } note() { this.#log.push(1); } count() { Till.made++; } }` +
		`const till = new Till(); const pay = Till.prototype.pay.bind(new Till());` +
		`const ids = (function* () { yield 1; })(); const early = world.state; globalThis.shared = [];` +
		`const each = []; for (const o of [{}]) each.push(() => { o.x = 1; }); let lazy; const get = () => (lazy ??= 1);` +
		`let inCase; switch (n) { default: const held = []; inCase = (x) => same(held).push(x); } const same = (x) => x;`
	codes := []string{
		`next();`, `tick();`, `add(1);`, `each[0]();`, `get();`, `ids.next();`, `inCase(1);`,
		`same(deep).x = 1;`, `delete same(deep).set;`, `Object.assign(deep, { set: 1 });`,
		`deep.map.get("a").b.sort();`, `deep.map.get("a").b.pop();`, `deep.map.get("a").b.length = 0;`,
		`same(deep.map).clear();`, `same(deep.set).add(1);`, `deep.day.setTime(1);`, `same(deep.bytes).fill(1);`,
		`till.pay();`, `till.drop();`, `till.note();`, `till.count();`, `pay();`,
		`globalThis.n = 1;`, `shared.push(1);`, `early.x = 1;`, `room.visits = 1;`,
	}
	p := enter(t, definitions+leverWorld(codes...))
	for i, code := range codes {
		seen, logged := p.types("pull lever" + strconv.Itoa(i))
		if seen != apology || !strings.HasPrefix(logged, "world.ts:") || strings.HasPrefix(logged, "world.ts:1:") || !strings.Contains(logged, "keep it in world.state") {
			t.Errorf("%s: the player saw %q and the author %q", code, seen, logged)
		}
	}
}

func TestAnotherModulesVariablesAreKeptToo(t *testing.T) {
	const code = `import { bump, seen } from "./tally";`
	files := alone(code + pulling(`seen.push(1); bump();`))
	files["tally.ts"] = &fstest.MapFile{Data: []byte("export const seen = [];\nlet n = 0;\nexport function bump() { n++; }")}
	_, err := load(t, files, script.Options{})
	if got := fmt.Sprint(err); !strings.HasPrefix(got, "tally.ts:3:26: ") || !strings.Contains(got, `variable "seen"`) {
		t.Error(got)
	}
}

func TestWhatAHandlerMakesIsItsOwn(t *testing.T) {
	const definitions = `
		let total = 0; const count = (n) => (total += n); count(2); count(3);
		const table = []; for (let i = 0; i < 3; i++) table.push({ i });
		const counter = (n) => () => n++, pair = (a) => ({ get: () => a, set: (v) => (a = v, a) });
		const start = { list: [1] }, words = /\w+/g; let once; const lazy = () => (once ??= 7); lazy();
		class Box { #n = 0; constructor() { this.get = this.get.bind(this); } get() { return ++this.#n; } }
		const first = new Box(), door = room.thing("door", { solid: false }), parts = { door };
		const score = { get value() { return world.state.score; }, set value(v) { world.state.score = v; } };
		const odd = (list) => {
			const found = [];
			outer: for (const x of list) if (x % 2) found.push(() => x); else continue outer;
			if (list.length) for (const x of list) (() => found.push(() => -x))(); else found.length = 0;
			switch (found.length) { case 0: let y = 1; return () => y++; }
			try { throw list; } catch (e) { found.push(() => e.length); }
			return found.map((f) => f());
		};
		odd([]); odd([1]);
		const commented = (a) => (
			// a => b
			() => a++
		), text = (a) => ` + "`${(() => a)()}`" + `, modern = (s) => /(?<=a)\p{L}/v.test(s) && 1n;`
	for code, want := range map[string]string{
		`[total, table.map((row) => row.i), lazy()]`:                         `[5,[0,1,2],7]`,
		`const next = counter(1); next(); next()`:                            `2`,
		`const p = pair(1); p.set(4); p.get()`:                               `4`,
		`const box = new Box(); box.get(); box.get()`:                        `2`,
		`"a b".replace(words, "x")`:                                          `"x x"`,
		`[...table].reverse()[0]`:                                            `{"i":2}`,
		`world.state.a = start.list; world.state.a.push(2); world.state.a`:   `[1,2]`,
		`parts.door.state.open = true; score.value = 3; world.state.score`:   `3`,
		`[odd([1, 2]), odd([])(), commented(1)(), text(1), !!modern("ab")]`:  `[[1,-1,-2,2],1,1,"1",true]`,
		`let sum = 0; const add = (n) => { sum += n; }; add(1); add(2); sum`: `3`,
	} {
		last := strings.LastIndex(code, "; ") + 1
		p := enter(t, definitions+"\n"+pulling(code[:last]+`player.tell("= " + JSON.stringify(`+code[last:]+`));`))
		if seen, logged := p.types("pull lever"); !strings.HasSuffix(seen, "= "+want) {
			t.Errorf("%s: the player saw %q and the author %q, not %s", code, seen, logged, want)
		}
	}
}

// The bundler moves a CommonJS module, and the object that stands for a whole module, ahead of the rest.
func TestModulesOfEveryKindAreKept(t *testing.T) {
	files := alone(`import next from "./old.js"; import * as all from "./all"; import rows from "./rows.json"; next(); const same = (x) => x;` +
		leverWorld(`next();`, `same(all).seen.push(1);`, `same(rows)[0].n++;`))
	for name, code := range map[string]string{
		"old.js": "let n = 0; module.exports = () => n++;", "all.ts": "export const seen = [];", "rows.json": `[{ "n": 1 }]`,
	} {
		files[name] = &fstest.MapFile{Data: []byte(code)}
	}
	p := enterWith(t, files)
	for lever := range 3 {
		if _, logged := p.types(fmt.Sprint("pull lever", lever)); !strings.Contains(logged, "keep it in world.state") {
			t.Errorf("lever %d: the author saw %q", lever, logged)
		}
	}
}
