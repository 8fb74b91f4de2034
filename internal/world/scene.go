// Package world is the rules: what scripts define, and what happens in a scene.
//
// It has no sockets, storage, goroutines or clock. Commands and the time go in; write sets go to a
// [Ledger], and events to each player's [Client]. Every change is made in a [Tx].
package world

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Script runs a script's handlers.
type Script interface {
	// Call runs a handler, which acts through tx, and returns whether its result was truthy.
	Call(tx *Tx, h *Handler, e *Event) (bool, error)
}

// AllKeys stands, among the keys that a transaction read, for the list of shared keys.
const AllKeys = ""

// Ledger holds what all scenes share, and puts their transactions in one order.
type Ledger interface {
	// Read returns a shared value, or "", and a number that changes when the value does.
	Read(key string) (value string, version uint64)
	// Keys returns the shared keys that start with prefix, and the version of AllKeys.
	Keys(prefix string) (keys []string, version uint64)
	// Size returns about how many bytes of memory the shared values take.
	Size() int
	// Commit accepts a write set for saving, unless something that it read has changed. Events that
	// are sent after it must not reach a client until it is durable.
	Commit(*WriteSet) bool
}

// Directory reaches the players of every scene.
type Directory interface {
	// Find returns the player of that name, if they are connected.
	Find(name string) (Acquaintance, bool)
	// Post sends an event to a character, if they are connected.
	Post(character string, e *wire.Event)
}

// Env is what a scene needs from its host.
type Env struct {
	Instance  Instance // which copy of the scene this is; the zero value is the first
	Script    Script
	Ledger    Ledger
	Directory Directory
	Rand      *rand.Rand
	Report    func(error) // a script's failure, for its author
}

// Scene is the state of one scene and its players. It is for one goroutine at a time.
type Scene struct {
	World    *Definition
	Def      *SceneDef
	Instance Instance

	key      string // of the instance
	env      Env
	now      time.Time
	serial   int64
	record   sceneRecord
	space    *space.Space
	zones    space.Index[*zone]
	things   map[string]*Thing
	order    []*Thing // things as they were made; some may have been removed
	portals  []*Thing
	roamers  []*Thing  // may have somewhere to walk
	tangible []*Thing  // have a touch handler; some may have been removed
	players  []*Player // as they came
	byID     map[string]*Player
	timers   timers
	savedAt  time.Time
	// unwatched says that state which any player's conditions may read has changed.
	unwatched bool
	// elsewhere holds the spaces of other scenes as they are defined, once a script has asked a way there.
	elsewhere map[string]*space.Space
	recipes   struct {
		edits string
		book  *item.Book
	}
	game
}

