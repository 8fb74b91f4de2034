//go:build unix

package main

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/pgtest"
)

func testLoadBalancer(t *testing.T, pg *pgtest.Server) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	link := fmt.Sprint("http://", listener.Addr(), "/")
	f := newFleet(t, pg, "--advertise", link, "--trusted-proxy", "127.0.0.1", "--address-limit", "2")
	f.startNATS()
	f.grow(1)
	// The second node is never let in by NATS, and the third has a user of its own at PostgreSQL.
	f.grow(1, "--nats", fmt.Sprintf("nats://guest:%s@127.0.0.1:%d", pgtest.Password, f.natsPort))
	f.ask(fmt.Sprintf(`CREATE ROLE islander SUPERUSER LOGIN PASSWORD '%s'`, pgtest.Password))
	f.grow(1, "--database", strings.Replace(f.database, "keeper", "islander", 1))
	go f.balance(listener)
	b := f.settle(link)
	b.unbroken(t, func() { b.during(t, b.crossings) })
	townOf := func(n *fleetNode) (town int) {
		for f.owner(towns()[town]) != n {
			town++
		}
		return town
	}
	first, deaf, islander := townOf(f.nodes[0]), townOf(f.nodes[1]), townOf(f.nodes[2])

	t.Log("== a node is without NATS")
	f.until("it said why", func() bool { return strings.Contains(f.said.String(), "NATS does not accept") })
	b.residents[first].do("whisper " + []string{"Ann", "Bob", "Cy"}[deaf] + " by the long way")
	b.residents[deaf].hears("by the long way")

	t.Log("== an address's limit follows it to its node")
	_, name, _ := strings.Cut(f.said.String(), " name=")
	home := proxy(t, link+"?node="+strings.Fields(name)[0], "203.0.113.7", func(*http.Request) {})
	for i := range 3 { // each by way of another node
		conn, err := client.Dial(t.Context(), home)
		if refused := strings.Contains(fmt.Sprint(err), "Too many players"); refused != (i == 2) {
			t.Errorf("socket %d of one address got %v", i+1, err)
		}
		if err == nil {
			defer conn.Close()
		}
	}

	t.Log("== a node is killed in mid-crossing")
	var crossing atomic.Bool
	kill := sync.OnceFunc(f.nodes[0].kill)
	traveller := f.join(proxy(t, link, "203.0.113.8", func(r *http.Request) {
		if crossing.Load() && r.URL.Query().Has("node") { // the player has left one node, and not reached the next
			kill()
		}
	}), "Traveller", towns()[first])
	traveller.do("borrow bank")
	b.during(t, func() {
		crossing.Store(true)
		traveller.goTo(towns()[deaf])
		kill() // on a slow machine, the client may have found a way around the proxy
		b.failOver(t, first, f.nodes[0])
	})
	traveller.types("bag", fmt.Sprint("gold x", loan, "\n"))

	t.Log("== a node is without PostgreSQL")
	f.start(f.nodes[0]) // the other has no NATS, and so cannot tell it to let its players go
	b.during(t, func() {
		f.ask(`ALTER ROLE islander NOLOGIN`)
		f.ask(`SELECT ''::bytea FROM pg_stat_activity WHERE usename = 'islander' HAVING count(pg_terminate_backend(pid)) > 0`)
		b.failOver(t, islander, f.nodes[2])
	})
}

// proxy returns a link to another, by way of a proxy that gives all requests as from one address.
func proxy(t *testing.T, link, from string, before func(*http.Request)) string {
	target, _ := url.Parse(link) // the test made it
	server := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		before(r.In)
		r.SetURL(target)
		r.Out.Header.Set("X-Forwarded-For", from)
	}})
	t.Cleanup(server.Close)
	return server.URL + "/"
}
