package watch_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/watch"
)

func TestEveryWayOfSavingIsNoticed(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(name string) error { return os.WriteFile(name, []byte("text"), 0o600) }
	files, err := watch.New()
	if err := errors.Join(err, os.Mkdir("w", 0o700), write("w/world.ts")); err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	for _, c := range []struct {
		name    string
		save    func() error
		noticed bool
	}{
		{"another file", func() error { return errors.Join(write("w/.world.ts.swp"), write("notes")) }, false},
		{"in place", func() error { return write("w/world.ts") }, true},
		{"by renaming", func() error { return errors.Join(write("w/tmp"), os.Rename("w/tmp", "w/world.ts")) }, true},
		{"after a backup", func() error { return errors.Join(os.Rename("w/world.ts", "w/world.ts~"), write("w/world.ts")) }, true},
		{"a new folder", func() error { return os.MkdirAll("w/art/new", 0o700) }, true},
		{"a missing file, in another case", func() error { return write("w/art/new/Fox.glb") }, true},
		{"the whole folder", func() error { return errors.Join(os.Rename("w", "old"), os.Mkdir("w", 0o700)) }, true},
		{"in the new folder", func() error { return write("w/world.ts") }, true},
	} {
		files.Add(filepath.FromSlash("w/world.ts"))
		files.Add(filepath.FromSlash("w/art/new/fox.glb"))
		if err := c.save(); err != nil {
			t.Fatal(err)
		}
		patience := time.Minute
		if !c.noticed {
			patience = 200 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		if noticed := files.Wait(ctx) == nil; noticed != c.noticed {
			t.Errorf("%s: noticed is %v", c.name, noticed)
		}
		cancel()
	}
}
