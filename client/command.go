package client

import (
	"context"
	"math"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/wire"
)

// maxPending bounds the commands that await their Done. Past it, Send fails with ErrBusy.
const maxPending = 256

// Pending is a command on its way.
type Pending struct {
	client  *Client
	command *wire.Command // its Seq is zero until it is first sent
	done    chan struct{}
	refused bool // set before done is closed
}

// Send queues a copy of the command, after all that were sent before, and fills in its Seq. The
// command runs once, even if the link is down now or drops before the answer.
func (c *Client) Send(command *wire.Command) (*Pending, error) {
	p := &Pending{client: c, command: proto.CloneOf(command), done: make(chan struct{})}
	// Try it with the longest number, so that it packs with any.
	p.command.Seq = math.MaxUint64
	if _, err := p.pack(); err != nil {
		return nil, err
	}
	p.command.Seq = 0

	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.Err() != nil:
		return nil, c.err
	case len(c.pending) >= maxPending, c.link != nil && len(c.link.outbox) == cap(c.link.outbox):
		return nil, ErrBusy
	}
	c.pending = append(c.pending, p)
	if c.link != nil {
		c.transmit(p)
	}
	return p, nil
}

// Wait returns once the command's changes are saved and its events have been delivered, with
// [ErrRefused] if it changed nothing. Giving up on the wait does not take the command back.
func (p *Pending) Wait(ctx context.Context) error {
	select {
	case <-p.done:
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-p.client.done:
		if !isClosed(p.done) {
			return p.client.err
		}
	}
	if p.refused {
		return ErrRefused
	}
	return nil
}

// Do sends a command and waits for it.
func (c *Client) Do(ctx context.Context, command *wire.Command) error {
	p, err := c.Send(command)
	if err != nil {
		return err
	}
	return p.Wait(ctx)
}

// Line returns the command for typed text, such as "open crate". If that is "confirm", it agrees
// to the trade as the mirror shows it now.
func (c *Client) Line(text string) *wire.Command {
	line := &wire.Line{Text: validUTF8(text)}
	c.View(func(m *Mirror) { line.TradeRevision = m.Trade.GetRevision() })
	return &wire.Command{Kind: &wire.Command_Line{Line: line}}
}

func (p *Pending) pack() ([]byte, error) {
	return pack(&wire.Request{Kind: &wire.Request_Command{Command: p.command}})
}

// transmit numbers a command as late as it can: the character may have played elsewhere while this
// client was offline, and the host would take a lower number for a repeat.
func (c *Client) transmit(p *Pending) {
	if p.command.GetSeq() == 0 {
		c.seq++
		p.command.Seq = c.seq
	}
	packet, _ := p.pack() // Send has seen it succeed.
	c.link.outbox <- packet
}

// resume sends every unfinished command on a new link, whose host has run those up to seq.
func (c *Client) resume(seq uint64) {
	c.seq = max(c.seq, seq)
	for _, p := range c.pending {
		c.transmit(p)
	}
}

func (c *Client) settle(done *wire.Done) {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.pending, func(p *Pending) bool { return p.command.GetSeq() == done.GetSeq() })
	if i < 0 {
		return
	}
	c.pending[i].refused = done.GetRefused()
	close(c.pending[i].done)
	c.pending = slices.Delete(c.pending, i, i+1)
}

// completion is a call of Complete that awaits the host.
type completion struct {
	prefix string
	answer chan []string // has room for the answer; closed if the link is lost
}

// Complete returns the text commands that start with prefix and make sense where the player is.
func (c *Client) Complete(ctx context.Context, prefix string) ([]string, error) {
	asked := completion{validUTF8(prefix), make(chan []string, 1)}
	if err := c.ask(asked); err != nil {
		return nil, err
	}
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case lines, ok := <-asked.answer:
		if !ok {
			return nil, ErrOffline
		}
		return lines, nil
	}
}

func (c *Client) ask(asked completion) error {
	packet, err := pack(&wire.Request{Kind: &wire.Request_Complete{Complete: asked.prefix}})
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.completions) >= maxPending {
		return ErrBusy
	}
	if err := c.offer(packet); err != nil {
		return err
	}
	c.completions = append(c.completions, asked)
	return nil
}

func (c *Client) settleCompletions(answer *wire.Completions) {
	c.completions = slices.DeleteFunc(c.completions, func(asked completion) bool {
		if asked.prefix != answer.GetPrefix() {
			return false
		}
		asked.answer <- answer.GetLines()
		return true
	})
}

func validUTF8(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }
