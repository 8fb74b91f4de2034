package transcript

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// waitTime is how long the wait command waits, as in the terminal.
const waitTime = 10 * time.Second

// Find returns a world's transcripts: those beside its script, and those in its tests folder.
func Find(source script.Source) (files []string) {
	for _, dir := range []string{".", "tests"} {
		entries, _ := fs.ReadDir(source.Files, dir) // there may be no such folder
		for _, e := range entries {
			if strings.EqualFold(path.Ext(e.Name()), Extension) && !strings.HasPrefix(e.Name(), ".") {
				files = append(files, path.Join(dir, e.Name()))
			}
		}
	}
	return files
}

// Play plays one transcript on a fresh world. If it does not hold, the error is a [*Failure].
func Play(ctx context.Context, source script.Source, settings map[string]string, file string) (err error) {
	content, err := fs.ReadFile(source.Files, file)
	if err != nil {
		return err
	}
	steps, err := parse(source.Path(file), content)
	if err != nil {
		return err
	}
	p := &play{file: source.Path(file), waited: map[string][]string{}}
	program, err := script.Load(source, script.Options{Settings: settings, Log: func(_, text string) { p.logged = append(p.logged, text) }})
	if err != nil {
		return err
	}
	defer program.Close()
	if p.rig, err = NewRig(ctx, program); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.rig.Close()) }()
	for _, s := range steps {
		if err := errors.Join(ctx.Err(), p.step(s)); err != nil {
			return err
		}
	}
	return nil
}

type play struct {
	file   string
	rig    *Rig
	logged []string
	waited map[string][]string // by player: the lines since their last wait was met
}

func (p *play) step(s step) error {
	ok, err := p.act(s)
	if err != nil {
		return &Failure{p.file, s.line, err.Error()}
	}
	seen := map[string][]string{hostLog: slices.Concat(p.logged, p.rig.Faults)}
	for _, player := range p.rig.players {
		seen[player.Name] = p.collect(player)
	}
	if verb, wanted := text.FirstWord(s.command); verb == "wait" {
		p.waited[s.player] = p.waited[s.player][1+met(p.waited[s.player], wanted):]
	}
	faults := p.rig.Faults
	p.logged, p.rig.Faults = nil, nil

	expects := func(player string) bool {
		return slices.ContainsFunc(s.expect, func(e expectation) bool { return e.player == player && !e.absent })
	}
	switch {
	case len(faults) > 0 && !expects(hostLog):
		return &Failure{p.file, s.line, "the script failed:" + indented(faults)}
	case !ok && !expects(s.player):
		return &Failure{p.file, s.line, "this was refused:" + indented(seen[s.player])}
	}
	return p.check(s.expect, seen)
}

// collect takes the lines that have come to a player.
func (p *play) collect(player *Player) []string {
	lines := player.Lines
	p.waited[player.Name], player.Lines, player.Events = append(p.waited[player.Name], lines...), nil, nil
	return lines
}

func (p *play) act(s step) (ok bool, err error) {
	switch {
	case s.pass > 0:
		return true, p.rig.Pass(s.pass)
	case s.player == "":
		return true, p.rig.Restart(nil)
	}
	player := p.rig.Player(s.player)
	if err := player.Connect(); err != nil {
		return false, err
	}
	switch verb, rest := text.FirstWord(s.command); verb {
	case "":
		return true, nil
	case "quit":
		return true, player.Disconnect()
	case "wait":
		return true, p.wait(player, rest)
	}
	// What the command is shown to say must not be confused with the welcome before it.
	p.collect(player)
	if ok, err = player.Type(s.command); err != nil {
		return false, err
	}
	return ok, p.rig.Pass(wire.Tick) // for word to reach other scenes
}

func (p *play) wait(player *Player, wanted string) error {
	if wanted == "" {
		return errors.New("say what to wait for, as in: wait Trade complete")
	}
	for waited := time.Duration(0); waited <= waitTime; waited += wire.Tick {
		if met(slices.Concat(p.waited[player.Name], player.Lines), wanted) >= 0 {
			return nil
		}
		if err := p.rig.Pass(wire.Tick); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s did not see %q within %v", player.Name, wanted, waitTime)
}

// met returns the index of the line that ends a wait, or -1. Like the terminal, it ignores case.
func met(lines []string, wanted string) int {
	return slices.IndexFunc(lines, func(line string) bool { return containing(strings.ToLower(wanted))(strings.ToLower(line)) })
}

func containing(text string) func(string) bool {
	return func(line string) bool { return strings.Contains(words.Line(line), text) }
}

// check finds each player's expected lines, in order, among those that they saw.
func (p *play) check(expected []expectation, seen map[string][]string) error {
	next := map[string]int{}
	for _, e := range expected {
		lines, known := seen[e.player]
		if !known {
			return &Failure{p.file, e.line, fmt.Sprintf("no one called %q has joined", e.player)}
		}
		if e.absent {
			if slices.ContainsFunc(lines, containing(e.text)) {
				return &Failure{p.file, e.line, fmt.Sprintf("%s should not see %q, and saw:%s", e.player, e.text, indented(lines))}
			}
			continue
		}
		i := slices.IndexFunc(lines[next[e.player]:], containing(e.text))
		if i < 0 {
			return &Failure{p.file, e.line, fmt.Sprintf("%s should see %q next, and saw:%s", e.player, e.text, indented(lines))}
		}
		next[e.player] += i + 1
	}
	return nil
}

func indented(lines []string) string {
	if len(lines) == 0 {
		return " nothing"
	}
	return "\n    " + strings.Join(lines, "\n    ")
}
