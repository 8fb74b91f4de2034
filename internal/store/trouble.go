package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/ncruces/go-sqlite3"
)

// What can be wrong with a data folder, each with its cure.
var (
	ErrDamaged = errors.New(worldFile + " is damaged, and has been left as it is; to go back to a snapshot, " +
		"move it and its -wal and -shm files away, and copy one from " + snapshotsDir + "/ in its place")
	ErrDiskFull = errors.New("the disk is full or failing; free some space")
	ErrReadOnly = errors.New("the folder cannot be written to; change its permissions, or name another with --data")
)

// explain puts a failure of the disk or of SQLite in its operator's terms.
func explain(err error) error {
	is := func(causes ...error) bool {
		for _, cause := range causes {
			if errors.Is(err, cause) {
				return true
			}
		}
		return false
	}
	switch {
	case is(sqlite3.CORRUPT, sqlite3.NOTADB):
		return ErrDamaged
	case is(sqlite3.READONLY, fs.ErrPermission, syscall.EROFS):
		return fmt.Errorf("%w (%w)", ErrReadOnly, err)
	case is(sqlite3.FULL, sqlite3.IOERR, syscall.ENOSPC):
		return fmt.Errorf("%w (%w)", ErrDiskFull, err)
	}
	return err
}

// checkPages reads a whole database. SQLite would otherwise go on writing to one that is damaged until
// it came upon the place.
func checkPages(ctx context.Context, db *sql.DB) error {
	var verdict string
	err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		return ErrDamaged
	}
	return err
}
