package world_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/transcript"
)

const tellArrivals = `world.on("thing.arrive", ({ scene, thing }) => scene.tell(thing.id + " " + Math.round(thing.at[0])));`

// hear returns what a player is told while some seconds pass.
func (g game) hear(p *transcript.Player, seconds time.Duration) []string {
	g.t.Helper()
	p.Lines = nil
	g.must(g.Pass(seconds * time.Second))
	return p.Lines
}

func TestAnEditedPatrolTakesEffect(t *testing.T) {
	yard := func(patrol string) string {
		return tellArrivals + `world.scene("yard", { spawn: [0, 0, 9] }).thing("guard", { speed: 10, patrol: ` + patrol + ` });`
	}
	g := start(t, load(t, yard(`[[1, 0, 0], [2, 0, 0], [3, 0, 0]]`)))
	ann := g.join("Ann")
	if got := g.hear(ann, 2); !slices.Equal(got, []string{"guard 1", "guard 2"}) {
		t.Fatalf("Ann hears %q", got)
	}
	// It arrives at a patrol of one point once.
	g.must(g.Restart(load(t, yard(`[[-7, 0, 0]]`))))
	if got := g.hear(ann, 10); !slices.Equal(got, []string{"guard -7"}) {
		t.Errorf("Ann hears %q", got)
	}
}

func TestThingsWithNoWayDoNotHoldUpOthers(t *testing.T) {
	g := start(t, load(t, tellArrivals+`
		const yard = world.scene("yard", { size: [20, 4], spawn: [9, 0, 0] });
		yard.decoration({ shape: "box", size: [1, 3, 6] });
		for (let i = 0; i < 100; i++) yard.thing("hen" + i, { at: [-5, 0, 0], solid: false, patrol: [[3, 0, 0]] });
		yard.thing("fox", { at: [3, 0, 0], patrol: [[5, 0, 0]] });`))
	if got := g.hear(g.join("Ann"), 10); !slices.Contains(got, "fox 5") {
		t.Errorf("Ann hears %q", got)
	}
}

func TestARemovedThingDoesNotArrive(t *testing.T) {
	g := start(t, load(t, tellArrivals+`
		const yard = world.scene("yard", { spawn: [0, 0, 9] });
		yard.thing("cat", { at: [0, 0, 0], patrol: [[2, 0, 0]] });
		yard.thing("mouse", { at: [0, 0, 3], patrol: [[2, 0, 3]] });
		world.on("thing.arrive", ({ scene }) => scene.things.mouse.remove());`))
	if got := g.hear(g.join("Ann"), 5); !slices.Equal(got, []string{"cat 2"}) {
		t.Errorf("Ann hears %q", got)
	}
}

func TestAThingWaitsWhileTheSceneIsEmpty(t *testing.T) {
	g := start(t, load(t, tellArrivals+`
		const yard = world.scene("yard", { spawn: [0, 0, 9] });
		yard.thing("snail", { speed: 1, patrol: [[15, 0, 0]] });
		yard.portal("in", { at: [0, 0, 11], to: "shed" });
		world.scene("shed").portal("out", { to: "yard" });`))
	ann := g.join("Ann", "go in")
	g.hear(ann, 15)
	g.join("Ann", "go out")
	if got := slices.Concat(slices.Clone(ann.Lines), g.hear(ann, 5)); slices.Contains(got, "snail 15") {
		t.Errorf("Ann hears %q", got)
	}
	if got := g.hear(ann, 15); !slices.Contains(got, "snail 15") {
		t.Errorf("Ann hears %q", got)
	}
}

func TestMistakesInSpawningAndWalking(t *testing.T) {
	g := start(t, load(t, `world.kind("moth"); world.scene("yard");`))
	for code, want := range map[string]string{
		`scene.spawn("moth", [1, 0, 1])`:                    "a kind and options",
		`scene.spawn("moth", 5)`:                            "a kind and options",
		`scene.spawn("moth").walk([1, 0, 1], { next: -1 })`: `no option "next"`,
	} {
		if _, err := g.Eval("yard", code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", code, err, want)
		}
	}
}
