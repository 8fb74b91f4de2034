package main

import (
	"errors"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/peer"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
)

func cohostCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cohost TICKET",
		Short: "Keep a copy of a world, and host it when its host is gone",
		Long: "Fetch a world from its host, follow every change, and take over when the host is gone.\n" +
			"The host prints the ticket after \"Co-host:\". It is a secret: a co-host has all of the world.",
		Args: cobra.MaximumNArgs(1),
	}
	var given diorama.Options
	in, share, key := entranceFlags(cmd), peerFlags(cmd), dataKey().addFlag(cmd, "a key to encrypt this copy with")
	hidden := (&secret{variable: "DIORAMA_TICKET", flag: "ticket-file"}).addFlag(cmd, "the ticket, which other users of this machine then cannot see")
	cmd.Flags().StringVar(&given.Data, "data", "", "the `folder` to keep the copy in (default: one under your data folder)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		text := optional(args)
		if text == "" {
			if text, err = hidden.read(); text == "" {
				return errors.Join(err, errors.New(`give the ticket that the host prints after "Co-host:"`))
			}
		}
		if given.Key, err = key.read(); err != nil {
			return err
		}
		given.PortableSockets = os.Getenv("DIORAMA_PORTABLE_SOCKETS") == "1"
		options := replicaOptions(given)
		if options.Ticket, err = peer.ParseTicket(text); err != nil {
			return err
		}
		return share.run(cmd, options, in)
	}
	return cmd
}

// peerOptions returns the options for a peer that has the world's files.
func peerOptions(o diorama.Options) (peer.Options, error) {
	source, err := script.Locate(o.World)
	options := replicaOptions(o)
	options.World = &peer.World{Source: source, Settings: o.Settings}
	return options, err
}

func replicaOptions(o diorama.Options) peer.Options {
	return peer.Options{
		Data: o.Data, Key: o.Key,
		Server: server.Options{Host: host.Options{Log: slog.Default()}, PortableSockets: o.PortableSockets, JoinPassword: o.JoinPassword},
	}
}
