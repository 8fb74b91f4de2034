package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
)

// header is line 1 of every script in these tests.
const header = `import { world } from "diorama"; const room = world.scene("room"); world.item("key", { hotspots: { bit: [0, 0, 0] } });` + "\n"

func load(t *testing.T, files fstest.MapFS, options script.Options) (*script.Program, error) {
	t.Helper()
	source, err := script.InFS(files, "test")
	if err != nil {
		t.Fatal(err)
	}
	program, err := script.Load(source, options)
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

func alone(code string) fstest.MapFS { return fstest.MapFS{"world.ts": {Data: []byte(header + code)}} }

// player is someone in a running world.
type player struct {
	t   *testing.T
	rig *transcript.Rig
	*transcript.Player
}

func enter(t *testing.T, code string) player {
	t.Helper()
	return enterWith(t, alone(code))
}

func enterWith(t *testing.T, files fstest.MapFS) player {
	t.Helper()
	program, err := load(t, files, script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rig, err := transcript.NewRig(t.Context(), program)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = rig.Close() })
	p := player{t, rig, rig.Player("Ann")}
	if err := p.Connect(); err != nil {
		t.Fatal(err)
	}
	return p
}

// types returns what the player sees, and what the author does.
func (p player) types(line string) (seen, logged string) {
	p.t.Helper()
	p.Lines, p.rig.Faults = nil, nil
	if _, err := p.Type(line); err != nil {
		p.t.Fatal(err)
	}
	return strings.Join(p.Lines, "\n"), strings.Join(p.rig.Faults, "\n")
}

// mark stands in a test's code just before what a fault should point at.
const mark = "§"

func unmarked(code string) string { return strings.ReplaceAll(code, mark, "") }

// expectFaults checks that an error has a fault at each mark of some code that follows the header, and no others.
func expectFaults(t *testing.T, code string, err error, reasons ...string) {
	t.Helper()
	faults, _ := errors.AsType[script.Faults](err)
	pieces := strings.Split(code, mark)
	if len(faults) != len(reasons) || len(pieces) != len(reasons)+1 || err != nil && faults == nil {
		t.Errorf("%s\ngave %d faults, not %d:\n%v", code, len(faults), len(reasons), err)
		return
	}
	for i, fault := range faults {
		before := strings.Split(header+strings.Join(pieces[:i+1], ""), "\n")
		place := fmt.Sprintf("world.ts:%d:%d: ", len(before), 1+utf8.RuneCountInString(before[len(before)-1]))
		if got := fault.Error(); !strings.HasPrefix(got, place) || !strings.Contains(got, reasons[i]) {
			t.Errorf("%s\n got: %s\nwant: %s...%s...", code, got, place, reasons[i])
		}
	}
}
