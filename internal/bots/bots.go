// Package bots puts load on a world and measures what its players would feel.
//
// Every bot walks and reports. A few are probes, which decode the pose stream with the real client
// and time each pose from the bot that made it. The rest only count frames, and one loop serves
// them all, so that thousands fit on a core.
package bots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/atlas"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Config describes a run.
type Config struct {
	Link  string
	Count int
	// Probes and Stalled are among Count. The stalled stop reading, but not walking, while the run
	// is measured.
	Probes, Stalled int
	// JoinAtOnce bounds the joins that are under way.
	JoinAtOnce int
	// The bots set off when all have joined, and are measured For a time after the Warmup.
	Warmup, For time.Duration
	Sight       *wire.Sight

	// Varied paths curve, stop and jump. Others run straight from one waypoint to the next.
	Varied bool
	// Speed multiplies the scene's pace. Above 1, it is cheating.
	Speed float64
	// Each bot's link is held up for as long as Jitter again and again, and for Stall now and then.
	Jitter, Stall time.Duration

	// Each bot does Rate of the Actions a second, picked at random.
	Actions []*wire.Act
	Rate    float64

	// Progress gets a line as each phase begins.
	Progress io.Writer
}

// The lines of progress that a program may wait for begin with these.
const (
	ProgressMeasuring = "Measuring"
	ProgressMeasured  = "Measured"
)

func (c *Config) check() error {
	switch {
	case c.Count < 1 || c.JoinAtOnce < 1:
		return errors.New("it takes at least one bot, and one join at a time")
	case c.Probes < 0 || c.Stalled < 0 || c.Stalled >= c.Count:
		return errors.New("probes and stalled readers cannot be negative, and some bots must go on reading")
	case c.For <= 0 || c.Warmup < 0 || c.Jitter < 0 || c.Stall < 0:
		return errors.New("durations cannot be negative, and the one to measure for cannot be zero")
	case !(c.Speed > 0 && c.Speed <= 100):
		return errors.New("the speed factor must be above 0 and at most 100")
	case len(c.Actions) > 0 && !(c.Rate >= 0.001 && c.Rate <= 100):
		return errors.New("each bot can act from 0.001 to 100 times a second; for more, add bots")
	}
	return nil
}

// Run joins, warms up, measures and leaves. If ctx ends while it measures, the result covers the
// time until then. If only some of the bots could join, it returns both a result and the reason.
func Run(ctx context.Context, config Config) (*Result, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	// Without its terrain a bot would walk into walls, so that ends the run.
	var lost error
	maps := atlas.Atlas{Fetch: func(ctx context.Context, address string) ([]byte, error) {
		return client.Dialer{}.Fetch(ctx, config.Link, address)
	}}
	s := newSwarm(config, func(scene *wire.Scene) *space.Terrain {
		terrain, err := maps.Terrain(ctx, scene)
		if err != nil {
			lost, terrain = fmt.Errorf("the terrain of %q: %w", scene.GetId(), err), space.Flat(1, 1)
			cancel()
		}
		return terrain
	})
	defer s.leave()
	defer cancel()

	refusal := s.join(ctx)
	if s.joined == 0 {
		return nil, refusal
	}
	fmt.Fprintf(config.Progress, "Joined %d of %d in %.1f s\n", s.joined, config.Count, s.joinTook.Seconds())

	s.setOff(ctx)
	s.paceFor(ctx, config.Warmup, nil)
	if ctx.Err() != nil {
		return nil, cmp.Or(lost, errors.New("stopped before anything was measured"))
	}
	fmt.Fprintf(config.Progress, "%s for %v\n", ProgressMeasuring, config.For)
	result := s.measure(ctx)
	fmt.Fprintln(config.Progress, ProgressMeasured)
	result.StalledReaders = s.wakeStalled(ctx)

	if refusal != nil {
		refusal = fmt.Errorf("%d of %d bots could not join: %w", config.Count-s.joined, config.Count, refusal)
	}
	return result, cmp.Or(lost, refusal)
}
