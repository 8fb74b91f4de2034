// Package atlas gets the terrain of scenes for the Go clients that walk on it or draw it.
package atlas

import (
	"context"
	"sync"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Atlas holds the terrains of one world, each fetched once. It is safe for concurrent use.
type Atlas struct {
	// Link is the address of the world's page.
	Link string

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
	packed, err := client.Dialer{}.Fetch(ctx, a.Link, address)
	if err != nil {
		return nil, err
	}
	if a.byAddress == nil {
		a.byAddress = map[string]*space.Terrain{}
	}
	a.byAddress[address], err = space.ParseTerrain(packed)
	return a.byAddress[address], err
}
