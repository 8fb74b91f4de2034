package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/solve"
	"github.com/diorama-worlds/diorama/internal/tui"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [WORLD]",
		Short: "Search a world for a walkthrough and for dead ends",
		Long: `Search a world for a shortest way to the goal that its script declares with
world.goal, and for dead ends, after which the goal can no longer be met.
Without WORLD, search the one in this folder.

The answer is a transcript that diorama test runs, with the findings in comments.
The exit status is 1 if there is no walkthrough, or a dead end, or a handler fails.`,
		Example: `  diorama solve escape
  diorama solve myworld > myworld/tests/walkthrough.transcript`,
		Args: cobra.MaximumNArgs(1),
	}
	o := solve.Options{Settings: settingsFlag(cmd)}
	cmd.Flags().DurationVar(&o.Time, "time", 30*time.Second, "stop after this long")
	cmd.Flags().IntVar(&o.States, "states", 100_000, "stop after this many states")
	cmd.Flags().IntVar(&o.Values, "values", 0, "tell apart at least this many values of each counter")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.Time <= 0 || o.States <= 0 || o.Values < 0 {
			return errors.New("--time, --states and --values must be more than 0")
		}
		source, err := locate(args)
		if err != nil {
			return err
		}
		line := &progressLine{out: cmd.ErrOrStderr(), live: tui.IsTerminal(cmd.ErrOrStderr()), budget: o}
		o.Progress = line.show
		report, err := solve.Solve(cmd.Context(), source, o)
		if line.end(); err != nil {
			return err
		}
		if _, err := fmt.Fprint(cmd.OutOrStdout(), report); err != nil {
			return err
		}
		return report.Problem()
	}
	return cmd
}

// progressLine shows a search's progress: in one line on a terminal, and elsewhere in a line every few seconds.
type progressLine struct {
	out          io.Writer
	live         bool
	budget       solve.Options
	began, shown time.Time
}

const eraseLine = "\r\x1b[K"

func (m *progressLine) show(p solve.Progress) {
	now, every, start, end := time.Now(), 3*time.Second, "", "\n"
	if m.live {
		every, start, end = 200*time.Millisecond, eraseLine, ""
	}
	if m.began.IsZero() {
		m.began, m.shown = now, now
		_, _ = fmt.Fprintf(m.out, "Searching for at most %v and %d states.\n", m.budget.Time, m.budget.States)
	}
	if now.Sub(m.shown) < every {
		return
	}
	m.shown = now
	found := "no walkthrough yet"
	if p.Solved {
		found = "solved, looking for dead ends"
	}
	_, _ = fmt.Fprintf(m.out, "%s%.0f s: %d states, %d moves; %s%s", start, now.Sub(m.began).Seconds(), p.States, p.Moves, found, end)
}

func (m *progressLine) end() {
	if m.live {
		_, _ = fmt.Fprint(m.out, eraseLine)
	}
}
