package transcript

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/words"
)

const byteOrderMark = "\ufeff"

// Update returns a transcript with the expectations that do not hold rewritten to what is seen now,
// and every other line as it was. One that has no expectations at all gets them for each step.
// What it returns passes. A script that fails is never written down as expected.
func Update(ctx context.Context, source script.Source, settings map[string]string, file string, content []byte) ([]byte, error) {
	steps, err := parse(file, content)
	if err != nil {
		return nil, err
	}
	text, _ := words.Decode(content) // as parse has
	d := draft{lines: splitLines(text), newline: "\n"}
	if first := d.lines[0]; len(d.lines) > 1 {
		d.newline = first[len(strings.TrimRight(first, "\r\n")):]
	}
	bare := !slices.ContainsFunc(steps, func(s step) bool { return len(s.expect) > 0 })
	var failure error // the first
	err = perform(ctx, source, settings, file, steps, func(s *step, seen sight) error {
		wrong := s.judge(file, seen)
		switch failure = cmp.Or(failure, wrong); {
		case len(seen.faults) > 0 && !s.expects(hostLog):
			return wrong
		case bare:
			d.add(s, s.notes(seen))
		case wrong != nil:
			d.revise(s, seen)
		}
		return nil
	})
	updated := strings.Join(d.lines, "")
	if err != nil || updated == text {
		return content, cmp.Or(err, failure)
	}
	if bytes.HasPrefix(content, []byte(byteOrderMark)) {
		updated = byteOrderMark + updated
	}
	return []byte(updated), Check(ctx, source, settings, file, []byte(updated))
}

// draft is a transcript that is being edited. Its lines keep their numbers: one may become none, or several.
type draft struct {
	lines   []string
	newline string
}

// add puts expectations right below a step.
func (d *draft) add(s *step, notes []expectation) {
	line := &d.lines[s.line-1]
	for _, e := range notes {
		if !strings.HasSuffix(*line, "\n") && !strings.HasSuffix(*line, "\r") {
			*line += d.newline
		}
		*line += indent + s.spell(e) + d.newline
	}
}

// revise replaces each expectation that fails with the line most like it that could stand in its
// place, or with nothing. If that leaves nothing expected of a player, all that they saw is.
func (d *draft) revise(s *step, seen sight) {
	found, next := s.match(seen), map[string]int{}
	kept, lost := map[string]bool{}, map[string]bool{s.player: seen.refused}
	for i, e := range s.expect {
		lines, known := seen.lines[e.player]
		if !known || e.absent && found[i] < 0 {
			continue // a name that is misspelt stays, and fails
		}
		if !e.absent && found[i] < 0 {
			end := len(lines)
			for j := len(s.expect) - 1; j > i; j-- {
				if later := s.expect[j]; later.player == e.player && !later.absent && found[j] >= 0 {
					end = found[j]
				}
			}
			if j := likest(e.text, lines[next[e.player]:end]); j >= 0 {
				found[i] = next[e.player] + j
				e.text = lines[found[i]]
				d.replace(e.line, s.spell(e))
			}
		}
		if e.absent || found[i] < 0 {
			d.lines[e.line-1], lost[e.player] = "", true
		} else {
			next[e.player], kept[e.player] = found[i]+1, true
		}
	}
	d.add(s, slices.DeleteFunc(s.notes(seen), func(e expectation) bool { return kept[e.player] || !lost[e.player] }))
}

// replace keeps a line's indent and its ending.
func (d *draft) replace(number int, text string) {
	old := d.lines[number-1]
	start := len(old) - len(strings.TrimLeftFunc(old, unicode.IsSpace))
	d.lines[number-1] = old[:start] + text + old[len(strings.TrimRight(old, "\r\n")):]
}

// likest returns the index of the line that has the most of a text's words, or -1 if there is no line.
func likest(text string, lines []string) (best int) {
	split := func(s string) []string {
		return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	best, most, wanted := -1, -1, split(text)
	for i, line := range lines {
		shared := slices.DeleteFunc(split(line), func(word string) bool { return !slices.Contains(wanted, word) })
		if len(shared) > most && worthNoting(line) {
			best, most = i, len(shared)
		}
	}
	return best
}
