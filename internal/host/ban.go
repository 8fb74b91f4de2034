package host

import (
	"fmt"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// ownersCommands returns the help for the text commands that only an owner has.
func ownersCommands() map[string]string {
	return map[string]string{
		"ban":   "send a player away and keep their account out: ban NAME",
		"unban": "let them back in: unban NAME",
	}
}

func banned() *parting {
	return &parting{code: wire.CloseRefused, reason: "This character is banned from this world."}
}

// setBanned bans the account of that name, wherever it is playing, or lifts its ban.
func (s *session) setBanned(name string, ban bool) (outcome string, err error) {
	h := s.host
	var (
		a     store.Account
		found bool
	)
	err = h.Journal.Do(func(tx *store.Tx) {
		if a, found = tx.AccountNamed(words.Key(words.Line(name))); found && a.ID != s.who.ID {
			tx.SetBanned(a.ID, ban)
		}
	})
	switch {
	case err != nil:
		return "", err
	case !found:
		return "", account.Denial(fmt.Sprintf("No one is called %.40q. Give a player's whole name.", words.Line(name)))
	case a.ID == s.who.ID:
		return "", account.Denial("That is you.")
	case !ban:
		return a.Name + " may play again.", nil
	}
	// A session that is too new to be found here has yet to look for a ban.
	if h.Evict(a.ID, store.Banned); h.cluster != nil {
		err = h.cluster.Oust(a.ID, store.Banned)
	}
	return a.Name + " is banned.", err
}
