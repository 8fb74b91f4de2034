// Package store keeps a world and its named snapshots: in a data folder, with SQLite, plain or
// encrypted; or in PostgreSQL, which also says which node may write what. It commits the work of all
// of a process's scenes in one order.
package store

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/ncruces/go-sqlite3/driver"
)

// ErrInUse is the error for a folder that another process has open.
var ErrInUse = errors.New("another diorama process is using it")

// Options says how a folder is opened.
type Options struct {
	// Key is the text that the data is encrypted with, or "" for plain data.
	Key string
	// Encrypt lets Key encrypt data that is plain so far, which is otherwise [ErrNotEncrypted].
	Encrypt bool

	migrations fs.FS // in place of the built-in ones, to play a later version
}

// Store is an open database. All play goes through one [Journal] at a time.
type Store struct {
	// Key is the world's identity, made when the database is.
	Key ed25519.PrivateKey
	// Replicator, if set, has a say in each commit. It is changed only while no journal runs.
	Replicator Replicator

	postgres *pgxpool.Pool // if it is set, nothing below is

	schema     schema
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	// writing is held by each transaction, since a [Replica] has its own beside the journal's.
	writing sync.Mutex
	bound   bool // see [Replica.Bind]

	// mu is held by each operation on snapshots, which use the folder beside the journal.
	mu     sync.Mutex
	folder *folder // nil in memory and once closed
}

// Open opens or makes the database in a folder, and locks the folder until Close.
func Open(ctx context.Context, dir string, o Options) (*Store, error) {
	s := &Store{schema: schema{o.migrations}}
	if err := s.openIn(ctx, dir, o); err != nil {
		return nil, errors.Join(cannotOpen(dir, err), s.Close())
	}
	return s, nil
}

func cannotOpen(dir string, err error) error {
	return fmt.Errorf("the data in %s cannot be opened: %w", dir, explain(err))
}

// InMemory returns an empty store that is lost when it is closed. It has no snapshots.
func InMemory(ctx context.Context) (s *Store, err error) {
	s = new(Store)
	if s.db, err = driver.Open("file::memory:"); err == nil {
		s.db.SetMaxOpenConns(1)
		err = s.start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) openIn(ctx context.Context, dir string, o Options) (err error) {
	if s.folder, err = newFolder(dir); err != nil {
		return err
	}
	if err := s.folder.claim(); err != nil {
		return err
	}
	if err := s.folder.secure(ctx, o); err != nil {
		return err
	}
	s.bound = s.folder.isBound()
	if s.db, err = s.folder.openWorld(); err != nil {
		return err
	}
	if err := checkPages(ctx, s.db); err != nil {
		return err
	}
	return s.start(ctx)
}

func (s *Store) start(ctx context.Context) (err error) {
	if err := s.schema.migrate(ctx, s.db); err != nil {
		return err
	}
	if _, err := s.db.ExecContext(ctx, `INSERT INTO identity VALUES (1, ?) ON CONFLICT DO NOTHING`, newSeed()); err != nil {
		return err
	}
	if s.Key, err = identityIn(ctx, s.db); err != nil {
		return err
	}
	s.statements = map[string]*sql.Stmt{}
	s.conn, err = s.db.Conn(ctx)
	return err
}

// Identity reads the [Store.Key] of a world that another process has open.
func Identity(ctx context.Context, dir, key string) (identity ed25519.PrivateKey, err error) {
	f, err := newFolder(dir)
	if err != nil {
		return nil, cannotOpen(dir, err)
	}
	defer f.close()
	if err = f.unlock(key); err == nil {
		err = f.with(f.path(worldFile), readOnly, func(db *sql.DB) (err error) {
			identity, err = identityIn(ctx, db)
			return err
		})
	}
	if err != nil {
		return nil, cannotOpen(dir, err)
	}
	return identity, nil
}

func identityIn(ctx context.Context, db *sql.DB) (ed25519.PrivateKey, error) {
	var seed []byte
	if err := db.QueryRowContext(ctx, `SELECT seed FROM identity`).Scan(&seed); err != nil {
		return nil, err
	}
	return identityFrom(seed)
}

func newSeed() []byte {
	seed := make([]byte, ed25519.SeedSize)
	_, _ = rand.Read(seed) // never fails
	return seed
}

func identityFrom(seed []byte) (ed25519.PrivateKey, error) {
	if len(seed) != ed25519.SeedSize {
		return nil, errors.New("the world's identity is damaged")
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// Close closes the database and unlocks its folder.
func (s *Store) Close() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, statement := range s.statements {
		err = errors.Join(err, statement.Close())
	}
	if s.postgres != nil {
		s.postgres.Close()
	}
	if s.conn != nil {
		err = errors.Join(err, s.conn.Close())
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	if s.folder != nil {
		s.folder.close()
		s.folder = nil
	}
	return err
}
