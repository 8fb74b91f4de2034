package store

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const treasure = "the treasure is under the third oak"

func wantNothingPlain(t *testing.T, dir string) {
	t.Helper()
	for path, content := range contents(dir) {
		for _, telltale := range []string{treasure, "SQLite", "CREATE TABLE", "sesame"} {
			if strings.Contains(content, telltale) {
				t.Errorf("%s shows %q", path, telltale)
			}
		}
	}
}

func TestAKeyHidesTheDatabaseItsLogAndItsSnapshots(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, Options{Key: "sesame"})
	share(s, "map", treasure)
	check(s.Snapshots(nil).Save(t.Context(), "one"))
	must(s.Snapshots(nil).Load(t.Context(), "one"))
	if contents(dir)[worldFile+"-wal"] == "" {
		t.Fatal("there is no log to look at")
	}
	wantNothingPlain(t, dir)
	check(s.Close())
	wantShared(t, open(t, dir, Options{Key: "sesame"}), "map", treasure)
}

func TestAKeyThatDoesNotSuitChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		made, given Options
		lose        string
		want        string
	}{
		"missing":      {made: Options{Key: "sesame"}, want: ErrKeyNeeded.Error()},
		"wrong":        {made: Options{Key: "sesame"}, given: Options{Key: "barley", Encrypt: true}, want: ErrWrongKey.Error()},
		"needless":     {given: Options{Key: "sesame"}, want: ErrNotEncrypted.Error()},
		"salt is lost": {Options{Key: "sesame"}, Options{Key: "sesame", Encrypt: true}, encryptionFile, "encryption.json is missing"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			check(open(t, dir, c.made).Close())
			if c.lose != "" {
				check(os.Remove(filepath.Join(dir, c.lose)))
			}
			before := contents(dir)
			if _, err := Open(t.Context(), dir, c.given); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
			if !maps.Equal(before, contents(dir)) {
				t.Error("the data has changed")
			}
		})
	}
}

func TestPlainDataIsEncryptedWithAllThatItsLogHeld(t *testing.T) {
	for name, interrupted := range map[string]bool{"at once": false, "after an attempt that was cut short": true} {
		t.Run(name, func(t *testing.T) {
			running, dir := t.TempDir(), t.TempDir()
			plain := open(t, running, Options{})
			share(plain, "map", treasure)
			check(plain.Snapshots(nil).Save(t.Context(), "one"))
			share(plain, "map", "dug up")
			check(os.CopyFS(dir, os.DirFS(running))) // as a crash leaves it
			if interrupted {
				f := must(newFolder(dir))
				check(f.mark("sesame"))
				check(f.encryptFile(t.Context(), f.snapshotPath("one")))
				f.close()
			}

			s := open(t, dir, Options{Key: "sesame", Encrypt: true})
			wantNothingPlain(t, dir)
			wantShared(t, s, "map", "dug up")
			must(s.Snapshots(nil).Load(t.Context(), "one"))
			wantShared(t, s, "map", treasure)
		})
	}
}
