// Package playtest gives tests a player who types commands into a world over a real socket.
package playtest

import (
	"context"
	"crypto/ed25519"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// patience only turns a hang into a failure. No test should depend on it.
const patience = time.Minute

// Player is a client that leaves when its test ends.
type Player struct {
	*client.Client
	t testing.TB

	mu    sync.Mutex
	heard []string // since the last command
}

// Join enters a world as a new character.
func Join(t testing.TB, link, name string) *Player {
	t.Helper()
	return JoinBy(t, client.Dialer{}, link, name)
}

// JoinBy is [Join] through a dialer.
func JoinBy(t testing.TB, dialer client.Dialer, link, name string) *Player {
	t.Helper()
	conn, err := dialer.Dial(t.Context(), link)
	if err != nil {
		t.Fatal(err)
	}
	p := &Player{t: t}
	_, key, _ := ed25519.GenerateKey(nil) // the system's random source does not fail
	if p.Client, err = conn.Join(t.Context(), client.Options{Key: key, Name: name, Text: true, OnEvent: p.hear}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func (p *Player) hear(e *wire.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.heard = append(p.heard, e.GetLines().GetLines()...)
}

// Try runs a command, through any reconnects, and reports whether the host did it or refused it.
// It may be called from any goroutine.
func (p *Player) Try(command *wire.Command) (done bool) {
	p.t.Helper()
	p.mu.Lock()
	p.heard = nil
	p.mu.Unlock()
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	err := p.Do(ctx, command)
	if err != nil && !errors.Is(err, client.ErrRefused) {
		p.t.Errorf("%v: %v", command, err)
	}
	return err == nil
}

// Type runs a line, and fails the test unless what the player then reads contains want.
func (p *Player) Type(line, want string) {
	p.t.Helper()
	p.Try(p.Line(line))
	p.mu.Lock()
	defer p.mu.Unlock()
	if got := strings.Join(p.heard, "\n"); !strings.Contains(got, want) {
		p.t.Errorf("after %q the player read\n%s\nwhich lacks %q", line, got, want)
	}
}

// Count returns how many of an item the player was last shown to carry.
func (p *Player) Count(item string) (n int64) {
	p.View(func(m *client.Mirror) { n = m.Count(item) })
	return n
}
