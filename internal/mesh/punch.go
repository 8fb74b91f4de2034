package mesh

import (
	"context"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	"github.com/libp2p/go-libp2p/core/peerstore"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

const (
	addressProtocol = "/diorama/addresses/1"
	// punchTime is how long one attempt at a direct connection gets.
	punchTime = 2 * time.Second
)

// seenAt takes the relay's word for where this node connects from, and starts punching holes once it
// has a public address. Left to itself, libp2p notices the address some time later, and never punches
// for a peer that has connected in between.
func (n *Node) seenAt(observed string) (err error) {
	addr, err := ma.NewMultiaddr(observed)
	if err != nil {
		return err
	}
	n.observed.Store(&addr)
	if n.puncher == nil && !n.local && len(n.publicAddrs()) > 0 {
		n.puncher, err = holepunch.NewService(n.host, n.host.IDService(), n.publicAddrs, holepunch.DirectDialTimeout(punchTime))
	}
	return err
}

func (n *Node) publicAddrs() []ma.Multiaddr {
	return slices.DeleteFunc(ma.Unique(append(n.host.Addrs(), *n.observed.Load())), func(a ma.Multiaddr) bool {
		return isCircuit(a) || !manet.IsPublicAddr(a)
	})
}

// serveAddresses lets two nodes that met through the relay find that they share a network. Hole
// punching tries only public addresses.
func (n *Node) serveAddresses() {
	n.Handle(addressProtocol, func(s Stream) {
		defer s.Close()
		_ = s.SetDeadline(time.Now().Add(dialTime))
		_ = s.Send(n.Addrs())
	})
}

func (n *Node) askAddresses(id ID) {
	ctx, cancel := context.WithTimeout(n.life, punchTime)
	defer cancel()
	opened, err := n.host.NewStream(network.WithNoDial(ctx, "reached"), id, addressProtocol)
	if err != nil {
		return
	}
	s := Stream{opened}
	defer s.Close()
	_ = s.SetDeadline(time.Now().Add(punchTime))
	var addrs []string
	if s.Receive(&addrs) == nil {
		n.learn(id, addrs, peerstore.TempAddrTTL)
		_ = n.connect(network.WithForceDirectDial(ctx, "same network"), peer.AddrInfo{ID: id}) // the relay will do
	}
}
