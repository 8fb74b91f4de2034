package text_test

import (
	"slices"
	"strings"
	"testing"
	"time"
)

const arcade = `import { world } from "diorama";
	const hall = world.scene("hall", { movement: "fly", sight: { only: "team" } });
	hall.input("fire", { label: "Fire the gun", press: ({ player }) => player.tell("Bang.") });
	hall.input("thrust", { held: true });
	hall.input("cheat", { owner: true, held: true });
	world.on("scene.enter", ({ player }) => { player.team = player.name; });
	hall.tick(({ scene }) => {
		const n = (scene.scratch.n = Math.min((scene.scratch.n ?? 0) + 1, 200));
		scene.hud.text("score", n, { label: "Score" });
		scene.hud.banner("Insert coin");
	});`

func TestGameCommandsComplete(t *testing.T) {
	rig, ann := enter(t, arcade)
	for prefix, want := range map[string][]string{
		"f":       {"fire", "forward"},
		"thrust ": {"thrust off"},
		"pitch ":  {"pitch down", "pitch up"},
		"ch":      nil,
		"no":      nil,
		"go b":    nil, // Bob is of another team
	} {
		if got := complete(t, rig, ann, prefix); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", prefix, got, want)
		}
	}
}

func TestInputsAreCommandsAndHiddenPlayersAreNotListed(t *testing.T) {
	_, ann := enter(t, arcade)
	for line, want := range map[string]string{"FIRE": "Bang.", "help": "Fire the gun", "fyre": `Did you mean "fire"?`, "look": "fire, thrust, thrust off"} {
		ann.Lines = nil
		if _, err := ann.Type(line); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(ann.Lines, "\n"); !strings.Contains(got, want) || strings.Contains(got, "cheat") || strings.Contains(got, "Bob (") {
			t.Errorf("%q gave %q", line, got)
		}
	}
}

func TestARestlessHudDoesNotFloodTheStory(t *testing.T) {
	rig, ann := enter(t, arcade)
	ann.Lines = nil
	if err := rig.Pass(15 * time.Second); err != nil {
		t.Fatal(err)
	}
	// The score ran for ten seconds, and its last value is told once that has settled.
	if want := []string{"[Score] 200"}; !slices.Equal(ann.Lines, want) {
		t.Errorf("got %q, want %q", ann.Lines, want)
	}
}
