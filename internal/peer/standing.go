package peer

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
)

// The notes in a peer's log.
const (
	keyNote      = "key"
	portNote     = "port"
	circleNote   = "circle"
	standingNote = "standing"
	baseNote     = "base"
)

// maxForks is how many epochs back it is known what was carried over.
const maxForks = 32

// epoch names a Raft group. A peer that has never been in one has the zero epoch.
type epoch struct {
	Number uint32
	Began  int64 // Unix nanoseconds, which tell apart two that were given one number
	// Run grows when an only voter that nobody could replace starts again. That makes a new group, but
	// gives it no precedence over any other.
	Run int64
}

func epochAfter(number uint32) epoch { return epoch{Number: number + 1, Began: time.Now().UnixNano()} }

func (e epoch) rerun() epoch { return epoch{e.Number, e.Began, max(e.Run+1, time.Now().UnixNano())} }

// akin reports whether two epochs are the same, or runs of the same.
func (e epoch) akin(other epoch) bool { return e.Number == other.Number && e.Began == other.Began }

// fork is how much of an epoch its successors have.
type fork struct {
	Epoch epoch
	At    store.Position
}

// covered reports whether a line of epochs has all that a database at a position in one of them has.
func covered(forks []fork, e epoch, at store.Position) bool {
	return slices.ContainsFunc(forks, func(f fork) bool { return f.Epoch == e && at.Index <= f.At.Index && at.Term <= f.At.Term })
}

// standing is what a peer must remember of its place among the others.
type standing struct {
	World ed25519.PublicKey
	Epoch epoch
	Forks []fork // oldest first

	// Partner is the co-host that this peer waits for, and Witness the relay that may list it.
	Partner, Witness id
	// Claim is an epoch that this peer has tried to swap in at the witness. It may yet find that it did.
	Claim epoch
	// Retired is set when this peer must not lead in its epoch again. It may have named an Heir.
	Retired bool
	Heir    id
}

// amend changes the peer's standing, durably.
func (p *Peer) amend(change func(*standing)) error {
	next := p.standing
	change(&next)
	if err := writeNote(p.replica.Log, standingNote, next); err != nil {
		return err
	}
	p.adopt(next)
	return nil
}

// adopt takes up a standing that has been saved, and tells the others.
func (p *Peer) adopt(s standing) {
	p.standing = s
	p.circle.tell(func(mine *status) { mine.Epoch, mine.Heir = s.Epoch, s.Heir })
}

// readNote leaves value as it is if there is no such note.
func readNote(log store.Log, name string, value any) error {
	text, err := log.Note(name)
	if err == nil && len(text) > 0 {
		if err = json.Unmarshal(text, value); err != nil {
			err = fmt.Errorf("this peer's %s is damaged: %w", name, err)
		}
	}
	return err
}

func writeNote(log store.Log, name string, value any) error {
	return log.Edit(store.Edit{Notes: map[string][]byte{name: encode(value)}})
}

// encode is for this package's own types, all of which JSON can hold.
func encode(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}
