package store

import (
	"context"
	"crypto/ed25519"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

//go:embed postgres/*.sql
var postgresFormats embed.FS

// Advisory locks. The positive ones are epochs.
const (
	rollLock   = -1 // is held to make tables, to enlist, and to replace the state of play
	sharedLock = -2 // is held to write what any node may
)

// OpenPostgres opens the world in a PostgreSQL database, and makes its tables if it is empty. No
// error of the store repeats the connection string.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	s := new(Store)
	if err := s.connect(ctx, url); err != nil {
		return nil, errors.Join(fmt.Errorf("the database cannot be opened: %w", discreet(err)), s.Close())
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context, url string) error {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return errors.New("write its address as postgres://USER:PASSWORD@HOST/NAME, with any symbols in the password percent-encoded")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = leaseTime
	}
	if config.PingTimeout == 0 {
		config.PingTimeout = beatEvery // or an idle connection that has gone silent takes all of a statement's time
	}
	config.ConnConfig.RuntimeParams["application_name"] = "diorama"
	// A pooler would refuse these as parameters of the connection.
	config.ConnConfig.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		return conn.Exec(ctx, `
			SELECT set_config(name, wanted, false) FROM pg_settings JOIN (
				VALUES ('default_transaction_isolation', 'read committed'), ('idle_session_timeout', '0'), ('idle_in_transaction_session_timeout', '0'),
					('lock_timeout', '0'), ('statement_timeout', '0'), ('transaction_timeout', '0')
			) AS ours (name, wanted) USING (name)`).Close()
	}
	if s.postgres, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return err
	}
	return s.withRoll(ctx, func(tx pgx.Tx) (err error) {
		db := stdlib.OpenDB(*config.ConnConfig)
		defer db.Close()
		formats, _ := fs.Sub(postgresFormats, "postgres") // the path is valid
		if err := migrate(ctx, goose.DialectPostgres, db, formats); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `INSERT INTO identity (seed) VALUES ($1) ON CONFLICT DO NOTHING`, newSeed()); err != nil {
			return err
		}
		s.Key, err = postgresIdentity(ctx, tx)
		return err
	})
}

// withRoll runs a transaction during which no node can enlist.
func (s *Store) withRoll(ctx context.Context, work func(pgx.Tx) error) error {
	return pgx.BeginFunc(ctx, s.postgres, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, rollLock); err != nil {
			return err
		}
		return work(tx)
	})
}

func postgresIdentity(ctx context.Context, tx pgx.Tx) (ed25519.PrivateKey, error) {
	var seed []byte
	if err := tx.QueryRow(ctx, `SELECT seed FROM identity`).Scan(&seed); err != nil {
		return nil, err
	}
	return identityFrom(seed)
}

// Reachable reports whether the database answers. A data folder always does.
func (s *Store) Reachable(ctx context.Context) bool {
	if s.postgres == nil {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, leaseTime)
	defer cancel()
	s.postgres.Reset() // a server that is shutting down still answers on old connections
	return s.postgres.Ping(ctx) == nil
}

// discreet returns what an error says without the user, host and database, which the driver adds.
func discreet(err error) error {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch {
		case refusal.Code == codeFenced:
			return ErrLeaseLost
		case refusal.Code == codeNoDatabase:
			return errors.New("PostgreSQL has no database of that name; create it first")
		case refusal.Code == codePrepared || refusal.Code == codeUnprepared:
			return errors.New("its address is a pooler in transaction mode; use session mode, or PostgreSQL's own address")
		case strings.HasPrefix(refusal.Code, classDenied):
			return errors.New("PostgreSQL does not accept the user or the password")
		}
		return fmt.Errorf("PostgreSQL says: %s (%s)", refusal.Message, refusal.Code)
	}
	if failed, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("PostgreSQL's host cannot be looked up: %s", failed.Err)
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("PostgreSQL cannot be reached: %w", failed.Err)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("PostgreSQL did not answer in time")
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return errors.New("PostgreSQL cannot be reached: the connection was cut, or its TLS failed")
	}
	return err
}

// PostgreSQL's error codes.
const (
	codeFenced     = "DR001" // our own
	codeNoDatabase = "3D000"
	codePrepared   = "42P05"
	codeUnprepared = "26000"
	codeDeadlock   = "40P01"
	codeReference  = "23503" // what a row refers to has just been deleted
	classDenied    = "28"
)

// asBytes readies arguments for a database in which all text is bytea.
func asBytes(args []any) []any {
	converted := make([]any, len(args))
	for i, arg := range args {
		converted[i] = arg
		if text, ok := arg.(string); ok {
			converted[i] = append([]byte{}, text...)
		}
	}
	return converted
}

// byteaText scans a bytea into a string.
type byteaText string

func (t *byteaText) ScanBytes(value []byte) error {
	*t = byteaText(value)
	return nil
}

// scan reads every row into columns, and calls row after each.
func scan(rows pgx.Rows, columns []any, row func()) error {
	targets := make([]any, len(columns))
	for i, column := range columns {
		targets[i] = column
		if text, ok := column.(*string); ok {
			targets[i] = (*byteaText)(text)
		}
	}
	_, err := pgx.ForEachRow(rows, targets, func() error { row(); return nil })
	return err
}

// patience bounds a statement. It outlasts the locks of a paused node, which go with its lease.
const patience = 6 * leaseTime
