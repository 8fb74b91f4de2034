package peer

import (
	"context"
	"sync"
	"time"
)

// signal wakes all who wait for something to change. Take its channel before looking at that thing.
type signal struct {
	mu   sync.Mutex
	next chan struct{}
}

func (s *signal) wait() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		s.next = make(chan struct{})
	}
	return s.next
}

func (s *signal) raise() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next != nil {
		close(s.next)
		s.next = nil
	}
}

// until waits for a condition that changes only with the signal.
func (s *signal) until(ctx context.Context, met func() bool) error {
	for {
		changed := s.wait()
		if met() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// rest waits for a change or for some time, and reports whether ctx is still live.
func rest(ctx context.Context, changed <-chan struct{}, longest time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-changed:
	case <-time.After(longest):
	}
	return ctx.Err() == nil
}
