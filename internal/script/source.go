package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Source is where a world's files are.
type Source struct {
	Files fs.FS
	Entry string // the script, in Files
	Name  string // the world's name, unless it gives itself one
	// Dir is the folder as its author would type it, which messages put before a file's name.
	Dir string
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

// OnDisk returns the world in a folder, or the one that is a single script. No path or link in it
// can lead out of its folder.
func OnDisk(path string) (Source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Source{}, err
	}
	dir, entry := path, ""
	if !info.IsDir() {
		dir, entry = filepath.Dir(path), filepath.Base(path)
	}
	absolute, err := filepath.Abs(dir)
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
		s.Name = strings.TrimSuffix(entry, filepath.Ext(entry))
	}
	s.Dir = dir
	return s, nil
}

// Path returns the name of one of the world's files, for messages.
func (s Source) Path(file string) string { return filepath.Join(s.Dir, filepath.FromSlash(file)) }
