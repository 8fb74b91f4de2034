package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/diorama-worlds/diorama/internal/bots"
)

// row is a question that adds a few lines to the table.
type row struct {
	name, about string
	run         func(*bench, context.Context) error
}

func rows() []row {
	return []row{
		{"start", "time to start, idle memory, and latency with 1,000 players", (*bench).start},
		{"city", "the cost of 1,500 players who each see about 50", (*bench).city},
		{"city-max", "the most such players that pass", (*bench).cityMax},
		{"plaza", "the cost of 1,000 players who all see each other", (*bench).plaza},
		{"plaza-max", "the most such players that pass", (*bench).plazaMax},
		{"limits", "5,000 players in the plaza with the default view", (*bench).limits},
		{"stall", "a client that stops reading", (*bench).stall},
		{"linear", "cost for each player, from 500 to 5,000", (*bench).linear},
		{"varied", "paths that curve, stop and jump", (*bench).varied},
		{"portable", "the host's portable sockets", (*bench).portable},
		{"sleeping", "1,000 scenes with no one in them", (*bench).sleeping},
		{"busy", "four scenes of 1,000 players", (*bench).busy},
		{"join", "5,000 joins, and what those inside feel of them", (*bench).join},
		{"restart", "5,000 reconnects after kill -9", (*bench).restart},
		{"actions", "scripted, durable actions", (*bench).actions},
		{"relay", "what a relay spends on 1,000 players, and the delay that it adds for 100", (*bench).relay},
		{"honest", "honest players on bad links, with teleports and speed changes", (*bench).honest},
		{"cheater", "players at 1.5 times the speed", (*bench).cheater},
	}
}

// extraRows run only when they are asked for.
func extraRows() []row {
	return []row{
		{"commands", "every command and action, in a usual world and one ten times as large", (*bench).commands},
		{"soak", "20 minutes of churn, slow readers and script errors", (*bench).soak},
	}
}

func cpuOf(o *outcome) float64     { return o.cpu }
func memoryOf(o *outcome) float64  { return o.memory }
func bytesOf(o *outcome) float64   { return o.BytesPerClientS }
func latencyOf(o *outcome) float64 { return o.P99Ms }

// of names a figure by the crowd that it was really taken from.
func of(shape string, o *outcome, figure string) string {
	return fmt.Sprintf("%s, %d players: %s", shape, o.Count, figure)
}

func (b *bench) start(ctx context.Context) error {
	ours, theirs, err := b.tryBoth(ctx, trial{shape: plaza, players: 1000})
	if err != nil {
		return err
	}
	within := func(what, format string, limit float64, figure func(*outcome) float64) {
		l := line{what: what, ours: fmt.Sprintf(format, figure(ours)), target: "under " + fmt.Sprintf(format, limit), met: figure(ours) < limit}
		if theirs != nil {
			l.theirs = fmt.Sprintf(format, figure(theirs))
		}
		b.table.add(l)
	}
	within("start to ready, with no data yet", "%.0f ms", 300, func(o *outcome) float64 { return o.readyMs })
	within("memory when idle", "%.0f MB", 60, func(o *outcome) float64 { return o.idleMemory })
	within(of(plaza, ours, "p99 move to seen"), "%.0f ms", 100, latencyOf)
	return nil
}

func (b *bench) city(ctx context.Context) error {
	ours, theirs, err := b.tryBoth(ctx, trial{shape: city, players: 1500})
	if err != nil {
		return err
	}
	b.table.beside(of(city, ours, "others within 30 m"), "%.0f", ours, theirs, 0, func(o *outcome) float64 { return o.Neighbours })
	b.table.beside(of(city, ours, "CPU"), "%.0f%%", ours, theirs, 0.4, cpuOf)
	b.table.beside(of(city, ours, "bytes a second for each"), "%.0f", ours, theirs, 0.5, bytesOf)
	b.table.beside(of(city, ours, "memory"), "%.0f MB", ours, theirs, 1.0/3, memoryOf)
	b.table.beside(of(city, ours, "p99 move to seen"), "%.0f ms", ours, theirs, 0, latencyOf)
	return nil
}

func (b *bench) plaza(ctx context.Context) error {
	ours, theirs, err := b.tryBoth(ctx, trial{shape: plaza, players: 1000})
	if err != nil {
		return err
	}
	b.table.beside(of(plaza, ours, "CPU"), "%.0f%%", ours, theirs, 0, cpuOf)
	b.table.beside(of(plaza, ours, "bytes a second for each, all at the full rate"), "%.0f", ours, theirs, 0.4, bytesOf)
	return nil
}

func (b *bench) cityMax(ctx context.Context) error  { return b.mostPlayers(ctx, city, 1500, 2.9) }
func (b *bench) plazaMax(ctx context.Context) error { return b.mostPlayers(ctx, plaza, 3000, 0) }

