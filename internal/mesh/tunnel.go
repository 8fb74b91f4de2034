package mesh

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/gobwas/ws"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/transport"
	"github.com/libp2p/go-reuseport"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/time/rate"
)

// TunnelPath is where, under its URL, a relay takes nodes' connections.
const TunnelPath = "mesh"

// tunnel is the libp2p transport between a node and its relay: a WebSocket, so that it shares the
// gateway's port and passes HTTP proxies at either end. libp2p's own WebSocket transport would take
// the players' sockets too, resolve names that only a proxy can, and dial from a port that no hole
// can be punched to.
type tunnel struct {
	node     *Node
	upgrader transport.Upgrader
	arrivals *queue // the swarm closes it
	rate     int    // bytes a second from each arrival; 0 is any number
}

// tunnelAddr stands for the relay in libp2p's tables. It is never dialed: the relay's URL is.
func tunnelAddr() ma.Multiaddr { return ma.StringCast("/ip4/127.0.0.1/tcp/1/ws") }

func isTunnel(addr ma.Multiaddr) bool { return addr.Equal(tunnelAddr()) }

func newTunnel(n *Node, upgrader transport.Upgrader) *tunnel {
	return &tunnel{node: n, upgrader: upgrader, arrivals: newQueue(context.Background(), &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1})}
}

func (*tunnel) CanDial(addr ma.Multiaddr) bool { return isTunnel(addr) }
func (*tunnel) Protocols() []int               { return []int{ma.P_WS} }
func (*tunnel) Proxy() bool                    { return false }

func (t *tunnel) Listen(ma.Multiaddr) (transport.Listener, error) {
	listener, err := manet.WrapNetListener(t.arrivals)
	if err != nil {
		return nil, err
	}
	return t.upgrader.UpgradeGatedMaListener(t, t.upgrader.GateMaListener(listener)), nil
}

func (t *tunnel) accept(w http.ResponseWriter, r *http.Request, from netip.AddrPort) {
	conn, early, _, err := ws.UpgradeHTTP(r, w)
	if err == nil {
		if t.rate > 0 {
			conn = throttled{conn, rate.NewLimiter(rate.Limit(t.rate), max(t.rate, pipeBuffer))}
		}
		t.arrivals.offer(newPipe(conn, early.Reader, ws.StateServerSide, net.TCPAddrFromAddrPort(from)))
	} else if conn != nil {
		_ = conn.Close()
	}
}

func (t *tunnel) Dial(ctx context.Context, addr ma.Multiaddr, id ID) (transport.CapableConn, error) {
	if t.node.relay == nil || id != t.node.relay.ID() {
		return nil, errors.New("only a relay is reached by a tunnel")
	}
	conn, err := t.open(ctx)
	if err != nil {
		return nil, err
	}
	scope, err := t.node.swarm.ResourceManager().OpenConnection(network.DirOutbound, true, addr)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return t.upgrader.Upgrade(ctx, t, conn, network.DirOutbound, id, scope) // which frees both if it fails
}

func (t *tunnel) open(ctx context.Context) (manet.Conn, error) {
	page := t.node.relay.URL.JoinPath(TunnelPath)
	proxy, err := http.ProxyFromEnvironment(&http.Request{URL: page})
	if err != nil {
		return nil, err
	}
	dialer := ws.Dialer{NetDial: func(ctx context.Context, _, address string) (net.Conn, error) {
		if proxy != nil {
			return dialThrough(ctx, proxy, address)
		}
		return t.dialFromOwnPort(ctx, address)
	}}
	conn, early, _, err := dialer.Dial(ctx, "ws"+strings.TrimPrefix(page.String(), "http"))
	if status, ok := errors.AsType[ws.StatusError](err); ok {
		return nil, fmt.Errorf("the server there answered %d %s", int(status), http.StatusText(int(status)))
	} else if err != nil {
		return nil, err
	}
	return manet.WrapNetConn(newPipe(conn, early, ws.StateClientSide, conn.RemoteAddr()))
}

// dialFromOwnPort connects from the port that the node listens on if it can, so that the address
// which the relay sees is one that a hole can be punched to. The first connection finds out which
// family of addresses works.
func (t *tunnel) dialFromOwnPort(ctx context.Context, address string) (net.Conn, error) {
	first, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	relay := first.RemoteAddr().(*net.TCPAddr)
	for _, listening := range t.node.swarm.ListenAddresses() {
		addr, _ := manet.ToNetAddr(listening)
		own, ok := addr.(*net.TCPAddr)
		if !ok || own.IP.IsLoopback() || (own.IP.To4() == nil) != (relay.IP.To4() == nil) {
			continue
		}
		dialer := net.Dialer{LocalAddr: own, Control: reuseport.Control, Timeout: time.Second}
		if second, err := dialer.DialContext(ctx, "tcp", relay.String()); err == nil {
			_ = first.Close()
			return second, nil
		}
	}
	return first, nil
}

// dialThrough asks an HTTP proxy for a connection. The proxy resolves the name.
func dialThrough(ctx context.Context, proxy *url.URL, address string) (net.Conn, error) {
	dial, port := new(net.Dialer).DialContext, "80"
	if proxy.Scheme == "https" {
		dial, port = new(tls.Dialer).DialContext, "443"
	} else if proxy.Scheme != "http" {
		return nil, fmt.Errorf("the proxy must be an http or https one, not %s", proxy.Scheme)
	}
	conn, err := dial(ctx, "tcp", net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), port)))
	if err != nil {
		return nil, fmt.Errorf("the proxy: %w", err)
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if password, _ := proxy.User.Password(); proxy.User != nil {
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(proxy.User.Username()+":"+password)))
	}
	var response *http.Response
	if err = request.Write(conn); err == nil {
		// The relay does not speak first, so the buffer takes nothing but this answer.
		response, err = http.ReadResponse(bufio.NewReader(io.LimitReader(conn, maxNote)), request) //nolint:bodyclose // It is the connection.
	}
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the proxy at %s: %w", proxy.Host, err), conn.Close())
	}
	return conn, nil
}
