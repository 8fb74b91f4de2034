package client

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
)

// maxAsset bounds the memory, in bytes, that one file can make a client spend.
const maxAsset = 256 << 20

// Fetch returns a file of the world at link, by an address that its host has given, such as a model's
// or a terrain's. It reaches nothing but what is under that link.
func (d Dialer) Fetch(ctx context.Context, link, address string) ([]byte, error) {
	a, err := parseAddress(link)
	if err != nil {
		return nil, err
	}
	return d.fetch(ctx, a.page, address)
}

// Fetch is like [Dialer.Fetch], from wherever the player's socket is. It starts again if that moves,
// since the last place may be frozen and never finish its answer.
func (c *Client) Fetch(ctx context.Context, address string) ([]byte, error) {
	for {
		c.route.mu.Lock()
		page, stay := c.route.at, c.route.stay
		c.route.mu.Unlock()
		attempt, cancel := context.WithCancel(ctx)
		unwatch := context.AfterFunc(stay, cancel)
		content, err := c.route.dialer.fetch(attempt, page, address)
		stayed := unwatch()
		if cancel(); err == nil || stayed {
			return content, err
		}
	}
}

func (d Dialer) fetch(ctx context.Context, page *url.URL, address string) ([]byte, error) {
	if !fs.ValidPath(address) {
		return nil, fmt.Errorf("%q is not one of the world's files", address)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, socketOf(page).JoinPath("..", address).String(), nil)
	if err != nil {
		return nil, err
	}
	fetcher := *cmp.Or(d.HTTPClient, http.DefaultClient)
	fetcher.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := fetcher.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the host answered %d for %q", response.StatusCode, address)
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAsset))
}
