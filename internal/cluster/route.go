package cluster

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/store"
)

// This file gets a player's requests to the right node. With an address for each node, the player goes
// there. Behind a load balancer, they name the node in the query, and whichever they reach passes it on.

const (
	nodeParameter = "node"
	// forwardedHeader marks a request that must not be passed on again, and says whose it is.
	forwardedHeader = "Diorama-Forwarded"
	// A node that takes longer than this to open a socket is given up on.
	forwardTime = 3 * time.Second
)

// nameOf returns a name that stays the same when a node restarts, and does not give away its address.
func nameOf(m store.Member) string {
	sum := sha256.Sum256([]byte(m.Internal + " " + m.Address))
	return hex.EncodeToString(sum[:4])
}

func (n *node) Route(to store.Member, via string) string {
	own, _ := url.Parse(n.Address) // Join has checked it
	if to.Address != n.Address && sameHost(own, &url.URL{Scheme: own.Scheme, Host: via}) {
		return to.Address
	}
	return "?" + nodeParameter + "=" + nameOf(to)
}

func sameHost(a, b *url.URL) bool {
	spell := func(u *url.URL) string {
		name, port := strings.ToLower(u.Hostname()), u.Port()
		if name == "127.0.0.1" {
			name = "localhost"
		}
		if port == map[string]string{"http": "80", "https": "443"}[u.Scheme] {
			port = ""
		}
		return name + " " + port
	}
	return spell(a) == spell(b)
}

// Handler passes on the requests that are for another node, and gives the rest to local.
func (c *Cluster) Handler(local http.Handler) http.Handler {
	dialer := &net.Dialer{Timeout: forwardTime}
	sockets := &http.Transport{DialContext: dialer.DialContext, TLSHandshakeTimeout: forwardTime, ResponseHeaderTimeout: forwardTime, DisableKeepAlives: true}
	uploads := sockets.Clone()
	uploads.ResponseHeaderTimeout = time.Minute
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if address, proof, _ := strings.Cut(r.Header.Get(forwardedHeader), " "); proof != "" && hmac.Equal([]byte(proof), []byte(c.vouch(address))) {
			r.RemoteAddr = address
		}
		n, path := c.node.Load(), strings.TrimPrefix(r.URL.Path, "/")
		var (
			to        store.Member
			found     bool
			transport = sockets
		)
		if rest, uploading := strings.CutPrefix(path, host.UploadPath); n == nil || r.Header.Get(forwardedHeader) != "" {
			found = false
		} else if uploading && r.Method == http.MethodPost {
			character, _, _ := strings.Cut(rest, "/")
			to, found, _ = n.Holder(character)
			transport = uploads
		} else if path == "socket" {
			to, found = n.named(r.URL.Query().Get(nodeParameter))
		}
		if found && nameOf(to) != nameOf(n.Member) {
			c.forward(to, transport).ServeHTTP(w, r)
		} else {
			local.ServeHTTP(w, r)
		}
	})
}

func (n *node) named(name string) (store.Member, bool) {
	has := func(m store.Member) bool { return nameOf(m) == name }
	if name != "" && !slices.ContainsFunc(n.Members(), has) {
		_ = n.Muster() // it may have joined since the last beat
	}
	members := n.Members()
	if i := slices.IndexFunc(members, has); i >= 0 {
		return members[i], true
	}
	return store.Member{}, false
}

// vouch returns what shows another node that a player's address is as this one says.
func (c *Cluster) vouch(address string) string {
	mac := hmac.New(sha256.New, c.store.Key.Seed())
	mac.Write([]byte("forwarded " + address))
	return hex.EncodeToString(mac.Sum(nil))
}

func (c *Cluster) forward(to store.Member, transport http.RoundTripper) http.Handler {
	return &httputil.ReverseProxy{
		Transport: transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(to.Internal) // its node has checked it
			r.SetURL(target)
			r.Out.Host = r.In.Host // which the socket's origin is compared with
			r.Out.Header.Set(forwardedHeader, r.In.RemoteAddr+" "+c.vouch(r.In.RemoteAddr))
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "That part of the world cannot be reached just now.", http.StatusBadGateway)
		},
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
	}
}
