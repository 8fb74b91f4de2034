package main

import (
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
		source, err := locate(args)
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

// locate finds the world that the first argument names or, with none, the one in this folder.
func locate(args []string) (script.Source, error) {
	if len(args) == 0 {
		return script.Locate(".")
	}
	return script.Locate(args[0])
}
