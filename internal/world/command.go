package world

import (
	"cmp"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Done returns the event that ends a command.
func Done(seq uint64, ok bool) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Done{Done: &wire.Done{Seq: seq, Refused: !ok}}}
}

// maxUndone is how far back a character remembers which commands were not carried out.
const maxUndone = 64

// NoteUndone remembers that a command has not been carried out, in case its client asks again.
func (c *Character) NoteUndone(seq uint64) {
	c.forgetUndone(seq)
	c.Undone = append(c.Undone[max(0, len(c.Undone)-maxUndone+1):], seq)
}

func (c *Character) forgetUndone(seq uint64) {
	c.Undone = slices.DeleteFunc(c.Undone, func(old uint64) bool { return old == seq || old+maxUndone <= seq })
}

// Repeat returns the answer to a command that has had its turn, or nil if it has not.
func (c *Character) Repeat(seq uint64) *wire.Event {
	if seq > c.Seq {
		return nil
	}
	return Done(seq, !slices.Contains(c.Undone, seq))
}

// errUnknown is for what a newer or a broken client may send.
var errUnknown = refuse("The host does not know that command.")

// Do carries out a player's command, after walking to where it can be done. The caller has checked
// that it is no [Character.Repeat], and notes each refusal that the player is sent.
func (s *Scene) Do(p *Player, c *wire.Command, now time.Time) {
	s.now = now
	route, err := s.plan(p, c)
	if err == nil && p.errand != nil && (targetOf(c) != "" || c.GetGo() != nil || c.GetFly() != nil || s.isAction(p, c)) {
		underWay := p.shownRoute() != nil
		if s.abandonErrand(p, ""); underWay && len(route) == 0 {
			s.place(p, nil)
		}
	}
	if len(route) > 0 || err == nil && s.mustWait(p, c) {
		p.NoteUndone(c.GetSeq())
		s.setOff(p, s.newErrand(p, c, route))
		return
	}
	s.finish(p, c, func(tx *Tx) error {
		if err != nil {
			return err
		}
		return tx.do(p, c)
	})
}

// Run does a command that a Go program added, as a transaction.
func (s *Scene) Run(p *Player, c *wire.Command, run func(*Tx, *Event) error, now time.Time) {
	s.now = now
	s.finish(p, c, func(tx *Tx) error {
		_, err := tx.call(&Handler{Native: run}, &Event{Type: "command", Player: p.ID})
		return err
	})
}

func (s *Scene) finish(p *Player, c *wire.Command, deed func(*Tx) error) {
	p.Seq = max(p.Seq, c.GetSeq())
	p.forgetUndone(c.GetSeq())
	ok := s.transact(p, deed)
	p.client.Tell(Done(c.GetSeq(), ok))
}

func (tx *Tx) do(p *Player, command *wire.Command) error {
	var t *Thing
	if id := targetOf(command); id != "" {
		t = tx.scene.things[id]
		if f := p.formOf(t); f == nil || f.Kind == wire.Thing_KIND_DECORATION {
			return refuse("There is no such thing here.")
		} else if !p.Reaches(f) {
			return refuse("The %s is out of reach.", f.Name)
		}
	}
	if command.GetStep() == nil && tx.scene.isAction(p, command) {
		tx.rest(p, tx.scene.Def.Cooldown)
	}
	switch c := command.GetKind().(type) {
	case *wire.Command_Press:
		return tx.press(p, c.Press)
	case *wire.Command_Step:
		return tx.step(p, board.North.Right(int(c.Step.GetHeading())))
	case *wire.Command_Steer:
		return tx.steer(p, c.Steer, command.GetSeq())
	case *wire.Command_Fly:
		return nil // The flight is all there is to it.
	case *wire.Command_Say:
		return tx.say(p, c.Say)
	case *wire.Command_Go:
		if t == nil && c.Go.GetPoint() == nil && c.Go.GetPlayer() == "" {
			return refuse("Go where?")
		}
		if t != nil && t.def.Kind == wire.Thing_KIND_PORTAL {
			return tx.cross(p, t)
		}
		return nil
	case *wire.Command_Handle:
		return tx.handle(p, c.Handle.GetItem(), c.Handle.GetAction())
	case *wire.Command_Drop:
		return tx.drop(p, item.Amount{Item: c.Drop.GetItem(), Count: c.Drop.GetCount()})
	case *wire.Command_Stow:
		return tx.stow(p, item.Amount{Item: c.Stow.GetItem(), Count: c.Stow.GetCount()}, c.Stow.GetBag())
	case *wire.Command_Combine:
		return tx.combine(p, c.Combine)
	case *wire.Command_Choose:
		return tx.choose(p, c.Choose.GetKey())
	case *wire.Command_Emote:
		return tx.emote(p, c.Emote.GetGesture())
	case *wire.Command_Dress:
		return tx.dress(p, c.Dress)
	case *wire.Command_Answer:
		return tx.answer(p, c.Answer)
	case *wire.Command_Trade:
		return tx.trade(p, c.Trade)
	case *wire.Command_Group:
		return tx.group(p, c.Group)
	}
	switch {
	case t == nil:
		return errUnknown
	case command.GetUse() != nil:
		return tx.use(p, command.GetUse().GetItem(), t)
	case command.GetBuy() != nil:
		return tx.buy(p, t, command.GetBuy().GetKey())
	}
	return tx.act(p, t, command.GetAct().GetAction())
}

// happen runs a handler for an event that the `before` listeners permit.
func (tx *Tx) happen(e *Event, h *Handler) error {
	if err := tx.permit(e); err != nil {
		return err
	}
	own := *e
	own.Self = e.Thing
	_, err := tx.call(h, &own)
	return err
}

func (tx *Tx) act(p *Player, t *Thing, action string) error {
	if !slices.Contains(t.def.verbs, action) {
		return refuse("You cannot do that with the %s.", p.formOf(t).Name)
	}
	e := &Event{Type: eventAction, Player: p.ID, Thing: t.ID, Action: action}
	if h := t.def.Actions.Get(action); h != nil {
		return tx.happen(e, h)
	}
	if action == ActionEnter {
		return tx.cross(p, t)
	}
	if err := tx.permit(e); err != nil {
		return err
	}
	switch action {
	case ActionTalk:
		tx.talk(p, t)
	case ActionShop:
		set(tx, &p.shop, t)
		tx.send(p, catalogue(p, t, false))
	case ActionTake:
		return tx.pickUp(p, t)
	}
	return nil
}

func (tx *Tx) use(p *Player, id string, t *Thing) error {
	it, err := tx.carried(p, id)
	if err != nil {
		return err
	}
	h, f := cmp.Or(t.def.Use.Get(id), t.def.Use.Get(anyItem)), p.formOf(t)
	if h == nil {
		return refuse("The %s does nothing to the %s.", it.Name, f.Name)
	}
	return tx.happen(&Event{Type: eventUse, Player: p.ID, Thing: t.ID, Item: id}, h)
}

func (tx *Tx) handle(p *Player, id, action string) error {
	it, err := tx.carried(p, id)
	if err != nil {
		return err
	}
	h := it.Actions.Get(action)
	if h == nil {
		return refuse("You cannot do that with the %s.", it.Name)
	}
	return tx.happen(&Event{Type: eventAction, Player: p.ID, Item: id, Action: action}, h)
}

// playerNamed returns a player of this scene.
func (s *Scene) playerNamed(name string) (*Player, error) {
	if known, online := s.env.Directory.Find(name); online && s.byID[known.ID] != nil {
		return s.byID[known.ID], nil
	}
	return nil, refuse("No one called %.40s is here.", words.Line(name))
}
