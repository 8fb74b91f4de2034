// Package atlas gets the terrain of scenes for the Go clients that walk on it or draw it.
package atlas

import (
	"context"
	"sync"

	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Atlas holds the terrains of one world, each fetched once. It is safe for concurrent use.
type Atlas struct {
	// Fetch returns one of the world's files.
	Fetch func(ctx context.Context, address string) ([]byte, error)

	mu        sync.Mutex
	byAddress map[string]*space.Terrain
}

// Terrain returns what a scene stands on.
func (a *Atlas) Terrain(ctx context.Context, scene *wire.Scene) (*space.Terrain, error) {
	address := scene.GetTerrain()
	if address == "" {
		return space.Flat(float64(scene.GetWidth()), float64(scene.GetDepth())), nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if known := a.byAddress[address]; known != nil {
		return known, nil
	}
	packed, err := a.Fetch(ctx, address)
	if err != nil {
		return nil, err
	}
	if a.byAddress == nil {
		a.byAddress = map[string]*space.Terrain{}
	}
	a.byAddress[address], err = space.ParseTerrain(packed)
	return a.byAddress[address], err
}
