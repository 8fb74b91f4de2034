package host

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// Console serves a world's owners. Scenes call it, so none of its methods may wait.
type Console interface {
	// Ask is given an owner's request, to answer with [Host.Post].
	Ask(character string, request *wire.ConsoleRequest)
	// Standing returns what an owner is shown on joining, or nil.
	Standing() *wire.Event
	// Report is given a handler's failure.
	Report(error)
}

// Vantage is where code is run: in the instance that a character is in, or else in a scene's first.
type Vantage struct{ Character, Scene string }

// Visit is a transaction that comes from outside the script.
type Visit struct {
	*world.Tx
	Script *script.Runner
	Player string // the vantage's character, if they are here
}

// Visit runs work as a transaction, perhaps more than once, and then calls done on the scene's
// goroutine. What it did is durable after the next [store.Journal.Sync].
func (h *Host) Visit(from Vantage, work func(Visit) error, done func(error)) {
	scenes := h.program.World.Scenes
	s := h.roster.with(from.Character).whereabouts()
	if s == nil && scenes[from.Scene] == nil {
		done(fmt.Errorf("there is no scene %q%s", from.Scene, words.Hint(from.Scene, maps.Keys(scenes))))
		return
	} else if s == nil {
		var err error
		if s, _, err = h.stageFor(world.Instance{Scene: from.Scene}); s == nil {
			done(cmp.Or(err, fmt.Errorf("another node runs the scene %q", from.Scene)))
			return
		}
		defer s.unpin()
	}
	posted := s.post(func() {
		if s.scene == nil {
			done(errors.New("the scene's saved data is damaged"))
			return
		}
		done(s.scene.Try(s.now, func(tx *world.Tx) error {
			visit := Visit{Tx: tx, Script: s.runner}
			if tx.HasPlayer(from.Character) {
				visit.Player = from.Character
			}
			return work(visit)
		}))
	})
	if !posted {
		done(store.ErrClosed)
	}
}

// Program returns the script that the host runs.
func (h *Host) Program() *script.Program { return h.program }

// Post sends an event to a character, if they are connected.
func (h *Host) Post(character string, e *wire.Event) { h.roster.Post(character, e) }

// Owners returns the characters of those who have come by the owner's link.
func (h *Host) Owners() (characters []string) {
	h.roster.mu.RLock()
	defer h.roster.mu.RUnlock()
	for id, s := range h.roster.byID {
		if s.who.Owner {
			characters = append(characters, id)
		}
	}
	return characters
}

func (s *session) hasConsole() bool { return s.who.Owner && s.host.options.Console != nil }

func (s *session) askConsole(request *wire.ConsoleRequest) {
	if s.hasConsole() {
		s.host.options.Console.Ask(s.who.ID, request)
		return
	}
	reply := &wire.ConsoleReply{Request: request, Failed: true, Lines: []string{"The console is for the world's owner, and only when its host has turned it on."}}
	s.Tell(&wire.Event{Kind: &wire.Event_Console{Console: reply}})
}
