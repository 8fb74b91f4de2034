package client

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"net/url"
	"path"
	"strings"

	"github.com/diorama-worlds/diorama/wire"
)

// address is a world's link, taken apart.
type address struct {
	page       *url.URL
	world      ed25519.PublicKey  // nil unless it is a relay's link, which names the world
	owner      ed25519.PrivateKey // nil unless it is the owner's link
	invitation string
}

// parseAddress keeps the link out of its errors, since the owner's is a secret.
func parseAddress(link string) (address, error) {
	page, err := url.Parse(strings.TrimSpace(link))
	if err != nil || page.Host == "" || page.Scheme != "http" && page.Scheme != "https" {
		return address{}, errors.New("a world's link looks like http://127.0.0.1:9701/")
	}
	a := address{page: &url.URL{Scheme: page.Scheme, User: page.User, Host: page.Host, Path: page.Path}}
	a.world = wire.WorldOfPath(path.Dir(socketOf(page).Path))

	// The fragment may hold things for the browser too, so only our own part must be well formed.
	fragment, _ := url.ParseQuery(page.EscapedFragment())
	a.invitation = fragment.Get("invite")
	if fragment.Has("owner") {
		seed, err := base64.RawURLEncoding.DecodeString(fragment.Get("owner"))
		if err != nil || len(seed) != ed25519.SeedSize {
			return address{}, errors.New("the part of the link after #owner= is damaged; copy all of it")
		}
		a.owner = ed25519.NewKeyFromSeed(seed)
	}
	return a, nil
}

// socketOf returns the address of a page's socket. The query stays, since it may choose a node.
func socketOf(page *url.URL) *url.URL {
	folder := page.Path
	if path.Ext(folder) == ".html" {
		folder = path.Dir(folder)
	}
	return &url.URL{Scheme: page.Scheme, User: page.User, Host: page.Host, Path: path.Join("/", folder, "socket"), RawQuery: page.RawQuery}
}
