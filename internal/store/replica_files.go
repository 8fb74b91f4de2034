package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"io/fs"
)

const (
	filesTables = `CREATE TABLE IF NOT EXISTS parts (hash TEXT NOT NULL, start INTEGER NOT NULL, content BLOB, PRIMARY KEY (hash, start)) STRICT`
	// filePart keeps a large model from needing as much of SQLite's memory.
	filePart = 1 << 20
)

// Files holds the files of a peer's world, each under the hash of its content.
type Files struct{ db *sql.DB }

// HashOf returns the name that [Files] gives some content.
func HashOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// Put stores content, and returns its hash.
func (f Files) Put(content []byte) (hash string, err error) {
	hash = HashOf(content)
	if _, err := f.Get(hash); err == nil {
		return hash, nil
	}
	return hash, batch(f.db, func(exec func(string, ...any)) {
		for start := 0; start <= len(content); start += filePart {
			exec(`INSERT OR REPLACE INTO parts VALUES (?, ?, ?)`, hash, start, content[start:min(start+filePart, len(content))])
		}
	})
}

// Get returns the content that has a hash. If that is missing or damaged, the error is [fs.ErrNotExist].
func (f Files) Get(hash string) (content []byte, err error) {
	rows, err := f.db.QueryContext(context.Background(), `SELECT content FROM parts WHERE hash = ? ORDER BY start`, hash)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var part sql.RawBytes
		if err := rows.Scan(&part); err != nil {
			return nil, err
		}
		content = append(content, part...)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	if HashOf(content) != hash {
		return nil, fs.ErrNotExist
	}
	return content, nil
}

// Prune deletes all but the files that have these hashes.
func (f Files) Prune(keep []string) error {
	list, _ := json.Marshal(append([]string{}, keep...)) // it has only strings
	_, err := f.db.ExecContext(context.Background(), `DELETE FROM parts WHERE hash NOT IN (SELECT value FROM json_each(?))`, string(list))
	return err
}
