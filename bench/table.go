package main

import (
	"fmt"
	"io"
	"strings"
)

// table prints Markdown a line at a time, in columns that a terminal shows well too.
type table struct{ out io.Writer }

// line is one figure. It has no verdict unless it has a target.
type line struct {
	what, ours, theirs, target string
	met                        bool
}

func (t table) head() {
	t.print("Measure", "Diorama", "Baseline", "Target", "Met")
	t.print(strings.Repeat("-", 66), strings.Repeat("-", 28), strings.Repeat("-", 16), strings.Repeat("-", 30), "---")
}

func (t table) add(l line) {
	verdict := ""
	if l.target != "" {
		verdict = map[bool]string{true: "yes", false: "NO"}[l.met]
	}
	t.print(l.what, l.ours, l.theirs, l.target, verdict)
}

func (t table) print(what, ours, theirs, target, verdict string) {
	fmt.Fprintf(t.out, "| %-66s | %-28s | %-16s | %-30s | %-3s |\n", what, ours, theirs, target, verdict)
}

// atMost adds a figure that has an upper limit. The format is for both.
func (t table) atMost(what, format string, ours, limit float64) {
	t.add(line{what: what, ours: fmt.Sprintf(format, ours), target: "at most " + fmt.Sprintf(format, limit), met: ours <= limit})
}

// beside adds a figure of two outcomes, of which theirs may be nil. If share is not zero, it is the
// most that ours may be of theirs.
func (t table) beside(what, format string, ours, theirs *outcome, share float64, figure func(*outcome) float64) {
	l := line{what: what, ours: fmt.Sprintf(format, figure(ours))}
	if theirs != nil {
		l.theirs = fmt.Sprintf(format, figure(theirs))
	}
	if theirs != nil && share > 0 {
		got := figure(ours) / figure(theirs)
		l.ours += fmt.Sprintf(" (%.2f)", got)
		l.target, l.met = fmt.Sprintf("at most %.2f of the baseline", share), got <= share
	}
	t.add(l)
}
