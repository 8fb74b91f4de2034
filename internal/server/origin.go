package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-worlds/diorama/wire"
)

// maxOrigins is how many members' origins are remembered. The oldest is forgotten first.
const maxOrigins = 1024

// origins knows which pages are the world's own.
type origins struct {
	members func() []string // nil for a world that is served at one place only

	mu sync.Mutex
	// seen holds every member's origin so far: a page outlives the member that served it.
	seen []string
}

// advertise returns the members, as a Challenge tells of them.
func (o *origins) advertise() *wire.Members {
	if o.members == nil {
		return nil
	}
	addresses := o.members()
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, address := range addresses {
		if page, err := url.Parse(address); err == nil && !slices.Contains(o.seen, originOf(page)) {
			o.seen = append(o.seen[max(0, len(o.seen)+1-maxOrigins):], originOf(page))
		}
	}
	return &wire.Members{Addresses: addresses}
}

// admits reports whether a request comes from one of the world's pages, or from no page at all. Any
// site that the host's browser visits could otherwise walk into a world on their own machine.
func (o *origins) admits(r *http.Request) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil {
		return false
	}
	if origin.String() == "" || strings.EqualFold(origin.Host, r.Host) {
		return true
	}
	o.advertise()
	o.mu.Lock()
	defer o.mu.Unlock()
	return origin.Host != "" && slices.Contains(o.seen, originOf(origin))
}

// share lets a page that another member served read the answer to a GET. All such answers are public,
// and none depends on a cookie.
func (o *origins) share(w http.ResponseWriter, r *http.Request) {
	if o.members != nil && r.Method == http.MethodGet {
		AllowAnyPage(w.Header())
	}
}

// AllowAnyPage makes an answer one that a page from any origin may read.
func AllowAnyPage(h http.Header) {
	h.Set("Access-Control-Allow-Origin", "*")
	h.Set("Access-Control-Expose-Headers", "Content-Encoding, X-File-Size")
}

// originOf spells an origin in one way. The names for loopback count as one.
func originOf(page *url.URL) string {
	host, port := strings.ToLower(page.Hostname()), page.Port()
	if ip, err := netip.ParseAddr(host); err == nil && (ip == netip.IPv6Loopback() || ip == netip.AddrFrom4([4]byte{127, 0, 0, 1})) {
		host = "localhost"
	}
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[page.Scheme]
	}
	return page.Scheme + "://" + net.JoinHostPort(host, port)
}
