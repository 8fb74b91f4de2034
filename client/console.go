package client

import "github.com/diorama-worlds/diorama/wire"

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
