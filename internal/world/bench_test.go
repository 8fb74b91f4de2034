package world_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

// warehouse has 10,000 kinds of item, nearly as many recipes, and 10,000 things in one scene.
const warehouse = `
	const hall = world.scene("hall", { size: [420, 420] });
	for (let i = 0; i < 10000; i++) {
		world.item("item" + i, { name: "kind of item " + i, hotspots: { top: [0, 0.1, 0], base: [0, -0.1, 0] } });
		if (i > 1) world.recipe("item0", "item" + (i - 1), "item" + i);
		hall.thing("crate" + i, {
			at: [(i % 100) * 4 - 198, 0, Math.floor(i / 100) * 4 - 198], shape: "box",
			actions: { open: ({ player }) => player.bag.add("item" + i, 1e8) },
		});
	}
	hall.thing("clerk", {
		at: [0, 0, -1.5], shape: "person", shop: [{ pay: { item0: 1 }, get: { item2: 1 } }],
		dialogue: { start: [{ ask: "Again?", when: ({ player }) => !player.state.tired, run: ({ player }) => { player.state.asked = Math.random(); }, next: "start" }] },
		actions: {
			pack({ player }) { for (let i = 0; i < world.state.load; i++) player.bag.add("item" + i, 1e8); },
			swap({ player }) { player.bag.add("item2"); player.bag.remove("item0"); },
			few() { world.state.load = 5; },
			full() { world.state.load = 500; },
		},
	});
	world.before("bag.add", (e) => e.item === "item9999" && e.cancel());`

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		open(b, load(b, warehouse), nil)
	}
}

// BenchmarkCommands times all that a scene's goroutine does for a command: reading a line, the
// rules, the script, encoding what is saved, narrating and packing. The disk has its own goroutine.
func BenchmarkCommands(b *testing.B) {
	program := load(b, warehouse)
	for _, load := range []string{"few", "full"} {
		s := open(b, program, nil)
		ann, bob := s.enter("Ann", ""), s.enter("Bob", "")
		s.do(ann, act(load, "clerk"))
		s.do(ann, act("pack", "clerk"))
		s.do(bob, act("pack", "clerk"))
		s.do(ann, act("shop", "clerk"))

		type turn struct {
			by      *seat
			typed   string
			command func() *wire.Command
		}
		fixed := func(c *wire.Command) func() *wire.Command { return func() *wire.Command { return c } }
		agree := func() *wire.Command { return confirm(ann.Trade().GetRevision()) }
		for _, c := range []struct {
			name  string
			turns []turn
		}{
			{"bag", []turn{{ann, "swap clerk", fixed(act("swap", "clerk"))}, {ann, "bag", nil}}},
			{"dialogue", []turn{{ann, "talk clerk", fixed(act("talk", "clerk"))}, {ann, "1", func() *wire.Command { return choose(ann.Dialogue.Menu[0]) }}}},
			{"shop", []turn{{ann, "buy kind of item 2 from clerk", fixed(buy("clerk", ann.ware))}}},
			{"combine", []turn{{ann, "combine kind of item 0 with kind of item 1", fixed(combine("item0", "item1"))}}},
			{"drop", []turn{{ann, "drop kind of item 3", fixed(drop("item3", 1))}, {ann, "take kind of item 3", func() *wire.Command { return act("take", ann.pile) }}}},
			{"trade", []turn{
				{ann, "trade Bob", fixed(tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_REQUEST, Player: "Bob"}))},
				{bob, "accept", fixed(tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_ACCEPT}))},
				{ann, "offer kind of item 3", fixed(offer("item3", 1))}, {bob, "offer kind of item 4", fixed(offer("item4", 1))},
				{ann, "confirm", agree}, {bob, "confirm", agree},
			}},
			{"look", []turn{{ann, "look", nil}}},
		} {
			for _, form := range []string{"structured", "text"} {
				if form == "structured" && c.turns[0].command == nil {
					continue
				}
				b.Run(fmt.Sprint(c.name, "/", load, "/", form), func(b *testing.B) {
					s.t = b
					took := make([]time.Duration, len(c.turns))
					for b.Loop() {
						for i, t := range c.turns {
							began := time.Now()
							if form == "text" {
								s.do(t.by, line(t.typed))
							} else if t.command != nil {
								s.do(t.by, t.command())
							}
							took[i] += time.Since(began)
						}
					}
					b.ReportMetric(float64(slices.Max(took).Microseconds())/float64(b.N), "µs/slowest-step")
				})
			}
		}
	}
}
