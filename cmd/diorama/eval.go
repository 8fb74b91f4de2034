package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/words"
)

func evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "eval WORLD CODE",
		Short:   "Evaluate code in a fresh copy of a world",
		Long:    "Load a world with fresh state, evaluate code with world and scene in scope, and print the result as JSON.",
		Example: `  diorama eval fishing 'world.scenes.ruin.path([0, 0, 10], [0, 0, -10])'`,
		Args:    cobra.ExactArgs(2),
	}
	settings, scene := settingsFlag(cmd), cmd.Flags().String("scene", "", "the `id` of the scene to run in (default: the start)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		source, err := script.Locate(args[0])
		if err != nil {
			return err
		}
		log := func(_, text string) { _, _ = fmt.Fprintln(cmd.ErrOrStderr(), words.Line(text)) }
		program, err := script.Load(source, script.Options{Settings: settings, Log: log})
		if err != nil {
			return err
		}
		defer program.Close()
		rig, err := transcript.NewRig(cmd.Context(), program)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, rig.Close()) }()
		result, err := rig.Eval(cmp.Or(*scene, program.World.Start), args[1])
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), result)
		}
		return err
	}
	return cmd
}
