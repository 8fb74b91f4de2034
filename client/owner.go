package client

import (
	"context"

	"github.com/diorama-worlds/diorama/wire"
)

// Order gives one of the owner's commands in place of joining, on a Conn that was dialled with the
// owner's link. It closes the Conn.
func (c *Conn) Order(ctx context.Context, verb, object string) (*wire.Outcome, error) {
	defer c.Close()
	if err := c.sayHello(ctx, &wire.Hello{Order: &wire.Order{Verb: validUTF8(verb), Object: validUTF8(object)}}); err != nil {
		return nil, err
	}
	packet, err := c.read(ctx)
	if err != nil {
		return nil, err
	}
	event, err := parseEvent(packet)
	if err == nil && event.GetOutcome() == nil {
		err = ErrProtocol
	}
	return event.GetOutcome(), err
}

// AskConsole sends a line to the owner's console. The answer is a ConsoleReply event, unless the link
// is lost first.
func (c *Client) AskConsole(request *wire.ConsoleRequest) error {
	packet, err := pack(&wire.Request{Kind: &wire.Request_Console{Console: request}})
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.offer(packet)
}
