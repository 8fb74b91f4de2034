package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/bots"
)

const hostCore, loadCore = "0", "1"

// pinned returns a command for the binary on one core. Taskset becomes it, so the id is its own.
func (b *bench) pinned(ctx context.Context, core string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, "taskset", append([]string{"-c", core, b.binary}, args...)...)
}

// host is "diorama serve".
type host struct {
	command func(listen string) *exec.Cmd
	data    string
	cmd     *exec.Cmd
	url     *url.URL
	owner   string  // the owner's link
	readyMs float64 // from starting to printing its link
}

// serve starts a host with fresh data.
func (b *bench) serve(ctx context.Context, portable bool, settings ...string) (*host, error) {
	data, err := os.MkdirTemp(b.dir, "data-")
	if err != nil {
		return nil, err
	}
	h := &host{data: data, command: func(listen string) *exec.Cmd {
		cmd := b.pinned(ctx, hostCore, "serve", "crowd", "--data", data, "--listen", listen)
		for _, setting := range settings {
			cmd.Args = append(cmd.Args, "--set", setting)
		}
		if portable {
			cmd.Env = append(os.Environ(), "DIORAMA_PORTABLE_SOCKETS=1")
		}
		cmd.Stderr = b.log
		return cmd
	}}
	return h, h.start("127.0.0.1:0")
}

func (h *host) start(listen string) error {
	h.cmd = h.command(listen)
	stdout, err := h.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	began := time.Now()
	if err := h.cmd.Start(); err != nil {
		return err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if link, ok := strings.CutPrefix(lines.Text(), "Play: "); ok {
			h.readyMs = time.Since(began).Seconds() * 1000
			lines.Scan()
			h.owner = strings.TrimPrefix(lines.Text(), "Owner: ")
			h.url, err = url.Parse(strings.TrimSpace(link))
			return err
		}
	}
	return errors.Join(errors.New("the host did not start"), h.cmd.Wait())
}

// kill is kill -9.
func (h *host) kill() {
	if h.cmd.Process != nil && h.cmd.Process.Kill() == nil {
		_ = h.cmd.Wait() // It can only say that it was killed.
	}
}

func (h *host) remove() {
	h.kill()
	_ = os.RemoveAll(h.data) // The folder above goes at the end in any case.
}

// usage is what a process has spent up to a moment.
type usage struct {
	at     time.Time
	cpu    time.Duration
	memory float64 // MB resident
}

// usage is zero for a host that has died, which its load reports as drops.
func (h *host) usage() usage {
	const clockTick = 10 * time.Millisecond // of /proc, on every architecture
	u := usage{at: time.Now()}
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", h.cmd.Process.Pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) < 22 {
		return u
	}
	// proc(5) counts from 1, and from two fields earlier.
	field := func(number int) int64 {
		n, _ := strconv.ParseInt(string(fields[number-3]), 10, 64)
		return n
	}
	u.cpu = time.Duration(field(14)+field(15)) * clockTick
	u.memory = float64(field(24)) * float64(os.Getpagesize()) / (1 << 20)
	return u
}

// cpuSince returns percent of one core.
func (u usage) cpuSince(before usage) float64 {
	return 100 * (u.cpu - before.cpu).Seconds() / u.at.Sub(before.at).Seconds()
}

// load is "diorama bots".
type load struct {
	cmd      *exec.Cmd
	stdout   bytes.Buffer
	progress *bufio.Scanner
	lastSaid string
}

func (b *bench) startLoad(ctx context.Context, h *host, players int, warmup, measure time.Duration, flags string) (*load, error) {
	flags = fmt.Sprintf("--json --verbose --count %d --warmup %v --for %v %s", players, warmup, measure, flags)
	l := &load{cmd: b.pinned(ctx, loadCore, append([]string{"bots", h.url.String()}, strings.Fields(flags)...)...)}
	l.cmd.Stdout = &l.stdout
	stderr, err := l.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	l.progress = bufio.NewScanner(stderr)
	return l, l.cmd.Start()
}

// await returns when the load reaches a phase, or has ended.
func (l *load) await(phase string) {
	for l.progress.Scan() {
		if l.lastSaid = l.progress.Text(); strings.HasPrefix(l.lastSaid, phase) {
			return
		}
	}
}

func (l *load) finish() (result bots.Result, err error) {
	for l.progress.Scan() {
		l.lastSaid = l.progress.Text()
	}
	if err := l.cmd.Wait(); err != nil {
		return result, fmt.Errorf("%s (%w)", l.lastSaid, err)
	}
	err = json.Unmarshal(l.stdout.Bytes(), &result)
	return result, err
}

// interrupt ends the measuring early.
func (l *load) interrupt() (bots.Result, error) {
	_ = l.cmd.Process.Signal(os.Interrupt) // If it has ended already, finish says how.
	return l.finish()
}
