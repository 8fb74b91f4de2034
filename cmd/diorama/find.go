package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/lan"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/relay"
)

func findCommand() *cobra.Command {
	var (
		at     string
		wait   time.Duration
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "find [RELAY]",
		Short: "List the worlds on the local network, or at a relay",
		Long: "List the worlds on the local network or, given a relay's address or URL, those in its directory.\n" +
			"Each line has a world's name, the start of its content hash, and its link.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			worlds, err := findWorlds(cmd.Context(), cmp.Or(optional(args), at), wait)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(worlds)
			}
			if len(worlds) == 0 {
				cmd.PrintErrln("No worlds were found. A host shows one with --lan, or with --list at a relay.")
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, w := range worlds {
				_, _ = fmt.Fprintf(table, "%s\t%.12s\t%s\n", w.Name, w.Hash, w.Link)
			}
			return table.Flush()
		},
	}
	cmd.Flags().StringVar(&at, "relay", "", "the relay's `address`, as for serve")
	cmd.Flags().DurationVar(&wait, "for", 2*time.Second, "how long to wait for answers on the local network")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array, with whole hashes")
	return cmd
}

func findWorlds(ctx context.Context, at string, wait time.Duration) ([]relay.Entry, error) {
	if at != "" {
		u, err := mesh.ParseURL(at)
		if err != nil {
			return nil, err
		}
		return relay.Directory(ctx, u)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	found, err := lan.Find(ctx)
	worlds := []relay.Entry{}
	for _, w := range found {
		worlds = append(worlds, relay.Entry{Listing: relay.Listing{Name: w.Name, Hash: w.Hash}, Link: w.Link})
	}
	return worlds, err
}
