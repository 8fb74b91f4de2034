// Package text is play in words: a line goes in, and lines and menus come out. It runs on the host,
// so the terminal, the browser and transcript tests share it, and it turns lines into the same
// commands that a 3D client sends.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// Whereabouts is a connected player.
type Whereabouts struct {
	Name     string
	Scene    *world.SceneDef
	Instance world.Instance
	Owner    bool
}

// Roster lists the players of every scene.
type Roster interface {
	Everyone() []Whereabouts
	Find(name string) (world.Acquaintance, bool)
}

// Console is one player's text play. It belongs to their scene's goroutine.
type Console struct {
	roster Roster
	extra  map[string]string // the help for each command that the host adds

	lines []string
	last  []string // go after the other lines of a turn, since they say what to type next

	menu     *menu // what a number picks from
	standing *menu // that of the open dialogue or prompt, which outlasts the others
	dialogue *menu
	shop     *menu
	prompt   *wire.Prompt
	trade    *wire.Trade
	invited  bool
	group    string   // its members, as last told
	arrival  struct { // is said if the command succeeds
		seq uint64
		say func(turn)
	}
	hud      hud
	newcomer bool            // to a grid, who has yet to be told of their ways
	noticed  map[string]bool // the things in sight, by id; nil in a scene without fog
}

// NewConsole returns a console that also accepts the extra commands, given with their help.
func NewConsole(roster Roster, extra map[string]string) *Console {
	return &Console{roster: roster, extra: extra}
}

// Lines returns what has been written since the last call.
func (c *Console) Lines() []string {
	lines := slices.Concat(c.lines, c.last)
	c.lines, c.last = nil, nil
	return lines
}

func (c *Console) print(format string, args ...any) {
	c.lines = append(c.lines, strings.Split(fmt.Sprintf(format, args...), "\n")...)
}

// turn is one line being read, for a player in a scene.
type turn struct {
	*Console
	scene  *world.Scene
	player *world.Player
	seq    uint64
	line   *wire.Line
}

// Interpret returns the command that a line means. If there is none, it has written the answer, and
// ok says whether the line made sense. An extra command comes back as the line itself.
func (c *Console) Interpret(scene *world.Scene, p *world.Player, seq uint64, line *wire.Line) (command *wire.Command, ok bool) {
	command, err := turn{c, scene, p, seq, line}.read(strings.TrimSpace(line.GetText()))
	if err != nil {
		c.print("%s", words.Line(err.Error()))
		return nil, false
	}
	if command != nil {
		command.Seq = seq
	}
	return command, true
}

// FirstWord splits a line into the key of its first word, and the rest.
func FirstWord(line string) (key, rest string) {
	line = strings.TrimSpace(line)
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		end = len(line)
	}
	return words.Key(line[:end]), strings.TrimSpace(line[end:])
}

func (t turn) read(line string) (*wire.Command, error) {
	first, rest := FirstWord(line)
	v := t.findVerb(first)
	switch _, notNumber := strconv.ParseFloat(line, 64); {
	case line == "":
		return nil, nil
	case notNumber == nil:
		return t.number(line)
	case v != nil && v.verbatim:
		return v.read(t, rest)
	}
	if press := t.input(line); press != nil {
		return press, nil
	}
	// An author's action wins over a built-in verb of the same name, as in "move rock".
	command, err := t.action(strings.Fields(words.Line(line)))
	switch _, added := t.extra[first]; {
	case command != nil:
		return command, nil
	case added:
		return &wire.Command{Kind: &wire.Command_Line{Line: t.line}}, nil
	case v != nil && v.needy && rest == "":
		return nil, complain("Type: %s", v.usage)
	case v != nil:
		return v.read(t, words.Line(rest))
	case err != nil:
		return nil, err
	case t.prompt.GetId() != 0:
		return t.answer(line)
	case slices.Contains(world.Gestures(), first):
		return t.emote(first)
	}
	return nil, t.unknownVerb(line)
}

// complaint is an error that is a sentence for the player.
type complaint string

func (c complaint) Error() string { return string(c) }

func complain(format string, args ...any) error { return complaint(fmt.Sprintf(format, args...)) }

// menu is a numbered list of things to do.
type menu struct {
	options []option
	lasting bool // it can be picked from again
}

type option struct {
	label string
	pick  func(turn) (*wire.Command, error)
}

// send is an option's pick that gives a fixed command.
func send(command *wire.Command) func(turn) (*wire.Command, error) {
	return func(turn) (*wire.Command, error) { return proto.CloneOf(command), nil }
}

func (c *Console) offer(m *menu) {
	c.menu, c.last = m, nil
	for i, o := range m.options {
		c.last = append(c.last, fmt.Sprintf("  %d. %s", i+1, o.label))
	}
}

// stand offers the menu of a dialogue or a prompt, or with nil withdraws it.
func (c *Console) stand(m *menu) {
	if m != nil {
		c.offer(m)
	} else if c.menu == c.standing {
		c.menu = nil
	}
	c.standing = m
}

// closeShop keeps a stray number from buying something.
func (c *Console) closeShop() {
	if c.menu == c.shop {
		c.menu = c.standing
	}
}

func (t turn) number(typed string) (*wire.Command, error) {
	m := t.menu
	if m == nil && t.prompt.GetId() != 0 {
		return t.answer(typed)
	}
	if m == nil {
		return nil, complain("There is no menu to pick from.")
	}
	n, err := strconv.Atoi(strings.TrimSuffix(typed, "."))
	if err != nil || n < 1 || n > len(m.options) {
		return nil, complain("Pick a number from 1 to %d.", len(m.options))
	}
	if !m.lasting {
		t.menu = t.standing
	}
	return m.options[n-1].pick(t)
}
