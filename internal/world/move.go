package world

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// portalRadius is how close a player must come to fall through a portal.
	portalRadius = 0.9
	// doorstep is how far from the portal back a player arrives.
	doorstep = 2.5
)

// Report takes a position that a client claims for itself, or puts the client right.
func (s *Scene) Report(p *Player, epoch uint8, pose wire.Pose, now time.Time) {
	if epoch != p.epoch || s.Def.Movement.onCells() {
		return
	}
	if s.now = now; p.travelling() {
		s.abandonErrand(p, "")
	}
	var to geom.Vec
	if to.X, to.Y, to.Z = pose.Metres(); !s.checkReport(p, to) {
		s.land(p)
		s.place(p, nil)
		s.moved(p, false)
		return
	}
	if s.Def.Movement == Fly {
		p.pitch, p.roll = pose.Angles()
	}
	if p.At, p.Yaw = to, pose.Radians(); p.view.Fallen(to) {
		s.transact(nil, func(tx *Tx) error { tx.bind(p, s.Def.atSpawn()); return nil })
		return
	}
	s.moved(p, false)
	s.arrived(p)
}

// checkReport reports whether a player could have got to a position.
func (s *Scene) checkReport(p *Player, to geom.Vec) bool {
	if s.Def.Movement == Fly {
		return p.walker.Fly(p.view, to, s.Def.Ceiling, s.now)
	}
	return p.walker.Step(p.view, to, s.now)
}

// place tells a client where the host has the player, and starts a new epoch.
func (s *Scene) place(p *Player, route []geom.Vec) { s.placeFrom(p, p.At, route) }

func (s *Scene) placeFrom(p *Player, from geom.Vec, route []geom.Vec) {
	p.epoch++
	p.walker.Put(p.At)
	place := &wire.Place{
		Epoch: uint32(p.epoch), At: wireVec(from), Yaw: float32(p.Yaw), Pitch: float32(p.pitch), Roll: float32(p.roll), Route: wireRoute(route),
	}
	p.client.Tell(&wire.Event{Kind: &wire.Event_Place{Place: place}})
}

func (s *Scene) moved(p *Player, teleport bool) { s.showAt(p, p.Pose(), teleport) }

func (s *Scene) showAt(p *Player, pose wire.Pose, teleport bool) {
	if p.movedAt.IsZero() {
		p.movedAt = s.now
	}
	p.client.Moved(pose, teleport)
}

// warp shows a player at a position that they did not walk to. Zones notice on the next tick, so
// that two which send a player to each other cannot hold up the scene.
func (s *Scene) warp(p *Player) {
	p.inPortal, p.warped = s.portalAt(p), true
	p.tilt, p.slide, p.wasAt = tilt{}, slide{}, p.At
	s.place(p, nil)
	s.moved(p, true)
}

// arrived does what follows from a player's new position.
func (s *Scene) arrived(p *Player) {
	if s.Def.Explore.on {
		s.transact(nil, func(tx *Tx) error { tx.explore(p.cell); return nil })
	}
	if p.shop != nil && !s.stillNear(p, p.shop) {
		p.shop = nil
		p.client.Tell(&wire.Event{Kind: &wire.Event_Shop{Shop: &wire.Shop{}}})
	}
	if p.Dialogue != nil && !s.stillNear(p, s.things[p.Dialogue.Thing]) {
		s.transact(nil, func(tx *Tx) error { tx.endDialogue(p); return nil })
	}
	if !p.left && len(s.Def.zones)+len(p.Zones) > 0 {
		if zones := s.zonesAt(p.At); !slices.Equal(zones, p.Zones) {
			s.transact(nil, func(tx *Tx) error { tx.setZones(p, zones); return nil })
		}
	}
	was := p.inPortal
	if p.inPortal = s.portalAt(p); !p.left && p.inPortal != nil && p.inPortal != was && !p.travelling() {
		s.transact(p, func(tx *Tx) error { return tx.cross(p, p.inPortal) })
	}
}

