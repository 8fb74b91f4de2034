package socket

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// pumpBuffer is how many bytes a pump holds each way. When it is full, the reader stops reading and
// write takes no more.
const pumpBuffer = 64 << 10

// pump is the portable link: one goroutine reads a net.Conn and another writes it.
type pump struct {
	conn     net.Conn
	readable atomic.Bool // spares the scene the lock when there is nothing

	mu                sync.Mutex
	canRead, canWrite sync.Cond
	in, out           []byte
	err               error
	closed            bool
}

func newPump(conn net.Conn) *pump {
	p := &pump{conn: conn}
	p.canRead.L, p.canWrite.L = &p.mu, &p.mu
	go p.reader()
	go p.writer()
	return p
}

func (p *pump) reader() {
	buffer := make([]byte, 1<<10)
	for {
		n, err := p.conn.Read(buffer)
		p.mu.Lock()
		if p.in = append(p.in, buffer[:n]...); err != nil {
			p.err = err
		}
		p.readable.Store(true)
		for len(p.in) >= pumpBuffer && !p.closed {
			p.canRead.Wait()
		}
		over := err != nil || p.closed
		p.mu.Unlock()
		if over {
			return
		}
	}
}

func (p *pump) writer() {
	var batch []byte
	for {
		p.mu.Lock()
		for len(p.out) == 0 && !p.closed {
			p.canWrite.Wait()
		}
		batch, p.out = p.out, batch[:0]
		closed := p.closed
		p.mu.Unlock()
		if closed {
			farewell(p.conn, batch)
			return
		}
		if _, err := p.conn.Write(batch); err != nil {
			_ = p.conn.Close() // which the reader reports
			return
		}
		if cap(batch) > pumpBuffer/4 {
			batch = nil
		}
	}
}

func (p *pump) read(b []byte) (int, error) {
	if !p.readable.Load() {
		return 0, nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.in) == 0 {
		return 0, p.err
	}
	n := copy(b, p.in)
	p.in = p.in[:copy(p.in, p.in[n:])]
	p.readable.Store(len(p.in) > 0 || p.err != nil)
	p.canRead.Signal()
	return n, nil
}

func (p *pump) write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	// A write that starts below the limit may go far over it, or a large frame would count as congestion.
	if len(p.out) >= pumpBuffer {
		return 0, nil
	}
	b = b[:min(len(b), 16*pumpBuffer)]
	p.out = append(p.out, b...)
	p.canWrite.Signal()
	return len(b), nil
}

func (p *pump) close(last []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.out, p.closed = append(p.out, last...), true
	_ = p.conn.SetDeadline(time.Now().Add(linger))
	p.canRead.Signal()
	p.canWrite.Signal()
}
