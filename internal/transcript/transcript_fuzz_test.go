package transcript

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/words"
)

func addTranscripts(f *testing.F) {
	f.Add("Bob>\nAnn> win stall\n  Well thrown, sir.\n  bell\n  ! prize\n  Bob< bell")
	f.Add("\ufeff# A fair.\r\nAnn> mutter stall\r\n\r\n= 1s\r\n= seed 7\rAnn> roll stall")
	f.Add("Ann> smash stall\n\tlog< splinters\n= restart\n= owner Bob\nBob> boast stall\n # who?\n Says who?\n Ann<! boss\n")
}

func FuzzParse(f *testing.F) {
	addTranscripts(f)
	f.Fuzz(func(t *testing.T, content string) {
		steps, err := parse("a", []byte(content))
		if failure, ok := errors.AsType[*Failure](err); err != nil {
			if !ok || failure.Line < 1 || failure.Line > len(content)+1 || failure.Reason != words.Line(failure.Reason) && !strings.Contains(failure.Reason, "  ") {
				t.Errorf("the error is %q", err)
			}
			return
		}
		for _, s := range steps {
			for _, e := range s.expect {
				if strings.HasPrefix(e.text, "!") { // spell drops it
					continue
				}
				again, err := parse("a", []byte(s.text+"\n"+indent+s.spell(e)))
				if e.line = 2; err != nil || !slices.Equal(again[0].expect, []expectation{e}) {
					t.Errorf("%+v is spelt %q, which means %+v (%v)", e, s.spell(e), again, err)
				}
			}
		}
	})
}

// FuzzUpdate holds a rewrite to changing only expectations, and to being final.
func FuzzUpdate(f *testing.F) {
	addTranscripts(f)
	f.Fuzz(func(t *testing.T, content string) {
		steps, err := parse("a", []byte(content))
		if err != nil || slices.ContainsFunc(steps, func(s step) bool { return s.player == "" && strings.ContainsAny(s.text, "hmHM") }) {
			t.Skip("it is no transcript, or lets much time pass")
		}
		updated, err := Update(t.Context(), fairground(t), nil, "a", []byte(content))
		if err != nil {
			return
		}
		if got, want := framework(t, updated), framework(t, []byte(content)); !slices.Equal(got, want) {
			t.Errorf("the steps and comments became %q, from %q", got, want)
		}
		if again, err := Update(t.Context(), fairground(t), nil, "a", updated); err != nil || string(again) != string(updated) {
			t.Errorf("%q was rewritten again, to %q (%v)", updated, again, err)
		}
	})
}

// framework returns the lines of a transcript that are steps or comments.
func framework(t *testing.T, content []byte) (kept []string) {
	steps, err := parse("a", content)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := words.Decode(content)
	for i, line := range splitLines(text) {
		if strings.HasPrefix(words.Line(line), "#") || slices.ContainsFunc(steps, func(s step) bool { return s.line == i+1 }) {
			kept = append(kept, strings.TrimRight(line, "\r\n"))
		}
	}
	return kept
}
