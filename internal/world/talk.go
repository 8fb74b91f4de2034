package world

import (
	"github.com/diorama-worlds/diorama/internal/dialogue"
	"github.com/diorama-worlds/diorama/wire"
)

type choice = dialogue.Choice[Handler]

func (tx *Tx) talk(p *Player, t *Thing) {
	tx.reply(p, t, &wire.Dialogue{Says: t.def.Greeting}, dialogue.Start)
}

// reply gives the speaker's words now, and the list of choices that follows once all that the words
// set off has happened.
func (tx *Tx) reply(p *Player, t *Thing, shown *wire.Dialogue, list string) {
	shown.Thing, shown.Speaker = t.ID, t.def.Name
	if f := p.formOf(t); f != nil {
		shown.Speaker = f.Name
	}
	tx.send(p, &wire.Event{Kind: &wire.Event_Dialogue{Dialogue: shown}})
	tx.finally = append(tx.finally, func() {
		place := &dialogue.Place{Thing: t.ID, List: list, Says: shown.GetSays()}
		if list != "" && p.formOf(t) != nil && !p.leaving {
			place.Menu = t.def.Dialogue.Menu(list, func(c *choice) bool { return tx.offered(p, t, c) })
		}
		if shown.Choices = menu(t, place); len(place.Menu) == 0 {
			place = nil
		}
		set(tx, &p.Dialogue, place)
		tx.touch(p, newsSaved)
	})
}

func menu(t *Thing, place *dialogue.Place) (choices []*wire.Dialogue_Choice) {
	for _, key := range place.Menu {
		choices = append(choices, &wire.Dialogue_Choice{Key: key, Text: t.def.Dialogue.Find(place, key).Ask})
	}
	return choices
}

func (tx *Tx) offered(p *Player, t *Thing, c *choice) bool {
	if c.Once && p.Said[c.OnceKey] {
		return false
	}
	return c.When == nil || tx.test(c.When, &Event{Type: eventDialogue, Player: p.ID, Self: t.ID})
}

func (tx *Tx) choose(p *Player, key string) error {
	if p.Dialogue == nil {
		return refuse("You are not talking to anyone.")
	}
	t := tx.scene.things[p.Dialogue.Thing]
	if key == "" {
		tx.endDialogue(p)
		return nil
	}
	if !tx.scene.stillNear(p, t) {
		tx.breakOff(p)
		return nil
	}
	c := t.def.Dialogue.Find(p.Dialogue, key)
	if c == nil {
		return refuse("That is not one of the choices.")
	}
	if !tx.offered(p, t, c) {
		tx.notify(p, wire.Notice_TONE_REFUSAL, "The moment for that has passed.")
		tx.reply(p, t, &wire.Dialogue{}, p.Dialogue.List)
		return nil
	}
	tx.reply(p, t, &wire.Dialogue{Asked: c.Ask, Says: c.Answer}, c.Next)
	if c.Once {
		setKey(tx, &p.Said, c.OnceKey, true)
	}
	e := &Event{Type: eventDialogue, Player: p.ID, Thing: t.ID, Text: c.Ask}
	if c.Run == nil {
		return tx.permit(e)
	}
	return tx.happen(e, c.Run)
}

func (tx *Tx) endDialogue(p *Player) {
	set(tx, &p.Dialogue, nil)
	tx.touch(p, newsSaved)
	tx.send(p, &wire.Event{Kind: &wire.Event_Dialogue{Dialogue: &wire.Dialogue{}}})
}

// breakOff ends a conversation that the player means to go on with.
func (tx *Tx) breakOff(p *Player) {
	tx.endDialogue(p)
	tx.notify(p, wire.Notice_TONE_STORY, "The conversation is over.")
}

// resumeDialogue shows a returning player the very menu that they left, or ends the conversation if
// the script no longer has it.
func (tx *Tx) resumeDialogue(p *Player) {
	if p.Dialogue == nil {
		return
	}
	t := tx.scene.things[p.Dialogue.Thing]
	if !tx.scene.stillNear(p, t) || !t.def.Dialogue.Holds(p.Dialogue) {
		tx.breakOff(p)
		return
	}
	shown := &wire.Dialogue{Thing: t.ID, Speaker: p.formOf(t).Name, Says: p.Dialogue.Says, Choices: menu(t, p.Dialogue)}
	tx.send(p, &wire.Event{Kind: &wire.Event_Dialogue{Dialogue: shown}})
}
