package script

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// reading is a world's files as one load uses them. It notes what is read, on any goroutine.
type reading struct {
	files  fs.FS
	notify func(path string) // may be nil

	mu      sync.Mutex
	digests map[string][sha256.Size]byte
	texts   map[string]string // of the script's modules, as they were compiled
}

func newReading(files fs.FS, notify func(string)) *reading {
	return &reading{files: files, notify: notify, digests: map[string][sha256.Size]byte{}, texts: map[string]string{}}
}

func (r *reading) announce(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.notify != nil {
		r.notify(path)
	}
}

// Open implements [fs.FS].
func (r *reading) Open(path string) (fs.File, error) {
	r.announce(path)
	return r.files.Open(path)
}

// Stat implements [fs.StatFS]. Unlike Open, it does not wait on a named pipe.
func (r *reading) Stat(path string) (fs.FileInfo, error) {
	r.announce(path)
	return fs.Stat(r.files, path)
}

// ReadFile implements [fs.ReadFileFS].
func (r *reading) ReadFile(path string) ([]byte, error) {
	r.announce(path)
	content, err := fs.ReadFile(r.files, path)
	if err == nil {
		digest := sha256.Sum256(content)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.digests[path] = digest
	}
	return content, err
}

func (r *reading) keepText(path, text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.texts[path] = text
}

func (r *reading) text(path string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.texts[path]
}

// summary returns the names of the files that were read, and a hash of them and of the settings.
func (r *reading) summary(settings map[string]string) (files []string, hash string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var listing []byte
	files = slices.Sorted(maps.Keys(r.digests))
	for _, file := range files {
		listing = fmt.Appendf(listing, "file %q %x\n", norm.NFC.String(file), r.digests[file])
	}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		listing = fmt.Appendf(listing, "setting %q %q\n", name, settings[name])
	}
	return files, fmt.Sprintf("%x", sha256.Sum256(listing))
}
