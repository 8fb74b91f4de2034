package host

import (
	"cmp"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
)

// defaultRest is how long a scene is kept in memory after its last visitor.
const defaultRest = 30 * time.Second

// stages is the instances of scenes that are in use here.
type stages struct {
	mu       sync.RWMutex
	byKey    map[string]*stage
	watchers map[*stage]bool // are woken by a change of the shared state
	made     int
	stopping *parting

	// One of leasing, picked by key, is held from asking about a lease until byKey agrees with the answer.
	leasing [64]sync.Mutex
}

func (all *stages) leaseLock(key string) *sync.Mutex {
	return &all.leasing[crc32.ChecksumIEEE([]byte(key))%uint32(len(all.leasing))]
}

// stageFor returns an instance's stage, which it makes if there is none, and which the caller must
// unpin. In a cluster it may wait, and may return the node that owns the instance instead.
func (h *Host) stageFor(instance world.Instance) (s *stage, elsewhere *store.Member, err error) {
	key := instance.Key()
	if s = h.stages.pin(key); s != nil {
		return s, nil, nil
	}
	lock := h.stages.leaseLock(key)
	lock.Lock()
	defer lock.Unlock()
	if s = h.stages.pin(key); s != nil {
		return s, nil, nil
	}
	if h.cluster != nil {
		if owner, err := h.cluster.Owner(key); err != nil {
			return nil, nil, err
		} else if owner.Epoch != h.epoch {
			return nil, &owner, nil
		}
	}
	s = newStage(h, instance, rand.New(h.chanceOf(key)))
	h.stages.add(s)
	return s, nil, nil
}

func (h *Host) chanceOf(key string) rand.Source {
	if h.options.Chance != nil {
		return h.options.Chance(key)
	}
	return rand.NewPCG(rand.Uint64(), rand.Uint64())
}

// pin returns a stage that will not retire until it is unpinned, or nil.
func (all *stages) pin(key string) *stage {
	all.mu.RLock()
	defer all.mu.RUnlock()
	s := all.byKey[key]
	if s != nil {
		s.pins.Add(1)
	}
	return s
}

func (s *stage) unpin() { s.pins.Add(-1) }

func (all *stages) add(s *stage) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.made++
	s.pins.Add(1)
	s.number, s.stopping, all.byKey[s.key] = all.made, all.stopping, s
	if s.def.Watchful() {
		all.watchers[s] = true
	}
}

// remove takes a stage away, unless something is on its way to it.
func (all *stages) remove(s *stage) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pins.Load() > 0 || s.seated+len(s.inbox) > 0 || s.stopping != nil {
		return false
	}
	s.stopping = restarting()
	delete(all.byKey, s.key)
	delete(all.watchers, s)
	return true
}

// retire ends a stage that has long been empty, and reports whether it did. Its records are read again
// when they are needed. One that has work of its own goes only to be woken at a less loaded node.
func (s *stage) retire() bool {
	h := s.host
	if len(s.sessions)+len(s.held) > 0 || s.now.Sub(s.usedAt) < h.options.Rest {
		return false
	}
	s.usedAt = s.now
	working := s.def.Watchful()
	if s.scene != nil && !working {
		_, working = s.scene.NextDue()
	}
	if working && (h.cluster == nil || !h.cluster.Overloaded()) {
		return false
	}
	lock := h.stages.leaseLock(s.key)
	lock.Lock()
	defer lock.Unlock()
	if !h.stages.remove(s) {
		return false
	}
	if h.cluster != nil && h.cluster.Release(s.key) == nil && working {
		h.cluster.Mailed(s.key)
	}
	return true
}

// list returns the stages in the order that they were made.
func (all *stages) list() []*stage {
	all.mu.RLock()
	defer all.mu.RUnlock()
	return slices.SortedFunc(maps.Values(all.byKey), func(a, b *stage) int { return cmp.Compare(a.number, b.number) })
}

func (all *stages) nudgeWatchers() {
	all.mu.RLock()
	defer all.mu.RUnlock()
	for s := range all.watchers {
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

// seat finds a place for a character: beside a companion, in the instance that it was in, or in the
// first that has room. It reserves that place, or returns the node that can.
func (h *Host) seat(c *world.Character, companion string) (s *stage, elsewhere *store.Member, err error) {
	// try reports whether the search is over.
	try := func(instance world.Instance) bool {
		if s, elsewhere, err = h.stageFor(instance); s != nil {
			defer s.unpin()
			if !s.reserve() {
				return false
			}
		} else if capacity := h.program.World.Scenes[instance.Scene].Instances.Capacity; err == nil && capacity > 0 {
			var seated int
			if seated, err = h.cluster.Seated(instance.Key(), c.ID); seated >= capacity {
				return false
			}
		}
		if instance != c.Instance {
			h.program.World.Relocate(c, instance)
		}
		return true
	}
	beside, found := h.roster.locate(companion)
	if found && beside.Scene == c.Scene && beside.Party == c.Party && try(beside) || try(c.Instance) {
		return s, elsewhere, err
	}
	for next := (world.Instance{Scene: c.Scene, Party: c.Party}); ; next.Overflow++ {
		if try(next) {
			return s, elsewhere, err
		}
	}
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
