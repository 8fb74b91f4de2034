package mesh

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	ma "github.com/multiformats/go-multiaddr"
)

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

func must[T any](t *testing.T) func(T, error) T {
	return func(v T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func patient(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// testHub is a relay's node that can be restarted at one address.
type testHub struct {
	atomic.Pointer[Hub]
	options HubOptions
	address *Address
}

func startHub(t *testing.T, maxNodes int) *testHub {
	h := &testHub{options: HubOptions{Key: newKey(), Secret: bytes.Repeat([]byte{7}, SecretSize), MaxNodes: maxNodes}}
	h.Store(must[*Hub](t)(StartHub(h.options)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.Load().Accept(w, r, netip.MustParseAddrPort(r.RemoteAddr))
	}))
	t.Cleanup(func() { server.Close(); _ = h.Load().Close() })
	u, _ := ParseURL(server.URL)
	h.address = &Address{URL: u, Key: h.options.Key.Public().(ed25519.PublicKey), Secret: h.options.Secret}
	return h
}

func startNode(t *testing.T, o Options) *Node {
	if o.Log = slog.New(slog.DiscardHandler); o.Key == nil {
		o.Key = newKey()
	}
	n := must[*Node](t)(Start(o))
	t.Cleanup(func() { _ = n.Close() })
	n.Handle("/echo", echo)
	return n
}

func join(t *testing.T, relay *Address) *Node {
	n := startNode(t, Options{Relay: relay})
	if err := n.Join(patient(t)); err != nil {
		t.Fatal(err)
	}
	return n
}

func echo(s Stream) {
	defer s.Close()
	_, _ = io.Copy(s, s)
}

// checkEcho sends far more than the 128 kB at which libp2p's relays cut a circuit by default.
func checkEcho(t *testing.T, s Stream) {
	t.Helper()
	defer s.Close()
	sent := make([]byte, 1<<20)
	_, _ = rand.Read(sent)
	go func() { _, _ = s.Write(sent); _ = s.CloseWrite() }()
	if got, err := io.ReadAll(s); err != nil || !bytes.Equal(got, sent) {
		t.Fatalf("got %d of %d bytes back: %v", len(got), len(sent), err)
	}
}

func TestNodesMeetThroughTheRelayAndThenDirectly(t *testing.T) {
	hub := startHub(t, 8)
	a, b := join(t, hub.address), join(t, hub.address)
	checkEcho(t, must[Stream](t)(a.Dial(patient(t), b.ID(), "/echo")))
	for ctx := patient(t); !a.Direct(b.ID()); {
		if !pause(ctx, time.Millisecond) {
			t.Fatal("two nodes on one machine stayed on the relay")
		}
	}
	s := must[Stream](t)(a.Dial(patient(t), b.ID(), "/echo"))
	if !isDirect(s.Conn()) {
		t.Error("a new stream took the relay")
	}
	checkEcho(t, s)
	for _, addr := range a.Addrs() {
		if !strings.HasPrefix(addr, "/ip4/127.0.0.1/") {
			t.Errorf("with a relay on loopback, a node listens at %s", addr)
		}
	}
}

func TestNodesThatCannotDialEachOtherStayOnTheRelay(t *testing.T) {
	hub := startHub(t, 8)
	a, b := join(t, hub.address), join(t, hub.address)
	b.Handle(addressProtocol, nil)
	b.swarm.ListenClose(ma.StringCast(b.Addrs()[0]))
	s := must[Stream](t)(a.Dial(patient(t), b.ID(), "/echo"))
	if isDirect(s.Conn()) || s.Peer() != b.ID() {
		t.Errorf("the stream goes to %s by %s", s.Peer(), s.Conn().RemoteMultiaddr())
	}
	checkEcho(t, s)
}

func TestNodesWithNoRelayNeedAnIntroduction(t *testing.T) {
	a, b := startNode(t, Options{}), startNode(t, Options{})
	if _, err := a.Dial(patient(t), b.ID(), "/echo"); err == nil {
		t.Fatal("reached a node with no address")
	}
	a.Introduce(b.ID(), b.Addrs())
	checkEcho(t, must[Stream](t)(a.Dial(patient(t), b.ID(), "/echo")))
}

func TestAClassroomOnOneAddressGetsIn(t *testing.T) {
	hub := startHub(t, 40)
	teacher := join(t, hub.address)
	for range 39 {
		if err := join(t, hub.address).reach(patient(t), teacher.ID()); err != nil {
			t.Fatal(err)
		}
	}
	if err := startNode(t, Options{Relay: hub.address}).Join(patient(t)); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), "40 hosts") {
		t.Errorf("one too many: %v", err)
	}
}

