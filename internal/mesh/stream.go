package mesh

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net"

	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/protocol"
)

// maxNote is the size in bytes of the largest note.
const maxNote = 16 << 10

// Stream is a [net.Conn] to another node.
type Stream struct{ network.Stream }

// Peer returns the node at the other end, which has proved that it holds its key.
func (s Stream) Peer() ID { return s.Conn().RemotePeer() }

// LocalAddr returns this node's [Addr].
func (s Stream) LocalAddr() net.Addr { return Addr(s.Conn().LocalPeer()) }

// RemoteAddr returns the other node's [Addr].
func (s Stream) RemoteAddr() net.Addr { return Addr(s.Peer()) }

// Send writes a note: a small value, as JSON after its length.
func (s Stream) Send(note any) error {
	text, err := json.Marshal(note)
	if err == nil {
		_, err = s.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(text))), text...))
	}
	return err
}

// Receive reads one note, and not a byte more.
func (s Stream) Receive(note any) error {
	var size uint32
	if err := binary.Read(s, binary.BigEndian, &size); err != nil {
		return err
	}
	if size > maxNote {
		return fmt.Errorf("a peer sent a note of %d bytes, and the limit is %d", size, maxNote)
	}
	text := make([]byte, size)
	if _, err := io.ReadFull(s, text); err != nil {
		return err
	}
	return json.Unmarshal(text, note)
}

// Addr is a node's ID as a [net.Addr].
type Addr ID

// Network returns "libp2p".
func (Addr) Network() string  { return "libp2p" }
func (a Addr) String() string { return ID(a).String() }

// Dial opens a stream to a node or to the relay, on the best connection that there is or can be made
// at once. The stream stays on that connection. ctx bounds only the opening.
func (n *Node) Dial(ctx context.Context, id ID, proto string) (Stream, error) {
	if err := n.reach(ctx, id); err != nil {
		return Stream{}, err
	}
	s, err := n.host.NewStream(network.WithNoDial(ctx, "reached"), id, protocol.ID(proto))
	return Stream{s}, err
}

// Handle serves each stream of a protocol on a goroutine of its own; serve must close it. Anyone who
// can reach a host may open one, and at a relay anyone who has been admitted. A nil serve stops it.
func (n *Node) Handle(proto string, serve func(Stream)) {
	if serve == nil {
		n.host.RemoveStreamHandler(protocol.ID(proto))
		return
	}
	n.host.SetStreamHandler(protocol.ID(proto), func(s network.Stream) {
		if n.admits(s.Conn().RemotePeer()) {
			serve(Stream{s})
		} else {
			_ = s.Reset()
		}
	})
}

// Listen is [Node.Handle] as a listener, whose connections are of type [Stream].
func (n *Node) Listen(proto string) net.Listener {
	l := newQueue(n.life, Addr(n.ID()))
	n.Handle(proto, func(s Stream) { l.offer(s) })
	return l
}

// queue is a listener for connections that are made elsewhere. It holds none: each offer waits.
type queue struct {
	addr  net.Addr
	conns chan net.Conn
	life  context.Context
	stop  context.CancelFunc
}

func newQueue(life context.Context, addr net.Addr) *queue {
	q := &queue{addr: addr, conns: make(chan net.Conn)}
	q.life, q.stop = context.WithCancel(life)
	return q
}

func (q *queue) offer(conn net.Conn) {
	select {
	case q.conns <- conn:
	case <-q.life.Done():
		_ = conn.Close()
	}
}

func (q *queue) Accept() (net.Conn, error) {
	select {
	case conn := <-q.conns:
		return conn, nil
	case <-q.life.Done():
		return nil, net.ErrClosed
	}
}

func (q *queue) Addr() net.Addr { return q.addr }

func (q *queue) Close() error {
	q.stop()
	return nil
}
