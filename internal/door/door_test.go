package door

import (
	"net"
	"net/http"
	"net/netip"
	"testing"
	"time"
)

func TestForwardedAddressesCountOnlyFromTrustedProxies(t *testing.T) {
	proxies, err := ParseProxies([]string{"127.0.0.1", "10.0.0.0/8"})
	if _, bad := ParseProxies([]string{"proxy.example"}); err != nil || bad == nil {
		t.Fatal(err, bad)
	}
	for _, c := range []struct {
		proxies           Proxies
		remote, forwarded string
		want              string
		local             bool
	}{
		{nil, "127.0.0.1:5", "", "127.0.0.1", true},
		{nil, "[::1]:5", "", "::1", true},
		{nil, "127.0.0.1:5", "192.0.2.7", "127.0.0.1", false},
		{proxies, "192.0.2.1:5", "127.0.0.1", "192.0.2.1", false},
		{proxies, "127.0.0.1:5", "192.0.2.7", "192.0.2.7", false},
		{proxies, "[::ffff:10.1.1.1]:5", "198.51.100.9, 192.0.2.7:80, 10.2.2.2", "192.0.2.7", false},
		{proxies, "127.0.0.1:5", "127.0.0.1", "127.0.0.1", false},
		{proxies, "10.1.1.1:5", "192.0.2.7, unknown", "10.1.1.1", false},
	} {
		r := &http.Request{RemoteAddr: c.remote, Host: "inner", Header: http.Header{"X-Forwarded-Host": {"outer"}}}
		if c.forwarded != "" {
			r.Header.Set("X-Forwarded-For", c.forwarded)
		}
		got, trusted := c.proxies.Caller(r), c.proxies.trust(parseAddress(c.remote))
		if got.Address.String() != c.want || got.Local != c.local || (got.Host == "outer") != trusted {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func stopped(share int) (*Door, *time.Time) {
	d, now := New(nil, share), time.Now()
	d.now = func() time.Time { return now }
	return d, &now
}

func from(address string) Caller { return Caller{Address: netip.MustParseAddr(address)} }

// A class shares screens, mistypes the password twice each, and loses its Wi-Fi every ten seconds.
func TestAClassNeverMeetsTheLimits(t *testing.T) {
	d, now := stopped(0)
	for round := range 360 {
		var passes []*Pass
		for range 2 * 40 * 3 {
			pass, err := d.Admit(from("192.0.2.1"))
			if err == nil && round == 0 && len(passes) < 80 {
				if _, err = pass.Guess(func() bool { return false }); err == nil {
					err = pass.NewGuest()
				}
			}
			if err != nil {
				t.Fatalf("round %d: %v", round, err)
			}
			passes = append(passes, pass)
		}
		for _, pass := range passes {
			pass.Return()
		}
		*now = now.Add(10 * time.Second)
	}
	*now = now.Add(time.Hour)
	if d.tallyOf(netip.MustParseAddr("192.0.2.2"), *now); len(d.households) != 1 {
		t.Errorf("%d addresses are remembered", len(d.households))
	}
}

func TestAnAddressGetsNoMoreThanItsShare(t *testing.T) {
	d, _ := stopped(2)
	allowed := func(try func() error) (n int) {
		for n < 100 && try() == nil {
			n++
		}
		return n
	}
	var pass *Pass
	admit := func(address string) error {
		next, err := d.Admit(from(address))
		if err == nil {
			pass = next
		}
		return err
	}
	if admit("2001:db8::1") != nil || admit("2001:db8::2") != nil || admit("2001:db8::3") == nil {
		t.Error("a /64 did not get two sockets")
	}
	if n := allowed(pass.NewGuest); n != 2 {
		t.Errorf("%d new guests", n)
	}
	if n := allowed(func() error { _, err := pass.Guess(func() bool { return true }); return err }); n != 100 {
		t.Errorf("%d right guesses", n)
	}
	if n := allowed(func() error { _, err := pass.Guess(func() bool { return false }); return err }); n != 5 {
		t.Errorf("%d wrong guesses", n)
	}
	if n := allowed(func() error { pass.Return(); pass.Return(); return admit("2001:db8::4") }); n != 6 {
		t.Errorf("%d more arrivals", n)
	}
	if err := admit("2001:db8:0:1::1"); err != nil {
		t.Errorf("a neighbour: %v", err)
	}
	if n := allowed(func() error { _, err := d.Admit(Caller{Local: true}); return err }); n != 100 {
		t.Errorf("%d local sockets", n)
	}
}

type remoteConn struct{ net.Conn }

func (remoteConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)} }

func TestIdleConnectionsPastTheShareAreClosed(t *testing.T) {
	d := New(nil, 1)
	open := func() (ours, theirs net.Conn) {
		ours, theirs = net.Pipe()
		ours = remoteConn{ours}
		d.ConnState(ours, http.StateNew)
		return ours, theirs
	}
	first, _ := open()
	for range 3 {
		open()
	}
	fifth, theirs := open()
	if _, err := theirs.Read(make([]byte, 1)); err == nil {
		t.Error("the fifth stayed open")
	}
	d.ConnState(fifth, http.StateClosed)
	d.ConnState(first, http.StateHijacked)
	if sixth, _ := open(); d.connections[sixth] == nil || len(d.connections) != 4 {
		t.Errorf("%d are counted", len(d.connections))
	}
}
