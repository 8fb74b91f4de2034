package client

import (
	"math"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

// These bound how many parts a host can make a client keep. What is beyond them is not shown.
const (
	maxBoardSide = 2048
	maxGauges    = 128
	maxRides     = 512
	// maxCorners is for all trails together. One that goes past it starts again.
	maxCorners = maxBoardSide * maxBoardSide
)

// Game is the part of a [Mirror] that games add to a scene. It starts afresh with each scene.
type Game struct {
	// Gauges is the HUD, in the order to show it.
	Gauges []Gauge
	// Banner is to be shown until BannerEnds.
	Banner     *wire.Banner
	BannerEnds time.Time
	// RestEnds is when the player can next step or act.
	RestEnds time.Time
	// Rides has those that have not ended, as they began.
	Rides []*Ride

	board *wire.Board
	cells []byte // row by row, as numbers of the board's kinds
}

// Gauge is a part of the HUD, and when it came.
type Gauge struct {
	*wire.Gauge
	Since time.Time
}

// Left returns what a timer shows.
func (g Gauge) Left(now time.Time) time.Duration {
	return max(0, seconds(g.GetTimer())-now.Sub(g.Since))
}

// Ride is a rider on the rails. Its trail joins its corners, and goes on from the last to the rider.
type Ride struct {
	Rider   *wire.Ride_Rider
	Corners [][2]int32 // the x and z of cells; there is at least one
	Latest  *wire.Ride
	since   time.Time
}

// Pose returns how far the rider has come by now, if they have not turned or been stopped.
func (r *Ride) Pose(now time.Time) wire.Pose {
	distance := float64(r.Latest.GetDistance())
	if r.Latest.GetState() == wire.Ride_STATE_MOVING {
		distance += max(0, now.Sub(r.since).Seconds()) * float64(r.Latest.GetSpeed())
	} else {
		distance = max(0, math.Ceil(distance-0.51)) // it stopped at the edge of its last cell
	}
	corner, yaw := r.Corners[len(r.Corners)-1], math.Pi-float64(r.Latest.GetHeading())*math.Pi/2
	return wire.PoseAt(float64(corner[0])+0.5+distance*math.Sin(yaw), 0, float64(corner[1])+0.5+distance*math.Cos(yaw), yaw)
}

// Cell returns the kind of a cell. It is nil for one that is unseen or off the board, and takes no
// account of trails.
func (g *Game) Cell(x, z int) *wire.CellKind {
	i, ok := g.cellIndex(x, z)
	if !ok || g.cells[i] == 0 || int(g.cells[i]) >= len(g.board.GetKinds()) {
		return nil
	}
	return g.board.GetKinds()[g.cells[i]]
}

func (g *Game) cellIndex(x, z int) (i int, ok bool) {
	width, depth := int(g.board.GetWidth()), int(g.board.GetDepth())
	x, z = x-int(g.board.GetCorner().GetX()), z-int(g.board.GetCorner().GetZ())
	return z*width + x, x >= 0 && x < width && z >= 0 && z < depth
}

func (g *Game) follow(event *wire.Event, now time.Time) {
	switch e := event.GetKind().(type) {
	case *wire.Event_Scene:
		*g = Game{}
		if board := e.Scene.GetRules().GetBoard(); max(board.GetWidth(), board.GetDepth()) <= maxBoardSide {
			g.board, g.cells = board, slices.Repeat([]byte{byte(board.GetFill())}, int(board.GetWidth()*board.GetDepth()))
		}
	case *wire.Event_Cells:
		for _, patch := range e.Cells.GetPatches() {
			g.patch(patch)
		}
	case *wire.Event_Rides:
		g.Rides = slices.DeleteFunc(g.Rides, func(r *Ride) bool { return slices.Contains(e.Rides.GetRemoved(), r.Latest.GetId()) })
		for _, ride := range e.Rides.GetPut() {
			g.putRide(ride, now)
		}
	case *wire.Event_Hud:
		g.Gauges = slices.DeleteFunc(g.Gauges, func(old Gauge) bool { return slices.Contains(e.Hud.GetRemoved(), old.GetId()) })
		for _, gauge := range e.Hud.GetPut() {
			if i := slices.IndexFunc(g.Gauges, func(old Gauge) bool { return old.GetId() == gauge.GetId() }); i >= 0 {
				g.Gauges[i] = Gauge{gauge, now}
			} else if len(g.Gauges) < maxGauges {
				g.Gauges = append(g.Gauges, Gauge{gauge, now})
			}
		}
	case *wire.Event_Banner:
		g.Banner, g.BannerEnds = e.Banner, now.Add(seconds(e.Banner.GetSeconds()))
	case *wire.Event_Rest:
		g.RestEnds = now.Add(seconds(e.Rest.GetSeconds()))
	}
}

func (g *Game) patch(p *wire.Cells_Patch) {
	west, north, width := int(p.GetCorner().GetX()), int(p.GetCorner().GetZ()), max(1, int(p.GetWidth()))
	for n, kind := range p.GetKinds() {
		if i, ok := g.cellIndex(west+n%width, north+n/width); ok {
			g.cells[i] = kind
		}
	}
}

func (g *Game) putRide(latest *wire.Ride, now time.Time) {
	i := slices.IndexFunc(g.Rides, func(r *Ride) bool { return r.Latest.GetId() == latest.GetId() })
	corners := latest.GetCorners()
	if i < 0 {
		if len(corners) < 2 || len(g.Rides) == maxRides {
			return
		}
		i, g.Rides = len(g.Rides), append(g.Rides, &Ride{Rider: latest.GetRider()})
	}
	ride := g.Rides[i]
	ride.Latest, ride.since = latest, now
	for ; len(corners) >= 2; corners = corners[2:] {
		ride.Corners = append(ride.Corners, [2]int32(corners))
	}
	if ride.Rider.GetTrail() == 0 || g.corners() > maxCorners {
		ride.Corners = [][2]int32{ride.Corners[len(ride.Corners)-1]}
	}
}

func (g *Game) corners() (n int) {
	for _, ride := range g.Rides {
		n += len(ride.Corners)
	}
	return n
}

// seconds returns a time that the host gave, which may be any number or none.
func seconds(s float32) time.Duration {
	const longest = 1e9 // well within a Duration
	if !(s > 0) {
		return 0
	}
	return time.Duration(float64(min(s, longest)) * float64(time.Second))
}
