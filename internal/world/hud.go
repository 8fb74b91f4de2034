package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	maxGauges    = 32
	maxScoreRows = 100
	maxLabel     = 200 // characters
	maxShowing   = 31 * 24 * 3600
	// ownGauge keeps the ids of a player's gauges apart from the scene's.
	ownGauge = "my:"
)

// gauge is a part of a HUD. A changed gauge is a new one, in a new list.
type gauge struct {
	shown   *wire.Gauge
	options string    // as the script gave them
	ends    time.Time // of a timer
}

// label makes one short line of a script's text.
func label(text string) string { return fmt.Sprintf("%.*s", maxLabel, words.Line(clip(text))) }

func (c Color) optional() *uint32 {
	if c == 0 {
		return nil
	}
	return new(c.rgb())
}

func parseGauge(options json.RawMessage) (*wire.Gauge, error) {
	var o struct {
		Label string  `json:"label"`
		Color Color   `json:"color"`
		Text  *string `json:"text"`
		Bar   *struct {
			Value float64 `json:"value"`
			Max   float64 `json:"max"`
		} `json:"bar"`
		Timer  *float64 `json:"timer"`
		Scores []struct {
			Name  string  `json:"name"`
			Score float64 `json:"score"`
			Color Color   `json:"color"`
			Note  string  `json:"note"`
		} `json:"scores"`
	}
	if err := decodeOptions(options, &o); err != nil {
		return nil, err
	}
	g := &wire.Gauge{Label: label(o.Label), Color: o.Color.optional()}
	switch {
	case o.Text != nil:
		g.Kind = &wire.Gauge_Text{Text: label(*o.Text)}
	case o.Bar != nil && o.Bar.Max > 0:
		g.Kind = &wire.Gauge_Bar_{Bar: &wire.Gauge_Bar{Value: min(max(o.Bar.Value, 0), o.Bar.Max), Max: o.Bar.Max}}
	case o.Bar != nil:
		return nil, errors.New("a bar needs a value, and a max above 0")
	case o.Timer != nil:
		g.Kind = &wire.Gauge_Timer{Timer: float32(min(max(*o.Timer, 0), maxShowing))}
	case o.Scores == nil:
		return nil, errors.New("a timer needs its seconds, and a scoreboard its rows")
	case len(o.Scores) > maxScoreRows:
		return nil, fmt.Errorf("a scoreboard has at most %d rows", maxScoreRows)
	default:
		scores := new(wire.Gauge_Scores)
		for _, row := range o.Scores {
			scores.Rows = append(scores.Rows, &wire.Gauge_Scores_Row{Name: label(row.Name), Score: row.Score, Color: row.Color.optional(), Note: label(row.Note)})
		}
		g.Kind = &wire.Gauge_Scores_{Scores: scores}
	}
	return g, nil
}

// at returns the gauge as it reads at some time.
func (g gauge) at(now time.Time) *wire.Gauge {
	if g.ends.IsZero() {
		return g.shown
	}
	shown := proto.CloneOf(g.shown)
	shown.Kind = &wire.Gauge_Timer{Timer: float32(max(0, g.ends.Sub(now).Seconds()))}
	return shown
}

// hudSpot is where a gauge is or would be: in a player's HUD or, with no player, the scene's.
type hudSpot struct {
	player *Player
	hud    *[]gauge
	id     string
	index  int // negative if there is no such gauge
}

func (tx *Tx) hudSpot(player, id string) (spot hudSpot, err error) {
	spot = hudSpot{hud: &tx.scene.hud, id: id}
	if spot.player, err = tx.audience(player); spot.player != nil {
		spot.hud, spot.id = &spot.player.hud, ownGauge+id
	}
	spot.index = slices.IndexFunc(*spot.hud, func(g gauge) bool { return g.shown.GetId() == spot.id })
	return spot, cmp.Or(err, checkID(id))
}

func hudEvent(hud *wire.Hud) *wire.Event { return &wire.Event{Kind: &wire.Event_Hud{Hud: hud}} }

