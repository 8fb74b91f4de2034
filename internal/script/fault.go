package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Fault is a failure of a script, at a place in its author's source.
type Fault struct {
	File         string
	Line, Column int
	Reason       string
	// Source is the text of that line, as it was written. It may be empty.
	Source string
}

func (f *Fault) Error() string {
	return fmt.Sprintf("%s:%d:%d: %.2000s", f.File, f.Line, f.Column, words.Line(f.Reason))
}

// word returns the name that the fault points at, or "".
func (f *Fault) word() string {
	line := []rune(f.Source)
	rest := string(line[min(f.Column-1, len(line)):])
	return strings.TrimSuffix(rest, strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }))
}

// Faults is all that is wrong with a world, in the order of its source. It reads as a line for each.
type Faults []*Fault

func (list Faults) Error() string { return errors.Join(list.Unwrap()...).Error() }

// Unwrap lets [errors.AsType] find the first fault.
func (list Faults) Unwrap() (errs []error) {
	for _, fault := range list {
		errs = append(errs, fault)
	}
	return errs
}

// tidy sorts the faults and returns them as an error, or nil. Of those in one place, it leaves out any
// that an earlier one says already.
func (list Faults) tidy() error {
	if len(list) == 0 {
		return nil
	}
	order := func(a, b *Fault) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column) }
	slices.SortStableFunc(list, order)
	return slices.CompactFunc(list, func(a, b *Fault) bool {
		return order(a, b) == 0 && (strings.HasSuffix(a.Reason, b.Reason) || strings.HasSuffix(b.Reason, a.Reason))
	})
}

// lineOf returns a line of a text, counted from 1.
func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return strings.TrimRight(line, "\r\n")
		}
	}
	return ""
}

// faultAfter returns a fault at the end of the text that was good.
func faultAfter(file, text string, err error) *Fault {
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	return &Fault{file, 1 + strings.Count(text, "\n"), 1 + utf8.RuneCountInString(lastLine), err.Error(), lastLine}
}

// fault returns a fault at the first of a stack's frames that is in the author's own code.
func (p *Program) fault(stack, reason string) *Fault {
	if places := p.places(stack); len(places) > 0 {
		return p.faultAt(p.origin(places[0]), reason)
	}
	return p.faultAt(origin{}, reason)
}

func (p *Program) faultAt(at origin, reason string) *Fault {
	if at.file == "" {
		return &Fault{File: p.source.Path(p.source.Entry), Line: 1, Column: 1, Reason: reason}
	}
	line := lineOf(p.read.text(at.file), at.line)
	units := utf16.Encode([]rune(line)) // which are what a source map counts
	column := 1 + len(utf16.Decode(units[:min(at.column-1, len(units))]))
	return &Fault{p.source.Path(at.file), at.line, column, reason, line}
}
