package replica

import (
	"math"
	"slices"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// reviewEvery is the ticks between two looks at who belongs in a view.
	reviewEvery = 5
	// wideEvery is the ticks between two updates of the players that are shown but not near. A view
	// that is full looks for newcomers only this often.
	wideEvery = 20
	// stickiness scales the squared distance of a player who is already in, so that someone who
	// walks along the edge of a view is not put and dropped over and over.
	stickiness = 1 / (1.1 * 1.1)
)

// Sight is how much of the crowd a viewer is sent.
type Sight struct {
	Horizon     float64 // metres
	Shown, Near int
}

// Viewer is what one client knows of the crowd.
type Viewer struct {
	crowd *Crowd
	slot  int32
	sight Sight

	framedAt   int64 // the last tick that the client got, or had no need of
	shares     bool  // it got the frame for everyone
	nearSlots  []int32
	shown      set
	near       set
	known      set     // the profiles that it has
	reviewedAt int64   // the last tick that brought the whole view up to date
	full       bool    // there were more players within the horizon than may be shown
	radius     float32 // squared; just about holds those shown
}

// scratch is memory that the viewers of a crowd use in turn.
type scratch struct {
	clock       uint16
	frame       []byte
	roster      wire.Roster
	slots       []int32
	found       []candidate
	edge        []candidate
	shown, near set
}

// Watch returns a viewer for the player in slot, whose first frame is a key frame. It replaces any
// that the player had.
func (c *Crowd) Watch(slot int32, sight Sight) *Viewer {
	sight.Near = min(sight.Near, sight.Shown)
	c.viewers[slot] = &Viewer{crowd: c, slot: slot, sight: sight, framedAt: -1}
	return c.viewers[slot]
}

// Frame returns this tick's frame, or nil if there is nothing to say. It is valid until the next
// frame is asked for, and the client must get it. To spare a client that is behind, do not ask:
// after any tick that was left out comes a key frame.
func (v *Viewer) Frame() []byte {
	c := v.crowd
	inStep, shared := v.framedAt == c.tick-1, v.shares
	v.framedAt, v.shares = c.tick, v.seesEveryone()
	var frame []byte
	switch key := !inStep || shared != v.shares; {
	case v.shares && key:
		frame = c.everyone.keyFrame(c)
	case v.shares:
		frame = c.everyone.frame
	default:
		frame = v.ownFrame(key)
	}
	if wire.SaysNothing(frame) {
		return nil
	}
	return frame
}

func (v *Viewer) horizonSquared() float32 {
	return float32(v.sight.Horizon * v.sight.Horizon * 100 * 100)
}

func (v *Viewer) seesEveryone() bool {
	c := v.crowd
	if c.count-1 > v.sight.Near || c.Sees != nil {
		return false
	}
	farthest := c.grid.farthestSquared(c.spots[v.slot])
	if v.shares {
		farthest *= stickiness
	}
	return farthest <= v.horizonSquared()
}

func (v *Viewer) ownFrame(key bool) []byte {
	c, s := v.crowd, &v.crowd.scratch
	kind := byte(wire.PacketFrame)
	if key {
		kind, v.nearSlots = wire.PacketKeyFrame, v.nearSlots[:0]
		clear(v.shown)
		clear(v.near)
	}
	s.frame = wire.AppendFrameHead(s.frame[:0], kind, s.clock)
	veiled := c.Sees != nil
	lostSight := veiled && v.hideSteps()
	if c.changed == c.tick {
		s.frame = c.steps.AppendMoves(s.frame, v.nearSlots)
	}
	// Slots stagger the reviews, so that each tick does an even share.
	if turn := c.tick + int64(v.slot); key || lostSight || turn%reviewEvery == 0 && (veiled || c.changed > v.reviewedAt) {
		v.review(key || turn%wideEvery == 0)
		s.frame = s.roster.Append(s.frame)
	}
	return s.frame
}

// hideSteps keeps back the steps of near players whom the viewer may no longer see. It reports whether
// anyone in view is such a player, in which case a review must follow.
func (v *Viewer) hideSteps() (lostSight bool) {
	s := &v.crowd.scratch
	s.slots = v.shown.appendTo(s.slots[:0])
	near := 0
	for _, slot := range s.slots {
		if v.barredFrom(slot) {
			lostSight = true
			if v.near.has(slot) {
				v.nearSlots[near] = v.crowd.nobody()
			}
		}
		near += int(v.near.bit(slot))
	}
	return lostSight
}

func (v *Viewer) barredFrom(slot int32) bool {
	c := v.crowd
	return c.movers[slot].profile == nil || !c.Sees(v.slot, slot)
}

