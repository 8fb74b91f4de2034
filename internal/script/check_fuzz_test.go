package script_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/script"
)

// definitions uses most options, each with a literal.
const definitions = `
	world.about({ name: "Fair" }); world.bag("main", { slots: 4, accepts: ["tool"] });
	world.item("ore", { stack: 4, categories: ["tool"] }); world.recipe("key:bit", "ore", "ore");
	const yard = world.scene("yard", { size: [20, 20], spawn: [1, 0, 1], speed: 4, movement: "grid", cooldown: 1, explore: true });
	const sky = world.scene("sky", { movement: "fly", ceiling: 30, cameras: ["orbit"] });
	yard.cell("moss"); yard.tick(() => {}, { every: 1 }); yard.input("shout", { action: true, press() {} });
	room.portal("door", { at: [0, 0, -5], to: "yard" }); yard.portal("up", { at: [3, 0, 3], to: "sky" });
	room.thing("smith", {
		at: [2, 0, 0], size: 1, shape: "box", color: "red", solid: false, state: { n: 0 }, patrol: [[2, 0, 0], [4, 0, 0]],
		shop: [{ pay: { ore: 2 }, get: { key: 1 }, stock: 5 }], dialogue: { start: [{ ask: "Hello?", next: "start", once: true }] },
	});`

var literal = regexp.MustCompile(`"[^"]*"|-?\d+|true|false|\[[^\[\]{}]*\]|\{[^\[\]{}]*\}`)

// FuzzCheck replaces one literal of a script. An author must be told of any mistake, and where it is.
func FuzzCheck(f *testing.F) {
	for i, value := range []string{`"Fair"`, "null", "-1", "1e308", "[]", "[null]", `"\0"`, "{ a: null }"} {
		f.Add(uint8(7*i), value)
	}
	places := literal.FindAllStringIndex(definitions, -1)
	f.Fuzz(func(t *testing.T, place uint8, value string) {
		at := places[int(place)%len(places)]
		code := definitions[:at[0]] + value + definitions[at[1]:]
		source, err := script.InFS(alone(code), "test")
		if err == nil {
			err = script.Check(source, script.Options{Log: func(_, _ string) {}})
		}
		faults, _ := errors.AsType[script.Faults](err)
		if err != nil && len(faults) == 0 {
			t.Errorf("%s gave no fault, but %v", value, err)
		}
		for _, fault := range faults {
			if fault.File != "world.ts" || fault.Line < 1 || fault.Column < 1 || strings.Contains(fault.Reason, "panic") {
				t.Errorf("%s gave %+v", value, fault)
			}
		}
	})
}
