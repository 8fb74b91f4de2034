package main

import (
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/peer"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
)

func cohostCommand() *cobra.Command { return &cobra.Command{Use: "cohost", Hidden: true} }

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
		Server: server.Options{Host: host.Options{Log: slog.Default()}, PortableSockets: o.PortableSockets},
	}
}
