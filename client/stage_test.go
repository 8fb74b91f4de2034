package client_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"net"
	"net/http"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// stage lets a test play the host's part, for what a real host would not do or would take long
// over. It runs in memory, so that it works on the clock of testing/synctest.
type stage struct {
	t       *testing.T
	dialer  client.Dialer
	pipes   chan net.Conn
	sockets chan *socket
}

// socket is the host's end of a connection.
type socket struct {
	t *testing.T
	*websocket.Conn
	path    string
	at      string // the host and the query
	packets chan []byte
}

func newStage(t *testing.T) *stage {
	s := &stage{t: t, pipes: make(chan net.Conn), sockets: make(chan *socket, 16)}
	s.dialer.HTTPClient = &http.Client{Transport: &http.Transport{DialContext: s.dial}}
	server := &http.Server{Handler: s}
	go server.Serve(s) //nolint:errcheck // It ends with the test.
	return s
}

func (s *stage) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	ours, theirs := net.Pipe()
	select {
	case s.pipes <- ours:
		return theirs, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *stage) Accept() (net.Conn, error) {
	select {
	case pipe := <-s.pipes:
		return pipe, nil
	case <-s.t.Context().Done():
		return nil, net.ErrClosed
	}
}

func (s *stage) Close() error   { return nil }
func (s *stage) Addr() net.Addr { return &net.TCPAddr{} }

func (s *stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/terrain" { // a.test is frozen, and any other answers with its name
		if r.Host == "a.test" {
			<-r.Context().Done()
		}
		_, _ = w.Write([]byte(r.Host))
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // It may be closed already.
	socket := &socket{s.t, conn, r.URL.Path, r.Host + "?" + r.URL.RawQuery, make(chan []byte, 1024)}
	defer close(socket.packets)
	s.sockets <- socket
	for {
		_, packet, err := conn.Read(s.t.Context())
		if err != nil {
			return
		}
		socket.packets <- packet
	}
}

func challengeOf(world byte) *wire.Challenge {
	return &wire.Challenge{Protocol: wire.Protocol, World: bytes.Repeat([]byte{world}, ed25519.PublicKeySize), Nonce: []byte("once")}
}

// challenge takes the next connection for a world.
func (s *stage) challenge(world byte) *socket {
	socket := <-s.sockets
	socket.send(&wire.Event{Kind: &wire.Event_Challenge{Challenge: challengeOf(world)}})
	return socket
}

// welcome takes the next connection for world 1, and lets in a character who has used seq.
func (s *stage) welcome(seq uint64) (*socket, *wire.Hello) {
	socket := s.challenge(1)
	hello := socket.request().GetHello()
	socket.send(
		&wire.Event{Kind: &wire.Event_Welcome{Welcome: &wire.Welcome{Seq: seq}}},
		&wire.Event{Kind: &wire.Event_Scene{Scene: &wire.Scene{Id: "stage"}}},
		&wire.Event{Kind: &wire.Event_Place{Place: &wire.Place{Epoch: 7}}},
		&wire.Event{Kind: &wire.Event_Pace{Pace: &wire.Pace{Speed: 4}}},
		&wire.Event{Kind: &wire.Event_Bags{Bags: &wire.Bags{}}},
	)
	return socket, hello
}

// join brings a client in, and closes it when the test ends.
func (s *stage) join(link string, o client.Options) (player *client.Client, host *socket, hello *wire.Hello) {
	welcomed := make(chan struct{})
	go func() {
		defer close(welcomed)
		host, hello = s.welcome(0)
	}()
	conn, err := s.dialer.Dial(s.t.Context(), link)
	must(s.t, err)
	o.Key = newKey(s.t)
	player, err = conn.Join(s.t.Context(), o)
	must(s.t, err)
	s.t.Cleanup(player.Close)
	<-welcomed
	return player, host, hello
}

func (s *socket) send(events ...*wire.Event) {
	for _, event := range events {
		packet, _ := wire.Pack(event)
		s.write(packet)
	}
}

func (s *socket) write(packet []byte) {
	if err := s.Write(s.t.Context(), websocket.MessageBinary, packet); err != nil {
		s.t.Error(err)
	}
}

func (s *socket) request() *wire.Request {
	request := new(wire.Request)
	if packet := <-s.packets; len(packet) == 0 || packet[0] != wire.PacketMessage || proto.Unmarshal(packet[1:], request) != nil {
		s.t.Errorf("got % x, want a request", packet)
	}
	return request
}

func (s *socket) report() wire.Report {
	report, err := wire.ParseReport(<-s.packets)
	must(s.t, err)
	return report
}

func done(seq uint64) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Done{Done: &wire.Done{Seq: seq}}}
}

func newKey(t *testing.T) ed25519.PrivateKey {
	_, key, err := ed25519.GenerateKey(nil)
	must(t, err)
	return key
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
