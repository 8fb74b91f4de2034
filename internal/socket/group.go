package socket

import (
	"maps"
	"slices"
	"time"

	"github.com/gobwas/ws"
)

// Receiver is told what happens on a socket, during its group's Poll.
type Receiver interface {
	// Receive is given a packet that is valid only during the call.
	Receive(packet []byte)
	// Lost says that the socket has closed, and has left its group.
	Lost()
}

const (
	// readSize is the most that is read from one socket in one poll.
	readSize = 16 << 10
	// maxGroupBacklog is how many bytes may wait for all of a group's clients together.
	maxGroupBacklog = 256 << 20
)

// Group is the sockets of one scene. The zero value is empty.
type Group struct {
	conns     map[*Conn]struct{}
	poller    poller  // watches the sockets that it can
	others    []*Conn // are asked one by one
	attention []*Conn // have bytes left over, either way, or have closed
	ready     []*Conn
	buffer    []byte
	frame     []byte
	sweptAt   time.Time
}

// Add starts reading a socket.
func (g *Group) Add(c *Conn, r Receiver, now time.Time) {
	if g.conns == nil {
		g.conns, g.buffer = map[*Conn]struct{}{}, make([]byte, readSize)
	}
	g.conns[c] = struct{}{}
	c.group, c.receiver, c.heardAt = g, r, now
	if !c.closed && !g.poller.watch(c) {
		g.others = append(g.others, c)
	}
	c.attend()
}

// Remove stops reading a socket. It may be called during a poll.
func (g *Group) Remove(c *Conn) {
	if c.group != g {
		return
	}
	if !c.closed {
		g.unwatch(c)
	}
	if c.listed {
		g.attention = without(g.attention, c)
	}
	delete(g.conns, c)
	c.group, c.listed = nil, false
}

func (g *Group) unwatch(c *Conn) {
	if !g.poller.unwatch(c) {
		g.others = without(g.others, c)
	}
}

func without(list []*Conn, c *Conn) []*Conn {
	return slices.DeleteFunc(list, func(other *Conn) bool { return other == c })
}

// Poll delivers what has arrived on each socket.
func (g *Group) Poll(now time.Time) {
	if now.Sub(g.sweptAt) >= time.Second {
		g.sweptAt = now
		g.sweep(now)
	}
	g.ready = append(g.poller.appendReady(g.ready[:0]), g.others...)
	for _, c := range g.attention {
		if c.closed || len(c.in) > 0 {
			g.ready = append(g.ready, c)
		}
	}
	for _, c := range g.ready {
		g.serve(c, now)
	}
	clear(g.ready)
}

// sweep closes the sockets that are silent, and those furthest behind if too much is waiting.
func (g *Group) sweep(now time.Time) {
	waiting := 0
	for c := range g.conns {
		c.checkPulse(now)
		waiting += len(c.out)
	}
	if waiting <= maxGroupBacklog {
		return
	}
	for _, c := range slices.SortedFunc(maps.Keys(g.conns), func(a, b *Conn) int { return len(b.out) - len(a.out) }) {
		if waiting > maxGroupBacklog {
			waiting -= len(c.out)
			c.shed()
		}
	}
}

func (g *Group) serve(c *Conn, now time.Time) {
	listening := func() bool {
		return c.group == g && !c.closed && !now.Before(c.resumeAt) && len(c.out) <= maxUnread
	}
	if listening() {
		// What is left over comes first, so that a client who is paused cannot pile up more.
		n, err := 0, error(nil)
		if len(c.in) < readSize+ws.MaxHeaderSize {
			n, err = c.link.read(g.buffer)
		}
		if n > 0 || len(c.in) > 0 {
			c.take(g.buffer[:n], now, func(packet []byte) bool {
				c.receiver.Receive(packet)
				return listening()
			})
		}
		if len(c.in) > 0 {
			c.attend()
		}
		if err != nil {
			c.drop(nil)
		}
	}
	if c.group == g && c.closed {
		g.Remove(c)
		c.receiver.Lost()
	}
}

// Flush writes what has been queued.
func (g *Group) Flush() {
	g.attention = slices.DeleteFunc(g.attention, func(c *Conn) bool {
		c.flush()
		c.listed = c.closed || len(c.out)+len(c.in) > 0
		return !c.listed
	})
}

// Rest frees what an empty group holds.
func (g *Group) Rest() {
	g.poller.close()
	*g = Group{}
}
