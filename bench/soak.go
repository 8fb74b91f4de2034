package main

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:embed worlds/soak.ts
var soakWorld []byte

const (
	// A gauge is flat if its level in the soak's last quarter is at most this many times that in the second.
	flat = 1.1
	// settling is time for a host to drop the last silent socket, and then to put its scene away.
	settling = forgotten + 35*time.Second
	// spare is how many more goroutines or descriptors a host may keep than it began with: pooled VMs and their like.
	spare = 12
)

// gauge is one of a host's metrics.
type gauge struct {
	name, metric string
	unit         float64
	percentile   int  // of a period's readings, which stands for the period
	returns      bool // to where it began, once everyone has left; memory does only after a collection
}

func gauges() []gauge {
	return []gauge{
		{"goroutines", "go_goroutines", 1, 50, true},
		{"descriptors", "process_open_fds", 1, 50, true},
		// Most readings of the heap also count garbage, and what waits for slow readers.
		{"heap at its tenth percentile, MB", "go_memstats_heap_alloc_bytes", 1 << 20, 10, false},
		{"heap at its lowest, MB", "go_memstats_heap_alloc_bytes", 1 << 20, 0, false},
		{"resident, MB", "process_resident_memory_bytes", 1 << 20, 50, false},
	}
}

// reading is the value of each metric at a moment.
type reading map[string]float64

func scrape(ctx context.Context, address string) (reading, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	r, lines := reading{}, bufio.NewScanner(response.Body)
	for lines.Scan() {
		metric, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			r[metric] = value
		}
	}
	for _, g := range gauges() {
		if r[g.metric] == 0 {
			return nil, errors.Join(fmt.Errorf("the metrics lack %s", g.metric), lines.Err())
		}
	}
	return r, lines.Err()
}

func (g gauge) level(series []reading) float64 {
	values := make([]float64, len(series))
	for i, r := range series {
		values[i] = r[g.metric] / g.unit
	}
	return percentile(values, g.percentile)
}

func percentile(values []float64, p int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*p/100]
}

// trend returns the levels of the second quarter and the last. The first is for caches and pools to fill.
func (g gauge) trend(series []reading) (early, late float64) {
	quarter := len(series) / 4
	return g.level(series[quarter : 2*quarter]), g.level(series[len(series)-quarter:])
}

func (b *bench) soak(ctx context.Context) error {
	h, metrics, err := b.serveSoak(ctx)
	if err != nil {
		return err
	}
	defer h.remove()
	before, err := scrape(ctx, metrics)
	if err != nil {
		return err
	}
	c, until, over := &churn{link: h.url.String(), log: b.log, counts: map[string]int{}}, time.Now().Add(b.soakFor), make(chan struct{})
	go func() {
		defer close(over)
		c.run(ctx, until)
	}()
	idle := h.usage()
	series, err := b.watch(ctx, metrics, until)
	if err != nil {
		return err
	}
	cpu := h.usage().cpuSince(idle)
	<-over
	pause(ctx, settling)
	after, err := scrape(ctx, metrics)
	if err != nil {
		return err
	}

	done := 0
	for _, what := range slices.Sorted(maps.Keys(c.counts)) {
		done += c.counts[what]
		b.table.add(line{what: "soak: " + what, ours: strconv.Itoa(c.counts[what])})
	}
	b.table.add(line{what: "soak: of all those, failed", ours: strconv.Itoa(c.failed), target: "under 1 in 100", met: 100*c.failed < done})
	b.table.add(line{what: "soak: CPU", ours: fmt.Sprintf("%.0f%%", cpu)})
	for _, g := range gauges() {
		early, late := g.trend(series)
		b.table.add(line{
			what: "soak: " + g.name + ", second quarter and last", ours: fmt.Sprintf("%.1f, %.1f", early, late),
			target: fmt.Sprintf("at most %.1f times", flat), met: late <= flat*early,
		})
		if first, last := before[g.metric], after[g.metric]; g.returns {
			b.table.add(line{
				what: "soak: " + g.name + ", before and after", ours: fmt.Sprintf("%.0f, %.0f", first, last),
				target: fmt.Sprintf("at most %d more", spare), met: last <= first+spare,
			})
		}
	}
	return nil
}

// watch reads the metrics each second, and logs the levels of each twentieth of the soak.
func (b *bench) watch(ctx context.Context, metrics string, until time.Time) (series []reading, err error) {
	for part := 19; part >= 0; part-- {
		from, end := len(series), until.Add(-b.soakFor*time.Duration(part)/20)
		for len(series) == from || time.Now().Before(end) {
			pause(ctx, time.Second)
			r, err := scrape(ctx, metrics)
			if err != nil {
				return nil, err
			}
			series = append(series, r)
		}
		fmt.Fprintf(b.log, "  %6v", (b.soakFor - until.Sub(end)).Round(time.Second))
		for _, g := range append(gauges(), gauge{name: "players", metric: "diorama_players", unit: 1, percentile: 50}) {
			fmt.Fprintf(b.log, "  %s %5.1f", g.name, g.level(series[from:]))
		}
		fmt.Fprintln(b.log)
	}
	return series, nil
}

// serveSoak starts a host on both cores, and returns the address of its metrics too.
func (b *bench) serveSoak(ctx context.Context) (h *host, metrics string, err error) {
	world, data := filepath.Join(b.dir, "soak.ts"), filepath.Join(b.dir, "soak-data")
	if err := os.WriteFile(world, soakWorld, 0o600); err != nil {
		return nil, "", err
	}
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", err
	}
	metrics = free.Addr().String()
	h = &host{data: data, command: func(listen string) *exec.Cmd {
		return exec.CommandContext(ctx, b.binary, "serve", world, "--data", data, "--listen", listen, "--metrics", metrics)
	}}
	return h, metrics, errors.Join(free.Close(), h.start("127.0.0.1:0"))
}
