package store

import (
	"context"
	"database/sql"
	"errors"
)

const logTables = `
	CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, term INTEGER NOT NULL, kind INTEGER NOT NULL, data BLOB) STRICT;
	CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value BLOB) STRICT`

// Log is a peer's part of the log that a world's peers share, and its notes by name. It is apart from
// the world's database, whose transaction stays open while an entry is written.
type Log struct{ db *sql.DB }

// Entry is an entry of a [Log].
type Entry struct {
	Position
	Kind uint8
	Data []byte
}

// Edit is a change to a [Log]. Its parts happen together, in this order.
type Edit struct {
	DropFrom, DropTo uint64 // both included; there is no entry 0
	Append           []Entry
	Notes            map[string][]byte
}

// Edit returns when the edit is durable.
func (l Log) Edit(e Edit) error {
	return batch(l.db, func(exec func(string, ...any)) {
		if e.DropTo > 0 {
			exec(`DELETE FROM entries WHERE number BETWEEN ? AND ?`, int64(e.DropFrom), int64(e.DropTo))
		}
		for _, entry := range e.Append {
			exec(`INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)`, int64(entry.Index), int64(entry.Term), entry.Kind, entry.Data)
		}
		for name, value := range e.Notes {
			exec(`INSERT OR REPLACE INTO notes VALUES (?, ?)`, name, value)
		}
	})
}

// batch runs statements as one transaction, up to the first that fails.
func batch(db *sql.DB, work func(exec func(query string, args ...any))) error {
	tx, err := db.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	work(func(query string, args ...any) {
		if err == nil {
			_, err = tx.ExecContext(context.Background(), query, args...)
		}
	})
	if err != nil {
		_ = tx.Rollback() // SQLite may have done so already
		return err
	}
	return tx.Commit()
}

// Bounds returns the indexes of the first and last entries, or zeros.
func (l Log) Bounds() (first, last uint64, err error) {
	const query = `SELECT coalesce((SELECT min(number) FROM entries), 0), coalesce((SELECT max(number) FROM entries), 0)`
	err = l.db.QueryRowContext(context.Background(), query).Scan(&first, &last)
	return first, last, err
}

// Entry returns the entry at an index.
func (l Log) Entry(index uint64) (e Entry, found bool, err error) {
	err = l.db.QueryRowContext(context.Background(), `SELECT * FROM entries WHERE number = ?`, int64(index)).Scan(&e.Index, &e.Term, &e.Kind, &e.Data)
	if errors.Is(err, sql.ErrNoRows) {
		return Entry{}, false, nil
	}
	return e, err == nil, err
}

// Note returns a note, which is empty if there is none.
func (l Log) Note(name string) (value []byte, err error) {
	err = l.db.QueryRowContext(context.Background(), `SELECT value FROM notes WHERE name = ?`, name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return value, err
}
