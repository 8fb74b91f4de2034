package server

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// folder returns a new folder with files, by path.
func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		check(os.MkdirAll(filepath.Dir(path), 0o700))
		check(os.WriteFile(path, []byte(content), 0o600))
	}
	return dir
}

func start(t *testing.T, dir string, o script.Options) *Server {
	t.Helper()
	program := must(script.Load(must(script.Locate(dir)), o))
	st := must(store.Open(t.Context(), t.TempDir(), store.Options{}))
	s := must(Start(program, st, Options{Host: host.Options{Log: slog.New(slog.NewTextHandler(t.Output(), nil))}}))
	t.Cleanup(func() {
		check(errors.Join(s.Close(), st.Close()))
		program.Close()
	})
	return s
}

// startMint serves a world with a press that calls pulled each time that it strikes a coin.
func startMint(t *testing.T, pulled func()) (s *Server, link string) {
	s = start(t, folder(t, map[string]string{"world.ts": `
		import { world } from "diorama";
		world.item("coin");
		world.scene("mint", { size: [10, 10] }).thing("press", { at: [1.5, 0, 0], actions: {
		  pull({ player }) {
		    world.call("pulled");
		    player.bag.add("coin");
		    world.state.struck = (world.state.struck ?? 0) + 1;
		    player.tell("Struck " + world.state.struck + " in all.");
		  },
		}});`,
	}), script.Options{Functions: map[string]script.Function{
		"pulled": func(*world.Tx, json.RawMessage) (any, error) { pulled(); return nil, nil },
	}})
	site := httptest.NewServer(s)
	t.Cleanup(site.Close)
	return s, site.URL
}

func TestACommandWhoseCommitFailsTakesEffectOnce(t *testing.T) {
	var (
		doomed atomic.Pointer[store.Journal]
		pulls  atomic.Int32
	)
	s, link := startMint(t, func() {
		pulls.Add(1)
		if journal := doomed.Swap(nil); journal != nil {
			journal.Submit(func(tx *store.Tx) { tx.AddAccount(store.Account{ID: "twin"}, "ann") }, nil)
		}
	})
	ann := playtest.Join(t, link, "Ann")
	ann.Type("pull press", "Struck 1 in all.")
	doomed.Store(s.Host().Journal)
	ann.Type("pull press", "Struck 2 in all.")
	ann.Type("pull press", "Struck 3 in all.")
	if coins := ann.Count("coin"); coins != 3 || pulls.Load() != 4 {
		t.Errorf("Ann has %d coins after %d runs, want 3 after 4, of which one was lost", coins, pulls.Load())
	}
}

func TestTheWorldGoesOnAfterAPauseThatFails(t *testing.T) {
	s, link := startMint(t, func() {})
	ann := playtest.Join(t, link, "Ann")
	ann.Type("pull press", "Struck 1 in all.")
	full := errors.New("the disk is full")
	err := s.Pause(func() error {
		if got := get(s, "/healthz").Code; got != 503 {
			t.Errorf("a paused world's health is %d", got)
		}
		return full
	})
	if got := get(s, "/healthz").Code; !errors.Is(err, full) || got != 200 {
		t.Errorf("got %v, and then the health %d", err, got)
	}
	ann.Type("pull press", "Struck 2 in all.")
}
