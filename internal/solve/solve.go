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
	// Progress, if set, is called before each move.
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
	// surveyAfter is how many moves a round makes before the world counts as large.
	surveyAfter = 20_000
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

	states, played   int
	solved, surveyed bool
	suspects         []trap   // that the survey found
	best             []choice // the way to the goal
	shortest         bool
	faults           []fault
	scenes, items    map[string]bool // that the player has been in, and has had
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
		options: o, stopped: ctx.Done(), deadline: time.Now().Add(o.Time), game: newGame(program, code),
		scenes: map[string]bool{}, items: map[string]bool{},
	}
	defer s.game.runner.Release()
	last, finished := s.run()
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
// the round that says the most, and whether that came to its end.
func (s *solver) run() (last *search, finished bool) {
	last, finished = s.look(round{values: max(3, s.options.Values)}, 0)
	for _, values := range [...]int{12, 100, 1000} {
		doubts, limit := last.doubts&widenable, 0
		if last.first != nil {
			doubts, limit = doubts&doubtValues, secondLook
		}
		if !finished || values <= last.values || doubts == 0 {
			continue
		}
		finer, done := s.look(round{values: values}, limit)
		if !done && last.first != nil {
			break
		}
		last, finished = finer, done
	}
	if finished && s.best == nil {
		r := round{values: last.values, thorough: true}
		if s.game.weighs { // dropping one at a time makes many counts
			r.values = max(r.values, 100)
		}
		if thorough, done := s.look(r, secondLook); done {
			return thorough, true
		}
		last.doubts |= doubtThorough
	}
	return last, finished
}

// look runs one round, for at most so many moves unless that is 0.
func (s *solver) look(r round, limit int) (_ *search, finished bool) {
	search, began := s.newSearch(r, nil, nil), s.played
	offer := func() {
		if search.first != nil {
			s.offer(search.first.path(), search.exact)
		}
	}
	finished = search.widen(func() bool {
		if limit == 0 && !s.surveyed && s.played-began > surveyAfter {
			offer()
			s.survey(search)
		}
		return limit > 0 && s.played-began > limit
	})
	if offer(); !finished && limit == 0 && !s.surveyed {
		s.survey(search)
	}
	return search, finished
}

// offer keeps a way to the goal, unless it has a better one.
func (s *solver) offer(path []choice, shortest bool) {
	if s.best == nil || length(path) < length(s.best) || length(path) == length(s.best) && shortest {
		s.best, s.shortest = path, shortest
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

func (s *solver) spent() bool { return s.interrupted() || time.Now().After(s.deadline) }

func (s *solver) interrupted() bool {
	select {
	case <-s.stopped:
		return true
	default:
		return false
	}
}

// why returns the reason that a round did not come to its end.
func (s *solver) why(last *search) string {
	switch {
	case len(last.nodes) > s.options.States:
		return fmt.Sprintf("The search stopped at its budget of %d states; --states raises that.", s.options.States)
	case s.interrupted():
		return "The search was interrupted."
	}
	return fmt.Sprintf("The search stopped at its budget of %v; --time raises that.", s.options.Time)
}

// noteState counts the state that the game is in.
func (s *solver) noteState() {
	s.states++
	s.scenes[s.game.player.Scene] = true
	for _, h := range s.game.player.Bags {
		s.items[h.Item] = true
	}
}

// noteMove counts a move that is about to be played.
func (s *solver) noteMove() {
	if s.played++; s.options.Progress != nil {
		s.options.Progress(Progress{s.states, s.played, s.solved})
	}
}
