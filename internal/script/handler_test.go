package script_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/wire"
)

const apology = "Something went wrong in this world's script, so that did not happen."

// leverWorld has a lever for each piece of code, the first on line 3. Pulling one changes all that
// it can and then runs the code. The dial shows what is left of that.
func leverWorld(codes ...string) string {
	world := `const spoil = (e) => { world.state.n = e.scene.state.n = e.player.state.n = 1; e.player.bag.add("key"); e.scene.tell("Clunk."); };`
	for i, code := range codes {
		world += fmt.Sprintf("\n"+`room.thing("lever%d", { solid: false, actions: { pull(e) { spoil(e); %s } } });`, i, code)
	}
	return world + `
	world.before("bag.add", () => {});
	room.thing("dial", { solid: false, actions: {
		read({ scene, player }) {
			player.bag.add("key");
			player.tell(JSON.stringify([world.state, scene.state, player.state, player.bag.count("key")]));
			player.bag.remove("key");
		},
	} });`
}

// pull checks that a lever's handler is undone and reported at its line, and that play goes on.
func (p player) pull(lever int, reason string) {
	p.t.Helper()
	seen, logged := p.types(fmt.Sprint("pull lever", lever))
	if seen != apology || !strings.HasPrefix(logged, fmt.Sprintf("world.ts:%d:", lever+3)) || !strings.Contains(logged, reason) {
		p.t.Errorf("lever %d: the player saw %q and the author %q, not %q", lever, seen, logged, reason)
	}
	if seen, logged := p.types("read dial"); !strings.Contains(seen, "[{},{},{},1]") {
		p.t.Errorf("after lever %d: the dial shows %q, and the log %q", lever, seen, logged)
	}
}

func TestAHandlerThatKeepsRunningAwayIsRested(t *testing.T) {
	p := enter(t, leverWorld(`for (;;) {}`))
	p.pull(0, "does a loop never end?")
	p.pull(0, "does a loop never end?")
	p.pull(0, "rested for a few seconds")
	p.types("go north 15")
	p.types("go south 30")
	p.pull(0, "does a loop never end?")
}

func TestAFailedHandlerIsUndone(t *testing.T) {
	cases := []struct{ code, reason string }{
		{`throw new Error("jammed");`, "jammed"},
		{`throw "jammed";`, "jammed"},
		{`e.player.state.no.such = 1;`, "of undefined"},
		{`for (;;) {}`, "ran out of time"},
		{`for (;;) try { for (;;) {} } catch {}`, "ran out of time"},
		{`for (;;) e.player.bag.count("key");`, "ran out of time"},
		{`const f = () => f() + 1; f();`, "too many calls"},
		{`JSON.parse("[".repeat(1e5));`, "too many calls"},
		{`new ArrayBuffer(200e6);`, "128 MB of memory"},
		{`const o = {}; o.o = o; e.self.state.o = o;`, `"o" holds itself`},
		{`let v = 1; for (let i = 0; i < 200; i++) v = [v]; e.self.state.v = v; throw "it fits";`, "it fits"},
		{`let v = 1; for (let i = 0; i < 201; i++) v = [v]; e.self.state.v = v;`, "at most 200 deep"},
		{`let v = 1; for (let i = 0; i < 1e4; i++) v = { v }; e.self.state.v = v;`, "at most 200 deep"},
		{`e.player.bag.add("key", "3");`, `expected a number, not "3"`},
		{`e.player.bag.add();`, `expected text, not undefined`},
		{`e.player.bag.add("key", -1);`, "whole number"},
		{`e.player.bag.add("key", 1e30);`, "whole number"},
		{`e.player.bag.remove("key", 0);`, "whole number"},
		{`e.self.hide(e.player);`, "{ for: player }"},
		{`world.item("late");`, "belongs at the top of the script"},
		{`Promise.resolve();`, "would not survive a restart"},
	}
	var codes []string
	for _, c := range cases {
		codes = append(codes, c.code)
	}
	p := enter(t, leverWorld(codes...))
	for i, c := range cases {
		p.pull(i, c.reason)
	}
}

// Nothing but the end of its process stops an abandoned VM, so this test runs in one of its own.
func TestAHandlerThatIgnoresItsDeadlineIsAbandoned(t *testing.T) {
	const apart = "DIORAMA_TEST_APART"
	if os.Getenv(apart) == "" {
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), apart+"=1")
		if output, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	p := enter(t, leverWorld(
		`const big = ["x".repeat(1e5)]; for (;;) JSON.stringify([big, big, big, big, big, big, big, big, big, big]);`,
		`new Array(2 ** 32 - 1).indexOf(1);`,
	))
	for lever := range 2 {
		p.pull(lever, "could not be stopped, so it is off")
		p.pull(lever, "is off until the script is loaded again")
	}
}

func TestEventsThatSetEachOtherOffComeToAnEnd(t *testing.T) {
	p := enter(t, `
	world.before("bag.add", (e) => e.player.bag.add("key"));
	world.on("echo", ({ scene }) => { scene.emit("echo"); scene.emit("echo"); });
	room.thing("well", { actions: { dip: ({ player }) => player.bag.add("key"), call: ({ scene }) => scene.emit("echo") } });`)
	if seen, logged := p.types("dip well"); seen != apology || !strings.Contains(logged, "set each other off") || !strings.HasPrefix(logged, "world.ts:3:") {
		t.Errorf("the player saw %q and the author %q", seen, logged)
	}
	if _, logged := p.types("call well"); logged == "" || strings.Count(logged, "\n") > 2 {
		t.Errorf("the author saw %.500q", logged)
	}
}

func TestAScriptHasNoWayOut(t *testing.T) {
	p := enter(t, `room.thing("door", { actions: { try({ player }) {
		const doors = ["require", "process", "fetch", "XMLHttpRequest", "WebSocket", "std", "os", "Deno", "print", "scriptArgs"];
		player.tell("Open: " + doors.filter((name) => name in globalThis) + ".");
	} } });`)
	if seen, _ := p.types("try door"); seen != "Open: ." {
		t.Error(seen)
	}
}

func TestALoopingConditionHasOneAllowanceForAllPlayers(t *testing.T) {
	// Two of them, since one alone would be rested before it had used the allowance up.
	p := enter(t, `for (const id of ["stuck", "jammed"]) world.when(id, { test() { if (world.state.on) for (;;); }, run() {} });
	room.thing("switch", { actions: { flip() { world.state.on = true; } } });`)
	for i := range 8 {
		if err := p.rig.Player(fmt.Sprint("Guest ", i)).Connect(); err != nil {
			t.Fatal(err)
		}
	}
	p.types("go switch")
	p.types("flip switch")
	if err := p.rig.Pass(wire.Tick); err != nil {
		t.Fatal(err)
	}
	if logged := strings.Join(p.rig.Faults, "\n"); !strings.Contains(logged, "used up all the time") {
		t.Error(logged)
	}
}
