package relay

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"math"
	"mime"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// maxHeader and maxBody are the sizes in bytes of a host's header and of a player's upload.
	maxHeader, maxBody = 16 << 10, 64 << 20
	// requestTime bounds a whole request that is not a socket, so that none holds its turn for ever.
	requestTime = 10 * time.Minute
	// lastWords is how long a host that has lost its link gets to tell its players why.
	lastWords = 100 * time.Millisecond
	// turnTime is how long a request waits for its turn.
	turnTime = time.Minute
)

var errFull = errors.New("this world has all the players that the relay allows it")

func (r *Relay) serveWorld(w http.ResponseWriter, req *http.Request) {
	world, rest := wire.WorldOfPath("w/"+req.PathValue("world")), req.PathValue("rest")
	// The client pins the key that it finds in its own address, so the key has only one spelling there.
	if world == nil || !strings.HasPrefix(req.URL.EscapedPath(), "/"+wire.WorldPath(world)) {
		server.TurnAway(w, req, http.StatusNotFound, "This link is damaged. Copy all of it.")
		return
	}
	socket := rest == "socket" && req.Method == http.MethodGet && strings.EqualFold(req.Header.Get("Upgrade"), "websocket")
	if socket {
		pass, err := r.door.Admit(door.Resolved(req))
		if err != nil {
			server.TurnAway(w, req, http.StatusTooManyRequests, err.Error())
			return
		}
		defer pass.Return()
	}

	var err error
	switch {
	case rest == "":
		if _, err = r.registry.find(req.Context(), world); err == nil {
			r.servePage(w, req, rest)
		} else {
			w.Header().Set("Refresh", "5")
			w.Header().Set("Content-Security-Policy", "default-src 'none'") // a sandbox would not refresh
		}
	case strings.HasPrefix(rest, "static/"):
		r.servePage(w, req, rest)
	default:
		err = r.carry(w, req, world, socket)
	}
	switch {
	case errors.Is(err, errNoHost):
		server.TurnAway(w, req, http.StatusServiceUnavailable, "No one is hosting this world just now. Its link will work again when someone is.")
	case errors.Is(err, errFull):
		server.TurnAway(w, req, http.StatusServiceUnavailable, "This world has all the players that the relay allows it.")
	case err != nil:
		server.TurnAway(w, req, http.StatusBadGateway, "The world's host did not answer.")
	}
}

// servePage serves the relay's own copy of the client.
func (r *Relay) servePage(w http.ResponseWriter, req *http.Request, rest string) {
	req = req.WithContext(req.Context())
	req.URL = &url.URL{Path: "/" + rest}
	r.page.ServeHTTP(w, req)
}

// carry passes a request to the world's host, and to the next if that one is lost before it answers.
// An error means that nothing has been written.
func (r *Relay) carry(w http.ResponseWriter, req *http.Request, world ed25519.PublicKey, socket bool) error {
	for {
		t, err := r.registry.find(req.Context(), world)
		if err != nil {
			return err
		}
		if err = r.carryTo(t, w, req, socket); err == nil || errors.Is(err, errFull) || req.Method == http.MethodPost {
			return err
		}
		select {
		case <-t.life.Done():
		case <-time.After(reclaimEvery): // a host's streams and its claim do not break in the same instant
			return err
		}
	}
}

func (r *Relay) carryTo(t *tenancy, w http.ResponseWriter, req *http.Request, socket bool) error {
	ctx, cancel := context.WithCancel(req.Context())
	defer cancel()
	defer context.AfterFunc(t.life, func() { time.AfterFunc(lastWords, cancel) })()
	release, err := t.take(ctx, door.Resolved(req).Address, socket)
	if err != nil {
		return err
	}
	defer release()
	s, err := r.hub.Dial(ctx, t.host, webProtocol)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = s.Reset() })

	if !socket {
		control, deadline := http.NewResponseController(w), time.Now().Add(requestTime)
		_ = errors.Join(s.SetDeadline(deadline), control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline))
	}
	response, rest, err := exchange(s, outbound(w, req, socket)) //nolint:bodyclose // It goes with the stream.
	switch {
	case err != nil:
		return err
	case socket && response.StatusCode == http.StatusSwitchingProtocols:
		return splice(ctx, w, response.Header.Get("Sec-WebSocket-Accept"), s, rest)
	default:
		return passOn(w, response)
	}
}

