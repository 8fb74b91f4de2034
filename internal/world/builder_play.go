package world

import (
	"fmt"

	"github.com/diorama-worlds/diorama/internal/space"
)

// declarePlay adds a declaration that belongs to a game.
func (b *Builder) declarePlay(d Declaration) error {
	return fmt.Errorf("%q cannot be declared", d.Kind)
}

// play checks a scene's options for games.
func (b *Builder) play(Declaration, *SceneDef) error { return nil }

// walls reads the maze of a scene whose ground is its cells.
func (b *Builder) walls(s *SceneDef) (*space.Terrain, error) {
	_, terrain, err := b.library.Maze(s.Maze)
	return terrain, err
}
