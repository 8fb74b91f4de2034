package world_test

import (
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// bareScene is a scene with the least of a host around it.
type bareScene struct {
	*world.Scene
	t      testing.TB
	shared map[string]string
	size   int // what it says of shared
	seats  []*seat
	saved  func() // is told of each commit that writes
}

func open(t testing.TB, program *script.Program, records []world.Record) *bareScene {
	s, runner := &bareScene{t: t, shared: map[string]string{}}, program.Runner()
	t.Cleanup(runner.Release)
	var err error
	s.Scene, err = world.Open(program.World, program.World.Order[0], records, world.Env{
		Script: runner, Ledger: s, Directory: s, Rand: rand.New(rand.NewPCG(1, 1)), Report: func(err error) { s.t.Fatal(err) },
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *bareScene) Read(key string) (string, uint64) { return s.shared[key], 0 }
func (s *bareScene) Keys(string) ([]string, uint64)   { return nil, 0 }
func (s *bareScene) Size() int                        { return s.size }
func (s *bareScene) Commit(w *world.WriteSet) bool {
	if maps.Copy(s.shared, w.Shared); s.saved != nil && !w.Empty() {
		s.saved()
	}
	return true
}

func (s *bareScene) Post(string, *wire.Event)     {}
func (s *bareScene) Everyone() []text.Whereabouts { return nil }

func (s *bareScene) Find(name string) (world.Acquaintance, bool) {
	return world.Acquaintance{ID: words.Key(name), Name: name}, true
}

func (s *bareScene) enter(name, record string) *seat {
	character, err := s.World.LoadCharacter(words.Key(name), name, []byte(record))
	if err != nil {
		s.t.Fatal(err)
	}
	p := &seat{Player: &world.Player{Character: character}, scene: s, console: text.NewConsole(s, nil)}
	s.seats = append(s.seats, p)
	s.Enter(p.Player, p, 0, time.Now())
	return p
}

// do returns the lines that the player sees of a command, which must not be refused.
func (s *bareScene) do(p *seat, c *wire.Command) (seen []string) {
	p.ok = false
	if typed := c.GetLine(); typed != nil {
		typed.TradeRevision = p.Trade().GetRevision()
		if c, p.ok = p.console.Interpret(s.Scene, p.Player, 1, typed); c != nil {
			p.ok = false
		}
	}
	if c != nil {
		s.Do(p.Player, c, time.Now())
	}
	for _, q := range s.seats {
		lines := q.console.Lines()
		if q.Tell(&wire.Event{Kind: &wire.Event_Lines{Lines: &wire.Lines{Lines: lines}}}); q == p {
			seen = lines
		}
	}
	if !p.ok {
		s.t.Fatalf("%v was not done: %q", c, seen)
	}
	return seen
}

// seat is a player's client.
type seat struct {
	*world.Player
	scene      *bareScene
	console    *text.Console
	ok         bool   // the last command was done
	ware, pile string // the last that they were shown
}

func (p *seat) Moved(wire.Pose, bool) {}
func (p *seat) Dressed(*wire.Profile) {}
func (p *seat) Left()                 {}

func (p *seat) Tell(e *wire.Event) {
	p.console.Hear(p.scene.Scene, p.Player, e)
	_, _ = wire.Pack(e)
	switch {
	case e.GetDone() != nil:
		p.ok = !e.GetDone().GetRefused()
	case e.GetShop().GetWares() != nil:
		p.ware = e.GetShop().GetWares()[0].GetKey()
	case e.GetThings().GetPut() != nil:
		p.pile = e.GetThings().GetPut()[0].GetId()
	}
}
