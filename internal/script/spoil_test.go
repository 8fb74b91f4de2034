package script_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

// sound is a world that uses most options. Each value between « and » is one to spoil.
const sound = `
world.about({ name: «"W"», start: «"room"», playerState: «{ a: 1 }», requires: «{ diorama: "0.1" }» });
world.bag("belt", { slots: «2», accepts: «["tool"]» });
world.item("rod", { stack: «1», hotspots: «{ tip: [0, 1, 0] }», parts: «[{ size: 1 }]», actions: «{ wave() {} }» });
world.item("net", «{ model: "box.wrl" }»);
world.recipe(«"rod:tip"», "key", «"net"»);
const hall = world.scene("hall", { level: «"box.wrl"», spawn: «[0, 0.5, 0]», fog: «{ distance: 9 }», instances: «{ per: "team" }» });
hall.portal("out", { to: «"room"», at: «[3, 0.5, 3]» });
room.portal("in", { to: "hall", at: [5, 0, 5], arrive: «[1, 0.5, 1]» });
room.zone("z", { radius: «2», enter: «() => {}» });
room.when("w", { test: «() => true», run() {} });
room.thing("clerk", {
	at: [3, 0, 0], model: «"box.wrl"», scale: «0.1», light: «{ range: 2 }», patrol: «[[1, 0, 1]]», use: { net: «() => {}» },
	dialogue: { start: [«{ ask: "Hi", next: "more" }», { ask: «"Ho"» }], more: «[{ ask: "Bye" }]» },
	shop: [«{ get: { rod: 1 } }», { pay: «{ key: 1 }», get: «{ net: 1 }», stock: «1» }],
});
const board = world.scene("board", { movement: «"grid"», size: «[8, 8]» });
room.portal("down", { to: "board", at: [-5, 0, 5] });
board.cell("rock", { solid: «true» });
board.input("dig", { keys: «["KeyE"]», press: «() => {}» });
world.on("x", «() => {}»);`

// The builder goes on with what is left of a wrong declaration, which must neither trip it nor be taken
// for further mistakes.
func TestOneWrongValueIsOneMistakeAtMost(t *testing.T) {
	pieces := strings.Split(strings.ReplaceAll(sound, "»", "«"), "«")
	run := func(spoilt int, junk string) error {
		code := ""
		for i, piece := range pieces {
			if i == spoilt {
				piece = junk
			}
			code += piece
		}
		files := alone(code)
		files["box.wrl"] = &fstest.MapFile{Data: []byte("#VRML V2.0 utf8\nShape { geometry Box { size 9 1 9 } }")}
		return check(t, files)
	}
	if err := run(-1, ""); err != nil {
		t.Fatal(err)
	}
	junk := []string{`"junk"`, `[null]`, `{ junk: [] }`, `null`}
	for spoilt := 1; spoilt < len(pieces); spoilt += 2 {
		for _, value := range junk {
			err := run(spoilt, value)
			if faults, _ := errors.AsType[script.Faults](err); err != nil && len(faults) != 1 {
				t.Errorf("%s in place of %s:\n%.600s", value, pieces[spoilt], err)
			}
		}
	}
}
