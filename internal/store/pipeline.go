package store

import (
	"context"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// pipeline is a journal's connection to PostgreSQL. It holds statements back until one of them has
// rows to return, so that a group of commits which only write costs one round trip.
type pipeline struct {
	conn     *pgx.Conn
	epoch    int64
	numbered map[string]string // each query so far, with PostgreSQL's placeholders

	// Of the transaction under way.
	ctx               context.Context
	held              *pgx.Batch
	fenced, exclusive bool
}

// transact runs work as one transaction, which is durable when this returns nil. After an error the
// connection must be closed.
func (p *pipeline) transact(ctx context.Context, s *Store, work func(*Tx)) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	p.ctx, p.held, p.fenced, p.exclusive = ctx, new(pgx.Batch), false, false
	tx := &Tx{store: s, connection: p}
	if work(tx); tx.err != nil || !p.fenced {
		return tx.err
	}
	p.held.Queue(`COMMIT`)
	return p.flush()
}

func (p *pipeline) flush() error {
	batch := p.held
	p.held = new(pgx.Batch)
	return p.conn.SendBatch(p.ctx, batch).Close()
}

// fence begins the transaction with the check of its epoch. Work that only reads needs neither, since
// each statement sees all that has been committed in any case.
func (p *pipeline) fence() {
	if !p.fenced {
		p.fenced = true
		p.held.Queue(`BEGIN`)
		p.held.Queue(`SELECT fence($1)`, p.epoch)
	}
}

// exclude takes the only lock that two nodes' commits can both want, so they cannot deadlock.
func (p *pipeline) exclude() {
	if p.fence(); !p.exclusive {
		p.exclusive = true
		p.held.Queue(`SELECT pg_advisory_xact_lock($1)`, sharedLock)
	}
}

func (p *pipeline) exec(query string, args []any) error {
	p.fence()
	p.held.Queue(p.number(query), asBytes(args)...)
	return nil
}

func (p *pipeline) each(query string, args, columns []any, row func()) error {
	p.held.Queue(p.number(query), asBytes(args)...).Query(func(rows pgx.Rows) error { return scan(rows, columns, row) })
	return p.flush()
}

func (p *pipeline) number(query string) string {
	if p.numbered[query] == "" {
		parts := strings.Split(query, "?")
		for i := 1; i < len(parts); i++ {
			parts[i] = "$" + strconv.Itoa(i) + parts[i]
		}
		p.numbered[query] = strings.Join(parts, "")
	}
	return p.numbered[query]
}

func (*pipeline) statement(w write) string {
	switch w {
	case dropRecord:
		return `DELETE FROM records WHERE scene = ? AND sha256(key) = sha256(?)`
	case putRecord:
		return `INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (scene, sha256(key)) DO UPDATE SET value = excluded.value`
	case dropShared:
		return `UPDATE shared SET value = '', version = DEFAULT WHERE sha256(key) = sha256(?)`
	case putShared:
		return `INSERT INTO shared VALUES (?, ?) ON CONFLICT (sha256(key)) DO UPDATE SET value = excluded.value, version = DEFAULT`
	}
	return w.statement()
}
