package script

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/worlds"
)

// Source is where a world's files are.
type Source struct {
	Files fs.FS
	Entry string // the script, in Files
	Name  string // the world's name, unless it gives itself one
	// Dir is the folder as its author would type it, which messages put before a file's name.
	Dir string
	// Canonical is the same however the world is named: its real path, or its bundled name.
	Canonical string
}

// Locate returns the world at a path or, if there is nothing there, the bundled world of that name.
// With no name it returns the default one.
func Locate(name string) (Source, error) {
	_, err := os.Stat(name)
	bundled := cmp.Or(name, worlds.Default)
	if err == nil {
		// A folder that only shares a bundled world's name does not hide that world.
		if s, err := onDisk(name); err == nil || !slices.Contains(worlds.Names(), name) {
			return s, err
		}
	}
	if !slices.Contains(worlds.Names(), bundled) {
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%q is not a folder, a file or a bundled world (%s)", name, words.List(worlds.Names(), "or"))
		}
		return Source{}, err
	}
	files, err := fs.Sub(worlds.Files, bundled)
	if err != nil {
		return Source{}, err
	}
	s, err := InFS(files, bundled)
	s.Dir, s.Canonical = bundled, bundled
	return s, err
}

func entryNames() []string { return []string{"world.ts", "world.js"} }

// InFS returns the world at the top of a file system.
func InFS(files fs.FS, name string) (Source, error) {
	found := slices.DeleteFunc(entryNames(), func(entry string) bool {
		_, err := fs.Stat(files, entry)
		return err != nil
	})
	if len(found) == 0 {
		return Source{}, errors.New("there is no world.ts or world.js")
	}
	return Source{Files: files, Entry: found[0], Name: name}, nil
}

// onDisk returns the world in a folder, or the one that is a single script. No path or link in it
// can lead out of its folder.
func onDisk(path string) (Source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Source{}, err
	}
	dir, entry := path, ""
	if !info.IsDir() {
		dir, entry = filepath.Dir(path), filepath.Base(path)
	}
	absolute, err := filepath.Abs(dir)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return Source{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Source{}, err
	}
	s := Source{Files: root.FS(), Entry: entry, Name: filepath.Base(absolute)}
	if entry == "" {
		if s, err = InFS(s.Files, s.Name); err != nil {
			return Source{}, fmt.Errorf("%s: %w", path, err)
		}
	} else if !slices.Contains(entryNames(), entry) {
		s.Name, absolute = strings.TrimSuffix(entry, filepath.Ext(entry)), filepath.Join(absolute, entry)
	}
	s.Dir, s.Canonical = dir, absolute
	return s, nil
}

// Path returns the name of one of the world's files, for messages.
func (s Source) Path(file string) string { return filepath.Join(s.Dir, filepath.FromSlash(file)) }
