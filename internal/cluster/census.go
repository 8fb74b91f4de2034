package cluster

import (
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
)

const (
	// A list of up to so many players is read each time, while the scene that asks for it waits.
	smallCensus = 500
	// A longer one is read in the background, at most this often.
	censusEvery = 5 * time.Second
)

// census is the list of all who are playing.
type census struct {
	mu      sync.Mutex
	all     []store.Presence
	takenAt time.Time
}

func (c *census) get(n *store.Node) []store.Presence {
	c.mu.Lock()
	all, due := c.all, time.Since(c.takenAt) >= censusEvery
	if due {
		c.takenAt = time.Now()
	}
	c.mu.Unlock()
	if len(all) <= smallCensus {
		return c.take(n)
	} else if due {
		go c.take(n)
	}
	return all
}

func (c *census) take(n *store.Node) []store.Presence {
	all, _ := n.Everyone() // after an error, only this node's players are listed
	c.mu.Lock()
	defer c.mu.Unlock()
	c.all = all
	return all
}
