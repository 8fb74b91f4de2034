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
func Play(ctx context.Context, source script.Source, settings map[string]string, file string) error {
	content, err := fs.ReadFile(source.Files, file)
	if err != nil {
		return err
	}
	return Check(ctx, source, settings, source.Path(file), content)
}

// Check is [Play] for a transcript that need not be among the world's files.
func Check(ctx context.Context, source script.Source, settings map[string]string, file string, content []byte) error {
	steps, err := parse(file, content)
	if err != nil {
		return err
	}
	return perform(ctx, source, settings, file, steps, func(s *step, seen sight) error { return s.judge(file, seen) })
}

// perform plays steps on a fresh world, and shows each to review with what was seen.
func perform(ctx context.Context, source script.Source, settings map[string]string, file string, steps []step, review func(*step, sight) error) (err error) {
	p, err := begin(ctx, source, settings, file)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.end()) }()
	for i := range steps {
		seen, err := p.step(&steps[i])
		if err == nil {
			err = review(&steps[i], seen)
		}
		if err := errors.Join(ctx.Err(), err); err != nil {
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

func begin(ctx context.Context, source script.Source, settings map[string]string, file string) (*play, error) {
	p := &play{file: file, waited: map[string][]string{}}
	program, err := script.Load(source, script.Options{Settings: settings, Log: func(_, text string) { p.logged = append(p.logged, text) }})
	if err != nil {
		return nil, err
	}
	if p.rig, err = NewRig(ctx, program); err != nil {
		program.Close()
		return nil, err
	}
	return p, nil
}

func (p *play) end() error {
	defer p.rig.program.Close()
	return p.rig.Close()
}

// sight is what came of a step.
type sight struct {
	lines   map[string][]string // by player, and for the log
	players []string            // as they joined
	faults  []string
	refused bool
}

func (p *play) step(s *step) (sight, error) {
	ok, err := p.act(s)
	if err != nil {
		return sight{}, &Failure{p.file, s.line, err.Error()}
	}
	seen := sight{lines: map[string][]string{hostLog: slices.Concat(p.logged, p.rig.Faults)}, faults: p.rig.Faults, refused: !ok}
	for _, player := range p.rig.players {
		seen.lines[player.Name], seen.players = p.collect(player), append(seen.players, player.Name)
	}
	if verb, wanted := text.FirstWord(s.command); verb == "wait" {
		p.waited[s.player] = p.waited[s.player][1+met(p.waited[s.player], wanted):]
	}
	p.logged, p.rig.Faults = nil, nil
	return seen, nil
}

// collect takes the lines that have come to a player.
func (p *play) collect(player *Player) []string {
	lines := player.Lines
	p.waited[player.Name], player.Lines, player.Events = append(p.waited[player.Name], lines...), nil, nil
	return lines
}

func (p *play) act(s *step) (ok bool, err error) {
	if s.direction != nil {
		return true, s.direction(p)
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

func (p *play) goal(name string) error {
	if p.rig.program.World.Goal == nil {
		return errors.New("the script declares no world.goal")
	}
	player := p.rig.Player(name)
	if player.Peer == nil {
		return fmt.Errorf("no one called %q is playing", name)
	}
	if reached, err := player.Reached(); reached || err != nil {
		return err
	}
	return fmt.Errorf("%s has not met the goal", name)
}

func (p *play) crown(name string) error {
	player := p.rig.Player(name)
	if player.Owner = true; player.Peer != nil {
		return fmt.Errorf("%s is already playing; put this step before they join", name)
	}
	return nil
}
