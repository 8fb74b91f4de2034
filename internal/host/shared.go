package host

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
)

// shared is the state that all scenes see. Their transactions run unlocked and are checked when
// they commit. One that passes joins the journal before any other can read what it wrote, so the
// disk gets them in an order in which they could have run one by one.
type shared struct {
	mu          sync.RWMutex
	values      map[string]versioned
	keysVersion uint64
	size        atomic.Int64  // the footprints of the values
	clock       atomic.Uint64 // rises with each commit that writes

	// turnstile lets a scene that keeps losing races hold back the other writers.
	turnstile sync.RWMutex
}

// versioned is a value and the clock when it was written. An absent key is version 0.
type versioned struct {
	value   string
	version uint64
}

// acceptLocked makes a write set's changes, unless something that it read has changed.
func (s *shared) acceptLocked(w *world.WriteSet) bool {
	for key, version := range w.Read {
		if key == world.AllKeys && version != s.keysVersion || key != world.AllKeys && version != s.values[key].version {
			return false
		}
	}
	if len(w.Shared) > 0 {
		s.write(w.Shared)
	}
	return true
}

func (s *shared) write(values map[string]string) {
	version := s.clock.Add(1)
	for key, value := range values {
		old, existed := s.values[key]
		if existed != (value != "") {
			s.keysVersion = version
		}
		s.size.Add(footprint(key, value) - footprint(key, old.value))
		if s.values[key] = (versioned{value, version}); value == "" {
			delete(s.values, key)
		}
	}
}

// footprint returns about how many bytes an entry takes, with its place in the map.
func footprint(key, value string) int64 {
	if value == "" {
		return 0
	}
	return int64(len(key) + len(value) + 64)
}

// maxLosses is how many races in a row a transaction loses before it takes the turnstile.
const maxLosses = 3

// ledger is one scene's way to the shared state and the journal. It implements [world.Ledger].
type ledger struct {
	stage  *stage
	losses int
	// ticket must be durable before anything that the scene has said so far is heard.
	ticket store.Ticket

	// For a node of a cluster.
	commanded bool  // a player's command is running
	turn      *turn // is waiting for a loser to run again
}

func (l *ledger) Read(key string) (string, uint64) {
	s := &l.stage.host.shared
	s.mu.RLock()
	defer s.mu.RUnlock()
	v := s.values[key]
	return v.value, v.version
}

func (l *ledger) Keys(prefix string) (keys []string, version uint64) {
	s := &l.stage.host.shared
	s.mu.RLock()
	defer s.mu.RUnlock()
	for key := range s.values {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys, s.keysVersion
}

func (l *ledger) Size() int { return int(l.stage.host.shared.size.Load()) }

func (l *ledger) Commit(w *world.WriteSet) bool {
	h := l.stage.host
	if h.cluster != nil {
		return l.commitInCluster(w)
	}
	// A stage that is made now reads its records before these are saved, and so gets them only once.
	var addressees []*stage
	for _, r := range w.Records {
		if r.Scene != l.stage.key {
			instance, _ := h.program.World.InstanceAt(r.Scene) // the rules write to no other
			s, _, _ := h.stageFor(instance)                    // which only fails in a cluster
			defer s.unpin()
			addressees = append(addressees, s)
		}
	}
	turnstile, holding := &h.shared.turnstile, l.losses >= maxLosses
	if !holding && len(w.Shared) > 0 {
		turnstile.RLock()
	}
	won := l.submit(w)
	if !holding && len(w.Shared) > 0 {
		turnstile.RUnlock()
	}
	if !won {
		if l.losses++; l.losses == maxLosses {
			turnstile.Lock()
		}
		return false
	}
	if l.losses = 0; holding {
		turnstile.Unlock()
	}
	for _, r := range w.Records {
		if r.Scene != l.stage.key {
			addressees[0].deliver(r)
			addressees = addressees[1:]
		}
	}
	if len(w.Shared) > 0 {
		h.stages.nudgeWatchers()
	}
	return true
}

func (l *ledger) submit(w *world.WriteSet) bool {
	s, journal := &l.stage.host.shared, l.stage.host.Journal
	if len(w.Read)+len(w.Shared) > 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		if !s.acceptLocked(w) {
			return false
		}
		l.ticket = journal.Tail() // what was read may not be durable yet
	}
	if !w.Empty() {
		l.ticket = journal.Submit(func(tx *store.Tx) { tx.Save(w) }, l.stage.durable)
	}
	return true
}
