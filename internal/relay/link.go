package relay

import (
	"context"
	"crypto/ed25519"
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

// Tenant is a world's host, as its link knows it.
type Tenant struct {
	Node *mesh.Node         // it must have a relay, and no other link
	Key  ed25519.PrivateKey // the world's
	// Epoch orders a world's hosts. A higher one takes the link from a lower, whose players the relay
	// disconnects. A lower one is refused.
	Epoch   uint64
	Listing *Listing // nil keeps the world out of the directory
	// Handler gets the players' requests, each with the player's own RemoteAddr.
	Handler http.Handler
	Log     *slog.Logger
}

// Link is a host's end of a world's link.
type Link struct {
	tenant Tenant
	server *http.Server
	stop   context.CancelFunc

	once     sync.Once
	answered chan struct{} // closed at the relay's first answer
	refusal  error         // that answer
}

// Claim makes a world's link lead to a host, and keeps it so across breaks in the connection. It
// returns at once.
func Claim(t Tenant) *Link {
	ctx, stop := context.WithCancel(context.Background())
	l := &Link{tenant: t, stop: stop, answered: make(chan struct{})}
	l.server = &http.Server{ReadHeaderTimeout: patience, IdleTimeout: patience, Handler: http.HandlerFunc(l.servePlayer)}
	go l.server.Serve(t.Node.Listen(webProtocol)) //nolint:errcheck // It ends with Close.
	go l.hold(ctx)
	return l
}

func (l *Link) servePlayer(w http.ResponseWriter, r *http.Request) {
	if r.RemoteAddr != l.tenant.Node.Relay().ID().String() {
		http.Error(w, "only the relay brings players", http.StatusForbidden)
		return
	}
	r.RemoteAddr = net.JoinHostPort(r.Header.Get(playerHeader), "0")
	r.Header.Del(playerHeader)
	l.tenant.Handler.ServeHTTP(w, r)
}

// Wait returns the relay's first answer to the claim. A refusal is logged too, and the claim is made
// again and again until the link is closed.
func (l *Link) Wait(ctx context.Context) error {
	select {
	case <-l.answered:
		return l.refusal
	case <-ctx.Done():
		return fmt.Errorf("the relay did not answer: %w", context.Cause(ctx))
	}
}

func (l *Link) answer(refusal error) {
	l.once.Do(func() {
		l.refusal = refusal
		close(l.answered)
	})
}

// Close gives the link up. Players who ask for it wait a few seconds for the next host.
func (l *Link) Close() error {
	l.stop()
	return l.server.Close()
}

func (l *Link) hold(ctx context.Context) {
	t := l.tenant
	c := claim{World: t.Key.Public().(ed25519.PublicKey), Epoch: t.Epoch, Listing: t.Listing}
	c.Signature = ed25519.Sign(t.Key, c.signed(t.Node.Relay().ID(), t.Node.ID()))
	for told := ""; ; {
		accepted, refusal := l.renew(ctx, c)
		if accepted {
			told = ""
		}
		if refusal != "" && refusal != told {
			told = refusal
			t.Log.Warn("The relay does not send players here; trying on", "reason", refusal)
			l.answer(fmt.Errorf("%w: %s", mesh.ErrRefused, refusal))
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reclaimEvery):
		}
	}
}

// renew makes a claim on one stream, for as long as that lasts. It returns whether the relay ever
// accepted it, and its refusal, if any.
func (l *Link) renew(ctx context.Context, c claim) (accepted bool, refusal string) {
	s, err := l.tenant.Node.Dial(ctx, l.tenant.Node.Relay().ID(), claimProtocol)
	if err != nil {
		return false, ""
	}
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = s.Reset() })
	go func() {
		for s.Send(c) == nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(renewEvery):
			}
		}
	}()
	var a answer
	for s.Receive(&a) == nil && a.Refusal == "" {
		accepted = true
		l.answer(nil)
	}
	return accepted, words.Line(a.Refusal)
}
