package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/certificate"
	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/store"
)

// entrance is the flags that say where players come in.
type entrance struct {
	cmd                 *cobra.Command
	address             string
	chain, key          string
	order               certificate.Order
	proxies             []string
	share               int
	advertised, metrics string

	// Once it is open.
	door    *door.Door
	monitor monitor
}

func entranceFlags(cmd *cobra.Command) *entrance {
	e, flags := &entrance{cmd: cmd}, cmd.Flags()
	flags.StringVar(&e.address, "listen", "127.0.0.1:9701", "the `address` to listen on; port 0 picks a free one")
	flags.StringVar(&e.chain, "tls-cert", "", "serve HTTPS with the certificate chain in this PEM `file`")
	flags.StringVar(&e.key, "tls-key", "", "the PEM `file` with its key")
	flags.StringVar(&e.order.Domain, "domain", "", "serve HTTPS under this `name` on :443; with no --tls-cert, get a certificate and accept its authority's terms")
	flags.StringVar(&e.order.Authority, "acme", certificate.LetsEncrypt, "the `URL` of that authority's ACME directory")
	flags.StringVar(&e.order.Email, "acme-email", "", "an `address` that the authority may write to")
	flags.StringSliceVar(&e.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from this address or `network`; may be repeated")
	flags.IntVar(&e.share, "address-limit", door.DefaultShare, "how many `players` may share one address")
	flags.StringVar(&e.advertised, "advertise", "", "the `URL` at which others reach this process, if it is not where it listens")
	flags.StringVar(&e.metrics, "metrics", "", "serve /metrics, /readyz and /livez on this other `address`")
	cmd.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	return e
}

// open returns the listener and a link to it. The entrance must then be closed.
func (e *entrance) open(ctx context.Context) (net.Listener, string, error) {
	if e.order.Domain != "" && !e.cmd.Flags().Changed("listen") {
		e.address = ":443"
	}
	proxies, err := door.ParseProxies(e.proxies)
	if err = cmp.Or(err, e.check()); err != nil {
		return nil, "", err
	}
	e.door = door.New(proxies, e.share)
	config, err := e.secure(ctx)
	if err != nil {
		return nil, "", err
	}
	listener, err := listen(ctx, e.address)
	if err != nil {
		return nil, "", err
	}
	if e.monitor, err = openMonitor(ctx, e.metrics); err != nil {
		return nil, "", errors.Join(err, listener.Close())
	}
	at := listener.Addr().(*net.TCPAddr)
	switch {
	case config == nil:
		return listener, linkTo(at), nil
	case e.order.Domain == "":
		return tls.NewListener(listener, config), "https://" + reachable(at) + "/", nil
	case at.Port == 443:
		return tls.NewListener(listener, config), "https://" + e.order.Domain + "/", nil
	}
	return tls.NewListener(listener, config), "https://" + net.JoinHostPort(e.order.Domain, strconv.Itoa(at.Port)) + "/", nil
}

func (e *entrance) check() error {
	switch {
	case e.share < 1:
		return errors.New("--address-limit must be at least 1")
	case strings.ContainsAny(e.order.Domain, ":/ "):
		return errors.New("write --domain as a name alone, such as play.example.org; a port goes in --listen")
	case e.advertised != "" && !isPage(e.advertised):
		return errors.New("write --advertise as a link, such as https://example.org/games/")
	}
	return nil
}

// isPage reports whether a link is one that a world's paths and secrets can be added to.
func isPage(link string) bool {
	page, err := url.Parse(link)
	return err == nil && (page.Scheme == "http" || page.Scheme == "https") && page.Host != "" && page.User == nil && !strings.ContainsAny(link, "?#")
}

// secure returns nil for plain HTTP.
func (e *entrance) secure(ctx context.Context) (*tls.Config, error) {
	if e.chain != "" {
		return certificate.FromFiles(e.chain, e.key, slog.Default())
	} else if e.order.Domain == "" {
		return nil, nil
	}
	home, homeErr := store.Home()
	address, err := net.ResolveTCPAddr("tcp", e.address)
	if err := errors.Join(homeErr, err); err != nil {
		return nil, err
	}
	e.order.Storage, e.order.Address, e.order.Log = filepath.Join(home, "certificates"), address, slog.Default()
	return certificate.Obtain(ctx, e.order)
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	// The host pings quiet clients itself, so TCP need not.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}

// public returns the link to give to others, in place of the listener's.
func (e *entrance) public(link string) string {
	if e.advertised != "" {
		return strings.TrimSuffix(e.advertised, "/") + "/"
	}
	return link
}

// serve answers on the listener that open gave, until stop is called. It counts as ready until ctx ends.
func (e *entrance) serve(ctx context.Context, listener net.Listener, handler http.Handler) (failed <-chan error, stop func()) {
	// lastAnswers is how long requests that are under way get to finish.
	const lastAnswers = 500 * time.Millisecond
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10,
		ConnState: e.door.ConnState,
		ErrorLog:  slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug), // any scanner's failed handshake
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	e.monitor.serve(ctx, handler)
	return ended, func() {
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastAnswers)
		defer cancel()
		if server.Shutdown(patience) != nil {
			_ = server.Close() // its listener is closed already
		}
	}
}

func (e *entrance) close(listener net.Listener) {
	_ = listener.Close() // a server may have done so
	e.monitor.close()
}

// linkTo returns a link that works on this machine.
func linkTo(address *net.TCPAddr) string { return "http://" + reachable(address) + "/" }

func reachable(address *net.TCPAddr) string {
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, strconv.Itoa(address.Port))
}
