package text

import (
	"cmp"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file makes commands of the inputs that a script declares. One that is held lasts until its
// name is typed with this word after it.
const letGo = "off"

// input returns the press or the release that a line names, or nil.
func (t turn) input(line string) *wire.Command {
	key := words.Key(line)
	for _, input := range t.scene.Inputs(t.player) {
		id := input.GetId()
		release := input.GetHeld() && key == words.Key(id+" "+letGo)
		press := key == words.Key(id) || input.GetHeld() && key == words.Key(id+" on")
		switch {
		case !press && !release:
			continue
		case release:
			t.onArrival("You let go of %s.", id)
		case input.GetHeld():
			t.onArrival("You hold %s, until you type: %s %s", id, id, letGo)
		}
		return &wire.Command{Kind: &wire.Command_Press{Press: &wire.Press{Input: id, Release: release}}}
	}
	return nil
}

// inputLines returns all that can be typed for the player's inputs.
func (t turn) inputLines() (lines []string) {
	for _, input := range t.scene.Inputs(t.player) {
		if lines = append(lines, input.GetId()); input.GetHeld() {
			lines = append(lines, input.GetId()+" "+letGo)
		}
	}
	return lines
}

func (t turn) helpWithInputs() {
	for _, input := range t.scene.Inputs(t.player) {
		usage := input.GetId()
		if input.GetHeld() {
			usage += " [" + letGo + "]"
		}
		t.helpLine(usage, cmp.Or(input.GetLabel(), "a control of this game"))
	}
}

// showControls names what this scene adds to the usual commands.
func (t turn) showControls() {
	var names []string
	for _, v := range t.movementVerbs() {
		names = append(names, v.name())
	}
	if names = append(names, t.inputLines()...); len(names) > 0 {
		t.print("Controls: %s", strings.Join(names, ", "))
	}
}
