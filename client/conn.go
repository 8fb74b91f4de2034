package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// silence is how long a host may say nothing before its link counts as lost.
	silence = 3 * wire.Heartbeat
	// maxPacket bounds the memory, in bytes, that one packet can make a client spend.
	maxPacket = 32 << 20
)

// Dialer says how to reach hosts. The zero value uses [http.DefaultClient].
type Dialer struct {
	HTTPClient *http.Client
}

// Conn is a socket to a world that has introduced itself. The host waits 10 s for it to join, so
// close it before asking a person anything, and dial again.
type Conn struct {
	// Challenge holds the world's identity, title and description.
	Challenge *wire.Challenge

	route  *route
	page   *url.URL
	socket *websocket.Conn
	packet bytes.Buffer
}

// Dial connects to the world at link, which is the address of its page. With the owner's link, the
// player joins as the owner.
func Dial(ctx context.Context, link string) (*Conn, error) {
	return Dialer{}.Dial(ctx, link)
}

// Dial is like the function [Dial].
func (d Dialer) Dial(ctx context.Context, link string) (*Conn, error) {
	a, err := parseAddress(link)
	if err != nil {
		return nil, err
	}
	c, err := d.dial(ctx, a.page, a.world)
	if err == nil {
		(&route{dialer: d, home: a, world: c.Challenge.GetWorld()}).settle(c)
	}
	return c, err
}

// dial opens a socket that is on no route yet. Unless world is nil, only that one will do.
func (d Dialer) dial(ctx context.Context, page *url.URL, world []byte) (*Conn, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, silence, errSilent)
	defer cancel()
	//nolint:bodyclose // The library owns the body.
	socket, response, err := websocket.Dial(ctx, socketOf(page).String(), &websocket.DialOptions{HTTPClient: d.HTTPClient})
	if err != nil {
		return nil, fmt.Errorf("cannot reach a world at %s: %w", page.Host, whyNoSocket(ctx, response, err))
	}
	socket.SetReadLimit(maxPacket)
	c := &Conn{page: page, socket: socket}
	if c.Challenge, err = c.readChallenge(ctx); err == nil && world != nil && !bytes.Equal(c.Challenge.GetWorld(), world) {
		err = ErrOtherWorld
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// whyNoSocket picks the part of a failed handshake that a player can act on.
func whyNoSocket(ctx context.Context, response *http.Response, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if response != nil && response.StatusCode != http.StatusSwitchingProtocols {
		return fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed.Err
	}
	return err
}

func (c *Conn) readChallenge(ctx context.Context) (*wire.Challenge, error) {
	packet, err := c.read(ctx)
	if err != nil {
		return nil, err
	}
	event, err := parseEvent(packet)
	if err != nil {
		return nil, err
	}
	switch challenge := event.GetChallenge(); {
	case challenge.GetProtocol() != wire.Protocol:
		return nil, fmt.Errorf("%w: it has version %d, and this client has %d", ErrProtocol, challenge.GetProtocol(), wire.Protocol)
	case len(challenge.GetWorld()) != ed25519.PublicKeySize:
		return nil, fmt.Errorf("%w: its world has no identity", ErrProtocol)
	default:
		return challenge, nil
	}
}

// Greet answers the challenge and reads nothing. It is for load generators that take over the
// network connection from here; everyone else calls [Conn.Join].
func (c *Conn) Greet(ctx context.Context, o Options) error {
	if len(o.Key) != ed25519.PrivateKeySize {
		return errors.New("joining needs an Ed25519 key")
	}
	return c.sayHello(ctx, &wire.Hello{
		Key:        o.Key[ed25519.SeedSize:],
		Signature:  ed25519.Sign(o.Key, c.Challenge.JoinText()),
		Name:       validUTF8(o.Name),
		Password:   validUTF8(o.Password),
		Invitation: validUTF8(cmp.Or(o.Invitation, c.route.home.invitation)),
		Text:       o.Text,
		Sight:      o.Sight,
	})
}

func (c *Conn) sayHello(ctx context.Context, hello *wire.Hello) error {
	if owner := c.route.home.owner; owner != nil {
		hello.OwnerSignature = ed25519.Sign(owner, c.Challenge.JoinText())
	}
	packet, err := pack(&wire.Request{Kind: &wire.Request_Hello{Hello: hello}})
	if err != nil {
		return err
	}
	return c.socket.Write(ctx, websocket.MessageBinary, packet)
}

// Close drops the socket.
func (c *Conn) Close() {
	_ = c.socket.CloseNow() // It fails only if the socket is closed already.
}

// read returns the next packet, which is not empty and is valid until the next call.
func (c *Conn) read(ctx context.Context) ([]byte, error) {
	c.packet.Reset()
	kind, message, err := c.socket.Reader(ctx)
	if err == nil {
		_, err = c.packet.ReadFrom(message)
	}
	if closed, ok := errors.AsType[websocket.CloseError](err); ok {
		return nil, &CloseError{int(closed.Code), closed.Reason}
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.Is(err, io.EOF):
		return nil, errors.New("the host went away")
	case err != nil:
		return nil, err
	case kind != websocket.MessageBinary || c.packet.Len() == 0:
		return nil, fmt.Errorf("%w: %w", ErrProtocol, wire.ErrMalformed)
	}
	return c.packet.Bytes(), nil
}

func parseEvent(packet []byte) (*wire.Event, error) {
	event := new(wire.Event)
	if packet[0] != wire.PacketMessage || proto.Unmarshal(packet[1:], event) != nil {
		return nil, fmt.Errorf("%w: %w", ErrProtocol, wire.ErrMalformed)
	}
	return event, nil
}

// pack refuses what a host would close the socket for.
func pack(r *wire.Request) ([]byte, error) {
	packet, err := wire.Pack(r)
	if len(packet) > wire.MaxRequest {
		return nil, ErrTooLarge
	}
	return packet, err
}
