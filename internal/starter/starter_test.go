package starter_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/starter"
	"github.com/diorama-worlds/diorama/worlds"
)

// typeErrors returns what TypeScript's own compiler says of a folder, which has no packages in or above it.
func typeErrors(t *testing.T, dir string) string {
	t.Helper()
	tsc := filepath.Join("..", "..", "node_modules", "typescript", "bin", "tsc")
	if _, err := os.Stat(tsc); err != nil {
		t.Skip("this needs `npm ci`")
	}
	output, err := exec.CommandContext(t.Context(), "node", tsc, "--pretty", "false", "-p", dir).CombinedOutput()
	if err != nil && len(output) == 0 {
		t.Fatal(err)
	}
	return string(output)
}

func TestAnEditorAcceptsEveryNewWorld(t *testing.T) {
	dir := t.TempDir()
	if _, err := starter.Write(dir, starter.World()); err != nil {
		t.Fatal(err)
	}
	for _, name := range worlds.Names() {
		source, err := script.Locate(name)
		if err == nil {
			err = os.CopyFS(filepath.Join(dir, name), source.Files)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if said := typeErrors(t, dir); said != "" {
		t.Error(said)
	}
}

func TestAnEditorFindsMistakes(t *testing.T) {
	lines := []struct{ code, complaint string }{
		{`import { world } from "diorama"; const room = world.scene("room");`, ""},
		{`room.thing("a", { colour: "red" });`, "Did you mean to write 'color'?"},
		{`room.thing("b", { shape: "cube" });`, `'"cube"' is not assignable`},
		{`room.thing("c", { at: [1, 2] });`, "[number, number, number]"},
		{`room.thing("d", { actions: { open: ({ player }) => player.tel("Hi") } });`, "Did you mean 'tell'?"},
		{`room.thing("e", { dialogue: { start: [{ ask: "Hi", anser: "Ho" }] } });`, "Did you mean to write 'answer'?"},
		{`world.on("bag.add", (e) => e.itme);`, "'itme' does not exist"},
		{`world.on("scene.start", (e) => e.player);`, "'player' does not exist"},
		{`setTimeout(() => {}, 1);`, "Cannot find name 'setTimeout'"},
		{`const door = room.thing("door", { state: { n: 0 }, actions: { open: () => door.hide() } }); door.hyde();`, "'hyde' does not exist"},
		// State takes any key and any value, however it starts.
		{`room.thing("f", { state: { by: null, all: [] }, actions: { a({ self }) { self.state.by = "x"; self.state.all.push(self.state.more); } } });`, ""},
		{`room.thing("g", { state: { n: 0 }, actions: { reset({ self }) { self.state = {}; } } });`, ""},
		{`function double(n) { return n * 2; } world.on("mine", (e) => console.log(double(e.data.n)));`, ""},
	}
	dir, code := t.TempDir(), ""
	for _, line := range lines {
		code += line.code + "\n"
	}
	if err := os.WriteFile(filepath.Join(dir, "world.ts"), []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := starter.Equip(dir); err != nil {
		t.Fatal(err)
	}
	said := typeErrors(t, dir)
	for i, line := range lines {
		_, rest, _ := strings.Cut(said, fmt.Sprintf("world.ts(%d,", i+1))
		if got, _, _ := strings.Cut(rest, "\n"); !strings.Contains(got, line.complaint) || line.complaint == "" && got != "" {
			t.Errorf("%s\n got: %s\nwant: %s", line.code, got, line.complaint)
		}
	}
}
