package tui

import (
	"bytes"
	"math"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const poison = "a\x1b]52;c;eA==\a\x1b[2J\u009b1m\r\n\u202ez"

// hostileHost poisons every string and number that it sends, and closes on the first command.
func hostileHost(t *testing.T, movement wire.Movement) Options {
	nan, huge := float32(math.NaN()), float32(math.MaxFloat32)
	things := []*wire.Thing{
		{Id: poison, Name: poison, At: &wire.Vec{X: nan, Z: huge}, Solids: []*wire.Solid{{X: nan, HalfX: huge}, {HalfX: huge, HalfZ: -huge}}},
	}
	board := &wire.Board{Width: 9, Depth: 9, Fill: 200}
	rules := &wire.Rules{Movement: movement, Board: board, Inputs: []*wire.Input{{Id: poison}}}
	gauges := []*wire.Gauge{
		{Id: "a", Label: poison, Kind: &wire.Gauge_Text{Text: poison}},
		{Id: "b", Kind: &wire.Gauge_Bar_{Bar: &wire.Gauge_Bar{Value: math.NaN()}}},
		{Id: "c", Kind: &wire.Gauge_Timer{Timer: huge}},
		{Id: "d", Kind: &wire.Gauge_Scores_{Scores: &wire.Gauge_Scores{Rows: []*wire.Gauge_Scores_Row{{Name: poison, Note: poison, Score: math.Inf(1)}}}}},
	}
	rides := []*wire.Ride{
		{Id: 1},
		{Id: 2, Rider: &wire.Ride_Rider{Name: poison, Trail: 1}, Corners: []int32{math.MinInt32, 0, math.MaxInt32, 0, 7}, Heading: 99, Distance: nan, Speed: huge},
	}
	events := []*wire.Event{
		{Kind: &wire.Event_Challenge{Challenge: &wire.Challenge{Protocol: wire.Protocol, World: make([]byte, 32), Title: poison}}},
		{Kind: &wire.Event_Welcome{Welcome: &wire.Welcome{Profile: &wire.Profile{Name: poison}}}},
		{Kind: &wire.Event_Scene{Scene: &wire.Scene{Name: poison, Width: nan, Depth: -1, Things: things, Rules: rules}}},
		{Kind: &wire.Event_Cells{Cells: &wire.Cells{Patches: []*wire.Cells_Patch{{Kinds: []byte(poison)}}}}},
		{Kind: &wire.Event_Hud{Hud: &wire.Hud{Put: gauges}}},
		{Kind: &wire.Event_Rides{Rides: &wire.Rides{Put: rides}}},
		{Kind: &wire.Event_Banner{Banner: &wire.Banner{Text: poison, Detail: poison, Seconds: 600}}},
		{Kind: &wire.Event_Bags{Bags: &wire.Bags{Bags: []*wire.Bag{{Name: poison, Stacks: []*wire.Stack{{Item: poison}}}}}}},
		{Kind: &wire.Event_Lines{Lines: &wire.Lines{Lines: []string{poison, strings.Repeat("界", 200)}}}},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		for _, event := range events {
			packet, _ := wire.Pack(event)
			_ = socket.Write(t.Context(), websocket.MessageBinary, packet)
		}
		for range 2 { // the hello and a command
			_, _, _ = socket.Read(t.Context())
		}
		_ = socket.Close(websocket.StatusPolicyViolation, poison)
	}))
	t.Cleanup(server.Close)
	return Options{Link: server.URL, Name: "Ann", Keys: Keyring(t.TempDir())}
}

func assertInert(t *testing.T, text string) {
	t.Helper()
	if !strings.Contains(text, "a]52") || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
		t.Errorf("the terminal got %q", text)
	}
}

func TestAHostCannotCommandAPlainTerminal(t *testing.T) {
	var out bytes.Buffer
	o := hostileHost(t, wire.Movement_MOVEMENT_WALK)
	o.Plain, o.In, o.Out, o.Err = true, strings.NewReader("look\n"), &out, &out
	err := Play(t.Context(), o)
	if err == nil {
		t.Fatal("being thrown out was no error")
	}
	assertInert(t, out.String())
	assertInert(t, err.Error())
}

func TestAHostCannotCommandOrBurstTheFullScreen(t *testing.T) {
	for number, name := range wire.Movement_name {
		t.Run(name, func(t *testing.T) { withstand(t, hostileHost(t, wire.Movement(number))) })
	}
}

func withstand(t *testing.T, host Options) {
	feed := newFeed(t.Context().Done())
	player, world, err := signIn(t.Context(), host, client.Options{OnEvent: feed.onEvent})
	if err != nil {
		t.Fatal(err)
	}
	defer player.Close()
	s := newScreen(t.Context(), player, world, feed, nil)
	s.Update(s.listen())
	s.Update(completed{"", []string{poison, poison + "2"}})

	ownColours := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, size := range []tea.WindowSizeMsg{{Width: 140, Height: 40}, {Width: 96, Height: 16}, {Width: 40, Height: 20}, {Width: 20, Height: 4}} {
		s.Update(size)
		text := ownColours.ReplaceAllString(s.View().Content, "")
		assertInert(t, text)
		rows := strings.Split(text, "\n")
		for _, row := range rows {
			if ansi.StringWidth(row) > size.Width || len(rows) != size.Height {
				t.Fatalf("at %v there are %d rows, with %q", size, len(rows), row)
			}
		}
	}
}
