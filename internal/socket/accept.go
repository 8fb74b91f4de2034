package socket

import (
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/gobwas/ws"
)

// greetingTime is how long a client has for its first packet.
const greetingTime = 10 * time.Second

// Accept upgrades a request, sends a greeting and waits for the client's first packet. With portable
// set, it does not use the poller even where there is one.
func Accept(w http.ResponseWriter, r *http.Request, greeting []byte, portable bool) (c *Conn, first []byte, err error) {
	nc, buffered, _, err := ws.UpgradeHTTP(r, w)
	if err != nil {
		if nc != nil {
			_ = nc.Close()
		}
		return nil, nil, err
	}
	c = &Conn{link: blocking{nc}, credit: frameBurst, heardAt: time.Now()}
	_ = nc.SetDeadline(time.Now().Add(greetingTime))
	c.Send(greeting)
	c.flush()
	for buffer := make([]byte, 512); first == nil; {
		n, err := buffered.Read(buffer)
		if err != nil {
			c.Close(CloseGoingAway, "No hello arrived in time.")
		}
		c.take(buffer[:n], time.Now(), func(packet []byte) bool {
			first = append([]byte{}, packet...)
			return false
		})
		if c.flush(); c.closed { // which answers a ping
			return nil, nil, errors.Join(net.ErrClosed, err)
		}
	}
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	c.in = append(c.in, early...)
	_ = nc.SetDeadline(time.Time{})
	if direct, ok := takeOver(nc, portable); ok {
		c.link = direct
	} else {
		c.link = newPump(nc)
	}
	return c, first, nil
}

// Refuse upgrades a request only to close it with a reason, which a browser could not read otherwise.
func Refuse(w http.ResponseWriter, r *http.Request, code int, reason string) {
	if nc, _, _, err := ws.UpgradeHTTP(r, w); err == nil {
		(&Conn{link: blocking{nc}}).Close(code, reason)
	} else if nc != nil {
		_ = nc.Close()
	}
}

// blocking is the link while a socket is being accepted, on a goroutine of its own.
type blocking struct{ net.Conn }

func (b blocking) read(p []byte) (int, error)  { return b.Read(p) }
func (b blocking) write(p []byte) (int, error) { return b.Write(p) }
func (b blocking) close(last []byte)           { go farewell(b.Conn, last) }

// farewell writes the last bytes and closes. Closing with bytes unread would reset the connection
// and could lose the reason, so it first reads until the client has closed too.
func farewell(conn net.Conn, last []byte) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(linger))
	if _, err := conn.Write(last); err != nil {
		return
	}
	if tcp, ok := conn.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite()
	}
	_, _ = io.CopyN(io.Discard, conn, maxBacklog)
}
