package text_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

const garage = `import { world } from "diorama";
	world.item("oil", { name: "oil can", actions: { shake() {} } }); world.item("rag"); world.item("tyre");
	const garage = world.scene("garage", { size: [40, 400] });
	garage.thing("car", { name: "Old Car", at: [2, 0, 0], actions: { open() {} }, shop: [{ get: { tyre: 1 } }] });
	garage.thing("cache", { hidden: true, actions: { open() {}, oust() {} } });
	for (let i = 60; i > 0; i--) garage.thing("post " + i, { at: [0, 0, 3 * i] });
	world.on("scene.enter", ({ player }) => { player.bag.add("oil"); player.bag.add("rag"); });`

func enter(t *testing.T, code string) (*transcript.Rig, *transcript.Player) {
	source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(code)}}, "test")
	if err != nil {
		t.Fatal(err)
	}
	program, err := script.Load(source, script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	rig, err := transcript.NewRig(t.Context(), program)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = rig.Close() })
	for _, name := range []string{"Ann", "Bob"} {
		if err := rig.Player(name).Connect(); err != nil {
			t.Fatal(err)
		}
	}
	return rig, rig.Player("Ann")
}

func complete(t *testing.T, rig *transcript.Rig, p *transcript.Player, prefix string) []string {
	t.Helper()
	packet, _ := wire.Pack(&wire.Request{Kind: &wire.Request_Complete{Complete: prefix}})
	p.Peer.Send(packet)
	if err := rig.Pass(wire.Tick); err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(p.Events, func(e *wire.Event) bool { return e.GetCompletions().GetPrefix() == prefix })
	if i < 0 {
		t.Fatalf("%q got no answer", prefix)
	}
	return p.Events[i].GetCompletions().GetLines()
}

func TestCompletion(t *testing.T) {
	rig, ann := enter(t, garage)
	for prefix, want := range map[string][]string{
		"o":                 {"offer", "open"},
		"OPEN ":             {"open Old Car"},
		"go c":              nil,
		"go b":              {"go Bob"},
		"shake ":            {"shake oil can"},
		"drop ":             {"drop oil can", "drop rag"},
		"use oil can on ol": {"use oil can on Old Car"},
		"combine rag o":     {"combine rag oil can"},
		"buy ":              {"buy tyre from Old Car"},
		"trade ":            {"trade Bob"},
	} {
		if got := complete(t, rig, ann, prefix); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %q", prefix, got, want)
		}
	}
}

func TestLookListsTheNearestOfManyThings(t *testing.T) {
	_, ann := enter(t, garage)
	things := ann.Lines[slices.Index(ann.Lines, "Things:")+1:]
	for i, want := range map[int]string{0: "Old Car (", 1: "post 1 (", 39: "post 39 (", 40: "and 21 more"} {
		if !strings.Contains(things[i], want) {
			t.Errorf("line %d is %q, want %q", i, things[i], want)
		}
	}
}
