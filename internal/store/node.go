package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A node renews its lease at each beat. One that has missed so many loses all that it holds.
const (
	beatEvery = time.Second
	leaseTime = 5 * beatEvery
)

// Why a node cannot serve.
var (
	ErrLeaseLost   = errors.New("this node has lost its lease")
	ErrOtherScript = errors.New("the database's other nodes run a different script, other settings or another version of Diorama; stop them all before starting this one")
	ErrNotAlone    = errors.New("another diorama process is serving this database; to serve it together, give every one of them --nats")
)

// Member is a node as the others see it.
type Member struct {
	Epoch int64
	// Script tells apart the versions of a world. A node with none serves alone.
	Script string
	// Address is the page that players are sent to, Internal is where other nodes reach that page,
	// and Inbox is where they send messages.
	Address, Internal, Inbox string
	Load                     int64 // players and scenes
	Draining                 bool
}

const memberColumns = `epoch, script, address, internal, inbox, draining`

func (m *Member) columns() []any {
	return []any{&m.Epoch, &m.Script, &m.Address, &m.Internal, &m.Inbox, &m.Draining}
}

// Node is one run of one process on a PostgreSQL database, under an epoch that each of its commits
// checks. Its scenes and characters are its own until it lets them go or the epoch ends, which it does
// with the journal. Any failure stops the journal, so the methods' errors need no other remedy.
type Node struct {
	Member
	Journal *Journal
	// Beats gets a signal after each renewal, if it has room for one.
	Beats <-chan struct{}

	store *Store
	life  context.Context
	end   context.CancelCauseFunc
	pulse *pgx.Conn // holds the epoch's advisory lock

	members atomic.Pointer[[]Member]
	reading sync.Mutex   // is held while changes of the shared state are handed on
	seen    atomic.Int64 // the version of the last
}

// Enlist starts an epoch, if the nodes that are alive run the same script.
func (s *Store) Enlist(ctx context.Context, m Member) (*Node, error) {
	beats := make(chan struct{}, 1)
	n := &Node{Member: m, Beats: beats, store: s}
	n.life, n.end = context.WithCancelCause(context.Background())
	p := &pipeline{numbered: map[string]string{}}
	hangUp := func() {
		n.end(ErrClosed)
		for _, conn := range []*pgx.Conn{p.conn, n.pulse} {
			if conn != nil {
				_ = conn.Close(n.life) // the socket is closed in any case
			}
		}
	}
	if err := n.enlist(ctx, p); err != nil {
		hangUp()
		return nil, discreet(err)
	}
	var beating sync.WaitGroup
	commit := func(work func(*Tx)) error { return n.check(p.transact(n.life, s, work)) }
	n.Journal = startJournal(commit, func() {
		n.end(ErrClosed)
		if beating.Wait(); errors.Is(context.Cause(n.life), ErrClosed) {
			n.resign()
		}
		hangUp()
	})
	beating.Go(func() { n.Journal.fail(n.check(n.keepAlive(beats))) })
	return n, nil
}

func (n *Node) enlist(ctx context.Context, p *pipeline) (err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	config := n.store.postgres.Config().ConnConfig
	if n.pulse, err = pgx.ConnectConfig(ctx, config); err != nil {
		return err
	}
	// A rival may have died a moment ago. It counts once it has been seen to renew its lease.
	var first time.Time
	for {
		rival, renewed, err := n.signRoll(ctx)
		if err != nil {
			return err
		} else if n.Epoch != 0 {
			break
		}
		switch {
		case first.IsZero():
			first = renewed
		case renewed.After(first) && (rival == "" || n.Script == ""):
			return ErrNotAlone
		case renewed.After(first):
			return ErrOtherScript
		}
		time.Sleep(beatEvery / 10)
	}
	config.RuntimeParams["application_name"] = fmt.Sprint("diorama epoch ", n.Epoch)
	if p.conn, err = pgx.ConnectConfig(ctx, config); err != nil {
		return err
	}
	p.epoch = n.Epoch
	if _, err := p.conn.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`); err != nil {
		return err
	}
	if _, err := n.pulse.Exec(ctx, `SET synchronous_commit = off`); err != nil { // a crash ends every epoch
		return err
	}
	return n.beat(ctx)
}

// signRoll gives the node its epoch, or returns the script of a rival and when its lease ends.
func (n *Node) signRoll(ctx context.Context) (rival string, expires time.Time, err error) {
	err = pgx.BeginFunc(ctx, n.pulse, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d); SELECT strike(0)`, rollLock)); err != nil {
			return err
		}
		if key, err := postgresIdentity(ctx, tx); err != nil {
			return err
		} else if !key.Equal(n.store.Key) {
			return errors.New("another world has been imported into the database; restart this process")
		}
		err := tx.QueryRow(ctx, `SELECT script, expires FROM nodes WHERE script <> $1 OR script = '' ORDER BY epoch LIMIT 1`,
			asBytes([]any{n.Script})...).Scan((*byteaText)(&rival), &expires)
		if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		if n.Script == "" {
			n.seen.Store(math.MaxInt64) // it will not ask what has changed
			if _, err := tx.Exec(ctx, `WITH moved AS (DELETE FROM mail RETURNING *) INSERT INTO records SELECT * FROM moved ON CONFLICT DO NOTHING`); err != nil {
				return err
			}
		}
		return tx.QueryRow(ctx, `
			WITH node AS (
				INSERT INTO nodes (expires, script, address, internal, inbox) VALUES (clock_timestamp() + $1, $2, $3, $4, $5) RETURNING epoch
			) SELECT epoch FROM node, pg_advisory_lock(epoch)`,
			asBytes([]any{leaseTime, n.Script, n.Address, n.Internal, n.Inbox})...).Scan(&n.Epoch)
	})
	return rival, expires, err
}

