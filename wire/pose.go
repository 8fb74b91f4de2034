package wire

import (
	"encoding/binary"
	"errors"
	"math"
)

// Pose is where a player's feet are, in centimetres, and their yaw in 256ths of a turn.
type Pose struct {
	X, Y, Z int32
	Yaw     uint8
}

// PoseAt rounds a position in metres and a yaw in radians to a Pose.
func PoseAt(x, y, z, yaw float64) Pose {
	centimetres := func(m float64) int32 { return int32(math.Round(m * 100)) }
	return Pose{centimetres(x), centimetres(y), centimetres(z), uint8(int(math.Round(yaw * 128 / math.Pi)))}
}

// Metres returns the position.
func (p Pose) Metres() (x, y, z float64) {
	return float64(p.X) / 100, float64(p.Y) / 100, float64(p.Z) / 100
}

// Radians returns the yaw.
func (p Pose) Radians() float64 { return float64(p.Yaw) * math.Pi / 128 }

// Report is a client's side of the pose stream. One that has not Moved is a receipt.
type Report struct {
	Frames uint16 // received on this socket so far
	Moved  bool
	Epoch  uint8
	Pose   Pose
}

const receiptSize, reportSize = 3, 17

// ErrMalformed is the error for a packet of the pose stream that does not follow the protocol.
var ErrMalformed = errors.New("malformed packet")

// Append appends the report's packet to b.
func (r Report) Append(b []byte) []byte {
	le := binary.LittleEndian
	if !r.Moved {
		return le.AppendUint16(append(b, PacketReceipt), r.Frames)
	}
	b = append(le.AppendUint16(append(b, PacketReport), r.Frames), r.Epoch)
	b = le.AppendUint32(b, uint32(r.Pose.X))
	b = le.AppendUint32(b, uint32(r.Pose.Y))
	b = le.AppendUint32(b, uint32(r.Pose.Z))
	return append(b, r.Pose.Yaw)
}

// ParseReport reads a report or a receipt.
func ParseReport(b []byte) (Report, error) {
	le := binary.LittleEndian
	switch {
	case len(b) == receiptSize && b[0] == PacketReceipt:
		return Report{Frames: le.Uint16(b[1:])}, nil
	case len(b) == reportSize && b[0] == PacketReport:
		pose := Pose{int32(le.Uint32(b[4:])), int32(le.Uint32(b[8:])), int32(le.Uint32(b[12:])), b[16]}
		return Report{Frames: le.Uint16(b[1:]), Moved: true, Epoch: b[3], Pose: pose}, nil
	}
	return Report{}, ErrMalformed
}
