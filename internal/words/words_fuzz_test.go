package words_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/words"
)

func FuzzWords(f *testing.F) {
	f.Add("Stick\u00a0with\twire \x1b[2J\u202e\xff")
	f.Add("\xff\xfeA\x00\x3d\xd8")
	f.Add("\xc2\x00\x9b")
	f.Fuzz(func(t *testing.T, text string) {
		line := words.Line(text)
		if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) || words.Line(line) != line {
			t.Errorf("as a line it is %q", line)
		}
		if decoded, _ := words.Decode([]byte(text)); !utf8.ValidString(decoded) {
			t.Errorf("as a file it is %q", decoded)
		}
		if got := words.Nearest(text, slices.Values([]string{text})); got != text {
			t.Errorf("it is nearest to %q", got)
		}
	})
}
