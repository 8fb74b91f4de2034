package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	waitLimit = 10 * time.Second
	// maxJournal bounds the bytes that "wait" can look back on. Older lines are forgotten.
	maxJournal = 4 << 20
)

// journal holds the lines that have arrived since the one that met the last "wait".
type journal struct {
	mu    sync.Mutex
	lines []string // in lower case
	size  int
	grown chan struct{} // closed by the next line; nil if no one is waiting
}

func (j *journal) add(line string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	line = strings.ToLower(line)
	j.lines, j.size = append(j.lines, line), j.size+len(line)+1
	for j.size > maxJournal {
		j.forget(1)
	}
	if j.grown != nil {
		close(j.grown)
		j.grown = nil
	}
}

func (j *journal) forget(n int) {
	for _, line := range j.lines[:n] {
		j.size -= len(line) + 1
	}
	j.lines = j.lines[n:]
}

// wait blocks until a line contains text, in any letter case, and uses up the journal that far.
func (j *journal) wait(ctx context.Context, text string) error {
	if text == "" {
		return errors.New(`wait for what? Try "wait Trade complete"`)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, waitLimit, fmt.Errorf("no line containing %q came within %v", text, waitLimit))
	defer cancel()
	for {
		met, grown := j.find(strings.ToLower(text))
		if met {
			return nil
		}
		select {
		case <-grown:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (j *journal) find(text string) (met bool, grown <-chan struct{}) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if i := slices.IndexFunc(j.lines, func(line string) bool { return strings.Contains(line, text) }); i >= 0 {
		j.forget(i + 1)
		return true, nil
	}
	if j.grown == nil {
		j.grown = make(chan struct{})
	}
	return false, j.grown
}
