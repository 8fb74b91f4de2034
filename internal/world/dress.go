package world

import (
	"cmp"
	"hash/crc32"
	"math"
	"regexp"
	"slices"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is how players show themselves: what they wear, and their gestures.

// Gestures returns the gestures that avatars can make.
func Gestures() []string { return []string{"wave", "bow", "cheer", "dance", "nod", "shrug"} }

func (tx *Tx) emote(p *Player, gesture string) error {
	if !slices.Contains(Gestures(), gesture) {
		return refuse("You can %s.", words.List(Gestures(), "or"))
	}
	tx.sendNearby(p, &wire.Event{Kind: &wire.Event_Gesture{Gesture: &wire.Gesture{Player: p.Name, Gesture: gesture}}})
	return nil
}

var uploadAddress = regexp.MustCompile(`^uploads/[0-9a-f]{16,64}\.[a-z]{3}$`)

// Profile returns what others know of a character. An avatar that the world no longer offers is
// kept for its return.
func (d *Definition) Profile(c *Character) *wire.Profile {
	profile := &wire.Profile{Name: c.Name, Hue: *cmp.Or(c.Hue, new(crc32.ChecksumIEEE([]byte(c.Name))%360))}
	if i := slices.IndexFunc(d.Wardrobe, func(a *wire.Avatar) bool { return a.GetName() == c.Avatar }); i >= 0 {
		profile.Avatar = d.Wardrobe[i].GetAddress()
	} else if d.Uploads {
		profile.Avatar = c.Upload
	}
	return profile
}

func (tx *Tx) dress(p *Player, dress *wire.Dress) error {
	world := tx.scene.World
	var avatar, upload string
	switch i := slices.IndexFunc(world.Wardrobe, func(a *wire.Avatar) bool { return a.GetAddress() == dress.GetAvatar() }); {
	case i >= 0:
		avatar = world.Wardrobe[i].GetName() // which, unlike the address, outlives an edit of the model
	case world.Uploads && uploadAddress.MatchString(dress.GetAvatar()):
		upload = dress.GetAvatar()
	case dress.GetAvatar() != "":
		return refuse("This world has no such avatar.")
	}
	set(tx, &p.Hue, new(dress.GetHue()%360))
	set(tx, &p.Avatar, avatar)
	set(tx, &p.Upload, upload)
	tx.touch(p, newsSaved|newsDress)
	return nil
}

// colorOf returns the colour of a player's clothes.
func (s *Scene) colorOf(p *Player) Color {
	const lightness, chroma = 0.58, 0.3
	hue := float64(s.World.Profile(p.Character).GetHue())
	channel := func(n float64) Color {
		k := math.Mod(n+hue/30, 12)
		return Color(math.Round(255 * (lightness - chroma*max(-1, min(k-3, 9-k, 1)))))
	}
	return colorGiven | channel(0)<<16 | channel(8)<<8 | channel(4)
}