func (s *Scene) portalAt(p *Player) *Thing {
	for _, t := range s.portals {
		if f := p.formOf(t); f != nil && f.Place.Across(p.At) < portalRadius && math.Abs(f.Place.Y-p.At.Y) < space.Height {
			return t
		}
	}
	return nil
}

func (z *zone) area() geom.Box {
	if z.Size == nil {
		return geom.Around(z.At, geom.Vec{X: 2 * z.Radius, Z: 2 * z.Radius})
	}
	return geom.Around(z.At, geom.Vec{X: z.Size[0], Z: z.Size[1]})
}

// zonesAt returns the ids of the zones around a point, sorted. A zone is one storey high.
func (s *Scene) zonesAt(p geom.Vec) (ids []string) {
	const below, above = 0.5, 2.5
	for _, list := range s.zones.Near(p) {
		for _, z := range list {
			inside := z.area().Nearest(p).Across(p) == 0 && (z.Size != nil || z.At.Across(p) <= z.Radius)
			if inside && p.Y > z.At.Y-below && p.Y < z.At.Y+above {
				ids = append(ids, z.id)
			}
		}
	}
	slices.Sort(ids)
	return ids
}

func (tx *Tx) setZones(p *Player, zones []string) {
	for _, z := range tx.scene.Def.zones {
		if slices.Contains(p.Zones, z.id) && !slices.Contains(zones, z.id) {
			tx.raise(&Event{Type: eventZoneLeave, Player: p.ID, Zone: z.id, first: z.Leave})
		}
	}
	for _, z := range tx.scene.Def.zones {
		if slices.Contains(zones, z.id) && !slices.Contains(p.Zones, z.id) {
			tx.raise(&Event{Type: eventZoneEnter, Player: p.ID, Zone: z.id, first: z.Enter})
		}
	}
	set(tx, &p.Zones, zones)
	tx.touch(p, newsSaved)
}

// destination is where a transaction sends a player.
type destination struct {
	Instance
	at     geom.Vec
	yaw    float64
	shared bool // others arrive at the same spot
}

// apply moves a character there. A nil destination leaves it where it is.
func (d *destination) apply(c *Character) {
	if d == nil {
		return
	}
	if d.Instance != c.Instance {
		c.Dialogue, c.Prompt = nil, nil
	}
	c.Instance, c.At, c.Yaw, c.Arriving = d.Instance, d.at, d.yaw, d.shared
}

func (d *SceneDef) atSpawn() *destination {
	return &destination{Instance{Scene: d.ID}, d.Spawn, d.inward(d.Spawn), true}
}

// land puts a player on a floor at their position, or at the spawn if there is none. Newcomers step
// out of the portal that they came by, and fan out around a spot that they share.
func (s *Scene) land(p *Player) {
	switch s.Def.Movement {
	case Walk:
		s.landOnFoot(p)
	case Fly:
		s.landAloft(p)
	case Grid, Rail:
		s.landOnCells(p)
	}
}

// fanOut returns which way and how far a newcomer steps aside.
func (s *Scene) fanOut(p *Player) (yaw, metres float64) {
	const goldenAngle, spots = 2.39996, 12
	n := float64(len(s.players) % spots)
	return p.Yaw + math.Pi/2 + (n-1)*goldenAngle, 0.9 * math.Sqrt(n)
}

func (s *Scene) landOnFoot(p *Player) {
	if p.At = p.view.Standing(p.At); p.view.Fallen(p.At) {
		spawn := s.Def.atSpawn()
		spawn.Instance = p.Instance
		spawn.apply(p.Character)
		p.At = p.view.Standing(p.At)
	}
	if !p.Arriving {
		return
	}
	if s.portalAt(p) != nil {
		from, inward := p.At, p.Yaw
		for _, eighths := range [...]float64{0, 1, -1, 2, -2, 3, -3, 4} {
			yaw := inward + eighths*math.Pi/4
			if end := p.stepAside(from, yaw, doorstep); end.Across(from) > p.At.Across(from)+0.5 {
				p.At, p.Yaw = end, yaw
			}
		}
	}
	yaw, metres := s.fanOut(p)
	p.At, p.Arriving = p.stepAside(p.At, yaw, metres), false
}

