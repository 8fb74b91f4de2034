package script_test

import (
	"strings"
	"testing"
	"testing/fstest"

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
	program, err := load(t, alone(code), script.Options{})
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
