// Package meter is the figures that a host gives Prometheus. They outlast its restarts and reloads.
package meter

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
)

// Meter is one world's figures. It is safe for concurrent use.
type Meter struct {
	Players, Scenes, Backlog   prometheus.Gauge
	Commands, Faults, Restarts prometheus.Counter
	// Refusals counts by the label "reason".
	Refusals *prometheus.CounterVec
	Tick     prometheus.Histogram
}

// New returns a meter that no registry has yet.
func New() *Meter {
	named := func(name, help string) prometheus.Opts {
		return prometheus.Opts{Namespace: "diorama", Name: name, Help: help}
	}
	gauge := func(name, help string) prometheus.Gauge {
		return prometheus.NewGauge(prometheus.GaugeOpts(named(name, help)))
	}
	counter := func(name, help string) prometheus.Counter {
		return prometheus.NewCounter(prometheus.CounterOpts(named(name, help)))
	}
	refusals := prometheus.NewCounterVec(prometheus.CounterOpts(named("refusals_total", "Sockets that were turned away.")), []string{"reason"})
	for _, reason := range []string{"origin", "limit", "sign-in", "invitation", "owner"} {
		refusals.WithLabelValues(reason) // with no zero before it, the first refusal would not show in a rate
	}
	return &Meter{
		Players:  gauge("players", "Players who are connected to this process."),
		Scenes:   gauge("scenes", "Scenes and instances that have players here."),
		Backlog:  gauge("commit_backlog", "Changes that were waiting for the disk at the last tick."),
		Commands: counter("commands_total", "Commands that players have sent."),
		Faults:   counter("script_errors_total", "Handlers that have failed."),
		Restarts: counter("restarts_total", "Times that the world could not save, and started again from its last save."),
		Refusals: refusals,
		Tick: prometheus.NewHistogram(prometheus.HistogramOpts{
			Namespace: "diorama", Name: "tick_seconds", Help: "How long a scene's tick takes. One is due every 0.05 s.",
			Buckets: []float64{0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5},
		}),
	}
}

// Register adds the figures to a registry.
func (m *Meter) Register(r prometheus.Registerer) (err error) {
	for _, c := range []prometheus.Collector{m.Players, m.Scenes, m.Backlog, m.Commands, m.Faults, m.Restarts, m.Refusals, m.Tick} {
		err = errors.Join(err, r.Register(c))
	}
	return err
}
