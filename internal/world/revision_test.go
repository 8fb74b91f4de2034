package world_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/wire"
)

// These tests restart a world with a script that has been edited.

func TestASavedMenuNeverPicksAnotherChoice(t *testing.T) {
	const (
		tea    = `{ ask: "Tea?", answer: "Milk?" },`
		duel   = `{ ask: "A duel?", answer: "At dawn." },`
		poison = `{ ask: "Tea?", answer: "It is poisoned." },`
	)
	butler := func(choices string) string {
		return `world.scene("hall").thing("butler", { dialogue: { start: [` + choices + `] } });`
	}
	for _, c := range []struct{ edited, want string }{
		{butler(duel + tea), "Milk?"},
		{butler(`{ ask: "Cake?" },` + tea + duel), "Milk?"},
		{butler(duel), "no menu"},
		{butler(poison + duel), "no menu"},
		{`world.scene("hall").thing("butler");`, "no menu"},
		{`world.scene("hall");`, "no menu"},
		{`world.scene("garden");`, "no menu"},
	} {
		g := start(t, load(t, butler(tea+duel)))
		ann := g.join("Ann", "talk butler")
		g.must(g.Restart(load(t, c.edited)))
		if got := g.read(ann, "1"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.edited, got, c.want)
		}
	}
}

func TestNoOnePaysAPriceThatTheyWereNotShown(t *testing.T) {
	shop := func(price string) string {
		return `world.item("coin"); world.item("bun"); world.scene("street").thing("van", {
			shop: [{ get: { coin: 9 } }, { pay: { coin: ` + price + ` }, get: { bun: 1 } }] });`
	}
	g := start(t, load(t, shop("1")))
	ann := g.join("Ann", "shop van", "1")
	g.must(g.Restart(load(t, shop("9"))))
	if g.do(ann, buy("van", latest(ann, (*wire.Event).GetShop).GetWares()[1].GetKey())) {
		t.Errorf("Ann has %v", carrying(ann))
	}
}

func TestWhatAScriptDropsComesBackWithIt(t *testing.T) {
	whole := load(t, `world.item("coin"); world.bag("purse", { accepts: ["cash"] }); world.item("note", { categories: ["cash"] });
		world.kind("moth");
		world.scene("hall").thing("coat", { actions: { search({ player, scene, self }) {
			player.bag.add("coin", 3); player.bag.add("note"); scene.spawn("moth"); self.change({ name: "empty coat" });
		} } });`)
	g := start(t, whole)
	ann := g.join("Ann", "search coat", "drop coin")
	g.must(g.Restart(load(t, `world.item("note"); world.scene("hall");`)))
	if got := g.read(ann, "bag") + g.read(ann, "look"); got != "In your bag:\nnote x1== hall ==" {
		t.Errorf("Ann sees %q", got)
	}
	if g.do(ann, drop("coin", 1)) {
		t.Error("Ann dropped an item that is not defined")
	}
	g.must(g.Restart(whole))
	if got := carrying(ann); !maps.Equal(got, map[string]int64{"coin": 2, "note": 1}) {
		t.Errorf("Ann has %v", got)
	}
	for _, want := range []string{"empty coat", "moth", "coin"} {
		if got := g.read(ann, "look"); !strings.Contains(got, want) {
			t.Errorf("there is no %s in %q", want, got)
		}
	}
}

func TestAnEditedLevelDoesNotSealInASavedPlayer(t *testing.T) {
	hall := func(level string) string {
		return `world.scene("hall", { level: "` + level + `" }).thing("bell", { at: [3, 0, 3], actions: {
			ring: ({ player }) => player.tell("From " + player.at[1].toFixed(1)) } });`
	}
	g := startWithMedia(t, hall("slab.gltf"))
	ann := g.join("Ann", "ring bell")
	edited, err := loadWithMedia(t, hall("hollow.wrl"))
	g.must(err)
	g.must(g.Restart(edited))
	if got := g.read(ann, "ring bell"); !strings.Contains(got, "From 1.9") {
		t.Errorf("Ann is told %q", got)
	}
}

func TestNewStateFieldsGetTheirDefaults(t *testing.T) {
	with := func(state string) string {
		return `const start = ` + state + `; world.about({ playerState: start }); world.state = start;
			const all = (e) => [world.state, e.scene.state, e.self.state, e.player.state];
			world.scene("hall", { state: start }).thing("safe", { state: start, actions: {
				force(e) { for (const s of all(e)) { s.door.open = true; s.door.lock.picks++; delete s.door.seal; } },
				check: (e) => e.player.tell([...new Set(all(e).map((s) => JSON.stringify(s)))].join()),
			} });`
	}
	g := start(t, load(t, with(`{ door: { open: false, seal: 1, lock: { picks: 0 } } }`)))
	ann := g.join("Ann", "force safe")
	g.must(g.Restart(load(t, with(`{ alarm: 2, door: { open: false, seal: 1, paint: "red", lock: { picks: 0, pins: [5] } } }`))))
	if got, want := g.read(ann, "check safe"), `{"alarm":2,"door":{"open":true,"lock":{"picks":1,"pins":[5]},"paint":"red"}}`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPlayerInARemovedSceneGoesToTheStartAndTheSceneKeepsItsState(t *testing.T) {
	const hall = `world.item("coin"); const hall = world.scene("hall");`
	whole := load(t, hall+`hall.portal("stairs", { at: [3, 0, 0], to: "loft" });
		world.scene("loft").thing("jar", { state: { n: 0 }, actions: { tip({ self, player }) {
			player.bag.add("coin"); player.tell("Tip " + ++self.state.n); } } });`)
	g := start(t, whole)
	ann := g.join("Ann", "go stairs", "tip jar")
	g.must(g.Restart(load(t, hall)))
	if got := g.read(ann, "look"); !strings.Contains(got, "== hall ==") || carrying(ann)["coin"] != 1 {
		t.Errorf("Ann has %v and sees %q", carrying(ann), got)
	}
	g.must(g.Restart(whole))
	if got := g.read(ann, "go stairs") + g.read(ann, "tip jar"); !strings.Contains(got, "Tip 2") {
		t.Errorf("Ann is told %q", got)
	}
}
