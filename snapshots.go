package diorama

import (
	"context"
	"time"
)

// Snapshot describes a saved copy of a whole world.
type Snapshot struct {
	Name  string
	Taken time.Time // zero if its file cannot be read
	Size  int64     // in bytes
}

// SaveSnapshot saves the world under a name that no snapshot has yet, while play goes on.
func (w *World) SaveSnapshot(ctx context.Context, name string) error {
	return w.snapshots.Save(ctx, name)
}

// LoadSnapshot takes the world back to a snapshot, and its players with it.
// It first saves the state that it replaces, and returns the name of that snapshot.
//
// It waits for every scene to stop, so it must not be called within a [Tx].
func (w *World) LoadSnapshot(ctx context.Context, name string) (replaced string, err error) {
	return w.snapshots.Load(ctx, name)
}

// Snapshots lists the world's snapshots, oldest first.
func (w *World) Snapshots(ctx context.Context) ([]Snapshot, error) {
	stored, err := w.snapshots.List(ctx)
	list := make([]Snapshot, len(stored))
	for i, s := range stored {
		list[i] = Snapshot(s)
	}
	return list, err
}
