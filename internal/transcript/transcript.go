// Package transcript tests a world by playing it in text. docs/testing.md describes the format.
package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Extension ends the name of a transcript's file.
const Extension = ".transcript"

// hostLog stands where a player's name would, for what the script logs and its failures.
const hostLog = "log"

// MaxPass is the most time that one step lets pass.
const MaxPass = 31 * 24 * time.Hour

// step is something that happens, and what should be seen because of it.
type step struct {
	line    int
	text    string // as it is written
	player  string // who types the command, if anyone does
	command string
	// direction is what a step that starts with "=" does.
	direction func(*play) error
	about     string // the player that it names
	expect    []expectation
}

type expectation struct {
	line   int
	player string
	text   string
	absent bool
}

// Failure is where and why a transcript does not hold.
type Failure struct {
	File   string
	Line   int
	Reason string
}

func (f *Failure) Error() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Reason) }

var (
	typing  = regexp.MustCompile(`^([^<>]{1,40}?) ?>(.*)$`)
	hearing = regexp.MustCompile(`^([^<>]{1,40}?) ?<(?: |(!))(.+)$`)
)

// splitLines returns the lines of a text, each with its ending. The last has none, and may be empty.
func splitLines(text string) (lines []string) {
	for {
		end := strings.IndexAny(text, "\r\n") + 1
		if end == 0 {
			return append(lines, text)
		}
		if strings.HasPrefix(text[end-1:], "\r\n") {
			end++
		}
		lines, text = append(lines, text[:end]), text[end:]
	}
}

func parse(file string, content []byte) (steps []step, err error) {
	text, err := words.Decode(content)
	lines := splitLines(text)
	if err != nil {
		return nil, &Failure{file, len(lines), err.Error()}
	}
	for i, raw := range lines {
		line := words.Line(raw)
		switch {
		case line == "" || strings.HasPrefix(line, "#"):
		case raw == strings.TrimLeftFunc(raw, unicode.IsSpace) || len(steps) == 0:
			var s step
			s, err = parseStep(line)
			s.line, s.text = i+1, line
			steps = append(steps, s)
		default:
			err = steps[len(steps)-1].addExpectation(i+1, line)
		}
		if err != nil {
			return nil, &Failure{file, i + 1, err.Error()}
		}
	}
	if len(steps) == 0 {
		return nil, &Failure{file, 1, "this transcript has no steps"}
	}
	return steps, checkNames(file, steps)
}

// checkNames catches what would make a step mean another player than it seems to.
func checkNames(file string, steps []step) error {
	spelling := map[string]string{}
	for _, s := range steps {
		name := cmp.Or(s.player, s.about)
		key := words.Key(name)
		if key == hostLog {
			return &Failure{file, s.line, fmt.Sprintf("%q stands for the host's log; give the player another name", hostLog)}
		}
		if first := cmp.Or(spelling[key], name); first != name {
			return &Failure{file, s.line, fmt.Sprintf("%q is spelt %q above", name, first)}
		}
		spelling[key] = name
	}
	return nil
}

func parseStep(line string) (step, error) {
	if what, ok := strings.CutPrefix(line, "="); ok {
		return parseDirection(strings.TrimSpace(what))
	}
	if m := typing.FindStringSubmatch(line); m != nil {
		return step{player: m[1], command: strings.TrimSpace(m[2])}, nil
	}
	return step{}, errors.New(`a step looks like "Ann> look", and the lines that it should show are indented below it`)
}

func parseDirection(what string) (step, error) {
	word, rest, _ := strings.Cut(what, " ")
	seed, notSeed := strconv.ParseUint(rest, 10, 64)
	pass, notTime := time.ParseDuration(strings.ToLower(strings.ReplaceAll(what, " ", "")))
	switch word = strings.ToLower(word); {
	case notTime == nil && pass > 0 && pass <= MaxPass:
		return step{direction: func(p *play) error { return p.rig.Pass(pass) }}, nil
	case word == "restart" && rest == "":
		return step{direction: func(p *play) error { return p.rig.Restart(nil) }}, nil
	case word == "seed" && notSeed == nil:
		return step{direction: func(p *play) error { p.rig.Seed(seed); return nil }}, nil
	case word == "goal" && rest != "":
		return step{about: rest, direction: func(p *play) error { return p.goal(rest) }}, nil
	case word == "owner" && rest != "":
		return step{about: rest, direction: func(p *play) error { return p.crown(rest) }}, nil
	}
	return step{}, errors.New(`after "=" comes a time of up to 31 days such as 30s, 5m or 2h, or "restart", "seed 7", "goal Ann" or "owner Ann"`)
}

func (s *step) addExpectation(number int, line string) error {
	e := expectation{line: number, player: s.player, text: line}
	if m := hearing.FindStringSubmatch(line); m != nil {
		e.player, e.text = m[1], m[2]+m[3]
	}
	if e.player == "" {
		return errors.New(`say who should see this, as in "Ann< The tide turns."`)
	}
	if text, ok := strings.CutPrefix(e.text, "!"); ok {
		e.text, e.absent = strings.TrimSpace(text), true
	}
	if e.text == "" {
		return errors.New(`after "!" comes the text that should not be seen`)
	}
	s.expect = append(s.expect, e)
	return nil
}

// expects reports whether the step says that a player sees something.
func (s *step) expects(player string) bool {
	return slices.ContainsFunc(s.expect, func(e expectation) bool { return e.player == player && !e.absent })
}

// spell returns an expectation as it is written below the step, without its indent.
func (s *step) spell(e expectation) string {
	// A line may be checked by a part of it, so one that starts as if it were not to be seen loses that start.
	text := strings.TrimLeft(words.Line(e.text), "! ")
	if e.absent {
		text = "! " + e.text
	}
	if e.player != s.player || strings.HasPrefix(text, "#") || hearing.MatchString(text) {
		return e.player + "< " + text
	}
	return text
}
