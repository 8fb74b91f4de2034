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

const relayListen = ":9702"

func relayCommand() *cobra.Command {
	var (
		options   = relay.Options{Limits: relay.DefaultLimits()}
		in        *entrance
		megabytes float64
	)
	cmd := &cobra.Command{
		Use:   "relay",
		Short: "Give links to worlds that are hosted behind NAT",
		Long: "Run a relay on a machine that others can reach. It prints an address, which is a secret.\n" +
			"`diorama serve --relay ADDRESS` then gets a link that anyone can open.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			limits := &options.Limits
			if limits.Rate = int(min(megabytes, 1000) * 1e6); min(limits.Hosts, limits.Players, limits.Rate) < 1 {
				return errors.New("each of a relay's limits must be above zero")
			}
			if options.Data == "" {
				home, err := store.Home()
				if err != nil {
					return fmt.Errorf("%w; name a folder with --data", err)
				}
				options.Data = filepath.Join(home, "relay")
			}
			return runRelay(cmd, options, in)
		},
	}
	flags := cmd.Flags()
	in = entranceFlags(cmd)
	in.address, flags.Lookup("listen").DefValue = relayListen, relayListen
	flags.StringVar(&options.Data, "data", "", "the `folder` for its key and records (default: one under your data folder)")
	flags.BoolVar(&options.Open, "open", false, "take any host, with no secret")
	flags.IntVar(&options.Limits.Hosts, "max-hosts", options.Limits.Hosts, "hosts and co-hosts at once")
	flags.IntVar(&options.Limits.Players, "max-players", options.Limits.Players, "players of one host")
	flags.Float64Var(&megabytes, "max-rate", float64(options.Limits.Rate)/1e6, "`MB` a second from one host")
	return cmd
}

func runRelay(cmd *cobra.Command, options relay.Options, in *entrance) error {
	listener, link, err := in.open(cmd.Context())
	if err != nil {
		return err
	}
	defer in.close(listener)
	at, err := relayURL(link, listener.Addr().(*net.TCPAddr).AddrPort(), in.advertised)
	if err != nil {
		return err
	}
	options.Door = in.door
	r, err := relay.Start(options)
	if err != nil {
		return err
	}
	records, err := witness.Open(filepath.Join(options.Data, "witness"))
	if err != nil {
		return errors.Join(err, r.Close())
	}
	r.Handle(witness.Protocol, records.Serve)
	failed, stop := in.serve(cmd.Context(), listener, r)
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Relay: %s\nData: %s\n", r.Address(at), options.Data)
	select {
	case <-cmd.Context().Done():
	case err = <-failed:
	}
	stop()
	return errors.Join(err, r.Close())
}

// relayURL returns where a relay is reached: what its operator says, or else this machine's likeliest
// address, a public one before any other.
func relayURL(link string, listening netip.AddrPort, advertise string) (*url.URL, error) {
	if advertise != "" {
		at, err := mesh.ParseURL(advertise)
		if err != nil {
			return nil, fmt.Errorf("--advertise: %w", err)
		}
		return at, nil
	}
	addresses := lan.Addresses(listening)
	public := slices.IndexFunc(addresses, func(at netip.AddrPort) bool { return at.Addr().IsGlobalUnicast() && !at.Addr().IsPrivate() })
	return mesh.ParseURL(outward(link, addresses[max(public, 0):]))
}

// outward makes a link that works on this machine into one for others, at the first of its addresses.
// A link by name stays as it is.
func outward(link string, addresses []netip.AddrPort) string {
	u, err := url.Parse(link)
	if err != nil || len(addresses) == 0 || net.ParseIP(u.Hostname()) == nil {
		return link
	}
	u.Host = addresses[0].String()
	return u.String()
}
