package world_test

import (
	"context"
	"flag"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

func load(t testing.TB, code string) *script.Program {
	t.Helper()
	return loadBeside(t, fstest.MapFS{}, code)
}

// loadBeside adds the script to some files that it uses.
func loadBeside(t testing.TB, files fstest.MapFS, code string) *script.Program {
	t.Helper()
	files["world.ts"] = &fstest.MapFile{Data: []byte(`import { world } from "diorama";` + code)}
	source, err := script.InFS(files, "test")
	if err != nil {
		t.Fatal(err)
	}
	program, err := script.Load(source, script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

// seed makes the runs of a property test few and always the same, unless the command line says otherwise.
func seed() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.steps": "80", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			_ = f.Value.Set(value)
		}
	}
}

// tester is what [testing.TB] and a property test have in common.
type tester interface {
	Helper()
	Context() context.Context
	Cleanup(func())
	Fatal(...any)
	Fatalf(string, ...any)
}

// game is a running world. Any error of the rig's, and any fault of the script's, fails the test.
type game struct {
	*transcript.Rig
	t tester
}

func start(t tester, program *script.Program) game {
	rig, err := transcript.NewRig(t.Context(), program)
	g := game{rig, t}
	g.must(err)
	t.Cleanup(func() {
		if g.must(rig.Close()); len(rig.Faults) > 0 {
			t.Fatal(rig.Faults)
		}
	})
	return g
}

func (g game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// join connects a player, who types some lines that must not be refused.
func (g game) join(name string, lines ...string) *transcript.Player {
	g.t.Helper()
	p := g.Player(name)
	g.must(p.Connect())
	for _, text := range lines {
		if !g.do(p, line(text)) {
			g.t.Fatalf("%s> %s was refused: %q", name, text, p.Lines)
		}
	}
	return p
}

func (g game) do(p *transcript.Player, c *wire.Command) bool {
	g.t.Helper()
	ok, err := p.Do(c)
	g.must(err)
	return ok
}

// read returns the lines that answer a typed one.
func (g game) read(p *transcript.Player, text string) string {
	g.t.Helper()
	p.Lines = nil
	g.do(p, line(text))
	return strings.Join(p.Lines, "\n")
}

// latest returns the last event of a kind that a player got, or nil.
func latest[T any](p *transcript.Player, kind func(*wire.Event) *T) (found *T) {
	for _, e := range p.Events {
		if one := kind(e); one != nil {
			found = one
		}
	}
	return found
}

// carrying returns what a player's client has been told is in their bags.
func carrying(p *transcript.Player) map[string]int64 {
	counts := map[string]int64{}
	for _, bag := range latest(p, (*wire.Event).GetBags).GetBags() {
		for _, stack := range bag.GetStacks() {
			counts[stack.GetItem()] += stack.GetCount()
		}
	}
	return counts
}

func line(text string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: text}}}
}

func act(action, thing string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Act{Act: &wire.Act{Thing: thing, Action: action}}}
}

func use(item, thing string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Use{Use: &wire.Use{Item: item, Thing: thing}}}
}

func drop(item string, count int64) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Drop{Drop: &wire.Drop{Item: item, Count: count}}}
}

func stow(item string, count int64, bag string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Stow{Stow: &wire.Stow{Item: item, Count: count, Bag: bag}}}
}

func combine(first, second string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Combine{Combine: &wire.Combine{First: first, Second: second}}}
}

func buy(thing, key string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Buy{Buy: &wire.Buy{Thing: thing, Key: key}}}
}

func choose(key string) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Choose{Choose: &wire.Choose{Key: key}}}
}

func tradeStep(step *wire.TradeStep) *wire.Command {
	return &wire.Command{Kind: &wire.Command_Trade{Trade: step}}
}

func offer(item string, count int64) *wire.Command {
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_OFFER, Item: item, Count: count})
}

func confirm(revision uint32) *wire.Command {
	return tradeStep(&wire.TradeStep{Verb: wire.TradeStep_VERB_CONFIRM, Revision: revision})
}
