package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// What a folder also holds once it has been opened as a [Replica].
const (
	logFile   = "peers.db"
	filesFile = "files.db"
	// boundFile is there while another peer may have, or may yet make, newer play.
	boundFile = "cohosted"
)

var (
	// ErrCohosted is the error for a change that would pass by a world's co-hosts.
	ErrCohosted = errors.New("this world has co-hosts, and one of them may have newer play")
	// ErrDeposed stops a journal whose process is no longer the world's host.
	ErrDeposed = errors.New("this peer is no longer the host")
)

// maxChanges is the size in bytes of the largest commit that a [Log] is given. SQLite needs twice that
// to store it, and panics when a connection needs more than 256 MB.
const maxChanges = 96 << 20

var errTooLarge = fmt.Errorf("nothing was changed, since a world that can have co-hosts changes by at most %d MB at once", maxChanges>>20)

// Position is the place of a transaction in the log that a world's peers share.
type Position struct{ Index, Term uint64 }

// Replicator copies a store's changes to its peers.
type Replicator interface {
	// Replicate is given what a transaction wrote, which may be nothing, while it is still open. If
	// there are changes, it must call commit before it returns nil. An error stops the journal, and
	// undoes the transaction unless that has been committed.
	Replicate(changes []byte, commit func(Position) error) error
}

// commit ends a transaction that has done its work.
func (tx *Tx) commit() {
	replicator := tx.store.Replicator
	if tx.err == nil && replicator == nil && tx.store.bound {
		tx.err = ErrCohosted
	}
	if tx.err != nil || replicator == nil || tx.local {
		tx.exec("COMMIT")
		return
	}
	var changes bytes.Buffer
	if len(tx.changes) == 0 {
		tx.exec("COMMIT")
	} else {
		tx.err = gob.NewEncoder(&changes).Encode(tx.changes)
	}
	if changes.Len() > maxChanges {
		tx.err = errTooLarge
	}
	if tx.err == nil {
		tx.err = replicator.Replicate(changes.Bytes(), func(at Position) error {
			tx.moveTo(at)
			tx.exec("COMMIT")
			return tx.err
		})
	}
}

func (tx *Tx) moveTo(at Position) {
	tx.exec(`UPDATE replica_position SET entry = ?, term = ?`, int64(at.Index), int64(at.Term))
}

func (tx *Tx) position() (at Position) {
	tx.get(`SELECT entry, term FROM replica_position`, nil, &at.Index, &at.Term)
	return at
}

// Replica is a store as one of several peers' copies of a world. Its methods are safe for concurrent
// use; those that use the world's database wait for a journal's commit.
//
// All that it keeps is encrypted if the folder is.
type Replica struct {
	Log   Log
	Files Files

	store  *Store
	folder *folder
}

// Replica opens the rest of a peer's folder. From then on each commit of a journal goes through the
// replicator. It must be closed before the store is.
func (s *Store) Replica(ctx context.Context, replicator Replicator) (*Replica, error) {
	// These are a peer's own, and no part of the world's format.
	const tables = `
		CREATE TABLE IF NOT EXISTS replica_position AS SELECT 0 AS entry, 0 AS term;
		CREATE TABLE IF NOT EXISTS replica_script AS SELECT '' AS hash`
	s.Replicator = replicator
	r := &Replica{store: s, folder: s.folder}
	_, err := s.conn.ExecContext(ctx, tables)
	if err == nil {
		r.Log.db, err = s.folder.openBeside(ctx, logFile, logTables)
	}
	if err == nil {
		r.Files.db, err = s.folder.openBeside(ctx, filesFile, filesTables)
	}
	if err != nil {
		return nil, errors.Join(cannotOpen(s.folder.dir, err), r.Close())
	}
	return r, nil
}

func (f *folder) openBeside(ctx context.Context, name, tables string) (*sql.DB, error) {
	db, err := f.openDurable(name)
	if err == nil {
		_, err = db.ExecContext(ctx, tables)
	}
	return db, err
}

// Close closes what [Store.Replica] opened.
func (r *Replica) Close() (err error) {
	for _, db := range []*sql.DB{r.Log.db, r.Files.db} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

// locally runs a transaction that is this peer's alone.
func (r *Replica) locally(work func(*Tx)) error {
	return r.store.transact(func(tx *Tx) {
		tx.local = true
		work(tx)
	})
}

// Head is how far a replica's database has come.
type Head struct {
	Position
	Script string // as last given to [Replica.SetScript], by any peer
}

// Commit is a transaction that a peer's [Replicator] was given.
type Commit struct {
	Position
	Changes []byte
}

// Apply repeats, as one transaction, those commits that come after the database's position. One that
// has no changes only moves the position.
func (r *Replica) Apply(commits ...Commit) (h Head, err error) {
	err = r.locally(func(tx *Tx) {
		h.Position = tx.position()
		for _, c := range commits {
			if c.Index <= h.Index {
				continue
			}
			if h.Position = c.Position; c.Changes != nil {
				tx.repeat(c.Changes)
			}
			tx.moveTo(c.Position)
		}
		tx.get(`SELECT hash FROM replica_script`, nil, &h.Script)
	})
	return h, err
}

// Head returns how far the database has come.
func (r *Replica) Head() (Head, error) { return r.Apply() }

// SetScript commits, through the replicator, which script the world runs from here on.
func (r *Replica) SetScript(hash string) error {
	return r.store.transact(func(tx *Tx) {
		tx.watch([]string{"replica_script"}, func() { tx.exec(`UPDATE replica_script SET hash = ?`, hash) })
	})
}

// Bind says whether the folder may be changed only as a replica. While it may, a store that has no
// replicator fails with [ErrCohosted].
func (r *Replica) Bind(bound bool) error {
	if bound == r.Bound() {
		return nil
	}
	if !bound {
		return os.Remove(r.folder.path(boundFile))
	}
	d, err := r.folder.newDraft(strings.NewReader(fmt.Sprintln(ErrCohosted)))
	if err != nil {
		return err
	}
	defer d.discard()
	return d.publish(r.folder.path(boundFile))
}

// Bound reports what [Replica.Bind] last said.
func (r *Replica) Bound() bool { return r.folder.isBound() }

func (f *folder) isBound() bool {
	_, err := os.Stat(f.path(boundFile))
	return !errors.Is(err, fs.ErrNotExist)
}
