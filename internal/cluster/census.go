package cluster

import (
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
)

const (
	// A list of up to so many players is read each time, while the scene that asks for it waits.
	smallCensus = 500
	// A longer one is used until it is this old.
	censusLife = 5 * time.Second
)

// census is the list of all who are playing.
type census struct {
	read func() ([]store.Presence, error)

	mu       sync.Mutex
	all      []store.Presence
	takenAt  time.Time
	renewing bool
}

// get renews a long list in the background once half its life is over, so that scenes seldom wait for it.
func (c *census) get() []store.Presence {
	c.mu.Lock()
	all, age := c.all, time.Since(c.takenAt)
	usable := len(all) > smallCensus && age < censusLife
	if usable && age >= censusLife/2 && !c.renewing {
		c.renewing = true
		go c.take()
	}
	if c.mu.Unlock(); usable {
		return all
	}
	return c.take()
}

// take reads the list. While the database is away, it returns the last that was read.
func (c *census) take() []store.Presence {
	began := time.Now()
	all, err := c.read()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.renewing = false; err == nil && !began.Before(c.takenAt) {
		c.all, c.takenAt = all, began
	}
	return c.all
}
