package store

import (
	"context"
	"database/sql"
)

// sqliteConnection is a store's one connection to its SQLite database.
type sqliteConnection struct{ store *Store }

// transact runs work as one transaction of SQLite, which is durable when this returns nil.
func (s *Store) transact(work func(*Tx)) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.transactLocked(work)
}

func (s *Store) transactLocked(work func(*Tx)) error {
	tx := &Tx{store: s, connection: sqliteConnection{s}}
	tx.exec("BEGIN IMMEDIATE")
	work(tx)
	if tx.commit(); tx.err != nil {
		// SQLite may have rolled back already.
		_, _ = s.conn.ExecContext(context.Background(), "ROLLBACK")
	}
	return explain(tx.err)
}

func (c sqliteConnection) prepare(query string) (statement *sql.Stmt, err error) {
	if statement = c.store.statements[query]; statement == nil {
		if statement, err = c.store.conn.PrepareContext(context.Background(), query); err == nil {
			c.store.statements[query] = statement
		}
	}
	return statement, err
}

func (c sqliteConnection) exec(query string, args []any) error {
	statement, err := c.prepare(query)
	if err == nil {
		_, err = statement.ExecContext(context.Background(), args...)
	}
	return err
}

func (c sqliteConnection) each(query string, args, columns []any, row func()) error {
	statement, err := c.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(context.Background(), args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		row()
	}
	return rows.Err()
}

func (sqliteConnection) statement(w write) string { return w.statement() }

// exclude has nothing to do, since SQLite has one writer.
func (sqliteConnection) exclude() {}