// mostPlayers starts the baseline's search at a guess. If times is not zero, Diorama must hold that
// many times more.
func (b *bench) mostPlayers(ctx context.Context, shape string, guess int, times float64) error {
	ours, err := b.search(ctx, trial{shape: shape, players: 5000})
	if err != nil {
		return err
	}
	l := line{what: shape + ": most players that pass", ours: ours.String(), target: "5000", met: ours.passed >= 5000}
	if b.runner != "" {
		theirs, err := b.search(ctx, trial{shape: shape, players: guess, baseline: true})
		if err != nil {
			return err
		}
		if l.theirs = theirs.String(); times > 0 {
			got := float64(ours.passed) / float64(theirs.passed)
			l.ours += fmt.Sprintf(" (%.1f)", got)
			l.target, l.met = fmt.Sprintf("5000, and %.1f of the baseline", times), l.met && theirs.passed > 0 && got >= times
		}
	}
	b.table.add(l)
	return nil
}

func (b *bench) limits(ctx context.Context) error {
	o, err := b.try(ctx, trial{shape: plaza, players: 5000, flags: "--default-limits"})
	if err != nil {
		return err
	}
	b.table.add(line{
		what: of(plaza, o, "default view"), ours: fmt.Sprintf("%.0f shown, %.0f near", o.Shown, o.Near),
		target: "500 shown, 50 near", met: o.Shown >= 490 && o.Near >= 49,
	})
	b.table.atMost(of(plaza, o, "default view, bytes a second for each"), "%.0f", o.BytesPerClientS, 10_000)
	b.addLoad(of(plaza, o, "default view, CPU and p99"), o)
	return nil
}

func (b *bench) addLoad(what string, o *outcome) {
	b.table.add(line{what: what, ours: fmt.Sprintf("%.0f%%, %.0f ms", o.cpu, o.P99Ms), target: "passes", met: o.passes()})
}

func (b *bench) stall(ctx context.Context) error {
	const stall = 10 * time.Second
	ours, theirs, err := b.tryBoth(ctx, trial{shape: plaza, players: 1000, stalled: true, atLeast: stall})
	if err != nil {
		return err
	}
	what := fmt.Sprintf("a client stops reading for %.0f s: ", ours.Measured)
	b.table.beside(what+"the host grows by", "%+.1f MB", ours, theirs, 0, func(o *outcome) float64 { return o.growth })
	reader := ours.StalledReaders
	b.table.add(line{
		what: what + "then it sees the present in", ours: fmt.Sprintf("%.0f ms, after %d frames", reader.CatchUpMs, reader.BacklogFrames),
		target: "it does, and is not dropped", met: reader.CaughtUp == reader.Count && ours.Dropped == 0,
	})
	return nil
}

func (b *bench) linear(ctx context.Context) error {
	for _, players := range []int{500, 1500, 3000, 5000} {
		o, err := b.try(ctx, trial{shape: city, players: players})
		if err != nil {
			return err
		}
		each := fmt.Sprintf("%.0f%%, %.0f µs", o.cpu, o.cpu*1e4/float64(o.Count))
		b.table.add(line{what: of(city, o, "CPU, and for each player-second"), ours: each, target: "passes", met: o.passes()})
	}
	return nil
}

func (b *bench) varied(ctx context.Context) error {
	for _, t := range []trial{{shape: city, players: 5000}, {shape: plaza, players: 1000}} {
		t.flags = "--paths varied"
		o, err := b.try(ctx, t)
		if err != nil {
			return err
		}
		// Bots that stop send fewer reports, so the usual test of a pass does not apply.
		b.table.add(line{
			what:   of(t.shape, o, "varied paths, CPU, p99 and bytes"),
			ours:   fmt.Sprintf("%.0f%%, %.0f ms, %.0f", o.cpu, o.P99Ms, o.BytesPerClientS),
			target: "150 ms, no corrections", met: o.P99Ms <= 150 && o.Corrections+o.Dropped == 0,
		})
	}
	return nil
}

func (b *bench) portable(ctx context.Context) error {
	t := trial{shape: city, players: 3000, portable: true}
	o, err := b.try(ctx, t)
	if err != nil {
		return err
	}
	b.addLoad(of(city, o, "portable sockets, CPU and p99"), o)
	most, err := b.search(ctx, t)
	if err == nil {
		b.table.add(line{what: "city: most players that pass, portable sockets", ours: most.String()})
	}
	return err
}

func (b *bench) sleeping(ctx context.Context) error {
	ctx, cancel := b.bounded(ctx)
	defer cancel()
	for _, scenes := range []int{1, 1000} {
		h, err := b.serve(ctx, false, fmt.Sprint("CROWD_SCENES=", scenes))
		if err != nil {
			return err
		}
		pause(ctx, time.Second)
		before := h.usage()
		pause(ctx, b.measure/2)
		after := h.usage()
		h.remove()
		b.table.add(line{
			what: fmt.Sprintf("sleeping scenes, %d: CPU, memory and start", scenes),
			ours: fmt.Sprintf("%.1f%%, %.0f MB, %.0f ms", after.cpuSince(before), after.memory, h.readyMs),
		})
	}
	return nil
}