// Open returns a scene as its records left it. Records of what the script no longer defines are
// passed over, and stay in storage for its return.
func Open(world *Definition, def *SceneDef, records []Record, env Env) (*Scene, error) {
	env.Instance.Scene = def.ID
	s := &Scene{
		World: world, Def: def, Instance: env.Instance, key: env.Instance.Key(), env: env, space: space.On(def.terrain),
		things: make(map[string]*Thing, len(def.things)), byID: map[string]*Player{}, elsewhere: map[string]*space.Space{},
	}
	s.openGame()
	for _, z := range def.zones {
		s.zones.Add(z, z.area())
	}
	for _, t := range def.things {
		s.addThing(&Thing{ID: t.ID, def: t})
	}
	// In order of key, things come before the records of how single players see them.
	for _, r := range slices.SortedFunc(slices.Values(records), func(a, b Record) int { return strings.Compare(a.Key, b.Key) }) {
		if err := s.Receive(r); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(s.order, func(a, b *Thing) int { return cmp.Compare(a.record.Number, b.record.Number) })
	for _, t := range s.order {
		if s.reshape(t); !t.intent().idle() {
			s.roamers = append(s.roamers, t)
		}
	}
	return s, nil
}

// Receive takes in a record that has been saved for the scene.
func (s *Scene) Receive(r Record) (err error) {
	if id, ok := strings.CutPrefix(r.Key, thingKey); ok {
		err = s.loadThing(id, r.Value)
	} else if ids, ok := strings.CutPrefix(r.Key, viewerKey); ok {
		err = s.loadViewer(ids, r.Value)
	} else if id, ok := strings.CutPrefix(r.Key, timerKey); ok {
		err = s.timers.load(id, r.Value)
	} else if strings.HasPrefix(r.Key, cellsKey) {
		err = s.loadCells(r.Value)
	} else if r.Key == sceneKey {
		err = json.Unmarshal(r.Value, &s.record)
	}
	if err != nil {
		return fmt.Errorf("the record %q of scene %q is damaged: %w", r.Key, r.Scene, err)
	}
	return nil
}

// Players returns those who are here, as they came. The caller must not keep or change the slice.
func (s *Scene) Players() []*Player { return s.players }

// Now returns the time of the last thing that happened here.
func (s *Scene) Now() time.Time { return s.now }

// nextSerial returns a number that this scene has not used before, in this run or an earlier one.
func (s *Scene) nextSerial() int64 {
	s.serial = max(s.serial+1, s.now.UnixMicro())
	return s.serial
}

// Tick lets time pass for the players: the host's walks and rides go on, tick handlers run, trades
// lapse and poses are saved.
func (s *Scene) Tick(now time.Time) {
	if s.now = now; s.rides != nil {
		s.rideOn()
	}
	watch := s.unwatched && len(s.World.conditions) > 0
	s.unwatched = false
	// The players' conditions share one allowance of time, or a test that never ends would cost it for each.
	watching := new(Tx)
	// Backwards, since any of this may send players away. One who is passed twice comes to no harm.
	for i := len(s.players) - 1; i >= 0; i = min(i, len(s.players)) - 1 {
		p := s.players[i]
		if p.slide.seconds > 0 {
			s.slideOn(p)
		}
		if p.errand != nil {
			s.carryOn(p)
		}
		if p.warped && !p.left {
			p.warped = false
			s.arrived(p)
		}
		if p.deal != nil && now.After(p.deal.Expires) {
			s.transact(nil, func(tx *Tx) error { tx.endTrade(p, "it was left too long"); return nil })
		}
		if watch && !p.left {
			s.transact(nil, func(tx *Tx) error {
				tx.Spent, watching = watching.Spent, tx
				tx.touch(p, 0)
				return nil
			})
		}
	}
	s.roamOn()
	s.feel()
	s.runTicks()
	if s.settleDrifts(); s.rides != nil {
		s.showRides()
	}
	if now.Sub(s.savedAt) >= time.Second {
		s.savePoses()
	}
}

// Try runs code of the host's own as a transaction, and returns why it was undone, if it was.
func (s *Scene) Try(now time.Time, run func(*Tx) error) (err error) {
	s.now = now
	s.transact(nil, func(tx *Tx) error { err = tx.try(run); return nil })
	return err
}

// SharedChanged tells the scene that another has changed world.state.
func (s *Scene) SharedChanged(now time.Time) {
	s.now, s.unwatched = now, true
	if s.regroup(); s.Def.Watchful() {
		s.transact(nil, func(tx *Tx) error { tx.watchScene = true; return nil })
	}
}

// poseAge is the longest that a move goes unsaved.
const poseAge = 4 * time.Second

func (s *Scene) savePoses() {
	s.savedAt = s.now
	var w WriteSet
	for _, p := range s.players {
		if !p.movedAt.IsZero() && s.now.Sub(p.movedAt) >= poseAge {
			p.save(&w)
			p.movedAt = time.Time{}
		}
	}
	// In an empty scene there will be no later tick to save them.
	if age := poseAge; len(s.drifters) > 0 {
		if len(s.players) == 0 {
			age = 0
		}
		s.saveDrifts(&w, age)
	}
	if !w.Empty() {
		s.env.Ledger.Commit(&w)
	}
}

func (s *Scene) tellAll(e *wire.Event) {
	for _, p := range s.players {
		p.client.Tell(e)
	}
}
