// Package trade is the table between two players: who offers what, and who has agreed to it.
// Nothing changes hands here, so a trade that is dropped at any point loses nothing.
package trade

import (
	"errors"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/item"
)

// How long a request waits for its answer, and an open trade for its next step.
const (
	AskTimeout  = time.Minute
	IdleTimeout = 5 * time.Minute
)

// Why a step is refused.
var (
	ErrNotOpen  = errors.New("the trade has not been accepted")
	ErrNotAsked = errors.New("there is no request to accept")
	ErrStale    = errors.New("the offers have changed")
	ErrEmpty    = errors.New("nothing is offered")
)

// Side is one of the two players.
type Side int

// The player who asked, and the one who was asked.
const (
	Asker Side = iota
	Asked
)

// Other returns the partner's side.
func (s Side) Other() Side { return 1 - s }

// Table is the state of a trade. A copy is not changed by steps on the original.
type Table struct {
	Open      bool
	Offers    [2][]item.Amount
	Confirmed [2]bool
	Revision  uint32 // rises whenever the offers change
	Expires   time.Time
}

// Ask returns a table that awaits the partner. Starting from a revision that differs from trade to
// trade keeps a late confirmation of one from counting for the next.
func Ask(revision uint32, now time.Time) Table {
	return Table{Revision: revision, Expires: now.Add(AskTimeout)}
}

// Accept opens the table.
func (t *Table) Accept(s Side, now time.Time) error {
	if t.Open || s != Asked {
		return ErrNotAsked
	}
	t.Open, t.Expires = true, now.Add(IdleTimeout)
	return nil
}

// Offered returns how many of an item a side has on the table.
func (t *Table) Offered(s Side, id string) int64 {
	if i := t.find(s, id); i >= 0 {
		return t.Offers[s][i].Count
	}
	return 0
}

func (t *Table) find(s Side, id string) int {
	return slices.IndexFunc(t.Offers[s], func(a item.Amount) bool { return a.Item == id })
}

// Offer sets how many of an item a side gives; zero takes it back. A change clears both
// confirmations.
func (t *Table) Offer(s Side, a item.Amount, now time.Time) error {
	if !t.Open {
		return ErrNotOpen
	}
	if t.Offered(s, a.Item) == a.Count {
		return nil
	}
	offers := slices.Clone(t.Offers[s])
	switch i := t.find(s, a.Item); {
	case i < 0:
		offers = append(offers, a)
	case a.Count == 0:
		offers = slices.Delete(offers, i, i+1)
	default:
		offers[i] = a
	}
	t.Offers[s], t.Confirmed, t.Expires = offers, [2]bool{}, now.Add(IdleTimeout)
	t.Revision++
	return nil
}

// Confirm agrees to the table as it stood at a revision.
func (t *Table) Confirm(s Side, revision uint32, now time.Time) error {
	switch {
	case !t.Open:
		return ErrNotOpen
	case revision != t.Revision:
		return ErrStale
	case len(t.Offers[Asker])+len(t.Offers[Asked]) == 0:
		return ErrEmpty
	}
	t.Confirmed[s], t.Expires = true, now.Add(IdleTimeout)
	return nil
}

// Agreed reports whether the items should change hands.
func (t *Table) Agreed() bool { return t.Confirmed[Asker] && t.Confirmed[Asked] }
