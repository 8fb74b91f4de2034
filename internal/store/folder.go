package store

import (
	"database/sql"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/ncruces/go-sqlite3/driver"
)

// What a data folder holds. Only its owner can read any of it, since each database has the world's key.
const (
	lockFile       = "lock"
	worldFile      = "world.db"
	encryptionFile = "encryption.json"
	snapshotsDir   = "snapshots"
	// A file is written among the drafts and renamed when it is whole, so a crash leaves no half of one.
	draftsDir = "drafts"
)

// Exists reports whether a world has been saved in a folder.
func Exists(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, worldFile))
	return err == nil && info.Size() > 0
}

// folder is a data folder, and the way to open the databases in it.
type folder struct {
	dir    string
	lock   *flock.Flock
	cipher *cipher // nil if the data is plain
}

func newFolder(dir string) (*folder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	return &folder{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}, nil
}

func (f *folder) path(names ...string) string { return filepath.Join(f.dir, filepath.Join(names...)) }

// claim makes the folder, locks it and clears away what a crash has left.
func (f *folder) claim() error {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	if locked, err := f.lock.TryLock(); err != nil {
		return err
	} else if !locked {
		return ErrInUse
	}
	return os.RemoveAll(f.path(draftsDir))
}

func (f *folder) close() {
	if f.cipher != nil {
		f.cipher.close()
	}
	_ = f.lock.Close() // the lock goes with its descriptor, whatever this says
}

// access is how SQLite opens a file. It never makes one, since that would have the default mode.
type access string

const (
	readOnly  access = "ro"
	readWrite access = "rw"
)

// location returns SQLite's name for a database. It holds no secret, as errors may repeat it.
func (f *folder) location(path string, a access, pragmas ...string) string {
	query := url.Values{"mode": {string(a)}, "modeof": {path}, "_pragma": append([]string{"busy_timeout(5000)", "trusted_schema(0)"}, pragmas...)}
	if f.cipher != nil {
		f.cipher.apply(query)
	}
	// SQLite does not take + for a space.
	u := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: strings.ReplaceAll(query.Encode(), "+", "%20")}
	return u.String()
}

// open returns a pool of one connection, so that what is attached to it stays so.
func (f *folder) open(path string, a access, pragmas ...string) (*sql.DB, error) {
	db, err := driver.Open(f.location(path, a, pragmas...))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// openWorld opens or makes the live database, whose commits survive a loss of power.
func (f *folder) openWorld() (*sql.DB, error) { return f.openDurable(worldFile) }

func (f *folder) openDurable(name string) (*sql.DB, error) {
	file, err := os.OpenFile(f.path(name), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	// Without a limit the log keeps the greatest size that a load, or play during a long copy, gave it.
	return f.open(file.Name(), readWrite, "journal_mode(WAL)", "journal_size_limit(8388608)", "synchronous(FULL)", "fullfsync(1)")
}

// with runs work on a connection of its own.
func (f *folder) with(path string, a access, work func(*sql.DB) error) error {
	db, err := f.open(path, a)
	if err != nil {
		return err
	}
	return errors.Join(work(db), db.Close())
}

// draft is the path of a file that is being made.
type draft string

// newDraft writes content to a draft, which the caller must discard.
func (f *folder) newDraft(content io.Reader) (draft, error) {
	if err := os.MkdirAll(f.path(draftsDir), 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(f.path(draftsDir), "")
	if err != nil {
		return "", err
	}
	d := draft(file.Name())
	_, err = io.Copy(file, content)
	if err = errors.Join(err, file.Close()); err != nil {
		d.discard()
	}
	return d, err
}

// discard removes a draft that was not published. If it cannot, the next claim does.
func (d draft) discard() { _ = os.Remove(string(d)) }

// publish durably puts a draft at a path, in place of what is there.
func (d draft) publish(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := flush(string(d), os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(string(d), path); err != nil {
		return err
	}
	// Windows and some network file systems cannot flush a folder.
	_ = flush(filepath.Dir(path), os.O_RDONLY)
	return nil
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
