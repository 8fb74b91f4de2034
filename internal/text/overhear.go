package text

import (
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// Opens reports whether an event opens or closes something that a typed line may answer.
func Opens(e *wire.Event) bool {
	return e.GetDialogue() != nil || e.GetPrompt() != nil || e.GetShop() != nil || e.GetTrade() != nil
}

// Overhear is [Console.Hear] for a player who is shown the event in some other way. It writes nothing,
// but a number that they type then picks from the menu that they see.
func (c *Console) Overhear(scene *world.Scene, p *world.Player, event *wire.Event) {
	if event.GetScene() != nil {
		c.menu, c.standing, c.prompt, c.trade = nil, nil, nil, nil
		return
	}
	lines, last := c.lines, c.last
	c.lines, c.last = nil, nil
	c.Hear(scene, p, event)
	c.lines, c.last = lines, last
}
