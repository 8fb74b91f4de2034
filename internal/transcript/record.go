package transcript

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
)

const indent = "  "

// Recorder plays steps as they come, on a fresh world, and writes them down with what they showed.
// It is the same host and clock that later play the transcript, so that holds whatever chance did.
type Recorder struct {
	play  *play
	steps []step
}

// Take is one step that has been recorded.
type Take struct {
	Text string   // for the transcript
	Seen []string // all that was seen, as expectations would spell it
}

// NewRecorder starts a world to record in.
func NewRecorder(ctx context.Context, source script.Source, settings map[string]string) (*Recorder, error) {
	p, err := begin(ctx, source, settings, "")
	return &Recorder{play: p}, err
}

// Close stops the world.
func (r *Recorder) Close() error { return r.play.end() }

// IsStep reports whether a line reads as a step or a comment, rather than as a bare command.
func IsStep(line string) bool {
	m := typing.FindStringSubmatch(line)
	return strings.HasPrefix(line, "=") || strings.HasPrefix(line, "#") || m != nil && !strings.Contains(m[1], " ")
}

// Do plays a step, or passes a comment through. If it fails with a [*Failure], recording can go on:
// Text then has only the time that the attempt took.
func (r *Recorder) Do(line string) (Take, error) {
	if line = words.Line(line); strings.HasPrefix(line, "#") {
		return Take{Text: line + "\n"}, nil
	}
	s, err := parseStep(line)
	if err != nil {
		return Take{}, &Failure{Reason: err.Error()}
	}
	if err := checkNames("", append(slices.Clip(r.steps), s)); err != nil {
		return Take{}, err
	}
	began := r.play.rig.now
	seen, err := r.play.step(&s)
	if took := r.play.rig.now.Sub(began); err != nil && took > 0 {
		return Take{Text: fmt.Sprintln("=", took)}, err
	} else if err != nil {
		return Take{}, err
	}
	r.steps = append(r.steps, s)
	take := Take{Text: line + "\n"}
	for _, e := range s.notes(seen) {
		take.Text += indent + s.spell(e) + "\n"
	}
	for _, player := range append(seen.players, hostLog) {
		for _, line := range seen.lines[player] {
			if player != s.player && (s.player != "" || len(seen.players) > 1 || player == hostLog) {
				line = player + "< " + line
			}
			take.Seen = append(take.Seen, line)
		}
	}
	return take, nil
}

// listed matches a line of what look lists, up to where it is, which any edit of a scene would change.
var listed = regexp.MustCompile(`^  (.+) \((?:\d+ m [a-z-]+|right here)\): `)

// notes returns the expectations that describe what was seen.
func (s *step) notes(seen sight) (notes []expectation) {
	verb, _ := text.FirstWord(s.command)
	looking := slices.Contains([]string{"look", "l", "lookaround"}, verb)
	for _, player := range seen.players {
		for _, line := range seen.lines[player] {
			m := listed.FindStringSubmatch(line)
			switch heading := slices.Contains([]string{"Things:", "Portals:", "Players:"}, line); {
			case m != nil && looking && player == s.player:
				notes = append(notes, expectation{player: player, text: m[1]})
			case m == nil && !heading && worthNoting(line):
				notes = append(notes, expectation{player: player, text: line})
			}
		}
	}
	for _, fault := range seen.faults {
		first, _, _ := strings.Cut(fault, "\n")
		if _, reason, placed := strings.Cut(first, ": "); placed {
			first = reason // the file's name depends on where the test is run from
		}
		notes = append(notes, expectation{player: hostLog, text: first})
	}
	return notes
}
