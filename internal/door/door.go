// Package door tells who is calling, also from behind a proxy, and keeps any one address from taking
// more than its share of a host.
package door

import (
	"cmp"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// DefaultShare is how many sockets one address may hold: a dozen classes, behind one router.
	DefaultShare = 500
	// maxHouseholds bounds the table. Addresses that find it full count as one.
	maxHouseholds = 100_000
	sweepEvery    = time.Minute
)

// Refusal is a sentence for a player who is past a limit.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Door counts what each address has. It is safe for concurrent use.
type Door struct {
	Proxies Proxies
	share   int
	now     func() time.Time

	mu          sync.Mutex
	households  map[netip.Prefix]*tally
	connections map[net.Conn]*tally
	sweptAt     time.Time
}

// tally is one household's use. It is forgotten once it is as new.
type tally struct {
	sockets, connections     int
	arrivals, guests, errors *rate.Limiter
}

// New returns a door whose limits are all in proportion to a share, or with 0 to the default.
func New(proxies Proxies, share int) *Door {
	return &Door{
		Proxies: proxies, share: cmp.Or(share, DefaultShare), now: time.Now,
		households: map[netip.Prefix]*tally{}, connections: map[net.Conn]*tally{},
	}
}

func (d *Door) tallyOf(address netip.Addr, now time.Time) *tally {
	if now.Sub(d.sweptAt) >= sweepEvery {
		d.sweptAt = now
		maps.DeleteFunc(d.households, func(_ netip.Prefix, t *tally) bool { return t.idle(now) })
	}
	key := household(address)
	if d.households[key] == nil && len(d.households) >= maxHouseholds {
		key = netip.Prefix{}
	}
	if d.households[key] == nil {
		refill := func(burst int, within time.Duration) *rate.Limiter {
			return rate.NewLimiter(rate.Limit(float64(burst)/within.Seconds()), burst)
		}
		d.households[key] = &tally{
			arrivals: refill(4*d.share, 20*time.Second), guests: refill(d.share, time.Hour), errors: refill(max(d.share/5, 5), 10*time.Minute),
		}
	}
	return d.households[key]
}

func (t *tally) idle(now time.Time) bool {
	for _, l := range []*rate.Limiter{t.arrivals, t.guests, t.errors} {
		if l.TokensAt(now) < float64(l.Burst()) {
			return false
		}
	}
	return t.sockets+t.connections == 0
}

// Pass is a socket's place in its address's share. A nil one has no limits.
type Pass struct {
	door  *Door
	tally *tally
	once  sync.Once
}

// Admit counts a socket until its pass is returned. Its error is a [Refusal].
func (d *Door) Admit(c Caller) (*Pass, error) {
	if c.Local {
		return nil, nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	now := d.now()
	t := d.tallyOf(c.Address, now)
	switch {
	case t.sockets >= d.share:
		return nil, Refusal("Too many players are connected from your address.")
	case !t.arrivals.AllowN(now, 1):
		return nil, Refusal("Your address is connecting too often. Wait a moment.")
	}
	t.sockets++
	return &Pass{door: d, tally: t}, nil
}

// Return ends the socket's count. It may be called again.
func (p *Pass) Return() {
	if p != nil {
		p.once.Do(func() {
			p.door.mu.Lock()
			defer p.door.mu.Unlock()
			p.tally.sockets--
		})
	}
}

// NewGuest counts a new character, or refuses it.
func (p *Pass) NewGuest() error {
	if p != nil && !p.tally.guests.AllowN(p.door.now(), 1) {
		return Refusal("Too many new players have joined from your address. Try again in a minute.")
	}
	return nil
}

// Guess runs the check of a secret, unless too many from the address have been wrong.
func (p *Pass) Guess(check func() bool) (right bool, err error) {
	if p == nil {
		return check(), nil
	}
	// A guess is paid for first, so that many side by side cannot overdraw, and a right one is refunded.
	now := p.door.now()
	paid := p.tally.errors.ReserveN(now, 1)
	if paid.DelayFrom(now) > 0 {
		paid.CancelAt(now)
		return false, Refusal("There have been too many wrong passwords from your address. Try again in a minute.")
	}
	if right = check(); right {
		p.tally.errors.ReserveN(p.door.now(), -1)
	}
	return right, nil
}

// ConnState is for [http.Server.ConnState]. It closes an address's plain HTTP connections past four
// for each socket of its share, which is what browsers open to fetch a page.
func (d *Door) ConnState(conn net.Conn, state http.ConnState) {
	if state == http.StateActive || state == http.StateIdle {
		return
	}
	address := parseAddress(conn.RemoteAddr().String())
	if address.IsLoopback() || d.Proxies.trust(address) {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if t := d.connections[conn]; t != nil {
		t.connections--
		delete(d.connections, conn)
	} else if state == http.StateNew {
		if t = d.tallyOf(address, d.now()); t.connections >= 4*d.share {
			go conn.Close() // under TLS, that may wait
			return
		}
		t.connections++
		d.connections[conn] = t
	}
}
