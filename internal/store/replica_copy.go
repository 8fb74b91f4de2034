package store

import (
	"context"
	"crypto/ed25519"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"
)

// Copy returns all that is durable as a plain database, for another peer's [Replica.Receive].
func (r *Replica) Copy(ctx context.Context) (plain io.ReadCloser, size int64, err error) {
	f := r.folder
	d, err := f.copyWorld(ctx)
	if err != nil {
		return nil, 0, err
	}
	info, err := os.Stat(string(d))
	var file *os.File
	if err == nil {
		file, err = os.Open(string(d))
	}
	if err != nil {
		d.discard()
		return nil, 0, err
	}
	return outgoing{f.cipher.decrypt(file), file, d}, info.Size(), nil
}

type outgoing struct {
	io.Reader
	file  *os.File
	draft draft
}

func (o outgoing) Close() error {
	defer o.draft.discard()
	return o.file.Close()
}

// Received is another peer's copy of the world, which must be discarded whether or not it is installed.
type Received struct{ draft draft }

// Discard removes the copy.
func (c Received) Discard() { c.draft.discard() }

// Receive stores what [Replica.Copy] gave.
func (r *Replica) Receive(plain io.Reader) (Received, error) {
	d, err := r.folder.newDraft(r.folder.cipher.encrypt(plain))
	return Received{d}, err
}

// Install replaces all of the database with a copy of the world that has this key, in one transaction.
func (r *Replica) Install(ctx context.Context, c Received, world ed25519.PublicKey) error {
	var key ed25519.PrivateKey
	err := r.folder.with(string(c.draft), readOnly, func(db *sql.DB) (err error) {
		key, err = identityIn(ctx, db)
		return err
	})
	if err != nil {
		return err
	}
	if !world.Equal(key.Public()) {
		return ErrOtherWorld
	}
	err = r.store.transactWith(ctx, r.folder, c.draft, func(tx *Tx) {
		tx.local = true
		for _, table := range tx.tables() {
			tx.exec(`DELETE FROM main.` + quoted(table))
			tx.exec(`INSERT INTO main.` + quoted(table) + ` SELECT * FROM saved.` + quoted(table))
		}
	})
	if err == nil && !key.Equal(r.store.Key) {
		r.store.Key = key
	}
	return err
}

// Played reports whether anyone has joined the world in the database.
func (r *Replica) Played() (played bool, err error) {
	err = r.locally(func(tx *Tx) { tx.get(`SELECT EXISTS (SELECT * FROM accounts)`, nil, &played) })
	return played, err
}

// Keep saves the database as a snapshot before it is replaced, and returns the snapshot's name.
func (r *Replica) Keep(ctx context.Context) (name string, err error) {
	err = r.store.Snapshots(nil).use(func(f *folder) error {
		name, err = f.saveDated(ctx, "before-rejoining", time.Now())
		return err
	})
	return name, err
}

// restore replaces the state of play with a snapshot's. In a replica that is one commit like any other,
// so every peer has all of it or none.
func (s *Store) restore(ctx context.Context, f *folder, d draft) error {
	err := s.transactWith(ctx, f, d, func(tx *Tx) {
		var watched []string
		if s.Replicator != nil {
			// The uploads can be a gigabyte, and a snapshot only adds to them.
			const missing = `SELECT * FROM saved.uploads WHERE account NOT IN (SELECT account FROM main.uploads)`
			for _, row := range tx.rows(missing, 3) {
				tx.write(putUpload, row...)
			}
			watched = slices.DeleteFunc(tx.tables(), func(table string) bool { return table == "uploads" })
		}
		tx.watch(watched, func() {
			if tx.err == nil {
				_, tx.err = s.conn.ExecContext(ctx, restoreState)
			}
		})
	})
	if errors.Is(err, ErrDeposed) {
		return fmt.Errorf("%w; the load may have happened all the same", err)
	}
	return err
}

// transactWith is transact with a draft attached as "saved".
func (s *Store) transactWith(ctx context.Context, f *folder, d draft, work func(*Tx)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if _, err := s.conn.ExecContext(ctx, `ATTACH ? AS saved`, f.location(string(d), readOnly)); err != nil {
		return err
	}
	err := s.transactLocked(work)
	if _, stuck := s.conn.ExecContext(context.WithoutCancel(ctx), `DETACH saved`); stuck != nil {
		err = errors.Join(err, fmt.Errorf("the copy cannot be let go: %w", stuck))
	}
	return err
}
