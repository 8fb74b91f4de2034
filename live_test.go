package diorama_test

import (
	"crypto/ed25519"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

// studio is a world whose script is being edited.
type studio struct {
	*diorama.World
	t          *testing.T
	link, path string
}

func openStudio(t *testing.T, script string) *studio {
	t.Helper()
	s := &studio{t: t, path: filepath.Join(t.TempDir(), "world.ts")}
	s.write(script)
	var err error
	s.World, err = diorama.Open(t.Context(), diorama.Options{
		World: s.path, Data: t.TempDir(), Console: true, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	if err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(s.World)
	t.Cleanup(func() {
		if site.Close(); s.Close() != nil {
			t.Error(s.Close())
		}
	})
	s.link = site.URL
	return s
}

func (s *studio) write(script string) {
	s.t.Helper()
	if err := os.WriteFile(s.path, []byte(script), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// typed runs a line of the console, whose answer or error must contain want.
func (s *studio) typed(line, want string) string {
	s.t.Helper()
	answer, err := s.Console(s.t.Context(), line)
	if err != nil {
		answer = "failed: " + err.Error()
	}
	if !strings.Contains(answer, want) {
		s.t.Errorf("%s\ngave  %s\nwhich lacks %s", line, answer, want)
	}
	return answer
}

func TestPlayersKeepTheirSocketsPlacesAndItemsThroughEdits(t *testing.T) {
	const counted = mint + `
		world.on("scene.enter", () => void (world.state.comings = (world.state.comings ?? 0) + 1));
		world.on("scene.leave", () => void (world.state.goings = true));`
	s := openStudio(t, counted)
	conn, err := client.Dialer{}.Dial(t.Context(), s.link)
	if err != nil {
		t.Fatal(err)
	}
	var drops atomic.Int32
	_, key, _ := ed25519.GenerateKey(nil)
	bob, err := conn.Join(t.Context(), client.Options{Key: key, Name: "Bob", OnLink: func(error) { drops.Add(1) }})
	if err != nil {
		t.Fatal(err)
	}
	defer bob.Close()
	ann := playtest.Join(t, s.OwnerLink(s.link), "Ann")
	ann.Type("pull press", "Struck 1")
	s.typed("me.teleport([1, 0, 1])", "")

	s.write(strings.ReplaceAll(counted, "Struck", "Minted"))
	if err := s.Reload(); err != nil {
		t.Fatal(err)
	}
	ann.Type("pull press", "Minted 2")
	s.typed("[me.at, me.bag.count('coin'), world.state.comings, world.state.goings]", "[[1,0,1],2,2,null]")

	s.write(counted + "\nworld.scene(")
	if err := s.Reload(); err == nil || !strings.Contains(err.Error(), "world.ts:") {
		t.Errorf("a broken edit gave %v", err)
	}
	ann.Type("pull press", "Minted 3")

	// Commands that are sent during reloads are all answered.
	s.write(counted)
	pulled := make(chan error)
	go func() {
		var err error
		for i := 0; i < 50 && err == nil; i++ {
			err = bob.Do(t.Context(), &wire.Command{Kind: &wire.Command_Say{Say: &wire.Say{Text: "hi"}}})
		}
		pulled <- err
	}()
	for range 5 {
		s.typed("load", "Loaded.")
	}
	if err := <-pulled; err != nil || drops.Load() > 0 {
		t.Errorf("Bob lost his link %d times: %v", drops.Load(), err)
	}
}

func TestTheConsole(t *testing.T) {
	s := openStudio(t, mint+`world.about({ name: "The Mint" }); world.scene("vault", { state: { bars: 3 } });`)
	s.typed("me", "failed: no owner is playing")
	ann := playtest.Join(t, s.OwnerLink(s.link), "Ann")
	ann.Type("pull press", "Struck 1")
	for _, c := range [][2]string{
		{"echo a\x1b[2Jb", "a\uFFFD[2Jb"},
		{"name", "The Mint"},
		{"version", "Diorama "},
		{"memstats", "Goroutines: "},
		{"help", "saveState NAME"},
		{"entities", "Scenes (2): mint, vault\nItems (1): coin\nThings in mint (1): press\nPlayers in mint (1): Ann"},
		{"me", `"bag":{"coin":1}`},
		{"eval world.state.struck + 1", "2"},
		{"world.state.struck = 50; me.bag.add('coin'); throw new Error('no')", "failed: no"},
		{"for (;;);", "failed: this ran out of time"},
		{"[world.state.struck, me.bag.count('coin')]", "[1,1]"},
		{"saveState one", "Saved."},
		{"me.bag.add('coin', 4)", ""},
		{"loadState two", `failed: there is no snapshot called "two"`},
		{"saveState", "failed: to take a snapshot, type saveState NAME"},
		{"reset vault", "failed: reset takes nothing after it"},
		{"savestat one", `did you mean "saveState"?`},
		{"typeof me", "object"},
		{"scene valt", `did you mean "vault"?`},
		{"scene vault", "Code runs in vault."},
		{"scene.state.bars", "3"},
		{"me", "type scene - to follow the owner"},
		{"scene -", "Code runs in mint."},
	} {
		s.typed(c[0], c[1])
	}
	ann.Type("bag", "coin x5")
	s.typed("loadState one", "Loaded.")
	ann.Type("bag", "coin x1")
	_, undo, _ := strings.Cut(s.typed("reset", "as new"), ": ")
	ann.Type("pull press", "Struck 1 ")
	ann.Type("bag", "coin x1")
	s.typed(undo, "Loaded.")
	ann.Type("pull press", "Struck 2 ")

	for typed, want := range map[string][]string{
		"mem":                 {"memstats"},
		"world.scenes.v":      {"world.scenes.vault"},
		"1 + world.state.str": {"1 + world.state.struck"},
		"me.bag.c":            {"me.bag.count"},
		"scene m":             {"scene mint"},
	} {
		if got := s.Complete(typed); !slices.Equal(got, want) {
			t.Errorf("%q completes to %q", typed, got)
		}
	}
}

func TestOnlyTheOwnerHasTheConsoleAndOnlyWhenItIsOn(t *testing.T) {
	for _, c := range []struct{ on, owner bool }{{true, true}, {true, false}, {false, true}} {
		world, link := serve(t, diorama.Options{Console: c.on})
		if c.owner {
			link = world.OwnerLink(link)
		}
		conn, err := client.Dialer{}.Dial(t.Context(), link)
		if err != nil {
			t.Fatal(err)
		}
		replies := make(chan *wire.ConsoleReply, 1)
		_, key, _ := ed25519.GenerateKey(nil)
		player, err := conn.Join(t.Context(), client.Options{Key: key, Name: "Ann", OnEvent: func(e *wire.Event) {
			if e.GetConsole() != nil {
				replies <- e.GetConsole()
			}
		}})
		if err != nil {
			t.Fatal(err)
		}
		if err := player.AskConsole(&wire.ConsoleRequest{Line: "me.name"}); err != nil {
			t.Fatal(err)
		}
		if reply := <-replies; slices.Equal(reply.GetLines(), []string{`"Ann"`}) != (c.on && c.owner) {
			t.Errorf("%+v: the reply is %v", c, reply)
		}
		player.Close()
	}
}
