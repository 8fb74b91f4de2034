package bots

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// joinLimit is how long one bot may take to join.
const joinLimit = 30 * time.Second

// swarm is the state of a run. It belongs to the goroutine that calls pace, as do its bots.
type swarm struct {
	config   Config
	bots     []*bot
	arrivals chan arrival // has room for every bot
	probes   []*probe
	sleepers []*sleeper

	joined   int
	joinTook time.Duration
	setOffAt time.Time // zero until the bots walk
	began    time.Time
	turns    int64           // taken or skipped since began
	buffer   [256 << 10]byte // that every light link reads into, so that it stays in the cache

	shared
	actors sync.WaitGroup
}

// shared is the part of a swarm that other goroutines use.
type shared struct {
	trails    sync.Map // *trail by the bot's name
	measuring atomic.Bool
	seen      histogram // from a move to a probe's seeing it
	unmatched atomic.Int64
	acted     histogram // from an action to its Done
	failed    atomic.Int64
	outages   outages
}

type arrival struct {
	bot  *bot
	link link
}

func newSwarm(config Config, terrain func(*wire.Scene) *space.Terrain) *swarm {
	s := &swarm{config: config, arrivals: make(chan arrival, config.Count), began: time.Now()}
	for range config.Count {
		s.bots = append(s.bots, newBot(&s.config, terrain))
	}
	return s
}

// join brings the bots in, serving those inside meanwhile. It stops at the first that fails.
func (s *swarm) join(ctx context.Context) error {
	// A tag keeps the names apart from those of earlier runs, which the world remembers.
	tag := strings.ToLower(rand.Text()[:3])
	hooks := s.castRoles(ctx)
	var err error
	over := make(chan struct{})
	go func() {
		defer close(over)
		joins, failed := errgroup.WithContext(ctx)
		joins.SetLimit(s.config.JoinAtOnce)
		for i := 0; i < len(s.bots) && failed.Err() == nil; i++ {
			joins.Go(func() error { return s.joinOne(ctx, s.bots[i], fmt.Sprintf("b%s%d", tag, i), hooks[i]) })
		}
		if err = joins.Wait(); err == nil {
			err = ctx.Err()
		}
	}()
	s.pace(over, nil)
	s.admit()
	s.joinTook = time.Since(s.began)
	return err
}

// castRoles returns, by bot, what the probes and the stalled readers do with a frame.
func (s *swarm) castRoles(ctx context.Context) map[int]func([]client.Move) {
	hooks := map[int]func([]client.Move){}
	readers := len(s.bots) - s.config.Stalled
	// Probes are spread over the order of joining, which may be the order that the host sends in.
	for i, probes := 0, min(s.config.Probes, readers); i < probes; i++ {
		at := i * (readers - 1) / max(1, probes-1)
		p := &probe{shared: &s.shared, bot: s.bots[at]}
		s.probes, hooks[at] = append(s.probes, p), p.onFrame
	}
	for at := readers; at < len(s.bots); at++ {
		z := newSleeper(ctx, &s.shared, s.bots[at])
		s.sleepers, hooks[at] = append(s.sleepers, z), z.onFrame
	}
	return hooks
}

func (s *swarm) joinOne(ctx context.Context, b *bot, name string, onFrame func([]client.Move)) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	join := joinLight
	if onFrame != nil || len(s.config.Actions) > 0 {
		join = joinFull
	}
	l, err := join(ctx, s.config.Link, client.Options{
		Key:     key,
		Name:    name,
		Sight:   s.config.Sight,
		OnFrame: onFrame,
		OnLink:  func(lost error) { s.outages.note(b, lost) },
		OnEvent: func(event *wire.Event) {
			if welcome := event.GetWelcome(); welcome != nil {
				s.trails.Store(welcome.GetProfile().GetName(), &b.trail)
			}
		},
	})
	if err == nil {
		s.arrivals <- arrival{b, l}
	}
	return err
}

func (s *swarm) admit() {
	for len(s.arrivals) > 0 {
		a := <-s.arrivals
		a.bot.link = a.link
		s.joined++
	}
}

// setOff starts the walking and the actions.
func (s *swarm) setOff(ctx context.Context) {
	s.setOffAt = time.Now()
	for _, b := range s.bots {
		if full, ok := b.link.(*fullLink); ok && len(s.config.Actions) > 0 {
			s.actors.Go(func() { s.act(ctx, full.Client) })
		}
	}
}

// pace gives each bot a turn every wire.ReportEvery, spread evenly, until stop is closed. It calls
// eachSecond, if given, that often.
func (s *swarm) pace(stop <-chan struct{}, eachSecond func()) {
	round := int64(len(s.bots))
	beat, second := time.NewTicker(time.Millisecond), time.Tick(time.Second)
	defer beat.Stop()
	for {
		select {
		case <-stop:
			return
		case <-second:
			if eachSecond != nil {
				eachSecond()
			}
		case <-beat.C:
			s.admit()
			due := int64(float64(round) * float64(time.Since(s.began)) / float64(wire.ReportEvery))
			// More than a round behind, turns are skipped. The rate of reports shows it.
			for s.turns = max(s.turns, due-round); s.turns < due; s.turns++ {
				if b := s.bots[s.turns%round]; b.link != nil {
					b.turn(time.Now(), !s.setOffAt.IsZero(), s.buffer[:])
				}
			}
		}
	}
}

func (s *swarm) paceFor(ctx context.Context, d time.Duration, eachSecond func()) {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	s.pace(ctx.Done(), eachSecond)
}

// leave closes every link. The run's context must have ended.
func (s *swarm) leave() {
	var closing sync.WaitGroup
	for _, b := range s.bots {
		if b.link != nil {
			closing.Go(b.link.close)
		}
	}
	closing.Wait()
	s.actors.Wait()
}