// take finds room for a socket, or waits for a request's turn.
func (t *tenancy) take(ctx context.Context, from netip.Addr, socket bool) (release func(), err error) {
	if socket {
		select {
		case t.sockets <- struct{}{}:
			return func() { <-t.sockets }, nil
		default:
			return nil, errFull
		}
	}
	ctx, cancel := context.WithTimeout(ctx, turnTime)
	defer cancel()
	return t.requests.take(ctx, from)
}

// outbound returns what a host gets to see of a request. Cookies and passwords are the origin's, and
// not any one world's.
func outbound(w http.ResponseWriter, req *http.Request, socket bool) *http.Request {
	caller := door.Resolved(req)
	out := &http.Request{
		Method: req.Method, Host: caller.Host, URL: &url.URL{Path: "/" + req.PathValue("rest"), RawQuery: req.URL.RawQuery},
		Header: http.Header{playerHeader: {caller.Address.String()}, "User-Agent": nil}, Close: !socket,
	}
	copyHeaders(out.Header, req.Header, "Origin", "Accept-Encoding", "Range", "Content-Type")
	if socket {
		copyHeaders(out.Header, req.Header, "Connection", "Upgrade", "Sec-Websocket-Key", "Sec-Websocket-Version")
	}
	if req.Method == http.MethodPost && req.ContentLength != 0 {
		out.Body, out.ContentLength = http.MaxBytesReader(w, req.Body, maxBody), req.ContentLength
	}
	return out
}

// exchange sends a request and reads the head of its answer. Rest is the stream from there on.
func exchange(s mesh.Stream, request *http.Request) (response *http.Response, rest *bufio.Reader, err error) {
	// A host that refuses an upload stops reading it, so its answer is awaited meanwhile.
	answered := make(chan struct{})
	defer close(answered)
	go func() {
		if request.Write(s) != nil {
			_ = s.CloseWrite()
		}
		select {
		case <-answered:
		case <-time.After(patience):
			_ = s.Reset()
		}
	}()
	head := &io.LimitedReader{R: s, N: maxHeader}
	rest = bufio.NewReader(head)
	response, err = http.ReadResponse(rest, request)
	head.N = math.MaxInt64
	return response, rest, err
}

// passOn writes a host's answer in a form that a browser will not run, follow, render as a page or
// take a cookie from.
func passOn(w http.ResponseWriter, response *http.Response) error {
	code := response.StatusCode
	if code != http.StatusOK && code != http.StatusPartialContent && (code < 400 || code > 599) {
		return errors.New("a host may not answer " + response.Status)
	}
	copyHeaders(w.Header(), response.Header,
		"Content-Length", "Content-Range", "Content-Encoding", "Accept-Ranges", "Cache-Control", "Vary", "X-File-Size")
	w.Header().Set("Content-Type", inertType(response.Header.Get("Content-Type")))
	server.AllowAnyPage(w.Header()) // a page that a dead host served may have moved to the link
	w.WriteHeader(code)
	if _, err := io.Copy(w, response.Body); err != nil {
		panic(http.ErrAbortHandler) // or half a file would pass for a whole one
	}
	return nil
}

func inertType(claimed string) string {
	switch kind, _, _ := mime.ParseMediaType(claimed); {
	case kind == "text/plain":
		return "text/plain; charset=utf-8"
	case slices.Contains([]string{"image/png", "image/jpeg", "image/webp", "image/avif", "image/gif", "model/gltf-binary"}, kind):
		return kind
	default:
		return "application/octet-stream"
	}
}

func copyHeaders(to, from http.Header, names ...string) {
	for _, name := range names {
		if value := from.Get(name); value != "" {
			to.Set(name, value)
		}
	}
}
