package world

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/diorama-worlds/diorama/internal/dialogue"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
)

// This file is the saved format. What users have stored must open in every later version, so a
// field here may be added but not renamed or given a new meaning without a migration.

// State is one of a script's four kinds of state: the JSON text of each key's value, or Undefined
// for a key that was deleted and so must not fall back on its default. An object may be followed by
// a line break and the default that it had; see defaults.go.
type State map[string]string

// Undefined is the text of a value that is not there.
const Undefined = "undefined"

// Character is all that is saved of a player. The scene that it is in owns it.
type Character struct {
	ID   string `json:"-"`
	Name string `json:"-"`

	Instance
	At    geom.Vec `json:"at"`
	Yaw   float64  `json:"yaw,omitempty"`
	Speed *float64 `json:"speed,omitempty"`
	// ReadyAt is when the character may next step or act, in Unix milliseconds.
	ReadyAt int64 `json:"readyAt,omitempty"`
	// Cooling is the same for each input that has a cooldown of its own, by id, after its scene's if it has one.
	Cooling map[string]int64 `json:"cooling,omitempty"`
	// Present says that the script has seen the character enter the scene and not yet leave, as
	// after a crash. Zones says the same of zones.
	Present bool     `json:"present,omitempty"`
	Zones   []string `json:"zones,omitempty"`
	// Arriving says that At is a spot where others arrive too.
	Arriving bool   `json:"arriving,omitempty"`
	Terrain  string `json:"terrain,omitempty"` // the address of the one that it last stood on

	Team   string  `json:"team,omitempty"`
	Hue    *uint32 `json:"hue,omitempty"`
	Avatar string  `json:"avatar,omitempty"` // the name of one of the world's
	Upload string  `json:"upload,omitempty"` // or the address of their own

	Seq      uint64          `json:"seq"`              // of the last command that ran
	Undone   []uint64        `json:"undone,omitempty"` // the latest commands that were refused, or are still being walked to
	Bags     item.Inventory  `json:"bags,omitempty"`
	State    State           `json:"state,omitempty"`
	Met      map[string]bool `json:"met,omitempty"`  // conditions
	Said     map[string]bool `json:"said,omitempty"` // once-only choices
	Dialogue *dialogue.Place `json:"dialogue,omitempty"`
	Prompt   *prompt         `json:"prompt,omitempty"`
}

// LoadCharacter reads a character's record, which is empty for a new one. A character whose scene
// is not in the world goes to the start.
func (d *Definition) LoadCharacter(id, name string, record []byte) (*Character, error) {
	c := &Character{ID: id, Name: name}
	if len(record) > 0 {
		if err := json.Unmarshal(record, c); err != nil {
			return nil, fmt.Errorf("the record of %s is damaged: %w", name, err)
		}
	}
	c.Bags = d.Bags.Rehouse(c.Bags)
	if _, defined := d.InstanceAt(c.Key()); !defined {
		def := cmp.Or(d.Scenes[c.Scene], d.Scenes[d.Start])
		d.Relocate(c, Instance{Scene: def.ID, Party: def.Instances.partyOf(c, "")})
	}
	return c, nil
}

type prompt struct {
	ID      uint64   `json:"id"`
	Event   string   `json:"event"`
	Text    string   `json:"text"`
	Number  bool     `json:"number,omitempty"`
	Choices []string `json:"choices,omitempty"`
	Data    string   `json:"data,omitempty"`
}

// The keys of a scene's records. A thing's id, a character's and a thing's, a timer's or a
// chunk's corner follows.
const (
	sceneKey  = "scene"
	thingKey  = "thing:"
	viewerKey = "viewer:"
	timerKey  = "timer:"
	cellsKey  = "cells:"
)

type sceneRecord struct {
	Started bool            `json:"started,omitempty"`
	Spawned int             `json:"spawned,omitempty"` // things so far, which numbers the next
	State   State           `json:"state,omitempty"`
	Met     map[string]bool `json:"met,omitempty"`
}

// thingRecord is how a thing differs from its definition.
type thingRecord struct {
	edit
	Number int              `json:"number,omitempty"` // of a spawned thing
	Kind   string           `json:"kind,omitempty"`
	Pile   *item.Amount     `json:"pile,omitempty"`
	For    string           `json:"for,omitempty"` // the one character that it exists for
	State  State            `json:"state,omitempty"`
	Sold   map[string]int64 `json:"sold,omitempty"` // by ware
	Roam   *roam            `json:"roam,omitempty"`
	Leg    int              `json:"leg,omitempty"` // the next point of the patrol in its definition
}

// edit is a change of appearance, for everyone or, as a record of its own, for one character.
type edit struct {
	Changes map[string]json.RawMessage `json:"changes,omitempty"` // options of Appearance
	Removed bool                       `json:"removed,omitempty"`
}

// cellsRecord is how a chunk of 16 by 16 cells differs from its definition, row by row.
type cellsRecord struct {
	X     int32    `json:"x"`
	Z     int32    `json:"z"`
	Kinds []string `json:"kinds,omitempty"`
	Cells []byte   `json:"cells,omitempty"` // 0 for as defined, or else one of Kinds, counted from 1
	Seen  []byte   `json:"seen,omitempty"`  // a bit for each, the lowest first
}

type timer struct {
	Event string  `json:"event"`
	Data  string  `json:"data,omitempty"`
	Due   int64   `json:"due"`             // Unix milliseconds
	Order int64   `json:"order"`           // among those due together
	Every float64 `json:"every,omitempty"` // seconds

	id string
}

// The keys of what all scenes share. A key of world.state, a group's id, a character's or an
// instance's key follows.
const (
	stateKey    = "state:"
	recipesKey  = "recipes"
	groupKey    = "group:"
	memberKey   = "member:"
	instanceKey = "instance:"
)

type groupRecord struct {
	Members []Acquaintance `json:"members,omitempty"`
}

type memberRecord struct {
	Group     string        `json:"group,omitempty"`
	InvitedBy *Acquaintance `json:"invitedBy,omitempty"`
}

// Acquaintance names a character who may be anywhere.
type Acquaintance struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Record is a value that a scene saves, under the key of its [Instance]. With no value, it is deleted.
type Record struct {
	Scene, Key string
	Value      []byte
}

// WriteSet is all that a transaction saves, and what it assumed.
type WriteSet struct {
	Characters map[string][]byte // by id
	// Records may hold events for other scenes, each of which [Scene.Receive] must be given.
	Records []Record
	Shared  map[string]string // "" deletes
	Read    map[string]uint64 // the version of each shared key that was read
}

// Empty reports whether there is nothing to save.
func (w *WriteSet) Empty() bool { return len(w.Characters)+len(w.Records)+len(w.Shared) == 0 }

// encode is for this file's types, which hold nothing that JSON cannot.
func encode(record any) []byte {
	data, err := json.Marshal(record)
	if err != nil {
		panic(fmt.Sprintf("world: encoding a %T: %v", record, err))
	}
	return data
}
