// Package transcript tests a world by playing it in text. docs/testing.md describes the format.
package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Extension ends the name of a transcript's file.
const Extension = ".transcript"

// hostLog stands where a player's name would, for what the script logs and its failures.
const hostLog = "log"

// maxPass is the most time that one step lets pass.
const maxPass = 31 * 24 * time.Hour

// step is something that happens, and what should be seen because of it.
type step struct {
	line    int
	player  string // who types the command; none for a restart or for time passing
	command string
	pass    time.Duration
	expect  []expectation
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

func parse(file string, content []byte) (steps []step, err error) {
	text, err := words.Decode(content)
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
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
			s.line = i + 1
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
		key := words.Key(s.player)
		if key == hostLog {
			return &Failure{file, s.line, fmt.Sprintf("%q stands for the host's log; give the player another name", hostLog)}
		}
		if first := cmp.Or(spelling[key], s.player); first != s.player {
			return &Failure{file, s.line, fmt.Sprintf("%q is spelt %q above", s.player, first)}
		}
		spelling[key] = s.player
	}
	return nil
}

func parseStep(line string) (step, error) {
	if what, ok := strings.CutPrefix(line, "="); ok {
		what = strings.ToLower(strings.ReplaceAll(what, " ", ""))
		if what == "restart" {
			return step{}, nil
		}
		if d, err := time.ParseDuration(what); err == nil && d > 0 && d <= maxPass {
			return step{pass: d}, nil
		}
		return step{}, errors.New(`after "=" comes "restart", or a time of up to 31 days such as 30s, 5m or 2h`)
	}
	if m := typing.FindStringSubmatch(line); m != nil {
		return step{player: m[1], command: strings.TrimSpace(m[2])}, nil
	}
	return step{}, errors.New(`a step looks like "Ann> look", and the lines that it should show are indented below it`)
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
