package world

import (
	"strings"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	maxChat   = 500     // characters that a player says at once
	maxNotice = 8 << 10 // bytes that a script does
	// Nearby is how far nearby chat carries, in metres.
	Nearby = 30.0
)

func clip(text string) string {
	if len(text) > maxNotice {
		return strings.ToValidUTF8(text[:maxNotice], "") + "…"
	}
	return text
}

// Tell sends a script's words to a player or, with no player, to the whole scene.
func (tx *Tx) Tell(player, text string) error {
	p, err := tx.audience(player)
	if err == nil {
		tx.send(p, Notice(wire.Notice_TONE_STORY, words.Paragraphs(clip(text))))
	}
	return err
}

func (tx *Tx) say(p *Player, say *wire.Say) error {
	chat := &wire.Chat{Channel: say.GetChannel(), From: p.Name, Text: words.Line(say.GetText())}
	if chat.GetText() == "" || utf8.RuneCountInString(chat.GetText()) > maxChat {
		return refuse("A message has 1 to %d characters.", maxChat)
	}
	e := &wire.Event{Kind: &wire.Event_Chat{Chat: chat}}
	switch chat.GetChannel() {
	case wire.Channel_CHANNEL_NEARBY:
		tx.sendNearby(p, e)
	case wire.Channel_CHANNEL_SCENE:
		tx.send(nil, e)
	case wire.Channel_CHANNEL_PRIVATE:
		to, err := tx.online(p, say.GetTo())
		if err != nil {
			return err
		}
		chat.To = to.Name
		tx.send(p, e)
		tx.post(to.ID, e)
		return nil // scripts do not hear private words
	case wire.Channel_CHANNEL_GROUP:
		_, group := tx.groupOf(p.ID)
		if group.Members == nil {
			return refuse("You are not in a group. Invite someone to start one.")
		}
		for _, member := range group.Members {
			tx.post(member.ID, e)
		}
		return nil
	default:
		return refuse("There is no such channel.")
	}
	channel := strings.ToLower(strings.TrimPrefix(chat.GetChannel().String(), "CHANNEL_"))
	return tx.permit(&Event{Type: eventChat, Player: p.ID, Text: chat.GetText(), Channel: channel})
}

func (tx *Tx) sendNearby(p *Player, e *wire.Event) {
	for _, other := range tx.scene.players {
		if other.At.Distance(p.At) <= Nearby && tx.scene.Sees(other, p) {
			tx.send(other, e)
		}
	}
}

// online finds another player, in any scene.
func (tx *Tx) online(p *Player, name string) (Acquaintance, error) {
	other, found := tx.scene.env.Directory.Find(name)
	switch {
	case !found:
		return other, refuse("No one called %.40s is playing.", words.Line(name))
	case other.ID == p.ID:
		return other, refuse("That is you.")
	}
	return other, nil
}
