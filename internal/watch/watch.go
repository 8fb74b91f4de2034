// Package watch tells when any of some files has been saved, however an editor goes about that.
package watch

import (
	"context"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long files must be left alone to count as saved. An editor may empty, move or delete
// one first.
const settle = 30 * time.Millisecond

// Files is a growing set of paths, which need not exist. It watches their folders, since a file that
// is saved by renaming another over it is a new file.
type Files struct {
	notify *fsnotify.Watcher

	mu sync.Mutex
	// paths holds the files and the folders that lead to them, in lower case: correcting the case
	// of a name is a change too.
	paths map[string]bool
}

// New returns an empty set.
func New() (*Files, error) {
	notify, err := fsnotify.NewWatcher()
	return &Files{notify: notify, paths: map[string]bool{}}, err
}

// Close stops watching.
func (f *Files) Close() error { return f.notify.Close() }

// Add watches a path from now on, and whatever it is a link to.
func (f *Files) Add(path string) {
	if path, err := filepath.Abs(path); err == nil {
		f.add(path)
		if target, err := filepath.EvalSymlinks(path); err == nil {
			f.add(target)
		}
	}
}

// add watches the nearest folder above a path that exists, and the one above that, in case the
// folder itself is replaced.
func (f *Files) add(path string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for watched, dir := 0, filepath.Dir(path); watched < 2 && dir != path; path, dir = dir, filepath.Dir(dir) {
		f.paths[strings.ToLower(path)] = true
		if f.notify.Add(dir) == nil {
			watched++
		}
	}
}

func (f *Files) has(path string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.paths[strings.ToLower(path)]
}

// Wait returns when a file has been saved since it last returned, or with the context's error.
func (f *Files) Wait(ctx context.Context) error {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-settled:
			return nil
		case <-f.notify.Errors: //nolint:errcheck // Events were lost, and any of them may have counted.
			settled = time.After(settle)
		case e := <-f.notify.Events:
			if f.has(e.Name) {
				settled = time.After(settle)
			}
		}
	}
}
