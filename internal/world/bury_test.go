package world_test

import (
	"strings"
	"testing"
)

func TestWhatIsPlacedInsideAPlinthIsRaisedOntoIt(t *testing.T) {
	// There is room to stand inside the one, and none in the other.
	for _, level := range []string{"hollow.wrl", "layered.wrl"} {
		g := startWithMedia(t, `
		world.scene("shore").portal("stairs", { at: [0, 0, -3], to: "tower" });
		const tower = world.scene("tower", { level: "`+level+`" });
		const report = ({ self, player }) => player.tell(self.at[1].toFixed(1) + " from " + player.at[1].toFixed(1));
		tower.portal("down", { at: [0, 0, 2], to: "shore" });
		tower.thing("beacon", { at: [0, 0, -3], actions: { light: report, jump: ({ player }) => player.teleport([3, 0, 3]) } });
		tower.thing("key", { at: [-6, 1.9, 0], size: 0.1, actions: { poke: report } });`)
		ann := g.join("Ann", "go stairs", "jump beacon")
		for _, typed := range []string{"light beacon", "poke key"} {
			if got := g.read(ann, typed); !strings.Contains(got, "1.9 from 1.9") {
				t.Errorf("%s: %s: %q", level, typed, got)
			}
		}
		g.join("Ann", "go down", "go stairs", "light beacon")
	}
}
