package bots

import (
	"math/rand/v2"
	"time"

	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// stallEvery is the mean time between two stalls of a link.
const stallEvery = 5 * time.Second

// bot is one player. Only its trail is for other goroutines.
type bot struct {
	config *Config
	link   link // nil until it has joined
	// terrain returns that of a scene.
	terrain func(*wire.Scene) *space.Terrain
	walker  walker
	trail   trail

	place        *wire.Place // nil from a Scene until its first Place
	reportedFrom *wire.Place // that of the last report
	restTill     time.Time   // the end of a walk that the host is taking it on

	heldTill time.Time // nothing gets through the link, either way, before this
	held     []report  // one for each turn of a hold

	reports, corrections int
	firstCorrected       time.Time
}

type report struct {
	from *wire.Place
	pose wire.Pose
}

func newBot(config *Config, terrain func(*wire.Scene) *space.Terrain) *bot {
	return &bot{config: config, terrain: terrain, walker: walker{varied: config.Varied}}
}

// turn lives through one wire.ReportEvery.
func (b *bot) turn(now time.Time, walk bool, buffer []byte) {
	open := !now.Before(b.heldTill)
	if open {
		for _, event := range b.link.poll(now, buffer) {
			b.hear(event, now)
		}
	}
	if walk && b.place != nil && now.After(b.restTill) {
		if pose, moved := b.walker.step(); moved {
			b.trail.add(pose, now)
			b.held = append(b.held, report{b.place, pose})
		}
	}
	if !open {
		return
	}
	for _, r := range b.held {
		b.link.report(r.from, r.pose, now)
		b.reportedFrom = r.from
	}
	b.reports, b.held = b.reports+len(b.held), b.held[:0]
	b.heldTill = now.Add(b.nextHold())
}

// nextHold models a bad link as TCP shows it: nothing is lost or reordered, but all of it waits.
func (b *bot) nextHold() time.Duration {
	switch c := b.config; {
	case c.Stall > 0 && rand.N(stallEvery) < wire.ReportEvery+c.Jitter/2:
		return c.Stall
	case c.Jitter > 0:
		return rand.N(c.Jitter + wire.ReportEvery/2) // Turns round it.
	}
	return 0
}

func (b *bot) hear(event *wire.Event, now time.Time) {
	switch e := event.GetKind().(type) {
	case *wire.Event_Scene:
		b.place, b.held = nil, b.held[:0]
		b.walker.enter(e.Scene, b.terrain(e.Scene))
	case *wire.Event_Things:
		b.walker.notice(e.Things)
	case *wire.Event_Pace:
		b.walker.speed = float64(e.Pace.GetSpeed()) * b.config.Speed
	case *wire.Event_Place:
		b.obey(e.Place, now)
	}
}

// isCorrection tells a correction from a teleport, which the protocol does not. A correction answers
// a report, and while an action may move a bot anywhere, it takes one back to where it has been.
func (b *bot) isCorrection(place *wire.Place) bool {
	if b.place == nil || b.reportedFrom != b.place || len(place.GetRoute()) > 0 {
		return false
	}
	return len(b.config.Actions) == 0 || b.trail.crosses(b.walker.pose())
}

func (b *bot) obey(place *wire.Place, now time.Time) {
	b.walker.put(vec(place.GetAt()))
	if b.isCorrection(place) {
		if b.corrections++; b.corrections == 1 {
			b.firstCorrected = now
		}
	}
	b.trail.add(b.walker.pose(), now)
	b.place, b.restTill = place, time.Time{}
	if route := place.GetRoute(); len(route) > 0 {
		// A report would cut the walk short, so leave the host time to spare.
		b.restTill = now.Add(b.walker.follow(route) + time.Second)
	}
}
