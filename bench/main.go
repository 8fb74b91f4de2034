// Bench measures what a crowd costs the real diorama binary, and prints a Markdown table.
//
//	go run ./bench [--baseline RUNNER] [--only ROW,ROW] [--list]
//
// It needs Linux, taskset and two idle cores: the host gets core 0 and the load core 1. All traffic
// stays on loopback.
//
// RUNNER is a program that puts another server through the same workload; see [baseline].
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	b := &bench{table: table{os.Stdout}, log: os.Stderr, outcomes: map[trial]*outcome{}}
	only := flag.String("only", "", "run only these `rows`, separated by commas")
	list := flag.Bool("list", false, "list the rows")
	flag.StringVar(&b.runner, "baseline", "", "the `runner` of a server to compare with")
	flag.StringVar(&b.binary, "binary", "", "measure this `file` instead of building one")
	flag.DurationVar(&b.warmup, "warmup", 3*time.Second, "how long each crowd walks before it is measured")
	flag.DurationVar(&b.measure, "for", 6*time.Second, "how long each crowd is measured")
	flag.DurationVar(&b.soakFor, "soak-for", 20*time.Minute, "how long the soak lasts")
	flag.IntVar(&b.most, "most", 10_000, "use at most this many `players`; few make a quick trial of the benchmark itself")
	flag.Parse()

	chosen, err := choose(*only)
	switch {
	case err != nil:
		return err
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected argument %q; a baseline's runner goes after --baseline", flag.Arg(0))
	case *list:
		for _, r := range rows() {
			fmt.Printf("%-10s %s\n", r.name, r.about)
		}
		for _, r := range extraRows() {
			fmt.Printf("%-10s %s; only with --only\n", r.name, r.about)
		}
		return nil
	case runtime.GOOS != "linux" || runtime.NumCPU() < 2:
		return errors.New("this needs Linux and two cores")
	case b.most < 10:
		return errors.New("--most must be at least 10")
	}

	if b.dir, err = os.MkdirTemp("", "diorama-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.build(ctx); err != nil {
		return err
	}
	return b.runRows(ctx, chosen)
}

func choose(only string) ([]row, error) {
	if only == "" {
		return rows(), nil
	}
	all := append(rows(), extraRows()...)
	var chosen []row
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(all, func(r row) bool { return r.name == strings.TrimSpace(name) })
		if i < 0 {
			return nil, fmt.Errorf("there is no row %q; see --list", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func (b *bench) build(ctx context.Context) error {
	if b.binary != "" {
		return nil
	}
	b.binary = filepath.Join(b.dir, "diorama")
	build := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "github.com/diorama-worlds/diorama/cmd/diorama")
	build.Stderr = b.log
	if err := build.Run(); err != nil {
		return fmt.Errorf("building diorama: %w", err)
	}
	return nil
}

// runRows goes on after a row that fails, so that one failure does not cost the whole table.
func (b *bench) runRows(ctx context.Context, chosen []row) error {
	var failures []error
	b.table.head()
	for _, r := range chosen {
		err := r.run(b, ctx)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil {
			b.table.add(line{what: r.about, ours: "failed"})
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	return errors.Join(failures...)
}
