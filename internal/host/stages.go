package host

import (
	"hash/crc32"
	"math/rand/v2"
	"sync"

	"github.com/diorama-worlds/diorama/internal/world"
)

// stages is the instances of scenes that have been needed so far.
type stages struct {
	mu    sync.RWMutex
	byKey map[string]*stage
	all   []*stage // as they were made; only ever appended to
	// watchers are woken by a change of the shared state. It too is only appended to.
	watchers []*stage
	stopping *parting
}

// stageFor returns an instance's stage, which it makes if there is none.
func (h *Host) stageFor(instance world.Instance) *stage {
	all, key := &h.stages, instance.Key()
	all.mu.RLock()
	s := all.byKey[key]
	all.mu.RUnlock()
	if s != nil {
		return s
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	if s = all.byKey[key]; s != nil {
		return s
	}
	var chance rand.Source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	if h.options.Chance != nil {
		chance = h.options.Chance(key)
	} else if h.options.ByHand {
		chance = rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(key))), 0)
	}
	s = newStage(h, instance, rand.New(chance))
	s.stopping, all.byKey[key], all.all = all.stopping, s, append(all.all, s)
	if s.def.Watchful() {
		all.watchers = append(all.watchers, s)
	}
	return s
}

func (all *stages) list() []*stage {
	all.mu.RLock()
	defer all.mu.RUnlock()
	return all.all
}

func (all *stages) nudgeWatchers() {
	all.mu.RLock()
	defer all.mu.RUnlock()
	for _, s := range all.watchers {
		s.nudge()
	}
}

func (all *stages) stop(why *parting) {
	all.mu.Lock()
	all.stopping = why
	all.mu.Unlock()
	for _, s := range all.list() {
		s.stop(why)
	}
}

// seat reserves a place for a character: beside a companion, in the instance that it was in, or in
// the first that has room.
func (h *Host) seat(c *world.Character, companion *session) *stage {
	try := func(instance world.Instance) *stage {
		s := h.stageFor(instance)
		if !s.reserve() {
			return nil
		}
		if instance != c.Instance {
			h.program.World.Relocate(c, instance)
		}
		return s
	}
	var s *stage
	if beside := companion.whereabouts(); beside != nil && beside.instance.Scene == c.Scene && beside.instance.Party == c.Party {
		s = try(beside.instance)
	}
	if s == nil {
		s = try(c.Instance)
	}
	for next := (world.Instance{Scene: c.Scene, Party: c.Party}); s == nil; next.Overflow++ {
		s = try(next)
	}
	return s
}

// reserve takes a seat, if there is one. It is given back when the session leaves or is not let in.
func (s *stage) reserve() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if capacity := s.def.Instances.Capacity; capacity > 0 && s.seated >= capacity {
		return false
	}
	s.seated++
	return true
}

func (s *stage) vacate() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seated--
}
