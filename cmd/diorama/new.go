package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/starter"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/worlds"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new DIR",
		Short:   "Start a world in a folder",
		Long:    "Write a small working world, a test of it, and what an editor needs to complete and check it. No file is ever replaced.",
		Example: "  diorama new garden\n  diorama new pond --from fishing",
		Args:    cobra.ExactArgs(1),
	}
	from := cmd.Flags().String("from", "", "copy the bundled world of this `name`: "+words.List(worlds.Names(), "or"))
	types := cmd.Flags().Bool("types", false, "write only diorama.d.ts and tsconfig.json, for a world that lacks them")
	cmd.MarkFlagsMutuallyExclusive("from", "types")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dir, out := cmp.Or(args[0], "."), cmd.OutOrStdout()
		world, err := template(*from)
		if err != nil {
			return err
		}
		var written []string
		if *types {
			written, err = starter.Equip(dir)
		} else {
			written, err = starter.Write(dir, world)
		}
		for _, path := range written {
			_, _ = fmt.Fprintln(out, "Wrote", path)
		}
		switch {
		case err != nil:
		case len(written) == 0:
			_, err = fmt.Fprintln(out, "Both files are there already. To get a current one, delete the old one first.")
		case !*types:
			if strings.ContainsAny(dir, " '&()") {
				dir = `"` + dir + `"`
			}
			_, err = fmt.Fprintf(out, "\nOpen the folder in an editor, and play as you write:\n  diorama dev %s\n", dir)
		}
		return err
	}
	return cmd
}

// template returns the bundled world with a name or, with none, the starter.
func template(name string) (fs.FS, error) {
	if name == "" {
		return starter.World(), nil
	}
	if !slices.Contains(worlds.Names(), name) {
		return nil, fmt.Errorf("there is no bundled world %q; there are %s", name, words.List(worlds.Names(), "and"))
	}
	return fs.Sub(worlds.Files, name)
}
