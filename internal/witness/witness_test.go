package witness

import (
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start returns a node at a relay, and a way to give that relay a witness that reads dir afresh.
func start(t *testing.T, dir string) (node *mesh.Node, restart func()) {
	quiet := slog.New(slog.DiscardHandler)
	public, key, _ := ed25519.GenerateKey(nil)
	hub, err := mesh.StartHub(mesh.HubOptions{Key: key, MaxNodes: 2, Log: quiet})
	check(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hub.Accept(w, r, netip.MustParseAddrPort(r.RemoteAddr))
	}))
	url, _ := mesh.ParseURL(server.URL)
	_, key, _ = ed25519.GenerateKey(nil)
	node, err = mesh.Start(mesh.Options{Key: key, Relay: &mesh.Address{URL: url, Key: public}, Log: quiet})
	check(t, err)
	t.Cleanup(func() { _ = errors.Join(node.Close(), hub.Close()); server.Close() })
	restart = func() {
		w, err := Open(dir)
		check(t, err)
		hub.Handle(Protocol, w.Serve)
	}
	restart()
	return node, restart
}

func TestOneOfManySwapsWinsAndOutlivesARestart(t *testing.T) {
	node, restart := start(t, t.TempDir())
	r := Register{node, []byte("ours")}
	var (
		racing sync.WaitGroup
		wins   atomic.Int32
		winner byte
	)
	for i := range byte(16) {
		racing.Go(func() {
			if err := r.Swap(t.Context(), 0, []byte{i}); err == nil && wins.Add(1) == 1 {
				winner = i
			} else if !errors.Is(err, ErrConflict) {
				t.Errorf("a loser got %v", err)
			}
		})
	}
	racing.Wait()
	restart()
	if e, err := r.Read(t.Context()); err != nil || e.Version != 1 || e.Value[0] != winner {
		t.Errorf("%d won, and the register has %v, %v", winner, e, err)
	}
	if e, err := (Register{node, []byte("theirs")}).Read(t.Context()); err != nil || e.Version != 0 {
		t.Errorf("another key reads %v, %v", e, err)
	}
}

func TestLimits(t *testing.T) {
	node, _ := start(t, t.TempDir())
	if err := (Register{node, nil}).Swap(t.Context(), 0, make([]byte, maxValue+1)); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("a large value: %v", err)
	}
	for i := range byte(maxMadeByNode) {
		check(t, Register{node, []byte{i}}.Swap(t.Context(), 0, nil))
	}
	if err := (Register{node, nil}).Swap(t.Context(), 0, nil); err == nil || !strings.Contains(err.Error(), "no room") {
		t.Errorf("one register too many: %v", err)
	}
	check(t, Register{node, []byte{0}}.Swap(t.Context(), 1, nil))
}

func TestADamagedRegisterIsNotTakenForAnEmptyOne(t *testing.T) {
	dir := t.TempDir()
	node, _ := start(t, dir)
	r := Register{node, []byte("ours")}
	check(t, r.Swap(t.Context(), 0, []byte("first")))
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	check(t, os.Truncate(files[0], 3))
	if err := r.Swap(t.Context(), 0, []byte("second")); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("the swap gave %v", err)
	}
}
