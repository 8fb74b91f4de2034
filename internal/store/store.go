// Package store keeps a world's data in SQLite, and commits the work of all its scenes in one order.
package store

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrInUse is the error for a folder that another process has open.
var ErrInUse = errors.New("another diorama process is using it")

// Store is an open database. All work on it goes through one [Journal] at a time.
type Store struct {
	// Key is the world's identity, made when the database is.
	Key ed25519.PrivateKey

	lock       *flock.Flock
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

// Open opens or makes the database in a folder, and locks the folder until Close.
func Open(ctx context.Context, dir string) (*Store, error) {
	s := new(Store)
	if err := s.openIn(ctx, dir); err != nil {
		return nil, errors.Join(fmt.Errorf("the data in %s cannot be opened: %w", dir, err), s.Close())
	}
	return s, nil
}

// InMemory returns an empty store that is lost when it is closed.
func InMemory(ctx context.Context) (*Store, error) {
	s := new(Store)
	if err := s.open(ctx, "file::memory:"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) openIn(ctx context.Context, dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	s.lock = flock.New(filepath.Join(dir, "lock"))
	if locked, err := s.lock.TryLock(); err != nil {
		return err
	} else if !locked {
		return ErrInUse
	}
	// The file holds the world's key. It is made here so that only its owner can read it, and
	// modeof gives its log the same mode.
	path := filepath.Join(dir, "world.db")
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	query := url.Values{"modeof": {path}, "_pragma": {"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "fullfsync(1)"}}
	location := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: strings.ReplaceAll(query.Encode(), "+", "%20")}
	return s.open(ctx, location.String())
}

func (s *Store) open(ctx context.Context, location string) (err error) {
	if s.db, err = driver.Open(location); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	if err := s.migrate(ctx); err != nil {
		return err
	}
	if s.conn, err = s.db.Conn(ctx); err != nil {
		return err
	}
	s.statements = map[string]*sql.Stmt{}
	return s.transact(func(tx *Tx) {
		seed := make([]byte, ed25519.SeedSize)
		_, _ = rand.Read(seed) // never fails
		tx.exec(`INSERT INTO identity VALUES (1, ?) ON CONFLICT DO NOTHING`, seed)
		tx.get(`SELECT seed FROM identity WHERE length(seed) = 32`, nil, &seed)
		s.Key = ed25519.NewKeyFromSeed(seed)
	})
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("a newer Diorama wrote it, in format %d, and this one knows up to %d; upgrade", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database and unlocks its folder.
func (s *Store) Close() (err error) {
	for _, statement := range s.statements {
		err = errors.Join(err, statement.Close())
	}
	if s.conn != nil {
		err = errors.Join(err, s.conn.Close())
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// transact runs work as one transaction, which is durable when this returns nil.
func (s *Store) transact(work func(*Tx)) error {
	tx := &Tx{store: s}
	tx.exec("BEGIN IMMEDIATE")
	work(tx)
	if tx.exec("COMMIT"); tx.err != nil {
		// SQLite may have rolled back already.
		_, _ = s.conn.ExecContext(context.Background(), "ROLLBACK")
	}
	return tx.err
}
