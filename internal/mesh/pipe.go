package mesh

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"runtime"
	"sync"
	"time"

	"github.com/gobwas/ws"
)

// pipeBuffer is how many bytes a pipe reads at once, and how many may wait before a write blocks.
const pipeBuffer = 64 << 10

// pipe is a stream of bytes in WebSocket frames. Writes that come together leave together, since a
// host's tick makes one for each player and the system call is most of their cost.
type pipe struct {
	net.Conn
	side ws.State
	far  net.Addr

	in     *bufio.Reader
	frame  ws.Header // being read
	offset int64     // within it

	mu      sync.Mutex
	changed sync.Cond
	out     []byte
	pong    []byte // nil unless a ping is unanswered; only the latest need be
	err     error  // ends writing
}

// newPipe takes over a connection after its handshake, along with what that read too much.
func newPipe(conn net.Conn, early *bufio.Reader, side ws.State, far net.Addr) *pipe {
	var held []byte
	if early != nil {
		held, _ = early.Peek(early.Buffered())
	}
	p := &pipe{Conn: conn, side: side, far: far, in: bufio.NewReaderSize(io.MultiReader(bytes.NewReader(held), conn), pipeBuffer)}
	p.changed.L = &p.mu
	go p.send()
	return p
}

func (p *pipe) RemoteAddr() net.Addr { return p.far }

func (p *pipe) Read(b []byte) (n int, err error) {
	for p.offset == p.frame.Length {
		next, err := ws.ReadHeader(p.in)
		switch {
		case err != nil:
			return 0, err
		case next.OpCode == ws.OpClose:
			return 0, io.EOF
		case next.OpCode.IsControl():
			if err := p.control(next); err != nil {
				return 0, err
			}
		default:
			p.frame, p.offset = next, 0
		}
	}
	n, err = p.in.Read(b[:min(int64(len(b)), p.frame.Length-p.offset)])
	if p.frame.Masked {
		ws.Cipher(b[:n], p.frame.Mask, int(p.offset%4))
	}
	p.offset += int64(n)
	return n, err
}

// control reads the rest of a ping or a pong. Nodes send neither, but a proxy may.
func (p *pipe) control(h ws.Header) error {
	if h.Length > ws.MaxControlFramePayloadSize {
		return ws.ErrProtocolControlPayloadOverflow
	}
	payload := make([]byte, h.Length)
	if _, err := io.ReadFull(p.in, payload); err != nil || h.OpCode != ws.OpPing {
		return err
	}
	ws.Cipher(payload, h.Mask, 0)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pong = payload
	p.changed.Broadcast()
	return nil
}

func (p *pipe) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.out) >= pipeBuffer && p.err == nil {
		p.changed.Wait()
	}
	if p.err != nil {
		return 0, p.err
	}
	p.out = append(p.out, b...)
	p.changed.Broadcast()
	return len(b), nil
}

func (p *pipe) send() {
	defer p.Conn.Close()
	var batch, pong []byte
	var framed bytes.Buffer
	for {
		framed.Reset()
		if batch, pong = p.take(batch[:0]); pong != nil {
			p.encode(&framed, ws.NewPongFrame(pong))
		}
		if len(batch) > 0 {
			p.encode(&framed, ws.NewBinaryFrame(batch))
		}
		if framed.Len() == 0 {
			return
		}
		if _, err := p.Conn.Write(framed.Bytes()); err != nil {
			p.end(err)
			return
		}
	}
}

func (p *pipe) encode(to *bytes.Buffer, frame ws.Frame) {
	if p.side.ClientSide() {
		frame = ws.MaskFrameInPlace(frame)
	}
	_ = ws.WriteFrame(to, frame) // to memory
}

// take waits for bytes or a pong to send, and returns neither once the pipe has ended.
func (p *pipe) take(spare []byte) (batch, pong []byte) {
	p.mu.Lock()
	for len(p.out) == 0 && p.pong == nil && p.err == nil {
		p.changed.Wait()
	}
	p.mu.Unlock()
	runtime.Gosched() // writers that are ready to run join this batch
	p.mu.Lock()
	defer p.mu.Unlock()
	batch, p.out = p.out, spare
	pong, p.pong = p.pong, nil
	p.changed.Broadcast()
	return batch, pong
}

func (p *pipe) end(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.err == nil {
		p.err = err
	}
	p.changed.Broadcast()
}

// Close gives what has been written a moment to leave.
func (p *pipe) Close() error {
	p.end(net.ErrClosed)
	_ = p.SetReadDeadline(time.Now())
	_ = p.SetWriteDeadline(time.Now().Add(time.Second))
	return nil
}
