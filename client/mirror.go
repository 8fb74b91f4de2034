package client

import (
	"iter"
	"math"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/wire"
)

// maxKept is how many things, and how many kinds of item, a host can make a client keep.
const maxKept = 1 << 16

// Mirror is what the host has shown a player. Each message is the latest of its kind, or nil if
// none has come; their getters work on nil.
type Mirror struct {
	Welcome *wire.Welcome
	// Scene lists the things as they were on arrival. Things has them as they are, by id.
	Scene  *wire.Scene
	Things map[string]*wire.Thing
	// Items has every kind of item that the player has come across, by id.
	Items map[string]*wire.Item
	Place *wire.Place
	Pace  *wire.Pace
	Bags  *wire.Bags

	Dialogue *wire.Dialogue
	Shop     *wire.Shop
	Prompt   *wire.Prompt
	Trade    *wire.Trade
	Group    *wire.Group
	Wardrobe *wire.Wardrobe

	Game

	crowd wire.Crowd
	walk  walk
}

// Others yields the other players in view.
func (m *Mirror) Others() iter.Seq[wire.Mover] {
	return func(yield func(wire.Mover) bool) {
		for mover := range m.crowd.All() {
			if mover.Slot != int32(m.Scene.GetSlot()) && !yield(mover) {
				return
			}
		}
	}
}

// Pose returns where the player is: where they were last placed or reported, or as far along the
// route or the rails as the host has taken them by now.
func (m *Mirror) Pose(now time.Time) wire.Pose {
	if ride := m.OwnRide(); ride != nil {
		return ride.Pose(now)
	}
	return m.walk.until(now, m.Pace).at
}

// OwnRide returns the player's ride, or nil.
func (m *Mirror) OwnRide() *Ride {
	for _, ride := range m.Rides {
		if body, ok := ride.Rider.GetBody().(*wire.Ride_Rider_Slot); ok && body.Slot == m.Scene.GetSlot() {
			return ride
		}
	}
	return nil
}

// Count returns how many of an item the player carries, in all bags.
func (m *Mirror) Count(item string) (n int64) {
	for _, bag := range m.Bags.GetBags() {
		for _, stack := range bag.GetStacks() {
			if stack.GetItem() == item {
				n += stack.GetCount()
			}
		}
	}
	return n
}

func (m *Mirror) apply(event *wire.Event, now time.Time) {
	if m.Items == nil {
		m.Things, m.Items = map[string]*wire.Thing{}, map[string]*wire.Item{}
	}
	m.follow(event, now)
	switch e := event.GetKind().(type) {
	case *wire.Event_Welcome:
		m.Welcome, m.Group = e.Welcome, nil
	case *wire.Event_Scene:
		m.Scene, m.crowd = e.Scene, wire.Crowd{}
		m.Dialogue, m.Shop, m.Prompt, m.Trade = nil, nil, nil, nil
		clear(m.Things)
		m.put(e.Scene.GetThings())
	case *wire.Event_Things:
		for _, id := range e.Things.GetRemoved() {
			delete(m.Things, id)
		}
		m.put(e.Things.GetPut())
	case *wire.Event_Glides:
		for _, glide := range e.Glides.GetGlides() {
			if thing := proto.CloneOf(m.Things[glide.GetThing()]); thing != nil {
				thing.At, thing.Yaw, m.Things[thing.GetId()] = glide.GetTo(), glide.GetYaw(), thing
			}
		}
	case *wire.Event_Items:
		for _, item := range e.Items.GetItems() {
			keep(m.Items, item.GetId(), item)
		}
	case *wire.Event_Place:
		m.Place = e.Place
		at := poseAt(e.Place.GetAt(), float64(e.Place.GetYaw()))
		at.Tilt = wire.TiltOf(float64(e.Place.GetPitch()), float64(e.Place.GetRoll()))
		m.walk = walk{at, e.Place.GetRoute(), now, m.Scene.GetRules().GetMovement() == wire.Movement_MOVEMENT_FLY}
	case *wire.Event_Pace:
		m.walk, m.Pace = m.walk.until(now, m.Pace), e.Pace
	case *wire.Event_Bags:
		m.Bags = e.Bags
	case *wire.Event_Dialogue:
		m.Dialogue = e.Dialogue
	case *wire.Event_Shop:
		m.Shop = e.Shop
	case *wire.Event_Prompt:
		m.Prompt = e.Prompt
	case *wire.Event_Trade:
		m.Trade = e.Trade
	case *wire.Event_Wardrobe:
		m.Wardrobe = e.Wardrobe
	case *wire.Event_Group:
		m.Group = e.Group
	}
}

func (m *Mirror) put(things []*wire.Thing) {
	for _, thing := range things {
		keep(m.Things, thing.GetId(), thing)
	}
}

// keep replaces what has an id, or adds it if there is room.
func keep[T any](all map[string]*T, id string, latest *T) {
	if len(all) < maxKept || all[id] != nil {
		all[id] = latest
	}
}

// walk is where the player was at a time, and the points that were still ahead of them.
type walk struct {
	at    wire.Pose
	route []*wire.Vec
	since time.Time
	// flown is set for a flyer, who keeps their rotation along a route, and whose speed counts height.
	flown bool
}

// until returns what is left of the walk at a later time.
func (w walk) until(now time.Time, pace *wire.Pace) walk {
	stride := max(0, now.Sub(w.since).Seconds()) * float64(pace.GetSpeed())
	before := w.at
	for w.since = now; len(w.route) > 0; w.route = w.route[1:] {
		x, y, z := w.at.Metres()
		next := w.route[0]
		dx, dy, dz := float64(next.GetX())-x, float64(next.GetY())-y, float64(next.GetZ())-z
		leg, yaw := math.Hypot(dx, dz), math.Atan2(dx, dz)
		if w.flown {
			leg = math.Hypot(leg, dy)
		}
		if leg > stride {
			part := stride / leg
			w.at = wire.PoseAt(x+dx*part, y+dy*part, z+dz*part, yaw)
			break
		}
		w.at, stride = poseAt(next, yaw), stride-leg
	}
	if w.flown {
		w.at.Yaw, w.at.Tilt = before.Yaw, before.Tilt
	}
	return w
}

func poseAt(v *wire.Vec, yaw float64) wire.Pose {
	return wire.PoseAt(float64(v.GetX()), float64(v.GetY()), float64(v.GetZ()), yaw)
}
