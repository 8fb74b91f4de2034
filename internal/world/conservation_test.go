package world_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

// In the bazaar a bar is worth two ore and an axe three, so no exchange changes the total. Bags are
// small, and a listener vetoes at random once the players have their ore.
const bazaar = `
	world.bag("main", { slots: 4 }); world.bag("belt", { slots: 1, accepts: ["tool"] });
	world.item("ore", { stack: 4 }); world.item("bar", { stack: 2 }); world.item("axe", { stack: 1, categories: ["tool"] });
	world.recipe("ore", "ore", "bar"); world.recipe("bar", "ore", "axe");
	const bazaar = world.scene("bazaar", { speed: 100 });
	bazaar.portal("door", { at: [0, 0, -5], to: "yard" });
	world.scene("yard", { speed: 100 }).portal("door", { at: [0, 0, -5], to: "bazaar" });
	bazaar.thing("smith", {
		at: [2, 0, 0], actions: { mine: ({ player }) => player.bag.add("ore", 8) },
		shop: [{ pay: { ore: 2 }, get: { bar: 1 }, stock: 5 }, { pay: { axe: 1 }, get: { ore: 1, bar: 1 } }],
	});
	for (const name of ["bag.add", "bag.remove", "trade", "buy", "combine"]) {
		world.before(name, (e) => e.source !== "script" && Math.random() < 0.08 && e.cancel());
	}`

func TestExchangesConserveItems(t *testing.T) {
	seed()
	program, names := load(t, bazaar), []string{"Ann", "Bob", "Cy"}
	trades := 0
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, program)
		for _, name := range names {
			g.join(name, "mine smith")
		}
		someone := func() *transcript.Player { return g.join(rapid.SampledFrom(names).Draw(t, "player")) }
		anItem := func() string { return rapid.SampledFrom([]string{"ore", "bar", "axe"}).Draw(t, "item") }
		aCount := func() int64 { return rapid.SampledFrom([]int64{1, 2, 5, 0, -1}).Draw(t, "count") }
		types := func(p *transcript.Player, words ...any) {
			_, err := p.Type(fmt.Sprintln(words...))
			g.must(err)
		}
		t.Repeat(map[string]func(*rapid.T){
			"haggle": func(*rapid.T) {
				a, b := someone(), someone()
				types(a, "trade", b.Name)
				types(b, "accept")
				g.do(a, offer(anItem(), aCount()))
				g.do(b, offer(anItem(), aCount()))
			},
			"confirm": func(*rapid.T) {
				for _, name := range names {
					types(g.join(name), "confirm")
				}
			},
			"buy":     func(*rapid.T) { types(someone(), "buy", anItem(), "from smith") },
			"combine": func(*rapid.T) { g.do(someone(), combine(anItem(), anItem())) },
			"drop":    func(*rapid.T) { g.do(someone(), drop(anItem(), aCount())) },
			"take":    func(*rapid.T) { types(someone(), "take", anItem()) },
			"stow":    func(*rapid.T) { g.do(someone(), stow("axe", aCount(), "main")) },
			"interrupt": func(t *rapid.T) {
				switch p := someone(); rapid.IntRange(0, 3).Draw(t, "how") {
				case 0:
					types(p, "cancel")
				case 1:
					g.must(p.Send(confirm(latest(p, (*wire.Event).GetTrade).GetRevision())))
					g.must(p.Disconnect())
				case 2:
					types(p, "go door")
					types(p, "go door")
				default:
					g.must(g.Restart(nil))
				}
			},
			"": func(t *rapid.T) {
				if got := g.worth(names); got != 8*int64(len(names)) {
					t.Fatalf("all is worth %d ore", got)
				}
			},
		})
		for _, name := range names {
			if slices.Contains(g.Player(name).Lines, "Trade complete.") {
				trades++
			}
		}
		g.must(g.Restart(nil))
		g.must(g.Pass(time.Second))
		if got := g.worth(names); got != 8*int64(len(names)) {
			t.Fatalf("what was saved is worth %d ore", got)
		}
	})
	if trades == 0 {
		t.Error("no run got as far as a trade")
	}
}

// worth adds up the players' bags and the piles on the ground, as clients are told of them.
func (g game) worth(names []string) (ore int64) {
	value := map[string]int64{"ore": 1, "bar": 2, "axe": 3}
	for _, name := range names {
		for id, count := range carrying(g.join(name)) {
			ore += count * value[id]
		}
	}
	things := map[string]*wire.Thing{}
	for _, e := range g.Player(names[0]).Events {
		if e.GetScene() != nil {
			clear(things)
		}
		for _, t := range slices.Concat(e.GetScene().GetThings(), e.GetThings().GetPut()) {
			things[t.GetId()] = t
		}
		for _, id := range e.GetThings().GetRemoved() {
			delete(things, id)
		}
	}
	for _, t := range things {
		count, id := int64(1), t.GetName()
		_, _ = fmt.Sscanf(id, "%d × %s", &count, &id) // a single item goes by its name alone
		ore += count * value[id]
	}
	return ore
}