// keepAlive beats until it fails.
func (n *Node) keepAlive(beats chan<- struct{}) error {
	for {
		// No notification comes, but this hears at once of a server that shuts down.
		rest, cancel := context.WithTimeout(n.life, beatEvery)
		_, err := n.pulse.WaitForNotification(rest)
		if cancel(); err != nil && !errors.Is(rest.Err(), context.DeadlineExceeded) {
			return err
		}
		if err := n.beat(n.life); err != nil {
			return err
		}
		select {
		case beats <- struct{}{}:
		default:
		}
	}
}

// beat renews the lease, ends the epochs that are over, and learns who is left.
func (n *Node) beat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, leaseTime)
	defer cancel()
	renewed, err := n.pulse.Exec(ctx, `
		UPDATE nodes SET expires = clock_timestamp() + $2, seen = $3, players = (SELECT count(*) FROM players WHERE epoch = $1)
		WHERE epoch = $1 AND expires > clock_timestamp()`, n.Epoch, leaseTime, n.seen.Load())
	if err != nil {
		return err
	} else if renewed.RowsAffected() == 0 {
		return ErrLeaseLost
	}
	var batch pgx.Batch
	batch.Queue(`SELECT strike($1)`, n.Epoch)
	batch.Queue(`
		DELETE FROM shared WHERE ctid = ANY (ARRAY(
			SELECT ctid FROM shared WHERE value = '' AND version <= (SELECT min(seen) FROM nodes) LIMIT 10000 FOR UPDATE SKIP LOCKED))`)
	batch.Queue(listMembers).Query(n.takeMembers)
	if err := n.pulse.SendBatch(ctx, &batch).Close(); err != nil && !passing(err) {
		return err
	}
	return nil
}

const listMembers = `SELECT ` + memberColumns + `, load FROM loads ORDER BY epoch`

func (n *Node) takeMembers(rows pgx.Rows) error {
	var (
		m   Member
		all []Member
	)
	err := scan(rows, append(m.columns(), &m.Load), func() { all = append(all, m) })
	if err == nil {
		n.members.Store(&all)
	}
	return err
}

// Members returns the nodes as of the last beat or [Node.Muster], oldest first. It must not be changed.
func (n *Node) Members() []Member {
	if all := n.members.Load(); all != nil {
		return *all
	}
	return nil
}

// Muster brings [Node.Members] up to date.
func (n *Node) Muster() error { return n.ask(listMembers, nil, n.takeMembers) }

// Drain has no more scenes placed on the node.
func (n *Node) Drain() error {
	return n.exec(`UPDATE nodes SET draining = true WHERE epoch = $1`, n.Epoch)
}

// resign frees at once what the node holds. If it fails, the next beat of any other does that.
func (n *Node) resign() {
	ctx, cancel := context.WithTimeout(context.Background(), leaseTime)
	defer cancel()
	_, _ = n.store.postgres.Exec(ctx, `DELETE FROM nodes WHERE epoch = $1`, n.Epoch)
}

// check ends the epoch if there is an error, and returns the first that did.
func (n *Node) check(err error) error {
	if err == nil {
		return nil
	}
	n.end(discreet(err))
	return context.Cause(n.life)
}

// passing reports whether a statement was undone only for meeting another, and may be tried again.
func passing(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (refusal.Code == codeDeadlock || refusal.Code == codeReference)
}

// ask runs a statement on its own, beside the journal.
func (n *Node) ask(query string, args []any, read func(pgx.Rows) error) error {
	const tries = 3
	ctx, cancel := context.WithTimeout(n.life, patience)
	defer cancel()
	for try := 1; ; try++ {
		rows, err := n.store.postgres.Query(ctx, query, asBytes(args)...)
		if err == nil {
			err = read(rows)
		}
		if !passing(err) || try == tries {
			return n.check(err)
		}
	}
}

// each is ask that scans every row into columns, and calls row after each.
func (n *Node) each(query string, args, columns []any, row func()) error {
	return n.ask(query, args, func(rows pgx.Rows) error { return scan(rows, columns, row) })
}

func (n *Node) get(query string, args []any, columns ...any) (found bool, err error) {
	err = n.each(query, args, columns, func() { found = true })
	return found, err
}

func (n *Node) exec(query string, args ...any) error { return n.each(query, args, nil, func() {}) }

// LocalIP returns the address that this machine reaches PostgreSQL from, or nil if it has none.
func (s *Store) LocalIP(ctx context.Context) net.IP {
	conn, err := s.postgres.Acquire(ctx)
	if err != nil {
		return nil
	}
	defer conn.Release()
	if address, ok := conn.Conn().PgConn().Conn().LocalAddr().(*net.TCPAddr); ok {
		return address.IP
	}
	return nil
}
