package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var builtIn embed.FS

// ErrNewerFormat is the error for a database or a snapshot that this version does not understand.
var ErrNewerFormat = errors.New("a newer Diorama wrote it")

// schema is the series of formats that a database goes through. The zero value is the built-in one.
type schema struct{ migrations fs.FS }

// migrate brings a database to the last format. Each step is a transaction.
func (s schema) migrate(ctx context.Context, db *sql.DB) error {
	if s.migrations == nil {
		s.migrations, _ = fs.Sub(builtIn, "migrations") // the path is valid
	}
	return migrate(ctx, goose.DialectSQLite3, db, s.migrations)
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, migrations fs.FS) error {
	provider, err := goose.NewProvider(dialect, db, migrations, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("%w, in format %d, and this one knows up to %d; upgrade", ErrNewerFormat, current, known)
	}
	_, err = provider.Up(ctx)
	return err
}
