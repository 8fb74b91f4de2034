package world

import (
	"hash/crc32"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// Client is the host's end of a player.
type Client interface {
	// Tell sends an event, which may be shared among clients and must not be changed.
	Tell(*wire.Event)
	// Moved gives the player's new pose.
	Moved(to wire.Pose, teleport bool)
	// Dressed gives the player's new profile.
	Dressed(*wire.Profile)
	// Left says that the scene is done with the player, whose character names where they are now.
	// If that is another scene, what they are told next belongs after their arrival.
	Left()
}

// Player is a character while it is in a scene.
type Player struct {
	*Character
	Owner   bool     // came by the owner's link
	Blocked []string // the names of those whom they will not trade with

	client   Client
	walker   space.Walker
	view     space.View
	epoch    uint8
	movedAt  time.Time // the first move since the last save
	errand   *errand
	inPortal *Thing
	warped   bool // was moved by the host, and has not yet been checked against zones

	forms map[*Thing]*Form // things that differ for this player; nil when unseen
	known map[string]bool  // items that the client has had described
	shop  *Thing
	deal  *deal

	bound   *destination // set by a transaction that moves the player
	leaving bool
	left    bool
	news    news

	gamer
}

// news is what about a player has changed in a transaction.
type news uint16

const (
	newsSaved news = 1 << iota // the character must be saved
	newsBags
	newsPace
	newsPrompt
	newsTrade
	newsDress
	newsPlace // was turned or put somewhere, with no fuss
	newsStep
	newsSight
)

// Pose returns where the character is.
func (c *Character) Pose() wire.Pose { return wire.PoseAt(c.At.X, c.At.Y, c.At.Z, c.Yaw) }

// Pose returns where the player is, and how they are turned.
func (p *Player) Pose() wire.Pose {
	pose := p.Character.Pose()
	pose.Tilt = wire.TiltOf(p.pitch, p.roll)
	return pose
}

// stance returns where the player will be in this scene once the transaction is over.
func (p *Player) stance() (at geom.Vec, yaw float64) {
	if p.bound != nil && p.bound.Instance == p.Instance {
		return p.bound.at, p.bound.yaw
	}
	return p.At, p.Yaw
}

// save adds the character to a write set, at the place that it is bound for.
func (p *Player) save(w *WriteSet) {
	c := *p.Character
	p.bound.apply(&c)
	if w.Characters == nil {
		w.Characters = map[string][]byte{}
	}
	w.Characters[c.ID] = encode(&c)
}

// announceUpTo is the largest company in which comings and goings are told.
const announceUpTo = 30

// Enter brings a character into the scene that it names. Slot is its number in the pose stream.
func (s *Scene) Enter(p *Player, client Client, slot int32, now time.Time) {
	s.admit(p, client, slot, now)
	s.transact(p, func(tx *Tx) error { tx.welcome(p); return nil })
}

// admit gives a player a place and shows them the scene. It raises no event.
func (s *Scene) admit(p *Player, client Client, slot int32, now time.Time) {
	if s.now = now; len(s.players) == 0 {
		s.resumeWalks()
		s.wake()
	}
	p.gamer = gamer{slot: slot, circle: s.circleOf(p), onGrid: s.Def.Movement == Grid}
	p.client, p.view, p.known = client, space.View{Space: s.space}, map[string]bool{}
	size := s.Def.terrain.Bounds().Size()
	shown := &wire.Scene{
		Id: s.Def.ID, Name: s.Def.NameOf(s.Instance), Description: s.Def.Description, Slot: uint32(slot),
		Width: float32(size.X), Depth: float32(size.Z), Ground: s.Def.Ground.rgb(), Sky: s.Def.Sky, Fog: s.Def.Fog.shown(),
		Terrain: s.Def.terrainAddress, Level: s.Def.levelAddress, TakenNodes: s.Def.taken, Rules: s.rulesFor(p),
	}
	for _, t := range s.order {
		s.reshapeFor(p, t)
		s.veil(p, t)
		if form := p.formOf(t); form != nil {
			shown.Things = append(shown.Things, form.Thing)
		}
	}
	if p.Terrain != s.Def.terrainAddress { // an edit of the level may have laid a floor over them
		p.At, p.Terrain = s.Def.unbury(p.At), s.Def.terrainAddress
	}
	s.land(p)
	p.walker = space.NewWalker(p.At, s.speedOf(p), now)
	// Epochs differ from scene to scene, so that a report from the last is not taken for one here.
	p.epoch = uint8(crc32.ChecksumIEEE([]byte(s.key)))
	s.players, s.byID[p.ID], s.bySlot[slot] = append(s.players, p), p, p

	client.Tell(&wire.Event{Kind: &wire.Event_Scene{Scene: shown}})
	s.warp(p)
	s.show(p, newsBags|newsPace)
	s.showGame(p)
}

func (tx *Tx) welcome(p *Player) {
	s := tx.scene
	tx.touch(p, 0)
	tx.announce(p, " arrives.")
	tx.explore(p.cell)
	if !s.record.Started {
		set(tx, &s.record.Started, true)
		tx.sceneChanged = true
		tx.enrol()
		tx.raise(&Event{Type: eventSceneStart})
	}
	if len(s.players) == 1 {
		tx.raise(&Event{Type: eventSceneWake})
	}
	if !p.Present {
		set(tx, &p.Present, true)
		tx.touch(p, newsSaved)
		tx.raise(&Event{Type: eventSceneEnter, Player: p.ID})
	}
	tx.raise(&Event{Type: eventSceneJoin, Player: p.ID})
	tx.showGroup(p.ID)
	tx.resumeDialogue(p)
	if p.Prompt != nil {
		tx.touch(p, newsPrompt)
	}
}

func (tx *Tx) announce(p *Player, what string) {
	if len(tx.scene.players) > announceUpTo {
		return
	}
	e := Notice(wire.Notice_TONE_SOCIAL, p.Name+what)
	for _, other := range tx.scene.players {
		if other != p && tx.scene.Sees(other, p) {
			tx.send(other, e)
		}
	}
}

// Leave takes out a player who has disconnected. An open dialogue or prompt waits for their return,
// and a command that they were walking to will be sent again.
func (s *Scene) Leave(p *Player, now time.Time) {
	s.now, p.errand = now, nil
	s.transact(nil, func(tx *Tx) error { tx.depart(p); return nil })
}

// Suspend takes out a player who will be back in a moment, under another host, and is not seen to go.
func (s *Scene) Suspend(p *Player, now time.Time) {
	s.now = now
	s.abandonErrand(p, "")
	s.transact(nil, func(tx *Tx) error {
		tx.endTrade(p, "the world was changed")
		tx.endRide(p.ride)
		set(tx, &p.leaving, true)
		tx.touch(p, newsSaved)
		return nil
	})
}

// depart does what leaving the scene entails. The player stays until the transaction is over, so
// that listeners can still reach them.
func (tx *Tx) depart(p *Player) {
	set(tx, &p.leaving, true)
	set(tx, &p.Present, false)
	tx.touch(p, newsSaved)
	tx.endTrade(p, p.Name+" left")
	tx.endRide(p.ride)
	tx.setZones(p, nil)
	tx.raise(&Event{Type: eventSceneLeave, Player: p.ID})
	tx.announce(p, " leaves.")
}

func (s *Scene) remove(p *Player) {
	i := slices.Index(s.players, p)
	s.players, p.left = slices.Delete(s.players, i, i+1), true
	delete(s.byID, p.ID)
	delete(s.bySlot, p.slot)
	if s.unstand(p); len(s.players) == 0 {
		s.savePoses()
	}
	p.bound.apply(p.Character)
	p.client.Left()
}

// show sends a player the parts of their state that have changed.
func (s *Scene) show(p *Player, what news) {
	if what&newsPace != 0 {
		p.walker.SetSpeed(s.speedOf(p), s.now)
		p.client.Tell(&wire.Event{Kind: &wire.Event_Pace{Pace: &wire.Pace{Speed: float32(s.speedOf(p))}}})
	}
	if what&newsBags != 0 {
		s.tell(p, &wire.Event{Kind: &wire.Event_Bags{Bags: s.Carrying(p)}})
	}
	if what&newsTrade != 0 {
		s.tell(p, &wire.Event{Kind: &wire.Event_Trade{Trade: p.Trade()}})
	}
	if what&newsDress != 0 {
		profile := s.World.Profile(p.Character)
		profile.Badge = p.badge
		p.client.Dressed(profile)
	}
	if what&newsSight != 0 {
		s.showSight(p)
	}
	switch {
	case p.bound != nil || p.leaving: // They are about to be placed anyway.
	case what&newsStep != 0:
		s.showStep(p)
	case what&newsPlace != 0:
		p.wasAt = p.At
		s.place(p, p.shownRoute())
		s.moved(p, p.ride != nil)
	}
	if what&newsPrompt != 0 {
		s.tell(p, &wire.Event{Kind: &wire.Event_Prompt{Prompt: p.Prompt.shown()}})
	}
}

// Notice returns the event that tells a player a sentence.
func Notice(tone wire.Notice_Tone, text string) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Notice{Notice: &wire.Notice{Tone: tone, Text: text}}}
}
