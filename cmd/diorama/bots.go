package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/bots"
	"github.com/diorama-worlds/diorama/wire"
)

// botFlags is the command line of "diorama bots".
type botFlags struct {
	bots.Config
	sight                          wire.Sight
	paths                          string
	acts                           []string
	defaultLimits, asJSON, verbose bool
}

func botsCommand() *cobra.Command {
	var f botFlags
	cmd := &cobra.Command{
		Use:   "bots URL",
		Short: "Put load on a world and measure it",
		Long: `Fill the world at URL with bots that walk between random waypoints, and measure
what its players would feel. Each bot is a new character, which the world keeps.

Unless told otherwise, bots ask for everyone within the scene's horizon at the
full rate. Bots reconnect when they are dropped.`,
		Example: `  diorama bots http://127.0.0.1:9701 --count 1000 --for 10s --json
  diorama bots http://127.0.0.1:9701 --paths varied --jitter 200ms --stall 1.5s
  diorama bots http://127.0.0.1:9701 --act ring:bell --rate 5`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.Count, "count", 100, "how many bots")
	flags.DurationVar(&f.For, "for", 10*time.Second, "how long to measure")
	flags.DurationVar(&f.Warmup, "warmup", time.Second, "how long to walk before that")
	flags.BoolVar(&f.asJSON, "json", false, "print one JSON object")
	flags.BoolVar(&f.verbose, "verbose", false, "tell of each phase on standard error, even with --json")
	flags.IntVar(&f.Probes, "probes", 4, "how many of the bots decode and time what they see")
	flags.IntVar(&f.JoinAtOnce, "join-at-once", 64, "how many joins may be under way")
	flags.BoolVar(&f.defaultLimits, "default-limits", false, "ask for the view that a player gets by default")
	flags.Float32Var(&f.sight.Horizon, "horizon", 0, "ask to see this many metres")
	flags.Uint32Var(&f.sight.Shown, "shown", 0, "ask to be shown this many of the nearest players")
	flags.Uint32Var(&f.sight.Near, "near", 0, "ask for this many of them at the full rate")
	flags.StringVar(&f.paths, "paths", "straight", "straight, or varied with curves, stops and jumps")
	flags.Float64Var(&f.Speed, "speed", 1, "multiply the scene's pace; above 1 is cheating")
	flags.DurationVar(&f.Jitter, "jitter", 0, "keep delaying each link by up to this long")
	flags.DurationVar(&f.Stall, "stall", 0, "freeze each link for this long, about every 5 s")
	flags.IntVar(&f.Stalled, "stalled-readers", 0, "how many of the bots stop reading while the run is measured")
	flags.StringSliceVar(&f.acts, "act", nil, "do `ACTION:THING`; given several, pick one each time")
	flags.Float64Var(&f.Rate, "rate", 1, "actions a second for each bot")
	return cmd
}

func (f *botFlags) run(cmd *cobra.Command, target string) error {
	config, err := f.config(target)
	if err != nil {
		return err
	}
	config.Progress = cmd.ErrOrStderr()
	if f.asJSON && !f.verbose {
		config.Progress = io.Discard
	}
	result, err := bots.Run(cmd.Context(), config)
	if err != nil {
		err = errors.New(client.Printable(err.Error()))
	}
	switch {
	case result == nil:
	case f.asJSON:
		err = errors.Join(err, json.NewEncoder(cmd.OutOrStdout()).Encode(result))
	default:
		fmt.Fprint(cmd.OutOrStdout(), result)
	}
	return err
}

func (f *botFlags) config(target string) (bots.Config, error) {
	config := f.Config
	config.Link, _ = asLink(target)
	if config.Varied = f.paths == "varied"; !config.Varied && f.paths != "straight" {
		return config, fmt.Errorf("--paths is straight or varied, not %q", f.paths)
	}
	for _, act := range f.acts {
		action, thing, _ := strings.Cut(act, ":")
		if action == "" || thing == "" {
			return config, fmt.Errorf("--act takes ACTION:THING, such as ring:bell, not %q", act)
		}
		config.Actions = append(config.Actions, &wire.Act{Action: action, Thing: thing})
	}
	if !(f.sight.GetHorizon() >= 0) {
		return config, errors.New("--horizon cannot be negative")
	}
	config.Sight = &f.sight
	if !f.defaultLimits {
		const all = math.MaxInt32 // The scene caps each of these.
		config.Sight = &wire.Sight{
			Horizon: cmp.Or(f.sight.GetHorizon(), all),
			Shown:   cmp.Or(f.sight.GetShown(), all),
			Near:    cmp.Or(f.sight.GetNear(), all),
		}
	}
	return config, nil
}