// stepAside returns the farthest free spot in a direction, up to some metres off and on the same storey.
func (p *Player) stepAside(from geom.Vec, yaw, metres float64) geom.Vec {
	for ; metres > 0; metres -= space.Radius {
		end, free := p.view.Follow(from, from.Add(geom.Vec{Z: metres}.Yawed(yaw)))
		if free && !p.view.Blocked(end) && math.Abs(end.Y-from.Y) < space.JumpHeight {
			return end
		}
	}
	return from
}

// bind sends a player to a destination, in the instance of its scene that they belong in.
func (tx *Tx) bind(p *Player, to *destination) {
	to.Party, to.Overflow = tx.partyIn(tx.scene.World.Scenes[to.Scene], p), 0
	if to.Scene == p.Scene && to.Party == p.Party {
		to.Instance = p.Instance
	}
	tx.endRide(p.ride)
	set(tx, &p.bound, to)
	tx.touch(p, newsSaved)
}

// cross sends a player through a portal, to arrive beside the one that leads back.
func (tx *Tx) cross(p *Player, portal *Thing) error {
	to := tx.scene.World.Scenes[portal.def.To]
	at := to.Spawn
	leadsBack := func(t *ThingDef) bool { return t.To == p.Scene && t != portal.def }
	if portal.def.Arrive != nil {
		at = to.unbury(*portal.def.Arrive)
	} else if i := slices.IndexFunc(to.things, leadsBack); i >= 0 {
		at = to.things[i].At
	}
	tx.bind(p, &destination{Instance{Scene: to.ID}, at, to.inward(at), true})
	return tx.permit(&Event{Type: eventPortal, Player: p.ID, Thing: portal.ID, To: to.ID})
}

// Teleport sends a player to a point, or to the spawn if that is nil, in a scene or in this one.
func (tx *Tx) Teleport(player, scene string, at *geom.Vec) error {
	p, err := tx.player(player)
	if err != nil {
		return err
	}
	to, err := lookUp(tx.scene.World.Scenes, "scene", cmp.Or(scene, p.Scene))
	if err != nil {
		return err
	}
	if at == nil {
		tx.bind(p, to.atSpawn())
	} else {
		tx.bind(p, &destination{Instance{Scene: to.ID}, to.unbury(*at), p.Yaw, false})
	}
	return nil
}

func (s *Scene) speedOf(p *Player) float64 { return *cmp.Or(p.Speed, &s.Def.Speed) }

func checkSpeed(speed float64) error {
	if !(speed >= 0 && speed <= maxSpeed) {
		return fmt.Errorf("speed must be from 0 to %d metres a second", maxSpeed)
	}
	return nil
}

// Face turns a player toward a point, unless they are riding.
func (tx *Tx) Face(player string, point geom.Vec) error {
	p, err := tx.player(player)
	switch {
	case err != nil || p.ride != nil:
	case p.bound != nil:
		turned := *p.bound
		turned.yaw = turned.at.YawTo(point)
		set(tx, &p.bound, &turned)
	default:
		set(tx, &p.Yaw, p.At.YawTo(point))
		set(tx, &p.tilt, tilt{})
		tx.touch(p, newsPlace)
	}
	return err
}

// SetSpeed gives a player a speed of their own, or with nil that of whichever scene they are in.
func (tx *Tx) SetSpeed(player string, speed *float64) error {
	p, err := tx.player(player)
	if err != nil {
		return err
	}
	if err := checkSpeed(*cmp.Or(speed, new(0.0))); err != nil {
		return err
	}
	set(tx, &p.Speed, speed)
	tx.touch(p, newsSaved|newsPace)
	return nil
}
