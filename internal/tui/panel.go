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
	"github.com/charmbracelet/x/ansi"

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

// sidePanel returns the HUD, the map, its legend and the bags, in at most height rows.
func sidePanel(m *client.Mirror, terrain *space.Terrain, now time.Time, width, height int) []string {
	rows := hudRows(m, now, width)
	rows = rows[:min(len(rows), height/2)]
	x, y, z := m.Pose(now).Metres()
	c := newChart(terrain, geom.Vec{X: x, Y: y, Z: z}, width, min((height-len(rows))*3/5, width/2+1))
	c.paintGround(m)
	flying := m.Scene.GetRules().GetMovement() == wire.Movement_MOVEMENT_FLY
	for _, thing := range m.Things {
		for _, solid := range thing.GetSolids() {
			if !flying || float64(solid.GetTop()) > y && float64(solid.GetBottom()) < y+space.Height {
				c.fill(solid, mark{glyph: wall, color: lipgloss.BrightBlack})
			}
		}
	}
	nearest := c.putLandmarks(m, now)

	caption := fmt.Sprintf("↑ north · %.0f m across", c.scale*float64(width))
	if flying {
		caption += fmt.Sprintf(" · %.0f m up", y)
	}
	rows = append(append(rows, c.rows()...), toneAside.style().Render(caption))
	bags := bagRows(m)
	room := height - len(rows)
	for _, l := range nearest[:max(0, min(len(nearest), max(room-len(bags), room/2)))] {
		distance := fmt.Sprintf("%.0f m", math.Hypot(l.x-x, l.z-z))
		rows = append(rows, beside(l.paint(1)+" "+l.name, toneAside.style().Render(distance), width))
	}
	if rows = append(rows, bags...); len(rows) > height {
		rows = append(rows[:height-1], toneAside.style().Render(`… "bag" lists the rest`))
	}
	return rows
}

// boardPanel returns the map of a scene that is played on cells, and below it what its marks stand for.
func boardPanel(m *client.Mirror, now time.Time, width, height int) []string {
	x, _, z := m.Pose(now).Metres()
	c := boardChart(m, x, z, now, width, height)
	nearest := c.putLandmarks(m, now)
	rows := c.rows()
	overlayBanner(m, now, rows, c.width)

	var legend []string
	for _, l := range nearest {
		// With its space unbreakable, a mark stays with its name.
		if entry := l.paint(1) + "\u00a0" + l.name; !slices.Contains(legend, entry) {
			legend = append(legend, entry)
		}
	}
	wrapped := ansi.Wrap(strings.Join(legend, "  "), width, "")
	return append(rows, strings.Split(strings.ReplaceAll(wrapped, "\u00a0", " "), "\n")...)
}

// putLandmarks marks the player and all that they see, and returns the latter with the nearest first.
func (c *chart) putLandmarks(m *client.Mirror, now time.Time) []landmark {
	pose := m.Pose(now)
	x, _, z := pose.Metres()
	nearest := landmarks(m, now)
	slices.SortFunc(nearest, func(a, b landmark) int {
		return cmp.Or(cmp.Compare(math.Hypot(a.x-x, a.z-z), math.Hypot(b.x-x, b.z-z)), cmp.Compare(a.name, b.name))
	})
	// On a grid, a mark on the border would be taken for something in that cell.
	if m.Scene.GetRules().GetMovement() == wire.Movement_MOVEMENT_GRID {
		nearest = slices.DeleteFunc(nearest, func(l landmark) bool { return !c.holds(l.x, l.z) })
	}
	for _, l := range slices.Backward(nearest) {
		c.put(l.x, l.z, l.mark)
	}
	me := mark{glyph: '@', color: lipgloss.BrightYellow}
	switch m.Scene.GetRules().GetMovement() {
	case wire.Movement_MOVEMENT_FLY:
		me.glyph = arrow(pose)
	case wire.Movement_MOVEMENT_RAIL:
		ride := m.OwnRide()
		if ride == nil {
			return nearest
		}
		me.color, me.back = lipgloss.Black, rgb(ride.Rider.GetColor())
	}
	c.put(x, z, me)
	return nearest
}

func arrow(p wire.Pose) rune { return []rune("↓↘→↗↑↖←↙")[(p.Yaw+16)/32] }

func landmarks(m *client.Mirror, now time.Time) []landmark {
	var all []landmark
	if m.Scene.GetRules().GetMovement() == wire.Movement_MOVEMENT_RAIL {
		all = riders(m, now)
	} else {
		for other := range m.Others() {
			x, _, z := other.Pose.Metres()
			l := landmark{mark{glyph: '●', color: hueColor(other.Profile.GetHue())}, client.Printable(other.Profile.GetName()), x, z}
			if badge := other.Profile.GetBadge().GetText(); badge != "" {
				l.name += " (" + client.Printable(badge) + ")"
			}
			all = append(all, l)
		}
	}
	for id, thing := range m.Things {
		riding := slices.ContainsFunc(m.Rides, func(r *client.Ride) bool { return r.Rider.GetThing() == id })
		if thing.GetKind() != wire.Thing_KIND_DECORATION && !riding {
			at := thing.GetAt()
			all = append(all, landmark{markOf(thing, m.Scene.GetRules()), client.Printable(thing.GetName()), float64(at.GetX()), float64(at.GetZ())})
		}
	}
	return all
}

func riders(m *client.Mirror, now time.Time) (all []landmark) {
	own := m.OwnRide()
	for _, ride := range m.Rides {
		if ride == own {
			continue
		}
		pose := ride.Pose(now)
		x, _, z := pose.Metres()
		l := landmark{mark{arrow(pose), lipgloss.Black, rgb(ride.Rider.GetColor())}, client.Printable(ride.Rider.GetName()), x, z}
		if ride.Latest.GetState() == wire.Ride_STATE_CRASHED {
			l.glyph = 'x'
		}
		all = append(all, l)
	}
	return all
}

// markOf tells things apart on a grid, where they matter most: by their own colour, and by a capital
// for those that are in the way.
func markOf(thing *wire.Thing, rules *wire.Rules) mark {
	switch thing.GetKind() {
	case wire.Thing_KIND_PORTAL:
		return mark{glyph: '∩', color: lipgloss.Magenta}
	case wire.Thing_KIND_PILE:
		return mark{glyph: '*', color: lipgloss.Green}
	}
	m := mark{glyph: initial(thing.GetId()), color: lipgloss.Cyan}
	if !playedOnCells(rules) {
		return m
	}
	if parts := thing.GetLook().GetParts(); len(parts) > 0 {
		m.color = rgb(parts[0].GetColor())
	}
	if len(thing.GetSolids()) == 0 {
		m.glyph = unicode.ToLower(m.glyph)
	}
	return m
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
			rows = append(rows, stackText(m, stack))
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
