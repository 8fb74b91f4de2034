package main

import (
	"errors"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/diorama-worlds/diorama"
)

// clusterFlags adds the flags that make serve a node of a cluster.
func clusterFlags(cmd *cobra.Command, options *diorama.Options) {
	d, flags := &options.Database, cmd.Flags()
	flags.StringVar(&d.URL, "database", "", "keep the world in the PostgreSQL database at this `URL` (or set DIORAMA_DATABASE)")
	flags.StringVar(&d.NATS, "nats", "", "serve the database with other nodes, through the NATS at this `URL` (or set DIORAMA_NATS)")
	flags.StringVar(&d.Internal, "internal", "", "the `URL` at which the other nodes reach this one (default: where it listens)")
}

// strayConnectionString refuses one that is anywhere but in its own flag, where it would be printed or
// made into a folder. --data is a short slip from --database.
func strayConnectionString(flags *pflag.FlagSet) error {
	values := slices.Clone(flags.Args())
	flags.Visit(func(flag *pflag.Flag) {
		if flag.Name != "database" && flag.Name != "nats" {
			values = append(values, flag.Value.String())
		}
	})
	for _, value := range values {
		if scheme, _, found := strings.Cut(value, "://"); found && slices.Contains([]string{"postgres", "postgresql", "nats"}, scheme) {
			return errors.New("a connection string goes after --database or --nats, and nowhere else")
		}
	}
	return nil
}

// internalLink returns the link to a listener that has another, with the address that it is bound to.
func internalLink(link string, listener net.Listener) string {
	page, _ := url.Parse(link) // this program made it
	page.Host = listener.Addr().String()
	return page.String()
}
