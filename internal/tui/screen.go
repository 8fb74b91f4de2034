package tui

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/atlas"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// screen is full-screen play. It belongs to Bubble Tea's goroutine.
type screen struct {
	ctx     context.Context // ends the commands that Bubble Tea runs for us
	player  *client.Client
	title   string
	feed    *feed
	log     Log
	history scrollback
	prompt  prompt
	pad     pad

	atlas   atlas.Atlas
	charted *wire.Scene // whose terrain has been asked for
	terrain *space.Terrain

	width, height int
	lostAt        time.Time // zero while connected
	waitingFor    string    // the text of a "wait" under way
}

// The messages that a screen receives, besides Bubble Tea's own.
type (
	arrived  []entry
	linked   struct{ lost error }
	logged   string
	redraw   struct{}
	stopped  struct{}
	waited   struct{ err error }
	surveyed struct {
		scene   *wire.Scene
		terrain *space.Terrain
	}
	completed struct {
		prefix string
		lines  []string
	}
)

func playScreen(ctx context.Context, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	feed := newFeed(ctx.Done())
	player, world, err := signIn(ctx, o, client.Options{OnEvent: feed.onEvent, OnLink: feed.onLink})
	if err != nil {
		return err
	}
	defer player.Close()
	defer cancel() // first, since the client may be waiting for room in the feed

	program := tea.NewProgram(newScreen(ctx, player, world, feed, o.Log), tea.WithContext(ctx), tea.WithInput(o.In), tea.WithOutput(o.Out))
	if _, err := program.Run(); err != nil && !errors.Is(err, tea.ErrInterrupted) {
		return err
	}
	return player.Err()
}

func newScreen(ctx context.Context, player *client.Client, world *wire.Challenge, feed *feed, log Log) *screen {
	return &screen{
		ctx: ctx, player: player, title: client.Printable(world.GetTitle()), feed: feed, log: log, prompt: newPrompt(),
		atlas: atlas.Atlas{Fetch: player.Fetch}, terrain: space.Flat(0, 0),
	}
}

func (s *screen) Init() tea.Cmd {
	return tea.Batch(s.listen, s.nextRedraw())
}

// listen waits for the next thing to happen away from the keyboard.
func (s *screen) listen() tea.Msg {
	select {
	case msg := <-s.feed.messages:
		return msg
	case line := <-s.log:
		return logged(line)
	case <-s.player.Done():
		return stopped{}
	}
}

// survey gets the terrain for the map when the scene has changed. Without it, the map has no ground.
func (s *screen) survey() tea.Cmd {
	var scene *wire.Scene
	if s.player.View(func(m *client.Mirror) { scene = m.Scene }); scene == s.charted {
		return nil
	}
	s.charted, s.terrain = scene, space.Flat(0, 0)
	return func() tea.Msg {
		terrain, _ := s.atlas.Terrain(s.ctx, scene)
		return surveyed{scene, terrain}
	}
}

func (s *screen) nextRedraw() tea.Cmd {
	after := wire.ReportEvery
	if playedOnCells(s.charted.GetRules()) {
		after = wire.Tick
	}
	return tea.Tick(after, func(time.Time) tea.Msg { return redraw{} })
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.resize(msg.Width, msg.Height)
	case tea.KeyPressMsg:
		return s, s.press(msg)
	case redraw:
		s.send(s.pad.released(time.Now())...)
		return s, tea.Batch(s.nextRedraw(), s.survey())
	case surveyed:
		if msg.scene == s.charted && msg.terrain != nil {
			s.terrain = msg.terrain
		}
	case arrived:
		s.history.add(msg...)
		return s, s.listen
	case logged:
		s.history.add(entry{client.Printable(string(msg)), toneAside})
		return s, s.listen
	case linked:
		s.noteLink(msg.lost)
		return s, s.listen
	case stopped:
		return s, tea.Quit
	case completed:
		s.prompt.offer(msg.prefix, msg.lines)
	case waited:
		s.waitingFor = ""
		s.complain(msg.err)
	default:
		return s, s.prompt.edit(msg)
	}
	return s, nil
}

func (s *screen) press(key tea.KeyPressMsg) tea.Cmd {
	if s.prompt.text() == "" && s.play(key.String()) {
		return nil
	}
	switch key.String() {
	case "ctrl+c":
		return tea.Quit
	case "ctrl+d":
		if s.prompt.text() == "" {
			return tea.Quit
		}
		return s.prompt.edit(key)
	case "enter", "ctrl+j":
		return s.run(s.prompt.take())
	case "tab":
		return s.complete()
	case "up", "ctrl+p":
		s.prompt.recall(-1)
	case "down", "ctrl+n":
		s.prompt.recall(+1)
	case "esc":
		s.prompt.set("")
	case "pgup":
		s.history.scroll(s.history.height - 1)
	case "pgdown":
		s.history.scroll(1 - s.history.height)
	default:
		return s.prompt.edit(key)
	}
	return nil
}

// play gives a key to the game, and reports whether it had a use for it.
func (s *screen) play(key string) (used bool) {
	var command *wire.Command
	s.player.View(func(m *client.Mirror) { command, used = s.pad.press(m, key, time.Now()) })
	// A move that waited for the link to come back would be made blind.
	if command != nil && s.lostAt.IsZero() {
		s.send(command)
	}
	return used
}

func (s *screen) send(commands ...*wire.Command) {
	for _, command := range commands {
		_, err := s.player.Send(command)
		s.complain(err)
	}
}

// run does not wait for a command to finish, so that a player can talk while they walk.
func (s *screen) run(line string) tea.Cmd {
	s.history.scrollToEnd()
	verb, rest := splitCommand(line)
	if verb == "" {
		return nil
	}
	s.history.add(entry{}, entry{"> " + client.Printable(masked(line)), toneTyped})
	switch verb {
	case "quit":
		return tea.Quit
	case "wait":
		s.waitingFor = rest
		return func() tea.Msg { return waited{s.feed.journal.wait(s.ctx, rest)} }
	}
	s.send(s.player.Line(line))
	return nil
}

func (s *screen) complete() tea.Cmd {
	prefix := s.prompt.text()
	if s.prompt.cycle() || isSecret(prefix) {
		return nil
	}
	return func() tea.Msg {
		lines, _ := s.player.Complete(s.ctx, prefix) // Offline, there is simply nothing to offer.
		return completed{prefix, lines}
	}
}

func (s *screen) noteLink(lost error) {
	if lost == nil {
		s.lostAt = time.Time{}
		s.history.add(entry{"Reconnected.", toneAside})
		return
	}
	s.lostAt = time.Now()
	s.history.add(entry{lostLink(lost), toneAside})
}

func (s *screen) complain(err error) {
	if err != nil {
		s.history.add(entry{capitalized(client.Printable(err.Error())) + ".", toneRefusal})
	}
}
