package client

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// maxMembers is how many of a world's other addresses are kept.
	maxMembers = 16
	// stagger is the head start that each address has on the next.
	stagger = 100 * time.Millisecond
)

// route is what is known of where a world is served. All the sockets of one player share it.
type route struct {
	dialer Dialer
	home   address
	world  []byte // the key that must be found at every address

	mu      sync.Mutex
	at      *url.URL // the page of the latest socket
	detour  *url.URL // where the host has sent the player; nil once that has been tried
	members []*url.URL
	// stay ends when the player moves to another page.
	stay  context.Context
	leave context.CancelFunc
}

// Follow takes note of an event that says where the world is served, and reports whether it is a
// redirect, after which the socket is to be closed and [Conn.Redial] called at once. Like
// [Conn.Greet], it is for those who read the socket themselves.
func (c *Conn) Follow(event *wire.Event) (redirected bool) {
	r := c.route
	r.mu.Lock()
	defer r.mu.Unlock()
	switch kind := event.GetKind().(type) {
	case *wire.Event_Members:
		r.learn(kind.Members)
	case *wire.Event_Redirect:
		if r.detour = r.resolve(kind.Redirect.GetAddress()); r.detour == nil {
			r.detour = r.home.page
		}
		return true
	}
	return false
}

func (r *route) learn(members *wire.Members) {
	r.members = nil
	for _, text := range members.GetAddresses() {
		if page := r.resolve(text); page != nil && len(r.members) < maxMembers {
			r.members = append(r.members, page)
		}
	}
}

// resolve returns the page at an address that the host gave, or nil if it is not one to go to. A
// relay's link leads to whoever hosts the world, so those who came by one stay with it.
func (r *route) resolve(text string) *url.URL {
	page, err := r.at.Parse(text)
	if err != nil || r.home.world != nil || page.Host == "" || page.Scheme != "https" && page.Scheme != r.home.page.Scheme {
		return nil
	}
	return page
}

// settle makes a socket the player's present one.
func (r *route) settle(c *Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.at == nil || !same(r.at)(c.page) {
		if r.leave != nil {
			r.leave()
		}
		r.stay, r.leave = context.WithCancel(context.Background())
	}
	c.route, r.at = r, c.page
	if members := c.Challenge.GetMembers(); members != nil {
		r.learn(members)
	}
}

// patience returns how long the host of a player who is in a scene may say nothing.
func (r *route) patience() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.members) > 0 {
		return 3 * wire.BriskHeartbeat
	}
	return silence
}

// candidates returns the pages to try, best first, and how long the first is tried alone. The one
// that has just failed comes last.
func (r *route) candidates() (pages []*url.URL, headStart time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	others := append([]*url.URL{r.home.page}, r.members...)
	rand.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	if r.detour != nil {
		pages, headStart, r.detour = append(pages, r.detour), time.Second, nil
	}
	for _, page := range append(slices.DeleteFunc(others, same(r.at)), r.at) {
		if !slices.ContainsFunc(pages, same(page)) {
			pages = append(pages, page)
		}
	}
	return pages, headStart
}

func same(page *url.URL) func(*url.URL) bool {
	return func(other *url.URL) bool { return socketOf(other).String() == socketOf(page).String() }
}

// Redial opens another socket to the same world: where the host has redirected the player, or else at
// whichever of the world's addresses answers first. It tries each once. If it finds only other
// worlds, it fails with [ErrOtherWorld].
func (c *Conn) Redial(ctx context.Context) (*Conn, error) {
	return c.route.seek(ctx, func(error) bool { return false })
}

// seek dials every candidate, each on a goroutine of its own, since a frozen host neither answers nor
// refuses. After a failure that is not final, again says whether to go on with that address.
func (r *route) seek(ctx context.Context, again func(error) bool) (*Conn, error) {
	type outcome struct {
		conn *Conn
		err  error
	}
	pages, headStart := r.candidates()
	race, finish := context.WithCancel(ctx)
	defer finish()
	outcomes := make(chan outcome, len(pages))
	for i, page := range pages {
		wait := time.Duration(i)*stagger + time.Duration(min(i, 1))*headStart
		go func() {
			conn, err := r.pursue(race, page, wait, again)
			outcomes <- outcome{conn, err}
		}()
	}
	var winner *Conn
	var passing, final error
	for range pages {
		switch o := <-outcomes; {
		case o.err == nil && winner == nil:
			winner = o.conn
			finish()
		case o.err == nil:
			o.conn.Close()
		case Final(o.err):
			final = o.err
		default:
			passing = cmp.Or(passing, o.err)
		}
	}
	if winner == nil {
		return nil, cmp.Or(passing, final)
	}
	r.settle(winner)
	return winner, nil
}

func (r *route) pursue(ctx context.Context, page *url.URL, wait time.Duration, again func(error) bool) (*Conn, error) {
	for failures := 0; sleep(ctx, wait); failures++ {
		conn, err := r.dialer.dial(ctx, page, r.world)
		if err == nil || Final(err) || ctx.Err() != nil || !again(err) {
			return conn, err
		}
		wait = Backoff(failures)
	}
	return nil, context.Cause(ctx)
}

// Backoff returns how long to wait before connecting again, after so many attempts have failed. It is
// random, so that a restarted host is not met by everyone at once. It is at most 0.3 s for about as
// long as a co-host needs to take over, and then grows to 2 s.
func Backoff(failures int) time.Duration {
	const brisk = 15
	longest := min(300*time.Millisecond<<min(max(failures-brisk, 0), 3), 2*time.Second)
	return longest/4 + rand.N(longest*3/4)
}

// sleep waits, and reports whether ctx is still live.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
