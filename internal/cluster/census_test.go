package cluster

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
)

func TestALongCensusIsNeverOlderThanItsLife(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var away error
		playing := smallCensus + 1
		c := &census{read: func() ([]store.Presence, error) { return make([]store.Presence, playing), away }}
		after := func(wait time.Duration, want int) {
			t.Helper()
			time.Sleep(wait)
			if got := len(c.get()); got != smallCensus+want {
				t.Errorf("after %v it has %d players, want %d", wait, got, smallCensus+want)
			}
			synctest.Wait()
			playing++
		}
		after(0, 1)
		after(0, 1)
		after(censusLife/2, 1) // which has it renewed
		after(0, 3)
		after(time.Hour, 5)
		away = errors.New("away")
		after(time.Hour, 5)
	})
}
