// Package wire is what travels between a host and its clients: ordered messages, generated from
// the .proto files, and the hand-packed pose stream. docs/protocol.md describes both.
package wire

import (
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
)

// Protocol is the version that a host states in its Challenge.
const Protocol = 1

// The first byte of a packet. The pose stream's kinds differ by direction.
const (
	PacketMessage = 0

	PacketReport  = 1
	PacketReceipt = 2

	PacketFrame    = 1
	PacketKeyFrame = 2
)

// WebSocket close codes of Diorama's own.
const (
	CloseReplaced  = 4000 // the character is being played on a newer socket
	CloseRefused   = 4001 // the Hello was not accepted
	CloseUninvited = 4002 // a new character needs the world's password
)

// The rhythm of a connection.
const (
	Tick         = 50 * time.Millisecond  // between frames
	ReportEvery  = 100 * time.Millisecond // between a moving client's reports
	ReceiptEvery = time.Second            // between a resting client's receipts
	Heartbeat    = 5 * time.Second        // the longest that a host stays silent
)

// MaxRequest is the size in bytes of the largest packet that a host accepts.
const MaxRequest = 16 << 10

// Sizes of a Sight that asks for nothing in particular.
const (
	DefaultShown = 500
	DefaultNear  = 50
)

// JoinText returns the bytes that a client signs to answer the challenge.
func (c *Challenge) JoinText() []byte {
	return slices.Concat([]byte("diorama join"), c.GetWorld(), c.GetNonce())
}

// Pack returns the packet for an Event or a Request. It fails if a string is not UTF-8.
func Pack(m proto.Message) ([]byte, error) {
	return proto.MarshalOptions{}.MarshalAppend([]byte{PacketMessage}, m)
}
