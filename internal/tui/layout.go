package tui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// The smallest terminal, in cells, that has room for the side panel.
	wideColumns, wideRows = 96, 16
	// The status line above the story, and the hints and the prompt below it.
	chromeRows = 3
	divider    = " │ "
	// Columns. The story's include the divider.
	widestPanel, narrowestBoard, narrowestStory = 56, 24, 30
)

func (s *screen) panelWidth() int {
	if s.width < wideColumns || s.height < wideRows {
		return 0
	}
	return min(s.width/3, widestPanel)
}

// boardWidth returns the columns of the map that a game on cells has beside the story, or 0.
func (s *screen) boardWidth(rules *wire.Rules) int {
	if !playedOnCells(rules) || s.width < 2*narrowestBoard {
		return 0
	}
	_, columns, _ := boardExtent(rules)
	return max(min(columns, s.width-narrowestStory), narrowestBoard)
}

func (s *screen) resize(width, height int) {
	s.width, s.height = max(width, 8), max(height, chromeRows+1)
	s.prompt.field.SetWidth(s.width - len(s.prompt.field.Prompt) - 1)
	s.prompt.field.SetCursor(s.prompt.field.Position()) // This scrolls it back into sight.
}

// body returns the rows between the status line and the hints. The story takes the room that is left,
// which changes with the scene and its HUD.
func (s *screen) body(m *client.Mirror, now time.Time) []string {
	height, gap := s.height-chromeRows, ansi.StringWidth(divider)
	if board := s.boardWidth(m.Scene.GetRules()); board > 0 {
		width := s.width - board - gap
		hud := hudRows(m, now, min(width, widestPanel))
		if carried := carriedRow(m); carried != "" {
			hud = append(hud, toneBag.style().Render(carried))
		}
		if hud = hud[:min(len(hud), height*2/3)]; len(hud) > 0 && len(hud)+1 < height {
			hud = append(hud, toneAside.style().Render(strings.Repeat("─", width)))
		}
		s.history.resize(width, height-len(hud))
		return columns(height, boardPanel(m, now, board, height), board, append(hud, s.history.window()...), width)
	}
	if panel := s.panelWidth(); panel > 0 {
		s.history.resize(s.width-panel-gap, height)
		return columns(height, s.history.window(), s.history.width, sidePanel(m, s.terrain, now, panel, height), panel)
	}
	s.history.resize(s.width, height)
	story := s.history.window()
	return append(story, make([]string, height-len(story))...)
}

func columns(height int, left []string, leftWidth int, right []string, rightWidth int) (rows []string) {
	for i := range height {
		rows = append(rows, fit(rowAt(left, i), leftWidth)+toneAside.style().Render(divider)+fit(rowAt(right, i), rightWidth))
	}
	return rows
}

func (s *screen) View() tea.View {
	view := tea.View{AltScreen: true}
	if s.width == 0 {
		return view
	}
	var rows []string
	s.player.View(func(m *client.Mirror) {
		rows = slices.Concat([]string{s.status(m)}, s.body(m, time.Now()), []string{s.hints(m.Scene.GetRules())})
	})
	view.SetContent(strings.Join(append(rows, ansi.Truncate(s.prompt.view(), s.width, "")), "\n"))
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
func (s *screen) hints(rules *wire.Rules) string {
	text := "Tab completes · ↑ recalls · PgUp scrolls · help · quit"
	if keys := padHints(rules); keys != "" && s.prompt.text() == "" {
		text = keys + " · help"
	}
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
