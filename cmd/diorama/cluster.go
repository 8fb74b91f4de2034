package main

import (
	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
)

// clusterFlags adds the flags that make serve a node of a cluster.
func clusterFlags(*cobra.Command, *diorama.Options) {}
