package world

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is what scripts can ask of a scene without changing it.

// Now returns the time of the transaction.
func (tx *Tx) Now() time.Time { return tx.scene.now }

// Random returns a number from 0 up to 1.
func (tx *Tx) Random() float64 { return tx.scene.env.Rand.Float64() }

// Here returns an error unless the transaction is in that scene.
func (tx *Tx) Here(scene string) error {
	if here := tx.scene.Def.ID; scene != here {
		return fmt.Errorf("this handler runs in the scene %q; it can reach %q only with emit", here, scene)
	}
	return nil
}

func (tx *Tx) player(id string) (*Player, error) {
	if p := tx.scene.byID[id]; p != nil {
		return p, nil
	}
	return nil, errors.New("that player is not in this scene")
}

// audience returns the one player that something is for or, with no id, nil for everyone.
func (tx *Tx) audience(id string) (*Player, error) {
	if id == "" {
		return nil, nil
	}
	return tx.player(id)
}

// PlayerFacts is what a script can read of a player.
type PlayerFacts struct {
	Name  string   `json:"name"`
	At    geom.Vec `json:"at"`
	Speed float64  `json:"speed"`
	Owner bool     `json:"owner"`
	Team  string   `json:"team,omitempty"`

	Color     string   `json:"color"`
	Heading   string   `json:"heading"`
	Forward   geom.Vec `json:"forward"`
	AllSeeing bool     `json:"allSeeing"`
}

// Player returns the facts of a player in the scene.
func (tx *Tx) Player(id string) (PlayerFacts, error) {
	p, err := tx.player(id)
	if err != nil {
		return PlayerFacts{}, err
	}
	at, yaw := p.stance()
	return PlayerFacts{
		Name: p.Name, At: at, Speed: tx.scene.speedOf(p), Owner: p.Owner, Team: p.Team,
		Color: fmt.Sprintf("#%06x", tx.scene.colorOf(p).rgb()), Heading: board.HeadingOf(yaw).String(),
		Forward: geom.Vec{Z: 1}.Turned(geom.Vec{X: p.pitch, Y: yaw}), AllSeeing: p.willSeeAll,
	}, nil
}

// Players returns the ids of the players in the scene, as they came.
func (tx *Tx) Players() []string {
	ids := make([]string, 0, len(tx.scene.players))
	for _, p := range tx.scene.players {
		if !p.leaving {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// HasPlayer reports whether a character is in the scene.
func (tx *Tx) HasPlayer(id string) bool { return tx.scene.byID[id] != nil }

// ThingFacts is what a script can read of a thing.
type ThingFacts struct {
	Name   string   `json:"name"`
	At     geom.Vec `json:"at"`
	Turn   float64  `json:"turn"`
	Hidden bool     `json:"hidden"`
	Kind   string   `json:"kind,omitempty"`
}

// Thing returns the facts of a thing, as it is for everyone.
func (tx *Tx) Thing(id string) (ThingFacts, error) {
	t, err := lookUp(tx.scene.things, "thing", id)
	if err != nil {
		return ThingFacts{}, err
	}
	a, visible := t.appearance(&t.record.edit)
	return ThingFacts{a.Name, a.At, a.Turn, !visible, t.record.Kind}, nil
}

// HasThing reports whether the scene has a thing that scripts can refer to.
func (tx *Tx) HasThing(id string) bool {
	t := tx.scene.things[id]
	return t != nil && !t.record.Removed && t.def.Kind != wire.Thing_KIND_PILE && !strings.HasPrefix(id, "#")
}

// Things returns the ids of those things, as they were made.
func (tx *Tx) Things() []string {
	ids := []string{}
	for _, t := range tx.scene.order {
		if tx.HasThing(t.ID) {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

// Path returns a walkable route with both its ends, or nil. In another scene than the transaction's,
// things are where they are defined.
func (tx *Tx) Path(scene string, from, to geom.Vec) []geom.Vec {
	s := tx.scene
	view := space.View{Space: s.space}
	if def := s.World.Scenes[scene]; def != s.Def && def != nil {
		if s.elsewhere[scene] == nil {
			pristine, _ := Open(s.World, def, nil, Env{}) // only records can fail
			s.elsewhere[scene] = pristine.space
		}
		view.Space = s.elsewhere[scene]
	}
	if view.Blocked(from) {
		return nil
	}
	return view.Path(from, space.Goal{Toward: to})
}
