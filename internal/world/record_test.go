package world_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
)

// The records here are as users have them on disk. Add to them, but never edit them to pass.
func TestSavedRecordsStillOpen(t *testing.T) {
	program := load(t, `world.item("coin"); world.item("gem"); world.item("ring"); world.kind("moth");
		const hall = world.scene("hall");
		hall.thing("coat", { at: [2, 0, 0], shop: [{ get: { gem: 1 }, stock: 3 }], actions: {
			read: ({ player, self, scene }) => player.tell([world.state.w, scene.state.s, self.state.t, player.state.p, player.speed].join()),
		} });
		hall.thing("hat", { hidden: true });
		world.on("chime", ({ scene, data }) => scene.tell("Chime " + data));`)
	var records []world.Record
	for key, value := range map[string]string{
		"scene":          `{"started":true,"spawned":2,"state":{"s":"2"}}`,
		"thing:coat":     `{"changes":{"name":"old coat"},"state":{"t":"3"},"sold":{"gem#1":2}}`,
		"thing:moth#1":   `{"changes":{"at":[0,0,3]},"number":1,"kind":"moth","for":"ann"}`,
		"thing:coin#2":   `{"changes":{"at":[0,0,-3]},"number":2,"pile":{"item":"coin","count":7}}`,
		"viewer:ann:hat": `{"changes":{"hidden":false}}`,
		"timer::chime":   `{"event":"chime","data":"12","due":1000,"order":1,"every":3600}`,
	} {
		records = append(records, world.Record{Scene: "hall", Key: key, Value: []byte(value)})
	}
	s := open(t, program, records)
	maps.Copy(s.shared, map[string]string{
		"state:w":    "1",
		"recipes":    `{"added":[{"first":{"item":"coin"},"second":{"item":"gem"},"makes":"ring"}]}`,
		"member:ann": `{"group":"g"}`,
		"group:g":    `{"members":[{"id":"ann","name":"Ann"},{"id":"bob","name":"Bob"}]}`,
	})
	ann := s.enter("Ann", `{"scene":"hall","at":[0,0,1],"speed":5,"seq":9,"state":{"p":"4"},
		"bags":[{"bag":"main","item":"coin","count":2},{"bag":"main","item":"gem","count":1}],
		"prompt":{"id":1,"event":"chime","text":"How many?","number":true}}`)
	s.Fire(time.Now())
	var seen []string
	for _, typed := range []string{"", "read coat", "shop coat", "combine coin gem", "bag"} {
		seen = append(seen, s.do(ann, line(typed))...)
	}
	for _, want := range []string{
		"old coat (2 m north-east)", "hat (", "moth (2 m south)", "7 × coin (4 m north)", "Your group: Ann, Bob.", "How many?", "Chime 12",
		"1,2,3,4,5", "(1 left)", "coin x1", "ring x1",
	} {
		if all := strings.Join(seen, "\n"); !strings.Contains(all, want) {
			t.Errorf("there is no %q in:\n%s", want, all)
		}
	}
}
