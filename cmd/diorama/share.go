package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
)

// sharing is the flags that open a world to other machines.
type sharing struct{}

func sharingFlags(*cobra.Command) *sharing { return new(sharing) }

func (*sharing) wanted() bool { return false }

// serve takes the place of the plain serve.
func (*sharing) serve(*cobra.Command, diorama.Options, *entrance) error { return errors.ErrUnsupported }
