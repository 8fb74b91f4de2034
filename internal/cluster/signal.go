package cluster

import (
	"maps"
	"slices"
	"sync"
)

// signal says that there is work, however often it was raised since the work was last begun.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// keySet is a queue of scenes in which none waits twice, so it is bounded by their number.
type keySet struct {
	filled signal
	mu     sync.Mutex
	keys   map[string]bool
}

func newKeySet() *keySet { return &keySet{filled: newSignal(), keys: map[string]bool{}} }

func (s *keySet) add(keys ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, key := range keys {
		s.keys[key] = true
		s.filled.raise()
	}
}

func (s *keySet) take() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer clear(s.keys)
	return slices.Collect(maps.Keys(s.keys))
}
