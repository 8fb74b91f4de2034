package peer

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

// handshakeTime is how long a peer that has been reached has to prove itself.
const handshakeTime = 3 * time.Second

var (
	errStranger = errors.New("the peer does not hold this ticket's secret")
	errShortcut = errors.New("there is a direct connection now")
)

// id names a peer, as Raft does.
type id = raft.ServerID

func idOf(node mesh.ID) id { return id(node.String()) }

// door is a protocol that only holders of a key can speak. Each end of a stream first shows a proof,
// which names both ends and so is of no use to any other pair.
type door struct {
	node     *mesh.Node
	protocol string
	key      []byte
	// restless streams fail once they could avoid the relay, for callers that simply try again.
	restless bool
}

func (d door) proof(from, to mesh.ID, role string) []byte {
	mac := hmac.New(sha256.New, d.key)
	_, _ = fmt.Fprintln(mac, d.protocol, role, from, to)
	return mac.Sum(nil)
}

func expect(s mesh.Stream, proof []byte) error {
	shown := make([]byte, len(proof))
	if _, err := io.ReadFull(s, shown); err != nil {
		return err
	}
	if !hmac.Equal(shown, proof) {
		return errStranger
	}
	return nil
}

func (d door) dial(ctx context.Context, to id) (net.Conn, error) {
	other, err := mesh.ParseID(string(to))
	if err != nil {
		return nil, err
	}
	direct := d.node.Direct(other)
	s, err := d.node.Dial(ctx, other, d.protocol)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = s.Reset() })()
	_ = s.SetDeadline(time.Now().Add(handshakeTime))
	if _, err = s.Write(d.proof(d.node.ID(), other, "caller")); err == nil {
		err = expect(s, d.proof(other, d.node.ID(), "listener"))
	}
	if err != nil {
		_ = s.Reset()
		if late, ok := errors.AsType[net.Error](err); ok && late.Timeout() {
			d.node.HangUp(other) // it may have come back on another connection
		}
		return nil, err
	}
	_ = s.SetDeadline(time.Time{})
	if d.restless && !direct {
		return detour{s, d.node}, nil
	}
	return s, nil
}

// detour is a stream that may pass through the relay. Peers that can do without it must not depend on
// it, or they would lose each other and their witness at one stroke.
type detour struct {
	mesh.Stream
	node *mesh.Node
}

func (d detour) Write(p []byte) (int, error) {
	if strings.Contains(d.Conn().RemoteMultiaddr().String(), "/p2p-circuit") && d.node.Direct(d.Peer()) {
		return 0, errShortcut
	}
	return d.Stream.Write(p)
}

// listen returns a listener whose connections give nothing to read until the caller has proved itself.
func (d door) listen() net.Listener { return porch{d.node.Listen(d.protocol), d} }

type porch struct {
	net.Listener
	door door
}

func (p porch) Accept() (net.Conn, error) {
	conn, err := p.Listener.Accept()
	if err != nil {
		return nil, err
	}
	s := conn.(mesh.Stream)
	impatience := time.AfterFunc(handshakeTime, func() { _ = s.Reset() })
	return visit{s, sync.OnceValue(func() error {
		defer impatience.Stop()
		self := p.door.node.ID()
		if err := expect(s, p.door.proof(s.Peer(), self, "caller")); err != nil {
			_, _ = s.Write(make([]byte, sha256.Size)) // which tells a refusal from a broken connection
			_ = s.Close()
			return err
		}
		_, err := s.Write(p.door.proof(self, s.Peer(), "listener"))
		return err
	})}, nil
}

// visit shakes hands at its first read, so that a slow caller holds up no other.
type visit struct {
	mesh.Stream
	handshake func() error
}

func (v visit) Read(p []byte) (int, error) {
	if err := v.handshake(); err != nil {
		return 0, err
	}
	return v.Stream.Read(p)
}

// serve serves HTTP behind the door. A request's RemoteAddr is its caller's id.
func (d door) serve(handler http.Handler) io.Closer {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute, IdleTimeout: time.Minute}
	go server.Serve(d.listen()) //nolint:errcheck // It ends with Close.
	return server
}

// transport takes requests whose URL has a peer's id for its host.
func (d door) transport() *http.Transport {
	return &http.Transport{
		DisableCompression: true, IdleConnTimeout: 30 * time.Second,
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			to, _, _ := net.SplitHostPort(address)
			return d.dial(ctx, id(to))
		},
	}
}
