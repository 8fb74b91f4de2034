package relay

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// playerHeader tells a host the address that a request reached the relay from.
	playerHeader = "X-Forwarded-For"
	// reclaimEvery is the pause after a claim was refused or its stream broke.
	reclaimEvery = 250 * time.Millisecond
)

// LinkTo returns a world's link at a relay. It depends on nothing but the two.
func LinkTo(relay *url.URL, world ed25519.PublicKey) string {
	return relay.String() + wire.WorldPath(world)
}

// Link is a host's end of a world's link. While it is claimed, the relay sends the world's players
// to its handler. Its methods are safe for concurrent use.
type Link struct {
	node   *mesh.Node
	key    ed25519.PrivateKey
	log    *slog.Logger
	server *http.Server

	mu      sync.Mutex
	holding *holding // nil unless it is claimed
}

// holding is the work of keeping one epoch's claim at the relay.
type holding struct {
	epoch    uint64
	listings chan *Listing // holds the latest
	stop     context.CancelFunc
	answered chan struct{} // closed at the relay's first answer
	refusal  error         // that answer
	once     sync.Once
}

// NewLink prepares the link of the world with the given key, on a node that has a relay. A node has
// one link at most. A request's RemoteAddr is the player's own.
func NewLink(node *mesh.Node, world ed25519.PrivateKey, handler http.Handler, log *slog.Logger) *Link {
	l := &Link{node: node, key: world, log: log}
	l.server = &http.Server{ReadHeaderTimeout: patience, IdleTimeout: patience, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.RemoteAddr != node.Relay().ID().String() {
			http.Error(w, "only the relay brings players", http.StatusForbidden)
			return
		}
		r.RemoteAddr = net.JoinHostPort(r.Header.Get(playerHeader), "0")
		r.Header.Del(playerHeader)
		handler.ServeHTTP(w, r)
	})}
	listener := node.Listen(webProtocol)
	go func() { _ = l.server.Serve(listener) }() // until Close
	return l
}

// URL returns the link for players.
func (l *Link) URL() string { return LinkTo(l.node.Relay().URL, l.key.Public().(ed25519.PublicKey)) }

// Claim makes this node the one that the link leads to, and keeps it so across breaks in the
// connection. It returns at once. A claim with a higher epoch takes the link from one with a lower,
// whose players the relay disconnects; a lower one is refused. Listing is nil for a world that is not
// to be in the directory. Claiming the same epoch again changes only that.
func (l *Link) Claim(epoch uint64, listing *Listing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if h := l.holding; h != nil && h.epoch == epoch {
		select {
		case <-h.listings:
		default:
		}
		h.listings <- listing
		return
	} else if h != nil {
		h.stop()
	}
	ctx, stop := context.WithCancel(context.Background())
	l.holding = &holding{epoch: epoch, listings: make(chan *Listing, 1), stop: stop, answered: make(chan struct{})}
	go l.hold(ctx, l.holding, listing)
}

// Wait returns the relay's first answer to the present claim. A refusal is logged too, and the claim
// is made again and again until it is released.
func (l *Link) Wait(ctx context.Context) error {
	l.mu.Lock()
	h := l.holding
	l.mu.Unlock()
	if h == nil {
		return errors.New("the link is not claimed")
	}
	select {
	case <-h.answered:
		return h.refusal
	case <-ctx.Done():
		return fmt.Errorf("the relay did not answer: %w", context.Cause(ctx))
	}
}

// Release gives the link up. Players who ask for it wait a few seconds for the next host.
func (l *Link) Release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.holding != nil {
		l.holding.stop()
		l.holding = nil
	}
}

// Close releases the link and stops serving it.
func (l *Link) Close() error {
	l.Release()
	return l.server.Close()
}

func (l *Link) hold(ctx context.Context, h *holding, listing *Listing) {
	c := &claim{World: l.key.Public().(ed25519.PublicKey), Epoch: h.epoch, Listing: listing}
	for told := ""; ; {
		refusal := l.renew(ctx, h, c, func() { told = "" })
		if refusal != "" && refusal != told {
			told = refusal
			l.log.Warn("The relay does not send players here; trying on", "reason", refusal)
			h.once.Do(func() {
				h.refusal = fmt.Errorf("%w: %s", mesh.ErrRefused, refusal)
				close(h.answered)
			})
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reclaimEvery):
		}
	}
}

// renew makes a claim on one stream, for as long as that lasts. It returns the relay's refusal, if any.
func (l *Link) renew(ctx context.Context, h *holding, c *claim, accepted func()) (refusal string) {
	relay := l.node.Relay().ID()
	s, err := l.node.Dial(ctx, relay, claimProtocol)
	if err != nil {
		return ""
	}
	ctx, hangUp := context.WithCancel(ctx)
	var sender sync.WaitGroup
	defer sender.Wait()
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = s.Reset() })
	sender.Go(func() {
		for {
			c.Signature = ed25519.Sign(l.key, c.signed(relay, l.node.ID()))
			if s.Send(c) != nil {
				return
			}
			select {
			case <-ctx.Done():
				return
			case c.Listing = <-h.listings:
			case <-time.After(renewEvery):
			}
		}
	})
	var a answer
	for s.Receive(&a) == nil && a.Refusal == "" {
		accepted()
		h.once.Do(func() { close(h.answered) })
	}
	return words.Line(a.Refusal)
}
