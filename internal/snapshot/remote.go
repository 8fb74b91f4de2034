package snapshot

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"

	"github.com/diorama-worlds/diorama/internal/store"
)

// remote is the [Keeper] behind a running host's control port.
type remote struct {
	address   string
	transport http.RoundTripper
}

func reach(dir string, owner ed25519.PrivateKey) (*remote, error) {
	noted, _ := os.ReadFile(filepath.Join(dir, addressFile)) // a missing one is no address
	if address, err := netip.ParseAddrPort(string(noted)); err != nil || !address.Addr().IsLoopback() {
		return nil, fmt.Errorf("the data in %s is in use, and not by a host that is ready; try again", dir)
	}
	config, err := mutualTLS(owner)
	if err != nil {
		return nil, err
	}
	return &remote{string(noted), &http.Transport{TLSClientConfig: config, TLSHandshakeTimeout: handshakeTime, DisableKeepAlives: true}}, nil
}

// call sends body to one of the host's methods, and copies the answer's body to w.
func (r *remote) call(ctx context.Context, method, name string, body io.Reader, w io.Writer) (o outcome, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+r.address+"/"+method+"?name="+url.QueryEscape(name), body)
	if err != nil {
		return o, err
	}
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return o, fmt.Errorf("the world's host did not answer: %w", err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(w, response.Body); err != nil {
		return o, err
	}
	if err := json.Unmarshal([]byte(response.Trailer.Get(outcomeTrailer)), &o); err != nil {
		return o, fmt.Errorf("the world's host did not say how that went: %w", err)
	}
	if o.Error != "" {
		return o, errors.New(o.Error)
	}
	return o, nil
}

func (r *remote) Save(ctx context.Context, name string) error {
	_, err := r.call(ctx, "save", name, nil, io.Discard)
	return err
}

func (r *remote) Load(ctx context.Context, name string) (string, error) {
	o, err := r.call(ctx, "load", name, nil, io.Discard)
	return o.Replaced, err
}

func (r *remote) List(ctx context.Context) (list []store.Snapshot, err error) {
	var body bytes.Buffer
	if _, err := r.call(ctx, "list", "", nil, &body); err != nil {
		return nil, err
	}
	err = json.Unmarshal(body.Bytes(), &list)
	return list, err
}

func (r *remote) Export(ctx context.Context, name string, w io.Writer) error {
	_, err := r.call(ctx, "export", name, nil, w)
	return err
}

func (r *remote) Import(ctx context.Context, name string, content io.Reader) (bool, error) {
	upload, feed := io.Pipe()
	unreadable := make(chan error, 1)
	go func() {
		_, err := io.Copy(feed, content)
		unreadable <- err
		feed.CloseWithError(err)
	}()
	o, err := r.call(ctx, "import", name, upload, io.Discard)
	_ = upload.Close() // never fails
	// When the content is at fault, the call only knows that it was broken off.
	if cause := <-unreadable; cause != nil && !errors.Is(cause, io.ErrClosedPipe) {
		err = cause
	}
	return o.Adopted, err
}
