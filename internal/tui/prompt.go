package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// maxRecall bounds the lines that the up key can reach. Older ones are forgotten.
const maxRecall = 500

// prompt is the line being typed, with its history and completions.
type prompt struct {
	field textinput.Model

	past     []string
	recalled int    // the index in past that is showing; len(past) for the draft
	draft    string // what was typed before going back

	choices []string // completions on offer
	chosen  int      // the index of the one that is showing, or -1
}

func newPrompt() prompt {
	field := textinput.New()
	field.CharLimit = wire.MaxRequest / utf8.UTFMax / 2
	field.SetStyles(textinput.Styles{
		Focused: textinput.StyleState{Prompt: lipgloss.NewStyle().Bold(true)},
		Cursor:  textinput.CursorStyle{Shape: tea.CursorBar, Blink: true},
	})
	field.SetVirtualCursor(false)
	field.Focus()
	return prompt{field: field}
}

func (p *prompt) text() string { return p.field.Value() }

func (p *prompt) set(text string) {
	p.choices = nil
	p.field.SetValue(text)
	p.field.CursorEnd()
}

func (p *prompt) edit(msg tea.Msg) (cmd tea.Cmd) {
	before := p.text()
	if p.field, cmd = p.field.Update(msg); p.text() != before {
		p.choices = nil
	}
	return cmd
}

// take empties the prompt and returns what it held.
func (p *prompt) take() string {
	line := strings.TrimSpace(p.text())
	if line != "" && !isSecret(line) {
		p.past = slices.Compact(append(p.past, line))
		p.past = p.past[max(0, len(p.past)-maxRecall):]
	}
	p.recalled = len(p.past)
	p.set("")
	return line
}

// recall steps through the history: back if step is negative.
func (p *prompt) recall(step int) {
	next := p.recalled + step
	if next < 0 || next > len(p.past) {
		return
	}
	if p.recalled == len(p.past) {
		p.draft = p.text()
	}
	if p.recalled = next; next == len(p.past) {
		p.set(p.draft)
	} else {
		p.set(p.past[next])
	}
}

// offer takes the host's completions, unless the player has typed on. It fills in what they share.
func (p *prompt) offer(prefix string, lines []string) {
	if prefix != p.text() || len(lines) == 0 {
		return
	}
	choices := make([]string, len(lines))
	for i, line := range lines {
		choices[i] = client.Printable(line)
	}
	if shared := words.SharedStart(choices); len(shared) >= len(prefix) {
		p.set(shared)
	}
	if len(choices) > 1 {
		p.choices, p.chosen = choices, -1
	}
}

// cycle shows the next completion, and reports whether any are on offer.
func (p *prompt) cycle() bool {
	choices := p.choices
	if choices == nil {
		return false
	}
	p.chosen = (p.chosen + 1) % len(choices)
	p.set(choices[p.chosen])
	p.choices = choices
	return true
}

func (p *prompt) view() string {
	shown := p.field
	if isSecret(p.text()) {
		shown.SetValue(masked(p.text()))
	}
	return shown.View()
}

// isSecret reports whether a line must stay out of sight and out of the history.
func isSecret(line string) bool {
	verb, rest := splitCommand(line)
	return verb == "password" && rest != ""
}

// masked returns the line with a star for each character of its secret, if it has one.
func masked(line string) string {
	if !isSecret(line) {
		return line
	}
	_, secret := splitCommand(line)
	start := strings.LastIndex(line, secret)
	return line[:start] + strings.Repeat("*", utf8.RuneCountInString(line[start:]))
}
