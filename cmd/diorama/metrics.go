package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// monitor is the address for an operator's own systems, which players have no need to reach.
type monitor struct {
	*prometheus.Registry
	listener net.Listener // nil unless it was asked for
}

func openMonitor(ctx context.Context, address string) (m monitor, err error) {
	if m.Registry = prometheus.NewRegistry(); address == "" {
		return m, nil
	}
	m.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	if m.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", address); err != nil {
		return m, fmt.Errorf("%w; choose another address with --metrics", err)
	}
	slog.Info("Metrics are served", "link", linkTo(m.listener.Addr().(*net.TCPAddr))+"metrics")
	return m, nil
}

// serve answers until the monitor is closed. The site is ready when its /healthz says so, until ctx ends.
func (m monitor) serve(ctx context.Context, site http.Handler) {
	if m.listener == nil {
		return
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /livez", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	routes.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if r = r.Clone(r.Context()); ctx.Err() != nil {
			http.Error(w, "stopping", http.StatusServiceUnavailable)
			return
		}
		r.URL.Path = "/healthz"
		site.ServeHTTP(w, r)
	})
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	go server.Serve(m.listener) //nolint:errcheck // It ends when the listener is closed.
}

func (m monitor) close() {
	if m.listener != nil {
		_ = m.listener.Close() // nothing is lost with it
	}
}
