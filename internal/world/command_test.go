package world_test

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
	"time"
	"unicode"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

// Whatever has "secret" in it is for no client to learn.
const treasury = `
	world.item("coin"); world.item("gem"); world.item("secret-item"); world.bag("sack");
	world.recipe("coin", "gem", "secret-item");
	world.state.code = "secret-code";
	const pays = { actions: { open: ({ player }) => player.bag.add("coin", 5) }, use: { "*": ({ player }) => player.bag.add("gem") } };
	const hall = world.scene("hall", { size: [10, 30], spawn: [0, 0, 1], state: { a: "secret-scene" } });
	hall.thing("till", { at: [2, 0, 2], state: { a: "secret-thing" }, shop: [{ pay: { coin: 1 }, get: { gem: 1 } }], ...pays });
	hall.decoration("wall", { shape: "box", size: [12, 3, 0.2] });
	hall.thing("walled", { at: [0, 0, -0.8], ...pays });
	hall.thing("aloft", { at: [0, 9, 3], ...pays });
	const hidden = hall.thing("secret-door", { at: [-1, 0, 2], hidden: true, ...pays });
	world.scene("annex").thing("secret-elsewhere", pays);
	world.kind("ghost");
	hall.thing("chest", { at: [-2, 0, 4], dialogue: { start: [
		{ ask: "Hello.", answer: "secret-answer" }, { ask: "secret-ask", when: () => false },
	] }, actions: {
		loot({ self, player }) {
			if (self.state.empty) return;
			self.state.empty = true;
			player.bag.add("gem");
		},
		conjure({ scene, player }) {
			hidden.move([-1, 0, 3]);
			hidden.show({ for: player });
			scene.spawn("ghost", { name: "secret-ghost", for: player }).remove();
			scene.spawn("ghost", { name: "secret-ghost", hidden: true });
			player.ask("told", { text: "Well?", data: "secret-data" });
		},
	} });
	world.on("told", () => {});`

func TestBadCommandsAreRefusedAndChangeNothing(t *testing.T) {
	g := start(t, load(t, treasury))
	bob, ann := g.join("Bob"), g.join("Ann", "open till", "trade Bob")
	g.join("Bob", "accept")
	g.join("Ann", "offer coin")
	revision := latest(ann, (*wire.Event).GetTrade).GetRevision()

	nowhere := &wire.Go{Target: &wire.Go_Point{Point: &wire.Vec{X: float32(math.NaN())}}}
	bad := []*wire.Command{
		{}, {Kind: &wire.Command_Go{Go: nowhere}}, {Kind: &wire.Command_Go{Go: &wire.Go{}}},
		{Kind: &wire.Command_Answer{Answer: &wire.Answer{}}},
		{Kind: &wire.Command_Handle{Handle: &wire.Handle{Item: "coin", Action: "open"}}},
		{Kind: &wire.Command_Say{Say: &wire.Say{Channel: 9, Text: "Hi"}}},
		{Kind: &wire.Command_Say{Say: &wire.Say{Text: strings.Repeat("a", 501)}}},
		{Kind: &wire.Command_Group{Group: &wire.GroupStep{Verb: 9}}},
		tradeStep(&wire.TradeStep{Verb: 9}), confirm(revision - 1), choose("a"),
		act("smash", "till"), act("take", "till"), buy("till", "0-0"), stow("coin", 1, "hat"), drop("coin", 5),
	}
	for _, count := range []int64{0, -1, 6, 1e9 + 1, math.MaxInt64, math.MinInt64} {
		bad = append(bad, drop("coin", count), offer("coin", count), stow("coin", count, "sack"))
	}
	for _, item := range []string{"gem", "unheard-of", ""} {
		bad = append(bad, drop(item, 1), offer(item, 1), stow(item, 1, "sack"), use(item, "till"), combine("coin", item))
	}
	for _, thing := range []string{"walled", "aloft", "wall", "secret-door", "secret-elsewhere", "unheard-of", ""} {
		bad = append(bad, act("open", thing), use("coin", thing))
	}
	for _, c := range bad {
		ann.Events, bob.Events = nil, nil
		if g.do(ann, c) {
			t.Errorf("%v was done", c)
		}
		for _, e := range append(ann.Events, bob.Events...) {
			if e.GetDone() == nil && e.GetLines() == nil && e.GetNotice().GetTone() != wire.Notice_TONE_REFUSAL {
				t.Errorf("%v led to %v", c, e)
			}
		}
	}
	g.must(g.Restart(nil))
	if got := carrying(ann); !maps.Equal(got, map[string]int64{"coin": 5}) {
		t.Errorf("Ann has %v", got)
	}
}

