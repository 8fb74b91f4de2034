package client

import (
	"context"
	"crypto/ed25519"
	"errors"
	"sync"

	"github.com/diorama-worlds/diorama/wire"
)

// maxRedirects is how many a client follows in a row before it counts the link as lost.
const maxRedirects = 8

// Options say who joins and what they want to hear.
//
// The callbacks are optional. They run one at a time on the client's goroutines, after the mirror
// has changed, and start before Join returns. The client reads nothing while one runs, so it must
// not wait for the host or call Close. Events are shared with the mirror; do not change them.
type Options struct {
	// Key is the character. Make one for each world, and store it before its first use.
	Key ed25519.PrivateKey
	// Name is for the character that a new key gets.
	Name string
	// Password, if set, binds the key to the existing character called Name.
	Password string
	// Invitation is the world's own password, which a new character may need. The default is the one
	// in the link, if any.
	Invitation string
	// Text asks for Lines events that tell of everything in words.
	Text bool
	// Sight is how much of a crowd to show. Nil picks the host's defaults.
	Sight *wire.Sight

	// OnEvent receives the ordered stream.
	OnEvent func(*wire.Event)
	// OnFrame receives what each frame of the pose stream changed. The slice is reused.
	OnFrame func([]Move)
	// OnLink receives the reason when the link is lost, any new one that a host gives meanwhile, and
	// nil when the player is back. It hears nothing of a move to another node.
	OnLink func(lost error)
}

// Move is a player's new pose.
type Move struct {
	wire.Mover
	// Stepped is false if the host put the player there, as it does on first sight.
	Stepped bool
}

// Traffic counts what a client has received since it joined.
type Traffic struct {
	Frames int64 // of the pose stream
	Bytes  int64 // of all packets, with their WebSocket headers
}

// Client is a player in a world. It reconnects until it is closed or meets a [Final] error. Its
// methods are safe for concurrent use.
type Client struct {
	options Options
	route   *route
	stop    context.CancelCauseFunc
	joined  chan struct{} // closed on the first arrival
	done    chan struct{}
	err     error // set before done is closed

	telling sync.Mutex
	told    error // what OnLink last heard

	mu          sync.Mutex
	link        *link // nil unless the host has welcomed the current socket
	sight       *wire.Sight
	mirror      Mirror
	traffic     Traffic
	seq         uint64     // the highest that this character is known to have used
	pending     []*Pending // oldest first; at most maxPending
	completions []completion
}

// Join enters the world, and returns once the mirror holds the player's scene, place and bags. The
// context bounds only that. Join takes over the Conn, whether or not it succeeds.
//
// A bad name or password gives a [CloseError] with the code [wire.CloseRefused], and a missing or
// wrong invitation one with [wire.CloseUninvited].
func (c *Conn) Join(ctx context.Context, o Options) (*Client, error) {
	life, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	client := &Client{options: o, route: c.route, sight: o.Sight, stop: stop, joined: make(chan struct{}), done: make(chan struct{})}
	go client.run(life, c)
	select {
	case <-client.joined:
		return client, nil
	case <-client.done:
		if isClosed(client.joined) {
			return client, nil
		}
		return nil, client.err
	case <-ctx.Done():
		client.Close()
		return nil, context.Cause(ctx)
	}
}

// Close leaves the world. A command that is not done yet may or may not have run.
func (c *Client) Close() {
	c.stop(ErrClosed)
	<-c.done
}

// Done is closed when the client has stopped for good.
func (c *Client) Done() <-chan struct{} { return c.done }

// Err returns why the client stopped, or nil if it has not.
func (c *Client) Err() error {
	if isClosed(c.done) {
		return c.err
	}
	return nil
}

// View calls read with the mirror, which holds still meanwhile. Read must not call the client. It
// may keep the messages that it finds, which never change, but not the mirror or its maps.
func (c *Client) View(read func(*Mirror)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	read(&c.mirror)
}

// Traffic returns the counts so far.
func (c *Client) Traffic() Traffic {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.traffic
}

// Report tells the host where the player has moved. Call it every [wire.ReportEvery] while they
// move, and once where they stop.
//
// From is the Place that the movement started at, as found in the mirror or an event. The report
// is dropped if the host has placed the player since, or if the link is down or backed up.
func (c *Client) Report(from *wire.Place, to wire.Pose) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.link == nil || !c.link.placed || from != c.mirror.Place {
		return
	}
	c.mirror.walk = walk{at: to}
	c.report(c.link, wire.Report{Moved: true, Epoch: uint8(from.GetEpoch()), Pose: to})
}

// SetSight changes how much of a crowd is shown, now and after any reconnect.
func (c *Client) SetSight(sight *wire.Sight) error {
	packet, err := pack(&wire.Request{Kind: &wire.Request_Sight{Sight: sight}})
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.offer(packet); err != nil {
		return err
	}
	c.sight = sight
	return nil
}

// run plays on one socket after another. Only a player who has been inside tries again, though
// anyone follows a redirect.
func (c *Client) run(ctx context.Context, first *Conn) {
	defer close(c.done)
	defer c.stop(nil)

	// Fruitless counts the sockets since the player was last in a scene.
	_, err := c.play(ctx, first)
	for fruitless := 0; ctx.Err() == nil && !Final(err); fruitless++ {
		if !errors.Is(err, errRedirected) || fruitless >= maxRedirects {
			if !isClosed(c.joined) {
				break
			}
			c.tellLink(err)
			sleep(ctx, Backoff(fruitless))
		}
		var conn *Conn
		if conn, err = c.route.seek(ctx, c.persist); err != nil {
			continue
		}
		var arrived bool
		if arrived, err = c.play(ctx, conn); arrived {
			fruitless = -1
		}
	}
	c.err = err
	if ctx.Err() != nil {
		c.err = context.Cause(ctx)
	}
}

// persist says whether to dial an address again that has failed.
func (c *Client) persist(err error) bool {
	if !isClosed(c.joined) {
		return false
	}
	c.tellLink(err)
	return true
}

// tellLink calls OnLink when the link goes or comes back, and when a host gives a new reason for
// keeping the player out.
func (c *Client) tellLink(lost error) {
	c.telling.Lock()
	defer c.telling.Unlock()
	closed, explained := errors.AsType[*CloseError](lost)
	news := (lost == nil) != (c.told == nil) || explained && closed.Reason != "" && lost.Error() != c.told.Error()
	if !news {
		return
	}
	if c.told = lost; c.options.OnLink != nil {
		c.options.OnLink(lost)
	}
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
