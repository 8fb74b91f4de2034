package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Event is what a handler is given. Players, things and scenes are named by their ids.
type Event struct {
	Type   string `json:"type"`
	Scene  string `json:"scene"`
	Player string `json:"player,omitempty"`
	Self   string `json:"self,omitempty"` // the thing that the handler belongs to
	Thing  string `json:"thing,omitempty"`
	Other  string `json:"other,omitempty"` // the partner in a trade

	Action  string `json:"action,omitempty"`
	Item    string `json:"item,omitempty"`
	Count   int64  `json:"count,omitempty"`
	Source  string `json:"source,omitempty"`
	Zone    string `json:"zone,omitempty"`
	To      string `json:"to,omitempty"`
	Text    string `json:"text,omitempty"`
	Channel string `json:"channel,omitempty"`

	Heading string   `json:"heading,omitempty"`
	Rider   string   `json:"rider,omitempty"` // "player:" or "thing:", and an id
	By      string   `json:"by,omitempty"`    // the same
	Into    string   `json:"into,omitempty"`
	Dt      *float64 `json:"dt,omitempty"`

	Give   map[string]int64 `json:"give,omitzero"`
	Get    map[string]int64 `json:"get,omitzero"`
	Answer any              `json:"answer,omitempty"`
	Data   json.RawMessage  `json:"data,omitempty"`

	// Cancellable is set for `before` listeners.
	Cancellable bool `json:"cancellable,omitempty"`

	first *Handler // runs ahead of the `on` listeners
	guard bool     // the `before` listeners have yet to be asked
}

// The events that the engine raises.
const (
	eventAction      = "action"
	eventUse         = "use"
	eventPortal      = "portal"
	eventDialogue    = "dialogue"
	eventBagAdd      = "bag.add"
	eventBagRemove   = "bag.remove"
	eventBuy         = "buy"
	eventCombine     = "combine"
	eventTrade       = "trade"
	eventChat        = "chat"
	eventSceneStart  = "scene.start"
	eventSceneEnter  = "scene.enter"
	eventSceneLeave  = "scene.leave"
	eventZoneEnter   = "zone.enter"
	eventZoneLeave   = "zone.leave"
	eventThingArrive = "thing.arrive"
	eventSceneWake   = "scene.wake"
	eventSceneJoin   = "scene.join"
	eventTouch       = "player.touch"
	eventStep        = "player.step"
	eventBump        = "player.bump"
	eventCrash       = "ride.crash"
)

// builtInEvents says of each whether it can be cancelled.
func builtInEvents() map[string]bool {
	return map[string]bool{
		eventAction: true, eventUse: true, eventPortal: true, eventDialogue: true, eventBagAdd: true, eventBagRemove: true,
		eventBuy: true, eventCombine: true, eventTrade: true, eventChat: true, eventStep: true,
		eventSceneStart: false, eventSceneEnter: false, eventSceneLeave: false, eventZoneEnter: false, eventZoneLeave: false,
		eventThingArrive: false, eventSceneWake: false, eventSceneJoin: false, eventTouch: false, eventBump: false, eventCrash: false,
	}
}

// checkEventName catches a misspelt event of the engine's, which would otherwise never fire.
func checkEventName(name string) error {
	family, _, dotted := strings.Cut(name, ".")
	if _, known := builtInEvents()[name]; !known && dotted && (family == "bag" || family == "scene" || family == "zone" || family == "thing") {
		return fmt.Errorf("there is no such event%s", words.Hint(name, maps.Keys(builtInEvents())))
	}
	if name == "" {
		return errors.New("an event needs a name")
	}
	return nil
}

// checkCustom accepts the name of an event that the script may raise.
func (d *Definition) checkCustom(name string) error {
	if _, builtIn := builtInEvents()[name]; builtIn {
		return fmt.Errorf("%q is an event of the engine's; choose another name", name)
	}
	if d.on[name] == nil {
		return fmt.Errorf("nothing listens for %q%s", name, cmp.Or(words.Hint(name, maps.Keys(d.on)), "; add a world.on for it"))
	}
	return nil
}

// maxEvents bounds listeners that set each other off, one after another.
const maxEvents = 20_000

// call runs a handler within the current attempt, which fails if the handler does.
func (tx *Tx) call(h *Handler, e *Event) (truthy bool, err error) {
	e.Scene = tx.scene.Def.ID
	outer := tx.self
	tx.self = cmp.Or(tx.scene.things[e.Self], outer)
	if h.Native != nil {
		err = h.Native(tx, e)
	} else {
		truthy, err = tx.scene.env.Script.Call(tx, h, e)
	}
	tx.self = outer
	return truthy, tx.fail(err)
}

