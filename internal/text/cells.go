package text

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs for grids and rails.

const (
	// farthestRun is how many free cells in a line are counted.
	farthestRun = 99
	// A map reaches so many cells to each side of the player.
	mapAcross, mapDown = 19, 14
)

// headings is in the order of [wire.Heading].
func headings() []string { return []string{"north", "east", "south", "west"} }

type cell struct{ x, z int }

func cellOf(at geom.Vec) cell { return cell{int(math.Floor(at.X)), int(math.Floor(at.Z))} }

func (c cell) next(h wire.Heading) cell {
	return cell{c.x + [...]int{0, 1, 0, -1}[h&3], c.z + [...]int{-1, 0, 1, 0}[h&3]}
}

// headingVerbs returns a verb for each heading. The help is for them all.
func headingVerbs(usage, help string, read func(t turn, h wire.Heading, rest string) (*wire.Command, error)) (verbs []verb) {
	for h, name := range headings() {
		verbs = append(verbs, verb{usage: name + usage, aliases: []string{name[:1]}, read: func(t turn, rest string) (*wire.Command, error) {
			return read(t, wire.Heading(h), rest)
		}})
	}
	verbs[0].help = help + "; also: east, south, west, or n, e, s, w"
	return verbs
}

func mapVerb() verb {
	return verb{usage: "map", aliases: []string{"m"}, help: "the cells around you, with north at the top", read: turn.showMap}
}

func gridVerbs() []verb {
	return append(headingVerbs(" [STEPS]", "step", turn.step), mapVerb())
}

func railVerbs() []verb {
	toward := func(t turn, h wire.Heading, _ string) (*wire.Command, error) {
		return t.steer(headings()[h], &wire.Steer{Way: &wire.Steer_Heading{Heading: h}})
	}
	by := func(way string, quarters int32) func(turn, string) (*wire.Command, error) {
		return func(t turn, _ string) (*wire.Command, error) {
			return t.steer(way, &wire.Steer{Way: &wire.Steer_Turn{Turn: quarters}})
		}
	}
	return slices.Concat([]verb{
		{usage: "left", help: "turn at the next cell; also: right", read: by("left", -1)},
		{usage: "right", read: by("right", 1)},
	}, headingVerbs("", "turn that way", toward), []verb{mapVerb()})
}

func (t turn) step(h wire.Heading, rest string) (*wire.Command, error) {
	name := headings()[h]
	if rest != "" && rest != "1" {
		if _, ok := t.point(name + " " + rest); !ok {
			return nil, complain("Say how many steps, as in: %s 3", name)
		}
		return t.walk(name + " " + rest)
	}
	from := cellOf(t.player.At)
	t.whenDone(func(t turn) {
		if cellOf(t.player.At) != from {
			t.print("You step %s. %s", name, t.ways())
		}
	})
	return &wire.Command{Kind: &wire.Command_Step{Step: &wire.Step{Heading: h}}}, nil
}

func (t turn) steer(way string, steer *wire.Steer) (*wire.Command, error) {
	before, state, riding := t.scene.Riding(t.player)
	if !riding || state == wire.Ride_STATE_CRASHED {
		return nil, complain("You are not riding now.")
	}
	if t.scene.RideSpeed(t.player) == 0 {
		return nil, complain("You cannot turn until you are moving.")
	}
	if to, ok := steer.GetWay().(*wire.Steer_Heading); ok && to.Heading&1 == before&1 {
		return nil, complain("You are heading %s, and can only turn %s or %s.", headings()[before], headings()[(before+3)&3], headings()[(before+1)&3])
	}
	t.onArrival("You turn %s.", way)
	return &wire.Command{Kind: &wire.Command_Steer{Steer: steer}}, nil
}

func (t turn) kindAt(c cell) *wire.CellKind { return t.scene.CellKind(t.player, c.x, c.z) }

// run counts the cells in a line from the player that they see to be free.
func (t turn) run(h wire.Heading) (n int) {
	for c := cellOf(t.player.At).next(h); n < farthestRun; c, n = c.next(h), n+1 {
		if kind := t.kindAt(c); kind == nil || kind.GetSolid() {
			break
		}
	}
	return n
}

// ways says how far the player can see to go along each heading.
func (t turn) ways() string {
	var open []string
	for h, name := range headings() {
		if n := t.run(wire.Heading(h)); n > 0 {
			open = append(open, fmt.Sprintf("%s %d", name, n))
		}
	}
	if open == nil {
		return "There is no way on."
	}
	return "Open: " + strings.Join(open, ", ") + "."
}

