//go:build unix

package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/diorama-worlds/diorama/internal/pgtest"
)

func TestLogShrinksAfterALargeCommit(t *testing.T) {
	const large = 12 << 20
	dir := t.TempDir()
	s := open(t, dir, Options{})
	share(s, "tide", strings.Repeat("x", large))
	share(s, "wind", "north")
	if size := must(os.Stat(filepath.Join(dir, worldFile+"-wal"))).Size(); size >= large {
		t.Errorf("the log still has %d bytes", size)
	}
}

func testLockTimeout(t *testing.T, pg *pgtest.Server) {
	s := must(OpenPostgres(t.Context(), pg.NewDatabase(t)+"&lock_timeout=1"))
	t.Cleanup(func() { _ = s.Close() })
	n := enlist(t, s, "a")
	check(pgx.BeginFunc(t.Context(), s.postgres, func(other pgx.Tx) error {
		_, err := other.Exec(t.Context(), `SELECT pg_advisory_xact_lock($1)`, sharedLock)
		n.Journal.Submit(sharing("tide", "high"), nil)
		time.Sleep(200 * time.Millisecond)
		return err
	}))
	if err := n.Journal.Sync(); err != nil {
		t.Errorf("waiting for its turn ended the node: %v", err)
	}
}
