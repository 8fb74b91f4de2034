package model

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/diorama-worlds/diorama/internal/words"
)

// ReadFile reads a file that an author has named, and returns its clean path too. The name must match
// in letter case on every system, or a world made on a laptop would break on a server.
func ReadFile(files fs.FS, name string) (file string, content []byte, err error) {
	file = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(file) || strings.Contains(file, ":") {
		return "", nil, fmt.Errorf("%q is outside the world's folder", name)
	}
	_, _ = fs.Stat(files, file) // so that files which note what is asked of them can wait for a missing one
	stored, err := locate(files, file)
	if err != nil {
		return "", nil, err
	}
	info, err := fs.Stat(files, stored)
	switch {
	case err != nil:
		return "", nil, err
	case !info.Mode().IsRegular():
		return "", nil, fmt.Errorf("%q is not a file", name)
	case info.Size() > MaxFile:
		return "", nil, fmt.Errorf("%q is over the limit of %d MB", name, MaxFile>>20)
	}
	content, err = fs.ReadFile(files, stored)
	return file, content, err
}

// missingError says that there is no such file, under any spelling.
type missingError struct{ file, hint string }

func (e missingError) Error() string { return fmt.Sprintf("there is no file %q%s", e.file, e.hint) }
func (e missingError) Unwrap() error { return fs.ErrNotExist }

// locate returns a path as the file system spells it: macOS may store accents as separate characters.
func locate(files fs.FS, file string) (string, error) {
	if file == "." {
		return file, nil
	}
	stored := "."
	for part := range strings.SplitSeq(norm.NFC.String(file), "/") {
		entries, err := fs.ReadDir(files, stored)
		if errors.Is(err, fs.ErrPermission) {
			return file, nil // a folder that cannot be listed may still be read from
		}
		match, names := "", make([]string, len(entries))
		for i, entry := range entries {
			names[i] = entry.Name()
			if name := norm.NFC.String(names[i]); name == part || match == "" && strings.EqualFold(name, part) {
				match = names[i]
			}
		}
		if match == "" {
			return "", missingError{file, words.Hint(part, slices.Values(names))}
		}
		stored = path.Join(stored, match)
	}
	if norm.NFC.String(stored) != norm.NFC.String(file) {
		return "", fmt.Errorf("there is no file %q, but there is %q: only the letter case differs", file, stored)
	}
	return stored, nil
}

// folder is the files around a model. One that stands alone has none.
type folder struct {
	files fs.FS
	model string
}

var errElsewhere = errors.New("is not a path inside the world's folder; put the file beside the model and refer to it by name")

// resolve returns the file that a URI in the model means to a browser, if it is one of the world's.
func (f *folder) resolve(uri string) (string, error) {
	if f.files == nil {
		return "", fmt.Errorf("it needs another file, %.80q; export it with everything in one file", uri)
	}
	name, err := url.PathUnescape(uri)
	name = strings.ReplaceAll(name, `\`, "/")
	file := path.Join(path.Dir(f.model), name)
	switch {
	case strings.HasPrefix(name, "/") || strings.Contains(uri, ":") || !fs.ValidPath(file) || strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("%.200q %w", uri, errElsewhere)
	case err != nil || strings.ContainsAny(uri, "#?"):
		return "", fmt.Errorf("a browser cannot fetch %.200q; leave %%, # and ? out of the file's name", uri)
	}
	return file, nil
}

// include reads a file for the model's bundle. Whoever has the model can fetch it, so vet must
// refuse anything that is not plainly a part of a model.
func (b *builder) include(file string, vet func(file string, content []byte) error) ([]byte, error) {
	content, known := b.parts[file]
	if !known {
		var err error
		if _, content, err = ReadFile(b.beside.files, file); err != nil {
			return nil, err
		}
		if err := b.spend(len(content), 1); err != nil {
			return nil, err
		}
	}
	if err := vet(file, content); err != nil {
		return nil, fmt.Errorf("%q: %w", file, err)
	}
	if !known {
		b.parts[file], b.model.Files = content, append(b.model.Files, file)
	}
	return content, nil
}
