package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// maxQuotes bounds the events that wait for their Lines. The lines of any more are not coloured.
const maxQuotes = 64

// feed carries what the client hears to the screen.
type feed struct {
	// messages holds 256. When it is full the client stops reading, until over is closed.
	messages chan tea.Msg
	over     <-chan struct{}
	journal  journal
	quotes   []entry // since the last Lines
}

func newFeed(over <-chan struct{}) *feed {
	return &feed{messages: make(chan tea.Msg, 256), over: over}
}

// onEvent gives each line the tone of the event that it quotes, which came just before.
func (f *feed) onEvent(event *wire.Event) {
	if event.GetLines() == nil {
		if quote := quoteOf(event); quote.text != "" && len(f.quotes) < maxQuotes {
			f.quotes = append(f.quotes, quote)
		}
		return
	}
	var entries arrived
	for _, line := range event.GetLines().GetLines() {
		e := entry{text: client.Printable(line)}
		if i := slices.IndexFunc(f.quotes, func(quote entry) bool { return strings.Contains(line, quote.text) }); i >= 0 {
			e.tone = f.quotes[i].tone
		}
		f.journal.add(e.text)
		entries = append(entries, e)
	}
	f.quotes = nil
	f.send(entries)
}

func (f *feed) onLink(lost error) { f.send(linked{lost}) }

func (f *feed) send(msg tea.Msg) {
	select {
	case f.messages <- msg:
	case <-f.over:
	}
}

// quoteOf returns the words of a chat or a notice, if the event is one.
func quoteOf(event *wire.Event) entry {
	if chat := event.GetChat(); chat != nil {
		return entry{chat.GetText(), toneChat}
	}
	tones := map[wire.Notice_Tone]tone{
		wire.Notice_TONE_REFUSAL: toneRefusal,
		wire.Notice_TONE_BAG:     toneBag,
		wire.Notice_TONE_SOCIAL:  toneSocial,
	}
	return entry{event.GetNotice().GetText(), tones[event.GetNotice().GetTone()]}
}
