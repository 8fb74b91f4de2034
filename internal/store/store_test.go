package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/world"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %q, want %q", got, want)
	}
}

// open returns a store that the test may close, or leave open.
func open(t *testing.T, dir string, o Options) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func share(s *Store, key, value string) {
	check(s.transact(func(tx *Tx) { tx.Save(&world.WriteSet{Shared: map[string]string{key: value}}) }))
}

func wantShared(t *testing.T, s *Store, key, want string) {
	t.Helper()
	var got string
	if check(s.transact(func(tx *Tx) { got = tx.Shared()[key] })); got != want {
		t.Errorf("%s is %.40q, want %.40q", key, got, want)
	}
}

// contents returns every file under a folder, by its path there.
func contents(dir string) map[string]string {
	files := map[string]string{}
	check(fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path != lockFile && !strings.HasSuffix(path, "-shm") {
			files[path] = string(must(os.ReadFile(filepath.Join(dir, path))))
		}
		return err
	}))
	return files
}

// laterVersion returns the options of a Diorama with one more format, which doubles what is shared.
func laterVersion() Options {
	files := fstest.MapFS{"999_later.sql": {Data: []byte("-- +goose Up\nUPDATE shared SET value = value || value;")}}
	for _, path := range must(fs.Glob(builtIn, "migrations/*")) {
		files[filepath.Base(path)] = &fstest.MapFile{Data: must(builtIn.ReadFile(path))}
	}
	return Options{migrations: files}
}

func TestAnyFolderKeepsAWorld(t *testing.T) {
	names := []string{"plain", "two words", "a#b", "100%", "%41", "a+b&c=d;e", "l'été 世界"}
	if runtime.GOOS != "windows" {
		names = append(names, "why?mode=memory")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			parent := t.TempDir()
			dir := filepath.Join(parent, name)
			first := open(t, dir, Options{})
			share(first, "tide", "high")
			check(first.Snapshots(nil).Save(t.Context(), "high tide"))
			share(first, "tide", "low")
			must(first.Snapshots(nil).Load(t.Context(), "high tide"))
			check(first.Close())

			second := open(t, dir, Options{})
			wantShared(t, second, "tide", "high")
			if !second.Key.Equal(first.Key) {
				t.Error("the world's identity has changed")
			}
			if beside := must(os.ReadDir(parent)); len(beside) != 1 {
				t.Errorf("files were made beside the folder: %v", beside)
			}
			for path := range contents(dir) {
				if mode := must(os.Stat(filepath.Join(dir, path))).Mode(); mode&0o077 != 0 && runtime.GOOS != "windows" {
					t.Errorf("%s has the mode %v", path, mode)
				}
			}
		})
	}
}

func TestAFolderHasOneUser(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir, Options{Key: "sesame"})
	_, err := Open(t.Context(), dir, Options{Key: "sesame"})
	wantError(t, err, ErrInUse)
	if !must(Identity(t.Context(), dir, "sesame")).Equal(first.Key) {
		t.Error("the identity of a world in use was misread")
	}
	check(first.Close())
	open(t, dir, Options{Key: "sesame"})
}

func TestFormatsOnlyGoForward(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, Options{})
	share(s, "word", "ha")
	check(s.Close())
	for range 2 {
		s = open(t, dir, laterVersion())
		wantShared(t, s, "word", "haha")
		check(s.Close())
	}

	before := contents(dir)
	_, err := Open(t.Context(), dir, Options{})
	wantError(t, err, ErrNewerFormat)
	if !maps.Equal(before, contents(dir)) {
		t.Error("the older version changed the data")
	}
}

func TestADamagedIdentityIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, Options{})
	check(s.transact(func(tx *Tx) { tx.exec(`UPDATE identity SET seed = x'00'`) }))
	check(s.Close())
	if _, err := Open(t.Context(), dir, Options{}); err == nil || !strings.Contains(err.Error(), "identity is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestDefaultDirTellsWorldsApart(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	a, b := must(DefaultDir("../quest", "/a/quest")), must(DefaultDir("../quest", "/b/quest"))
	if want := filepath.Join(home, "diorama", "worlds"); a == b || filepath.Dir(a) != want {
		t.Errorf("got %s and %s, want two folders in %s", a, b, want)
	}
}

func sharing(key, value string) func(*Tx) {
	return func(tx *Tx) { tx.Save(&world.WriteSet{Shared: map[string]string{key: value}}) }
}

func character(tx *Tx, id string) []byte {
	record, _ := tx.Entrant(id)
	return record
}
