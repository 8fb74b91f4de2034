package world

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Rules is how a scene is played.
type Rules struct {
	Movement  Movement `json:"movement"`
	Cameras   []Camera `json:"cameras"`
	Seats     int      `json:"seats"`
	Ceiling   float64  `json:"ceiling"`
	Cooldown  float64  `json:"cooldown"`
	Touch     float64  `json:"touch"`
	Explore   Explore  `json:"explore"`
	SaveCells *bool    `json:"saveCells"`
}

// Movement is how players get about. It has the values of [wire.Movement].
type Movement uint8

// The movements.
const (
	Walk Movement = iota
	Fly
	Grid
	Rail
)

// Wire returns the movement as clients are told it.
func (m Movement) Wire() wire.Movement { return wire.Movement(m) }

// onCells reports whether cells are the ground, and the host moves the players.
func (m Movement) onCells() bool { return m == Grid || m == Rail }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Movement) UnmarshalText(text []byte) error {
	return choose(m, "movement", string(text), "walk", "fly", "grid", "rail")
}

// Camera has the values of [wire.Camera].
type Camera int32

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Camera) UnmarshalText(text []byte) error {
	return choose(c, "a camera", string(text), "orbit", "chase", "eyes", "above", "overview")
}

// cameras returns those that suit the movement.
func (m Movement) cameras() []Camera {
	const orbit, chase, eyes, above, overview = 0, 1, 2, 3, 4
	return [...][]Camera{Walk: {orbit}, Fly: {chase, eyes}, Grid: {above, orbit, overview}, Rail: {chase, overview}}[m]
}

// choose sets a variable to the place of a name in a list.
func choose[T ~uint8 | ~int32](variable *T, what, name string, names ...string) error {
	i := slices.Index(names, name)
	if i < 0 {
		return fmt.Errorf("%s must be %s, not %.40q", what, words.List(names, "or"), name)
	}
	*variable = T(i)
	return nil
}

// Explore hides cells until a player has had them in sight.
type Explore struct {
	Radius int `json:"radius"` // in cells

	on bool
}

// UnmarshalJSON implements [json.Unmarshaler].
func (e *Explore) UnmarshalJSON(data []byte) error {
	type fields Explore
	if *e = (Explore{Radius: 1}); json.Unmarshal(data, &e.on) == nil {
		return nil
	}
	e.on = true
	return decodeOptions(data, (*fields)(e))
}

// rulesFor returns the rules as a player's client is told them.
func (s *Scene) rulesFor(p *Player) *wire.Rules {
	d := s.Def
	rules := &wire.Rules{
		Movement: d.Movement.Wire(), Seats: uint32(d.Seats), Ceiling: float32(d.Ceiling), Cooldown: float32(d.Cooldown),
		Inputs: s.Inputs(p), Board: s.shownBoard(),
	}
	for _, c := range d.Cameras {
		rules.Cameras = append(rules.Cameras, wire.Camera(c))
	}
	return rules
}
