package client

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// A host allows 200 packets a second, in bursts of 400. The rest is left for a network that
	// stalls and then delivers everything at once.
	sendRate, sendBurst = 150, 150
	// maxPassing is how long the outbox may be before packets other than commands are dropped.
	maxPassing = 256
	// farewell is how long a host gets to answer our close frame.
	farewell = time.Second
)

// link is the state of one socket. Client.mu guards it.
type link struct {
	// outbox has room for maxPassing packets and every pending command, so sending never blocks.
	outbox            chan []byte
	placed            bool // the mirror's Place came on this socket
	frames, confirmed uint16
	confirmedAt       time.Time
}

// offer queues a packet that is not worth waiting or reconnecting for.
func (c *Client) offer(packet []byte) error {
	switch {
	case c.link == nil:
		return ErrOffline
	case len(c.link.outbox) >= maxPassing:
		return ErrBusy
	}
	c.link.outbox <- packet
	return nil
}

func (c *Client) report(l *link, r wire.Report) {
	if r.Frames = l.frames; c.offer(r.Append(nil)) == nil {
		l.confirmed, l.confirmedAt = l.frames, time.Now()
	}
}

// greeting returns the options for the next socket.
func (c *Client) greeting() Options {
	c.mu.Lock()
	defer c.mu.Unlock()
	o := c.options
	o.Sight = c.sight
	if isClosed(c.joined) {
		o.Password = "" // The key is bound by now, and the password may have changed.
	}
	return o
}

// play greets the host and serves the socket until it fails or life ends. It reports whether the
// player got as far as their scene.
func (c *Client) play(life context.Context, conn *Conn) (arrived bool, err error) {
	// The socket outlasts life by the time that a goodbye takes.
	ctx, hangUp := context.WithCancelCause(context.WithoutCancel(life))
	var writer sync.WaitGroup
	defer writer.Wait()
	defer conn.Close()
	defer hangUp(nil)
	defer c.goOffline()
	defer context.AfterFunc(life, func() {
		defer time.AfterFunc(farewell, func() { hangUp(ErrClosed) }).Stop()
		_ = conn.socket.Close(websocket.StatusNormalClosure, "") // We are leaving either way.
	})()

	if err := conn.Greet(life, c.greeting()); err != nil {
		return false, err
	}
	l := &link{outbox: make(chan []byte, maxPassing+maxPending), confirmedAt: time.Now()}
	writer.Go(func() { c.write(ctx, conn, l) })

	watchdog := time.AfterFunc(silence, func() { hangUp(errSilent) })
	var moves []Move
	for {
		// A scene's description may take long to come, so only a player who has one is impatient.
		if arrived {
			watchdog.Reset(conn.route.patience())
		} else {
			watchdog.Reset(silence)
		}
		packet, err := conn.read(ctx)
		watchdog.Stop() // A slow callback is not the host's silence.
		if err != nil {
			return arrived, err
		}
		if packet[0] != wire.PacketMessage {
			if moves, err = c.takeFrame(l, packet, moves[:0]); err != nil {
				return arrived, fmt.Errorf("%w: %w", ErrProtocol, err)
			}
			if c.options.OnFrame != nil {
				c.options.OnFrame(moves)
			}
			continue
		}
		event, err := parseEvent(packet)
		if err != nil {
			return arrived, err
		}
		if conn.Follow(event) {
			return arrived, errRedirected
		}
		c.takeEvent(l, event, len(packet))
		if event.GetBags() != nil && !arrived {
			arrived = true
			c.announceArrival()
		}
	}
}

func (c *Client) announceArrival() {
	if isClosed(c.joined) {
		c.tellLink(nil)
	} else {
		close(c.joined)
	}
}

// write sends the outbox and the receipts. It leaves failures for the reader to find, which may
// still have the host's reason to read.
func (c *Client) write(ctx context.Context, conn *Conn, l *link) {
	limit := rate.NewLimiter(sendRate, sendBurst)
	receipt := time.NewTimer(wire.ReceiptEvery)
	for {
		select {
		case <-ctx.Done():
			return
		case <-receipt.C:
			receipt.Reset(c.confirmFrames(l))
		case packet := <-l.outbox:
			if limit.Wait(ctx) != nil || conn.socket.Write(ctx, websocket.MessageBinary, packet) != nil {
				return
			}
		}
	}
}

// confirmFrames sends a receipt if one is due, and returns how soon the next can be.
func (c *Client) confirmFrames(l *link) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if early := wire.ReceiptEvery - time.Since(l.confirmedAt); early > 0 {
		return early
	}
	if l.frames != l.confirmed {
		c.report(l, wire.Report{})
	}
	return wire.ReceiptEvery
}

func (c *Client) takeFrame(l *link, packet []byte, moves []Move) ([]Move, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	l.frames++
	c.traffic.Frames++
	c.traffic.Bytes += framed(len(packet))
	var moved func(wire.Mover, bool)
	if c.options.OnFrame != nil {
		moved = func(m wire.Mover, stepped bool) { moves = append(moves, Move{m, stepped}) }
	}
	err := c.mirror.crowd.Apply(packet, moved)
	return moves, err
}

func (c *Client) takeEvent(l *link, event *wire.Event, size int) {
	c.mu.Lock()
	c.traffic.Bytes += framed(size)
	c.mirror.apply(event, time.Now())
	switch kind := event.GetKind().(type) {
	case *wire.Event_Welcome:
		if c.link == nil {
			c.link = l
			c.resume(kind.Welcome.GetSeq())
		}
	case *wire.Event_Place:
		l.placed = true
	case *wire.Event_Completions:
		c.settleCompletions(kind.Completions)
	}
	c.mu.Unlock()

	if c.options.OnEvent != nil {
		c.options.OnEvent(event)
	}
	if done := event.GetDone(); done != nil {
		c.settle(done)
	}
}

func (c *Client) goOffline() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.link = nil
	for _, asked := range c.completions {
		close(asked.answer)
	}
	c.completions = nil
}

// framed adds the WebSocket header that a host puts before a packet of this size.
func framed(size int) int64 {
	switch {
	case size < 126:
		return int64(size) + 2
	case size < 1<<16:
		return int64(size) + 4
	}
	return int64(size) + 10
}
