package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// feed carries what the client hears to the screen.
type feed struct {
	// messages holds 256. When it is full the client stops reading, until over is closed.
	messages chan tea.Msg
	over     <-chan struct{}
	journal  journal
	cause    *wire.Event // the event before this one, which Lines tell of
}

func newFeed(over <-chan struct{}) *feed {
	return &feed{messages: make(chan tea.Msg, 256), over: over}
}

func (f *feed) onEvent(event *wire.Event) {
	var entries arrived
	for i, line := range event.GetLines().GetLines() {
		e := entry{text: client.Printable(line)}
		if i == 0 {
			e.tone = toneOf(f.cause)
		}
		f.journal.add(e.text)
		entries = append(entries, e)
	}
	f.cause = event
	if entries != nil {
		f.send(entries)
	}
}

func (f *feed) onLink(lost error) { f.send(linked{lost}) }

func (f *feed) send(msg tea.Msg) {
	select {
	case f.messages <- msg:
	case <-f.over:
	}
}

func toneOf(cause *wire.Event) tone {
	if cause.GetChat() != nil {
		return toneChat
	}
	switch cause.GetNotice().GetTone() {
	case wire.Notice_TONE_REFUSAL:
		return toneRefusal
	case wire.Notice_TONE_BAG:
		return toneBag
	case wire.Notice_TONE_SOCIAL:
		return toneSocial
	default:
		return toneStory
	}
}
