package text

import (
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// Hear writes the lines that tell a player of an event.
func (c *Console) Hear(scene *world.Scene, p *world.Player, event *wire.Event) {
	t := turn{Console: c, scene: scene, player: p}
	if event.GetScene() == nil {
		t.catchUp()
		t.findFooting()
	}
	switch e := event.GetKind().(type) {
	case *wire.Event_Scene:
		c.menu, c.standing, c.prompt, c.trade = nil, nil, nil, nil
		c.hud, c.noticed = hud{}, nil
		if board := e.Scene.GetRules().GetBoard(); board != nil && board.GetFill() == 0 {
			c.noticed = map[string]bool{}
			for _, thing := range e.Scene.GetThings() {
				c.noticed[thing.GetId()] = true
			}
		}
		c.newcomer = t.movement() == world.Grid
		if t.describe(); t.movement() == world.Fly {
			t.showAttitude()
		}
	case *wire.Event_Things:
		t.noticeThings(e.Things)
	case *wire.Event_Hud:
		t.hearHud(e.Hud)
	case *wire.Event_Banner:
		t.hearBanner(e.Banner)
	case *wire.Event_Notice:
		c.print("%s", e.Notice.GetText())
	case *wire.Event_Chat:
		t.hearChat(e.Chat)
	case *wire.Event_Gesture:
		if who := e.Gesture.GetPlayer(); who == p.Name {
			c.print("You %s.", e.Gesture.GetGesture())
		} else {
			c.print("%s %ss.", who, e.Gesture.GetGesture())
		}
	case *wire.Event_Dialogue:
		t.hearDialogue(e.Dialogue)
	case *wire.Event_Prompt:
		t.hearPrompt(e.Prompt)
	case *wire.Event_Shop:
		t.hearShop(e.Shop)
	case *wire.Event_Trade:
		if !proto.Equal(c.trade, e.Trade) {
			t.showTrade(e.Trade)
		}
	case *wire.Event_Group:
		t.hearGroup(e.Group)
	case *wire.Event_Done:
		if e.Done.GetSeq() == c.arrival.seq && !e.Done.GetRefused() && c.arrival.say != nil {
			c.arrival.say(t)
			c.arrival.say = nil
		}
	}
}

func (t turn) hearChat(chat *wire.Chat) {
	from, ending := chat.GetFrom(), "s"
	mine := from == t.player.Name
	if mine {
		from, ending = "You", ""
	}
	switch chat.GetChannel() {
	case wire.Channel_CHANNEL_NEARBY:
		t.print("%s say%s: %s", from, ending, chat.GetText())
	case wire.Channel_CHANNEL_SCENE:
		t.print("%s shout%s: %s", from, ending, chat.GetText())
	case wire.Channel_CHANNEL_GROUP:
		t.print("%s tell%s the group: %s", from, ending, chat.GetText())
	case wire.Channel_CHANNEL_PRIVATE:
		if mine {
			t.print("You whisper to %s: %s", chat.GetTo(), chat.GetText())
		} else {
			t.print("%s whispers: %s", from, chat.GetText())
		}
	}
}

func (t turn) hearDialogue(d *wire.Dialogue) {
	opening := d.GetSpeaker() != "" && d.GetAsked() == ""
	switch {
	case d.GetSays() != "":
		t.print("%s: %s", d.GetSpeaker(), d.GetSays())
	case opening && len(d.GetChoices()) > 0:
		t.print("You talk to %s.", d.GetSpeaker())
	case opening:
		t.print("You have nothing to say to %s.", d.GetSpeaker())
	}
	if len(d.GetChoices()) == 0 {
		if t.prompt.GetId() == 0 {
			t.stand(nil)
		}
		return
	}
	m := &menu{lasting: true}
	for _, choice := range d.GetChoices() {
		m.options = append(m.options, option{choice.GetText(), send(choose(choice.GetKey()))})
	}
	if t.dialogue = m; t.prompt.GetId() != 0 {
		return
	}
	if t.stand(m); opening {
		t.last = append(t.last, "Type a number, or bye.")
	}
}

// hearPrompt puts a question ahead of the dialogue that may have led to it, which comes back after.
func (t turn) hearPrompt(p *wire.Prompt) {
	t.prompt = p
	t.stand(nil)
	if p.GetId() == 0 {
		if t.player.Dialogue != nil {
			t.stand(t.dialogue)
		}
		return
	}
	t.print("%s", p.GetText())
	switch p.GetKind() {
	case wire.Prompt_KIND_CHOICE:
		m := &menu{lasting: true}
		for _, choice := range p.GetChoices() {
			m.options = append(m.options, option{choice, send(reply(p, choice))})
		}
		t.stand(m)
	case wire.Prompt_KIND_NUMBER:
		t.menu, t.last = nil, []string{"Type a number, or cancel."}
	case wire.Prompt_KIND_TEXT:
		t.menu, t.last = nil, []string{"Type answer and your words, or cancel."}
	}
}

func (t turn) hearShop(shop *wire.Shop) {
	if shop.GetThing() == "" {
		t.closeShop()
	}
	if shop.GetThing() == "" || shop.GetUpdate() {
		return
	}
	t.print("For sale from %s (type a number, or buy ITEM):", shop.GetName())
	t.shop = t.catalogue(shop.GetThing(), shop.GetWares())
	t.shop.lasting = true
	t.offer(t.shop)
}

// showTrade says how a trade stands, and what can be typed next.
func (t turn) showTrade(trade *wire.Trade) {
	t.trade = trade
	partner := trade.GetPartner()
	switch trade.GetStage() {
	case wire.Trade_STAGE_NONE: // a notice has said how it ended
	case wire.Trade_STAGE_ASKING:
		t.print("You ask %s to trade. Wait for their answer, or type cancel.", partner)
	case wire.Trade_STAGE_ASKED:
		t.print("%s wants to trade. Type accept, or cancel.", partner)
	case wire.Trade_STAGE_OPEN:
		t.showTable(trade)
	}
}

func (t turn) showTable(trade *wire.Trade) {
	partner := trade.GetPartner()
	if len(trade.GetMine())+len(trade.GetTheirs()) == 0 {
		t.print("Trade accepted with %s. Type offer ITEM [N] for each thing that you give, then confirm; or cancel.", partner)
		return
	}
	t.print("You offer %s. %s offers %s.", t.stacks(trade.GetMine()), partner, t.stacks(trade.GetTheirs()))
	switch {
	case trade.GetIConfirmed():
		t.print("You have confirmed. Wait for %s, or type cancel.", partner)
	case trade.GetTheyConfirmed():
		t.print("%s has confirmed. Type confirm to finish; or offer ITEM [N], withdraw ITEM or cancel.", partner)
	default:
		t.print("Type confirm if you agree; or offer ITEM [N], withdraw ITEM or cancel.")
	}
}

func (t turn) hearGroup(g *wire.Group) {
	if t.invited = g.GetInvitedBy() != ""; t.invited {
		t.print("%s invites you to a chat group. Type join, or decline.", g.GetInvitedBy())
	}
	members := strings.Join(g.GetMembers(), ", ")
	if members != t.group && members != "" {
		t.print("Your group: %s. Type group TEXT to talk to it.", members)
	}
	t.group = members
}
