package socket

import (
	"bytes"
	"io"

	"github.com/gobwas/ws"
)

// Peer is the client's end of a socket that is only memory. It is for a host that is stepped by
// hand, from the same goroutine.
type Peer struct {
	// Code and Reason are set once Receive has met the host's close frame.
	Code   int
	Reason string
	// Stalled leaves no room for what the host writes.
	Stalled bool

	toHost, toPeer bytes.Buffer
	hungUp         bool
}

// Pipe returns both ends of such a socket.
func Pipe() (*Conn, *Peer) {
	p := new(Peer)
	return &Conn{link: (*pipe)(p), credit: frameBurst}, p
}

// Send sends a packet.
func (p *Peer) Send(packet []byte) { p.send(ws.NewBinaryFrame(packet)) }

func (p *Peer) send(f ws.Frame) { _ = ws.WriteFrame(&p.toHost, ws.MaskFrame(f)) }

// Receive returns the packets that have arrived, and answers pings.
func (p *Peer) Receive() (packets [][]byte) {
	for p.toPeer.Len() > 0 {
		switch f, _ := readFrame(&p.toPeer); f.Header.OpCode {
		case ws.OpPing:
			p.send(ws.NewPongFrame(f.Payload))
		case ws.OpClose:
			code, reason := ws.ParseCloseFrameData(f.Payload)
			p.Code, p.Reason = int(code), reason
		default:
			packets = append(packets, f.Payload)
		}
	}
	return packets
}

// readFrame reads a frame of the host's, whose length is trusted.
func readFrame(r io.Reader) (f ws.Frame, err error) {
	if f.Header, err = ws.ReadHeader(r); err == nil {
		f.Payload = make([]byte, f.Header.Length)
		_, err = io.ReadFull(r, f.Payload)
	}
	return f, err
}

// HangUp drops the connection.
func (p *Peer) HangUp() { p.hungUp = true }

// pipe is the host's side of a Peer.
type pipe Peer

func (p *pipe) read(b []byte) (int, error) {
	if p.hungUp && p.toHost.Len() == 0 {
		return 0, io.EOF
	}
	return copy(b, p.toHost.Next(len(b))), nil
}

func (p *pipe) write(b []byte) (int, error) {
	if p.Stalled {
		return 0, nil
	}
	return p.toPeer.Write(b)
}

func (p *pipe) close(last []byte) { p.toPeer.Write(last) }
