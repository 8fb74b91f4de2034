package mesh

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// SecretSize is the length in bytes of a relay's secret.
const SecretSize = 16

// Address is all that a host needs to use a relay. It is written as the relay's URL with the rest in
// the fragment, which browsers and proxies never see.
type Address struct {
	URL    *url.URL          // http or https; its path ends in a slash
	Key    ed25519.PublicKey // the relay proves that it holds the other half
	Secret []byte            // empty for a relay that is open to all
}

// ParseAddress reads what [Address.String] wrote. It keeps the text out of its errors.
func ParseAddress(text string) (*Address, error) {
	base, fragment, _ := strings.Cut(strings.TrimSpace(text), "#relay=")
	u, err := ParseURL(base)
	if err != nil || fragment == "" {
		return nil, errors.New("a relay's address looks like http://HOST:PORT/#relay=...; copy all that `diorama relay` prints after \"Relay:\"")
	}
	raw, err := base64.RawURLEncoding.Strict().DecodeString(fragment)
	if err != nil || len(raw) != ed25519.PublicKeySize && len(raw) != ed25519.PublicKeySize+SecretSize {
		return nil, errors.New("the part of the relay's address after #relay= is damaged; copy all of it")
	}
	return &Address{URL: u, Key: raw[:ed25519.PublicKeySize], Secret: raw[ed25519.PublicKeySize:]}, nil
}

// ParseURL reads the public part of a relay's address, and drops the rest.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err == nil {
		u, err = url.Parse(u.String()) // It goes into tickets, and not all that can be read can be written.
	}
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("a relay's URL looks like http://HOST:PORT/")
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"}, nil
}

func (a *Address) String() string {
	return a.URL.String() + "#relay=" + base64.RawURLEncoding.EncodeToString(slices.Concat(a.Key, a.Secret))
}

// ID names the relay's node.
func (a *Address) ID() ID { return IDOf(a.Key) }

// loopback returns the relay's IP address if that is on this machine's loopback interface.
func (a *Address) loopback() (net.IP, bool) {
	host := strings.ToLower(a.URL.Hostname())
	if host == "localhost" || strings.HasSuffix(host, ".localhost") {
		return net.IPv4(127, 0, 0, 1), true
	}
	ip, err := netip.ParseAddr(host)
	return ip.AsSlice(), err == nil && ip.IsLoopback()
}