// permitted keeps, in place, the candidates whom the viewer may see.
func (v *Viewer) permitted(found []candidate) []candidate {
	if v.crowd.Sees == nil {
		return found
	}
	return slices.DeleteFunc(found, func(f candidate) bool { return v.barredFrom(f.slot) })
}

// review chooses who is shown and who is near, and leaves the difference in the roster.
func (v *Viewer) review(wide bool) {
	c, s := v.crowd, &v.crowd.scratch
	for _, set := range [...]*set{&v.shown, &v.near, &v.known, &s.shown, &s.near} {
		set.fit(len(c.movers))
	}
	clear(s.shown)
	clear(s.near)
	var found []candidate
	if wide || !v.full {
		found = v.search()
	} else {
		found = v.recall()
	}
	for _, f := range found {
		s.shown.add(f.slot)
	}
	if len(found) > v.sight.Near {
		me := c.spots[v.slot]
		for i, f := range found {
			found[i].rank = rank(me, c.spots[f.slot], v.near.bit(f.slot))
		}
		found, _ = s.nearest(found, v.sight.Near)
	}
	for _, f := range found {
		s.near.add(f.slot)
	}
	if far := v.compare(wide); wide || !far && !v.full {
		v.reviewedAt = c.tick
	}
}

// compare makes the chosen sets the viewer's own. It reports whether anyone is shown but not near.
func (v *Viewer) compare(wide bool) (anyFar bool) {
	c, s := v.crowd, &v.crowd.scratch
	s.roster.Reset(c.movers[v.slot].pose)
	for i, shown := range s.shown {
		near := s.near[i]
		for gone := v.shown[i] &^ shown; gone != 0; gone &= gone - 1 {
			s.roster.Drop(lowest(i, gone))
		}
		news := shown&^(v.shown[i]&v.known[i]) | shown&(near^v.near[i])
		puts := news
		if wide {
			puts |= shown &^ near
		}
		for ; puts != 0; puts &= puts - 1 {
			slot, bit := lowest(i, puts), puts&-puts
			m := &c.movers[slot]
			if news&bit == 0 && m.movedAt <= v.reviewedAt {
				continue
			}
			profile := m.profile
			if v.known[i]&bit != 0 {
				profile = nil
			}
			s.roster.Put(slot, m.pose, near&bit != 0, profile)
		}
		v.shown[i], v.near[i], v.known[i] = shown, near, v.known[i]|shown
		anyFar = anyFar || shown != near
	}
	v.nearSlots = v.near.appendTo(v.nearSlots[:0])
	return anyFar
}

// search returns the nearest players within the horizon. In a throng it starts from the radius that
// was enough last time, so that its cost follows the size of the view and not of the throng.
func (v *Viewer) search() []candidate {
	horizon := v.horizonSquared()
	radius := horizon
	if v.full {
		radius = min(horizon, v.radius*1.25+1)
	}
	found := v.within(radius)
	for len(found) <= v.sight.Shown && radius < horizon {
		radius = min(horizon, radius*2)
		found = v.within(radius)
	}
	if v.full = len(found) > v.sight.Shown; v.full {
		found, v.radius = v.crowd.scratch.nearest(found, v.sight.Shown)
	}
	return found
}

// within returns the other players whose rank is at most limit.
func (v *Viewer) within(limit float32) []candidate {
	g, s, me := &v.crowd.grid, &v.crowd.scratch, v.crowd.spots[v.slot]
	s.found = resized(s.found, len(g.entries)+1)
	reach := float32(math.Sqrt(float64(limit / stickiness)))
	first, last, n := g.col(me.x-reach), g.col(me.x+reach), 0
	for row, end := g.row(me.z-reach), g.row(me.z+reach); row <= end; row++ {
		for _, e := range g.strip(row, first, last) {
			r := rank(me, e.spot, v.shown.bit(e.slot))
			s.found[n] = candidate{r, e.slot}
			n += oneIf(r <= limit) & oneIf(e.slot != v.slot)
		}
	}
	return v.permitted(s.found[:n])
}

// recall returns the players in view who are still within the horizon.
func (v *Viewer) recall() []candidate {
	c, s := v.crowd, &v.crowd.scratch
	me, horizon := c.spots[v.slot], v.horizonSquared()
	s.slots, s.found = v.shown.appendTo(s.slots[:0]), s.found[:0]
	for _, slot := range s.slots {
		if r := rank(me, c.spots[slot], 1); r <= horizon {
			s.found = append(s.found, candidate{r, slot})
		}
	}
	return v.permitted(s.found)
}
