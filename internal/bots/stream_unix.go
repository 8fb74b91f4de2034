//go:build unix

package bots

import (
	"encoding/binary"

	"github.com/gobwas/ws"
	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// stream takes a host's side of a WebSocket in pieces of any size. It decodes events, and steps
// over the pose stream having looked at one byte of each frame.
type stream struct {
	client.Traffic
	events []*wire.Event
	pinged bool
	ping   []byte

	head    [10]byte // of the WebSocket frame under way
	headLen int
	left    uint64 // of that frame's payload
	packet  []byte // so far; of the pose stream, only its first byte
	control []byte // the payload of a control frame, so far
}

func (s *stream) feed(data []byte) error {
	s.Bytes += int64(len(data))
	for len(data) > 0 {
		if s.headIsWhole() {
			n := min(s.left, uint64(len(data)))
			s.take(data[:n])
			data, s.left = data[n:], s.left-n
		} else {
			s.head[s.headLen] = data[0]
			if data, s.headLen = data[1:], s.headLen+1; !s.headIsWhole() {
				continue
			}
			s.left = s.payloadSize()
		}
		if s.left == 0 {
			if err := s.finish(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *stream) opcode() ws.OpCode { return ws.OpCode(s.head[0] & 0x0f) }

func (s *stream) headIsWhole() bool {
	return s.headLen == 2 && s.head[1] < 126 || s.headLen == 4 && s.head[1] == 126 || s.headLen == len(s.head)
}

func (s *stream) payloadSize() uint64 {
	switch s.headLen {
	case 2:
		return uint64(s.head[1])
	case 4:
		return uint64(binary.BigEndian.Uint16(s.head[2:]))
	}
	return binary.BigEndian.Uint64(s.head[2:])
}

func (s *stream) take(payload []byte) {
	if s.opcode().IsControl() {
		s.control = append(s.control, payload...)
		return
	}
	if len(s.packet) == 0 {
		s.packet, payload = append(s.packet, payload[0]), payload[1:]
	}
	if s.packet[0] == wire.PacketMessage {
		s.packet = append(s.packet, payload...)
	}
}

func (s *stream) finish() error {
	control, final := s.control, s.head[0]&0x80 != 0
	s.headLen, s.control = 0, nil
	switch opcode := s.opcode(); {
	case opcode == ws.OpClose:
		code, reason := ws.ParseCloseFrameData(control)
		return &client.CloseError{Code: int(code), Reason: reason}
	case opcode == ws.OpPing:
		s.pinged, s.ping = true, control
	case opcode.IsData() && final:
		return s.deliver()
	}
	return nil
}

func (s *stream) deliver() error {
	packet := s.packet
	s.packet = s.packet[:0]
	if len(packet) > 0 && packet[0] != wire.PacketMessage {
		s.Frames++
		return nil
	}
	event := new(wire.Event)
	if len(packet) == 0 || proto.Unmarshal(packet[1:], event) != nil {
		return wire.ErrMalformed
	}
	s.events = append(s.events, event)
	return nil
}

// appendFrame appends a client's WebSocket frame with a payload of under 126 bytes. Its mask is
// zero: masks protect proxies from scripts in browsers, and the host does the same work for any.
func appendFrame(b []byte, opcode ws.OpCode, payload []byte) []byte {
	return append(append(b, 0x80|byte(opcode), 0x80|byte(len(payload)), 0, 0, 0, 0), payload...)
}
