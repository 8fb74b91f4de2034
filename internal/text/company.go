package text

import (
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs that involve other players.

func say(channel wire.Channel, to, text string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Say{Say: &wire.Say{Channel: channel, To: to, Text: text}}}
}

func saying(channel wire.Channel) func(turn, string) (*wire.Command, error) {
	return func(_ turn, rest string) (*wire.Command, error) { return say(channel, "", rest), nil }
}

// whisper takes the longest name that fits, so that words for "Ann Lee" do not go to "Ann".
func (t turn) whisper(rest string) (command *wire.Command, err error) {
	err = complain("Type: whisper PLAYER TEXT")
	for left, right := range around(rest, "") {
		if who, found := t.roster.Find(left); found && words.Key(right) != "" && len(strings.Fields(left)) <= len(strings.Fields(who.Name)) {
			command = say(wire.Channel_CHANNEL_PRIVATE, who.Name, right)
		}
	}
	if command != nil {
		return command, nil
	}
	if fields := strings.Fields(rest); len(fields) > 1 {
		if _, unknown := t.someone(fields[0]); unknown != nil {
			err = unknown
		}
	}
	return nil, err
}

func groupStep(verb wire.GroupStep_Verb, player string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Group{Group: &wire.GroupStep{Verb: verb, Player: player}}}
}

func grouping(verb wire.GroupStep_Verb) func(turn, string) (*wire.Command, error) {
	return func(turn, string) (*wire.Command, error) { return groupStep(verb, ""), nil }
}

func (t turn) invite(rest string) (*wire.Command, error) {
	name, err := t.someone(rest)
	if err != nil {
		return nil, err
	}
	return groupStep(wire.GroupStep_VERB_INVITE, name), nil
}

func (t turn) leave(rest string) (*wire.Command, error) {
	if !slices.Contains(keys(rest), "group") {
		return nil, complain("Type bye to end a talk, leave group to quit your group, or quit to stop playing.")
	}
	return groupStep(wire.GroupStep_VERB_LEAVE, ""), nil
}

func tradeStep(step *wire.TradeStep) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Trade{Trade: step}}
}

func (t turn) askTrade(rest string) (*wire.Command, error) {
	if trade := t.player.Trade(); rest == "" && trade.GetStage() != wire.Trade_STAGE_NONE {
		t.showTrade(trade)
		return nil, nil
	}
	if rest == "" {
		return nil, complain("Type: trade PLAYER")
	}
	name, err := t.someone(rest)
	if err != nil {
		return nil, err
	}
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_REQUEST, Player: name}), nil
}

func (t turn) accept(string) (*wire.Command, error) {
	if t.invited && t.player.Trade().GetStage() != wire.Trade_STAGE_ASKED {
		return groupStep(wire.GroupStep_VERB_JOIN, ""), nil
	}
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_ACCEPT}), nil
}

func (t turn) offerItem(rest string) (*wire.Command, error) {
	a, err := t.amount(rest)
	if err != nil {
		return nil, err
	}
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_OFFER, Item: a.Item, Count: a.Count}), nil
}

func (t turn) withdraw(rest string) (*wire.Command, error) {
	id, err := t.item(rest)
	if err != nil {
		return nil, err
	}
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_WITHDRAW, Item: id}), nil
}

func (t turn) confirm(string) (*wire.Command, error) {
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_CONFIRM, Revision: t.line.GetTradeRevision()}), nil
}

func (t turn) cancel(string) (*wire.Command, error) {
	switch {
	case t.player.Trade().GetStage() != wire.Trade_STAGE_NONE:
		return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_CANCEL}), nil
	case t.invited:
		t.onArrival("You decline.")
		return groupStep(wire.GroupStep_VERB_DECLINE, ""), nil
	case t.prompt.GetId() != 0:
		t.onArrival("You leave the question unanswered.")
		return &wire.Command{Kind: &wire.Command_Answer{Answer: &wire.Answer{Prompt: t.prompt.GetId(), Dismiss: true}}}, nil
	case t.player.Dialogue != nil:
		return t.bye("")
	}
	return nil, complain("There is nothing to cancel.")
}

func (t turn) password(rest string) (*wire.Command, error) {
	return &wire.Command{Kind: &wire.Command_SetPassword{SetPassword: &wire.SetPassword{Password: rest}}}, nil
}
