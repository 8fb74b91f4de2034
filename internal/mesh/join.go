package mesh

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/sec"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/client"
	ma "github.com/multiformats/go-multiaddr"

	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	// joinProtocol is a node's standing at its relay: it is admitted for as long as the stream is open.
	joinProtocol = "/diorama/join/1"
	// reserveEvery is well within the hour that a reservation lasts.
	reserveEvery = 10 * time.Minute
	// The pause between attempts to reach the relay doubles from the one to the other.
	firstRetry, lastRetry = 50 * time.Millisecond, time.Second
)

// ErrRefused means that the relay was reached and is not for this node to use.
var ErrRefused = errors.New("the relay refused")

type (
	application struct{ Secret []byte }
	verdict     struct{ Refusal, Observed string }
)

// Join waits for the outcome of the node's first attempt to reach its relay, and returns it. The
// node goes on trying either way. With no relay it returns nil.
func (n *Node) Join(ctx context.Context) error {
	if n.relay == nil {
		return nil
	}
	select {
	case <-n.tried:
		return n.firstErr
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Online reports whether the node is at its relay now.
func (n *Node) Online() bool {
	select {
	case <-n.whenOnline():
		return true
	default:
		return false
	}
}

func (n *Node) whenOnline() <-chan struct{} {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.online
}

func (n *Node) awaitRelay(ctx context.Context) error {
	select {
	case <-n.whenOnline():
		return nil
	case <-n.life.Done():
		return network.ErrNoConn
	case <-ctx.Done():
		return fmt.Errorf("cannot reach the relay at %s: %w", n.relay.URL.Host, context.Cause(ctx))
	}
}

func (n *Node) stayJoined() {
	standing, err := n.apply()
	n.firstErr = err
	close(n.tried)
	for {
		if err == nil {
			n.remain(standing)
			if n.life.Err() == nil {
				n.log.Warn("Lost the relay; trying again", "relay", n.relay.URL.Host)
			}
		}
		if standing, err = n.reapply(); err != nil {
			return
		}
		n.log.Info("Reached the relay", "relay", n.relay.URL.Host)
	}
}

// reapply fails only when the node is closed.
func (n *Node) reapply() (Stream, error) {
	told := false
	for wait := firstRetry; pause(n.life, wait); wait = min(2*wait, lastRetry) {
		standing, err := n.apply()
		if err == nil {
			return standing, nil
		}
		if errors.Is(err, ErrRefused) && !told {
			told = true
			n.log.Error("The relay no longer takes this host", "error", err)
		}
	}
	return Stream{}, n.life.Err()
}

// apply connects, shows the secret, and reserves a place for other nodes to reach this one at.
func (n *Node) apply() (standing Stream, err error) {
	ctx, cancel := context.WithTimeout(n.life, dialTime)
	defer cancel()
	relay := peer.AddrInfo{ID: n.relay.ID(), Addrs: []ma.Multiaddr{tunnelAddr()}}
	defer func() {
		if err != nil {
			n.HangUp(relay.ID)
		}
		if err != nil && !errors.Is(err, ErrRefused) {
			err = fmt.Errorf("cannot reach the relay at %s: %w", n.relay.URL.Host, err)
		}
	}()
	err = n.connect(ctx, relay)
	if _, other := errors.AsType[sec.ErrPeerIDMismatch](err); other {
		return Stream{}, fmt.Errorf("%w: the one at %s has another key than this address; copy the address again", ErrRefused, n.relay.URL.Host)
	} else if err != nil {
		return Stream{}, err
	}
	if standing.Stream, err = n.host.NewStream(ctx, relay.ID, joinProtocol); err != nil {
		return Stream{}, err
	}
	_ = standing.SetDeadline(time.Now().Add(dialTime))
	var v verdict
	if err := errors.Join(standing.Send(application{n.relay.Secret}), standing.Receive(&v)); err != nil {
		return Stream{}, err
	}
	if v.Refusal != "" {
		return Stream{}, fmt.Errorf("%w: %s", ErrRefused, words.Line(v.Refusal))
	}
	_ = standing.SetDeadline(time.Time{})
	if err := n.seenAt(v.Observed); err != nil {
		return Stream{}, err
	}
	if _, err = client.Reserve(ctx, n.host, peer.AddrInfo{ID: relay.ID}); err != nil {
		return Stream{}, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	close(n.online)
	return standing, nil
}

// remain renews the reservation until the relay is lost.
func (n *Node) remain(standing Stream) {
	ctx, lost := context.WithCancel(n.life)
	defer lost()
	n.spawn(func() {
		defer lost()
		_, _ = io.CopyBuffer(standing, standing, make([]byte, 1)) // see [guest]
	})
	for pause(ctx, reserveEvery) {
		if _, err := client.Reserve(ctx, n.host, peer.AddrInfo{ID: n.relay.ID()}); err != nil {
			break
		}
	}
	n.mu.Lock()
	n.online = make(chan struct{})
	n.mu.Unlock()
	n.HangUp(n.relay.ID())
}
