package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// repeats is how many times each command is timed. The median counts.
const repeats = 5

// stopwatch collects milliseconds by what was timed. After an error it times nothing more.
type stopwatch struct {
	order []string
	times map[string][]float64
	err   error
}

func (s *stopwatch) time(what string, do func() error) {
	if s.err != nil {
		return
	}
	began := time.Now()
	if err := do(); err != nil {
		s.err = fmt.Errorf("%s: %w", what, err)
	}
	if s.times[what] == nil {
		s.order = append(s.order, what)
	}
	s.times[what] = append(s.times[what], time.Since(began).Seconds()*1000)
}

// commands times what authors, owners and players do, in a usual world and in one ten times as large.
func (b *bench) commands(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	var watches [2]*stopwatch
	for i, e := range []estate{1, 10} {
		watches[i] = &stopwatch{times: map[string][]float64{}}
		t := &timing{stopwatch: watches[i], estate: e, binary: b.binary, dir: filepath.Join(b.dir, fmt.Sprint("estate", e))}
		if t.all(ctx); t.err != nil {
			return t.err
		}
	}
	for _, what := range watches[0].order {
		b.table.add(line{what: what + ": usual, ten times", ours: fmt.Sprintf("%.0f, %.0f ms", percentile(watches[0].times[what], 50), percentile(watches[1].times[what], 50))})
	}
	return nil
}

// timing is the commands' run in one world.
type timing struct {
	*stopwatch
	estate      estate
	binary, dir string
	owner       string // the link, once there is a host
}

func (t *timing) world() string { return filepath.Join(t.dir, "world") }

func (t *timing) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.binary, args...)
	cmd.Dir = t.dir
	cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+t.dir, "XDG_CONFIG_HOME="+t.dir, "DIORAMA_OWNER="+t.owner)
	return cmd
}

// run times a command line, with the input that it is given.
func (t *timing) run(ctx context.Context, what, input string, args ...string) {
	cmd := t.command(ctx, args...)
	cmd.Stdin = strings.NewReader(input)
	t.time(what, func() error {
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%.2000s", err, output)
		}
		return nil
	})
}

func (t *timing) all(ctx context.Context) {
	t.err = t.estate.write(t.world())
	for n := range repeats {
		t.run(ctx, "new", "", "new", fmt.Sprint("new", n))
		t.run(ctx, "check", "", "check", "world")
		t.run(ctx, "eval", "", "eval", "world", "world.state.ledger.entry1")
		t.run(ctx, "test", "", "test", "world")
		t.run(ctx, "inspect", "", "inspect", "world/model.wrl")
	}
	t.run(ctx, "solve", "", "solve", "world", "--states", "100") // once, since it takes seconds
	h := &host{command: func(listen string) *exec.Cmd {
		return t.command(ctx, "serve", "world", "--data", "data", "--listen", listen)
	}}
	if t.err != nil {
		return
	} else if t.err = h.start("127.0.0.1:0"); t.err != nil {
		return
	}
	defer h.kill()
	t.err = t.populate(ctx, h.url.String())
	for range repeats {
		h.kill()
		t.time("serve, until ready", func() error { return h.start("127.0.0.1:0") })
	}
	if t.err != nil {
		return
	}
	t.owner = h.owner
	t.play(ctx, h.url.String())
	for n := range repeats {
		t.run(ctx, "play: join, look, act and leave", "look\nopen crate0\nbag\n", "play", h.url.String(), "--name", "Terminal")
		t.run(ctx, "admin status", "", "admin", "status")
		t.run(ctx, "snapshot save", "", "snapshot", "save", fmt.Sprint("copy", n), "--data", "data")
		t.run(ctx, "snapshot load", "", "snapshot", "load", fmt.Sprint("copy", n), "--data", "data")
	}
}

// populate makes the characters that the world has saved.
func (t *timing) populate(ctx context.Context, link string) error {
	const atOnce = 50
	failures := make(chan error)
	for first := range atOnce {
		go func() {
			var err error
			for n := first; n < t.estate.characters() && err == nil; n += atOnce {
				var v *visitor
				if v, err = visit(ctx, link, fmt.Sprint("Tenant", n)); err == nil {
					err = v.types(ctx, "beg steward")
					v.Close()
				}
			}
			failures <- err
		}()
	}
	var err error
	for range atOnce {
		err = errors.Join(err, <-failures)
	}
	return err
}

// play times each action from the Go client, until its reply.
func (t *timing) play(ctx context.Context, link string) {
	var ann, bob *visitor
	for n := range repeats {
		t.time("join", func() (err error) { bob, err = visit(ctx, link, fmt.Sprint("Bob", n)); return err })
		t.time("join", func() (err error) { ann, err = visit(ctx, link, fmt.Sprint("Ann", n)); return err })
		if t.err != nil {
			return
		}
		for _, a := range []struct {
			who        *visitor
			what, line string
		}{
			{ann, "look", "look"},
			{ann, "say", "say Hello"},
			{ann, "who", "who"},
			{ann, "an action", "beg steward"},
			{ann, "an action that changes a large value", "pay steward"},
			{ann, "bag", "bag"},
			{ann, "talk", "talk steward"},
			{ann, "choose a reply", "1"},
			{ann, "shop", "shop steward"},
			{ann, "buy", "buy relic 1 from steward"},
			{ann, "combine", "combine item1 coin"},
			{ann, "drop", "drop made1"},
			{ann, "take", "take made1"},
			{ann, "a step of a trade", "trade " + bob.name},
			{bob, "a step of a trade", "accept"},
			{ann, "a step of a trade", "offer coin"},
			{ann, "a step of a trade", "cancel"},
		} {
			t.time(a.what, func() error { return a.who.types(ctx, a.line) })
		}
		t.time("complete a line", func() error { _, err := ann.Complete(ctx, "open cr"); return err })
		bob.Close()
		// Each Ann stays a scene beyond the last one, so she has to wake it.
		defer ann.Close()
		for range n {
			t.err = errors.Join(t.err, ann.cross(ctx, "onward"))
		}
		t.time("walk through a portal and act", func() error { return errors.Join(ann.cross(ctx, "onward"), ann.types(ctx, "beg steward")) })
	}
}
