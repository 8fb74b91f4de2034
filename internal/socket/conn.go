// Package socket is the host's end of WebSockets, made for a scene that serves thousands of them
// from one goroutine: nothing here blocks once a socket is accepted.
//
// A [Conn] has one owner at a time. While it is in no [Group] nothing reads it, so what a client
// sends while passing between scenes waits, in order, for the next.
package socket

import (
	"encoding/binary"
	"strings"
	"time"

	"github.com/gobwas/ws"
)

const (
	// maxBacklog is how many bytes may wait for a client before it is dropped. A scene's description
	// must fit.
	maxBacklog = 16 << 20
	// maxUnread is the backlog past which a client's requests wait, so that it cannot ask for more.
	maxUnread = 256 << 10
	// A silent client is pinged, which browsers answer even for a background tab, and then dropped.
	pingAfter, dropAfter = 10 * time.Second, 30 * time.Second
	// linger is how long a closed socket is kept for its last words to arrive.
	linger = 2 * time.Second
	// keptBuffer is the largest buffer that an idle socket holds on to.
	keptBuffer = 2 << 10
)

// Close codes of RFC 6455 that a host uses.
const (
	CloseGoingAway = 1001
	CloseMalformed = 1002
	CloseBadData   = 1007
	ClosePolicy    = 1008
	CloseTooLarge  = 1009
	CloseRestart   = 1012
	CloseTryLater  = 1013
)

// link is a stream of bytes whose methods never block.
type link interface {
	// read returns 0 and no error when there is nothing to read.
	read([]byte) (int, error)
	// write takes as much as there is room for.
	write([]byte) (int, error)
	// close sends the last bytes if it can, and lets go of the connection within linger.
	close(last []byte)
}

// Conn is a client's socket.
type Conn struct {
	// OnClose, if set, is called when the socket closes, on its owner's goroutine.
	OnClose func()

	link   link
	closed bool
	out    []byte // what the link has not taken yet

	in       []byte // what has been read but not handled
	message  []byte // the fragments so far
	partial  bool   // a fragmented message is under way
	credit   float64
	heardAt  time.Time
	pinged   bool
	draining bool // it has taken some of a backlog for which it is not read
	resumeAt time.Time

	group    *Group
	receiver Receiver
	listed   bool // in its group's list of those that need attention
}

// Send queues a packet, to be written when its group is next flushed.
func (c *Conn) Send(packet []byte) { c.queue(ws.OpBinary, packet) }

func (c *Conn) queue(op ws.OpCode, payload []byte) {
	if len(c.out)+len(payload) > maxBacklog {
		c.shed()
	}
	if !c.closed {
		c.out = appendFrame(c.out, op, payload)
		c.attend()
	}
}

func (c *Conn) shed() { c.Close(CloseTryLater, "This connection has fallen too far behind.") }

// SendNow writes a packet, together with any that are queued. It is for a socket in a group.
func (c *Conn) SendNow(packet []byte) {
	if len(c.out) > 0 || c.closed {
		c.Send(packet)
		c.flush()
		return
	}
	g := c.group
	g.frame = appendFrame(g.frame[:0], ws.OpBinary, packet)
	if rest := c.write(g.frame); len(rest) > 0 {
		c.out = append(c.out, rest...)
		c.attend()
	}
}

// Congested reports whether the socket has no room for what it has been sent. It tries to make some.
func (c *Conn) Congested() bool {
	if len(c.out) > keptBuffer {
		c.flush()
	}
	return len(c.out) > keptBuffer
}

// Alive writes what is queued on a socket that is in no group, and reports whether it is still open.
func (c *Conn) Alive() bool {
	c.flush()
	return !c.closed
}

func (c *Conn) flush() {
	if len(c.out) == 0 {
		return
	}
	switch rest := c.write(c.out); {
	case len(rest) > 0:
		c.draining = c.draining || len(rest) < len(c.out) && len(c.out) > maxUnread
		c.out = rest
	case cap(c.out) > keptBuffer:
		c.out = nil
	default:
		c.out = c.out[:0]
	}
}

func (c *Conn) write(data []byte) (rest []byte) {
	n, err := c.link.write(data)
	if err != nil {
		c.drop(nil)
		return nil
	}
	return data[n:]
}

func appendFrame(b []byte, op ws.OpCode, payload []byte) []byte {
	const final = 0x80
	b = append(b, final|byte(op))
	switch n := len(payload); {
	case n < 126:
		b = append(b, byte(n))
	case n < 1<<16:
		b = binary.BigEndian.AppendUint16(append(b, 126), uint16(n))
	default:
		b = binary.BigEndian.AppendUint64(append(b, 127), uint64(n))
	}
	return append(b, payload...)
}

// Close sends what is queued, then a reason, and closes the socket. If it is in a group, its
// receiver hears of that on the next poll.
func (c *Conn) Close(code int, reason string) {
	const maxReason = ws.MaxControlFramePayloadSize - 2
	reason = strings.ToValidUTF8(reason[:min(len(reason), maxReason)], "")
	c.drop(appendFrame(c.out, ws.OpClose, ws.NewCloseFrameBody(ws.StatusCode(code), reason)))
}

func (c *Conn) drop(last []byte) {
	if c.closed {
		return
	}
	if c.group != nil {
		c.group.unwatch(c)
		c.attend()
	}
	c.closed, c.out, c.in = true, nil, nil
	if c.link.close(last); c.OnClose != nil {
		c.OnClose()
	}
}

// Pause leaves the socket unread until a time.
func (c *Conn) Pause(until time.Time) { c.resumeAt = until }

func (c *Conn) attend() {
	if c.group != nil && !c.listed {
		c.listed, c.group.attention = true, append(c.group.attention, c)
	}
}

// checkPulse pings a silent client, or gives up on it.
func (c *Conn) checkPulse(now time.Time) {
	if c.draining {
		c.draining = false
		c.hear(now)
	}
	switch silence := now.Sub(c.heardAt); {
	case silence >= dropAfter:
		c.Close(CloseGoingAway, "Nothing was heard from this connection for too long.")
	case silence >= pingAfter && !c.pinged:
		c.pinged = true
		c.queue(ws.OpPing, nil)
	}
}