func TestARelayTakesOnlyItsOwnAddress(t *testing.T) {
	hub := startHub(t, 8)
	for want, change := range map[string]func(*Address){
		"does not hold its secret": func(a *Address) { a.Secret = make([]byte, SecretSize) },
		"hold its secret":          func(a *Address) { a.Secret = nil },
		"another key":              func(a *Address) { a.Key = newKey().Public().(ed25519.PublicKey) },
	} {
		wrong := *hub.address
		change(&wrong)
		if err := startNode(t, Options{Relay: &wrong}).Join(patient(t)); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestANodeComesBackToARestartedRelay(t *testing.T) {
	hub := startHub(t, 8)
	n := join(t, hub.address)
	next := must[*Hub](t)(StartHub(hub.options))
	next.Handle("/echo", echo)
	_ = hub.Swap(next).Close()
	for ctx := patient(t); !next.isAdmitted(n.ID()) || !n.Online(); {
		if !pause(ctx, time.Millisecond) {
			t.Fatal("it did not")
		}
	}
	checkEcho(t, must[Stream](t)(n.Dial(patient(t), hub.address.ID(), "/echo")))
}

func TestACopyOfANodeIsRefusedWhileTheFirstAnswers(t *testing.T) {
	o := Options{Key: newKey(), Relay: startHub(t, 8).address}
	first := startNode(t, o)
	if err := first.Join(patient(t)); err != nil {
		t.Fatal(err)
	}
	second := startNode(t, o)
	if err := second.Join(patient(t)); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), "a copy") {
		t.Errorf("the copy got %v", err)
	}
	_ = first.Close()
	if err := second.awaitRelay(patient(t)); err != nil {
		t.Error(err)
	}
}

func TestANodeWhoseOldConnectionIsSilentIsLetBackIn(t *testing.T) {
	t.Parallel()
	hub, key := startHub(t, 1), newKey()
	old := startNode(t, Options{Key: key, Relay: hub.address})
	if err := old.Join(patient(t)); err != nil {
		t.Fatal(err)
	}
	// The relay's calls now go down a stream that nothing answers.
	old.Handle("/deaf", func(s Stream) { _, _ = io.Copy(io.Discard, s) })
	deaf := must[Stream](t)(hub.Load().Dial(patient(t), old.ID(), "/deaf"))
	hub.Load().mu.Lock()
	hub.Load().admitted[old.ID()] = &guest{standing: deaf}
	hub.Load().mu.Unlock()
	if err := startNode(t, Options{Key: key, Relay: hub.address}).Join(patient(t)); errors.Is(err, ErrRefused) {
		t.Error(err)
	}
}

func TestANodeCannotHoldManyStreamsAtTheRelay(t *testing.T) {
	hub := startHub(t, 8)
	n := join(t, hub.address)
	var held atomic.Int32
	hub.Load().Handle("/hold", func(s Stream) {
		held.Add(1)
		echo(s)
	})
	for range 2 * hubStreams().fromPeer {
		if s, err := n.Dial(patient(t), hub.address.ID(), "/hold"); err == nil && s.Send(0) == nil {
			_ = s.Receive(new(int)) // it is held or refused by then
		}
	}
	if got := int(held.Load()); got < maxCircuits || got > int(hubStreams().fromPeer) {
		t.Errorf("it held %d", got)
	}
}

func TestAProxyIsAskedToConnect(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect || r.Host != "relay.invalid:80" || r.Header.Get("Proxy-Authorization") != "Basic YW5uOnB3" {
			w.WriteHeader(http.StatusProxyAuthRequired)
		}
	}))
	defer proxy.Close()
	u, _ := url.Parse(proxy.URL)
	if _, err := dialThrough(patient(t), u, "relay.invalid:80"); err == nil || !strings.Contains(err.Error(), "407") {
		t.Errorf("with no password: %v", err)
	}
	u.User = url.UserPassword("ann", "pw")
	_ = must[net.Conn](t)(dialThrough(patient(t), u, "relay.invalid:80")).Close()
}

func TestAddressesSurviveBeingWritten(t *testing.T) {
	key := newKey().Public().(ed25519.PublicKey)
	for _, base := range []string{"http://127.0.0.1:9702/", "http://[::1]:80/", "https://relay.example/games/"} {
		for _, secret := range [][]byte{nil, make([]byte, SecretSize)} {
			u, _ := ParseURL(base)
			text := (&Address{URL: u, Key: key, Secret: secret}).String()
			if got, err := ParseAddress(" " + text + "\r\n"); err != nil || got.String() != text || got.URL.String() != base {
				t.Errorf("%s: got %v, %v", text, got, err)
			}
			for _, damaged := range []string{text[:len(text)-1], text + "A", base, "ftp" + text[4:], ""} {
				if _, err := ParseAddress(damaged); err == nil || strings.Contains(err.Error(), text[len(text)-20:len(text)-1]) {
					t.Errorf("%q: %v", damaged, err)
				}
			}
		}
	}
}

func TestAnIdentityIsKept(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new", "node.key")
	first, again := must[ed25519.PrivateKey](t)(Identity(file)), must[ed25519.PrivateKey](t)(Identity(file))
	if !first.Equal(again) {
		t.Error("the key changed")
	}
	_ = os.WriteFile(file, []byte("short"), 0o600)
	if _, err := Identity(file); err == nil {
		t.Error("a damaged key was taken")
	}
}
