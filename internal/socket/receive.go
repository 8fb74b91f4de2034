package socket

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/gobwas/ws"

	"github.com/diorama-worlds/diorama/wire"
)

// A client may send so many frames at once, and so many a second.
const frameBurst, frameRate = 400, 200

// take handles the whole frames in what has been read, for as long as deliver asks for more, and
// keeps the rest. A packet is valid only during the call that delivers it.
func (c *Conn) take(data []byte, now time.Time, deliver func(packet []byte) (more bool)) {
	if len(data) > 0 {
		c.hear(now)
	}
	if len(c.in) > 0 {
		data = append(c.in, data...)
	}
	for more := true; more && !c.closed; {
		header, size := parseHeader(data)
		if size == 0 || !c.accepts(header) || len(data) < size+int(header.Length) {
			break
		}
		c.hear(now) // the frame may have waited out a pause, with the client's pongs behind it
		if c.credit--; c.credit < 0 {
			c.Close(ClosePolicy, fmt.Sprintf("This client sent more than %d messages a second.", frameRate))
			break
		}
		payload := data[size:][:header.Length]
		data = data[size+len(payload):]
		ws.Cipher(payload, header.Mask, 0)
		if packet, whole := c.assemble(header, payload); whole {
			more = deliver(packet)
		}
	}
	if c.in = nil; len(data) > 0 && !c.closed {
		c.in = append([]byte(nil), data...)
	}
}

// hear notes a sign of life, and gives credit for the time since the last.
func (c *Conn) hear(now time.Time) {
	c.credit = min(frameBurst, c.credit+now.Sub(c.heardAt).Seconds()*frameRate)
	c.heardAt, c.pinged = now, false
}

// parseHeader returns a frame's header and its size, which is 0 if it has not all arrived.
// Unlike ws.ReadHeader, it does not allocate.
func parseHeader(data []byte) (h ws.Header, size int) {
	if len(data) < 2 {
		return h, 0
	}
	h = ws.Header{Fin: data[0]&0x80 != 0, Rsv: data[0] >> 4 & 7, OpCode: ws.OpCode(data[0] & 15), Masked: data[1]&0x80 != 0, Length: int64(data[1] & 127)}
	switch size = 2; {
	case h.Length == 126 && len(data) >= 4:
		h.Length, size = int64(binary.BigEndian.Uint16(data[2:])), 4
	case h.Length == 127 && len(data) >= 10:
		h.Length, size = int64(min(binary.BigEndian.Uint64(data[2:]), 1<<62)), 10
	case h.Length >= 126:
		return h, 0
	}
	if h.Masked {
		if copy(h.Mask[:], data[size:]) < len(h.Mask) {
			return h, 0
		}
		size += len(h.Mask)
	}
	return h, size
}

// accepts closes the socket unless a frame with this header may come next.
func (c *Conn) accepts(h ws.Header) bool {
	state := ws.StateServerSide
	if c.partial {
		state |= ws.StateFragmented
	}
	switch err := ws.CheckHeader(h, state); {
	case err != nil:
		c.Close(CloseMalformed, "This client sent a malformed frame: "+err.Error()+".")
	case h.OpCode == ws.OpText:
		c.Close(int(ws.StatusUnsupportedData), "This client sent text, and the protocol is binary.")
	case h.OpCode.IsData() && h.Length > int64(wire.MaxRequest-len(c.message)):
		c.Close(CloseTooLarge, fmt.Sprintf("This client sent a message of more than %d bytes.", wire.MaxRequest))
	}
	return !c.closed
}

// assemble deals with a frame, and returns a packet if the frame completes one.
func (c *Conn) assemble(h ws.Header, payload []byte) (packet []byte, whole bool) {
	switch {
	case h.OpCode == ws.OpPing:
		c.queue(ws.OpPong, payload)
	case h.OpCode == ws.OpClose:
		c.Close(int(ws.StatusNormalClosure), "")
	case h.OpCode == ws.OpPong:
	case !h.Fin:
		c.message, c.partial = append(c.message, payload...), true
	case c.partial:
		packet, c.message, c.partial = c.message, nil, false
		return append(packet, payload...), true
	default:
		return payload, true
	}
	return nil, false
}
