package host

import (
	"sync"

	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// roster is everyone who is connected, in any scene. It implements [world.Directory].
type roster struct {
	mu           sync.RWMutex
	byID, byName map[string]*session
}

func (r *roster) init() { r.byID, r.byName = map[string]*session{}, map[string]*session{} }

// claim enters a session, or returns the one that has its character.
func (r *roster) claim(s *session) (older *session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if older = r.byID[s.who.ID]; older == nil {
		r.byID[s.who.ID], r.byName[words.Key(s.who.Name)] = s, s
	}
	return older
}

func (r *roster) remove(s *session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.byID, s.who.ID)
	delete(r.byName, words.Key(s.who.Name))
}

func (r *roster) with(character string) *session {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byID[character]
}

func (r *roster) named(name string) *session {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byName[words.Key(name)]
}

func (r *roster) Find(name string) (world.Acquaintance, bool) {
	if s := r.named(name); s != nil {
		return world.Acquaintance{ID: s.who.ID, Name: s.who.Name}, true
	}
	return world.Acquaintance{}, false
}

func (r *roster) Post(character string, e *wire.Event) {
	if s := r.with(character); s != nil {
		s.post(e)
	}
}

// Everyone implements [text.Roster].
func (r *roster) Everyone() []text.Whereabouts {
	r.mu.RLock()
	defer r.mu.RUnlock()
	all := make([]text.Whereabouts, 0, len(r.byID))
	for _, s := range r.byID {
		if at := s.whereabouts(); at != nil {
			all = append(all, text.Whereabouts{Name: s.who.Name, Scene: at.def, Instance: at.instance, Owner: s.who.Owner})
		}
	}
	return all
}

// Announce sends an event to all who are connected to this host.
func (h *Host) Announce(e *wire.Event) {
	h.roster.mu.RLock()
	defer h.roster.mu.RUnlock()
	for _, s := range h.roster.byID {
		s.post(e)
	}
}
