package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [WORLD]",
		Short: "Find the mistakes in a world",
		Long: "Report each mistake in a world as file:line:column: message, and exit with status 1 if there are any.\n" +
			"Without WORLD, check the one in this folder.",
		Args: cobra.MaximumNArgs(1),
	}
	settings := settingsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, err := script.Locate(cmp.Or(optional(args), "."))
		if err != nil {
			return err
		}
		err = script.Check(source, script.Options{Settings: settings, Log: func(_, _ string) {}})
		faults, found := errors.AsType[script.Faults](err)
		switch {
		case err == nil:
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "No mistakes found.")
		case found:
			_, _ = fmt.Fprintln(cmd.OutOrStdout(), faults)
			if err = errors.New("found 1 mistake"); len(faults) > 1 {
				err = fmt.Errorf("found %d mistakes", len(faults))
			}
		}
		return err
	}
	return cmd
}
