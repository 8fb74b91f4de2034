package solve

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/words"
)

// maxDeadEnds is how many are shown with their steps.
const maxDeadEnds = 10

// Report is what a search has found.
type Report struct {
	World string
	// Walkthrough is a transcript that has been played on a real host, or "" if there is none.
	Walkthrough string
	Steps       int
	Shortest    bool
	// Unplayable is why a way that the search found failed on a real host, if it did.
	Unplayable *Finding

	DeadEnds []Finding
	Unlisted int // further dead ends
	Faults   []Finding
	// Unreached names the scenes and items that the player never came to, when there is no walkthrough.
	Unreached []string

	States int
	// Doubts has a sentence for each way in which the answer is incomplete.
	Doubts []string
	// onlyTyping says that the one doubt is about typed answers, which any world with a code lock has.
	onlyTyping bool
}

// Finding is something wrong, and how to come to it.
type Finding struct {
	What   string
	Steps  string // a transcript
	Doubts []string
}

func (s *solver) report(ctx context.Context, source script.Source, last *search, finished bool) (r *Report, err error) {
	r = &Report{World: s.game.world.Name, States: len(last.nodes) - 1}
	if !finished {
		r.Doubts = []string{s.why(last)}
	}
	replay := func(path []choice, toGoal bool) (text string, err error) {
		steps, _ := s.follow(nil, path)
		return perform(ctx, source, s.options.Settings, steps, toGoal)
	}
	find := func(what string, path []choice, doubts doubt) Finding {
		steps, failure := replay(path, false)
		err = errors.Join(err, failure)
		return Finding{what, steps, last.explain(doubts)}
	}
	if s.best == nil {
		if r.Doubts = append(r.Doubts, last.explain(last.doubts)...); finished {
			r.Unreached = s.unreached()
		}
	} else {
		r.Doubts = append(r.Doubts, last.explain(last.doubts&^slight)...)
		r.onlyTyping = finished && last.doubts&^slight == doubtTyping
		text, err := replay(s.best, true)
		if failure, ok := errors.AsType[*transcript.Failure](err); ok {
			r.Unplayable = &Finding{What: failure.Reason, Steps: text}
		} else if err != nil {
			return nil, err
		} else {
			r.Walkthrough, r.Steps, r.Shortest = text, length(s.best), s.shortest
		}
	}
	traps := s.deadEnds(last, finished)
	r.Unlisted = max(0, len(traps)-maxDeadEnds)
	for _, t := range traps[:len(traps)-r.Unlisted] {
		r.DeadEnds = append(r.DeadEnds, find(t.String(), t.path, t.doubts))
	}
	for _, f := range s.faults {
		r.Faults = append(r.Faults, find(f.reason, f.path, 0))
	}
	return r, err
}

func (t trap) String() string {
	fatal := t.fatal()
	what := fatal.name
	if fatal.scene != "" {
		what += ", in " + fatal.scene
	}
	if fatal.seed != 0 {
		what += ", with bad luck"
	}
	if t.states > 1 {
		what += fmt.Sprintf(" (fatal in %d states, of which this is the nearest)", t.states)
	}
	return what
}

func (s *solver) unreached() (sentences []string) {
	const maxNamed = 12
	var scenes, items []string
	for _, def := range s.game.world.Order {
		if !s.scenes[def.ID] {
			scenes = append(scenes, def.ID)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.game.world.Items)) {
		if !s.items[id] {
			items = append(items, id)
		}
	}
	if len(scenes) > 0 {
		sentences = append(sentences, "The player never got to "+some(scenes, maxNamed, "or")+".")
	}
	if len(items) > 0 {
		sentences = append(sentences, "The player never had "+some(items, maxNamed, "or")+".")
	}
	return sentences
}

// some lists the first of some names, and counts the rest.
func some(names []string, most int, joint string) string {
	if len(names) > most {
		names = append(names[:most:most], fmt.Sprint(len(names)-most, " more"))
	}
	return words.List(names, joint)
}

// perform plays steps on a real host, and returns them as a transcript. One that ends at the goal has
// all that the player sees; any other has only what its last step shows.
func perform(ctx context.Context, source script.Source, settings map[string]string, steps []step, toGoal bool) (_ string, err error) {
	recorder, err := transcript.NewRecorder(ctx, source, settings)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, recorder.Close()) }()
	var text strings.Builder
	for i, step := range steps {
		if step.free && !hindered(steps[i:]) {
			continue
		}
		for _, line := range step.lines() {
			take, err := recorder.Do(line)
			if err != nil {
				return text.String() + line + "\n", err
			}
			if toGoal || i == len(steps)-1 {
				text.WriteString(take.Text)
			} else {
				text.WriteString(line + "\n")
			}
		}
	}
	if toGoal {
		line := "= goal " + playerName
		_, err = recorder.Do(line)
		text.WriteString(line + "\n")
	}
	return text.String(), err
}

