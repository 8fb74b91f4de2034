// Package words handles what people type and read: cleaning it, matching it and listing it.
package words

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Line returns text as one line that is safe to show: control characters and changes of writing
// direction are gone, and each run of white space is one space.
func Line(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(text), " ")
}

// Paragraphs is [Line] for text whose line breaks are meant.
func Paragraphs(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = Line(line)
	}
	return strings.Join(lines, "\n")
}

// Key returns what two spellings of a name share: "Stick with wire", "stick-with-wire" and
// "stickWithWire" have one key.
func Key(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = cases.Fold().String(norm.NFKC.String(name))
	}
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Nearest returns the candidate that typed is most likely a slip for, or "" if none is close.
func Nearest(typed string, candidates iter.Seq[string]) string {
	key := Key(typed)
	length := utf8.RuneCountInString(key)
	best, least := "", min(3, (length+3)/4)+1 // a slip in every four letters
	for candidate := range candidates {
		other := Key(candidate)
		if gap := length - utf8.RuneCountInString(other); max(gap, -gap) > least {
			continue
		}
		if d := slips(key, other); d < least || d == least && candidate < best {
			best, least = candidate, d
		}
	}
	return best
}

// slips is the edit distance, in which two swapped neighbours count once.
func slips(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	for i := 0; d == 2 && len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] == b[i+1] && a[i+1] == b[i] && a[:i] == b[:i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	return d
}

// Hint returns the end of an error message that offers the nearest candidate, or "".
func Hint(typed string, candidates iter.Seq[string]) string {
	if nearest := Nearest(typed, candidates); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// Suggest is [Hint] for an author, who may see all the candidates: if none is near, it lists some.
func Suggest(typed string, candidates iter.Seq[string]) string {
	const most = 8
	if hint := Hint(typed, candidates); hint != "" {
		return hint
	}
	all := slices.Compact(slices.Sorted(candidates))
	if len(all) == 0 {
		return "; define it first"
	}
	var quoted []string
	for _, candidate := range all[:min(len(all), most)] {
		quoted = append(quoted, strconv.Quote(candidate))
	}
	if len(all) > most {
		quoted = append(quoted, fmt.Sprint("one of ", len(all)-most, " more"))
	}
	return "; define it, or use " + List(quoted, "or")
}

// List joins parts as in "a, b and c", with the given last word.
func List(parts []string, last string) string {
	n := len(parts) - 1
	if n < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:n], ", ") + " " + last + " " + parts[n]
}
