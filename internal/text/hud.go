package text

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// settled is how long a gauge must have been still for a change of it to be told. One that never
	// rests, such as a running score, is left to the status command.
	settled = 1500 * time.Millisecond
	// So many banners are told at once, and so many a second.
	bannerBurst, bannerRate = 6, 2
	// maxRanks is how many rows of a scoreboard are told unasked.
	maxRanks = 8
)

// hud is what a player has been told of their HUD.
type hud struct {
	gauges []*reading

	banners    *rate.Limiter
	banner     string
	bannerEnds time.Time
}

// reading is the latest of one gauge.
type reading struct {
	*wire.Gauge
	changed time.Time
	told    string
	untold  bool
}

func (t turn) hearHud(change *wire.Hud) {
	h, now := &t.hud, t.scene.Now()
	h.gauges = slices.DeleteFunc(h.gauges, func(r *reading) bool { return slices.Contains(change.GetRemoved(), r.GetId()) })
	for _, g := range change.GetPut() {
		i := slices.IndexFunc(h.gauges, func(r *reading) bool { return r.GetId() == g.GetId() })
		if i < 0 {
			i, h.gauges = len(h.gauges), append(h.gauges, new(reading))
		}
		r := h.gauges[i]
		rested := now.Sub(r.changed) >= settled
		if r.Gauge, r.changed, r.untold = g, now, true; rested {
			t.tellReading(r)
		}
	}
}

// catchUp tells of the gauges that have come to rest since a change that was too soon to tell.
func (t turn) catchUp() {
	for _, r := range t.hud.gauges {
		if r.untold && t.scene.Now().Sub(r.changed) >= settled {
			t.tellReading(r)
		}
	}
}

func (t turn) tellReading(r *reading) {
	_, timer := r.GetKind().(*wire.Gauge_Timer)
	line := gaugeLine(r.Gauge, t.scene.Now().Sub(r.changed), maxRanks)
	if line != r.told || timer {
		t.print("%s", line)
	}
	r.told, r.untold = line, false
}

func (t turn) hearBanner(b *wire.Banner) {
	h, now := &t.hud, t.scene.Now()
	line := strings.TrimSpace(fmt.Sprintf("*** %s *** %s", b.GetText(), b.GetDetail()))
	showing := line == h.banner && now.Before(h.bannerEnds)
	h.banner, h.bannerEnds = line, now.Add(time.Duration(float64(b.GetSeconds())*float64(time.Second)))
	if h.banners == nil {
		h.banners = rate.NewLimiter(bannerRate, bannerBurst)
	}
	if b.GetText() != "" && !showing && h.banners.AllowN(now, 1) {
		t.print("%s", line)
	}
}

func (t turn) status(string) (*wire.Command, error) {
	if !t.showHud() {
		t.print("There is no score or other status here.")
	}
	return nil, nil
}

func (t turn) showHud() bool {
	gauges := t.scene.Hud(t.player)
	for _, g := range gauges {
		t.print("%s", gaugeLine(g, 0, math.MaxInt))
	}
	for _, r := range t.hud.gauges {
		r.told, r.untold = gaugeLine(r.Gauge, 0, maxRanks), false
	}
	return len(gauges) > 0
}

// gaugeLine puts a gauge into words, some time after it was set.
func gaugeLine(g *wire.Gauge, since time.Duration, ranks int) string {
	var value string
	switch kind := g.GetKind().(type) {
	case *wire.Gauge_Text:
		value = kind.Text
	case *wire.Gauge_Bar_:
		value = fmt.Sprintf("%s of %s", figure(kind.Bar.GetValue()), figure(kind.Bar.GetMax()))
	case *wire.Gauge_Timer:
		value = fmt.Sprintf("%.0f s left", max(0, math.Round(float64(kind.Timer)-since.Seconds())))
	case *wire.Gauge_Scores_:
		value = ranking(kind.Scores.GetRows(), ranks)
	}
	return fmt.Sprintf("[%s] %s", cmp.Or(g.GetLabel(), strings.TrimPrefix(g.GetId(), "my:")), value)
}

func ranking(rows []*wire.Gauge_Scores_Row, most int) string {
	var ranks []string
	for _, row := range rows[:min(len(rows), most)] {
		rank := row.GetName() + " " + figure(row.GetScore())
		if row.GetNote() != "" {
			rank += " (" + row.GetNote() + ")"
		}
		ranks = append(ranks, rank)
	}
	if more := len(rows) - len(ranks); more > 0 {
		ranks = append(ranks, fmt.Sprintf("and %d more", more))
	}
	return cmp.Or(strings.Join(ranks, ", "), "no one yet")
}

// figure writes a number with at most two decimals.
func figure(n float64) string { return fmt.Sprintf("%.15g", math.Round(n*100)/100) }
