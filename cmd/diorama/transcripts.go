package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
)

func testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test WORLD",
		Short: "Play a world's transcript tests",
		Long:  "Play each " + transcript.Extension + " file beside a world's script or in its tests folder, on a fresh world and a simulated clock.",
		Args:  cobra.ExactArgs(1),
	}
	settings := settingsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, err := script.Locate(args[0])
		if err != nil {
			return err
		}
		// A script that does not load is reported as that, with or without tests.
		program, err := script.Load(source, script.Options{Settings: settings, Log: func(_, _ string) {}})
		if err != nil {
			return err
		}
		program.Close()
		files := transcript.Find(source)
		if len(files) == 0 {
			return fmt.Errorf("there are no tests: add a %s file to %s", transcript.Extension, source.Path("tests"))
		}
		out, failed := cmd.OutOrStdout(), 0
		for _, file := range files {
			if err := transcript.Play(cmd.Context(), source, settings, file); err != nil {
				failed++
				_, _ = fmt.Fprintf(out, "FAIL %s\n%v\n", source.Path(file), err)
			} else {
				_, _ = fmt.Fprintf(out, "ok   %s\n", source.Path(file))
			}
		}
		if _, _ = fmt.Fprintf(out, "%d passed, %d failed\n", len(files)-failed, failed); failed > 0 {
			return errors.New("not all tests passed")
		}
		return nil
	}
	return cmd
}
