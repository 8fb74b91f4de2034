package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// maxEntries bounds the scrollback. Past it, the older half is forgotten.
const maxEntries = 4000

// entry is one line of the story, already printable.
type entry struct {
	text string
	tone tone
}

type tone int

const (
	toneStory tone = iota
	toneTyped
	toneChat
	toneRefusal
	toneBag
	toneSocial
	toneAside
)

// style uses the terminal's own palette, which suits its background.
func (t tone) style() lipgloss.Style {
	style := lipgloss.NewStyle()
	switch t {
	case toneTyped:
		return style.Bold(true)
	case toneChat:
		return style.Foreground(lipgloss.Cyan)
	case toneRefusal:
		return style.Foreground(lipgloss.Red)
	case toneBag:
		return style.Foreground(lipgloss.Green)
	case toneSocial:
		return style.Foreground(lipgloss.Yellow)
	case toneAside:
		return style.Faint(true)
	default:
		return style
	}
}

// scrollback is the story so far, wrapped to a window.
type scrollback struct {
	width, height int
	entries       []entry
	rows          []string // the entries, wrapped and styled
	below         int      // rows under the window; zero follows the story
}

func (s *scrollback) add(entries ...entry) {
	before := len(s.rows)
	s.entries = append(s.entries, entries...)
	s.wrap(entries)
	if s.below > 0 {
		s.below += len(s.rows) - before // Someone is reading; hold their place.
	}
	if len(s.entries) > maxEntries {
		s.entries = s.entries[len(s.entries)-maxEntries/2:]
		s.rewrap()
	}
}

func (s *scrollback) resize(width, height int) {
	if s.height = height; s.width != width {
		s.width = width
		s.rewrap()
	}
	s.scroll(0)
}

func (s *scrollback) rewrap() {
	s.rows = nil
	s.wrap(s.entries)
	s.scroll(0)
}

// wrap keeps an entry's indent on each of its rows, so that lists stay lists.
func (s *scrollback) wrap(entries []entry) {
	for _, e := range entries {
		text := strings.TrimLeft(e.text, " ")
		indent := min(len(e.text)-len(text), s.width/2)
		for row := range strings.SplitSeq(ansi.Wrap(text, s.width-indent, ""), "\n") {
			s.rows = append(s.rows, e.text[:indent]+e.tone.style().Render(row))
		}
	}
}

// scroll moves the window back by so many rows, or forward if that is negative.
func (s *scrollback) scroll(rows int) {
	s.below = max(0, min(s.below+rows, len(s.rows)-s.height))
}

func (s *scrollback) scrollToEnd() { s.below = 0 }

// window returns at most height rows.
func (s *scrollback) window() []string {
	end := len(s.rows) - s.below
	return s.rows[max(0, end-s.height):end]
}