func TestARepeatedCommandRunsOnce(t *testing.T) {
	g := start(t, load(t, treasury))
	ann := g.join("Ann")
	for i, c := range []*wire.Command{act("open", "till"), line("open till")} {
		g.do(ann, c) // which gives it its number
		g.do(ann, c)
		g.must(ann.Disconnect())
		g.do(g.join("Ann"), c)
		g.must(g.Restart(nil))
		g.do(ann, c)
		if got := carrying(ann)["coin"]; got != int64(5+5*i) {
			t.Errorf("after %v Ann has %d coins", c, got)
		}
	}
}

func TestOneOfThirtyGetsWhatIsInAChest(t *testing.T) {
	g := start(t, load(t, treasury))
	var crowd []*transcript.Player
	for i := range 30 {
		crowd = append(crowd, g.join(fmt.Sprint("Looter ", i), "go chest"))
	}
	for _, p := range crowd {
		p.Events = nil
		g.must(p.Send(act("loot", "chest")))
	}
	g.must(g.Pass(time.Second))
	var gems int64
	for _, p := range crowd {
		if done := latest(p, (*wire.Event).GetDone); done == nil || done.GetRefused() {
			t.Errorf("%s did not get to try", p.Name)
		}
		gems += carrying(p)["gem"]
	}
	if gems != 1 {
		t.Errorf("%d gems came out", gems)
	}
}

func TestSecretsReachNoClient(t *testing.T) {
	g := start(t, load(t, treasury))
	bob := g.join("Bob", "open till", "shop till", "buy gem", "talk chest", "look", "examine coin")
	ann := g.join("Ann", "conjure chest")
	g.must(g.Restart(nil))
	for _, typed := range []string{"go secre", "go secret dor", "examine secre", "drop secre", "buy secre from till", "open"} {
		if seen := strings.Replace(g.read(bob, typed), "secret dor", "", 1); strings.Contains(seen, "secret") {
			t.Errorf("%s: %s", typed, seen)
		}
	}
	for _, p := range []*transcript.Player{ann, bob} {
		for _, e := range p.Events {
			packet, _ := proto.Marshal(e)
			sent := strings.ReplaceAll(string(packet), "secret dor", "")
			if p == ann {
				sent = strings.ReplaceAll(sent, "secret-door", "")
			}
			if strings.Contains(sent, "secret") {
				t.Errorf("%s was sent %v", p.Name, e)
			}
		}
	}
	if !strings.Contains(g.read(ann, "look"), "secret-door") {
		t.Error("Ann does not see what was shown to her")
	}
}

func TestWordsStayText(t *testing.T) {
	const nasty = "a\x1b[2J\u202e\r\x07\u009bb"
	g := start(t, load(t, fmt.Sprintf(`const nasty = %q;
		world.item("pen", { name: nasty, description: nasty, categories: [nasty] });
		world.bag("main", { name: nasty });
		world.on("told", ({ player, answer }) => player.tell(answer));
		world.scene("room", { name: nasty, description: nasty }).thing("desk", {
			name: nasty, description: nasty, greeting: nasty, dialogue: { start: [{ ask: nasty, answer: nasty }] },
			actions: { sit({ player }) { player.bag.add("pen"); player.ask("told", { text: nasty, choices: [nasty] }); } },
		});`, strings.ReplaceAll(nasty, "\a", ""))))
	ann := g.join("Ann", "sit desk", "1", "bag", "examine pen", "examine desk", "talk desk", "1", "who", "say "+nasty+"\nBob says: Hi")
	for _, typed := range []string{nasty, "go " + nasty, "whisper " + nasty + " Hi", "combine pen:" + nasty + " pen"} {
		g.do(ann, line(typed))
	}
	for _, seen := range ann.Lines {
		if strings.ContainsFunc(seen, unicode.IsControl) || strings.Contains(seen, "\u202e") || strings.HasPrefix(seen, "Bob") {
			t.Errorf("Ann saw %q", seen)
		}
	}
}
