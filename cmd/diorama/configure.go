package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/diorama-worlds/diorama/worlds"
)

// variableName annotates a flag whose environment variable cannot have the usual name.
const variableName = "variable"

// configure gives every command its flags for logging, and every flag an environment variable.
func configure(root *cobra.Command) {
	var level slog.Level
	format := root.PersistentFlags().String("log-format", "text", "write the log as `text` or json")
	root.PersistentFlags().TextVar(&level, "log-level", level, "the least `level` to log: debug, info, warn or error")
	root.SetUsageTemplate(root.UsageTemplate() + "\nEach flag can be given in the environment instead: --log-level is DIORAMA_LOG_LEVEL.\n")
	for _, cmd := range root.Commands() {
		if strings.Contains(cmd.Use, "WORLD") {
			cmd.ValidArgsFunction = completeWorld
		}
	}
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { err = errors.Join(err, fromEnvironment(cmd.Flags(), flag)) })
		switch *format {
		case "text":
			slog.SetLogLoggerLevel(level)
		case "json":
			slog.SetDefault(slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level})))
		default:
			return fmt.Errorf("the log's format is text or json, not %q", *format)
		}
		return err
	}
}

// fromEnvironment sets a flag that was not given. One that may be repeated takes a value from each line.
func fromEnvironment(flags *pflag.FlagSet, flag *pflag.Flag) error {
	name := "DIORAMA_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
	if names := flag.Annotations[variableName]; names != nil {
		name = names[0]
	}
	if flag.Changed || flag.Annotations[cobra.FlagSetByCobraAnnotation] != nil {
		return nil
	}
	for value := range strings.Lines(os.Getenv(name)) {
		if flags.Set(flag.Name, strings.TrimRight(value, "\r\n")) != nil {
			return fmt.Errorf("%s does not hold a value for --%s", name, flag.Name) // and may hold a secret
		}
	}
	return nil
}

// completeWorld offers the bundled worlds, and files if none of them fits.
func completeWorld(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, name := range worlds.Names() {
		if len(args) == 0 && typed != "" && strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
