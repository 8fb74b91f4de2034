package wire

import (
	"encoding/binary"
	"errors"
	"math"
)

// Pose is where a player's feet are, in centimetres, and how they are turned, in 256ths of a turn:
// by Yaw about Y, then by Pitch about their own X, then by Roll about their own Z, which they face.
type Pose struct {
	X, Y, Z int32
	Yaw     uint8
	Tilt
}

// Tilt is the part of a rotation that only flyers have. The zero value is upright, and takes no room
// in a packet. A positive Pitch lowers the nose, and a positive Roll lowers the right side.
type Tilt struct{ Pitch, Roll uint8 }

// TiltOf rounds a pitch and a roll in radians to a Tilt.
func TiltOf(pitch, roll float64) Tilt { return Tilt{angle(pitch), angle(roll)} }

// Angles returns the pitch and the roll in radians, from -π to π.
func (t Tilt) Angles() (pitch, roll float64) {
	return float64(int8(t.Pitch)) * math.Pi / 128, float64(int8(t.Roll)) * math.Pi / 128
}

func angle(radians float64) uint8 { return uint8(int(math.Round(radians * 128 / math.Pi))) }

// PoseAt rounds a position in metres and a yaw in radians to an upright Pose.
func PoseAt(x, y, z, yaw float64) Pose {
	centimetres := func(m float64) int32 { return int32(math.Round(m * 100)) }
	return Pose{X: centimetres(x), Y: centimetres(y), Z: centimetres(z), Yaw: angle(yaw)}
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

const receiptSize, reportSize, tiltedReportSize = 3, 17, 19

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
	if r.Pose.Tilt == (Tilt{}) {
		return append(b, r.Pose.Yaw)
	}
	return append(b, r.Pose.Yaw, r.Pose.Pitch, r.Pose.Roll)
}

// ParseReport reads a report or a receipt.
func ParseReport(b []byte) (Report, error) {
	le := binary.LittleEndian
	switch {
	case len(b) == receiptSize && b[0] == PacketReceipt:
		return Report{Frames: le.Uint16(b[1:])}, nil
	case (len(b) == reportSize || len(b) == tiltedReportSize) && b[0] == PacketReport:
		pose := Pose{X: int32(le.Uint32(b[4:])), Y: int32(le.Uint32(b[8:])), Z: int32(le.Uint32(b[12:])), Yaw: b[16]}
		if len(b) == tiltedReportSize {
			pose.Tilt = Tilt{b[17], b[18]}
		}
		return Report{Frames: le.Uint16(b[1:]), Moved: true, Epoch: b[3], Pose: pose}, nil
	}
	return Report{}, ErrMalformed
}
