package script

import "unicode"

// Excerpt returns as much of the fault's line as a terminal has room for, safe to print, and the
// fault's column in that.
func (f *Fault) Excerpt() (source string, column int) {
	const before, width = 70, 110
	line := []rune(f.Source)
	at := min(max(f.Column-1, 0), len(line))
	start := max(0, at-before)
	for start < at && unicode.IsSpace(line[start]) {
		start++
	}
	line = line[start:min(len(line), start+width)]
	for i, r := range line {
		if !unicode.IsPrint(r) {
			line[i] = ' '
		}
	}
	return string(line), at - start + 1
}
