package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestADamagedDatabaseIsLeftAloneAndASnapshotTakesItsPlace(t *testing.T) {
	const page = 4096
	dir := t.TempDir()
	s := must(Open(t.Context(), dir, Options{}))
	share(s, "long", strings.Repeat("x", 3*page))
	share(s, "lamp", "lit")
	check(s.Snapshots(nil).Save(t.Context(), "good"))
	check(s.Close())
	path := filepath.Join(dir, worldFile)
	whole := must(os.ReadFile(path))

	ruins := [][]byte{whole[:len(whole)-page]}
	for at := 0; at < len(whole); at += page {
		ruins = append(ruins, slices.Concat(whole[:at], bytes.Repeat([]byte{0xa5}, page), whole[at+page:]))
	}
	for i, ruin := range ruins {
		check(os.WriteFile(path, ruin, 0o600))
		before := contents(dir)
		s, err := Open(t.Context(), dir, Options{})
		if wantError(t, err, ErrDamaged); err == nil {
			check(s.Close())
		}
		if !maps.Equal(before, contents(dir)) {
			t.Errorf("ruin %d was changed", i)
		}
	}

	check(os.WriteFile(path, must(os.ReadFile(filepath.Join(dir, snapshotsDir, "good.db"))), 0o600))
	s = open(t, dir, Options{})
	wantShared(t, s, "lamp", "lit")
	check(s.Snapshots(nil).Save(t.Context(), "after"))
}
