package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/worlds"
)

// Annotations of flags.
const (
	variableName = "variable"                            // its environment variable, if that cannot have the usual name
	inherited    = "inherited"                           // its value is that variable's
	rivals       = "cobra_annotation_mutually_exclusive" // groups of names, which cobra sets
)

// configure gives every command its flags for logging, and every flag an environment variable.
func configure(root *cobra.Command) {
	var level slog.Level
	format := root.PersistentFlags().String("log-format", "text", "the log's `format`: text or json")
	root.PersistentFlags().TextVar(&level, "log-level", level, "the least `level` to log: debug, info, warn or error")
	root.SetUsageTemplate(root.UsageTemplate() + "\nEach flag can be given in the environment instead: --log-level is DIORAMA_LOG_LEVEL.\n")
	root.InitDefaultCompletionCmd()
	guide(root.Commands())
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { err = errors.Join(err, fromEnvironment(cmd, flag)) })
		switch *format {
		case "text":
			slog.SetLogLoggerLevel(level)
		case "json":
			slog.SetDefault(slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level})))
		default:
			return fmt.Errorf("the log's format is text or json, not %q", *format)
		}
		return errors.Join(err, strayConnectionString(cmd.Flags()))
	}
}

// guide has commands complete their worlds, and say what they take when they are given something else.
func guide(commands []*cobra.Command) {
	for _, cmd := range commands {
		if cmd.HasSubCommands() {
			// Left to itself, cobra answers a mistyped subcommand with help and success.
			cmd.Args, cmd.RunE = unknownSubcommand, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
			guide(cmd.Commands())
			continue
		}
		if place := slices.IndexFunc(strings.Fields(cmd.Use)[1:], func(word string) bool { return strings.Contains(word, "WORLD") }); place >= 0 {
			cmd.ValidArgsFunction = completeWorld(place)
		}
		if fit := cmd.Args; fit != nil {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				if fit(cmd, args) != nil { // its error may repeat a secret
					return fmt.Errorf("write it as: %s", cmd.UseLine())
				}
				return nil
			}
		}
	}
}

func unknownSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return fmt.Errorf("unknown command %q; %s has %s", args[0], cmd.Name(), words.List(names, "and"))
}

// fromEnvironment sets a flag, unless it or one that rules it out was typed. One that may be repeated
// takes a value from each line.
func fromEnvironment(cmd *cobra.Command, flag *pflag.Flag) error {
	name := "DIORAMA_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
	if names := flag.Annotations[variableName]; names != nil {
		name = names[0]
	}
	overruling := strings.Fields(strings.Join(flag.Annotations[rivals], " "))
	if flag.Changed || flag.Annotations[cobra.FlagSetByCobraAnnotation] != nil ||
		slices.ContainsFunc(overruling, func(rival string) bool { return typed(cmd, rival) }) {
		return nil
	}
	for value := range strings.Lines(os.Getenv(name)) {
		if cmd.Flags().Set(flag.Name, strings.TrimRight(value, "\r\n")) != nil {
			return fmt.Errorf("%s does not hold a value for --%s", name, flag.Name) // and may hold a secret
		}
		_ = cmd.Flags().SetAnnotation(flag.Name, inherited, []string{name}) // the flag exists
	}
	return nil
}

// typed reports whether a flag is on the command line. A variable may have been set for another command.
func typed(cmd *cobra.Command, name string) bool {
	flag := cmd.Flag(name)
	return flag.Changed && flag.Annotations[inherited] == nil
}

// completeWorld offers the bundled worlds for the argument at that place, and files if none of them fits.
func completeWorld(place int) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, start string) (names []string, _ cobra.ShellCompDirective) {
		for _, name := range worlds.Names() {
			if len(args) == place && start != "" && strings.HasPrefix(name, start) {
				names = append(names, name)
			}
		}
		return names, cobra.ShellCompDirectiveDefault
	}
}
