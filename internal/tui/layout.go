package tui

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/diorama-worlds/diorama/client"
)

const (
	// The smallest terminal, in cells, that has room for the side panel.
	wideColumns, wideRows = 96, 16
	// The status line above the story, and the hints and the prompt below it.
	chromeRows = 3
	divider    = " │ "
)

func (s *screen) panelWidth() int {
	if s.width < wideColumns || s.height < wideRows {
		return 0
	}
	return min(s.width/3, 56)
}

func (s *screen) resize(width, height int) {
	s.width, s.height = max(width, 8), max(height, chromeRows+1)
	story := s.width
	if panel := s.panelWidth(); panel > 0 {
		story -= panel + ansi.StringWidth(divider)
	}
	s.history.resize(story, s.height-chromeRows)
	s.prompt.field.SetWidth(s.width - len(s.prompt.field.Prompt) - 1)
	s.prompt.field.SetCursor(s.prompt.field.Position()) // This scrolls it back into sight.
}

func (s *screen) View() tea.View {
	view := tea.View{AltScreen: true}
	if s.width == 0 {
		return view
	}
	var status string
	var panel []string
	s.player.View(func(m *client.Mirror) {
		status = s.status(m)
		if width := s.panelWidth(); width > 0 {
			panel = sidePanel(m, s.terrain, time.Now(), width, s.history.height)
		}
	})

	rows, story := []string{status}, s.history.window()
	for i := range s.history.height {
		row := rowAt(story, i)
		if panel != nil {
			row = fit(row, s.history.width) + toneAside.style().Render(divider) + fit(rowAt(panel, i), s.panelWidth())
		}
		rows = append(rows, row)
	}
	view.SetContent(strings.Join(append(rows, s.hints(), ansi.Truncate(s.prompt.view(), s.width, "")), "\n"))
	if view.Cursor = s.prompt.field.Cursor(); view.Cursor != nil {
		view.Cursor.Y = s.height - 1
	}
	return view
}

func (s *screen) status(m *client.Mirror) string {
	bar := lipgloss.NewStyle().Reverse(true)
	if !s.lostAt.IsZero() {
		text := fmt.Sprintf(" Reconnecting, %.0f s so far. What you type is sent when the host is back.", time.Since(s.lostAt).Seconds())
		return bar.Foreground(lipgloss.Red).Bold(true).Render(fit(text, s.width))
	}
	others := 0
	for range m.Others() {
		others++
	}
	who := client.Printable(m.Welcome.GetProfile().GetName())
	if others > 0 {
		who = fmt.Sprintf("%s and %d in view", who, others)
	}
	where := fmt.Sprintf(" %s · %s", s.title, client.Printable(m.Scene.GetName()))
	return bar.Render(fit(fit(where, max(s.width/2, s.width-ansi.StringWidth(who)-2))+" "+who, s.width))
}

// hints is the row above the prompt, which shows whatever the player most needs to know.
func (s *screen) hints() string {
	text := "Tab completes · ↑ recalls · PgUp scrolls · help · quit"
	switch p := &s.prompt; {
	case p.choices != nil:
		text = strings.Join(p.choices[max(p.chosen, 0):], " · ")
	case s.history.below > 0:
		text = fmt.Sprintf("%d more rows below · PgDn", s.history.below)
	case s.waitingFor != "":
		text = fmt.Sprintf("Waiting for %q", s.waitingFor)
	}
	return toneAside.style().Render(ansi.Truncate("── "+text+" "+strings.Repeat("─", s.width), s.width, ""))
}

// fit cuts or pads styled text to exactly width cells.
func fit(text string, width int) string {
	text = ansi.Truncate(text, width, "…")
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

func rowAt(rows []string, i int) string {
	if i < len(rows) {
		return rows[i]
	}
	return ""
}
