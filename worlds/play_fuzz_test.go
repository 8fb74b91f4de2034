package worlds_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
	"github.com/diorama-worlds/diorama/worlds"
)

// stockroom is played beside the bundled worlds. Nothing in it makes or destroys worth, once each player has 9 ore.
const stockroom = `import { world } from "diorama";
	world.bag("main", { slots: 3 }); world.bag("belt", { slots: 1 });
	world.item("ore", { stack: 4 }); world.item("bar", { stack: 2 }); world.recipe("ore", "ore", "bar");
	const room = world.scene("room", { speed: 100 });
	room.thing("smith", { at: [2, 0, 0], shop: [{ pay: { ore: 2 }, get: { bar: 1 } }, { pay: { bar: 1 }, get: { ore: 2 } }] });
	world.on("scene.enter", ({ player }) => { if (!player.state.paid) { player.state.paid = true; player.bag.add("ore", 9); } });`

// FuzzPlay has three players send a world all kinds of requests, with a given line and a given packet among them.
func FuzzPlay(f *testing.F) {
	var programs []*script.Program
	for i, name := range append(worlds.Names(), "") {
		source, err := script.Locate(name)
		if name == "" {
			source, err = script.InFS(fstest.MapFS{"world.ts": {Data: []byte(stockroom)}}, "stockroom")
		}
		if err != nil {
			f.Fatal(err)
		}
		program, err := script.Load(source, script.Options{})
		if err != nil {
			f.Fatal(err)
		}
		f.Cleanup(program.Close)
		programs = append(programs, program)
		f.Add(uint8(i), uint64(1), "go \x1b[2J\u202e -1e999", []byte{wire.PacketMessage, 0x12, 0})
	}
	f.Fuzz(func(t *testing.T, world uint8, seed uint64, line string, packet []byte) {
		chosen := int(world) % len(programs)
		rig, err := transcript.NewRig(t.Context(), programs[chosen])
		m := &mob{t: t, rig: rig, dice: rand.New(rand.NewPCG(seed, 0)), names: []string{"Ann", "Bob", "Cy"}, known: map[string][]string{}}
		m.must(err)
		defer func() { m.must(rig.Close()) }()
		m.line, m.packet = strings.ToValidUTF8(line[:min(len(line), 4000)], "?"), packet
		m.known["player"] = m.names
		for range 200 {
			m.act(m.join(playtest.Pick(m.dice, m.names...)))
			m.must(rig.Pass(playtest.Pick[time.Duration](m.dice, 1, 1, 1, 2, 10, 30) * wire.Tick))
			m.review()
		}
		m.must(rig.Restart(nil))
		m.review()
		if chosen == len(programs)-1 {
			m.audit()
		}
	})
}

// mob plays at random, with the names that the world has shown it.
type mob struct {
	t      *testing.T
	rig    *transcript.Rig
	dice   *rand.Rand
	line   string
	packet []byte
	names  []string
	known  map[string][]string // texts, by the names of the fields that they suit
	places [3]*wire.Place
	seqs   [3]uint64
	tables [3]uint32 // the revision of each one's trade
}

func (m *mob) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *mob) join(name string) *transcript.Player {
	p := m.rig.Player(name)
	m.must(p.Connect())
	return p
}

func (m *mob) learn(field string, texts ...string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(m.known[field], text) {
			m.known[field] = append(m.known[field], text)
		}
	}
}

func (m *mob) text(field string) string {
	switch field {
	case "first", "second":
		field = "item"
	case "to":
		field = "player"
	case "password": // one that is long enough takes long to hash
		return "x"
	}
	if m.known[field] == nil || m.dice.IntN(8) == 0 {
		field = playtest.Pick(m.dice, slices.Sorted(maps.Keys(m.known))...)
	}
	if m.dice.IntN(6) == 0 {
		return playtest.Pick(m.dice, m.line, "", "1", "2", "0", "-1", "NaN", "1e308", "9223372036854775807", "north", "left", "up",
			"on", "from", "in", "all", "__proto__", "constructor", "\x00", "%s", strings.Repeat("é", 2000))
	}
	return playtest.Pick(m.dice, m.known[field]...)
}

