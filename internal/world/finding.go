package world

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Finding is something wrong with a declaration.
type Finding struct {
	Declaration
	// Path leads through the options, by names and indexes, to the one at fault. With none, the fault
	// is the id's or the whole declaration's.
	Path []string
	// InName says that it is the option's name that is wrong, and not its value.
	InName bool
	// Twin is the earlier declaration that has the same id, if that is the fault.
	Twin *Declaration
	Err  error
}

// Subject returns what a message calls the declaration, or "".
func (d Declaration) Subject() string {
	if d.ID == "" {
		return ""
	}
	return fmt.Sprintf("%s %q", d.Kind, d.ID)
}

// takenError is the error for an id that an earlier declaration has.
type takenError struct{ twin *Declaration }

func (*takenError) Error() string { return "that id is already in use" }

// optionError is an error that knows which option it is about.
type optionError struct {
	error
	path   []string
	inName bool
}

func (e *optionError) Unwrap() error { return e.error }

// inOption says that an error, or each of several that are joined, is within an option. Nil stays nil.
func inOption(err error, path ...string) error {
	var errs []error
	for _, e := range optionErrors(err) {
		errs = append(errs, &optionError{e.error, slices.Concat(path, e.path), e.inName})
	}
	return errors.Join(errs...)
}

// inName is [inOption] for an error in the option's own name.
func inName(err error, path ...string) error {
	if err == nil {
		return nil
	}
	return &optionError{err, path, true}
}

func optionErrors(err error) (list []*optionError) {
	switch err := err.(type) { //nolint:errorlint // what is wrapped in words has become one error
	case nil:
	case *optionError:
		list = append(list, err)
	case interface{ Unwrap() []error }:
		for _, part := range err.Unwrap() {
			list = append(list, optionErrors(part)...)
		}
	default:
		list = append(list, &optionError{error: err})
	}
	return list
}

// need returns an error in an option, unless that is as it should be.
func need(ok bool, option, format string, args ...any) error {
	if ok {
		return nil
	}
	return inOption(fmt.Errorf(format, args...), option)
}

// known returns an error that suggests other ids, unless this one is defined.
func known[T any](defined map[string]T, what, id string) error {
	if _, ok := defined[id]; ok {
		return nil
	}
	return fmt.Errorf("there is no %s %q%s", what, id, words.Suggest(id, maps.Keys(defined)))
}

// entry is a declaration, and the options in which it has been found wrong.
type entry struct {
	Declaration
	wrong [][]string
}

// misread reports whether any of some options has been found wrong.
func (e *entry) misread(options ...string) bool {
	return slices.ContainsFunc(e.wrong, func(path []string) bool { return len(path) > 0 && slices.Contains(options, path[0]) })
}

// note records what is wrong with the current declaration, and reports whether anything is. It leaves
// out what may only follow from an earlier finding: one in the same option, or one that names none.
func (b *Builder) note(errs ...error) (flawed bool) {
	now := b.current
	earlier := now.wrong
	for _, e := range optionErrors(errors.Join(errs...)) {
		if !slices.ContainsFunc(earlier, func(path []string) bool { return follows(e.path, path) }) {
			found := Finding{Declaration: now.Declaration, Path: e.path, InName: e.inName, Err: e.error}
			if taken, ok := errors.AsType[*takenError](e); ok {
				found.Twin = taken.twin
			}
			b.findings, now.wrong = append(b.findings, found), append(now.wrong, e.path)
		}
	}
	return len(now.wrong) > 0
}

// follows reports whether an error at one path may be the result of an earlier one at another.
func follows(later, earlier []string) bool {
	n := min(len(later), len(earlier))
	return len(later) == 0 || n > 0 && slices.Equal(later[:n], earlier[:n])
}

// options reads the current declaration's options over the defaults in target. Those that are wrong are
// noted and left out, and one that is only misspelt is read as it was meant.
func (b *Builder) options(target any) {
	data := b.current.Options
	if decodeStrictly(data, target) == nil {
		return
	}
	mended, err := mend(data, reflect.TypeOf(target), "the options")
	if b.note(err); mended != nil {
		b.note(decodeStrictly(mended, target))
	}
}
