package trade

import (
	"errors"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/item"
)

func coins(n int64) item.Amount { return item.Amount{Item: "coin", Count: n} }

// table returns an open trade in which the asker has offered two coins and the other has confirmed.
func table(t *testing.T, now time.Time) Table {
	table := Ask(7, now)
	if err := errors.Join(table.Accept(Asked, now), table.Offer(Asker, coins(2), now), table.Confirm(Asked, 8, now)); err != nil {
		t.Fatal(err)
	}
	return table
}

func TestOnlyAChangeOfOfferClearsConfirmations(t *testing.T) {
	var now time.Time
	original := table(t, now)
	for count, cleared := range map[int64]bool{2: false, 1: true, 0: true} {
		next := original
		if err := next.Offer(Asker, coins(count), now); err != nil {
			t.Fatal(err)
		}
		if err := next.Confirm(Asker, original.Revision, now); errors.Is(err, ErrStale) != cleared || next.Agreed() == cleared {
			t.Errorf("after offering %d: %v, %+v", count, err, next)
		}
		if original.Offered(Asker, "coin") != 2 {
			t.Fatal("a step on a copy changed the original")
		}
	}
}

func TestOfferingAndTakingBackIsStillAChange(t *testing.T) {
	var now time.Time
	table := table(t, now)
	seen := table.Revision
	err := errors.Join(table.Offer(Asker, coins(1), now), table.Offer(Asker, coins(2), now), table.Confirm(Asked, seen, now))
	if !errors.Is(err, ErrStale) {
		t.Errorf("got %v", err)
	}
}

func TestEachStepPutsOffTheTimeout(t *testing.T) {
	var now time.Time
	table := table(t, now)
	later := now.Add(IdleTimeout - time.Second)
	if err := table.Offer(Asked, coins(1), later); err != nil || !table.Expires.Equal(later.Add(IdleTimeout)) {
		t.Errorf("got %v, %+v", err, table)
	}
}
