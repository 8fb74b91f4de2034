package tui

import (
	"slices"
	"strings"
	"testing"
)

func TestAPasswordIsNeitherShownNorRecalled(t *testing.T) {
	p := newPrompt()
	for _, line := range []string{"look", "look", " PassWord  word is out "} {
		p.set(line)
		if view := p.view(); strings.Contains(view, "out") {
			t.Errorf("the prompt shows %q", view)
		}
		p.take()
	}
	if !slices.Equal(p.past, []string{"look"}) {
		t.Errorf("the history is %q", p.past)
	}
	if got := masked("password word"); got != "password ****" {
		t.Errorf("the echo is %q", got)
	}
}

func TestRecallKeepsTheDraft(t *testing.T) {
	p := newPrompt()
	for _, line := range []string{"look", "bag"} {
		p.set(line)
		p.take()
	}
	p.set("say hel")
	var shown []string
	for _, step := range []int{-1, -1, -1, +1, +1, +1} {
		p.recall(step)
		shown = append(shown, p.text())
	}
	if want := []string{"bag", "look", "look", "bag", "say hel", "say hel"}; !slices.Equal(shown, want) {
		t.Errorf("got %q, want %q", shown, want)
	}
}

func TestTabFillsInAndThenCycles(t *testing.T) {
	p := newPrompt()
	p.set("go c")
	p.offer("go", []string{"go too late"})
	p.offer("go c", []string{"go café", "go cafè"})
	shown := []string{p.text()}
	for range 3 {
		p.cycle()
		shown = append(shown, p.text())
	}
	if want := []string{"go caf", "go café", "go cafè", "go café"}; !slices.Equal(shown, want) {
		t.Errorf("got %q, want %q", shown, want)
	}
}
