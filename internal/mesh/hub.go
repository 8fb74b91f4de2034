package mesh

import (
	"crypto/ed25519"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/p2p/protocol/circuitv2/relay"
	ma "github.com/multiformats/go-multiaddr"
)

const (
	// maxCircuits is how many other nodes one may be connected to through the relay.
	maxCircuits = 64
	// rollCallTime is how long an admitted node has to answer when another comes with its key.
	rollCallTime = 3 * time.Second
)

// HubOptions is who may use a relay's node.
type HubOptions struct {
	Key      ed25519.PrivateKey
	Secret   []byte // empty admits everyone
	MaxNodes int    // hosts and co-hosts at once
	Rate     int    // bytes a second that are read from each; 0 is any number
	Log      *slog.Logger
}

// Hub is the relay's node. It admits those who hold its secret, and carries connections between them.
type Hub struct {
	*Node
	options  HubOptions
	tunnel   *tunnel
	circuits *relay.Relay

	mu       sync.Mutex
	admitted map[ID]*guest
}

// guest is a node that has been admitted.
type guest struct {
	standing Stream        // it sends back whatever is written here
	echoes   chan struct{} // holds the latest, and is closed when the guest has gone
}

// answers reports whether the guest is still at the other end of its connection.
func (g *guest) answers() bool {
	go g.standing.Write([]byte{0}) //nolint:errcheck // There is no echo, then.
	select {
	case _, here := <-g.echoes:
		return here
	case <-time.After(rollCallTime):
		return false
	}
}

// listen returns when the guest has gone.
func (g *guest) listen() {
	for echo := make([]byte, 1); ; {
		if _, err := g.standing.Read(echo); err != nil {
			return
		}
		select {
		case g.echoes <- struct{}{}:
		default:
		}
	}
}

// StartHub starts a relay's node. It opens no port: its connections come from [Hub.Accept].
func StartHub(o HubOptions) (*Hub, error) {
	h := &Hub{Node: newNode(o.Log), options: o, admitted: map[ID]*guest{}}
	upgrader, err := h.assemble(o.Key, hubStreams(), func([]ma.Multiaddr) []ma.Multiaddr { return nil })
	if err != nil {
		return nil, err
	}
	h.tunnel, h.admits = newTunnel(h.Node, upgrader), h.isAdmitted
	h.tunnel.rate = o.Rate
	if err := errors.Join(h.swarm.AddTransport(h.tunnel), h.swarm.Listen(tunnelAddr())); err != nil {
		return nil, errors.Join(err, h.Node.Close())
	}
	h.host.Start()
	// The defaults cut a circuit after 128 kB, and allow one address 8 reservations.
	resources := relay.DefaultResources()
	resources.Limit, resources.MaxCircuits, resources.BufferSize = nil, maxCircuits, 16<<10
	resources.MaxReservations, resources.MaxReservationsPerIP, resources.MaxReservationsPerASN = 2*o.MaxNodes, 2*o.MaxNodes, 2*o.MaxNodes
	if h.circuits, err = relay.New(h.host, relay.WithResources(resources), relay.WithACL(guestList{h})); err != nil {
		return nil, errors.Join(err, h.Node.Close())
	}
	h.host.SetStreamHandler(joinProtocol, func(s network.Stream) { h.serveJoin(Stream{s}) })
	h.swarm.Notify(&network.NotifyBundle{ConnectedF: func(_ network.Network, c network.Conn) {
		time.AfterFunc(dialTime, func() { h.dropStranger(c) })
	}})
	return h, nil
}

// Accept takes a node's request for [TunnelPath], which came from the given address.
func (h *Hub) Accept(w http.ResponseWriter, r *http.Request, from netip.AddrPort) {
	h.tunnel.accept(w, r, from)
}

// Close disconnects every node.
func (h *Hub) Close() error { return errors.Join(h.circuits.Close(), h.Node.Close()) }

func (h *Hub) serveJoin(s Stream) {
	defer s.Close()
	_ = s.SetDeadline(time.Now().Add(dialTime))
	var a application
	if s.Receive(&a) != nil {
		return
	}
	g := &guest{s, make(chan struct{}, 1)}
	if refusal := h.admit(g, a.Secret); refusal != "" {
		_ = s.Send(verdict{Refusal: refusal})
		return
	}
	defer h.dismiss(g)
	if s.Send(verdict{Observed: s.Conn().RemoteMultiaddr().String()}) == nil {
		_ = s.SetDeadline(time.Time{})
		g.listen()
	}
}

func (h *Hub) admit(g *guest, secret []byte) (refusal string) {
	if len(h.options.Secret) > 0 && subtle.ConstantTimeCompare(secret, h.options.Secret) != 1 {
		return "this address does not hold its secret; ask its operator for the one that it prints now"
	}
	// A node that comes again has usually lost its old connection, though that may look alive from here.
	id := g.standing.Peer()
	if old := h.guest(id); old != nil && old.answers() {
		return "another machine is there with a copy of this data folder; stop that one first"
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	old := h.admitted[id]
	if old == nil && len(h.admitted) >= h.options.MaxNodes {
		return fmt.Sprintf("it has all the %d hosts that it takes", h.options.MaxNodes)
	}
	if h.admitted[id] = g; old != nil {
		go old.standing.Conn().Close()
	}
	return ""
}

func (h *Hub) dismiss(g *guest) {
	h.mu.Lock()
	if id := g.standing.Peer(); h.admitted[id] == g {
		delete(h.admitted, id)
	}
	h.mu.Unlock()
	close(g.echoes)
	_ = g.standing.Conn().Close()
}

func (h *Hub) dropStranger(c network.Conn) {
	if g := h.guest(c.RemotePeer()); g == nil || g.standing.Conn() != c {
		_ = c.Close()
	}
}

func (h *Hub) guest(id ID) *guest {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.admitted[id]
}

func (h *Hub) isAdmitted(id ID) bool { return h.guest(id) != nil }

// guestList keeps circuits to admitted nodes.
type guestList struct{ hub *Hub }

func (g guestList) AllowReserve(id ID, _ ma.Multiaddr) bool { return g.hub.isAdmitted(id) }

func (g guestList) AllowConnect(from ID, _ ma.Multiaddr, to ID) bool {
	return g.hub.isAdmitted(from) && g.hub.isAdmitted(to)
}
