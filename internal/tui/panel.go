package tui

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"charm.land/lipgloss/v2"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/wire"
)

// landmark is something that the map shows and its legend names.
type landmark struct {
	mark
	name string
	x, z float64
}

// sidePanel returns the map, its legend and the bags, in at most height rows.
func sidePanel(m *client.Mirror, terrain *space.Terrain, now time.Time, width, height int) []string {
	x, y, z := m.Pose(now).Metres()
	nearest := landmarks(m)
	slices.SortFunc(nearest, func(a, b landmark) int {
		return cmp.Or(cmp.Compare(math.Hypot(a.x-x, a.z-z), math.Hypot(b.x-x, b.z-z)), cmp.Compare(a.name, b.name))
	})

	c := newChart(terrain, geom.Vec{X: x, Y: y, Z: z}, width, min(height*3/5, width/2+1))
	for _, thing := range m.Things {
		for _, solid := range thing.GetSolids() {
			c.fill(solid, mark{wall, lipgloss.BrightBlack})
		}
	}
	for _, l := range slices.Backward(nearest) {
		c.put(l.x, l.z, l.mark)
	}
	c.put(x, z, mark{'@', lipgloss.BrightYellow})

	rows := append(c.rows(), toneAside.style().Render(fmt.Sprintf("↑ north · %.0f m across", c.scale*float64(width))))
	bags := bagRows(m)
	room := height - len(rows)
	for _, l := range nearest[:max(0, min(len(nearest), max(room-len(bags), room/2)))] {
		distance := fmt.Sprintf(" %.0f m", math.Hypot(l.x-x, l.z-z))
		rows = append(rows, l.paint(1)+" "+fit(l.name, width-2-len(distance))+toneAside.style().Render(distance))
	}
	if rows = append(rows, bags...); len(rows) > height {
		rows = append(rows[:height-1], toneAside.style().Render(`… "bag" lists the rest`))
	}
	return rows
}

func landmarks(m *client.Mirror) []landmark {
	var all []landmark
	for _, thing := range m.Things {
		l := landmark{name: client.Printable(thing.GetName()), x: float64(thing.GetAt().GetX()), z: float64(thing.GetAt().GetZ())}
		switch thing.GetKind() {
		case wire.Thing_KIND_DECORATION:
			continue
		case wire.Thing_KIND_PORTAL:
			l.mark = mark{'∩', lipgloss.Magenta}
		case wire.Thing_KIND_PILE:
			l.mark = mark{'*', lipgloss.Green}
		default:
			l.mark = mark{initial(thing.GetId()), lipgloss.Cyan}
		}
		all = append(all, l)
	}
	for other := range m.Others() {
		x, _, z := other.Pose.Metres()
		all = append(all, landmark{mark{'●', hueColor(other.Profile.GetHue())}, client.Printable(other.Profile.GetName()), x, z})
	}
	return all
}

// initial returns a letter that is sure to be one cell wide.
func initial(id string) rune {
	for _, r := range id {
		if r <= unicode.MaxASCII && unicode.IsLetter(r) {
			return unicode.ToUpper(r)
		}
	}
	return '?'
}

// hueColor returns the terminal's colour that is nearest to a hue in degrees.
func hueColor(hue uint32) color.Color {
	wheel := [...]color.Color{lipgloss.Red, lipgloss.Yellow, lipgloss.Green, lipgloss.Cyan, lipgloss.Blue, lipgloss.Magenta}
	return wheel[(hue+30)%360/60]
}

func bagRows(m *client.Mirror) []string {
	var rows []string
	for _, bag := range m.Bags.GetBags() {
		rows = append(rows, "", toneTyped.style().Render(capitalized(client.Printable(cmp.Or(bag.GetName(), bag.GetId())))))
		if len(bag.GetStacks()) == 0 {
			rows = append(rows, toneAside.style().Render("empty"))
		}
		for _, stack := range bag.GetStacks() {
			name := cmp.Or(m.Items[stack.GetItem()].GetName(), stack.GetItem())
			rows = append(rows, fmt.Sprintf("%s x%d", client.Printable(name), stack.GetCount()))
		}
	}
	return rows
}

func capitalized(s string) string {
	for _, first := range s {
		return string(unicode.ToUpper(first)) + strings.TrimPrefix(s, string(first))
	}
	return ""
}