// PutGauge shows a gauge to a player or, with none, to the scene.
func (tx *Tx) PutGauge(player, id string, options json.RawMessage) error {
	spot, err := tx.hudSpot(player, id)
	if err != nil {
		return err
	}
	var old gauge
	if spot.index >= 0 {
		old = (*spot.hud)[spot.index]
	} else if len(*spot.hud) == maxGauges {
		return fmt.Errorf("a HUD has at most %d gauges", maxGauges)
	}
	if old.options == string(options) && old.ends.IsZero() {
		return nil
	}
	g := gauge{options: string(options)}
	if g.shown, err = parseGauge(options); err != nil {
		return err
	}
	g.shown.Id = spot.id
	if _, counts := g.shown.GetKind().(*wire.Gauge_Timer); counts {
		g.ends = tx.Now().Add(duration(float64(g.shown.GetTimer())))
		// A clock that is set to what it reads, give or take a tick, is left to run.
		if old.ends.Sub(g.ends).Abs() <= wire.Tick && proto.Equal(old.at(old.ends), g.at(g.ends)) {
			return nil
		}
	}
	hud := slices.Clone(*spot.hud)
	if spot.index >= 0 {
		hud[spot.index] = g
	} else {
		hud = append(hud, g)
	}
	set(tx, spot.hud, hud)
	tx.send(spot.player, hudEvent(&wire.Hud{Put: []*wire.Gauge{g.shown}}))
	return nil
}

// RemoveGauge takes a gauge away, if it is there.
func (tx *Tx) RemoveGauge(player, id string) error {
	spot, err := tx.hudSpot(player, id)
	if err == nil && spot.index >= 0 {
		set(tx, spot.hud, slices.Delete(slices.Clone(*spot.hud), spot.index, spot.index+1))
		tx.send(spot.player, hudEvent(&wire.Hud{Removed: []string{spot.id}}))
	}
	return err
}

// Hud returns the gauges that a player is shown: the scene's, and then their own.
func (s *Scene) Hud(p *Player) (gauges []*wire.Gauge) {
	for _, g := range slices.Concat(s.hud, p.hud) {
		gauges = append(gauges, g.at(s.now))
	}
	return gauges
}

// Banner shows large words to a player or, with none, to the scene.
func (tx *Tx) Banner(player string, options json.RawMessage) error {
	o := struct {
		Text    string  `json:"text"`
		Detail  string  `json:"detail"`
		Seconds float64 `json:"seconds"`
		Color   Color   `json:"color"`
	}{Seconds: 3}
	p, err := tx.audience(player)
	if err := cmp.Or(err, decodeOptions(options, &o)); err != nil {
		return err
	}
	if o.Seconds <= 0 || o.Seconds > maxShowing {
		return errors.New("a banner's seconds must be above 0, and at most a month")
	}
	banner := &wire.Banner{Text: label(o.Text), Detail: label(o.Detail), Seconds: float32(o.Seconds), Color: o.Color.optional()}
	tx.send(p, &wire.Event{Kind: &wire.Event_Banner{Banner: banner}})
	return nil
}

// SetBadge marks a player for all to see or, with null, no longer.
func (tx *Tx) SetBadge(player string, options json.RawMessage) error {
	var o *struct {
		Text  string `json:"text"`
		Color Color  `json:"color"`
	}
	p, err := tx.player(player)
	if err := cmp.Or(err, decodeOptions(options, &o)); err != nil {
		return err
	}
	var badge *wire.Badge
	if o != nil {
		badge = &wire.Badge{Text: label(o.Text), Color: cmp.Or(o.Color, tx.scene.colorOf(p)).rgb()}
	}
	if !proto.Equal(badge, p.badge) {
		set(tx, &p.badge, badge)
		tx.touch(p, newsDress)
	}
	return nil
}

// Badge returns how the script has marked a player, or nil.
func (p *Player) Badge() *wire.Badge { return p.badge }

// SetCamera switches a player's camera or, with no name, gives them their own choice back.
func (tx *Tx) SetCamera(player, name string) error {
	p, err := tx.player(player)
	if err != nil || p.camera == name {
		return err
	}
	view := new(wire.View)
	if name != "" {
		var camera Camera
		if err := camera.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		view.Camera = new(wire.Camera(camera))
	}
	set(tx, &p.camera, name)
	tx.send(p, &wire.Event{Kind: &wire.Event_View{View: view}})
	return nil
}
