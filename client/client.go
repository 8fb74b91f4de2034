package client

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

// Options say who joins and what they want to hear.
//
// The callbacks are optional. They run one at a time on the client's goroutine, after the mirror
// has changed, and start before Join returns. The client reads nothing while one runs, so it must
// not wait for the host or call Close. Events are shared with the mirror; do not change them.
type Options struct {
	// Key is the character. Make one for each world, and store it before its first use.
	Key ed25519.PrivateKey
	// Name is for the character that a new key gets.
	Name string
	// Password, if set, binds the key to the existing character called Name.
	Password string
	// Text asks for Lines events that tell of everything in words.
	Text bool
	// Sight is how much of a crowd to show. Nil picks the host's defaults.
	Sight *wire.Sight

	// OnEvent receives the ordered stream.
	OnEvent func(*wire.Event)
	// OnFrame receives what each frame of the pose stream changed. The slice is reused.
	OnFrame func([]Move)
	// OnLink receives the reason when the link is lost, and nil when the player is back.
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
	stop    context.CancelCauseFunc
	joined  chan struct{} // closed on the first arrival
	done    chan struct{}
	err     error // set before done is closed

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
// A bad name or password gives a [CloseError] with the code [wire.CloseRefused].
func (c *Conn) Join(ctx context.Context, o Options) (*Client, error) {
	life, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	client := &Client{options: o, sight: o.Sight, stop: stop, joined: make(chan struct{}), done: make(chan struct{})}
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

// run plays on one socket after another. Only a player who has been inside tries again.
func (c *Client) run(ctx context.Context, first *Conn) {
	defer close(c.done)
	defer c.stop(nil)

	_, err := c.play(ctx, first)
	arrived := true
	for failures := 0; isClosed(c.joined) && ctx.Err() == nil && !Final(err); failures++ {
		if arrived {
			failures = 0
			c.tellLink(err)
		}
		arrived, err = c.reconnect(ctx, first, Backoff(failures))
	}
	c.err = err
	if ctx.Err() != nil {
		c.err = context.Cause(ctx)
	}
}

func (c *Client) reconnect(ctx context.Context, first *Conn, after time.Duration) (arrived bool, err error) {
	select {
	case <-ctx.Done():
		return false, ctx.Err()
	case <-time.After(after):
	}
	conn, err := first.Redial(ctx)
	if err != nil {
		return false, err
	}
	return c.play(ctx, conn)
}

// Redial opens another socket to the same world, or fails with [ErrOtherWorld].
func (c *Conn) Redial(ctx context.Context) (*Conn, error) {
	next, err := c.dialer.dial(ctx, c.address)
	if err == nil && !bytes.Equal(next.Challenge.GetWorld(), c.Challenge.GetWorld()) {
		next.Close()
		return nil, ErrOtherWorld
	}
	return next, err
}

// Backoff returns how long to wait before connecting again, after so many attempts have failed.
// It is random, so that a restarted host is not met by everyone at once, and at most 2 s.
func Backoff(failures int) time.Duration {
	longest := min(200*time.Millisecond<<min(max(failures, 0), 4), 2*time.Second)
	return longest/4 + rand.N(longest*3/4)
}

func (c *Client) tellLink(lost error) {
	if c.options.OnLink != nil {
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
