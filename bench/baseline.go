package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"github.com/diorama-worlds/diorama/internal/bots"
)

// baseline is the one JSON object that a runner prints.
//
// A runner is called as "RUNNER city|plaza PLAYERS". Its environment gives WARMUP and MEASURE in
// seconds, SERVER_CPU and LOAD_CPU to pin to, and STALL=pong if one client is to stop reading. It
// starts its own server and load, and ends them when it exits or gets SIGTERM.
type baseline struct {
	CPU          float64 `json:"serverCpuPct"`
	Memory       float64 `json:"rssMB"`
	MemoryBefore float64 `json:"rssBeforeStallMB"`
	IdleMemory   float64 `json:"idleRssMB"`
	ReadyMs      float64 `json:"startMs"`
	JoinS        float64 `json:"joinS"`
	Bytes        float64 `json:"bytesPerClientSec"`
	Frames       float64 `json:"statePerSec"`
	Reports      float64 `json:"posesPerSec"`
	P50Ms        float64 `json:"p50Ms"`
	P99Ms        float64 `json:"p99Ms"`
	Samples      int64   `json:"samples"`
	Unmatched    int64   `json:"unmatched"`
	Dropped      int     `json:"disconnected"`
	Neighbours   float64 `json:"neighbours"`
	LoadCPU      float64 `json:"loadCpuPct"`
}

func (b *bench) tryBaseline(ctx context.Context, t trial) (*outcome, error) {
	cmd := exec.CommandContext(ctx, b.runner, t.shape, strconv.Itoa(t.players))
	cmd.Env = append(os.Environ(), "SERVER_CPU="+hostCore, "LOAD_CPU="+loadCore,
		fmt.Sprint("WARMUP=", b.warmup.Seconds()), fmt.Sprint("MEASURE=", max(b.measure, t.atLeast).Seconds()))
	if t.stalled {
		cmd.Env = append(cmd.Env, "STALL=pong")
	}
	cmd.Stderr, cmd.WaitDelay = b.log, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	output, err := cmd.Output()
	if err != nil {
		return nil, err
	}
	var r baseline
	if err := json.Unmarshal(output, &r); err != nil {
		return nil, fmt.Errorf("the runner's output: %w", err)
	}
	return &outcome{
		cpu: r.CPU, memory: r.Memory, growth: r.Memory - r.MemoryBefore, idleMemory: r.IdleMemory, readyMs: r.ReadyMs,
		Result: bots.Result{
			Count: t.players, Joined: t.players, JoinS: r.JoinS, Dropped: r.Dropped,
			P50Ms: r.P50Ms, P99Ms: r.P99Ms, Samples: r.Samples, Unmatched: r.Unmatched,
			FramesPerClientS: r.Frames, BytesPerClientS: r.Bytes, ReportsPerClientS: r.Reports,
			Neighbours: r.Neighbours, LoadCPU: r.LoadCPU,
		},
	}, nil
}
