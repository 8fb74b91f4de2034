package world

import (
	"slices"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/wire"
)

func amounts(counts Ordered[int64]) (list []item.Amount) {
	for _, c := range counts {
		list = append(list, item.Amount{Item: c.Key, Count: c.Value})
	}
	return list
}

func counts(amounts []item.Amount) map[string]int64 {
	counts := map[string]int64{}
	for _, a := range amounts {
		counts[a.Item] += a.Count
	}
	return counts
}

// exchange swaps some of a player's items for others, if the listeners of e permit it.
func (tx *Tx) exchange(e *Event, p *Player, give, get []item.Amount, source string) error {
	e.Player, e.Give, e.Get = p.ID, counts(give), counts(get)
	if err := tx.permit(e); err != nil {
		return err
	}
	if err := each(tx.take, p, give, source); err != nil {
		return err
	}
	return each(tx.give, p, get, source)
}

// Wares returns what a thing that the player can see has for sale.
func (s *Scene) Wares(p *Player, f *Form) []*wire.Shop_Ware {
	return catalogue(p, s.things[f.GetId()], false).GetShop().GetWares()
}

func catalogue(p *Player, t *Thing, update bool) *wire.Event {
	shop := &wire.Shop{Thing: t.ID, Update: update}
	if f := p.formOf(t); f != nil {
		shop.Name = f.Name
	}
	for _, w := range t.def.Shop {
		shown := &wire.Shop_Ware{Key: w.offer, Pay: stacks(amounts(w.Pay)), Get: stacks(amounts(w.Get))}
		if w.Stock != nil {
			shown.Stock = new(max(0, *w.Stock-t.record.Sold[w.key]))
		}
		shop.Wares = append(shop.Wares, shown)
	}
	return &wire.Event{Kind: &wire.Event_Shop{Shop: shop}}
}

func (tx *Tx) buy(p *Player, t *Thing, offer string) error {
	i := slices.IndexFunc(t.def.Shop, func(w *ware) bool { return w.offer == offer })
	if i < 0 {
		return refuse("That is not for sale here.")
	}
	w := t.def.Shop[i]
	if w.Stock != nil {
		if t.record.Sold[w.key] >= *w.Stock {
			return refuse("That is sold out.")
		}
		setKey(tx, &t.record.Sold, w.key, t.record.Sold[w.key]+1)
		tx.stockChanged(t)
	}
	tx.self = t
	return tx.exchange(&Event{Type: eventBuy, Thing: t.ID}, p, amounts(w.Pay), amounts(w.Get), sourceShop)
}

// Restock refills a thing's shop.
func (tx *Tx) Restock(id string) error {
	t, err := tx.thing(id, "")
	if err == nil {
		set(tx, &t.record.Sold, nil)
		tx.stockChanged(t)
	}
	return err
}

func (tx *Tx) stockChanged(t *Thing) {
	tx.things = append(tx.things, thingChange{thing: t})
	for _, p := range tx.scene.players {
		if p.shop == t {
			tx.send(p, catalogue(p, t, true))
		}
	}
}
