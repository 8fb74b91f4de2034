package world

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

// Tx is a change of a scene that happens wholly or not at all. Changes are made in place and logged
// for undoing; what they tell the outside waits until the ledger has accepted them.
//
// The exported methods are what scripts call. A Tx is valid only during the handler it is given to.
type Tx struct {
	scene *Scene
	effects
	handled   int     // events so far
	flips     int     // of conditions so far
	faults    []error // for the author
	watchedAt int     // the length of undo when the scene's conditions were last tested
	read      map[string]uint64
	shared    map[string]string

	sizes map[*State]*int // in bytes, of the states that have been set

	self *Thing // whose handler is running
	// doom is why the current attempt must fail, even if the script catches the error.
	doom error

	// Spent is how long its handlers have run. The Script keeps it.
	Spent time.Duration
}

// effects only grows, so a copy of it is a point to roll back to.
type effects struct {
	undo      []func()
	events    []*Event
	finally   []func()
	outbox    []letter
	players   []playerChange
	things    []thingChange
	sightings []sighting
	timers    []string // ids
	mail      []Record // timers for other scenes

	chunks []int // of cells
	glides []*Thing

	sceneChanged, scratchChanged, watchScene bool
}

// letter is an event for a player here, for a character anywhere, or else for all who are here.
type letter struct {
	player    *Player
	character string
	event     *wire.Event
}

type playerChange struct {
	player *Player
	news   news
}

// Refusal is a reason, in the player's terms, why a deed was not done.
type Refusal struct {
	Reason string
	player *Player // whom it concerns, if not the actor
}

func (r *Refusal) Error() string { return r.Reason }

func refuse(format string, args ...any) error { return &Refusal{Reason: fmt.Sprintf(format, args...)} }

// set changes a variable until the transaction is undone.
func set[T any](tx *Tx, variable *T, value T) {
	old := *variable
	tx.undo, *variable = append(tx.undo, func() { *variable = old }), value
}

// setKey is set for an entry of a map. The zero value deletes it.
func setKey[M ~map[K]V, K, V comparable](tx *Tx, m *M, key K, value V) {
	assign := func(value V) {
		if *m == nil {
			*m = M{}
		}
		if (*m)[key] = value; value == *new(V) {
			delete(*m, key)
		}
	}
	old := (*m)[key]
	tx.undo = append(tx.undo, func() { assign(old) })
	assign(value)
}

func (tx *Tx) touch(p *Player, what news) { tx.players = append(tx.players, playerChange{p, what}) }

func (tx *Tx) send(p *Player, e *wire.Event) {
	tx.outbox = append(tx.outbox, letter{player: p, event: e})
}

func (tx *Tx) post(character string, e *wire.Event) {
	tx.outbox = append(tx.outbox, letter{character: character, event: e})
}

func (tx *Tx) notify(p *Player, tone wire.Notice_Tone, format string, args ...any) {
	tx.send(p, Notice(tone, fmt.Sprintf(format, args...)))
}

func (tx *Tx) rollBack(to effects) {
	for _, undo := range slices.Backward(tx.undo[len(to.undo):]) {
		undo()
	}
	tx.effects = to
}

// try runs a deed and undoes it if it fails. It is never called from within a handler.
func (tx *Tx) try(deed func(*Tx) error) error {
	before := tx.effects
	err := deed(tx)
	if tx.doom != nil {
		err = tx.doom
	}
	if err != nil {
		tx.rollBack(before)
	}
	tx.self, tx.doom = nil, nil
	return err
}

// attempt is try that explains a failure: to the actor, who may be nil, and to the author.
func (tx *Tx) attempt(actor *Player, deed func(*Tx) error) bool {
	err := tx.try(deed)
	if err != nil {
		tx.explain(err, actor)
	}
	return err == nil
}

// maxFaults is how many of a transaction's faults are told. Once its time is up, every handler that
// is still to run is one.
const maxFaults = 3

func (tx *Tx) explain(err error, audience ...*Player) {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		if len(tx.faults) == maxFaults {
			return
		}
		tx.faults = append(tx.faults, err)
		refusal = &Refusal{Reason: "Something went wrong in this world's script, so that did not happen."}
	}
	if refusal.player != nil {
		tx.notify(refusal.player, wire.Notice_TONE_REFUSAL, "%s", refusal.Reason)
	}
	for _, p := range audience {
		switch {
		case p == nil || p == refusal.player:
		case refusal.player == nil:
			tx.notify(p, wire.Notice_TONE_REFUSAL, "%s", refusal.Reason)
		default:
			tx.notify(p, wire.Notice_TONE_REFUSAL, "That did not work for %s: %s", refusal.player.Name, refusal.Reason)
		}
	}
}

