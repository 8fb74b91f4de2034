package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/bots"
)

// bench is one invocation.
type bench struct {
	table           table
	log             io.Writer
	dir             string // for the binary and the worlds' data
	binary, runner  string
	warmup, measure time.Duration
	soakFor         time.Duration
	most            int
	outcomes        map[trial]*outcome // Rows share trials.
}

// The shapes of a crowd.
const (
	city  = "city"  // about 50 others are within a horizon of 30 m
	plaza = "plaza" // everyone is in a square of 40 m and sees everyone
)

// trial is one crowd on a fresh host.
type trial struct {
	shape    string
	players  int
	baseline bool
	portable bool          // the host uses its portable sockets
	stalled  bool          // one client stops reading
	scenes   int           // that the players are shared between, if several
	atLeast  time.Duration // to measure for
	flags    string        // for "diorama bots"
}

func (t trial) String() string {
	words := []string{t.shape, fmt.Sprint(t.players)}
	for word, applies := range map[string]bool{"baseline": t.baseline, "portable": t.portable, "stalled": t.stalled} {
		if applies {
			words = append(words, word)
		}
	}
	slices.Sort(words[2:])
	return strings.TrimSpace(strings.Join(words, " ") + " " + t.flags)
}

// settings returns the crowd world's.
func (t trial) settings() []string {
	scenes, side, horizon := max(1, t.scenes), 40.0, 60
	if t.shape == city {
		side, horizon = citySide(t.players/scenes), 30
	}
	return []string{fmt.Sprint("CROWD_SIDE=", side), fmt.Sprint("CROWD_HORIZON=", horizon), fmt.Sprint("CROWD_SCENES=", scenes)}
}

// citySide returns the side in metres of the square in which each of so many walkers has, on
// average, 50 others within 30 m.
func citySide(players int) float64 {
	const neighbours, horizon, pairs = 50, 30, 400_000
	if players <= neighbours+1 {
		return 40
	}
	random := rand.New(rand.NewPCG(1, 1))
	// Random waypoints thicken the middle: a walker is somewhere along a leg, and more often a long one.
	walker := func() (x, z float64) {
		for {
			x, z, toX, toZ := random.Float64(), random.Float64(), random.Float64(), random.Float64()
			if along := random.Float64(); random.Float64()*math.Sqrt2 < math.Hypot(toX-x, toZ-z) {
				return x + (toX-x)*along, z + (toZ-z)*along
			}
		}
	}
	distances := make([]float64, pairs) // in a square of side 1
	for i := range distances {
		x1, z1 := walker()
		x2, z2 := walker()
		distances[i] = math.Hypot(x2-x1, z2-z1)
	}
	slices.Sort(distances)
	return max(40, math.Floor(horizon/distances[pairs*neighbours/(players-1)]))
}

// outcome is what the load saw and what the host spent.
type outcome struct {
	bots.Result
	cpu            float64 // percent of one core
	memory, growth float64 // MB resident at the end, and gained while measured
	idleMemory     float64 // MB before anyone joined
	readyMs        float64
}

// passes reports whether the host kept up with a load that was really applied.
func (o *outcome) passes() bool {
	return o.Joined == o.Count && o.Dropped == 0 && o.Samples > 0 && o.P99Ms <= 150 &&
		o.FramesPerClientS >= 18 && o.ReportsPerClientS >= 9.5
}

func (o *outcome) String() string {
	return fmt.Sprintf("host %.0f%% %.0f MB, load %.0f%%, p99 %.0f ms, %.1f frames, %.1f reports, %.0f B/s, %.0f neighbours, %d unmatched, %d corrections, %d dropped",
		o.cpu, o.memory, o.LoadCPU, o.P99Ms, o.FramesPerClientS, o.ReportsPerClientS, o.BytesPerClientS, o.Neighbours, o.Unmatched, o.Corrections, o.Dropped)
}

// try runs a trial, unless an earlier row has.
func (b *bench) try(ctx context.Context, t trial) (*outcome, error) {
	t.players = min(t.players, b.most)
	if known := b.outcomes[t]; known != nil {
		return known, nil
	}
	ctx, cancel := b.bounded(ctx)
	defer cancel()
	run := b.tryDiorama
	if t.baseline {
		run = b.tryBaseline
	}
	o, err := run(ctx, t)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", t, err)
	}
	fmt.Fprintf(b.log, "  %v: %v\n", t, o)
	b.outcomes[t] = o
	return o, nil
}

// tryBoth gives nil for the baseline if there is none.
func (b *bench) tryBoth(ctx context.Context, t trial) (ours, theirs *outcome, err error) {
	if ours, err = b.try(ctx, t); err != nil || b.runner == "" {
		return ours, nil, err
	}
	t.baseline = true
	theirs, err = b.try(ctx, t)
	return ours, theirs, err
}

// bounded ends the processes of a trial that hangs.
func (b *bench) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, b.warmup+b.measure+90*time.Second)
}

func (b *bench) tryDiorama(ctx context.Context, t trial) (*outcome, error) {
	h, err := b.serve(ctx, t.portable, t.settings()...)
	if err != nil {
		return nil, err
	}
	defer h.remove()
	idle := h.usage()

	flags := t.flags
	if t.stalled {
		flags += " --stalled-readers 1"
	}
	l, err := b.startLoad(ctx, h, t.players, b.warmup, max(b.measure, t.atLeast), flags)
	if err != nil {
		return nil, err
	}
	l.await(bots.ProgressMeasuring)
	before := h.usage()
	l.await(bots.ProgressMeasured)
	after := h.usage()
	result, err := l.finish()
	return &outcome{
		Result: result, cpu: after.cpuSince(before), memory: after.memory, growth: after.memory - before.memory,
		idleMemory: idle.memory, readyMs: h.readyMs,
	}, err
}
