// Package starter writes an author's first folder: a world, and what an editor needs to understand it.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

//go:generate node generate.mjs

//go:embed files
var embedded embed.FS

// World returns a short working world with a test.
func World() fs.FS {
	files, _ := fs.Sub(embedded, "files") // the name is valid
	return files
}

// editorFiles are the same for every world.
func editorFiles() []string { return []string{"diorama.d.ts", "tsconfig.json"} }

// Write copies a world into a folder, which it makes if need be, and equips that. It returns the paths of
// the new files. If one of the world's would replace a file, it writes none.
func Write(dir string, world fs.FS) (written []string, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name a new folder", dir)
	}
	var names []string
	err = fs.WalkDir(world, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(editorFiles(), name) {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// A new world.ts would hide a world.js.
	for _, name := range append([]string{"world.ts", "world.js"}, names...) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s is there already, so nothing was written; name a new folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	if written, err = copyMissing(dir, world, names); err != nil {
		return written, err
	}
	equipped, err := Equip(dir)
	return append(written, equipped...), err
}

// Equip writes those of the files for an editor that a folder lacks, and returns their paths.
func Equip(dir string) (written []string, err error) { return copyMissing(dir, World(), editorFiles()) }

func copyMissing(dir string, from fs.FS, names []string) (written []string, err error) {
	for _, name := range names {
		content, err := fs.ReadFile(from, name)
		if err != nil {
			return written, err
		}
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return written, err
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return written, err
		}
		_, err = file.Write(content)
		if err := errors.Join(err, file.Close()); err != nil {
			return written, errors.Join(err, os.Remove(path))
		}
		written = append(written, path)
	}
	return written, nil
}
