package host

import (
	"sync"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// roster is everyone who is connected, in any scene. It implements [world.Directory].
type roster struct {
	world     *world.Definition
	elsewhere Directory // nil unless there are other nodes

	mu           sync.RWMutex
	byID, byName map[string]*session
}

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
	p, found := r.namedElsewhere(name)
	return world.Acquaintance{ID: p.ID, Name: p.Name}, found
}

// locate returns the instance that the player of that name is in.
func (r *roster) locate(name string) (world.Instance, bool) {
	if at := r.named(name).whereabouts(); at != nil {
		return at.instance, true
	}
	p, _ := r.namedElsewhere(name)
	return r.world.InstanceAt(p.Scene)
}

func (r *roster) namedElsewhere(name string) (p store.Presence, found bool) {
	if r.elsewhere == nil || name == "" {
		return p, false
	}
	p, found, err := r.elsewhere.Named(name)
	if err != nil { // they may well be playing, and the stall will refuse the command
		return store.Presence{Name: name}, true
	}
	return p, found
}

func (r *roster) Post(character string, e *wire.Event) {
	if s := r.with(character); (s == nil || !s.post(e)) && r.elsewhere != nil {
		r.elsewhere.Post(character, e)
	}
}

// Everyone implements [text.Roster].
func (r *roster) Everyone() []text.Whereabouts {
	var others []store.Presence
	if r.elsewhere != nil {
		others = r.elsewhere.Everyone()
	}
	r.mu.RLock()
	defer r.mu.RUnlock()
	all := make([]text.Whereabouts, 0, max(len(r.byID), len(others)))
	for _, s := range r.byID {
		if at := s.whereabouts(); at != nil {
			all = append(all, text.Whereabouts{Name: s.who.Name, Scene: at.def, Instance: at.instance, Owner: s.who.Owner})
		}
	}
	for _, p := range others {
		if instance, defined := r.world.InstanceAt(p.Scene); defined && r.byID[p.ID].whereabouts() == nil {
			all = append(all, text.Whereabouts{Name: p.Name, Scene: r.world.Scenes[instance.Scene], Instance: instance, Owner: p.Owner})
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
