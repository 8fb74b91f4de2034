package door

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// Proxies is the networks whose word is taken for where a request came from.
type Proxies []netip.Prefix

// ParseProxies reads addresses and networks, such as "127.0.0.1" and "10.0.0.0/8".
func ParseProxies(texts []string) (list Proxies, err error) {
	for _, text := range texts {
		network, err := netip.ParsePrefix(strings.TrimSpace(text))
		if err != nil {
			address, err := netip.ParseAddr(strings.TrimSpace(text))
			if err != nil {
				return nil, fmt.Errorf("a trusted proxy is an IP address or a network such as 10.0.0.0/8, not %q", text)
			}
			network = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		}
		list = append(list, network)
	}
	return list, nil
}

func (p Proxies) trust(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// Caller is who has sent a request.
type Caller struct {
	Address netip.Addr // not valid if the transport has none, as on a Unix socket
	// Host is the name that they reached the world by.
	Host string
	// Local says that they are on this machine, and came through no proxy.
	Local bool
	// Masked says that an untrusted proxy has passed the request on, so that Address is the proxy's.
	Masked bool
}

// Caller follows X-Forwarded-For back for as long as the one who wrote it is trusted.
func (p Proxies) Caller(r *http.Request) Caller {
	c := Caller{Address: parseAddress(r.RemoteAddr), Host: r.Host}
	forwarded := slices.ContainsFunc(forwardingHeaders(), func(name string) bool { return r.Header[name] != nil })
	c.Local = c.Address.IsLoopback() && !forwarded
	if !p.trust(c.Address) {
		c.Masked = forwarded
		return c
	}
	if host, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ","); host != "" {
		c.Host = strings.TrimSpace(host)
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		if address := parseAddress(strings.TrimSpace(hop)); address.IsValid() && p.trust(c.Address) {
			c.Address = address
		} else {
			break
		}
	}
	return c
}

// parseAddress reads an address with or without a port.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// household returns what one subscriber may hold: an IPv4 address, or an IPv6 /64.
func household(address netip.Addr) netip.Prefix {
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return network
}

// Resolve gives next requests whose RemoteAddr and Host are the caller's own, with no forwarding headers
// left to believe. Only a caller who is truly on this machine has a loopback address.
func (d *Door) Resolve(next http.Handler, log *slog.Logger) http.Handler {
	var warn sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := d.Proxies.Caller(r)
		if c.Masked && (c.Address.IsLoopback() || c.Address.IsPrivate()) {
			warn.Do(func() {
				log.Warn("Requests come through a proxy that is not trusted, so all its players share one address's limits; see --trusted-proxy", "proxy", c.Address)
			})
		}
		if !c.Address.IsValid() || c.Address.IsLoopback() && !c.Local {
			c.Address = netip.IPv4Unspecified()
		}
		r = r.Clone(r.Context())
		r.RemoteAddr, r.Host = netip.AddrPortFrom(c.Address, 0).String(), c.Host
		for _, name := range forwardingHeaders() {
			r.Header.Del(name)
		}
		next.ServeHTTP(w, r)
	})
}

// Resolved returns the caller of a request that has been through [Door.Resolve].
func Resolved(r *http.Request) Caller { return Proxies(nil).Caller(r) }

func forwardingHeaders() []string { return []string{"X-Forwarded-For", "Forwarded", "X-Real-Ip"} }
