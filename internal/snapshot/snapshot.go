// Package snapshot is the owner's way to a world's snapshots from outside its host: it reaches them
// whether the world is running or not, and seals them in files for the journey to another machine.
package snapshot

import (
	"context"
	"errors"
	"io"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/store"
)

// Keeper keeps a world's snapshots, as [store.Snapshots] does.
type Keeper interface {
	Save(ctx context.Context, name string) error
	Load(ctx context.Context, name string) (replaced string, err error)
	List(ctx context.Context) ([]store.Snapshot, error)
	Export(ctx context.Context, name string, w io.Writer) error
	Import(ctx context.Context, name string, r io.Reader) (adopted bool, err error)
}

// With runs work on the snapshots in a data folder: through the world's host if it is running, and
// otherwise with the folder locked. Key is the folder's, if it is encrypted.
func With(ctx context.Context, dir, key string, work func(Keeper) error) error {
	st, err := store.Open(ctx, dir, store.Options{Key: key})
	if err == nil {
		return errors.Join(work(st.Snapshots(nil)), st.Close())
	}
	if !errors.Is(err, store.ErrInUse) {
		return err
	}
	world, err := store.Identity(ctx, dir, key)
	if err != nil {
		return err
	}
	host, err := reach(dir, account.OwnerKey(world))
	if err != nil {
		return err
	}
	return work(host)
}

// InDatabase runs work on the snapshots in a PostgreSQL database, whether or not nodes are serving it.
func InDatabase(ctx context.Context, url string, work func(Keeper) error) error {
	st, err := store.OpenPostgres(ctx, url)
	if err != nil {
		return err
	}
	return errors.Join(work(st.Archive()), st.Close())
}