// hindered reports whether the steps that follow in a scene need the player to end a dialogue, rather
// than walk away from it: a speaker stays put meanwhile, and the menu comes back after a question.
func hindered(steps []step) bool {
	for _, s := range steps {
		if s.scene != steps[0].scene {
			break
		}
		if s.waits || s.move.command.GetAnswer() != nil {
			return true
		}
	}
	return false
}

// lines returns a step as a transcript has it.
func (s step) lines() (lines []string) {
	if s.seed != 0 {
		lines = append(lines, fmt.Sprint("= seed ", s.seed))
	}
	switch m := s.move; {
	case m.typed != nil:
		if m.stroll {
			lines = append(lines, "# "+m.name)
		}
		for _, typed := range m.typed {
			lines = append(lines, strings.TrimSpace(playerName+"> "+typed))
		}
	case m.command != nil:
		lines = append(lines, playerName+"> "+m.name)
	default:
		lines = append(lines, fmt.Sprint("= ", s.to.now.Sub(s.from.now)))
	}
	return lines
}

// Problem returns what an author has to see to, or nil.
func (r *Report) Problem() error {
	var problems []string
	switch {
	case r.Walkthrough != "":
	case r.Unplayable == nil && len(r.Doubts) == 0:
		problems = append(problems, "no walkthrough exists")
	default:
		problems = append(problems, "no walkthrough was found")
	}
	if n := len(r.DeadEnds) + r.Unlisted; n > 0 {
		problems = append(problems, "the world has "+count(n, "dead end"))
	}
	if len(r.Faults) > 0 {
		problems = append(problems, "the script failed in "+count(len(r.Faults), "place"))
	}
	if problems == nil {
		return nil
	}
	return errors.New(words.List(problems, "and"))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// String is the report as a transcript: the walkthrough, with all else in comments.
func (r *Report) String() string {
	var b strings.Builder
	comment := func(indent, text string) {
		for line := range strings.Lines(strings.TrimSuffix(text, "\n") + "\n") {
			b.WriteString(strings.TrimSpace("# "+indent+line) + "\n")
		}
	}
	finding := func(heading string, f Finding) {
		comment("", "\n"+heading+words.Line(f.What))
		comment("    ", f.Steps)
		if f.Doubts != nil {
			comment("  ", "There may be a way out that was not tried. "+strings.Join(f.Doubts, "\n"))
		}
	}
	name := words.Line(r.World)
	switch {
	case r.Shortest:
		fmt.Fprintf(&b, "# A shortest walkthrough of %s, in %s.\n\n%s\n", name, count(r.Steps, "step"), r.Walkthrough)
	case r.Walkthrough != "":
		fmt.Fprintf(&b, "# A walkthrough of %s, in %s. There may be a shorter one.\n\n%s\n", name, count(r.Steps, "step"), r.Walkthrough)
	case r.Unplayable != nil:
		comment("", "No walkthrough of "+name+" was found.")
		finding("These steps met the goal in the search, but not when they were played again: ", *r.Unplayable)
	case r.Doubts == nil:
		comment("", "No walkthrough of "+name+" exists.")
	default:
		comment("", "No walkthrough of "+name+" was found.")
	}
	for _, sentence := range r.Unreached {
		comment("", sentence)
	}
	switch n := len(r.DeadEnds) + r.Unlisted; {
	case n > 0:
		comment("", "Found "+count(n, "dead end")+". After the last step of each, the goal can no longer be met.")
	case r.Walkthrough != "" && r.Doubts == nil:
		comment("", "There are no dead ends.")
	case r.Walkthrough != "":
		comment("", "The world can be finished, and no dead ends were found.")
	}
	for _, f := range r.DeadEnds {
		finding("Dead end: ", f)
	}
	if r.Unlisted > 0 {
		comment("", fmt.Sprintf("\nAnd %d more, further from the start.", r.Unlisted))
	}
	for _, f := range r.Faults {
		finding("The script failed: ", f)
	}
	switch {
	case r.Doubts == nil:
		comment("", "\nThe search was complete, with "+count(r.States, "state")+".")
	case r.onlyTyping:
		comment("", "\nThe search went through all "+count(r.States, "state")+". Its one limit is that no one can type every answer:")
		comment("  ", r.Doubts[0])
	default:
		comment("", "\nThe search was incomplete, with "+count(r.States, "state")+":")
		comment("  ", strings.Join(r.Doubts, "\n"))
	}
	return b.String()
}