// fail makes an error, if there is one, the end of the current attempt.
func (tx *Tx) fail(err error) error {
	if tx.doom == nil {
		tx.doom = err
	}
	return tx.doom
}

// transact runs a deed and all that follows from it as one commit, and reports whether the deed
// was done. Handlers have no effects outside, so one that loses a race for shared state runs again.
func (s *Scene) transact(actor *Player, deed func(*Tx) error) bool {
	for {
		tx := &Tx{scene: s}
		done := tx.attempt(actor, deed)
		tx.followUp()
		players := tx.changedPlayers()
		if s.env.Ledger.Commit(tx.writeSet(players, actor)) {
			tx.publish(players)
			return done
		}
		tx.rollBack(effects{})
	}
}

// changedPlayers returns one change for each player.
func (tx *Tx) changedPlayers() (merged []playerChange) {
	const listed = 1 << 15
	for _, c := range tx.players {
		if c.player.news == 0 {
			merged = append(merged, c)
		}
		c.player.news |= c.news | listed
	}
	for i, c := range merged {
		merged[i].news, c.player.news = c.player.news&^listed, 0
	}
	return merged
}

func (tx *Tx) writeSet(players []playerChange, actor *Player) *WriteSet {
	s := tx.scene
	w := &WriteSet{Records: slices.Clip(tx.mail), Read: tx.read}
	for key, value := range tx.shared {
		if w.Shared == nil {
			w.Shared = map[string]string{}
		}
		if w.Shared[key] = value; value == gone {
			w.Shared[key] = ""
		}
	}
	if tx.sceneChanged {
		w.Records = append(w.Records, Record{s.key, sceneKey, encode(&s.record)})
	}
	for _, c := range distinct(tx.things) {
		w.Records = append(w.Records, c.record(s))
	}
	if len(tx.chunks) > 0 && (*s.Def.SaveCells || s.Def.Explore.on) {
		for _, i := range distinct(tx.chunks) {
			w.Records = append(w.Records, s.chunkRecord(i))
		}
	}
	for _, id := range distinct(tx.timers) {
		w.Records = append(w.Records, s.timers.record(s.key, id))
	}
	for _, c := range players {
		if c.news&newsSaved != 0 {
			c.player.save(w)
		}
	}
	// The number of the actor's command is saved with its effects, so that it never runs again.
	if actor != nil && !w.Empty() && w.Characters[actor.ID] == nil {
		actor.save(w)
	}
	return w
}

func distinct[T comparable](list []T) []T {
	if len(list) < 2 {
		return list
	}
	seen := make(map[T]bool, len(list))
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool {
		repeated := seen[v]
		seen[v] = true
		return repeated
	})
}

// publish tells the outside of a transaction that has been accepted.
func (tx *Tx) publish(players []playerChange) {
	s := tx.scene
	s.unwatched = s.unwatched || tx.sceneChanged || tx.scratchChanged || len(tx.things)+len(tx.shared)+len(tx.chunks) > 0
	for _, fault := range tx.faults {
		s.env.Report(fault)
	}
	s.timers.schedule(tx.timers)
	tx.showChanges()
	for _, l := range tx.outbox {
		switch {
		case l.player != nil:
			s.tell(l.player, l.event)
		case s.byID[l.character] != nil:
			s.tell(s.byID[l.character], l.event)
		case l.character != "":
			s.env.Directory.Post(l.character, l.event)
		default:
			s.tellAll(l.event)
		}
	}
	for _, c := range players {
		p := c.player
		s.show(p, c.news)
		if p.bound != nil {
			s.abandonErrand(p, "")
		}
		if p.leaving {
			s.remove(p)
		} else if p.bound != nil {
			p.bound.apply(p.Character)
			p.bound = nil
			s.land(p)
			s.warp(p)
		}
	}
}

// showChanges tells clients how the scene looks now. Things come before their glides and rides.
func (tx *Tx) showChanges() {
	s, chunks := tx.scene, distinct(tx.chunks)
	if len(chunks) > 0 {
		s.showCells(chunks)
	}
	s.showThings(tx.sightings)
	if len(tx.glides) > 0 {
		s.showGlides(tx.glides)
	}
	if len(chunks) > 0 {
		s.showFog(chunks)
	}
	if s.rides != nil {
		s.showRides()
	}
}
