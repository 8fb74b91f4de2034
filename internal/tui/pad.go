package tui

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// A terminal tells of no key going up, only of its repeats. The first comes within firstRepeat
	// and the others within nextRepeat.
	firstRepeat, nextRepeat = 700 * time.Millisecond, 150 * time.Millisecond
	// What one press does to a flyer: metres, and radians.
	flightStride, flightTurn = 6, math.Pi / 8
	functionKeys             = 12
)

// pad turns keys into a game's commands. It has the keyboard while the prompt is empty.
type pad struct {
	lastKey   string
	lastPress time.Time
	releases  map[string]time.Time // of the held inputs, by id
}

// press returns the command for a key, if any, and whether the key is the game's.
func (p *pad) press(m *client.Mirror, key string, now time.Time) (command *wire.Command, mine bool) {
	repeated := key == p.lastKey && now.Sub(p.lastPress) < nextRepeat
	p.lastKey, p.lastPress = key, now
	rules := m.Scene.GetRules()
	for i, input := range rules.GetInputs() {
		if slices.Contains(inputKeys(i), key) {
			return p.input(input, repeated, now), true
		}
	}
	heading := slices.Index([]string{"up", "right", "down", "left"}, key)
	switch movement := rules.GetMovement(); {
	case movement == wire.Movement_MOVEMENT_FLY:
		return flight(key)
	case heading < 0 || !playedOnCells(rules):
		return nil, false
	case repeated && (movement == wire.Movement_MOVEMENT_RAIL || m.RestEnds.Sub(now) > nextRepeat):
		return nil, true // a step would wait its turn, and so be taken after the key is let go
	case movement == wire.Movement_MOVEMENT_RAIL:
		return &wire.Command{Kind: &wire.Command_Steer{Steer: &wire.Steer{Way: &wire.Steer_Heading{Heading: wire.Heading(heading)}}}}, true
	}
	return &wire.Command{Kind: &wire.Command_Step{Step: &wire.Step{Heading: wire.Heading(heading)}}}, true
}

// inputKeys returns the keys of a scene's i-th input. Letters are left for typing.
func inputKeys(i int) []string {
	switch {
	case i == 0:
		return []string{"space", "f1"}
	case i < functionKeys:
		return []string{fmt.Sprint("f", i+1)}
	}
	return nil
}

func (p *pad) input(input *wire.Input, repeated bool, now time.Time) *wire.Command {
	id := input.GetId()
	if input.GetHeld() {
		if p.releases == nil {
			p.releases = map[string]time.Time{}
		}
		if _, repeated = p.releases[id]; repeated {
			p.releases[id] = now.Add(2 * nextRepeat)
		} else {
			p.releases[id] = now.Add(firstRepeat)
		}
	}
	if repeated {
		return nil
	}
	return &wire.Command{Kind: &wire.Command_Press{Press: &wire.Press{Input: id}}}
}

// released returns the commands for the held inputs whose keys have stopped repeating.
func (p *pad) released(now time.Time) (commands []*wire.Command) {
	for id, due := range p.releases {
		if now.After(due) {
			delete(p.releases, id)
			commands = append(commands, &wire.Command{Kind: &wire.Command_Press{Press: &wire.Press{Input: id, Release: true}}})
		}
	}
	return commands
}

func flight(key string) (*wire.Command, bool) {
	fly, mine := map[string]*wire.Fly{
		"up":          {Forward: flightStride},
		"down":        {Forward: -flightStride},
		"left":        {Yaw: flightTurn},
		"right":       {Yaw: -flightTurn},
		"shift+up":    {Up: flightStride},
		"shift+down":  {Up: -flightStride},
		"shift+left":  {Right: -flightStride},
		"shift+right": {Right: flightStride},
	}[key]
	if !mine {
		return nil, false
	}
	return &wire.Command{Kind: &wire.Command_Fly{Fly: fly}}, true
}

// padHints names the game's keys, or returns "" in a scene that has none.
func padHints(rules *wire.Rules) string {
	hints := map[wire.Movement][]string{
		wire.Movement_MOVEMENT_FLY:  {"↑↓ fly", "←→ turn", "Shift+↑↓ rise, sink"},
		wire.Movement_MOVEMENT_GRID: {"Arrows step"},
		wire.Movement_MOVEMENT_RAIL: {"Arrows steer"},
	}[rules.GetMovement()]
	for i, input := range rules.GetInputs() {
		if keys := inputKeys(i); keys != nil {
			hints = append(hints, capitalized(keys[0])+" "+client.Printable(input.GetId()))
		}
	}
	return strings.Join(hints, " · ")
}
