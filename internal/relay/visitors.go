package relay

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// requestsPerSocket is how many other requests an address may have open for each socket that it may.
// A browser makes six at once.
const requestsPerSocket = 2

// visitors counts what is open from each address.
type visitors struct {
	behindProxy bool
	most        int // sockets

	mu   sync.Mutex
	open map[visit]int
}

type visit struct {
	network netip.Prefix
	socket  bool
}

// addressOf returns where a request comes from, and whether that is this machine, with no proxy between.
func (v *visitors) addressOf(r *http.Request) (from netip.AddrPort, local bool) {
	from, _ = netip.ParseAddrPort(r.RemoteAddr)
	from = netip.AddrPortFrom(from.Addr().Unmap().WithZone(""), from.Port())
	forwarded := strings.Join(r.Header.Values(playerHeader), ",")
	// Only the last entry is the proxy's own word.
	last := strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:])
	if ip, err := netip.ParseAddr(last); err == nil && v.behindProxy {
		from = netip.AddrPortFrom(ip.Unmap().WithZone(""), from.Port())
	}
	return from, from.Addr().IsLoopback() && forwarded == "" && r.Header.Get("Forwarded") == ""
}

// enter counts a request, and returns how to count it out, or nil if its address has too many.
func (v *visitors) enter(r *http.Request, socket bool) (leave func()) {
	from, local := v.addressOf(r)
	if local {
		return func() {}
	}
	network, _ := from.Addr().Prefix(min(from.Addr().BitLen(), 64)) // one household has a whole /64
	key, most := visit{network, socket}, v.most
	if !socket {
		most *= requestsPerSocket
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.open[key] >= most {
		return nil
	}
	if v.open == nil {
		v.open = map[visit]int{}
	}
	v.open[key]++
	return func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		if v.open[key]--; v.open[key] == 0 {
			delete(v.open, key)
		}
	}
}
