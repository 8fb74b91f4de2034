package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/words"
)

// A snapshot is a copy of the database with one more table, which says when it was taken.
const snapshotExtension = ".db"

// snapshotName admits no path, and nothing that a terminal would obey. A counted repeat would take
// milliseconds to compile, at every start.
var snapshotName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN._ -]*$`)

const maxSnapshotName = 60 // characters

// Snapshot describes a saved copy of the whole world.
type Snapshot struct {
	Name  string
	Taken time.Time // zero if the file cannot be read
	Size  int64     // in bytes
}

// Pause runs work while a world's host is stopped, and then starts another from the store.
type Pause func(work func() error) error

// Snapshots is a store's named snapshots. It is safe for concurrent use.
type Snapshots struct {
	store *Store
	pause Pause
}

// Snapshots returns the store's snapshots. Pause is nil if the world is not running.
func (s *Store) Snapshots(pause Pause) Snapshots { return Snapshots{s, pause} }

// SaveSnapshot takes a snapshot in the store's folder or its database.
func (s *Store) SaveSnapshot(ctx context.Context, name string) error {
	if s.postgres != nil {
		return s.Archive().Save(ctx, name)
	}
	return s.Snapshots(nil).Save(ctx, name)
}

// use runs work as the only operation on snapshots.
func (s Snapshots) use(work func(*folder) error) error {
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	if s.store.folder == nil {
		return ErrClosed
	}
	return work(s.store.folder)
}

// Save takes a snapshot of all that is durable, under a name that is free. Play goes on meanwhile.
func (s Snapshots) Save(ctx context.Context, name string) error {
	return s.use(func(f *folder) error { return f.save(ctx, name) })
}

func (f *folder) save(ctx context.Context, name string) error {
	path, err := f.vacancy(name)
	if err != nil {
		return err
	}
	taken := time.Now()
	d, err := f.copyWorld(ctx)
	if err != nil {
		return err
	}
	defer d.discard()
	err = f.with(string(d), readWrite, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, fmt.Sprintf(`DROP TABLE IF EXISTS snapshot; CREATE TABLE snapshot AS SELECT %d AS taken`, taken.UnixMilli()))
		return err
	})
	if err != nil {
		return err
	}
	return d.publish(path)
}

// copyWorld returns a draft of all that is durable. Unlike a copy of the pages, it leaves out what has
// been deleted, such as old passwords.
func (f *folder) copyWorld(ctx context.Context) (draft, error) {
	d, err := f.newDraft(strings.NewReader(""))
	if err != nil {
		return "", err
	}
	err = f.with(f.path(worldFile), readWrite, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, f.location(string(d), readWrite))
		return err
	})
	if err != nil {
		d.discard()
	}
	return d, err
}

// List returns the snapshots, oldest first.
func (s Snapshots) List(ctx context.Context) (list []Snapshot, err error) {
	err = s.use(func(f *folder) error {
		names, err := f.snapshotNames()
		for _, name := range names {
			list = append(list, f.describe(ctx, name))
		}
		return cmp.Or(err, ctx.Err())
	})
	slices.SortStableFunc(list, func(a, b Snapshot) int { return a.Taken.Compare(b.Taken) })
	return list, err
}

// describe tells what it can, so that one damaged file does not hide the others.
func (f *folder) describe(ctx context.Context, name string) Snapshot {
	s, path := Snapshot{Name: name}, f.snapshotPath(name)
	if info, err := os.Stat(path); err == nil {
		s.Size = info.Size()
	}
	_ = f.with(path, readOnly, func(db *sql.DB) (err error) {
		s.Taken, err = takenAt(ctx, db)
		return err
	})
	return s
}

func takenAt(ctx context.Context, db *sql.DB) (time.Time, error) {
	var taken int64
	if err := db.QueryRowContext(ctx, `SELECT taken FROM snapshot`).Scan(&taken); err != nil {
		return time.Time{}, err
	}
	return time.UnixMilli(taken), nil
}

func (f *folder) snapshotPath(name string) string {
	return f.path(snapshotsDir, name+snapshotExtension)
}

func (f *folder) snapshotNames() (names []string, err error) {
	entries, err := os.ReadDir(f.path(snapshotsDir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), snapshotExtension); ok && checkName(name) == nil {
			names = append(names, name)
		}
	}
	return names, err
}

func checkName(name string) error {
	// On Windows, a name such as NUL is not local.
	if !snapshotName.MatchString(name) || utf8.RuneCountInString(name) > maxSnapshotName || !filepath.IsLocal(name+snapshotExtension) {
		return fmt.Errorf("%.80q cannot name a snapshot: use up to 60 letters, digits, spaces and . _ -, starting with a letter or a digit", name)
	}
	return nil
}

// vacancy returns the path for a new snapshot.
func (f *folder) vacancy(name string) (string, error) {
	if err := checkName(name); err != nil {
		return "", err
	}
	path := f.snapshotPath(name)
	switch _, err := os.Lstat(path); {
	case err == nil:
		return "", fmt.Errorf("there is a snapshot called %q already; choose another name, or delete %s", name, path)
	case !errors.Is(err, fs.ErrNotExist):
		return "", err
	}
	return path, nil
}

// openSnapshot opens a snapshot's file as it is stored.
func (f *folder) openSnapshot(name string) (*os.File, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	file, err := os.Open(f.snapshotPath(name))
	if errors.Is(err, fs.ErrNotExist) {
		names, _ := f.snapshotNames() // only for the hint
		err = noSnapshot(name, names)
	}
	return file, err
}

func noSnapshot(name string, names []string) error {
	return fmt.Errorf("there is no snapshot called %.80q%s", name, words.Hint(name, slices.Values(names)))
}
