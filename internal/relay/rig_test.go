package relay

import (
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/mesh"
)

// rig is a relay on loopback.
type rig struct {
	t       *testing.T
	ctx     context.Context
	options Options
	relay   atomic.Pointer[Relay]
	address *mesh.Address
}

func newRig(t *testing.T, change func(*Options)) *rig {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx, options: Options{Data: t.TempDir(), Door: door.New(nil, 0), Limits: DefaultLimits(), Log: slog.New(slog.DiscardHandler)}}
	if change != nil {
		change(&r.options)
	}
	r.restart()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) { r.relay.Load().ServeHTTP(w, req) }))
	t.Cleanup(func() { _ = r.relay.Load().Close(); server.Close() })
	at, err := mesh.ParseURL(server.URL)
	r.must(err)
	r.address = r.relay.Load().Address(at)
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) restart() {
	if old := r.relay.Load(); old != nil {
		_ = old.Close()
	}
	next, err := Start(r.options)
	r.must(err)
	r.relay.Store(next)
}

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

func (r *rig) node() *mesh.Node {
	node, err := mesh.Start(mesh.Options{Key: newKey(), Relay: r.address, Log: r.options.Log})
	r.must(err)
	r.t.Cleanup(func() { _ = node.Close() })
	r.must(node.Join(r.ctx))
	return node
}

// tenant is a host in a test.
type tenant struct {
	*Link
	url string
}

func (t tenant) URL() string { return t.url }

// claim has a new host ask for a world's link.
func (r *rig) claim(t Tenant) tenant {
	t.Node, t.Log = r.node(), r.options.Log
	l := Claim(t)
	r.t.Cleanup(func() { _ = l.Close() })
	return tenant{l, LinkTo(r.address.URL, t.Key.Public().(ed25519.PublicKey))}
}

// host returns a new host that has a world's link.
func (r *rig) host(world ed25519.PrivateKey, epoch uint64, handler http.HandlerFunc) tenant {
	l := r.claim(Tenant{Key: world, Epoch: epoch, Handler: handler})
	r.must(l.Wait(r.ctx))
	return l
}

// named is a host that answers with its name, and on a socket then echoes.
func named(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path != "/socket" {
			_, _ = io.WriteString(w, name)
			return
		}
		conn, err := websocket.Accept(w, req, nil)
		if err != nil {
			return
		}
		conn.SetReadLimit(-1)
		ctx := context.WithoutCancel(req.Context())
		for message := []byte(name); err == nil && conn.Write(ctx, websocket.MessageBinary, message) == nil; {
			if _, message, err = conn.Read(ctx); string(message) == "bye" {
				err = conn.Close(4000, "as you wish")
			}
		}
	}
}

type reply struct {
	code   int
	header http.Header
	body   string
}

// get takes headers as names and values in turn.
func (r *rig) get(address string, headers ...string) reply {
	r.t.Helper()
	got, err := r.send(http.MethodGet, address, "", headers...)
	r.must(err)
	return got
}

func (r *rig) send(method, address, body string, headers ...string) (reply, error) {
	request, err := http.NewRequestWithContext(r.ctx, method, address, strings.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(content)}, err
}

// socket opens one from the given address, if any, and returns its host's first words, or the reason
// that it was refused for.
func (r *rig) socket(link, from string) (_ *websocket.Conn, greeting string) {
	r.t.Helper()
	header := http.Header{}
	if from != "" {
		header.Set("X-Forwarded-For", from)
	}
	conn, _, err := websocket.Dial(r.ctx, link+"socket", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // It is the library's.
	r.must(err)
	r.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	_, words, err := conn.Read(r.ctx)
	if closed, ok := errors.AsType[websocket.CloseError](err); ok {
		return nil, closed.Reason
	}
	r.must(err)
	return conn, string(words)
}
