package world

import (
	"errors"
	"slices"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/trade"
	"github.com/diorama-worlds/diorama/wire"
)

// deal is a trade between two players of one scene. It is never saved: until its last step, which
// is one commit, the items are in their owners' bags.
type deal struct {
	trade.Table
	players [2]*Player
}

func (d *deal) side(p *Player) trade.Side {
	if p == d.players[trade.Asker] {
		return trade.Asker
	}
	return trade.Asked
}

// Trade returns the player's trade as they see it.
func (p *Player) Trade() *wire.Trade {
	d := p.deal
	if d == nil {
		return &wire.Trade{}
	}
	me := d.side(p)
	shown := &wire.Trade{
		Stage: wire.Trade_STAGE_OPEN, Partner: d.players[me.Other()].Name, Revision: d.Revision,
		Mine: stacks(d.Offers[me]), Theirs: stacks(d.Offers[me.Other()]),
		IConfirmed: d.Confirmed[me], TheyConfirmed: d.Confirmed[me.Other()],
	}
	if !d.Open {
		shown.Stage = [...]wire.Trade_Stage{trade.Asker: wire.Trade_STAGE_ASKING, trade.Asked: wire.Trade_STAGE_ASKED}[me]
	}
	return shown
}

func (tx *Tx) trade(p *Player, step *wire.TradeStep) error {
	d, now := p.deal, tx.scene.now
	if step.GetVerb() == wire.TradeStep_VERB_REQUEST {
		return tx.requestTrade(p, step.GetPlayer())
	}
	if d == nil {
		return refuse("You are not trading with anyone.")
	}
	table, me := d.Table, d.side(p)
	var err error
	switch a := (item.Amount{Item: step.GetItem(), Count: step.GetCount()}); step.GetVerb() {
	case wire.TradeStep_VERB_ACCEPT:
		err = table.Accept(me, now)
	case wire.TradeStep_VERB_OFFER:
		if !tx.has(p, a.Item) {
			return errNotCarried
		}
		if err = tx.checkHeld(p, item.Anywhere, a); err == nil {
			err = table.Offer(me, a, now)
		}
	case wire.TradeStep_VERB_WITHDRAW:
		if table.Offered(me, a.Item) == 0 {
			return refuse("You have not offered that.")
		}
		err = table.Offer(me, item.Amount{Item: a.Item}, now)
	case wire.TradeStep_VERB_CONFIRM:
		err = table.Confirm(me, step.GetRevision(), now)
	case wire.TradeStep_VERB_CANCEL:
		tx.endTrade(p, p.Name+" called it off")
		return nil
	default:
		return errUnknown
	}
	if err != nil {
		return tradeRefusal(err)
	}
	tx.setTable(d, table)
	if table.Agreed() {
		tx.settle(d)
	}
	return nil
}

func tradeRefusal(err error) error {
	switch {
	case errors.Is(err, trade.ErrNotOpen):
		return refuse("The trade has not been accepted yet.")
	case errors.Is(err, trade.ErrNotAsked):
		return refuse("There is no request to accept.")
	case errors.Is(err, trade.ErrStale):
		return refuse("The offers have just changed. Look at them, then confirm again.")
	case errors.Is(err, trade.ErrEmpty):
		return refuse("Nothing has been offered yet.")
	}
	return err
}

func (tx *Tx) setTable(d *deal, table trade.Table) {
	set(tx, &d.Table, table)
	for _, p := range d.players {
		tx.touch(p, newsTrade)
	}
}

func (tx *Tx) setDeal(players [2]*Player, d *deal) {
	for _, p := range players {
		set(tx, &p.deal, d)
		tx.touch(p, newsTrade)
	}
}

func (tx *Tx) requestTrade(p *Player, name string) error {
	s := tx.scene
	other, err := s.playerNamed(name)
	switch {
	case err != nil:
		return err
	case other == p:
		return refuse("You cannot trade with yourself.")
	case p.deal != nil && p.deal.players == [2]*Player{other, p} && !p.deal.Open: // each asked the other
		return tx.trade(p, &wire.TradeStep{Verb: wire.TradeStep_VERB_ACCEPT})
	case p.deal != nil:
		return refuse("Finish or cancel your trade with %s first.", p.Trade().GetPartner())
	case slices.Contains(other.Blocked, p.Name):
		return refuse("%s does not want to trade.", other.Name)
	case other.deal != nil:
		return refuse("%s is trading with someone else.", other.Name)
	}
	d := &deal{trade.Ask(uint32(s.nextSerial()), s.now), [2]*Player{p, other}}
	tx.setDeal(d.players, d)
	return nil
}

// settle exchanges the offers. If any part is refused the table stays, unconfirmed.
func (tx *Tx) settle(d *deal) {
	err := tx.try(func(tx *Tx) error {
		tx.setDeal(d.players, nil) // which unlocks the offers
		asker, asked := d.players[trade.Asker], d.players[trade.Asked]
		e := &Event{Type: eventTrade, Player: asker.ID, Other: asked.ID, Give: counts(d.Offers[trade.Asker]), Get: counts(d.Offers[trade.Asked])}
		err := tx.permit(e)
		for side := 0; err == nil && side < 2; side++ {
			err = each(tx.take, d.players[side], d.Offers[side], sourceTrade)
		}
		for side := 0; err == nil && side < 2; side++ {
			err = each(tx.give, d.players[side], d.Offers[1-side], sourceTrade)
		}
		return err
	})
	if err != nil {
		table := d.Table
		table.Confirmed = [2]bool{}
		tx.setTable(d, table)
		tx.explain(err, d.players[:]...)
		return
	}
	for _, p := range d.players {
		tx.notify(p, wire.Notice_TONE_SOCIAL, "Trade complete.")
	}
}

// CancelTrade ends a player's trade for a script, which frees the items that were offered.
func (tx *Tx) CancelTrade(player string) error {
	p, err := tx.player(player)
	if err == nil {
		tx.endTrade(p, p.Name+" was interrupted")
	}
	return err
}

// endTrade cancels a player's trade, if they have one.
func (tx *Tx) endTrade(p *Player, why string) {
	if d := p.deal; d != nil {
		tx.setDeal(d.players, nil)
		for _, p := range d.players {
			tx.notify(p, wire.Notice_TONE_SOCIAL, "Trade cancelled: %s. Nothing changed hands.", why)
		}
	}
}
