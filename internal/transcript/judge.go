package transcript

import (
	"fmt"
	"slices"
	"strings"
)

// judge returns why a step does not hold, if it does not.
func (s *step) judge(file string, seen sight) error {
	fail := func(line int, format string, args ...any) error {
		return &Failure{file, line, fmt.Sprintf(format, args...) + s.difference(seen)}
	}
	switch {
	case len(seen.faults) > 0 && !s.expects(hostLog):
		return &Failure{file, s.line, "the script failed:\n    " + strings.Join(seen.faults, "\n    ")}
	case seen.refused && !s.expects(s.player):
		return fail(s.line, "this was refused")
	}
	found := s.match(seen)
	for i, e := range s.expect {
		switch _, known := seen.lines[e.player]; {
		case !known:
			return &Failure{file, e.line, fmt.Sprintf("no one called %q has joined", e.player)}
		case e.absent && found[i] >= 0:
			return fail(e.line, "%s should not see %q", e.player, e.text)
		case !e.absent && found[i] < 0:
			return fail(e.line, "%s should see %q next", e.player, e.text)
		}
	}
	return nil
}

// match returns, for each expectation, the index of its line among those that its player saw, or -1.
func (s *step) match(seen sight) (found []int) {
	next := map[string]int{}
	for _, e := range s.expect {
		from := next[e.player]
		if e.absent {
			from = 0
		}
		i := slices.IndexFunc(seen.lines[e.player][from:], containing(e.text))
		if i >= 0 {
			if i += from; !e.absent {
				next[e.player] = i + 1
			}
		}
		found = append(found, i)
	}
	return found
}

// difference shows a step with "-" before what it expects in vain, and "+" before what was seen and
// is not expected. It leaves out the other players of whom all is as expected.
func (s *step) difference(seen sight) string {
	out := "\n    " + s.text
	write := func(mark string, e expectation) { out += "\n  " + mark + "   " + s.spell(e) }
	found := s.match(seen)
	for _, player := range append(slices.Clone(seen.players), hostLog) {
		wrong, lines, next := player == s.player, seen.lines[player], 0
		before := out
		upTo := func(end int) {
			for ; next < end; next++ {
				if worthNoting(lines[next]) {
					write("+", expectation{player: player, text: lines[next]})
				}
			}
		}
		for i, e := range s.expect {
			switch {
			case e.player != player:
			case e.absent == (found[i] >= 0):
				write("-", e)
				wrong = true
			case !e.absent:
				upTo(found[i])
				write(" ", expectation{player: player, text: lines[next]})
				next++
			}
		}
		if upTo(len(lines)); !wrong {
			out = before
		} else if len(lines) == 0 {
			out += "\n      (" + player + " saw nothing)"
		}
	}
	return out
}

// worthNoting reports whether a line has anything that an expectation could name.
func worthNoting(line string) bool { return strings.Trim(line, "! \t") != "" }
