package store

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

//go:embed restore.sql
var restoreState string

// Why a file is not loaded or imported.
var (
	ErrNotSnapshot = errors.New("it is not a Diorama snapshot, or it is damaged")
	ErrOtherWorld  = errors.New("it is a snapshot of another world")
)

// Load replaces the state of play with a snapshot's, in one transaction. It first saves that state,
// and returns the name that it gave it, even if the rest fails.
func (s Snapshots) Load(ctx context.Context, name string) (replaced string, err error) {
	err = s.use(func(f *folder) error {
		file, err := f.openSnapshot(name)
		if err != nil {
			return err
		}
		defer file.Close()
		// A copy is migrated, so the snapshot still opens in the version that took it.
		d, err := f.newDraft(file)
		if err != nil {
			return err
		}
		defer d.discard()
		world, err := f.prepare(ctx, d, s.store.schema)
		if err == nil && !world.Equal(s.store.Key) {
			err = ErrOtherWorld
		}
		if err != nil {
			return fmt.Errorf("%q cannot be loaded: %w", name, err)
		}
		replaced, err = s.replaceWith(ctx, f, d)
		return err
	})
	return replaced, err
}

// Reset is Load for a snapshot in which no one has played.
func (s Snapshots) Reset(ctx context.Context) (replaced string, err error) {
	err = s.use(func(f *folder) error {
		d, err := f.newDraft(strings.NewReader(""))
		if err != nil {
			return err
		}
		defer d.discard()
		err = f.with(string(d), readWrite, func(db *sql.DB) error {
			_, err := db.ExecContext(ctx, `CREATE TABLE snapshot AS SELECT 0 AS taken`)
			return cmp.Or(err, s.store.schema.migrate(ctx, db))
		})
		if err == nil {
			replaced, err = s.replaceWith(ctx, f, d)
		}
		return err
	})
	return replaced, err
}

func (s Snapshots) replaceWith(ctx context.Context, f *folder, d draft) (replaced string, err error) {
	swap := func() error {
		if replaced, err = f.saveDated(ctx, beforeLoad, time.Now()); err != nil {
			return fmt.Errorf("nothing was loaded, since the present state cannot be saved: %w", err)
		}
		return s.store.restore(ctx, f, d)
	}
	if s.pause == nil {
		err = swap()
	} else {
		err = s.pause(swap)
	}
	return replaced, err
}

// beforeLoad starts the name of the snapshot that is taken before a load.
const beforeLoad = "before-load"

func (f *folder) saveDated(ctx context.Context, prefix string, now time.Time) (string, error) {
	taken, err := f.snapshotNames()
	if err != nil {
		return "", err
	}
	name := datedName(prefix, taken, now)
	if err := f.save(ctx, name); err != nil {
		return "", err
	}
	return name, nil
}

// datedName returns a free name for a snapshot that nobody has asked for.
func datedName(prefix string, taken []string, now time.Time) string {
	base := prefix + now.UTC().Format("-20060102-150405")
	name := base
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint(base, "-", n)
	}
	return name
}

// prepare checks that a draft is a sound snapshot, migrates it and returns its world's identity.
func (f *folder) prepare(ctx context.Context, d draft, s schema) (world ed25519.PrivateKey, err error) {
	err = f.with(string(d), readWrite, func(db *sql.DB) (err error) {
		if err := checkSnapshot(ctx, db); err != nil {
			return err
		}
		if err := s.migrate(ctx, db); err != nil {
			return err
		}
		world, err = identityIn(ctx, db)
		return err
	})
	return world, err
}

func checkSnapshot(ctx context.Context, db *sql.DB) error {
	var verdict string
	_, err := takenAt(ctx, db)
	if err == nil {
		err = db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict)
	}
	if err != nil || verdict != "ok" {
		return cmp.Or(ctx.Err(), ErrNotSnapshot)
	}
	return nil
}

// restore runs a script as one transaction of the live database, with a draft attached as "saved".
func (f *folder) restore(ctx context.Context, d draft, script string) error {
	db, err := f.openWorld()
	if err != nil {
		return err
	}
	defer db.Close() // which rolls back a script that has failed
	if _, err := db.ExecContext(ctx, `ATTACH ? AS saved`, f.location(string(d), readOnly)); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "BEGIN IMMEDIATE;\n"+script+"\nCOMMIT;")
	return err
}
