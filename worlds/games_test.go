package worlds_test

import (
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
