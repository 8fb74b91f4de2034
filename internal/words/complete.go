package words

import (
	"strings"
	"unicode/utf8"
)

// SharedStart returns what all of one or more lines start with.
func SharedStart(lines []string) string {
	shared := lines[0]
	for _, line := range lines[1:] {
		for !strings.HasPrefix(line, shared) {
			_, last := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-last]
		}
	}
	return shared
}
