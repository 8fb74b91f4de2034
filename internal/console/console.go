// Package console is the owner's way into a live world: a few commands, and code that runs as a
// transaction. It also shows owners what is wrong with their script.
package console

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// maxAsked is how many requests from browsers may wait. Later ones are dropped.
	maxAsked = 64
	// maxAnswer is how many bytes of an answer are shown.
	maxAnswer = 64 << 10
)

// World is what the console works on.
type World interface {
	// Host returns the running host, or nil between two.
	Host() *host.Host
	Reload() error
	SaveSnapshot(ctx context.Context, name string) error
	LoadSnapshot(ctx context.Context, name string) (replaced string, err error)
	Reset(ctx context.Context) (replaced string, err error)
}

// Console serves one world, through any change of its host. It implements [host.Console].
type Console struct {
	world    World
	asked    chan question
	standing atomic.Pointer[wire.Event] // why the last edit did not load
	stop     context.CancelFunc
	serving  sync.WaitGroup

	mu    sync.Mutex
	scene string // where the terminal's code runs, once one has been chosen
}

type question struct {
	character string
	request   *wire.ConsoleRequest
}

// New returns a console, which must be closed.
func New(world World) *Console {
	ctx, stop := context.WithCancel(context.Background())
	c := &Console{world: world, asked: make(chan question, maxAsked), stop: stop}
	c.serving.Go(func() { c.serve(ctx) })
	return c
}

// Close waits for the line that is running, and runs no more.
func (c *Console) Close() {
	c.stop()
	c.serving.Wait()
}

// Ask implements [host.Console].
func (c *Console) Ask(character string, request *wire.ConsoleRequest) {
	select {
	case c.asked <- question{character, request}:
	default:
	}
}

func (c *Console) serve(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case q := <-c.asked:
			reply := &wire.ConsoleReply{Request: q.request}
			if q.request.GetComplete() {
				reply.Lines = c.Complete(q.character, q.request.GetLine())
			} else if answer, err := c.Run(ctx, q.character, q.request.GetLine()); err != nil {
				reply.Lines, reply.Failed = []string{words.Line(err.Error())}, true
			} else if answer != "" {
				reply.Lines = strings.Split(answer, "\n")
			}
			if h := c.world.Host(); h != nil {
				h.Post(q.character, &wire.Event{Kind: &wire.Event_Console{Console: reply}})
			}
		}
	}
}

var errRestarting = errors.New("the world is restarting; try again")

// Run does a line for an owner's character, or with "" for the host's terminal. It returns once the
// effects are durable, with text that is safe to print.
func (c *Console) Run(ctx context.Context, character, line string) (string, error) {
	line = strings.TrimSpace(line)
	t := turn{c, c.world.Host(), character}
	if t.host == nil {
		return "", errRestarting
	}
	if line == "" {
		return "", nil
	}
	answer, err := t.do(ctx, line)
	if err != nil {
		return "", err
	}
	if len(answer) > maxAnswer {
		answer = answer[:maxAnswer] + "\n(and more)"
	}
	return printable(answer), nil
}

// Complete returns the whole lines that a line could become.
func (c *Console) Complete(character, line string) (lines []string) {
	lines = slices.DeleteFunc(commandNames(), func(name string) bool { return !strings.HasPrefix(name, line) })
	t := turn{c, c.world.Host(), character}
	if t.host == nil {
		return lines
	}
	if prefix, ok := strings.CutPrefix(line, "scene "); ok {
		for _, def := range t.host.Program().World.Order {
			if strings.HasPrefix(def.ID, prefix) {
				lines = append(lines, "scene "+def.ID)
			}
		}
		return lines
	}
	var code []string
	_ = t.visit(func(v host.Visit) (err error) { // what cannot be completed is no news to its typist
		code, err = v.Script.Complete(v.Tx, v.Player, line)
		return err
	})
	return slices.Compact(slices.Sorted(slices.Values(append(lines, code...))))
}

func firstWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	return word, strings.TrimSpace(rest)
}

// printable keeps a terminal from obeying what players have put in the world.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Standing implements [host.Console].
func (c *Console) Standing() *wire.Event { return c.standing.Load() }

// Loaded tells owners how an edit went: why it is not running, or with nil that it is.
func (c *Console) Loaded(err error) {
	e := faultEvent(err, err != nil)
	if err != nil {
		c.standing.Store(e)
	} else {
		c.standing.Store(nil)
	}
	c.show(e)
}

// Report implements [host.Console].
func (c *Console) Report(err error) { c.show(faultEvent(err, false)) }

func (c *Console) show(e *wire.Event) {
	if h := c.world.Host(); h != nil {
		for _, owner := range h.Owners() {
			h.Post(owner, e)
		}
	}
}

func faultEvent(err error, stale bool) *wire.Event {
	shown := &wire.Fault{Stale: stale}
	if fault, ok := errors.AsType[*script.Fault](err); ok {
		source, column := fault.Excerpt()
		shown.Message, shown.Source, shown.Column = fault.Error(), source, uint32(column)
	} else if err != nil {
		shown.Message = words.Line(err.Error())
	}
	return &wire.Event{Kind: &wire.Event_Fault{Fault: shown}}
}
