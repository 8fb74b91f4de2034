package host

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is what an owner can do to a world and its players: from its private page, from the
// command line, and in part while playing.

const (
	maxAnnouncement = 500 // characters
	maxListed       = 2000
)

// ownersCommands returns the help for the orders that an owner can type while playing.
func ownersCommands() map[string]string {
	return map[string]string{
		"announce": "tell every player in the world: announce TEXT",
		"mute":     "keep a player from speaking: mute NAME",
		"unmute":   "let them speak again",
		"kick":     "send a player away, who may come back: kick NAME",
		"ban":      "send a player away and keep their account out: ban NAME",
		"unban":    "let them back in",
	}
}

// Obey carries out an order of the owner's, and returns once that is durable. An error that is not an
// [account.Denial] has stopped the journal.
func (h *Host) Obey(ctx context.Context, order *wire.Order) (*wire.Outcome, error) {
	var (
		outcome wire.Outcome
		err     error
	)
	switch verb, object := order.GetVerb(), order.GetObject(); verb {
	case "status":
		outcome.Overview, err = h.overview()
		return &outcome, err
	case "lock":
		if object == "" {
			return nil, account.Denial("Give the password.")
		}
		outcome.Text, err = "New players now need that password.", h.options.Desk.Lock(h.Journal, object)
	case "unlock":
		outcome.Text, err = "Anyone who has the link can now join.", h.options.Desk.Lock(h.Journal, "")
	case "snapshot":
		if err := h.Journal.Sync(); err != nil {
			return nil, err
		}
		if err := h.options.SaveSnapshot(ctx, object); err != nil {
			return nil, account.Denial(words.Line(err.Error()))
		}
		outcome.Text = fmt.Sprintf("The snapshot %q is saved.", object)
	default:
		outcome.Text, err = h.police("", verb, object)
		return &outcome, err
	}
	if err == nil {
		h.options.Log.Info("The owner has given an order", "order", order.GetVerb())
	}
	return &outcome, err
}

// police carries out one of the [ownersCommands], for an owner who is playing that character or none.
func (h *Host) police(self, verb, object string) (outcome string, err error) {
	if verb == "announce" {
		return "Announced.", h.announce(words.Line(object))
	}
	kind, lift := strings.CutPrefix(verb, "un")
	if _, known := ownersCommands()[verb]; !known {
		return "", account.Denial(fmt.Sprintf("There is no order %.40q.", verb))
	}
	a, standing, err := h.ruleOn(self, object, func(tx *store.Tx, a store.Account) (subject string, err error) {
		if verb != "kick" {
			tx.Rule(a.ID, store.Ruling(kind), "", !lift)
		}
		return a.ID, nil
	})
	if err != nil {
		return "", err
	}
	switch verb {
	case "kick":
		if _, playing := h.roster.Find(a.Name); !playing {
			return "", account.Denial(a.Name + " is not playing.")
		}
		outcome, err = " has been sent away.", h.oust(a.ID, store.Kicked)
	case "ban":
		// A session that is too new to be found here has yet to look for a ban.
		outcome, err = " is banned.", h.oust(a.ID, store.Banned)
	case "unban":
		outcome = " may play again."
	case "mute":
		outcome = " is muted."
		h.roster.Post(a.ID, standingEvent(standing))
	case "unmute":
		outcome = " may speak again."
		h.roster.Post(a.ID, standingEvent(standing))
	}
	h.options.Log.Info("The owner has given an order", "order", verb, "player", a.Name)
	return a.Name + outcome, err
}

func (h *Host) oust(character string, why store.Ouster) error {
	if h.Evict(character, why); h.cluster != nil {
		return h.cluster.Oust(character, why)
	}
	return nil
}

// Evict ends a character's session, if they have one at this node.
func (h *Host) Evict(character string, why store.Ouster) {
	switch s := h.roster.with(character); {
	case s == nil:
	case why == store.Banned:
		s.evict(banned())
	case why == store.Kicked:
		s.evict(&parting{code: wire.CloseRefused, reason: "The world's owner has sent you away."})
	default:
		s.evict(replaced())
	}
}

func banned() *parting {
	return &parting{code: wire.CloseRefused, reason: "This character is banned from this world."}
}

func (h *Host) announce(message string) error {
	if message == "" || utf8.RuneCountInString(message) > maxAnnouncement {
		return account.Denial(fmt.Sprintf("An announcement has 1 to %d characters.", maxAnnouncement))
	}
	e := world.Notice(wire.Notice_TONE_STORY, "Announcement: "+message)
	if h.Announce(e); h.cluster != nil {
		return h.cluster.Broadcast(e)
	}
	return h.Journal.Sync()
}

func (h *Host) overview() (*wire.Overview, error) {
	o := &wire.Overview{Failures: h.faults.latest()}
	err := h.Journal.Do(func(tx *store.Tx) {
		o.Muted, o.Banned, o.Locked = tx.Ruled(store.Mute), tx.Ruled(store.Ban), tx.Lock() != ""
	})
	everyone := h.roster.Everyone()
	slices.SortFunc(everyone, func(a, b text.Whereabouts) int { return strings.Compare(a.Name, b.Name) })
	counts := map[*world.SceneDef]map[world.Instance]uint32{}
	for _, def := range h.program.World.Order {
		counts[def] = map[world.Instance]uint32{}
	}
	for i, w := range everyone {
		if counts[w.Scene][w.Instance]++; i < maxListed {
			o.Players = append(o.Players, &wire.Overview_Player{Name: w.Name, Scene: titleOf(w.Scene, w.Instance), Owner: w.Owner})
		}
	}
	for _, def := range h.program.World.Order {
		if len(counts[def]) == 0 {
			counts[def][world.Instance{}] = 0
		}
		for _, instance := range slices.SortedFunc(maps.Keys(counts[def]), func(a, b world.Instance) int {
			return cmp.Or(strings.Compare(a.Party, b.Party), a.Overflow-b.Overflow)
		}) {
			o.Scenes = append(o.Scenes, &wire.Overview_Scene{Name: titleOf(def, instance), Players: counts[def][instance]})
		}
	}
	return o, err
}

// titleOf names an instance, and its team if it has one.
func titleOf(def *world.SceneDef, instance world.Instance) string {
	if team, ok := strings.CutPrefix(instance.Party, "team:"); ok {
		return def.NameOf(instance) + " (" + team + ")"
	}
	return def.NameOf(instance)
}
