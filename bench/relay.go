package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/diorama-worlds/diorama/internal/bots"
)

// relayed is what a crowd saw through a relay, and what the relay spent.
type relayed struct {
	outcome
	hostCPU float64
}

func (b *bench) relay(ctx context.Context) error {
	for _, t := range []trial{{shape: city, players: 1000}, {shape: plaza, players: 1000}} {
		o, err := b.tryRelay(ctx, t, "Share")
		if err != nil {
			return err
		}
		b.table.add(line{
			what: of(t.shape, &o.outcome, "the relay's CPU"), ours: fmt.Sprintf("%.0f%% (host %.0f%%), %.0f MB", o.cpu, o.hostCPU, o.memory),
			target: "under 50%, keeping up", met: o.cpu < 50 && o.passes(),
		})
	}
	few := trial{shape: plaza, players: 100, flags: "--probes 20"}
	direct, err := b.tryRelay(ctx, few, "Play")
	if err != nil {
		return err
	}
	through, err := b.tryRelay(ctx, few, "Share")
	if err != nil {
		return err
	}
	added := through.P99Ms - direct.P99Ms
	b.table.add(line{
		what: of(plaza, &through.outcome, "p99 move to seen that the relay adds"), ours: fmt.Sprintf("%.1f ms (%.1f to %.1f)", added, direct.P99Ms, through.P99Ms),
		target: "under 5 ms", met: added < 5 && through.passes(),
	})
	return nil
}

// tryRelay sends a crowd to the link that a host with a relay prints after the given word. The relay
// has the host's core to itself, and the host shares the load's.
func (b *bench) tryRelay(ctx context.Context, t trial, word string) (*relayed, error) {
	ctx, cancel := b.bounded(ctx)
	defer cancel()
	relay, err := b.launch(ctx, hostCore, "Relay", "relay")
	if err != nil {
		return nil, err
	}
	defer relay.remove()
	args := []string{"serve", "crowd", "--relay", relay.url.String()}
	t.players = min(t.players, b.most)
	for _, setting := range t.settings() {
		args = append(args, "--set", setting)
	}
	h, err := b.launch(ctx, loadCore, word, args...)
	if err != nil {
		return nil, err
	}
	defer h.remove()
	l, err := b.startLoad(ctx, h, t.players, b.warmup, b.measure, t.flags)
	if err != nil {
		return nil, err
	}
	l.await(bots.ProgressMeasuring)
	before, hostBefore := relay.usage(), h.usage()
	l.await(bots.ProgressMeasured)
	after, hostAfter := relay.usage(), h.usage()
	result, err := l.finish()
	o := &relayed{outcome{Result: result, cpu: after.cpuSince(before), memory: after.memory}, hostAfter.cpuSince(hostBefore)}
	fmt.Fprintf(b.log, "  %v by %s; the relay as %v\n", t, word, &o.outcome)
	return o, err
}

// launch starts a command with fresh data, and takes the link that it prints after a word.
func (b *bench) launch(ctx context.Context, core, word string, args ...string) (*host, error) {
	data, err := os.MkdirTemp(b.dir, "data-")
	if err != nil {
		return nil, err
	}
	h := &host{data: data, cmd: b.pinned(ctx, core, append(args, "--data", data, "--listen", "127.0.0.1:0")...)}
	h.cmd.Stderr = b.log
	stdout, err := h.cmd.StdoutPipe()
	if err := errors.Join(err, h.cmd.Start()); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if link, ok := strings.CutPrefix(lines.Text(), word+": "); ok {
			h.url, err = url.Parse(link)
			return h, err
		}
	}
	return nil, errors.Join(errors.New(args[0]+" did not start"), h.cmd.Wait())
}
