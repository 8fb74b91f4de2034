package world

import (
	"encoding/json"

	"github.com/diorama-worlds/diorama/internal/dialogue"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/item"
	"github.com/diorama-worlds/diorama/wire"
)

// Definition is all that a script declares at load. Once built it never changes, and every scene
// reads it without a lock. The exported fields of its parts are the options that authors write.
type Definition struct {
	About
	Scenes   map[string]*SceneDef
	Order    []*SceneDef // as declared
	Items    map[string]*ItemDef
	Bags     item.Catalog
	Wardrobe []*wire.Avatar
	// Verbs holds the key of every action's name.
	Verbs map[string]bool
	// Goal tests whether a player has finished the world. It may be nil.
	Goal *Handler

	media      media
	state      defaults
	kinds      map[string]*ThingDef
	recipes    item.Book
	before, on map[string][]Handler
	conditions []*condition // tested for each player
	inputs     []*input
}

// About is what holds for the world as a whole.
type About struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Start       string          `json:"start"`
	PlayerState defaults        `json:"playerState"`
	Avatars     Ordered[string] `json:"avatars"` // files, by name
	Uploads     bool            `json:"uploads"`
}

// SceneDef defines a scene.
type SceneDef struct {
	ID          string    `json:"-"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Size        []float64 `json:"size"`
	Level       string    `json:"level"`
	Maze        string    `json:"maze"`
	Fog         Fog       `json:"fog"`
	Spawn       geom.Vec  `json:"spawn"`
	Ground      Color     `json:"ground"`
	Sky         string    `json:"sky"`
	Speed       float64   `json:"speed"`
	Sight       SightCap  `json:"sight"`
	State       defaults  `json:"state"`
	Instances   Instances `json:"instances"`
	Rules

	site
	gameDef
	things     []*ThingDef
	zones      []*zone
	conditions []*condition
}

// Fog hides what is beyond a distance. The zero value is the sky's own haze.
type Fog struct {
	Distance float64 `json:"distance"`
	Color    Color   `json:"color"`
}

func (f Fog) shown() *wire.Fog {
	if f.Distance == 0 {
		return nil
	}
	shown := &wire.Fog{Distance: float32(f.Distance)}
	if f.Color != 0 {
		shown.Color = new(f.Color.rgb())
	}
	return shown
}

// SightCap is the most of a crowd that a scene lets a client ask for.
type SightCap struct {
	Horizon float64 `json:"horizon"`
	Shown   int     `json:"shown"`
	Near    int     `json:"near"`
	Only    string  `json:"only"` // perTeam or perGroup: players see only their own
}

// Watchful reports whether the scene has conditions, which a change of world.state may meet.
func (d *SceneDef) Watchful() bool { return len(d.conditions) > 0 }

// Appearance is the part of a thing that a script can change.
type Appearance struct {
	Name        string    `json:"name"`
	Description string    `json:"description"`
	At          geom.Vec  `json:"at"`
	Turn        float64   `json:"turn"` // degrees
	Solid       bool      `json:"solid"`
	Hidden      bool      `json:"hidden"`
	Team        string    `json:"team"` // the only one that sees it
	Sound       string    `json:"sound"`
	Animation   Animation `json:"animation"`
	Look
}

// Behaviour is what a thing does.
type Behaviour struct {
	State    defaults               `json:"state"`
	Actions  Ordered[Handler]       `json:"actions"`
	Use      Ordered[Handler]       `json:"use"` // by item, or anyItem
	Greeting string                 `json:"greeting"`
	Dialogue dialogue.Tree[Handler] `json:"dialogue"`
	Shop     []*ware                `json:"shop"`
	Patrol   []geom.Vec             `json:"patrol"`
	Touch    *Handler               `json:"touch"`
	Speed    float64                `json:"speed"`
}

const anyItem = "*"

// Passage is where a portal leads.
type Passage struct {
	To     string    `json:"to"`
	Arrive *geom.Vec `json:"arrive"`
}

// ThingDef defines a thing, a decoration, a portal, or a kind of thing to spawn.
type ThingDef struct {
	ID   string
	Kind wire.Thing_Kind
	Appearance
	Behaviour
	Passage
	Anchor

	node  *body
	verbs []string // the names of its actions, built-in ones too
}

// The actions that the engine gives things.
const (
	ActionTalk  = "talk"
	ActionShop  = "shop"
	ActionEnter = "enter"
	ActionTake  = "take"
)

type ware struct {
	Pay   Ordered[int64] `json:"pay"`
	Get   Ordered[int64] `json:"get"`
	Stock *int64         `json:"stock"`

	key string // names the ware in what is saved; it outlives a change of price
	// offer is what a client buys it by. It changes with the price, so that no one pays other than
	// what they were shown.
	offer string
}

// ItemDef defines a kind of item.
type ItemDef struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Categories  []string          `json:"categories"`
	Stack       int64             `json:"stack"`
	Hotspots    Ordered[geom.Vec] `json:"hotspots"`
	Actions     Ordered[Handler]  `json:"actions"`
	Look

	shown *wire.Item
}

// zone is a part of a scene whose edge players are seen to cross.
type zone struct {
	At     geom.Vec  `json:"at"`
	Radius float64   `json:"radius"`
	Size   []float64 `json:"size"`
	Enter  *Handler  `json:"enter"`
	Leave  *Handler  `json:"leave"`

	id string
}

// condition runs a handler when a test becomes true.
type condition struct {
	Test *Handler `json:"test"`
	Run  *Handler `json:"run"`
	Once bool     `json:"once"`

	id string
}

// Declaration is one call that a script makes at load.
type Declaration struct {
	Kind    string // the name of the method
	Scene   string
	ID      string
	Options json.RawMessage
	Number  int // its place among the script's declarations, from 1
}
