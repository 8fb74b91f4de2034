package worlds_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has what transcripts cannot see: the wire, and games that take too long to type.

func (g game) do(p *transcript.Player, line string) {
	g.t.Helper()
	if ok, err := p.Type(line); err != nil || !ok {
		g.t.Fatalf("%q: %v, after %q", line, err, p.Lines[len(p.Lines)-1])
	}
}

func heard(p *transcript.Player, text string) bool {
	return slices.ContainsFunc(p.Lines, func(line string) bool { return strings.Contains(line, text) })
}

func TestOthersSeeAFlyersWholeRotation(t *testing.T) {
	g := start(t, extended(t, "tag", ""), "sky", nil)
	ann, bob := g.join("Ann"), g.join("Bob")
	g.do(ann, "pitch up 45")
	g.do(ann, "roll 180")
	must(t, g.Pass(time.Second))
	for _, viewer := range []*transcript.Player{bob, g.join("Late")} {
		must(t, g.Pass(wire.Tick))
		seen := slices.Collect(viewer.Crowd.All())
		i := slices.IndexFunc(seen, func(m wire.Mover) bool { return m.Profile.GetName() == "Ann" })
		if i < 0 || seen[i].Pose.Tilt != (wire.Tilt{Pitch: 256 - 32, Roll: 128}) {
			t.Errorf("%s sees %v", viewer.Name, seen)
		}
	}
}

func TestTheDungeonSendsNothingThatIsInTheFog(t *testing.T) {
	g := start(t, extended(t, "dungeon", ""), "dungeon", nil)
	ann := g.join("Ann")
	must(t, g.Pass(5*time.Second))
	inSight := func(x, z float32) bool { return x < 5 && z < 5 }
	cells := 0
	for _, e := range ann.Events {
		if e.GetScene().GetTerrain() != "" {
			t.Error("the maze is served")
		}
		for _, thing := range slices.Concat(e.GetScene().GetThings(), e.GetThings().GetPut()) {
			if !inSight(thing.GetAt().GetX(), thing.GetAt().GetZ()) {
				t.Errorf("%s was sent", thing.GetId())
			}
		}
		for _, patch := range e.GetCells().GetPatches() {
			for n, kind := range patch.GetKinds() {
				x, z := patch.GetCorner().GetX()+int32(n)%int32(patch.GetWidth()), patch.GetCorner().GetZ()+int32(n)/int32(patch.GetWidth())
				if cells += int(min(kind, 1)); kind != 0 && !inSight(float32(x), float32(z)) {
					t.Errorf("the cell %d, %d was sent", x, z)
				}
			}
		}
	}
	if cells == 0 {
		t.Error("no cells were sent at all")
	}
}

func TestTheDungeonFillsUpAgainWhenItsLastGoldIsTaken(t *testing.T) {
	g := start(t, extended(t, "dungeon", ""), "dungeon", nil)
	ann := g.join("Ann")
	const heaps = `Object.values(scene.things).filter((thing) => thing.kind === "gold")`
	g.eval(`scene.cells.reveal(); scene.state.heaps = 1`)
	g.do(ann, "take gold")
	must(t, g.Pass(time.Second))
	if !heard(ann, "Ann is the richest") {
		t.Fatalf("Ann read %q", ann.Lines)
	}
	must(t, g.Restart(nil))
	must(t, g.Pass(6*time.Second))
	if got := g.eval(`[%s.length, scene.cells.seen([19, 0, 13]), scene.players[0].bag.count("gold")].join()`, heaps); got != `"14,false,1"` {
		t.Errorf("the heaps, whether the far corner is seen, and Ann's gold are %s", got)
	}
}

func TestWhoeverIsItStaysItThroughARefresh(t *testing.T) {
	g := start(t, extended(t, "tag", ""), "sky", nil)
	ann := g.join("Ann")
	g.join("Bob")
	must(t, ann.Disconnect())
	must(t, ann.Connect())
	if got := g.eval(`scene.players.map(({ name, speed }) => name + " " + speed).join()`); got != `"Bob 10,Ann 13"` {
		t.Errorf("their speeds are %s", got)
	}
}

// Three rivals brawl beside a slime's lair, and now and then the host restarts.
func TestTheftAndDeathNeitherMakeNorLoseItems(t *testing.T) {
	g := start(t, extended(t, "dungeon", ""), "dungeon", nil)
	rivals := []*transcript.Player{g.join("Ann"), g.join("Bob"), g.join("Cy")}
	g.eval(`scene.players.forEach((player) => ["gold", "gold", "shield"].forEach((item) => player.bag.add(item)))`)
	// A monster is counted as the gold that it will leave.
	const census = `const all = { gold: 0, shield: 0, potion: 0 };
		for (const { kind, state } of Object.values(scene.things)) kind in all ? all[kind] += state.count : all.gold += 3;
		for (const { bag } of scene.players) for (const item in all) all[item] += bag.count(item);
		[all, scene.state.heaps - Object.values(scene.things).filter(({ kind }) => kind === "gold").length]`
	want, dice := g.eval(census), rand.New(rand.NewPCG(1, 2))
	deeds := []string{"north", "east", "south", "west", "grab"}
	for second := range 30 {
		if second%10 == 0 {
			must(t, g.Restart(nil))
			g.eval(`scene.players.forEach((player) => { player.teleport([7.5, 0, 4.5]); player.state.power &&= 3 })`)
		}
		for _, p := range rivals {
			must(t, p.Send(&wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: deeds[dice.IntN(len(deeds))]}}}))
		}
		if must(t, g.Pass(time.Second)); g.eval(census) != want {
			t.Fatalf("after %d s there are %s, not %s", second, g.eval(census), want)
		}
	}
	for _, news := range []string{"You steal", "You died", "You wake"} {
		if !slices.ContainsFunc(rivals, func(p *transcript.Player) bool { return heard(p, news) }) {
			t.Errorf("no one read %q", news)
		}
	}
}
