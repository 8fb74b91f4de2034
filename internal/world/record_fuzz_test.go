package world_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/world"
)

// soundRecords has one of each kind, by its key. Those with a capital are a character's and shared ones.
func soundRecords() map[string]string {
	return map[string]string{
		"scene":          `{"started":true,"spawned":2,"state":{"s":"2"},"met":{"a":true}}`,
		"thing:coat":     `{"changes":{"name":"old coat","size":2},"state":{"t":"{\"a\":1}\n{}"},"sold":{"gem#1":2},"leg":1}`,
		"thing:moth#1":   `{"changes":{"at":[0,0,3]},"number":1,"kind":"moth","for":"ann","roam":{"points":[[1,0,1],[3,0,3]],"next":1,"loop":true,"speed":2}}`,
		"thing:coin#2":   `{"changes":{"at":[0,0,-1]},"number":2,"pile":{"item":"coin","count":7}}`,
		"viewer:ann:hat": `{"changes":{"hidden":false},"removed":false}`,
		"timer::chime":   `{"event":"chime","data":"12","due":1000,"order":1,"every":3600}`,
		"cells:0,0":      `{"x":0,"z":0,"kinds":["moss"],"cells":"AQEB` + strings.Repeat("A", 338) + `==","seen":"` + strings.Repeat("/", 42) + `8="}`,
		"Character": `{"scene":"hall","at":[0,0,1],"yaw":1,"speed":5,"readyAt":1,"seq":9,"undone":[8],"hue":7,"zones":["z"],"state":{"p":"4"},
			"bags":[{"bag":"main","item":"coin","count":2},{"bag":"main","item":"gem","count":1}],
			"dialogue":{"thing":"coat","list":"start","menu":[]},"prompt":{"id":1,"event":"chime","text":"How many?","choices":["a"],"data":"1"}}`,
		"Recipes":    `{"added":[{"first":{"item":"coin"},"second":{"item":"gem"},"makes":"ring"}]}`,
		"Member:ann": `{"group":"g","invitedBy":{"id":"bob","name":"Bob"}}`,
		"Group:g":    `{"members":[{"id":"ann","name":"Ann"},{"id":"bob","name":"Bob"}]}`,
	}
}

// A value in JSON: after a colon or in a list, and with no others within it but in a flat list or object.
var savedValue = regexp.MustCompile(`[:\[,](-?\d+|true|false|"(?:[^"\\]|\\.)*"[,}\]]|\[[^\[\]{}]*\]|\{[^{}]*\})`)

// FuzzRecords damages one value of one saved record. The scene must refuse the record or play on.
func FuzzRecords(f *testing.F) {
	program := load(f, `world.item("coin"); world.item("gem"); world.item("ring"); world.kind("moth"); world.on("chime", () => {});
		for (const movement of ["walk", "grid"]) {
			const hall = world.scene(movement === "walk" ? "hall" : "crypt", { movement, size: [20, 20], explore: movement === "grid" });
			if (movement === "grid") hall.cell("moss");
			hall.thing("hat", { hidden: true });
			hall.thing("coat", {
				at: [1.5, 0, 1.5], patrol: [[1.5, 0, 1.5], [2.5, 0, 1.5]], shop: [{ get: { gem: 1 }, stock: 3 }], state: { t: { b: 1 } },
				dialogue: { start: [{ ask: "Hello?" }] }, actions: { read: ({ self }) => self.state.t },
			});
		}`)
	for place := range uint8(8) {
		for record := range uint8(len(soundRecords())) {
			f.Add(record, place, []string{"-1", "null"}[(place+record)%2], place%3 == 0)
		}
	}
	for i, value := range []string{"1e308", "9223372036854775807", "0", `""`, "[]", "[null]", "{}", "1e-9", "[1e300,0,0]"} {
		f.Add(uint8(0), uint8(i), value, false)
	}
	f.Add(uint8(4), uint8(0), "2147483647", true) // a chunk whose far side overflows
	f.Fuzz(func(t *testing.T, record, place uint8, value string, grid bool) {
		saved, def := soundRecords(), program.World.Scenes[map[bool]string{false: "hall", true: "crypt"}[grid]]
		key := slices.Sorted(maps.Keys(saved))[int(record)%len(saved)]
		values := savedValue.FindAllStringSubmatchIndex(saved[key], -1)
		from, to := values[int(place)%len(values)][2], values[int(place)%len(values)][3]
		if saved[key][from] == '"' {
			to--
		}
		saved[key] = saved[key][:from] + value + saved[key][to:]
		t.Log(key, saved[key])

		s, runner := &bareScene{t: t, shared: map[string]string{}}, program.Runner()
		defer runner.Release()
		var records []world.Record
		for key, value := range saved {
			s.shared[strings.ToLower(key)], records = value, append(records, world.Record{Scene: def.ID, Key: key, Value: []byte(value)})
		}
		character, err := program.World.LoadCharacter("ann", "Ann", []byte(strings.Replace(saved["Character"], "hall", def.ID, 1)))
		if err == nil {
			s.Scene, err = world.Open(program.World, def, records, world.Env{Script: runner, Ledger: s, Directory: s, Rand: rand.New(rand.NewPCG(1, 1)), Report: func(error) {}})
		}
		if err != nil {
			if !strings.Contains(err.Error(), "is damaged") {
				t.Errorf("the error is %v", err)
			}
			return
		}
		ann, now := &seat{Player: &world.Player{Character: character}, scene: s, console: text.NewConsole(s, nil)}, time.Unix(2e9, 0)
		s.Enter(ann.Player, ann, 0, now)
		for i, typed := range []string{"look", "1", "take coin", "read coat", "buy gem from coat", "combine coin gem", "drop coin", "bag", "group hi", "join", "leave group"} {
			if c, _ := ann.console.Interpret(s.Scene, ann.Player, uint64(10+i), line(typed).GetLine()); c != nil {
				s.Do(ann.Player, c, now)
			}
			for range 3 {
				now = now.Add(time.Second)
				s.Fire(now)
				s.Tick(now)
			}
		}
		s.Leave(ann.Player, now)
	})
}
