package host_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

func TestAClientChoosesItsSightWithinTheScenes(t *testing.T) {
	rig, err := transcript.NewRig(t.Context(), load(t, `
		import { world } from "diorama";
		world.scene("plain", { size: [200, 200], sight: { horizon: 50, shown: 4, near: 2 } });
		const places = { A: 0, B: 5, C: 10, D: 20, E: 30, F: 40, G: -45, H: -100 };
		world.on("scene.join", ({ player }) => player.teleport([places[player.name], 0, 0]));`))
	check(t, err)
	t.Cleanup(func() { check(t, rig.Close()) })
	y, players := yard{rig, t}, map[string]*transcript.Player{}
	for name := range strings.SplitSeq("ABCDEFGH", "") {
		players[name] = y.join(name)
	}
	everything := &wire.Sight{Horizon: 1000, Shown: 1000, Near: 1000}
	for _, c := range []struct {
		viewer      string
		asks        *wire.Sight
		shown, near string
	}{
		{"A", &wire.Sight{Horizon: 7}, "B", "B"},
		{"A", &wire.Sight{Shown: 3, Near: 1}, "BCD", "B"},
		{"A", everything, "BCDE", "BC"},
		{"H", everything, "", ""},
	} {
		p := players[c.viewer]
		packet, err := wire.Pack(&wire.Request{Kind: &wire.Request_Sight{Sight: c.asks}})
		check(t, err)
		p.Peer.Send(packet)
		y.pass(time.Second)
		var near []string
		for m := range p.Crowd.All() {
			if m.Near && m.Profile.GetName() != p.Name {
				near = append(near, m.Profile.GetName())
			}
		}
		slices.Sort(near)
		if shown := slices.Sorted(maps.Keys(seenBy(p))); strings.Join(shown, "") != c.shown || strings.Join(near, "") != c.near {
			t.Errorf("%s asks for %v, and is shown %v with %v near", c.viewer, c.asks, shown, near)
		}
	}
}

func TestPlayersGetColoursOfTheirOwn(t *testing.T) {
	y := newYard(t)
	ann := y.join("Ann")
	for _, name := range []string{"Bob", "Cy", "Di", "Ed", "Flo"} {
		y.join(name)
	}
	y.pass(time.Second)
	hues := map[uint32]bool{}
	for m := range ann.Crowd.All() {
		if m.Profile.GetName() != ann.Name {
			hues[m.Profile.GetHue()] = true
		}
	}
	if len(hues) != 5 {
		t.Errorf("five players have the hues %v", hues)
	}
}
