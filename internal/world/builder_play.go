package world

import "fmt"

// declarePlay adds a declaration that belongs to a game.
func (b *Builder) declarePlay(d Declaration) error {
	return fmt.Errorf("%q cannot be declared", d.Kind)
}

// play checks a scene's options for games.
func (b *Builder) play(Declaration, *SceneDef) error { return nil }
