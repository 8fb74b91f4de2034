package world_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

func TestStateIsLimitedInSize(t *testing.T) {
	s := open(t, load(t, `world.scene("hall");`), nil)
	ann, page := s.enter("Ann", ""), strconv.Quote(strings.Repeat("x", 400_000))
	player := world.Holder{Kind: "player", ID: ann.ID}
	for _, transaction := range [][]struct {
		key, value string
		fits       bool
	}{
		{{"a", page, true}, {"b", page, true}, {"b", page, true}, {"c", page, false}},
		{{"c", page, false}, {"a", world.Undefined, true}, {"c", page, true}},
	} {
		s.Run(ann.Player, &wire.Command{}, func(tx *world.Tx, _ *world.Event) error {
			for _, c := range transaction {
				if err := tx.Set(player, c.key, c.value); (err == nil) != c.fits {
					t.Errorf("setting %s: %v", c.key, err)
				}
			}
			if tx.Set(world.Holder{Kind: "world"}, "book", "["+page+","+page+","+page+"]") == nil {
				t.Error("a key of world.state took 1.2 MB")
			}
			return nil
		}, time.Now())
	}
}
