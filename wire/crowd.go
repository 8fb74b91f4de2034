package wire

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"

	"google.golang.org/protobuf/proto"
)

// maxSlot bounds the memory that a host can make a client spend.
const maxSlot = 1 << 18

// Mover is a player in view.
type Mover struct {
	Slot    int32
	Profile *Profile
	Pose    Pose
	Near    bool // moves at the full rate
	shown   bool
}

// Crowd is the client's side of the pose stream: the players in view, kept up to date by frames.
// The zero value is an empty crowd, as at the start of a scene.
type Crowd struct {
	Tick   uint16  // of the last frame
	bySlot []Mover // profiles outlive drops
	near   []int32
	put    []int32 // by the frame that is being read
}

// All yields the players in view, in order of slot. The client's own may be among them.
func (c *Crowd) All() iter.Seq[Mover] {
	return func(yield func(Mover) bool) {
		for _, m := range c.bySlot {
			if m.shown && !yield(m) {
				return
			}
		}
	}
}

// Apply reads a frame or a key frame, and calls moved, if given, for each player that it moves or
// puts. Stepped tells the two apart. After an error the crowd is of no further use.
func (c *Crowd) Apply(frame []byte, moved func(m Mover, stepped bool)) error {
	if len(frame) < frameHead || frame[0] != PacketFrame && frame[0] != PacketKeyFrame {
		return ErrMalformed
	}
	if moved == nil {
		moved = func(Mover, bool) {}
	}
	c.Tick = binary.LittleEndian.Uint16(frame[1:])
	if frame[0] == PacketKeyFrame {
		for i := range c.bySlot {
			c.bySlot[i].shown = false
		}
		c.near = c.near[:0]
	}
	r := &reader{rest: frame[frameHead:]}
	if c.applyMoves(r, moved) {
		c.applyRoster(r, moved)
	}
	if r.failed || len(r.rest) > 0 {
		return ErrMalformed
	}
	return nil
}

// applyMoves reports whether a roster follows.
func (c *Crowd) applyMoves(r *reader, moved func(Mover, bool)) bool {
	for first := 0; len(r.rest) > 0; {
		mask := r.byte()
		if mask == 0 {
			groups := r.below(maxSlot)
			if groups == 0 {
				return true
			}
			first += 8 * int(groups)
			continue
		}
		for ; mask != 0; mask &= mask - 1 {
			i := first + bits.TrailingZeros8(mask)
			if i >= len(c.near) {
				r.fail()
				return false
			}
			m := &c.bySlot[c.near[i]]
			m.Pose = r.step(m.Pose)
			moved(*m, true)
		}
		first += 8
	}
	return false
}

func (c *Crowd) applyRoster(r *reader, moved func(Mover, bool)) {
	slot := int32(0)
	for n := r.below(maxSlot); n > 0 && !r.failed; n-- {
		if slot += r.below(maxSlot); int(slot) >= len(c.bySlot) {
			r.fail()
			return
		}
		c.bySlot[slot].shown = false
	}
	n, origin := r.below(maxSlot), r.offset(Pose{})
	c.put = c.put[:0]
	for slot = 0; n > 0 && !r.failed; n-- {
		head := r.below(maxSlot << 2)
		if slot += head >> 2; slot >= maxSlot {
			r.fail()
			return
		}
		c.bySlot = append(c.bySlot, make([]Mover, max(0, int(slot)+1-len(c.bySlot)))...)
		m := &c.bySlot[slot]
		m.Slot, m.shown, m.Near, m.Pose = slot, true, head&putNear != 0, r.offset(origin)
		m.Pose.Yaw = r.byte()
		if head&putProfile != 0 {
			m.Profile = r.profile()
		}
		c.put = append(c.put, slot)
	}
	c.applyTilts(r)
	for _, slot := range c.put {
		moved(c.bySlot[slot], false)
	}
	c.near = c.near[:0]
	for i := range c.bySlot {
		if m := &c.bySlot[i]; m.shown && m.Near {
			c.near = append(c.near, m.Slot)
		}
	}
}

// applyTilts reads the rest of the frame, which tilts some of the players that it has put.
func (c *Crowd) applyTilts(r *reader) {
	for slot := int32(0); len(r.rest) > 0; {
		slot += r.below(maxSlot)
		if _, put := slices.BinarySearch(c.put, slot); !put {
			r.fail()
			return
		}
		c.bySlot[slot].Pose.Tilt = r.tilt()
	}
}

// reader takes values off a frame. Once it has failed it returns zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) byte() byte {
	if len(r.rest) == 0 {
		r.fail()
		return 0
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b
}

// below reads a uvarint that must be less than limit.
func (r *reader) below(limit int) int32 {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 || v >= uint64(limit) {
		r.fail()
		return 0
	}
	r.rest = r.rest[n:]
	return int32(v)
}

func (r *reader) offset(p Pose) Pose {
	for _, axis := range [...]*int32{&p.X, &p.Y, &p.Z} {
		v, n := binary.Varint(r.rest)
		if n <= 0 {
			r.fail()
			break
		}
		r.rest = r.rest[n:]
		*axis += int32(v)
	}
	return p
}

func (r *reader) tilt() Tilt { return Tilt{r.byte(), r.byte()} }

func (r *reader) step(p Pose) Pose {
	head := r.byte()
	form := head & 3
	if form == stepLong {
		p = r.offset(p)
	} else {
		word := int16(head) | int16(r.byte())<<8
		p.X += int32(word << 7 >> 9)
		p.Z += int32(word >> 9)
	}
	if form != stepFlat {
		p.Yaw = r.byte()
	}
	if form == stepRise {
		p.Y += int32(int8(r.byte()))
	}
	if form == stepLong && head&stepTilt != 0 {
		p.Tilt = r.tilt()
	}
	return p
}

func (r *reader) profile() *Profile {
	p, size := new(Profile), int(r.below(maxSlot))
	if size > len(r.rest) || proto.Unmarshal(r.rest[:size], p) != nil {
		r.fail()
		return p
	}
	r.rest = r.rest[size:]
	return p
}
