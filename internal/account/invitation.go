package account

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/store"
)

// Uninvited is the error for a new player who lacks the world's password.
type Uninvited string

func (u Uninvited) Error() string { return string(u) }

// minInvitation is short enough for a blackboard. Each address has few guesses.
const minInvitation = 4

// Lock makes each new character need a password, or with "" none. Those who have one can still play.
func (d *Desk) Lock(journal *store.Journal, password string) error {
	var hash string
	if password != "" {
		if n := utf8.RuneCountInString(normalize(password)); n < minInvitation || n > maxPassword {
			return Denial(fmt.Sprintf("A world's password has %d to %d characters.", minInvitation, maxPassword))
		}
		hash = d.newHash(password)
	}
	return journal.Do(func(tx *store.Tx) { tx.SetLock(hash) })
}

// checkInvitation returns nil if a password is the one with that hash.
func (d *Desk) checkInvitation(hash, password string, pass *door.Pass) error {
	if password == "" {
		return Uninvited("New players need this world's password.")
	}
	right, err := pass.Guess(func() bool { return d.matches(hash, password) })
	if err == nil && !right {
		return Uninvited("That is not this world's password.")
	}
	return denied(err)
}

// denied turns a door's refusal into a denial.
func denied(err error) error {
	if refusal, ok := errors.AsType[door.Refusal](err); ok {
		return Denial(refusal)
	}
	return err
}
