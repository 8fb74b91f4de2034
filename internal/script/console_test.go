package script_test

import (
	"strings"
	"testing"
)

func TestTheConsole(t *testing.T) {
	p := enter(t, `room.thing("chest", { state: { coins: 3 } });`)
	for code, want := range map[string]string{
		`scene.things.chest`:       `"state":{"coins":3}`,
		`scene.players`:            `"name":"Ann"}]`,
		`new Set([1, 2])`:          `[1,2]`,
		`scene.things.chest.state`: `{"coins":3}`,
	} {
		if got, err := p.rig.Eval("room", code); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s gave %s, %v; want %s in it", code, got, err, want)
		}
	}
}
