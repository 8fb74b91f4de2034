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
	err     error // ends writing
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
			if _, err := io.CopyN(io.Discard, p.in, next.Length); err != nil {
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
	var batch []byte
	var framed bytes.Buffer
	for {
		if batch = p.take(batch[:0]); len(batch) == 0 {
			return
		}
		frame := ws.NewBinaryFrame(batch)
		if p.side.ClientSide() {
			frame = ws.MaskFrameInPlace(frame)
		}
		framed.Reset()
		_ = ws.WriteFrame(&framed, frame) // to memory
		if _, err := p.Conn.Write(framed.Bytes()); err != nil {
			p.end(err)
			return
		}
	}
}

// take waits for bytes to send, and returns none once the pipe has ended.
func (p *pipe) take(spare []byte) (batch []byte) {
	p.mu.Lock()
	for len(p.out) == 0 && p.err == nil {
		p.changed.Wait()
	}
	p.mu.Unlock()
	runtime.Gosched() // writers that are ready to run join this batch
	p.mu.Lock()
	defer p.mu.Unlock()
	batch, p.out = p.out, spare
	p.changed.Broadcast()
	return batch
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
