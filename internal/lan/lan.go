// Package lan makes a world known on the local network, by mDNS, and finds those that are.
package lan

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/libp2p/zeroconf/v2"

	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	service, domain = "_diorama._tcp", "local."
	// lifetime is how many seconds others may remember an announcement.
	lifetime = 90
	// maxText is the size in bytes of a TXT string.
	maxText = 255
	// maxFound bounds what a noisy network can make Find hold.
	maxFound = 1000
)

// ErrNoNetwork means that the machine has no interface but loopback.
var ErrNoNetwork = errors.New("this machine is on no network")

// World is what is announced.
type World struct {
	Name string
	Hash string // of the world's files
	Link string // of which only the scheme is announced
}

// Announce answers for a world that is served at an address, until stop is called.
func Announce(w World, at netip.AddrPort) (stop func(), err error) {
	var ips []string
	var interfaces []net.Interface
	for _, a := range attachments(at.Addr()) {
		if ips = append(ips, a.prefix.Addr().String()); !slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Index == a.on.Index }) {
			interfaces = append(interfaces, a.on)
		}
	}
	if len(ips) == 0 {
		return nil, ErrNoNetwork
	}
	name := []rune(w.Name)
	for name = name[:min(len(name), maxText)]; len("name="+url.QueryEscape(string(name))) > maxText; {
		name = name[:len(name)-1]
	}
	// A label of its own keeps two worlds apart, and leaves the machine's name to its own responder.
	label := "diorama-" + strings.ToLower(rand.Text()[:10])
	text := []string{"name=" + url.QueryEscape(string(name)), "hash=" + w.Hash, "tls=" + strconv.FormatBool(strings.HasPrefix(w.Link, "https:"))}
	server, err := zeroconf.RegisterProxy(label, service, domain, int(at.Port()), label, ips, text, interfaces, zeroconf.TTL(lifetime))
	if err != nil {
		return nil, fmt.Errorf("cannot announce the world: %w", err)
	}
	return server.Shutdown, nil
}

// Find returns the worlds that answer before ctx ends, by name, with text that is safe to print.
func Find(ctx context.Context) ([]World, error) {
	own := attachments(netip.IPv6Unspecified())
	if len(own) == 0 {
		return nil, ErrNoNetwork
	}
	// The library wants every family that it is asked for to work.
	var families zeroconf.IPType
	for _, a := range own {
		families |= map[bool]zeroconf.IPType{true: zeroconf.IPv4, false: zeroconf.IPv6}[a.prefix.Addr().Is4()]
	}
	answers, ended := make(chan *zeroconf.ServiceEntry), make(chan error, 1)
	go func() { ended <- zeroconf.Browse(ctx, service, domain, answers, zeroconf.SelectIPTraffic(families)) }()
	var worlds []World
	for {
		select {
		case answer, open := <-answers:
			if !open {
				answers = nil
			} else if w, ok := read(answer, own); ok && len(worlds) < maxFound {
				worlds = append(worlds, w)
			}
		case err := <-ended:
			if err != nil && ctx.Err() == nil {
				return nil, fmt.Errorf("cannot ask the local network: %w", err)
			}
			slices.SortFunc(worlds, func(a, b World) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Link, b.Link)) })
			return slices.Compact(worlds), nil
		}
	}
}

// read makes sense of an answer. Of its addresses, it prefers one on a network that we are on too.
func read(answer *zeroconf.ServiceEntry, own []attachment) (w World, ok bool) {
	text, _ := url.ParseQuery(strings.Join(answer.Text, "&"))
	var ips []netip.Addr
	for _, raw := range slices.Concat(answer.AddrIPv4, answer.AddrIPv6) {
		if ip, _ := netip.AddrFromSlice(raw); usable(ip.Unmap()) {
			ips = append(ips, ip.Unmap())
		}
	}
	if len(ips) == 0 || !text.Has("name") {
		return World{}, false
	}
	near := slices.IndexFunc(ips, func(ip netip.Addr) bool {
		return slices.ContainsFunc(own, func(a attachment) bool { return a.prefix.Contains(ip) })
	})
	link := url.URL{Scheme: "http", Host: netip.AddrPortFrom(ips[max(near, 0)], uint16(answer.Port)).String(), Path: "/"}
	if text.Get("tls") == "true" {
		link.Scheme = "https"
	}
	return World{Name: words.Line(text.Get("name")), Hash: words.Line(text.Get("hash")), Link: link.String()}, true
}
