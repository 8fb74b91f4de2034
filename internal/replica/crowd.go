// Package replica decides who sees whom in a scene and writes the frames of the pose stream.
//
// Each move is encoded once a tick. Viewers who see everyone share whole frames; the others copy
// the steps of their near players. A steady tick allocates nothing.
package replica

import (
	"math"

	"github.com/diorama-worlds/diorama/wire"
)

// quarantine is how many ticks a slot stays empty, so that every viewer has dropped its last holder.
const quarantine = 2 * wideEvery

// Crowd is the players of one scene. It belongs to that scene's goroutine.
type Crowd struct {
	// Sees, if set before the first tick, says whether the player in one slot may be shown the player
	// in another. One who may not is dropped in that very tick, without their last step; one who may
	// again is back at the next review. It is asked only about slots that are taken.
	Sees func(viewer, other int32) bool

	tick     int64
	changed  int64 // the last tick in which anyone came, went or moved
	count    int
	movers   []mover // by slot
	spots    []spot  // by slot; apart from movers because searches read nothing else
	dirty    []int32 // slots that have moved since the last tick
	vacant   []int32 // oldest first
	viewers  []*Viewer
	steps    wire.Steps
	grid     grid
	everyone everyone
	scratch  scratch
}

type mover struct {
	pose, next wire.Pose // as of the last tick; as last reported
	profile    []byte    // nil in an empty slot
	movedAt    int64     // tick; in an empty slot, when it was left
	dirty      bool
	teleported bool
	redressed  bool // since the frame for everyone last put them
}

// spot is a position from above, in centimetres. An empty slot's is infinitely far.
type spot struct{ x, z float32 }

func spotOf(p wire.Pose) spot { return spot{float32(p.X), float32(p.Z)} }

func (s spot) distanceSquared(t spot) float32 {
	dx, dz := s.x-t.x, s.z-t.z
	return dx*dx + dz*dz
}

// Add enters a player with an encoded Profile and returns their slot.
func (c *Crowd) Add(at wire.Pose, profile []byte) int32 {
	slot := int32(len(c.movers))
	if len(c.vacant) > 0 && c.tick-c.movers[c.vacant[0]].movedAt > quarantine {
		slot, c.vacant = c.vacant[0], c.vacant[1:]
	} else {
		c.movers, c.spots, c.viewers = append(c.movers, mover{}), append(c.spots, spot{}), append(c.viewers, nil)
	}
	c.movers[slot], c.spots[slot] = mover{pose: at, next: at, profile: profile}, spotOf(at)
	c.count++
	c.changed, c.everyone.stale = c.tick+1, true
	return slot
}

// Remove takes a player, and their viewer, out of the scene.
func (c *Crowd) Remove(slot int32) {
	c.movers[slot], c.spots[slot], c.viewers[slot] = mover{movedAt: c.tick}, spot{math.MaxFloat32, 0}, nil
	c.vacant = append(c.vacant, slot)
	c.count--
	c.forget(slot)
}

// Redress gives a player a new encoded Profile, with which every viewer puts them again.
func (c *Crowd) Redress(slot int32, profile []byte) {
	c.movers[slot].profile, c.movers[slot].redressed = profile, true
	c.forget(slot)
}

func (c *Crowd) forget(slot int32) {
	for _, v := range c.viewers {
		if v != nil {
			v.known.remove(slot)
		}
	}
	c.changed, c.everyone.stale = c.tick+1, true
}

// Move records a player's latest pose, which replaces any that has not been sent.
func (c *Crowd) Move(slot int32, to wire.Pose, teleport bool) {
	m := &c.movers[slot]
	m.next, m.teleported = to, m.teleported || teleport
	if !m.dirty {
		m.dirty, c.dirty = true, append(c.dirty, slot)
	}
}

// Advance starts a new tick, whose frames show the moves since the last. Players are added, removed
// and moved only after those frames have been taken. The clock is in ticks; it may skip.
func (c *Crowd) Advance(clock uint16) {
	c.tick++
	c.steps.Reset(int(c.nobody()) + 1)
	for _, slot := range c.dirty {
		m := &c.movers[slot]
		if m.next != m.pose {
			c.steps.Set(slot, m.pose, m.next, m.teleported)
			m.pose, m.movedAt, c.spots[slot], c.changed = m.next, c.tick, spotOf(m.next), c.tick
		}
		m.dirty, m.teleported = false, false
	}
	c.dirty = c.dirty[:0]
	if c.changed == c.tick {
		c.grid.build(c)
	}
	c.scratch.clock = clock
	c.everyone.advance(c)
}

// nobody is a slot that takes no step in this tick.
func (c *Crowd) nobody() int32 { return int32(len(c.movers)) }

// Heartbeat returns a frame that changes nothing. It is valid until the next frame is asked for.
func (c *Crowd) Heartbeat() []byte {
	c.scratch.frame = wire.AppendFrameHead(c.scratch.frame[:0], wire.PacketFrame, c.scratch.clock)
	return c.scratch.frame
}

// everyone is the view that holds all players at the full rate, and its frames for this tick.
type everyone struct {
	slots      []int32
	members    set
	stale      bool // someone has come or gone
	frame, key []byte
}

func (e *everyone) advance(c *Crowd) {
	e.key = e.key[:0]
	e.frame = wire.AppendFrameHead(e.frame[:0], wire.PacketFrame, c.scratch.clock)
	if c.changed == c.tick {
		e.frame = c.steps.AppendMoves(e.frame, e.slots)
	}
	if !e.stale {
		return
	}
	roster := &c.scratch.roster
	roster.Reset(wire.Pose{})
	e.slots, e.stale = e.slots[:0], false
	e.members.fit(len(c.movers))
	for i := range c.movers {
		slot, m := int32(i), &c.movers[i]
		switch was, is := e.members.has(slot), m.profile != nil; {
		case is && (!was || m.redressed):
			m.redressed = false
			e.members.add(slot)
			roster.Put(slot, m.pose, true, m.profile)
		case was && !is:
			e.members.remove(slot)
			roster.Drop(slot)
		}
		if m.profile != nil {
			e.slots = append(e.slots, slot)
		}
	}
	e.frame = roster.Append(e.frame)
}

// keyFrame is encoded when the first viewer of a tick needs it.
func (e *everyone) keyFrame(c *Crowd) []byte {
	if len(e.key) == 0 {
		roster := &c.scratch.roster
		roster.Reset(wire.Pose{})
		for _, slot := range e.slots {
			roster.Put(slot, c.movers[slot].pose, true, c.movers[slot].profile)
		}
		e.key = roster.Append(wire.AppendFrameHead(e.key, wire.PacketKeyFrame, c.scratch.clock))
	}
	return e.key
}
