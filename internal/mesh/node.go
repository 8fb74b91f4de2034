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

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/transport"
	basichost "github.com/libp2p/go-libp2p/p2p/host/basic"
	"github.com/libp2p/go-libp2p/p2p/net/swarm"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/client"
	"github.com/libp2p/go-libp2p/p2p/protocol/holepunch"
	"github.com/libp2p/go-libp2p/p2p/transport/tcp"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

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
	host  *basichost.BasicHost
	swarm *swarm.Swarm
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
	upgrader, err := n.assemble(o.Key, nodeStreams(), func(all []ma.Multiaddr) []ma.Multiaddr {
		return slices.DeleteFunc(slices.Clone(all), func(a ma.Multiaddr) bool { return manet.IsIPLoopback(a) != local })
	})
	if err != nil {
		return nil, err
	}
	if err := n.listen(upgrader, listen); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot listen for peers: %w", err), n.Close())
	}
	n.host.Start()
	n.serveAddresses()
	if o.Relay != nil {
		n.tasks.Go(n.stayJoined)
	}
	return n, nil
}

func (n *Node) listen(upgrader transport.Upgrader, addrs []ma.Multiaddr) error {
	direct, err := tcp.NewTCPTransport(upgrader, n.swarm.ResourceManager(), nil)
	if err != nil {
		return err
	}
	if err := errors.Join(n.swarm.AddTransport(direct), n.swarm.Listen(addrs...)); err != nil || n.relay == nil {
		return err
	}
	return errors.Join(n.swarm.AddTransport(newTunnel(n, upgrader)), client.AddTransport(n.host, upgrader))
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
		tried: make(chan struct{}), online: make(chan struct{}),
	}
	n.life, n.stop = context.WithCancel(context.Background())
	return n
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
