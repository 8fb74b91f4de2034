package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/snapshot"
	"github.com/diorama-worlds/diorama/internal/store"
)

// snapshots is what the snapshot commands share.
type snapshots struct {
	dir, database   string
	key, passphrase *secret
}

func snapshotCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "snapshot",
		Short: "Save, load and move copies of a whole world",
		Long: `Save, load and move copies of a whole world, whether it is running or not.
Name the world as you do to serve, its data folder with --data, or its database with --database.`,
		Example: `  diorama snapshot save friday ./lighthouse
  diorama snapshot load friday ./lighthouse
  diorama snapshot export friday friday.age ./lighthouse
  diorama snapshot import friday.age friday --data /srv/lighthouse`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	s := &snapshots{key: dataKey().addFlag(cmd, "the key of encrypted data"), passphrase: passphrase()}
	cmd.PersistentFlags().StringVar(&s.dir, "data", "", "the world's data `folder` (default: the one that serve uses)")
	cmd.PersistentFlags().StringVar(&s.database, "database", "", "the `URL` of the world's PostgreSQL database (or set DIORAMA_DATABASE)")
	cmd.MarkFlagsMutuallyExclusive("data", "database")
	add := func(use, short string, args int, run func(*cobra.Command, []string) error) *cobra.Command {
		sub := &cobra.Command{
			Use: use + " [WORLD]", Short: short, Args: cobra.RangeArgs(args, args+1),
			RunE: func(cmd *cobra.Command, given []string) error {
				if err := s.locate(optional(given[args:])); err != nil {
					return err
				}
				return run(cmd, given)
			},
		}
		cmd.AddCommand(sub)
		return sub
	}
	add("save NAME", "Save the world under a new name", 1, s.save)
	add("load NAME", "Take the world back to a snapshot, after saving it as it is", 1, s.load)
	add("list", "List the snapshots, oldest first", 0, s.list)
	s.passphrase.addFlag(add("export NAME FILE", "Write a snapshot to a new file, encrypted with a passphrase", 2, s.export), "the passphrase")
	s.passphrase.addFlag(add("import FILE NAME", "Add an exported snapshot, or move its world into an empty data folder or database", 2, s.bringIn), "the passphrase")
	return cmd
}

func (s *snapshots) locate(world string) error {
	if s.dir != "" || s.database != "" {
		return nil
	}
	source, err := script.Locate(world)
	if err == nil {
		s.dir, err = store.DefaultDir(source.Name, source.Canonical)
	}
	return err
}

// with runs work on a world that exists, so that a mistyped folder does not become one.
func (s *snapshots) with(cmd *cobra.Command, work func(snapshot.Keeper) error) error {
	if s.database == "" && !store.Exists(s.dir) {
		return fmt.Errorf("no world has been saved in %s; name the WORLD or the --data that it was served with", s.dir)
	}
	return s.withAny(cmd, work)
}

func (s *snapshots) withAny(cmd *cobra.Command, work func(snapshot.Keeper) error) error {
	if s.database != "" {
		return snapshot.InDatabase(cmd.Context(), s.database, work)
	}
	key, err := s.key.read()
	if err != nil {
		return err
	}
	return snapshot.With(cmd.Context(), s.dir, key, work)
}

func report(cmd *cobra.Command, format string, args ...any) {
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), format+"\n", args...)
}

func (s *snapshots) save(cmd *cobra.Command, args []string) error {
	err := s.with(cmd, func(k snapshot.Keeper) error { return k.Save(cmd.Context(), args[0]) })
	if err == nil {
		report(cmd, "Saved: %s", args[0])
	}
	return err
}

func (s *snapshots) load(cmd *cobra.Command, args []string) error {
	return s.with(cmd, func(k snapshot.Keeper) error {
		replaced, err := k.Load(cmd.Context(), args[0])
		if replaced != "" {
			report(cmd, "Saved: %s", replaced)
		}
		if err == nil {
			report(cmd, "Loaded: %s", args[0])
		}
		return err
	})
}

func (s *snapshots) list(cmd *cobra.Command, _ []string) error {
	return s.with(cmd, func(k snapshot.Keeper) error {
		list, err := k.List(cmd.Context())
		if err != nil {
			return err
		}
		if len(list) == 0 {
			cmd.PrintErrln("There are no snapshots yet.")
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		for _, entry := range list {
			taken := entry.Taken.Local().Format(time.DateTime)
			if entry.Taken.IsZero() {
				taken = "damaged"
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%d kB\n", entry.Name, taken, entry.Size/1000) // Flush reports failure
		}
		return table.Flush()
	})
}

func (s *snapshots) export(cmd *cobra.Command, args []string) error {
	name, path := args[0], args[1]
	// The folder is not kept locked while a person types.
	phrase, err := s.passphrase.readOrAsk(cmd, "Passphrase for the file: ", "The same again: ")
	if err != nil {
		return err
	}
	err = s.with(cmd, func(k snapshot.Keeper) error {
		return writeNew(path, func(file io.Writer) error {
			sealed, err := snapshot.Seal(file, phrase)
			if err != nil {
				return err
			}
			if err := k.Export(cmd.Context(), name, sealed); err != nil {
				return err
			}
			return sealed.Close()
		})
	})
	if err == nil {
		report(cmd, "Exported: %s", path)
	}
	return err
}

// writeNew makes a file that does not exist yet, and removes it if write fails.
func writeNew(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another file", path)
	} else if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func (s *snapshots) bringIn(cmd *cobra.Command, args []string) error {
	path, name := args[0], args[1]
	adopted, err := s.importFile(cmd, path, name)
	if err != nil {
		return fmt.Errorf("%s was not imported: %w", path, err)
	}
	if report(cmd, "Imported: %s", name); adopted {
		report(cmd, "Loaded: %s\nData: %s", name, cmp.Or(s.dir, "PostgreSQL"))
	}
	return nil
}

func (s *snapshots) importFile(cmd *cobra.Command, path, name string) (adopted bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	plain, err := snapshot.Unseal(file, func() (string, error) { return s.passphrase.readOrAsk(cmd, "Passphrase of the file: ") })
	if err != nil {
		return false, err
	}
	undo := emptyAgain(s.dir)
	var refused bool
	err = s.withAny(cmd, func(k snapshot.Keeper) (err error) {
		adopted, err = k.Import(cmd.Context(), name, plain)
		refused = err != nil && !adopted
		return err
	})
	if refused && s.dir != "" {
		err = errors.Join(err, undo())
	}
	return adopted, err
}

// emptyAgain returns what removes the blank world that opening a folder makes, if that folder is now
// empty or absent. For any other, it does nothing.
func emptyAgain(dir string) func() error {
	before, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return func() error { return os.RemoveAll(dir) }
	case err != nil || len(before) > 0:
		return func() error { return nil }
	}
	return func() error {
		made, err := os.ReadDir(dir)
		for _, entry := range made {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
		return err
	}
}
