package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// table is one that both kinds of database have.
type table struct {
	name    string
	columns []string
	blob    string // the column that is not text in SQLite, if any
	from    string // what stands for it in PostgreSQL, if not itself
}

// tables returns all that a world is, besides its identity.
func tables() []table {
	return []table{
		{name: "accounts", columns: []string{"id", "name", "name_key", "password"}},
		{name: "keys", columns: []string{"hash", "account"}, blob: "hash"},
		{name: "rulings", columns: []string{"account", "kind", "object"}},
		{name: "uploads", columns: []string{"account", "address", "content"}, blob: "content"},
		{name: "characters", columns: []string{"id", "value"}, blob: "value"},
		{name: "records", columns: []string{"scene", "key", "value"}, blob: "value", from: "(TABLE records UNION ALL TABLE mail) AS records"},
		{name: "shared", columns: []string{"key", "value"}, from: "shared WHERE value <> ''"},
	}
}

// row returns values for the table's columns, and what to scan into for that.
func (t table) row() (values [][]byte, targets []any) {
	values = make([][]byte, len(t.columns))
	for i := range values {
		targets = append(targets, &values[i])
	}
	return values, targets
}

// download copies PostgreSQL's tables into the folder's, which are empty.
func (w *workshop) download(ctx context.Context) error {
	return w.folder.transact(func(tx *Tx) {
		for _, t := range tables() {
			columns := strings.Join(t.columns, ", ")
			insert := fmt.Sprintf(`INSERT OR IGNORE INTO %s (%s) VALUES (?%s)`, t.name, columns, strings.Repeat(", ?", len(t.columns)-1))
			values, targets := t.row()
			rows, _ := w.pg.Query(ctx, `SELECT `+columns+` FROM `+cmp.Or(t.from, t.name)) // the rows have its error
			err := scan(rows, targets, func() {
				args := make([]any, len(values))
				for i, value := range values {
					if args[i] = string(value); t.columns[i] == t.blob {
						args[i] = value
					}
				}
				tx.exec(insert, args...)
			})
			tx.err = cmp.Or(tx.err, err)
		}
	})
}

// upload replaces PostgreSQL's tables with the folder's. No node may be running.
func (w *workshop) upload(ctx context.Context) error {
	if _, err := w.pg.Exec(ctx, `DELETE FROM mail`); err != nil {
		return err
	}
	for _, t := range tables() {
		if err := w.uploadTable(ctx, t); err != nil {
			return err
		}
	}
	return nil
}

func (w *workshop) uploadTable(ctx context.Context, t table) error {
	if _, err := w.pg.Exec(ctx, `DELETE FROM `+t.name); err != nil {
		return err
	}
	rows, err := w.folder.conn.QueryContext(ctx, `SELECT `+strings.Join(t.columns, ", ")+` FROM `+t.name)
	if err != nil {
		return err
	}
	defer rows.Close()
	values, targets := t.row()
	_, err = w.pg.CopyFrom(ctx, pgx.Identifier{t.name}, t.columns, pgx.CopyFromFunc(func() (row []any, err error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err = rows.Scan(targets...)
		for _, value := range values {
			row = append(row, slices.Grow(value, 1)) // an empty value may be nil, which would be NULL
		}
		return row, err
	}))
	return err
}
