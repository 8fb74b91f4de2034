package bots

import (
	"context"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// inViewFrames is how recently a player must have moved for a put to be more of the same movement,
// as in the key frame that follows skipped ticks. Any other put is a player coming into view.
const inViewFrames = 4

// probe times the moves of the other bots as one client sees them. It belongs to that client's
// goroutine.
type probe struct {
	*shared
	bot    *bot
	frame  int
	bySlot []sighting
}

type sighting struct {
	profile *wire.Profile
	trail   *trail
	number  int // of the pose last seen at the full rate, or zero
	frame   int // that it was seen in
}

// trailOf returns nil for a player who is not a bot of this run.
func (s *shared) trailOf(profile *wire.Profile) *trail {
	found, _ := s.trails.Load(profile.GetName())
	t, _ := found.(*trail)
	return t
}

func (p *probe) onFrame(moves []client.Move) {
	p.frame++
	now, measuring := time.Now(), p.measuring.Load()
	record := func(moved time.Time) {
		if measuring {
			p.seen.add(now.Sub(moved))
		}
	}
	for _, move := range moves {
		if !p.match(move, record) && measuring {
			p.unmatched.Add(1)
		}
	}
}

// match reports false for a pose that its bot did not take lately.
func (p *probe) match(move client.Move, record func(moved time.Time)) (ok bool) {
	p.bySlot = append(p.bySlot, make([]sighting, max(0, int(move.Slot)+1-len(p.bySlot)))...)
	s := &p.bySlot[move.Slot]
	if s.profile != move.Profile || s.trail == nil {
		// A key frame repeats profiles, so a new one need not be a new player.
		if t := p.trailOf(move.Profile); t != s.trail {
			*s = sighting{trail: t}
		}
		s.profile = move.Profile
	}
	if s.trail == nil || s.trail == &p.bot.trail {
		return true
	}
	number := 0
	if move.Near && s.number > 0 && (move.Stepped || p.frame-s.frame <= inViewFrames) {
		number, ok = s.trail.advance(s.number, move.Pose, record)
	}
	if !ok {
		number, ok = s.trail.latest(move.Pose)
	}
	if s.number, s.frame = number, p.frame; !move.Near {
		s.number = 0
	}
	return ok
}

// sleeper is a client that stops reading while the run is measured, and then notes how soon it
// sees the present.
type sleeper struct {
	*shared
	bot      *bot
	over     <-chan struct{}
	wake     chan struct{}
	wokenAt  time.Time     // set before wake is closed
	caughtUp chan struct{} // closed once it has seen a pose that was taken after that

	// These belong to the client's goroutine until caughtUp is closed.
	slept   bool
	backlog int // frames that came before the present
	took    time.Duration
}

func newSleeper(ctx context.Context, s *shared, b *bot) *sleeper {
	return &sleeper{shared: s, bot: b, over: ctx.Done(), wake: make(chan struct{}), caughtUp: make(chan struct{})}
}

func (z *sleeper) onFrame(moves []client.Move) {
	if !z.slept && z.measuring.Load() {
		select {
		case <-z.wake:
			z.slept = true
		case <-z.over:
		}
	}
	if !z.slept || z.took > 0 {
		return
	}
	for _, move := range moves {
		if t := z.trailOf(move.Profile); t != nil && t.since(z.wokenAt, move.Pose) {
			z.took = max(time.Since(z.wokenAt), 1)
			close(z.caughtUp)
			return
		}
	}
	z.backlog++
}
