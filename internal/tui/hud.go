package tui

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	barCells = 12
	// maxScores is how many rows of a scoreboard the panel has room for.
	maxScores = 8
)

// hudRows returns the gauges, in rows of at most width cells.
func hudRows(m *client.Mirror, now time.Time, width int) (rows []string) {
	for _, g := range m.Gauges {
		style, label := tinted(g.Color), toneAside.style().Render(client.Printable(g.GetLabel()))
		var value string
		switch kind := g.GetKind().(type) {
		case *wire.Gauge_Text:
			value = client.Printable(kind.Text)
		case *wire.Gauge_Timer:
			left := int(math.Ceil(g.Left(now).Seconds()))
			value = fmt.Sprintf("%d:%02d", left/60, left%60)
		case *wire.Gauge_Bar_:
			value = bar(kind.Bar)
		case *wire.Gauge_Scores_:
			rows = append(append(rows, label), scoreRows(kind.Scores.GetRows(), width)...)
			continue
		}
		rows = append(rows, beside(label, style.Render(value), width))
	}
	return rows
}

func bar(b *wire.Gauge_Bar) string {
	full := min(max(int(math.Round(barCells*b.GetValue()/b.GetMax())), 0), barCells)
	return fmt.Sprintf("%s%s %.4g/%.4g", strings.Repeat("■", full), strings.Repeat("·", barCells-full), b.GetValue(), b.GetMax())
}

func scoreRows(scores []*wire.Gauge_Scores_Row, width int) (rows []string) {
	for _, row := range scores[:min(len(scores), maxScores)] {
		name := tinted(row.Color).Render(client.Printable(row.GetName())) + " " + toneAside.style().Render(client.Printable(row.GetNote()))
		rows = append(rows, beside(" "+name, fmt.Sprintf("%.10g", row.GetScore()), width))
	}
	return rows
}

// beside puts one text at the left of a row and one at the right, for which the first makes way.
func beside(left, right string, width int) string {
	return fit(fit(left, max(0, width-ansi.StringWidth(right)-1))+" "+right, width)
}

func tinted(packed *uint32) lipgloss.Style {
	if packed == nil {
		return lipgloss.NewStyle()
	}
	return lipgloss.NewStyle().Foreground(rgb(*packed))
}

// overlayBanner writes the banner, while there is one, across the upper part of a map.
func overlayBanner(m *client.Mirror, now time.Time, rows []string, width int) {
	if m.Banner.GetText() == "" || now.After(m.BannerEnds) {
		return
	}
	style := tinted(m.Banner.Color).Bold(true).Reverse(true)
	for i, line := range []string{m.Banner.GetText(), m.Banner.GetDetail()} {
		if at := len(rows)/4 + i; line != "" && at < len(rows) {
			text := ansi.Truncate("  "+client.Printable(line)+"  ", width, "…")
			left := (width - ansi.StringWidth(text)) / 2
			rows[at] = ansi.Cut(rows[at], 0, left) + style.Render(text) + ansi.Cut(rows[at], left+ansi.StringWidth(text), width)
		}
	}
}

// carriedRow lists all that is in the bags, in one row.
func carriedRow(m *client.Mirror) string {
	var stacks []string
	for _, bag := range m.Bags.GetBags() {
		for _, stack := range bag.GetStacks() {
			stacks = append(stacks, stackText(m, stack))
		}
	}
	return strings.Join(stacks, ", ")
}

func stackText(m *client.Mirror, stack *wire.Stack) string {
	return fmt.Sprintf("%s x%d", client.Printable(cmp.Or(m.Items[stack.GetItem()].GetName(), stack.GetItem())), stack.GetCount())
}
