package diorama_test

import (
	"errors"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/snapshot"
)

const mint = `
import { world } from "diorama";
world.item("coin");
world.scene("mint", { size: [10, 10] }).thing("press", {
  at: [1.5, 0, 0],
  actions: {
    pull({ player }) {
      player.bag.add("coin");
      world.state.struck = (world.state.struck ?? 0) + 1;
      player.tell("Struck " + world.state.struck + " in all.");
    },
    audit({ player }) {
      player.bag.add("coin");
      player.tell("The auditor says " + JSON.stringify(world.call("audit", player.id)));
    },
  },
});`

func options(t *testing.T, o diorama.Options) diorama.Options {
	o.World, o.Files = "mint", fstest.MapFS{"world.ts": {Data: []byte(mint)}}
	o.Data, o.Log = t.TempDir(), slog.New(slog.NewTextHandler(t.Output(), nil))
	return o
}

func serve(t *testing.T, o diorama.Options) (world *diorama.World, link string) {
	t.Helper()
	world, err := diorama.Open(t.Context(), options(t, o))
	if err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(world)
	t.Cleanup(func() {
		if site.Close(); world.Close() != nil {
			t.Error(world.Close())
		}
	})
	return world, site.URL
}

func TestPlayersComeBackToALoadedSnapshot(t *testing.T) {
	ctx := t.Context()
	world, link := serve(t, diorama.Options{Key: "sesame"})
	ann := playtest.Join(t, link, "Ann")
	ann.Type("pull press", "Struck 1 in all.")
	if err := world.SaveSnapshot(ctx, "one"); err != nil {
		t.Fatal(err)
	}
	bob := playtest.Join(t, link, "Bob")
	ann.Type("pull press", "Struck 2 in all.")
	bob.Type("pull press", "Struck 3 in all.")

	// This is how the command reaches a world that another program has embedded.
	var replaced string
	err := snapshot.With(ctx, world.Data(), "sesame", func(k snapshot.Keeper) (err error) {
		replaced, err = k.Load(ctx, "one")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	ann.Type("bag", "coin x1")
	bob.Type("pull press", "Struck 2 in all.")
	bob.Type("bag", "coin x1")

	if _, err := world.LoadSnapshot(ctx, replaced); err != nil {
		t.Fatal(err)
	}
	ann.Type("bag", "coin x2")
	bob.Type("pull press", "Struck 4 in all.")
	if list, err := world.Snapshots(ctx); len(list) != 3 || list[1].Name != replaced {
		t.Errorf("the snapshots are %v, %v", list, err)
	}
}

func TestOnlyTheOwnersLinkMakesAnOwner(t *testing.T) {
	world, link := serve(t, diorama.Options{})
	for link, want := range map[string]bool{link: false, world.OwnerLink(link + "/"): true} {
		playtest.Join(t, link, "Ann").View(func(m *client.Mirror) {
			if m.Welcome.GetOwner() != want {
				t.Errorf("owner is %v, want %v", !want, want)
			}
		})
	}
}

func TestGoCodeSharesStateWithTheScript(t *testing.T) {
	_, link := serve(t, diorama.Options{Functions: map[string]diorama.Function{"audit": func(tx *diorama.Tx, args []any) (any, error) {
		player, err := tx.Player(args[0].(string))
		if err != nil {
			return nil, err
		}
		var struck int
		held, err := player.Count("coin")
		err = errors.Join(err, tx.State().Get("struck", &struck), tx.State().Set("struck", 100), player.Take("coin", 2))
		return map[string]any{"held": held, "struck": struck}, err
	}}})
	ann := playtest.Join(t, link, "Ann")
	ann.Type("pull press", "Struck 1 in all.")
	ann.Type("audit press", `{"held":2,"struck":1}`)
	ann.Type("pull press", "Struck 101 in all.")
	ann.Type("bag", "coin x1")
}

func TestGoCodeThatFailsIsUndone(t *testing.T) {
	for name, fail := range map[string]func() error{
		"refusal": func() error { return diorama.Refuse("Not today.") },
		"error":   func() error { return errors.New("the vault is shut") },
		"panic":   func() error { panic("the vault is on fire") },
	} {
		t.Run(name, func(t *testing.T) {
			run := func(tx *diorama.Tx, p diorama.Player) error {
				if err := errors.Join(p.Give("coin", 5), tx.State().Set("struck", 100)); err != nil {
					t.Error(err)
				}
				return fail()
			}
			_, link := serve(t, diorama.Options{
				Functions: map[string]diorama.Function{"audit": func(*diorama.Tx, []any) (any, error) { return nil, fail() }},
				Actions:   []diorama.Action{{Scene: "mint", Thing: "press", Name: "kick", Run: run}},
				Commands:  map[string]diorama.Command{"beg": {Run: func(tx *diorama.Tx, p diorama.Player, _ string) error { return run(tx, p) }}},
			})
			ann := playtest.Join(t, link, "Ann")
			for _, line := range []string{"audit press", "kick press", "beg"} {
				if ann.Try(ann.Line(line)) {
					t.Errorf("%q was done", line)
				}
			}
			ann.Type("pull press", "Struck 1 in all.")
			ann.Type("bag", "coin x1")
		})
	}
}

func TestExtensionsAreCheckedAtTheStart(t *testing.T) {
	act := func(*diorama.Tx, diorama.Player) error { return nil }
	command := diorama.Command{Run: func(*diorama.Tx, diorama.Player, string) error { return nil }}
	for want, o := range map[string]diorama.Options{
		`"audit" is nil`:    {Functions: map[string]diorama.Function{"audit": nil}},
		`"kick" has no Run`: {Actions: []diorama.Action{{Scene: "mint", Thing: "press", Name: "kick"}}},
		`no thing "anvil"`:  {Actions: []diorama.Action{{Scene: "mint", Thing: "anvil", Name: "kick", Run: act}}},
		`"pull" already`:    {Actions: []diorama.Action{{Scene: "mint", Thing: "press", Name: "pull", Run: act}}},
		"must be one word":  {Commands: map[string]diorama.Command{"beg hard": command}},
	} {
		if _, err := diorama.Open(t.Context(), options(t, o)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
