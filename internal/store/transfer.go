package store

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
)

// Export writes a snapshot as a plain SQLite database, which holds the world's key.
func (s Snapshots) Export(ctx context.Context, name string, w io.Writer) error {
	return s.use(func(f *folder) error {
		file, err := f.openSnapshot(name)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := f.with(file.Name(), readOnly, func(db *sql.DB) error { return checkSnapshot(ctx, db) }); err != nil {
			return fmt.Errorf("%q cannot be exported: %w", name, err)
		}
		_, err = io.Copy(w, f.cipher.decrypt(file))
		return err
	})
}

// Import adds what Export wrote as a snapshot, under a name that is free.
//
// It must be of this world, unless nobody has ever joined here. Then the folder adopts that world:
// it takes its identity, its accounts and its state.
func (s Snapshots) Import(ctx context.Context, name string, r io.Reader) (adopted bool, err error) {
	err = s.use(func(f *folder) error {
		path, err := f.vacancy(name)
		if err != nil {
			return err
		}
		plain := bufio.NewReader(r)
		if header, err := plain.Peek(len(sqliteHeader)); err != nil && !errors.Is(err, io.EOF) {
			return err
		} else if string(header) != sqliteHeader {
			return ErrNotSnapshot
		}
		d, err := f.newDraft(f.cipher.encrypt(plain))
		if err != nil {
			return err
		}
		defer d.discard()
		world, err := f.prepare(ctx, d, s.store.schema)
		if err != nil {
			return err
		}
		if !world.Equal(s.store.Key) {
			if err := s.adopt(ctx, f, d); err != nil {
				return err
			}
			s.store.Key, adopted = world, true
		}
		return d.publish(path)
	})
	return adopted, err
}

var errAdoptRunning = fmt.Errorf("%w; to have it replace this one, which nobody has joined, stop the host and import it again", ErrOtherWorld)

func (s Snapshots) adopt(ctx context.Context, f *folder, d draft) error {
	var joined bool
	err := f.with(f.path(worldFile), readOnly, func(db *sql.DB) error {
		return db.QueryRowContext(ctx, `SELECT EXISTS (SELECT * FROM accounts)`).Scan(&joined)
	})
	switch {
	case err != nil:
		return err
	case joined:
		return fmt.Errorf("%w; import it into an empty data folder", ErrOtherWorld)
	case s.pause != nil:
		return errAdoptRunning
	}
	return f.restore(ctx, d, `UPDATE main.identity SET seed = (SELECT seed FROM saved.identity);`+restoreState)
}
