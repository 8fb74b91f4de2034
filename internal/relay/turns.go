package relay

import (
	"context"
	"net/netip"
	"sync"
)

// A host is sent at most maxRequests at once, besides sockets, and maxRequestsFrom for one network, so
// that one visitor who reads slowly cannot keep files from the rest.
const maxRequests, maxRequestsFrom = 512, 64

// turns is a host's requests under way. Those who wait for one are bounded by the door.
type turns struct {
	mu    sync.Mutex
	total int
	taken map[netip.Prefix]int
	freed chan struct{} // closed and replaced when a turn ends
}

func newTurns() *turns { return &turns{taken: map[netip.Prefix]int{}, freed: make(chan struct{})} }

// take waits for a turn for an address, or for its /64, and returns how to end it.
func (t *turns) take(ctx context.Context, from netip.Addr) (end func(), err error) {
	network, _ := from.Prefix(min(from.BitLen(), 64)) // the length fits
	for {
		t.mu.Lock()
		free, freed := t.total < maxRequests && t.taken[network] < maxRequestsFrom, t.freed
		if free {
			t.total++
			t.taken[network]++
		}
		t.mu.Unlock()
		if free {
			return func() { t.end(network) }, nil
		}
		select {
		case <-freed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (t *turns) end(network netip.Prefix) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.total--
	if t.taken[network]--; t.taken[network] == 0 {
		delete(t.taken, network)
	}
	close(t.freed)
	t.freed = make(chan struct{})
}
