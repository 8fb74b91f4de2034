package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/watch"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/worlds"
)

func devCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dev [WORLD]",
		Short: "Host a world while you write it",
		Long: `Host a world, load it again whenever one of its files is saved, and open its console.
Players stay where they are. An edit that does not load leaves the last good version running.
The default is the world in this folder.`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := hostingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options, err := flags.options(args)
		if err != nil {
			return err
		}
		if _, err := script.Locate("."); options.World == "" && err == nil {
			options.World = "."
		}
		if source, err := script.Locate(cmp.Or(options.World, worlds.Default)); err == nil && !filepath.IsAbs(source.Canonical) {
			cmd.PrintErrf("This is the bundled world %[1]s, which has no files to edit. For a copy that has: diorama new DIR --from %[1]s\n", source.Canonical)
		}
		files, err := watch.New()
		if err != nil {
			return fmt.Errorf("files cannot be watched: %w", err)
		}
		defer files.Close()
		options.Console, options.Reading = true, files.Add
		for {
			err := serve(cmd, options, flags.entrance, func(ctx context.Context, world *diorama.World, terminal *prompt) {
				reloadOnSave(ctx, world, files, terminal)
			})
			if _, inScript := errors.AsType[*script.Fault](err); !inScript {
				return err
			}
			cmd.PrintErrf("%s\nThe world starts when that is mended.\n", describe(err))
			if files.Wait(cmd.Context()) != nil {
				return err
			}
		}
	}
	return cmd
}

func reloadOnSave(ctx context.Context, world *diorama.World, files *watch.Files, terminal *prompt) {
	_, _ = fmt.Fprintln(terminal.out, "Save a file to reload. The Owner link shows errors too, and has the console on F1. Here, type help.")
	for files.Wait(ctx) == nil {
		began := time.Now()
		if err := world.Reload(); err != nil {
			_, _ = fmt.Fprintf(terminal.log, "%s\nThe last good version is still running.\n", describe(err))
		} else {
			_, _ = fmt.Fprintf(terminal.out, "Reloaded in %d ms.\n", time.Since(began).Milliseconds())
		}
	}
}

// describe words an error for a terminal, and points at each of a script's mistakes in its line.
func describe(err error) string {
	faults, several := errors.AsType[script.Faults](err)
	if fault, ok := errors.AsType[*script.Fault](err); !ok {
		return words.Line(err.Error())
	} else if !several {
		faults = script.Faults{fault}
	}
	var lines []string
	for _, fault := range faults {
		lines = append(lines, fault.Error())
		if source, column := fault.Excerpt(); source != "" {
			lines = append(lines, "  "+source, strings.Repeat(" ", column+1)+"^")
		}
	}
	return strings.Join(lines, "\n")
}
