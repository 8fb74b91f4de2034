package bots

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	stepSeconds = float64(wire.ReportEvery) / float64(time.Second)
	portalBerth = 3.0 // metres
	// The jump of docs/protocol.md, in metres and seconds.
	jumpSpeed, gravity = 6.0, 18.0
	// The chances, at each step of a varied path, of a stop and of a jump.
	stopChance, jumpChance = 0.02, 0.02
)

// walker wanders between random waypoints, by the rules that the host holds a player to.
type walker struct {
	varied bool
	speed  float64 // metres a second

	scene   string
	ground  geom.Box
	space   space.View
	portals map[string]geom.Vec

	at, waypoint geom.Vec // at is on the floor, also during a jump
	yaw          float64
	height       float64 // of a jump, above at
	airborne     int     // steps since the jump began, or zero
	resting      int     // steps still to stand
	sway, swayBy float64 // the phase of the path's curve, and its change at each step
}

func vec(v *wire.Vec) geom.Vec {
	return geom.Vec{X: float64(v.GetX()), Y: float64(v.GetY()), Z: float64(v.GetZ())}
}

func (w *walker) enter(scene *wire.Scene, terrain *space.Terrain) {
	w.scene, w.ground = scene.GetId(), terrain.Bounds()
	w.space, w.portals = space.View{Space: space.On(terrain)}, map[string]geom.Vec{}
	w.notice(&wire.Things{Put: scene.GetThings()})
}

func (w *walker) notice(things *wire.Things) {
	for _, id := range things.GetRemoved() {
		w.space.Put(id, nil)
		delete(w.portals, id)
	}
	for _, thing := range things.GetPut() {
		var solids []space.Solid
		for _, s := range thing.GetSolids() {
			solids = append(solids, space.Solid{
				X: float64(s.GetX()), Z: float64(s.GetZ()), HalfX: float64(s.GetHalfX()), HalfZ: float64(s.GetHalfZ()),
				Yaw: float64(s.GetYaw()), Round: s.GetRound(), Bottom: float64(s.GetBottom()), Top: float64(s.GetTop()),
			})
		}
		w.space.Put(thing.GetId(), solids)
		if thing.GetKind() == wire.Thing_KIND_PORTAL {
			w.portals[thing.GetId()] = vec(thing.GetAt())
		}
	}
}

// put starts the walker afresh at a point, as if it had been passing through. Someone who is
// already on their way heads outward as often as inward; with uniform first waypoints, the whole
// crowd would draw together for as long as a run lasts.
func (w *walker) put(at geom.Vec) {
	w.at, w.height, w.airborne, w.waypoint = at, 0, 0, w.anywhere()
	diagonal := w.ground.Min.Across(w.ground.Max)
	for range 200 {
		// A leg through the point is as likely to be under way as it is long.
		heading := geom.Vec{Z: 1}.Yawed(2 * math.Pi * rand.Float64())
		behind, ahead := diagonal*rand.Float64(), diagonal*rand.Float64()
		from, to := at.Sub(heading.Scale(behind)), at.Add(heading.Scale(ahead))
		if w.space.Clamp(from) == from && w.space.Clamp(to) == to && diagonal*rand.Float64() < behind+ahead {
			w.waypoint = to
			return
		}
	}
}

// follow goes to the end of a route, and returns how long the host will take over it.
func (w *walker) follow(route []*wire.Vec) time.Duration {
	length := 0.0
	for _, point := range route {
		length += w.at.Across(vec(point))
		w.at = vec(point)
	}
	return time.Duration(length / max(w.speed, 0.1) * float64(time.Second))
}

func (w *walker) anywhere() geom.Vec {
	size := w.ground.Size()
	return w.ground.Min.Add(geom.Vec{X: size.X * rand.Float64(), Z: size.Z * rand.Float64()})
}

func (w *walker) pose() wire.Pose { return wire.PoseAt(w.at.X, w.at.Y+w.height, w.at.Z, w.yaw) }

// step lives through one wire.ReportEvery, and reports whether the pose has changed.
func (w *walker) step() (pose wire.Pose, moved bool) {
	before := w.pose()
	if w.resting > 0 {
		w.resting--
	} else if w.speed > 0 {
		w.stride()
	}
	if w.varied {
		w.vary()
	}
	pose = w.pose()
	return pose, pose != before
}

// stride goes toward the waypoint, or toward a new one if it is reached or the way is barred.
func (w *walker) stride() {
	length := w.speed * stepSeconds
	for range 8 {
		yaw := w.at.YawTo(w.waypoint) + math.Sin(w.sway)
		if w.at.Across(w.waypoint) > length {
			if to, ok := w.reach(w.at.Add(geom.Vec{Z: length}.Yawed(yaw))); ok {
				w.at, w.yaw = to, yaw
				return
			}
		}
		w.waypoint = w.anywhere()
	}
}

// reach returns where the feet come to rest after a straight step, if that can be taken.
func (w *walker) reach(to geom.Vec) (geom.Vec, bool) {
	for _, portal := range w.portals {
		if to.Across(portal) < min(portalBerth, w.at.Across(portal)) {
			return to, false
		}
	}
	// A bot keeps off ledges, since it does not know how to fall.
	end, free := w.space.Follow(w.at, to)
	return end, free && end.Y >= w.at.Y-space.StepHeight && !w.space.Blocked(end)
}

func (w *walker) vary() {
	if w.sway += w.swayBy; w.swayBy == 0 || w.sway > 2*math.Pi {
		w.sway, w.swayBy = 0, 0.05+0.3*rand.Float64()
	}
	if w.resting == 0 && rand.Float64() < stopChance {
		w.resting = 3 + rand.N(15)
	}
	if w.airborne > 0 || w.speed > 0 && rand.Float64() < jumpChance {
		w.airborne++
		t := float64(w.airborne) * stepSeconds
		w.height = jumpSpeed*t - gravity*t*t/2
		if w.height <= 0 || w.space.Blocked(w.at.Add(geom.Vec{Y: w.height})) {
			w.height, w.airborne = 0, 0
		}
	}
}
