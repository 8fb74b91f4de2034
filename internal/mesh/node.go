// Package mesh connects the processes that share a world: hosts, co-hosts and their relay. Each is a
// libp2p node, named by its key. Streams between them are encrypted from end to end, whether they go
// directly, through a punched hole or through the relay.
//
// A node contacts its relay and the peers that it is asked to, and nothing else. There is no DHT,
// bootstrap list, STUN or port mapping.
package mesh

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p"
	"github.com/libp2p/go-libp2p/core/connmgr"
	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/host"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/p2p/muxer/yamux"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	tls "github.com/libp2p/go-libp2p/p2p/security/tls"
	"github.com/libp2p/go-libp2p/p2p/transport/tcp"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

// A connection that has been quiet for pingAfter is pinged, and closed if that takes answerWithin.
const pingAfter, answerWithin = 2 * time.Second, 8 * time.Second

// window is the most, in bytes, that a stream holds for a slow reader. A relay has one for each player.
const window = 2 << 20

// Options is how a host or a co-host joins the mesh.
type Options struct {
	Key   ed25519.PrivateKey
	Relay *Address // nil if there is none
	// IP and Port are where other peers can connect. With no IP that is every interface if the relay
	// is on another machine, and loopback otherwise. A node on loopback dials nothing else but its
	// relay. Port 0 picks one.
	IP   net.IP
	Port int
	Log  *slog.Logger
}

// Node is this process in the mesh. Its methods are safe for concurrent use.
type Node struct {
	host  host.Host
	relay *Address
	local bool // it keeps to loopback
	log   *slog.Logger
	// admits says who may open streams here.
	admits func(ID) bool

	life  context.Context
	stop  context.CancelFunc
	tasks sync.WaitGroup

	observed atomic.Pointer[ma.Multiaddr] // where the relay sees this node
	puncher  *holepunch.Service           // nil until that is a public address; stayJoined owns it

	tried    chan struct{} // closed after the first attempt to reach the relay
	firstErr error         // its outcome

	mu     sync.Mutex
	online chan struct{} // closed while the relay has admitted this node
	kept   map[ID]context.CancelFunc
}

// Start starts a node. If it has a relay, it stays connected to that in the background; see
// [Node.Join].
func Start(o Options) (*Node, error) {
	listen, local, err := o.listenAddrs()
	if err != nil {
		return nil, err
	}
	n := newNode(o.Log)
	n.relay, n.local = o.Relay, local
	options := []libp2p.Option{
		libp2p.Transport(tcp.NewTCPTransport),
		libp2p.ListenAddrs(listen...),
		libp2p.ConnectionGater(gate{local: local}),
		libp2p.AddrsFactory(func(all []ma.Multiaddr) []ma.Multiaddr {
			return slices.DeleteFunc(slices.Clone(all), func(a ma.Multiaddr) bool { return manet.IsIPLoopback(a) != local })
		}),
	}
	if o.Relay != nil {
		options = append(options, libp2p.Transport(newTunnel(n).attach), libp2p.EnableRelay())
	} else {
		options = append(options, libp2p.DisableRelay())
	}
	if err := n.start(o.Key, options...); err != nil {
		return nil, err
	}
	n.serveAddresses()
	if o.Relay != nil {
		n.tasks.Go(n.stayJoined)
	}
	return n, nil
}

func (o Options) listenAddrs() (addrs []ma.Multiaddr, local bool, err error) {
	ip := o.IP
	if ip == nil {
		ip = net.IPv4(127, 0, 0, 1)
		if o.Relay != nil {
			if ip, local = o.Relay.loopback(); !local {
				ip = net.IPv4zero
			}
		}
	}
	ips := []net.IP{ip}
	if ip.IsUnspecified() {
		ips = []net.IP{net.IPv4zero, net.IPv6unspecified} // one of the two is enough
	}
	for _, ip := range ips {
		addr, err := manet.FromNetAddr(&net.TCPAddr{IP: ip, Port: o.Port})
		if err != nil {
			return nil, false, err
		}
		addrs = append(addrs, addr)
	}
	return addrs, ip.IsLoopback(), nil
}

func newNode(log *slog.Logger) *Node {
	n := &Node{
		log: cmp.Or(log, slog.Default()), admits: func(ID) bool { return true },
		tried: make(chan struct{}), online: make(chan struct{}), kept: map[ID]context.CancelFunc{},
	}
	n.life, n.stop = context.WithCancel(context.Background())
	return n
}

func (n *Node) start(key ed25519.PrivateKey, options ...libp2p.Option) error {
	identity, err := crypto.UnmarshalEd25519PrivateKey(key)
	if err != nil {
		return err
	}
	limits, err := newLimits()
	if err != nil {
		return err
	}
	muxer := *yamux.DefaultTransport
	muxer.KeepAliveInterval, muxer.ConnectionWriteTimeout = pingAfter, answerWithin
	muxer.MaxStreamWindowSize = window
	n.host, err = libp2p.New(append(options,
		libp2p.Identity(identity), libp2p.UserAgent("diorama"), libp2p.DisableMetrics(), libp2p.Ping(false),
		libp2p.DisableIdentifyAddressDiscovery(),
		libp2p.Security(tls.ID, tls.New), libp2p.Muxer(yamux.ID, &muxer),
		libp2p.ResourceManager(limits), libp2p.ConnectionManager(connmgr.NullConnMgr{}),
		libp2p.IPv6BlackHoleSuccessCounter(nil),
	)...)
	if err != nil {
		return fmt.Errorf("cannot listen for peers: %w", err)
	}
	return nil
}

// ID returns this node's name.
func (n *Node) ID() ID { return n.host.ID() }

// Relay returns the address of this node's relay, or nil.
func (n *Node) Relay() *Address { return n.relay }

// Close ends every stream and connection.
func (n *Node) Close() error {
	n.mu.Lock()
	n.stop()
	n.mu.Unlock()
	err := n.host.Close()
	if n.tasks.Wait(); n.puncher != nil {
		err = errors.Join(err, n.puncher.Close())
	}
	return err
}

// spawn runs a task that Close waits for, unless the node is closed.
func (n *Node) spawn(task func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.life.Err() == nil {
		n.tasks.Go(task)
	}
}

// pause waits, and reports whether ctx is still live.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func isCircuit(addr ma.Multiaddr) bool {
	_, err := addr.ValueForProtocol(ma.P_CIRCUIT)
	return err == nil
}

func isDirect(c network.Conn) bool { return !isCircuit(c.RemoteMultiaddr()) }
