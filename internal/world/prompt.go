package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// Ask puts a question to a player, in place of any that is open. The answer raises an event.
func (tx *Tx) Ask(player, event string, options json.RawMessage) error {
	p, err := tx.player(player)
	if err != nil {
		return err
	}
	var o struct {
		Text    string          `json:"text"`
		Number  bool            `json:"number"`
		Choices []string        `json:"choices"`
		Data    json.RawMessage `json:"data"`
	}
	switch err := cmp.Or(tx.scene.World.checkCustom(event), decodeOptions(options, &o)); {
	case err != nil:
		return err
	case len(options) > maxData:
		return errData
	case words.Line(o.Text) == "":
		return errors.New("a question needs its text")
	case o.Choices != nil && (o.Number || len(o.Choices) == 0):
		return errors.New("a question has one or more choices, or takes a number, or takes text")
	}
	set(tx, &p.Prompt, &prompt{uint64(tx.scene.nextSerial()), event, words.Paragraphs(o.Text), o.Number, o.Choices, string(o.Data)})
	tx.touch(p, newsSaved|newsPrompt)
	return nil
}

func (q *prompt) shown() *wire.Prompt {
	if q == nil {
		return &wire.Prompt{}
	}
	shown := &wire.Prompt{Id: q.ID, Text: q.Text}
	if q.Number {
		shown.Kind = wire.Prompt_KIND_NUMBER
	}
	for _, choice := range q.Choices {
		shown.Kind, shown.Choices = wire.Prompt_KIND_CHOICE, append(shown.Choices, words.Line(choice))
	}
	return shown
}

func (tx *Tx) answer(p *Player, a *wire.Answer) error {
	q := p.Prompt
	if q == nil || q.ID != a.GetPrompt() {
		return refuse("That question is no longer open.")
	}
	set(tx, &p.Prompt, nil)
	tx.touch(p, newsSaved|newsPrompt)
	if a.GetDismiss() {
		return nil
	}
	answer, err := q.read(words.Line(a.GetText()))
	if err == nil {
		tx.raise(&Event{Type: q.Event, Player: p.ID, Answer: answer, Data: json.RawMessage(q.Data), guard: true})
	}
	return err
}

func (q *prompt) read(text string) (any, error) {
	switch {
	case q.Number:
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return nil, refuse("The answer must be a number.")
		}
		return n, nil
	case q.Choices != nil:
		i := slices.IndexFunc(q.Choices, func(c string) bool { return words.Line(c) == text })
		if i < 0 {
			return nil, refuse("That is not one of the choices.")
		}
		return q.Choices[i], nil
	case text == "" || utf8.RuneCountInString(text) > maxChat:
		return nil, refuse("An answer has 1 to %d characters.", maxChat)
	}
	return text, nil
}