func (b *bench) busy(ctx context.Context) error {
	o, err := b.try(ctx, trial{shape: city, players: 4000, scenes: 4})
	if err == nil {
		b.addLoad(of(city, o, "in four scenes, CPU and p99"), o)
	}
	return err
}

func (b *bench) join(ctx context.Context) error {
	ctx, cancel := b.bounded(ctx)
	defer cancel()
	players := min(5000, b.most)
	h, err := b.serve(ctx, false, trial{shape: city, players: players}.settings()...)
	if err != nil {
		return err
	}
	defer h.remove()
	inside, err := b.startLoad(ctx, h, players/10, time.Second, time.Minute, "--probes 16")
	if err != nil {
		return err
	}
	inside.await(bots.ProgressMeasuring)
	storm, err := b.startLoad(ctx, h, players, 0, time.Second, "--join-at-once 256")
	if err != nil {
		_, _ = inside.interrupt()
		return err
	}
	storm.await(bots.ProgressMeasuring)
	felt, insideErr := inside.interrupt()
	joined, stormErr := storm.finish()
	if err := errors.Join(insideErr, stormErr); err != nil {
		return err
	}
	b.table.atMost(fmt.Sprintf("%d new players join in", players), "%.1f s", joined.JoinS, 10)
	b.table.atMost(fmt.Sprintf("meanwhile, for the %d inside: p99 move to seen", felt.Count), "%.0f ms", felt.P99Ms, 150)
	return nil
}

func (b *bench) restart(ctx context.Context) error {
	const limit = 15 * time.Second
	ctx, cancel := b.bounded(ctx)
	defer cancel()
	players := min(5000, b.most)
	h, err := b.serve(ctx, false, trial{shape: city, players: players}.settings()...)
	if err != nil {
		return err
	}
	defer h.remove()
	l, err := b.startLoad(ctx, h, players, time.Second, limit+time.Second, "")
	if err != nil {
		return err
	}
	l.await(bots.ProgressMeasuring)
	h.kill()
	startErr := h.start(h.url.Host)
	r, err := l.finish()
	if err := errors.Join(startErr, err); err != nil {
		return err
	}
	b.table.add(line{
		what: fmt.Sprintf("%d players, from kill -9 until all are back", players), ours: fmt.Sprintf("%d in %.1f s", r.Rejoined, r.RejoinS),
		target: fmt.Sprintf("all in %.0f s", limit.Seconds()), met: r.Rejoined == players && r.RejoinS <= limit.Seconds(),
	})
	return nil
}

func (b *bench) actions(ctx context.Context) error {
	// A little more is offered than the target, which the edges of the measured time would blur.
	o, err := b.try(ctx, trial{shape: city, players: 200, flags: "--act ring:bell --rate 52"})
	if err != nil {
		return err
	}
	b.table.add(line{
		what: "durable actions a second, CPU and p99", ours: fmt.Sprintf("%.0f, %.0f%%, %.0f ms", o.Actions.PerS, o.cpu, o.Actions.P99Ms),
		target: "10000", met: o.Actions.PerS >= 10_000 && o.Actions.Failed == 0,
	})
	if o, err = b.try(ctx, trial{shape: city, players: 1000, flags: "--act ring:bell --rate 1"}); err != nil {
		return err
	}
	b.table.add(line{
		what: of(city, o, "an action a second each, p99 to reply"), ours: fmt.Sprintf("%.1f ms", o.Actions.P99Ms),
		target: "under 50 ms", met: o.Actions.P99Ms < 50 && o.Actions.PerS > 0 && o.Actions.Failed == 0,
	})
	return nil
}

func (b *bench) honest(ctx context.Context) error {
	o, err := b.try(ctx, trial{
		shape: city, players: 500, atLeast: 12 * time.Second,
		flags: "--paths varied --jitter 200ms --stall 1.5s --act blink:bell,hurry:bell,dawdle:bell --rate 0.5",
	})
	if err == nil {
		b.table.add(line{
			what: "corrections under jitter, stalls, teleports and speed changes", ours: fmt.Sprintf("%d, among %d players", o.Corrections, o.Count),
			target: "none", met: o.Corrections+o.Dropped == 0 && o.Actions.PerS > 0,
		})
	}
	return err
}

func (b *bench) cheater(ctx context.Context) error {
	o, err := b.try(ctx, trial{shape: city, players: 100, atLeast: 6 * time.Second, flags: "--speed 1.5"})
	if err == nil {
		b.table.add(line{
			what: "players at 1.5 times the speed are stopped", ours: fmt.Sprintf("%d of %d in %.1f s", o.Corrected, o.Count, o.CorrectedAfterS),
			target: "all in 5 s", met: o.Corrected == o.Count && o.CorrectedAfterS <= 5,
		})
	}
	return err
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
