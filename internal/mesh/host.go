package mesh

import (
	"crypto/ed25519"
	"errors"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/sec"
	"github.com/libp2p/go-libp2p/core/transport"
	basichost "github.com/libp2p/go-libp2p/p2p/host/basic"
	"github.com/libp2p/go-libp2p/p2p/host/eventbus"
	"github.com/libp2p/go-libp2p/p2p/host/peerstore/pstoremem"
	"github.com/libp2p/go-libp2p/p2p/muxer/yamux"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	"github.com/libp2p/go-libp2p/p2p/net/upgrader"
	tls "github.com/libp2p/go-libp2p/p2p/security/tls"
)

const (
	// A connection that has been quiet for pingAfter is pinged, and closed if that takes answerWithin.
	pingAfter, answerWithin = 2 * time.Second, 8 * time.Second
	// window is the most, in bytes, that a stream holds for a slow reader. A relay has one for each player.
	window = 2 << 20
)

// assemble gives the node a libp2p host with no transports yet, and returns what makes a transport's
// connections secure and multiplexed. libp2p.New would link QUIC and WebRTC into every Diorama.
func (n *Node) assemble(key ed25519.PrivateKey, allowed streams, advertised basichost.AddrsFactory) (transport.Upgrader, error) {
	identity, err := crypto.UnmarshalEd25519PrivateKey(key)
	if err != nil {
		return nil, err
	}
	id, muxer := IDOf(key.Public().(ed25519.PublicKey)), *yamux.DefaultTransport
	muxer.KeepAliveInterval, muxer.ConnectionWriteTimeout, muxer.MaxStreamWindowSize = pingAfter, answerWithin, window
	muxers := []upgrader.StreamMuxer{{ID: yamux.ID, Muxer: &muxer}}

	// None of these fails with a sound key and the options here.
	security, errSecurity := tls.New(tls.ID, identity, muxers)
	peers, errPeers := pstoremem.NewPeerstore()
	limits, errLimits := newLimits(allowed)
	if err := errors.Join(errSecurity, errPeers, errLimits); err != nil {
		return nil, err
	}
	upgrade, errUpgrade := upgrader.New([]sec.SecureTransport{security}, muxers, nil, limits, nil)
	bus := eventbus.NewBus()
	n.swarm, err = swarm.NewSwarm(id, peers, bus, swarm.WithResourceManager(limits), swarm.WithConnectionGater(gate{n.local}),
		swarm.WithIPv6BlackHoleSuccessCounter(nil), swarm.WithDialTimeoutLocal(dialTime))
	if err := errors.Join(err, errUpgrade, peers.AddPrivKey(id, identity), peers.AddPubKey(id, identity.GetPublic())); err != nil {
		return nil, err
	}
	n.host, err = basichost.NewHost(n.swarm, &basichost.HostOpts{EventBus: bus, AddrsFactory: advertised, UserAgent: "diorama"})
	return upgrade, err
}
