package wire

import (
	"encoding/binary"
	"math"
	"slices"
)

// The forms of a step, in its low two bits, and the flags that a long one may carry.
const (
	stepFlat = iota
	stepTurn
	stepRise
	stepLong
	stepTeleport = 4
	stepTilt     = 8
)

// The flags in the head of a put.
const (
	putNear = 1 << iota
	putProfile
)

const (
	frameHead = 3                                         // kind and tick
	maxStep   = 4 + 3*binary.MaxVarintLen32               // the long form at its longest
	maxInline = 7                                         // bytes of a step that fit beside its length
	maxGroup  = 1 + binary.MaxVarintLen32 + 1 + 8*maxStep // a skip, a mask and eight steps
)

// Steps holds one tick's movement, encoded once for every frame that shows it.
type Steps struct {
	// bySlot has a step's length in the top byte. Below it is the step itself, so that one store
	// copies it, or else its offset in long.
	bySlot []uint64
	long   []byte
}

// Reset forgets all steps and makes room for so many slots.
func (s *Steps) Reset(slots int) {
	s.bySlot = slices.Grow(s.bySlot[:0], slots)[:slots]
	clear(s.bySlot)
	s.long = s.long[:0]
}

// Set records that the player in slot went from one pose to another.
func (s *Steps) Set(slot int32, from, to Pose, teleport bool) {
	dx, dy, dz := to.X-from.X, to.Y-from.Y, to.Z-from.Z
	if teleport || to.Tilt != from.Tilt || min(dx, dz) < -64 || max(dx, dz) > 63 || dy < math.MinInt8 || dy > math.MaxInt8 {
		s.setLong(slot, from, to, teleport)
		return
	}
	form := uint64(stepFlat)
	if dy != 0 {
		form = stepRise
	} else if to.Yaw != from.Yaw {
		form = stepTurn
	}
	s.bySlot[slot] = (2+form)<<56 | uint64(uint8(dy))<<24 | uint64(to.Yaw)<<16 | uint64(dz&127)<<9 | uint64(dx&127)<<2 | form
}

func (s *Steps) setLong(slot int32, from, to Pose, teleport bool) {
	start, head := len(s.long), byte(stepLong)
	if teleport {
		head |= stepTeleport
	}
	s.long = append(appendVarints(append(s.long, head), to.X-from.X, to.Y-from.Y, to.Z-from.Z), to.Yaw)
	if to.Tilt != from.Tilt {
		s.long[start] |= stepTilt
		s.long = append(s.long, to.Pitch, to.Roll)
	}
	step, body := s.long[start:], uint64(start)
	if len(step) <= maxInline {
		var inline [8]byte
		copy(inline[:], step)
		body = binary.LittleEndian.Uint64(inline[:])
	}
	s.bySlot[slot] = uint64(len(step))<<56 | body
}

// AppendMoves appends the steps of the near players, whose slots are in rising order.
func (s *Steps) AppendMoves(b []byte, near []int32) []byte {
	n := len(b)
	b = slices.Grow(b, (len(near)/8+2)*maxGroup)
	b = b[:cap(b)]
	skipped := uint64(0)
	for len(near) > 0 {
		group := near[:min(8, len(near))]
		near = near[len(group):]
		start := n
		if skipped > 0 {
			b[n] = 0
			n += 1 + binary.PutUvarint(b[n+1:], skipped)
		}
		maskAt, mask := n, uint64(0)
		n++
		// Who moved is a coin toss to the processor, so this loop does not branch on it.
		for i, slot := range group {
			step := s.bySlot[slot]
			size := step >> 56
			binary.LittleEndian.PutUint64(b[n:], step)
			if size > maxInline {
				copy(b[n:], s.long[uint32(step):][:size])
			}
			n += int(size)
			mask |= (size + 255) >> 8 << (i & 7)
		}
		if mask == 0 {
			n = start
			skipped++
			continue
		}
		b[maskAt], skipped = byte(mask), 0
	}
	return b[:n]
}

// AppendFrameHead starts a frame or a key frame.
func AppendFrameHead(b []byte, kind byte, tick uint16) []byte {
	return binary.LittleEndian.AppendUint16(append(b, kind), tick)
}

// SaysNothing reports whether a frame has only its head.
func SaysNothing(frame []byte) bool { return len(frame) == frameHead && frame[0] == PacketFrame }

// Roster collects the drops and puts of one frame, each in rising order of slot.
type Roster struct {
	origin             Pose
	drops, puts, tilts slotList
}

type slotList struct {
	count uint64
	last  int32
	bytes []byte
}

func (l *slotList) gap(slot int32) uint64 {
	gap := slot - l.last
	l.count, l.last = l.count+1, slot
	return uint64(gap)
}

// Reset empties the roster. Puts close to origin take the fewest bytes.
func (r *Roster) Reset(origin Pose) {
	*r = Roster{origin, slotList{bytes: r.drops.bytes[:0]}, slotList{bytes: r.puts.bytes[:0]}, slotList{bytes: r.tilts.bytes[:0]}}
}

// Drop takes a player out of view.
func (r *Roster) Drop(slot int32) {
	r.drops.bytes = binary.AppendUvarint(r.drops.bytes, r.drops.gap(slot))
}

// Put shows a player at a pose. The profile is an encoded Profile, or nil if the client has it.
func (r *Roster) Put(slot int32, at Pose, near bool, profile []byte) {
	head := r.puts.gap(slot) << 2
	if near {
		head |= putNear
	}
	if profile != nil {
		head |= putProfile
	}
	b := binary.AppendUvarint(r.puts.bytes, head)
	b = append(appendVarints(b, at.X-r.origin.X, at.Y-r.origin.Y, at.Z-r.origin.Z), at.Yaw)
	if profile != nil {
		b = append(binary.AppendUvarint(b, uint64(len(profile))), profile...)
	}
	r.puts.bytes = b
	if at.Tilt != (Tilt{}) {
		r.tilts.bytes = append(binary.AppendUvarint(r.tilts.bytes, r.tilts.gap(slot)), at.Pitch, at.Roll)
	}
}

// Append ends a frame with the roster, unless that is empty.
func (r *Roster) Append(b []byte) []byte {
	if r.drops.count == 0 && r.puts.count == 0 {
		return b
	}
	b = append(binary.AppendUvarint(append(b, 0, 0), r.drops.count), r.drops.bytes...)
	b = appendVarints(binary.AppendUvarint(b, r.puts.count), r.origin.X, r.origin.Y, r.origin.Z)
	return append(append(b, r.puts.bytes...), r.tilts.bytes...)
}

func appendVarints(b []byte, x, y, z int32) []byte {
	return binary.AppendVarint(binary.AppendVarint(binary.AppendVarint(b, int64(x)), int64(y)), int64(z))
}
