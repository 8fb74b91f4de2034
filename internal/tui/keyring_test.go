package tui

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestEveryNameHasItsOwnPrivateFile(t *testing.T) {
	keys, world := Keyring(t.TempDir()), []byte{1}
	names := []string{"Ann", "../../Ann", `a\b`, "a/b", "CON", ".", "名前", "別名", "\x00", strings.Repeat("long", 200)}
	for _, name := range names {
		key, err := keys.key(world, name)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := keys.key(world, " "+strings.ToUpper(name)); err != nil || !key.Equal(again) {
			t.Errorf("%q in capitals has another key (%v)", name, err)
		}
		if elsewhere, err := keys.key([]byte{2}, name); err != nil || key.Equal(elsewhere) {
			t.Errorf("%q has the same key in another world (%v)", name, err)
		}
	}
	files, _ := os.ReadDir(filepath.Join(string(keys), "01"))
	if len(files) != len(names) {
		t.Errorf("%d names left %v", len(names), files)
	}
	for _, file := range files {
		if info, _ := file.Info(); info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", file.Name(), info.Mode())
		}
	}
}

func TestRacersForANewNameAgreeOnItsKey(t *testing.T) {
	keys := Keyring(t.TempDir())
	var got [8]ed25519.PrivateKey
	var racers sync.WaitGroup
	for i := range got {
		racers.Go(func() { got[i], _ = keys.key(nil, "Ann") })
	}
	racers.Wait()
	for _, key := range got {
		if key == nil || !key.Equal(got[0]) {
			t.Fatal("they hold different keys")
		}
	}
}

func TestADamagedKeyIsNotReplaced(t *testing.T) {
	keys := Keyring(t.TempDir())
	if err := os.WriteFile(keys.path(nil, "Ann"), []byte("abcd"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := keys.key(nil, "Ann"); err == nil || !strings.Contains(err.Error(), keys.path(nil, "Ann")) {
		t.Errorf("got %v, want an error that names the file", err)
	}
}
