// Diorama turns one script into a shared 3D world. Run it with no arguments for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/version"
)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	root := &cobra.Command{
		Use:           "diorama",
		Short:         "Turn one script into a shared 3D world",
		Version:       version.Current,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(
		newCommand(), devCommand(), checkCommand(), testCommand(), solveCommand(), evalCommand(), inspectCommand(),
		serveCommand(), playCommand(), adminCommand(), snapshotCommand(), relayCommand(), cohostCommand(), findCommand(), botsCommand(),
	)
	configure(root)
	err := root.ExecuteContext(ctx)
	_, inScript := errors.AsType[*script.Fault](err)
	_, inJSON := slog.Default().Handler().(*slog.JSONHandler)
	switch {
	case err == nil:
		return 0
	case inJSON:
		slog.Error(err.Error() + advice(err))
	case inScript:
		fmt.Fprintln(os.Stderr, err) // bare, so that editors can follow it
	default:
		fmt.Fprintln(os.Stderr, "diorama:", err.Error()+advice(err))
	}
	return 1
}

// settings is the value of --set.
type settings map[string]string

func settingsFlag(cmd *cobra.Command) settings {
	s := settings{}
	cmd.Flags().Var(s, "set", "give the script a setting; may be repeated")
	return s
}

func (s settings) String() string { return "" }
func (s settings) Type() string   { return "NAME=VALUE" }

func (s settings) Set(pair string) error {
	name, value, ok := strings.Cut(pair, "=")
	if !ok {
		return errors.New("write it as NAME=VALUE")
	}
	s[name] = value
	return nil
}

// optional returns the only argument, or "".
func optional(args []string) string { return strings.Join(args, "") }

// advice returns the flags that would cure an error of the data folder, or "".
func advice(err error) string {
	switch {
	case errors.Is(err, store.ErrKeyNeeded):
		return "; set DIORAMA_KEY or use --key-file"
	case errors.Is(err, store.ErrNotEncrypted):
		return "; leave the key out, or start the host with it once to encrypt the data"
	case errors.Is(err, store.ErrCohosted):
		return "; start it with --relay, --lan or --cohosts as before, or with --take-over to go on without them"
	}
	return ""
}
