package relay

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	directoryPath = "worlds"
	// maxDirectory is the size in bytes of the largest directory that is read.
	maxDirectory = 4 << 20
)

// Entry is a world in a directory.
type Entry struct {
	Listing
	Link string `json:"link"` // as it is served, relative to the relay's URL
}

func (r *Relay) directory() []Entry {
	entries := r.registry.listed()
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Link, b.Link))
	})
	return entries
}

func (r *Relay) serveDirectory(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(r.directory()) // the visitor has left
}

const directoryPage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Worlds at this relay</title>
<style>
body { font: 1.1rem/1.6 system-ui; max-width: 36rem; margin: 3rem auto; padding: 0 1rem; background: #1d2733; color: #eef2f6 }
a { color: #ffd479 }
code { color: #a9b6c4; margin-left: .5rem }
</style>
<main>
<h1>Worlds at this relay</h1>
%s
</main>
`

func (r *Relay) serveDirectoryPage(w http.ResponseWriter, _ *http.Request) {
	var rows []string
	for _, e := range r.directory() {
		rows = append(rows, fmt.Sprintf(`<p><a href="%s">%s</a><code>%.12s</code>`, e.Link, html.EscapeString(e.Name), e.Hash))
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = fmt.Fprintf(w, directoryPage, cmp.Or(strings.Join(rows, "\n"), "<p>None is listed just now."))
}

// Directory returns the worlds that are listed at a relay, with whole links, and with text that is
// safe to print.
func Directory(ctx context.Context, relay *url.URL) ([]Entry, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, relay.JoinPath(directoryPath).String(), nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the relay: %w", err)
	}
	defer response.Body.Close()
	var served []Entry
	if response.StatusCode != http.StatusOK || json.NewDecoder(io.LimitReader(response.Body, maxDirectory)).Decode(&served) != nil {
		return nil, fmt.Errorf("there is no relay's directory at %s", relay)
	}
	entries := []Entry{}
	for _, e := range served {
		if world := wire.WorldOfPath(e.Link); world != nil {
			entries = append(entries, Entry{Listing{Name: words.Line(e.Name), Hash: words.Line(e.Hash)}, LinkTo(relay, world)})
		}
	}
	return entries, nil
}
