package world

import (
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// input is a control that the script declares.
type input struct {
	Label      string   `json:"label"`
	Keys       []string `json:"keys"`
	SecondKeys []string `json:"secondKeys"`
	Held       bool     `json:"held"`
	Owner      bool     `json:"owner"`
	Action     bool     `json:"action"`
	Cooldown   float64  `json:"cooldown"`
	Press      *Handler `json:"press"`
	Release    *Handler `json:"release"`

	shown *wire.Input
}

// Inputs returns the controls that a player has here.
func (s *Scene) Inputs(p *Player) (inputs []*wire.Input) {
	for _, in := range s.Def.inputs {
		if p.Owner || !in.Owner {
			inputs = append(inputs, in.shown)
		}
	}
	return inputs
}

// inputOf returns one of a player's controls, or nil.
func (s *Scene) inputOf(p *Player, id string) *input {
	for _, in := range s.Def.inputs {
		if in.shown.GetId() == id && (p.Owner || !in.Owner) {
			return in
		}
	}
	return nil
}

func (tx *Tx) press(p *Player, press *wire.Press) error {
	in, down := tx.scene.inputOf(p, press.GetInput()), !press.GetRelease()
	if in == nil {
		return refuse("You have no such control here.")
	}
	if p.held[in] == down {
		return nil
	}
	e := &Event{Type: "input", Player: p.ID}
	if in.Held {
		setKey(tx, &p.held, in, down)
	}
	if !down {
		// The key is up whatever the script makes of that.
		e.first = in.Release
		tx.raise(e)
		return nil
	}
	if err := tx.cool(p, in); err != nil || in.Press == nil {
		return err
	}
	_, err := tx.call(in.Press, e)
	return err
}

// cool starts an input's own cooldown, or refuses the press if the last one is not over.
func (tx *Tx) cool(p *Player, in *input) error {
	if in.Cooldown == 0 {
		return nil
	}
	id, now := in.shown.GetId(), tx.Now().UnixMilli()
	if !slices.Contains(tx.scene.World.inputs, in) {
		id = tx.scene.Def.ID + " " + id
	}
	// A longer wait is from before an edit of the script, or of the clock.
	if left := p.Cooling[id] - now; left > 0 && left <= millis(in.Cooldown) {
		return refuse("%s is not ready yet.", in.shown.GetLabel())
	}
	cooling := map[string]int64{id: now + millis(in.Cooldown)}
	for other, until := range p.Cooling {
		if other != id && until > now {
			cooling[other] = until
		}
	}
	set(tx, &p.Cooling, cooling)
	return nil
}

// Holding reports whether a player is holding an input down.
func (tx *Tx) Holding(player, id string) (bool, error) {
	p, err := tx.player(player)
	if err != nil {
		return false, err
	}
	var held []string
	for _, in := range tx.scene.Def.inputs {
		if in.Held && in.shown.GetId() == id {
			return p.held[in], nil
		} else if in.Held {
			held = append(held, in.shown.GetId())
		}
	}
	return false, fmt.Errorf("there is no held input %.40q here%s", id, words.Hint(id, slices.Values(held)))
}

// isAction reports whether a command takes a player's turn, and so must wait for it.
func (s *Scene) isAction(p *Player, c *wire.Command) bool {
	switch c := c.GetKind().(type) {
	case *wire.Command_Step:
		return true
	case *wire.Command_Act, *wire.Command_Use, *wire.Command_Handle, *wire.Command_Buy, *wire.Command_Drop, *wire.Command_Combine:
		return s.Def.Cooldown > 0
	case *wire.Command_Press:
		in := s.inputOf(p, c.Press.GetInput())
		return s.Def.Cooldown > 0 && in != nil && in.Action && !c.Press.GetRelease()
	}
	return false
}

func (s *Scene) resting(p *Player) bool { return s.now.UnixMilli() < p.ReadyAt }

// rest holds back a player's next action.
func (tx *Tx) rest(p *Player, seconds float64) {
	set(tx, &p.ReadyAt, tx.Now().UnixMilli()+millis(seconds))
	tx.send(p, restEvent(seconds))
}

func restEvent(seconds float64) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Rest{Rest: &wire.Rest{Seconds: float32(seconds)}}}
}

// resumeRest holds a newcomer to what is left of their wait, up to the longest that this scene has.
func (s *Scene) resumeRest(p *Player) {
	longest := s.Def.Cooldown
	if speed := s.speedOf(p); p.onGrid && speed > 0 {
		longest = max(longest, 1/speed)
	}
	left := min(p.ReadyAt-s.now.UnixMilli(), millis(longest))
	if p.ReadyAt = 0; left > 0 {
		p.ReadyAt = s.now.UnixMilli() + left
		p.client.Tell(restEvent(float64(left) / 1000))
	}
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
