package script

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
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

var stackFrame = regexp.MustCompile(bundleName + `:(\d+):(\d+)`)

// fault returns a fault at the first of a stack's frames that is in the author's own code.
func (p *Program) fault(stack, reason string) *Fault {
	if sources, err := p.sources(); err == nil {
		for _, frame := range stackFrame.FindAllStringSubmatch(stack, -1) {
			line, _ := strconv.Atoi(frame[1])
			column, _ := strconv.Atoi(frame[2])
			source, _, line, column, _ := sources.Source(line, column-1)
			if file, own := strings.CutPrefix(source, inWorld+":"); own {
				return &Fault{p.source.Path(unescape(file)), line, column + 1, reason, lineOf(p.read.text(unescape(file)), line)}
			}
		}
	}
	return &Fault{File: p.source.Path(p.source.Entry), Line: 1, Column: 1, Reason: reason}
}

// unescape turns a source map's URL back into a path.
func unescape(source string) string {
	if file, err := url.PathUnescape(source); err == nil {
		return file
	}
	return source
}