func (t turn) showRide() {
	switch h, state, riding := t.scene.Riding(t.player); {
	case !riding:
		t.print("You are not riding now.")
	case state == wire.Ride_STATE_CRASHED:
		t.print("You have crashed.")
	default:
		t.print("You are heading %s. Free: %d m ahead, %d m left, %d m right.", headings()[h], t.run(h), t.run(h+3), t.run(h+1))
	}
}

// offset is a bearing in steps, as in "2 east, 1 north".
func (t turn) offset(to geom.Vec) string {
	from, there := cellOf(t.player.At), cellOf(to)
	var legs []string
	for h, n := range []int{from.z - there.z, there.x - from.x, there.z - from.z, from.x - there.x} {
		if n > 0 {
			legs = append(legs, fmt.Sprintf("%d %s", n, headings()[h]))
		}
	}
	if legs == nil {
		return "right here"
	}
	return strings.Join(legs, ", ")
}

// findFooting tells a newcomer to a grid of their ways, once the fog around them has lifted.
func (t turn) findFooting() {
	if t.newcomer && t.kindAt(cellOf(t.player.At)) != nil {
		t.newcomer = false
		t.showFooting()
	}
}

// noticeThings tells of things as they come out of the fog.
func (t turn) noticeThings(change *wire.Things) {
	if t.noticed == nil {
		return
	}
	for _, id := range change.GetRemoved() {
		delete(t.noticed, id)
	}
	var news []string
	for _, thing := range change.GetPut() {
		if at := thing.GetAt(); !t.noticed[thing.GetId()] && thing.GetKind() != wire.Thing_KIND_DECORATION && len(news) < maxListed {
			news = append(news, fmt.Sprintf("%s (%s)", thing.GetName(), t.offset(geom.Vec{X: float64(at.GetX()), Z: float64(at.GetZ())})))
		}
		t.noticed[thing.GetId()] = true
	}
	if news != nil {
		t.print("You see: %s.", strings.Join(news, "; "))
	}
}

// showMap draws in ASCII, with two characters for each cell, and leaves out rows and columns of fog.
func (t turn) showMap(string) (*wire.Command, error) {
	me := cellOf(t.player.At)
	marks, names := map[cell]rune{}, map[rune][]string{}
	put := func(at geom.Vec, mark rune, name string) {
		if c := cellOf(at); max(c.x-me.x, me.x-c.x) <= mapAcross && max(c.z-me.z, me.z-c.z) <= mapDown {
			if marks[c] = mark; !slices.Contains(names[mark], name) && len(names[mark]) < maxListed {
				names[mark] = append(names[mark], name)
			}
		}
	}
	for f := range t.scene.Sights(t.player) {
		put(f.Place, initial(f), t.label(f))
	}
	for _, p := range t.company() {
		put(p.At, '&', p.Name)
	}
	put(t.player.At, '@', "you")

	var rows []string
	indent := math.MaxInt
	for z := me.z - mapDown; z <= me.z+mapDown; z++ {
		var row strings.Builder
		for x := me.x - mapAcross; x <= me.x+mapAcross; x++ {
			row.WriteString(t.tile(cell{x, z}, marks))
		}
		if text := strings.TrimRight(row.String(), " "); text != "" {
			rows, indent = append(rows, text), min(indent, len(text)-len(strings.TrimLeft(text, " ")))
		}
	}
	for _, row := range rows {
		t.print("%s", row[indent:])
	}
	var legend []string
	for mark, those := range names {
		legend = append(legend, fmt.Sprintf("%c %s", mark, words.List(those, "or")))
	}
	slices.Sort(legend)
	t.print("%s", strings.Join(legend, "; "))
	return nil, nil
}

func (t turn) tile(c cell, marks map[cell]rune) string {
	switch kind := t.kindAt(c); {
	case marks[c] != 0:
		return string(marks[c]) + " "
	case kind == nil, t.walledIn(c):
		return "  "
	case kind.GetSolid():
		return "##"
	case kind.GetId() != "open":
		return "~~"
	}
	return ". "
}

// walledIn reports whether a cell and all that is seen around it are wall, as is true beyond the board.
func (t turn) walledIn(c cell) bool {
	for n := range 9 {
		if kind := t.kindAt(cell{c.x + n%3 - 1, c.z + n/3 - 1}); kind != nil && kind.GetId() != "wall" {
			return false
		}
	}
	return true
}

// initial returns an ASCII letter for a thing, which is a capital if the thing is in the way.
func initial(f *world.Form) rune {
	for _, r := range f.GetName() {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) {
			continue
		}
		if len(f.GetSolids()) > 0 {
			return unicode.ToUpper(r)
		}
		return unicode.ToLower(r)
	}
	return '?'
}
