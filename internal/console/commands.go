package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/version"
	"github.com/diorama-worlds/diorama/internal/words"
)

type command struct {
	usage, help string
	run         func(t turn, ctx context.Context, rest string) (string, error)
}

func (c command) name() string {
	name, _ := firstWord(c.usage)
	return name
}

// accepts checks that what follows a command's name fits its usage.
func (c command) accepts(rest string) error {
	switch _, wanted := firstWord(c.usage); {
	case wanted == "" && rest != "":
		return fmt.Errorf("%s takes nothing after it; see help, or put eval before code", c.name())
	case rest == "" && wanted != "" && !strings.HasPrefix(wanted, "["):
		return fmt.Errorf("to %s, type %s", c.help, c.usage)
	}
	return nil
}

func commandNames() (names []string) {
	for _, c := range commands() {
		names = append(names, c.name())
	}
	return names
}

func commands() []command {
	return []command{
		{"eval CODE", "run code as a handler, with world, scene and me in scope", turn.eval},
		{"me", "show your character", turn.me},
		{"entities", "list the scenes and items, and the things and players here", turn.entities},
		{"scene [ID]", "show or choose the scene that the terminal's code runs in", turn.chooseScene},
		{"load", "load the script again", turn.load},
		{"reset", "start the world afresh, keeping a snapshot of it", turn.reset},
		{"saveState NAME", "take a snapshot", turn.saveState},
		{"loadState NAME", "go back to a snapshot", turn.loadState},
		{"name", "show the world's name", func(t turn, _ context.Context, _ string) (string, error) { return t.host.Program().World.Name, nil }},
		{"version", "show Diorama's version", func(turn, context.Context, string) (string, error) { return "Diorama " + version.Current, nil }},
		{"memstats", "show the host's use of memory", turn.memstats},
		{"echo [TEXT]", "print the text", func(_ turn, _ context.Context, text string) (string, error) { return text, nil }},
		{"help", "list these commands", turn.help},
	}
}

// turn is one line's view of the world.
type turn struct {
	*Console
	host      *host.Host
	character string // "" at the terminal
}

// vantage is where the asker is. The terminal follows an owner who is playing, until it chooses a scene.
func (t turn) vantage() host.Vantage {
	t.mu.Lock()
	defer t.mu.Unlock()
	from := host.Vantage{Character: t.character, Scene: cmp.Or(t.scene, t.host.Program().World.Start)}
	if t.character == "" && t.scene == "" {
		if owners := t.host.Owners(); len(owners) > 0 {
			from.Character = slices.Min(owners)
		}
	}
	return from
}

func (t turn) visit(work func(host.Visit) error) error {
	done := make(chan error, 1)
	t.host.Visit(t.vantage(), work, func(err error) { done <- err })
	return cmp.Or(<-done, t.host.Journal.Sync())
}

// do runs a line, which is a command if it starts with the name of one, and otherwise code.
func (t turn) do(ctx context.Context, line string) (string, error) {
	name, rest := firstWord(line)
	for _, c := range commands() {
		if strings.EqualFold(c.name(), name) {
			if err := c.accepts(rest); err != nil {
				return "", err
			}
			return c.run(t, ctx, rest)
		}
	}
	answer, err := t.eval(ctx, line)
	if err != nil && plainWords.MatchString(line) {
		hint := cmp.Or(words.Hint(name, slices.Values(commandNames())), "; type help for a list")
		return "", fmt.Errorf("%q is not a command, and as code it fails (%s)%s", name, err.Error(), hint)
	}
	return answer, err
}

// plainWords matches a line that is more likely meant as a command than as code.
var plainWords = regexp.MustCompile(`^\pL+( [\pL\pN-]+)*$`)

func (t turn) eval(_ context.Context, code string) (result string, err error) {
	err = t.visit(func(v host.Visit) (err error) {
		result, err = v.Script.Eval(v.Tx, v.Player, code)
		return err
	})
	return result, err
}

func (t turn) me(ctx context.Context, _ string) (string, error) {
	switch {
	case t.vantage().Character != "":
	case len(t.host.Owners()) > 0:
		return "", errors.New("code runs in a scene that you chose; type scene - to follow the owner again")
	default:
		return "", errors.New("no owner is playing; open the Owner link")
	}
	return t.eval(ctx, `({ id: me.id, name: me.name, scene: scene.id, at: me.at, team: me.team, state: { ...me.state },
		bag: Object.fromEntries(Object.keys(world.items).map((id) => [id, me.bag.count(id)]).filter(([, n]) => n > 0)) })`)
}

func (t turn) entities(context.Context, string) (string, error) {
	defined := t.host.Program().World
	list := func(what string, ids []string) string {
		return fmt.Sprintf("%s (%d): %s", what, len(ids), strings.Join(ids, ", "))
	}
	var scenes, here []string
	for _, def := range defined.Order {
		scenes = append(scenes, def.ID)
	}
	err := t.visit(func(v host.Visit) error {
		names := v.Players()
		for i, id := range names {
			facts, _ := v.Tx.Player(id) // they are here
			names[i] = facts.Name
		}
		scene := v.Instance().Scene
		here = []string{list("Things in "+scene, v.Things()), list("Players in "+scene, names)}
		return nil
	})
	return strings.Join(append([]string{list("Scenes", scenes), list("Items", slices.Sorted(maps.Keys(defined.Items)))}, here...), "\n"), err
}

func (t turn) chooseScene(_ context.Context, id string) (string, error) {
	switch scenes := t.host.Program().World.Scenes; {
	case id != "" && t.character != "":
		return "", fmt.Errorf("here, code runs where you are; to go there, type me.teleport(%q)", id)
	case id != "" && id != "-" && scenes[id] == nil:
		return "", fmt.Errorf("there is no scene %q%s", id, words.Hint(id, maps.Keys(scenes)))
	case id != "":
		t.mu.Lock()
		if t.scene = id; id == "-" {
			t.scene = ""
		}
		t.mu.Unlock()
	}
	err := t.visit(func(v host.Visit) error { id = v.Instance().Scene; return nil })
	return "Code runs in " + id + ".", err
}

func (t turn) load(context.Context, string) (string, error) {
	return "Loaded.", t.world.Reload()
}

func (t turn) reset(ctx context.Context, _ string) (string, error) {
	replaced, err := t.world.Reset(ctx)
	return "The world is as new. To undo that: loadState " + replaced, err
}

func (t turn) saveState(ctx context.Context, name string) (string, error) {
	return "Saved.", t.world.SaveSnapshot(ctx, name)
}

func (t turn) loadState(ctx context.Context, name string) (string, error) {
	replaced, err := t.world.LoadSnapshot(ctx, name)
	return "Loaded. To undo that: loadState " + replaced, err
}

func (turn) memstats(context.Context, string) (string, error) {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return fmt.Sprintf("Heap in use: %.1f MB\nFrom the system: %.1f MB, besides scripts' own\nCollections: %d\nGoroutines: %d",
		float64(m.HeapAlloc)/1e6, float64(m.Sys-m.HeapReleased)/1e6, m.NumGC, runtime.NumGoroutine()), nil
}

func (turn) help(context.Context, string) (string, error) {
	var lines []string
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("%-15s %s", c.usage, c.help))
	}
	return strings.Join(append(lines, "Any other line is code too."), "\n"), nil
}