// test asks a handler a question, and keeps nothing that it does. One that fails says no.
func (tx *Tx) test(h *Handler, e *Event) (truthy bool) {
	before := tx.effects
	err := tx.try(func(tx *Tx) (err error) {
		truthy, err = tx.call(h, e)
		return err
	})
	tx.rollBack(before)
	if err != nil {
		tx.explain(err)
	}
	return truthy && err == nil
}

// permit asks the `before` listeners. If none objects, the `on` listeners will hear of the event.
func (tx *Tx) permit(e *Event) error {
	if err := tx.askBefore(e); err != nil {
		return err
	}
	tx.raise(e)
	return nil
}

func (tx *Tx) askBefore(e *Event) error {
	listeners := tx.scene.World.before[e.Type]
	for i := range listeners {
		asked := *e
		asked.Cancellable = true
		if _, err := tx.call(&listeners[i], &asked); err != nil {
			return err
		}
	}
	return nil
}

// Cancel is a `before` listener's veto. It undoes the whole attempt and tells a player why.
func (tx *Tx) Cancel(player, reason string) {
	reason = cmp.Or(words.Paragraphs(clip(reason)), "You cannot do that.")
	_ = tx.fail(&Refusal{Reason: reason, player: tx.scene.byID[player]})
}

// raise queues an event for its `on` listeners, which run once the current attempt has succeeded.
func (tx *Tx) raise(e *Event) {
	if e.first != nil || len(tx.scene.World.on[e.Type]) > 0 {
		tx.events = append(tx.events, e)
	}
}

// followUp runs what the deed has set off, until nothing more follows. Each listener is an attempt
// of its own, so one that fails takes no other with it.
func (tx *Tx) followUp() {
	watched, parted, finished := 0, 0, 0
	for {
		switch {
		case tx.handled < len(tx.events):
			e := tx.events[tx.handled]
			if tx.handled++; tx.handled <= maxEvents {
				tx.dispatch(e)
			} else if tx.handled == maxEvents+1 {
				tx.explain(fmt.Errorf("%d events followed from one, the last %q; the rest were dropped", maxEvents, e.Type))
			}
		case watched < len(tx.players):
			changes := tx.players[watched:]
			watched = len(tx.players)
			tx.watchPlayers(changes)
		case tx.watchConditions():
		case parted < len(tx.players):
			if p := tx.players[parted].player; !p.leaving && p.bound != nil && p.bound.Instance != p.Instance {
				tx.depart(p)
			}
			parted++
		case finished < len(tx.finally):
			finished++
			tx.finally[finished-1]()
		default:
			return
		}
	}
}

func (tx *Tx) dispatch(e *Event) {
	actor := tx.scene.byID[e.Player]
	run := func(h *Handler) {
		tx.attempt(actor, func(tx *Tx) error {
			_, err := tx.call(h, e)
			return err
		})
	}
	if e.guard && !tx.attempt(actor, func(tx *Tx) error { return tx.askBefore(e) }) {
		return
	}
	if e.first != nil {
		run(e.first)
	}
	listeners := tx.scene.World.on[e.Type]
	for i := range listeners {
		run(&listeners[i])
	}
}

// watchPlayers tests the conditions of the players who have changed.
func (tx *Tx) watchPlayers(changes []playerChange) {
	for i, change := range changes {
		if p := change.player; !p.leaving && (i == 0 || p != changes[i-1].player) {
			for _, c := range tx.scene.World.conditions {
				if tx.watch(c, &p.Met, p.ID) {
					tx.touch(p, newsSaved)
				}
			}
		}
	}
}

// watchConditions tests the scene's conditions if anything has changed since it last did, and
// reports whether it did.
func (tx *Tx) watchConditions() bool {
	s := tx.scene
	if !s.Def.Watchful() || !tx.watchScene && tx.watchedAt == len(tx.undo) {
		return false
	}
	for _, c := range s.Def.conditions {
		if tx.watch(c, &s.record.Met, "") {
			tx.sceneChanged = true
		}
	}
	tx.watchScene, tx.watchedAt = false, len(tx.undo)
	return true
}

// watch tests a condition, queues its handler if it has become true, and reports whether met changed.
func (tx *Tx) watch(c *condition, met *map[string]bool, player string) bool {
	was := (*met)[c.id]
	if was && c.Once || tx.flips > maxEvents || tx.test(c.Test, &Event{Type: "when", Player: player}) == was {
		return false
	}
	tx.flips++
	setKey(tx, met, c.id, !was)
	if !was {
		tx.raise(&Event{Player: player, first: c.Run})
	}
	return true
}
