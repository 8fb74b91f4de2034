package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Library reads the files that a script names, at load. What it gives an address is served there.
type Library interface {
	Model(path string) (address string, m *model.Model, err error)
	Picture(path string) (address string, err error)
	Sound(path string) (address string, err error)
	Maze(path string) (address string, t *space.Terrain, err error)
	// Walls reads a maze and serves nothing.
	Walls(path string) (*model.Maze, error)
	// Level returns the terrain of a model, without some of its nodes.
	Level(path string, without []string) (address string, t *space.Terrain, err error)
}

// media is what the rules keep of those files, by path.
type media struct {
	models   map[string]*body
	pictures map[string]string
	sounds   map[string]*wire.Sound // by id
}

// body is a model, or a node of one, around its own origin.
type body struct {
	address    string
	bounds     geom.Box
	solids     []space.Solid
	animations []string
}

func (l *Look) pictures() []string {
	paths := []string{l.Picture}
	for _, p := range l.Parts {
		paths = append(paths, p.Picture)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// checkMedia checks that the files and the clips that a thing names were there at load.
func (d *Definition) checkMedia(t *ThingDef, a *Appearance) error {
	const notServed = "%q is not used at load, so it is not served; give it to a world.kind"
	if a.Model != "" && d.media.models[a.Model] == nil {
		return fmt.Errorf(notServed, a.Model)
	}
	for _, path := range a.pictures() {
		if d.media.pictures[path] == "" {
			return fmt.Errorf(notServed, path)
		}
	}
	if _, err := lookUp(d.media.sounds, "sound", a.Sound); a.Sound != "" && err != nil {
		return err
	}
	body, name := d.media.models[a.Model], a.Animation.Name
	if !a.given() {
		body = t.node
	}
	switch {
	case name == "":
		return nil
	case body == nil || len(body.animations) == 0:
		return errors.New("it has no model with animations")
	case !slices.Contains(body.animations, name):
		return fmt.Errorf("its model has no animation %q; it has %s", name, words.List(body.animations, "and"))
	}
	return nil
}

// Play plays a sound once, from a point or from all around, for one player or for the scene.
func (tx *Tx) Play(id, player string, at *geom.Vec) error {
	sound, err := lookUp(tx.scene.World.media.sounds, "sound", id)
	if err != nil {
		return err
	}
	noise := &wire.Noise{Sound: sound}
	if at != nil {
		noise.At = wireVec(*at)
	}
	p, err := tx.audience(player)
	if err != nil {
		return err
	}
	e := &wire.Event{Kind: &wire.Event_Noise{Noise: noise}}
	for _, hearer := range tx.scene.players {
		// A sound from under the fog would tell where something is.
		if (p == nil || p == hearer) && (at == nil || tx.scene.seesPoint(hearer, *at)) {
			tx.send(hearer, e)
		}
	}
	return nil
}

// Animation is a clip that a thing plays. In a script, a name alone is one that loops.
type Animation struct {
	Name string `json:"name"`
	Loop bool   `json:"loop"`
	Run  uint32 `json:"run"` // tells one start from the next
}

// UnmarshalJSON implements [json.Unmarshaler].
func (a *Animation) UnmarshalJSON(data []byte) error {
	type fields Animation
	if *a = (Animation{Loop: true}); json.Unmarshal(data, &a.Name) == nil {
		return nil
	}
	return decodeOptions(data, (*fields)(a))
}

// Animate starts a clip of a thing's model, or with no name stops it.
func (tx *Tx) Animate(id, player, name string, loop bool) error {
	return tx.Change(id, player, encode(map[string]Animation{"animation": {name, loop, uint32(tx.scene.nextSerial())}}))
}
