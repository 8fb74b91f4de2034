package mesh

import (
	"net"
	"time"

	"github.com/libp2p/go-libp2p/core/control"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/protocol"
	rcmgr "github.com/libp2p/go-libp2p/p2p/host/resource-manager"
	connrate "github.com/libp2p/go-libp2p/x/rate"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/time/rate"
)

// streams is how many streams others may have open at a node: from each, and in all that have yet to
// name their protocol.
type streams struct{ fromPeer, unnamed rcmgr.LimitVal }

// nodeStreams allows for each player who comes through a relay or a co-host being a stream.
func nodeStreams() streams { return streams{16 << 10, 16 << 10} }

// hubStreams is far fewer, since anyone can reach a relay, and it opens its players' streams itself.
func hubStreams() streams { return streams{4 * maxCircuits, 4 << 10} }

// newLimits bounds what other nodes can make this one hold. libp2p's own limits allow an address 8
// connections, but a classroom is one address.
func newLimits(s streams) (network.ResourceManager, error) {
	const (
		conns, connsPerAddress, connsPerPeer = 4096, 256, 16
		handshakes                           = 512
	)
	// Each stream reserves 256 kB whether it uses it or not, so streams are counted and memory is not.
	limits := rcmgr.PartialLimitConfig{
		System:       rcmgr.ResourceLimits{ConnsInbound: conns},
		Transient:    rcmgr.ResourceLimits{ConnsInbound: handshakes, StreamsInbound: s.unnamed},
		PeerDefault:  rcmgr.ResourceLimits{ConnsInbound: connsPerPeer, StreamsInbound: s.fromPeer},
		ProtocolPeer: map[protocol.ID]rcmgr.ResourceLimits{joinProtocol: {StreamsInbound: connsPerPeer}},
	}
	return rcmgr.NewResourceManager(rcmgr.NewFixedLimiter(limits.Build(rcmgr.InfiniteLimits)),
		rcmgr.WithMetricsDisabled(),
		rcmgr.WithLimitPerSubnet(
			[]rcmgr.ConnLimitPerSubnet{{PrefixLength: 32, ConnCount: connsPerAddress}},
			[]rcmgr.ConnLimitPerSubnet{{PrefixLength: 56, ConnCount: connsPerAddress}}),
		rcmgr.WithConnRateLimiters(&connrate.Limiter{}))
}

// gate keeps a node that is on loopback from dialing anything else, whatever its peers advertise.
type gate struct{ local bool }

func (g gate) InterceptAddrDial(_ ID, addr ma.Multiaddr) bool {
	return !g.local || isCircuit(addr) || isTunnel(addr) || manet.IsIPLoopback(addr)
}

func (gate) InterceptPeerDial(ID) bool                                           { return true }
func (gate) InterceptAccept(network.ConnMultiaddrs) bool                         { return true }
func (gate) InterceptSecured(network.Direction, ID, network.ConnMultiaddrs) bool { return true }
func (gate) InterceptUpgraded(network.Conn) (bool, control.DisconnectReason)     { return true, 0 }

// throttled is a connection that is read no faster than a rate, in bytes.
type throttled struct {
	net.Conn
	limit *rate.Limiter
}

func (t throttled) Read(b []byte) (int, error) {
	n, err := t.Conn.Read(b[:min(len(b), t.limit.Burst())])
	time.Sleep(t.limit.ReserveN(time.Now(), n).Delay())
	return n, err
}
