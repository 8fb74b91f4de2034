// Package solve searches a world for a way to its goal, and for dead ends. docs/solving.md says what
// it tries and what it leaves out.
//
// Handlers are transactions over engine state, so a state is a few records and any move can be played
// from any state. The search runs the rules alone. What it reports is then played on a real host.
package solve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
)

// Options is the budget of a search, and how it shows its progress.
type Options struct {
	Settings map[string]string
	Time     time.Duration
	States   int
	// Values is how many values of one variable are told apart at first. 0 starts with a few.
	Values int
	// Progress, if set, is called after each new state.
	Progress func(Progress)
}

// Progress is how far a search has got.
type Progress struct {
	States, Moves int
	Solved        bool
}

// ErrNoGoal is the error for a world that does not say when it is finished.
var ErrNoGoal = errors.New(`the world has no goal to search for; add one, as in: world.goal(({ player }) => player.bag.count("treasure") > 0)`)

const (
	// scoutAfter is how many moves a search makes in vain before it sends out a scout.
	scoutAfter = 20_000
	// secondLook is how many moves a round may take that only refines an answer.
	secondLook = 25_000
	maxFaults  = 5
)

// solver is what the rounds of one search share.
type solver struct {
	options  Options
	stopped  <-chan struct{}
	deadline time.Time
	game     *game

	states, played int
	scouted        bool
	best           []choice // the way to the goal
	bestRound      round
	shortest       bool
	faults         []fault
	scenes, items  map[string]bool // that the player has been in, and has had
}

// fault is a failure of the script, and a way to cause it.
type fault struct {
	reason string
	path   []choice
}

// Solve searches a world. When ctx is done, it reports what it knows so far.
func Solve(ctx context.Context, source script.Source, o Options) (*Report, error) {
	program, err := script.Load(source, script.Options{Settings: o.Settings, Log: func(_, _ string) {}})
	if err != nil {
		return nil, err
	}
	defer program.Close()
	if program.World.Goal == nil {
		return nil, ErrNoGoal
	}
	code, err := codeOf(source, program.Files)
	if err != nil {
		return nil, err
	}
	s := &solver{
		options: o, stopped: ctx.Done(), deadline: time.Now().Add(o.Time), game: newGame(program, newGuesses(code)),
		scenes: map[string]bool{}, items: map[string]bool{},
	}
	defer s.game.runner.Release()
	last, finished := s.run()
	last.doubts |= doubtsIn(code)
	return s.report(context.WithoutCancel(ctx), source, last, finished)
}

// codeOf returns the text of the script's modules.
func codeOf(source script.Source, files []string) (string, error) {
	var code strings.Builder
	for _, file := range files {
		if slices.Contains([]string{".ts", ".js", ".json", ".txt"}, path.Ext(file)) {
			content, err := fs.ReadFile(source.Files, file)
			if err != nil {
				return "", err
			}
			code.Write(content)
			code.WriteByte('\n')
		}
	}
	return code.String(), nil
}

// run searches coarsely, and then more finely for as long as that may change the answer. It returns
// the last round that finished or, if none did, the first.
func (s *solver) run() (last *search, finished bool) {
	first := max(3, s.options.Values)
	last, finished = s.look(round{values: first}, 0)
	for _, values := range [...]int{12, 100, 1000} {
		if !finished {
			return last, false
		}
		doubts, limit := last.doubts&widenable, 0
		if s.best != nil {
			if limit = secondLook; !slices.ContainsFunc(last.traps(), func(t trap) bool { return t.doubts&widenable != 0 }) {
				doubts &= doubtValues
			}
		}
		if values <= first || doubts == 0 {
			continue
		}
		finer, done := s.look(round{values: values}, limit)
		if !done {
			return last, s.best != nil
		}
		last = finer
	}
	if finished && s.best == nil && len(s.items) > 0 {
		if tidy, done := s.look(round{values: last.values, drops: true}, secondLook); done {
			return tidy, true
		}
		last.doubts |= doubtDrops
	}
	return last, finished
}

// look runs one round, for at most so many moves unless that is 0.
func (s *solver) look(r round, limit int) (_ *search, finished bool) {
	search, began := s.newSearch(r), s.played
	finished = search.widen(func() bool {
		if s.best == nil && !s.scouted && s.played-began > scoutAfter {
			s.scouted = true
			until, states := time.Now().Add(time.Until(s.deadline)/2), (s.states+s.options.States)/2
			s.scout(func() bool { return s.spent() || s.states > states || time.Now().After(until) })
		}
		return limit > 0 && s.played-began > limit
	})
	return search, finished
}

// offer keeps a way to the goal, unless it has a better one.
func (s *solver) offer(path []choice, r round, shortest bool) {
	if s.best == nil || length(path) < length(s.best) || length(path) == length(s.best) && shortest {
		s.best, s.bestRound, s.shortest = path, r, shortest
	}
}

// length counts the steps that a player has to take.
func length(path []choice) (n int) {
	for _, c := range path[1:] {
		if !c.free {
			n++
		}
	}
	return n
}

func (s *solver) spent() bool { return s.why() != "" }

// why returns the reason that the search must stop, or "".
func (s *solver) why() string {
	select {
	case <-s.stopped:
		return "The search was interrupted."
	default:
	}
	switch {
	case s.states >= s.options.States:
		return fmt.Sprintf("The search stopped at its budget of %d states; --states raises that.", s.options.States)
	case time.Now().After(s.deadline):
		return fmt.Sprintf("The search stopped at its budget of %v; --time raises that.", s.options.Time)
	}
	return ""
}

// noteState counts the state that the game is in.
func (s *solver) noteState() {
	s.states++
	s.scenes[s.game.player.Scene] = true
	for _, h := range s.game.player.Bags {
		s.items[h.Item] = true
	}
	if s.options.Progress != nil {
		s.options.Progress(Progress{s.states, s.played, s.best != nil})
	}
}

func (s *solver) noteFaults(faults []error, from *node, via choice) {
	for _, err := range faults {
		place, _, _ := strings.Cut(err.Error(), ": ")
		if len(s.faults) < maxFaults && !slices.ContainsFunc(s.faults, func(f fault) bool { return strings.HasPrefix(f.reason, place+": ") }) {
			s.faults = append(s.faults, fault{err.Error(), append(from.path(), via)})
		}
	}
}
