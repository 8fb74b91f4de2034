package tui

import (
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// sitting is a full screen of 80 by 24 on a bundled world, driven by hand.
type sitting struct {
	*screen
	t *testing.T
}

func sit(t *testing.T, name string, settings map[string]string) sitting {
	world, err := diorama.Open(t.Context(), diorama.Options{World: name, Data: t.TempDir(), Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(world)
	t.Cleanup(func() { _ = world.Close(); server.Close() })
	feed := newFeed(t.Context().Done())
	player, challenge, err := signIn(t.Context(), Options{Link: server.URL, Name: "Ann", Keys: Keyring(t.TempDir())}, client.Options{OnEvent: feed.onEvent})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(player.Close)
	s := sitting{newScreen(t.Context(), player, challenge, feed, nil), t}
	s.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return s
}

// await waits until the screen shows all of the texts.
func (s sitting) await(texts ...string) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); len(texts) > 0; time.Sleep(10 * time.Millisecond) {
		for len(s.feed.messages) > 0 {
			s.Update(s.listen())
		}
		shown := ansi.Strip(s.View().Content)
		for len(texts) > 0 && strings.Contains(shown, texts[0]) {
			texts = texts[1:]
		}
		if len(texts) > 0 && time.Now().After(deadline) {
			s.t.Fatalf("there is no %q in\n%s", texts[0], shown)
		}
	}
}

func TestTheDungeonIsPlayedOnALiveMap(t *testing.T) {
	s := sit(t, "dungeon", nil)
	s.await("██ · · g██░░", "██ · @ · ·░░", "■■■■■■■■■■■■ 12/12", "Arrows step · Space grab")
	s.Update(tea.KeyPressMsg{Code: tea.KeyRight})
	s.await("██ · · @ · ·░░")
	s.Update(tea.KeyPressMsg{Code: tea.KeySpace, Text: " "})
	s.await("██ · · ·██", "gold x1")

	// Once there is something on the line, the keys are the prompt's.
	s.Update(tea.KeyPressMsg{Code: 'a', Text: "a"})
	s.Update(tea.KeyPressMsg{Code: tea.KeySpace, Text: " "})
	if got := s.prompt.text(); got != "a " {
		t.Errorf("the line is %q", got)
	}
}

func TestATrailBendsOnTheMapOfTheRails(t *testing.T) {
	s := sit(t, "cycles", map[string]string{"CYCLES_SPEED": "3", "CYCLES_SIDE": "24"})
	s.await("First to 5", "Go!")
	s.Update(tea.KeyPressMsg{Code: tea.KeyLeft})
	s.await("Ann hits the fence.", "█@")
}

func TestAHeldInputLastsWhileItsKeyRepeats(t *testing.T) {
	var p pad
	m := &client.Mirror{Scene: &wire.Scene{Rules: &wire.Rules{Inputs: []*wire.Input{{Id: "boost", Held: true}}}}}
	now := time.Now()
	if command, _ := p.press(m, "space", now); command.GetPress().GetInput() != "boost" {
		t.Fatalf("got %v", command)
	}
	for now = now.Add(firstRepeat / 2); now.Before(time.Now().Add(3 * firstRepeat)); now = now.Add(nextRepeat / 2) {
		if command, _ := p.press(m, "space", now); command != nil || p.released(now) != nil {
			t.Fatal("a repeat was not taken as holding on")
		}
	}
	if got := p.released(now.Add(firstRepeat)); len(got) != 1 || !got[0].GetPress().GetRelease() {
		t.Errorf("got %v", got)
	}
}
