package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs of flight, which all go by the flyer's own axes.

const (
	// Metres and degrees, where none are typed.
	usualFlight, usualTurn = 5, 45
	longestFlight          = 10_000
)

func flightVerbs() []verb {
	along := func(set func(f *wire.Fly, metres float32)) func(turn, string) (*wire.Command, error) {
		return func(t turn, rest string) (*wire.Command, error) {
			metres, ok := quantity(strings.TrimSuffix(rest, "m"), usualFlight, longestFlight)
			if !ok {
				return nil, complain("Say how many metres, as in: forward 10")
			}
			fly := new(wire.Fly)
			set(fly, float32(metres))
			return t.fly(fly), nil
		}
	}
	return []verb{
		{usage: "forward [METRES]", aliases: []string{"f", "ahead"}, help: "also: back, left, right", read: along(func(f *wire.Fly, m float32) { f.Forward = m })},
		{usage: "back", read: along(func(f *wire.Fly, m float32) { f.Forward = -m })},
		{usage: "left", read: along(func(f *wire.Fly, m float32) { f.Right = -m })},
		{usage: "right", read: along(func(f *wire.Fly, m float32) { f.Right = m })},
		{usage: "rise [METRES]", aliases: []string{"up"}, help: "the way that your head points; also: sink", read: along(func(f *wire.Fly, m float32) { f.Up = m })},
		{usage: "sink", aliases: []string{"down"}, read: along(func(f *wire.Fly, m float32) { f.Up = -m })},
		rotation("yaw", "left", "right", func(f *wire.Fly, radians float32) { f.Yaw = radians }, "turn"),
		rotation("pitch", "up", "down", func(f *wire.Fly, radians float32) { f.Pitch = radians }),
		rotation("roll", "right", "left", func(f *wire.Fly, radians float32) { f.Roll = radians }),
	}
}

// rotation returns the verb for turning about one axis, as in "roll 180" or "pitch down 30".
func rotation(name, positive, negative string, set func(f *wire.Fly, radians float32), aliases ...string) verb {
	read := func(t turn, rest string) (*wire.Command, error) {
		way, after := FirstWord(rest)
		if way == positive || way == negative {
			rest = after
		}
		degrees, ok := quantity(strings.TrimSuffix(rest, "°"), usualTurn, 360)
		if !ok {
			return nil, complain("Say which way, and up to 360 degrees, as in: %s %s 90", name, positive)
		}
		if way == negative {
			degrees = -degrees
		}
		fly := new(wire.Fly)
		set(fly, float32(degrees*math.Pi/180))
		return t.fly(fly), nil
	}
	return verb{
		usage: name + " [DEGREES]", aliases: aliases, read: read, objects: always(positive, negative),
		help: fmt.Sprintf("%s; or, as in: %s %s 90", positive, name, negative),
	}
}

// quantity reads a number that is no further from 0 than most.
func quantity(typed string, usual, most float64) (float64, bool) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return usual, true
	}
	n, err := strconv.ParseFloat(typed, 64)
	return n, err == nil && math.Abs(n) <= most
}

func (t turn) fly(fly *wire.Fly) *wire.Command {
	t.whenDone(turn.showAttitude)
	return &wire.Command{Kind: &wire.Command_Fly{Fly: fly}}
}

// showAttitude says how high a flyer is, and how they are turned.
func (t turn) showAttitude() {
	pose := t.player.Pose()
	pitch, roll := pose.Angles()
	yaw := pose.Radians()
	// Past the vertical, the same rotation reads better as facing the other way, upside down.
	if math.Abs(pitch) > math.Pi/2 {
		yaw, pitch, roll = yaw+math.Pi, math.Copysign(math.Pi, pitch)-pitch, roll-math.Copysign(math.Pi, roll)
	}
	facts := []string{fmt.Sprintf("%.0f m up", math.Abs(t.player.At.Y)), "facing " + direction(yaw)}
	tilted := func(radians float64, format, positive, negative string) {
		if radians < 0 {
			positive = negative
		}
		// A pose has angles to within a degree and a half.
		if degrees := 5 * math.Round(math.Abs(radians)*180/math.Pi/5); degrees == 180 {
			facts = append(facts, "upside down")
		} else if degrees > 0 {
			facts = append(facts, fmt.Sprintf(format, degrees, positive))
		}
	}
	tilted(pitch, "nose %.0f° %s", "down", "up")
	tilted(roll, "rolled %.0f° %s", "right", "left")
	t.print("You are %s.", words.List(facts, "and"))
}
