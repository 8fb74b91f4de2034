package mesh

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/peerstore"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	ma "github.com/multiformats/go-multiaddr"
)

const (
	// maxAddrs is how many of a peer's addresses are tried.
	maxAddrs = 16
	// dialTime bounds one attempt to connect.
	dialTime = 10 * time.Second
)

// Addrs returns where this node listens, for another's [Node.Introduce].
func (n *Node) Addrs() (addrs []string) {
	for _, addr := range n.host.Addrs() {
		if !isCircuit(addr) && len(addrs) < maxAddrs {
			addrs = append(addrs, addr.String())
		}
	}
	return addrs
}

// Introduce says where a node listens. Nodes that share a relay need no introduction.
func (n *Node) Introduce(id ID, addrs []string) { n.learn(id, addrs, peerstore.PermanentAddrTTL) }

func (n *Node) learn(id ID, addrs []string, ttl time.Duration) {
	for _, text := range addrs[:min(len(addrs), maxAddrs)] {
		addr, err := ma.NewMultiaddr(text)
		if err == nil && len(addr) == 2 && (addr[0].Code() == ma.P_IP4 || addr[0].Code() == ma.P_IP6) && addr[1].Code() == ma.P_TCP {
			n.host.Peerstore().AddAddr(id, addr, ttl)
		}
	}
}

// Direct reports whether there is a connection to a node that does not pass through the relay.
func (n *Node) Direct(id ID) bool {
	return slices.ContainsFunc(n.swarm.ConnsToPeer(id), isDirect)
}

// HangUp closes the connections to a node, so that the next stream starts afresh. A silent one is
// otherwise kept for 10 s.
func (n *Node) HangUp(id ID) { _ = n.swarm.ClosePeer(id) }

// reach makes sure of a connection, of any kind.
func (n *Node) reach(ctx context.Context, id ID) error {
	if n.relay != nil && id == n.relay.ID() {
		return n.awaitRelay(ctx)
	}
	if n.swarm.Connectedness(id) == network.Connected {
		return nil
	}
	info := peer.AddrInfo{ID: id}
	if n.Online() {
		info.Addrs = []ma.Multiaddr{ma.StringCast("/p2p/" + n.relay.ID().String() + "/p2p-circuit")}
	}
	if err := n.connect(ctx, info); err != nil {
		return fmt.Errorf("cannot reach peer %s: %w", id, err)
	}
	if !n.Direct(id) {
		n.spawn(func() { n.askAddresses(id) })
	}
	return nil
}

func (n *Node) connect(ctx context.Context, info peer.AddrInfo) error {
	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	// Callers choose when to try again; libp2p would refuse for 5 s and more.
	n.swarm.Backoff().Clear(info.ID)
	err := n.host.Connect(ctx, info)
	if failed, ok := errors.AsType[*swarm.DialError](err); ok && len(failed.DialErrors) > 0 {
		return failed.DialErrors[0].Cause
	}
	return err
}