func (m *mob) act(p *transcript.Player) {
	seat := slices.Index(m.names, p.Name)
	command := func(c *wire.Command) {
		m.seqs[seat]++
		c.Seq = m.seqs[seat]
		m.must(p.Send(c))
	}
	types := func(parts ...string) {
		if line := strings.Join(parts, " "); !strings.HasPrefix(words.Key(line), "password") {
			command(&wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: line, TradeRevision: m.tables[seat]}}})
		}
	}
	request := func(r *wire.Request) {
		packet, err := wire.Pack(r)
		m.must(err)
		p.Peer.Send(packet)
	}
	switch roll := m.dice.IntN(100); {
	case roll < 25:
		c := new(wire.Command)
		playtest.Fill(c.ProtoReflect(), m.dice, m.text)
		command(c)
	case roll < 50:
		types(m.text("completion"))
	case roll < 65:
		types([]string{m.text("verb"), m.text("any"), m.text("any"), m.text("any")}[:1+m.dice.IntN(4)]...)
	case roll < 72:
		types(playtest.Pick(m.dice, "1", "2", "accept", "confirm", "trade "+m.text("player"), "offer "+m.text("item"), m.line))
	case roll < 85:
		request(&wire.Request{Kind: &wire.Request_Complete{Complete: playtest.Pick(m.dice, "", m.text("verb")+" ", m.text("completion")+" ")}})
	case roll < 94:
		at, reach := m.places[seat].GetAt(), playtest.Pick(m.dice, 0.3, 0.3, 5, 1e4, 4e7)
		near := func(n float32) float64 { return float64(n) + reach*(m.dice.Float64()-0.5) }
		pose := wire.PoseAt(near(at.GetX()), near(at.GetY()), near(at.GetZ()), near(0))
		pose.Tilt = wire.TiltOf(near(0), near(0))
		p.Report(m.places[seat].GetEpoch(), pose)
	case roll < 97:
		r := new(wire.Request)
		if playtest.Fill(r.ProtoReflect(), m.dice, m.text); r.GetCommand() == nil {
			request(r)
		}
	case roll < 98:
		p.Peer.Send(m.packet)
	case roll < 99:
		m.must(p.Disconnect())
	default:
		m.must(m.rig.Restart(nil))
	}
}

// review checks what has arrived, and learns from it.
func (m *mob) review() {
	if len(m.rig.Faults) > 0 {
		m.t.Fatalf("a player made the script fail: %s", m.rig.Faults)
	}
	for seat, name := range m.names {
		p := m.rig.Player(name)
		for _, line := range p.Lines {
			if strings.Join(strings.Fields(line), " ") != words.Line(line) || strings.ContainsAny(line, "\r\n") {
				m.t.Fatalf("%s was sent the line %q", name, line)
			}
		}
		for _, e := range p.Events {
			m.hear(seat, e)
		}
		p.Lines, p.Events = nil, nil
	}
}

func (m *mob) hear(seat int, e *wire.Event) {
	m.seqs[seat] = max(m.seqs[seat], e.GetWelcome().GetSeq())
	if e.GetTrade() != nil {
		m.tables[seat] = e.GetTrade().GetRevision()
	}
	if place := e.GetPlace(); place != nil {
		m.places[seat] = place
		if at := place.GetAt(); !(math.Abs(float64(at.GetX()+at.GetY()+at.GetZ()+place.GetYaw()+place.GetPitch()+place.GetRoll())) < 1e7) {
			m.t.Fatalf("a player was placed at %v", place)
		}
	}
	for _, thing := range slices.Concat(e.GetScene().GetThings(), e.GetThings().GetPut()) {
		if len(thing.GetActions()) > 0 {
			m.learn("thing", thing.GetId())
			m.learn("action", thing.GetActions()...)
		}
	}
	for _, input := range e.GetScene().GetRules().GetInputs() {
		m.learn("input", input.GetId())
	}
	for _, item := range e.GetItems().GetItems() {
		m.learn("item", item.GetId())
	}
	for _, bag := range e.GetBags().GetBags() {
		m.learn("bag", bag.GetId())
		for _, stack := range bag.GetStacks() {
			if stack.GetCount() < 1 {
				m.t.Fatalf("a bag holds %v", stack)
			}
		}
	}
	for _, choice := range e.GetDialogue().GetChoices() {
		m.learn("key", choice.GetKey())
	}
	for _, line := range e.GetCompletions().GetLines() {
		verb, _, _ := strings.Cut(line, " ")
		m.learn("verb", verb)
		m.learn("completion", line)
	}
}

// audit adds up the stockroom's bags and piles.
func (m *mob) audit() {
	var ore int64
	value := map[string]int64{"ore": 1, "bar": 2}
	for seat, name := range m.names {
		m.must(m.rig.Player(name).Disconnect())
		m.review()
		p := m.join(name)
		m.must(m.rig.Pass(time.Second))
		var bags *wire.Bags
		for _, e := range p.Events {
			bags = cmp.Or(e.GetBags(), bags)
			for _, pile := range e.GetScene().GetThings() {
				count, id := int64(1), pile.GetName()
				if _, _ = fmt.Sscanf(id, "%d × %s", &count, &id); seat == 0 { // a single item goes by its name alone
					ore += count * value[id]
				}
			}
		}
		for _, bag := range bags.GetBags() {
			for _, stack := range bag.GetStacks() {
				ore += stack.GetCount() * value[stack.GetItem()]
			}
		}
	}
	if ore != 27 {
		m.t.Errorf("all is worth %d ore, not 27", ore)
	}
}
