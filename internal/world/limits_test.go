package world_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

func TestAFullWorldStateCanOnlyShrink(t *testing.T) {
	s := open(t, load(t, `world.scene("hall");`), nil)
	ann, shared := s.enter("Ann", ""), world.Holder{Kind: "world"}
	for _, c := range []struct {
		size       int
		key, value string
		fits       bool
	}{
		{256<<20 - 1, "a", "100", true},
		{256 << 20, "b", "1", false},
		{256 << 20, "a", "1000", false},
		{256 << 20, "a", "999", true},
		{256 << 20, "a", world.Undefined, true},
	} {
		s.size = c.size
		s.Run(ann.Player, &wire.Command{}, func(tx *world.Tx, _ *world.Event) error {
			if err := tx.Set(shared, c.key, c.value); (err == nil) != c.fits {
				t.Errorf("%+v: %v", c, err)
			}
			return nil
		}, time.Now())
	}
}

func TestPlayersCannotFillASceneWithPiles(t *testing.T) {
	program := load(t, `world.item("coin"); world.item("gem"); world.item("pin"); world.scene("hall");
		world.on("scene.enter", ({ player }) => { player.bag.add("gem", 2); player.bag.add("pin"); });`)
	var records []world.Record
	for i := range 4999 {
		records = append(records, world.Record{Scene: "hall", Key: fmt.Sprint("thing:coin#", i), Value: []byte(`{"pile":{"item":"coin","count":1}}`)})
	}
	s := open(t, program, records)
	ann := s.enter("Ann", "")
	s.do(ann, drop("gem", 1))
	s.do(ann, drop("gem", 1)) // on the same pile
	s.Do(ann.Player, drop("pin", 1), time.Now())
	if heard := strings.Join(ann.console.Lines(), "\n"); ann.ok || !strings.Contains(heard, "no room") {
		t.Errorf("the drop past the limit: %q", heard)
	}
}
