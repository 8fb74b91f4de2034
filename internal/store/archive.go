package store

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// partSize is how many bytes of a snapshot one row holds.
const partSize = 1 << 20

// Archive is the named snapshots of a world in PostgreSQL, which any machine can use while any nodes
// run. They are the same files as a folder's, and are made and loaded by way of a temporary one.
type Archive struct{ store *Store }

// Archive returns the snapshots of a store that [OpenPostgres] opened.
func (s *Store) Archive() Archive { return Archive{s} }

// workshop is a transaction of PostgreSQL, and a folder that has its world's identity.
type workshop struct {
	pg     pgx.Tx
	folder *Store
	names  []string // of the snapshots in PostgreSQL
}

// inWorkshop runs work, whose changes to PostgreSQL are kept if it succeeds.
func inWorkshop(ctx context.Context, pg pgx.Tx, work func(*workshop) error) (err error) {
	dir, err := os.MkdirTemp("", "diorama-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	w := &workshop{pg: pg}
	// What a crash leaves of the folder is of no use without the key.
	if w.folder, err = Open(ctx, dir, Options{Key: rand.Text()}); err != nil {
		return err
	}
	defer w.folder.Close()
	if w.folder.Key, err = postgresIdentity(ctx, pg); err != nil {
		return err
	}
	if err := w.folder.transact(func(tx *Tx) { tx.exec(`UPDATE identity SET seed = ?`, w.folder.Key.Seed()) }); err != nil {
		return err
	}
	if w.names, err = archivedNames(ctx, pg); err != nil {
		return err
	}
	return work(w)
}

func archivedNames(ctx context.Context, pg pgx.Tx) (names []string, err error) {
	var name string
	rows, _ := pg.Query(ctx, `SELECT name FROM snapshots WHERE part = 0`) // the rows have its error
	err = scan(rows, []any{&name}, func() { names = append(names, name) })
	return names, err
}

func (w *workshop) vacancy(name string) error {
	if slices.Contains(w.names, name) {
		return fmt.Errorf("there is a snapshot called %q already; choose another name", name)
	}
	return checkName(name)
}

// keep copies one of the folder's snapshots to PostgreSQL.
func (w *workshop) keep(ctx context.Context, name, as string) error {
	taken := w.folder.folder.describe(ctx, name).Taken
	out := bufio.NewWriterSize(&parts{ctx: ctx, pg: w.pg, name: as, taken: taken}, partSize)
	// Hiding ReadFrom has the buffer fill before each write.
	if err := w.folder.Snapshots(nil).Export(ctx, name, struct{ io.Writer }{out}); err != nil {
		return err
	}
	return out.Flush()
}

// parts writes a snapshot's rows, or reads them.
type parts struct {
	ctx    context.Context
	pg     pgx.Tx
	name   string
	taken  time.Time
	next   int
	unread []byte
}

func (p *parts) Write(content []byte) (int, error) {
	if _, err := p.pg.Exec(p.ctx, `INSERT INTO snapshots VALUES ($1, $2, $3, $4)`, []byte(p.name), p.next, p.taken, content); err != nil {
		return 0, err
	}
	p.next++
	return len(content), nil
}

func (p *parts) Read(into []byte) (int, error) {
	if len(p.unread) == 0 {
		err := p.pg.QueryRow(p.ctx, `SELECT content FROM snapshots WHERE name = $1 AND part = $2`, []byte(p.name), p.next).Scan(&p.unread)
		if errors.Is(err, pgx.ErrNoRows) {
			return 0, io.EOF
		} else if err != nil {
			return 0, err
		}
		p.next++
	}
	n := copy(into, p.unread)
	p.unread = p.unread[n:]
	return n, nil
}

// Save takes a snapshot of one moment, under a name that is free. Play goes on meanwhile.
func (a Archive) Save(ctx context.Context, name string) error {
	return discreet(pgx.BeginTxFunc(ctx, a.store.postgres, pgx.TxOptions{IsoLevel: pgx.RepeatableRead}, func(pg pgx.Tx) error {
		return inWorkshop(ctx, pg, func(w *workshop) error {
			if err := w.vacancy(name); err != nil {
				return err
			}
			if err := w.download(ctx); err != nil {
				return err
			}
			if err := w.folder.Snapshots(nil).Save(ctx, name); err != nil {
				return err
			}
			return w.keep(ctx, name, name)
		})
	}))
}

// List returns the snapshots, oldest first.
func (a Archive) List(ctx context.Context) (list []Snapshot, err error) {
	var s Snapshot
	rows, _ := a.store.postgres.Query(ctx, `SELECT name, taken, sum(length(content)) FROM snapshots GROUP BY name, taken ORDER BY taken, name`) // the rows have its error
	err = scan(rows, []any{&s.Name, &s.Taken, &s.Size}, func() { list = append(list, s) })
	return list, discreet(err)
}

// Load is [Snapshots.Load]. It ends every node's epoch, so they all start again from the snapshot.
func (a Archive) Load(ctx context.Context, name string) (replaced string, err error) {
	return a.replace(ctx, func(w *workshop) (string, error) {
		if !slices.Contains(w.names, name) {
			return "", noSnapshot(name, w.names)
		}
		snapshots := w.folder.Snapshots(nil)
		if _, err := snapshots.Import(ctx, name, &parts{ctx: ctx, pg: w.pg, name: name}); err != nil {
			return "", fmt.Errorf("%q cannot be loaded: %w", name, err)
		}
		return w.folder.Snapshots(w.pause(ctx)).Load(ctx, name)
	})
}

// Reset is Load for a snapshot in which no one has played.
func (a Archive) Reset(ctx context.Context) (replaced string, err error) {
	return a.replace(ctx, func(w *workshop) (string, error) { return w.folder.Snapshots(w.pause(ctx)).Reset(ctx) })
}

// replace has load change the folder, and makes that the world.
func (a Archive) replace(ctx context.Context, load func(*workshop) (replaced string, err error)) (replaced string, err error) {
	err = a.store.withRoll(ctx, func(pg pgx.Tx) error {
		return inWorkshop(ctx, pg, func(w *workshop) error {
			saved, err := load(w)
			if err != nil {
				return err
			}
			replaced = datedName(beforeLoad, w.names, time.Now())
			if err := w.keep(ctx, saved, replaced); err != nil {
				return err
			}
			return w.upload(ctx)
		})
	})
	if err != nil {
		return "", discreet(err)
	}
	return replaced, nil
}

// pause stops the nodes from writing, and gives the folder all that they wrote.
func (w *workshop) pause(ctx context.Context) Pause {
	return func(work func() error) error {
		if _, err := w.pg.Exec(ctx, `SELECT strike(0); DELETE FROM nodes`); err != nil {
			return err
		}
		if err := w.download(ctx); err != nil {
			return err
		}
		return work()
	}
}

// Export is [Snapshots.Export].
func (a Archive) Export(ctx context.Context, name string, w io.Writer) error {
	return discreet(pgx.BeginFunc(ctx, a.store.postgres, func(pg pgx.Tx) error {
		names, err := archivedNames(ctx, pg)
		if err != nil {
			return err
		} else if !slices.Contains(names, name) {
			return noSnapshot(name, names)
		}
		_, err = io.Copy(w, &parts{ctx: ctx, pg: pg, name: name})
		return err
	}))
}

// Import is [Snapshots.Import].
func (a Archive) Import(ctx context.Context, name string, r io.Reader) (adopted bool, err error) {
	key := a.store.Key
	err = a.store.withRoll(ctx, func(pg pgx.Tx) error {
		return inWorkshop(ctx, pg, func(w *workshop) (err error) {
			if err := w.vacancy(name); err != nil {
				return err
			}
			if adopted, err = w.folder.Snapshots(nil).Import(ctx, name, r); err != nil {
				return err
			}
			if key = w.folder.Key; adopted {
				if err := w.adopt(ctx); err != nil {
					return err
				}
			}
			return w.keep(ctx, name, name)
		})
	})
	if err != nil {
		return false, discreet(err)
	}
	if adopted {
		a.store.Key = key
	}
	return adopted, nil
}

// adopt makes the folder's world the database's, if that has none worth keeping.
func (w *workshop) adopt(ctx context.Context) error {
	if _, err := w.pg.Exec(ctx, `SELECT strike(0)`); err != nil {
		return err
	}
	var running, joined bool
	err := w.pg.QueryRow(ctx, `SELECT EXISTS (SELECT FROM nodes), EXISTS (SELECT FROM accounts)`).Scan(&running, &joined)
	switch {
	case err != nil:
		return err
	case joined:
		return fmt.Errorf("%w; import it into an empty database", ErrOtherWorld)
	case running:
		return errAdoptRunning
	}
	// The snapshots so far are of the world that is going.
	if _, err := w.pg.Exec(ctx, `WITH gone AS (DELETE FROM snapshots) UPDATE identity SET seed = $1`, w.folder.Key.Seed()); err != nil {
		return err
	}
	return w.upload(ctx)
}
