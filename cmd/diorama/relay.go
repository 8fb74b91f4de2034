package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/lan"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/relay"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/witness"
)

func relayCommand() *cobra.Command {
	var (
		options            = relay.Options{Limits: relay.DefaultLimits()}
		address, advertise string
		megabytes          float64
	)
	cmd := &cobra.Command{
		Use:   "relay",
		Short: "Give links to worlds that are hosted behind NAT",
		Long: "Run a relay on a machine that others can reach. It prints an address, which is a secret.\n" +
			"`diorama serve --relay ADDRESS` then gets a link that anyone can open.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			limits := &options.Limits
			if limits.Rate = int(min(megabytes, 1000) * 1e6); min(limits.Hosts, limits.Players, limits.PerAddress, limits.Rate) < 1 {
				return errors.New("each of a relay's limits must be above zero")
			}
			if options.Data == "" {
				if options.Data, err = store.DefaultDir("relay", "diorama relay"); err != nil {
					return err
				}
			}
			return runRelay(cmd, options, address, advertise)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&address, "listen", ":9702", "the `address` to listen on; port 0 picks a free one")
	flags.StringVar(&advertise, "advertise", "", "the `URL` that others reach the relay at (default: this machine's address)")
	flags.StringVar(&options.Data, "data", "", "the `folder` for its key and records (default: one under your data folder)")
	flags.BoolVar(&options.Open, "open", false, "take any host, with no secret")
	flags.BoolVar(&options.BehindProxy, "behind-proxy", false, "believe the last address in X-Forwarded-For")
	flags.IntVar(&options.Limits.Hosts, "max-hosts", options.Limits.Hosts, "hosts and co-hosts at once")
	flags.IntVar(&options.Limits.Players, "max-players", options.Limits.Players, "players of one host")
	flags.IntVar(&options.Limits.PerAddress, "max-per-address", options.Limits.PerAddress, "players from one address")
	flags.Float64Var(&megabytes, "max-rate", float64(options.Limits.Rate)/1e6, "`MB` a second from one host")
	return cmd
}

func runRelay(cmd *cobra.Command, options relay.Options, address, advertise string) error {
	listener, err := listen(cmd.Context(), address)
	if err != nil {
		return err
	}
	defer listener.Close()
	at, err := relayURL(listener.Addr().(*net.TCPAddr), advertise)
	if err != nil {
		return err
	}
	r, err := relay.Start(options)
	if err != nil {
		return err
	}
	records, err := witness.Open(filepath.Join(options.Data, "witness"))
	if err != nil {
		return errors.Join(err, r.Close())
	}
	r.Handle(witness.Protocol, records.Serve)
	server, failed := httpServer(r), make(chan error, 1)
	server.MaxHeaderBytes = 16 << 10
	go func() { failed <- server.Serve(listener) }()
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Relay: %s\nData: %s\n", r.Address(at), options.Data)
	select {
	case <-cmd.Context().Done():
	case err = <-failed:
	}
	return errors.Join(err, server.Close(), r.Close())
}

// relayURL returns where a relay is reached: what its operator says, or else this machine's likeliest
// address, a public one before any other.
func relayURL(listening *net.TCPAddr, advertise string) (*url.URL, error) {
	if advertise != "" {
		at, err := mesh.ParseURL(advertise)
		if err != nil {
			return nil, fmt.Errorf("--advertise: %w", err)
		}
		return at, nil
	}
	addresses := lan.Addresses(listening.AddrPort())
	if len(addresses) == 0 {
		return mesh.ParseURL(linkTo(listening))
	}
	public := slices.IndexFunc(addresses, func(at netip.AddrPort) bool { return at.Addr().IsGlobalUnicast() && !at.Addr().IsPrivate() })
	return mesh.ParseURL(lan.LinkTo(addresses[max(public, 0)]))
}
