package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// This file reads the declarations that belong to games.

const (
	defaultHeadroom = 40 // metres to fly in, above the highest ground
	maxCooldown     = 3600
	maxTouch        = 100
	maxExplore      = 16
	maxSeats        = 2
	maxBoardSide    = 1024
	maxCellKinds    = 64
	maxInputs       = 32
	maxTicks        = 16
)

// gameDef is what a scene defines for games, beside its rules.
type gameDef struct {
	inputs    []*input // the world's first
	ticks     []*tick
	cellKinds []*wire.CellKind // by number; none in a scene without cells
	cells     board.Layer      // of those numbers
}

// declarePlay adds a declaration that belongs to a game.
func (b *Builder) declarePlay(d Declaration) error {
	switch d.Kind {
	case "input":
		b.input(d)
	case "tick":
		b.tick(d)
	case "cell":
		b.cellKind(d)
	default:
		return fmt.Errorf("%q cannot be declared", d.Kind)
	}
	return nil
}

// play checks a scene's rules, and fills in those that were left out.
func (b *Builder) play(d Declaration, s *SceneDef) error {
	only := s.Sight.Only
	b.note(
		need(s.Seats >= 0 && s.Seats <= maxSeats, "seats", "seats must be 1 or %d", maxSeats),
		checkSeconds("cooldown", s.Cooldown),
		need(s.Touch >= 0 && s.Touch <= maxTouch, "touch", "touch must be from 0 to %d metres", maxTouch),
		need(s.Explore.Radius >= 0 && s.Explore.Radius <= maxExplore, "explore", "the radius must be from 0 to %d cells", maxExplore),
		need(only == "" || only == perTeam || only == perGroup, "sight", "only must be %s or %s", perTeam, perGroup),
		need(only == "" || s.Movement != Rail, "sight", "only cannot hide riders from each other, since their trails are in the way"),
	)
	if !b.current.misread("movement") {
		b.note(
			need(s.Ceiling == 0 || s.Movement == Fly, "ceiling", `a ceiling needs movement: "fly"`),
			need(!s.Explore.on || s.Movement == Grid, "explore", `explore needs movement: "grid"`),
		)
	}
	s.Touch, s.Seats = cmp.Or(s.Touch, 1), cmp.Or(s.Seats, 1)
	s.SaveCells = cmp.Or(s.SaveCells, new(s.Movement != Rail))
	if s.Cameras = distinct(s.Cameras); len(s.Cameras) == 0 {
		s.Cameras = s.Movement.cameras()
	}
	b.link(d, func() error {
		if s.inputs = slices.Concat(b.def.inputs, s.inputs); len(s.inputs) > maxInputs {
			return fmt.Errorf("a scene has at most %d inputs, with those of the world", maxInputs)
		}
		return inOption(s.settleCeiling(), "ceiling")
	})
	if s.Movement.onCells() && !b.groundless[s] {
		return inOption(s.layCells(), "movement")
	}
	return nil
}

func checkSeconds(option string, seconds float64) error {
	return need(seconds >= 0 && seconds <= maxCooldown, option, "%s must be from 0 to %d seconds", option, maxCooldown)
}

func (d *SceneDef) settleCeiling() error {
	if d.Movement != Fly {
		return nil
	}
	if d.Ceiling = cmp.Or(d.Ceiling, d.terrain.Bounds().Max.Y+defaultHeadroom); d.Ceiling < d.Spawn.Y || d.Ceiling > maxSceneSide {
		return fmt.Errorf("the ceiling must be above the spawn, and at most %d metres", maxSceneSide)
	}
	return nil
}

// walls reads the maze of a scene whose ground is its cells. No terrain is served for it.
func (b *Builder) walls(s *SceneDef) (*space.Terrain, error) {
	maze, err := b.library.Walls(s.Maze)
	if err != nil {
		return nil, err
	}
	s.terrain = space.Maze(maze)
	if err := s.layCells(); err != nil {
		return nil, err
	}
	s.cells.Paint(s.cells.Area, func(c board.Cell, open uint8) uint8 {
		if maze.Walls[int(c.Z)*maze.Width+int(c.X)] {
			return cellWall
		}
		return open
	})
	return s.terrain, nil
}

// layCells gives a scene open cells, unless it has cells already. They are those whose centres are on its ground or
// on its east or south edge, so that an odd side has as many whole numbers below 0 as above.
func (d *SceneDef) layCells() error {
	if d.Level != "" {
		return errors.New("a scene with a level cannot have cells, or grid or rail movement; give it a size or a maze")
	}
	if d.cellKinds != nil {
		return nil
	}
	corner := func(p geom.Vec) board.Cell {
		return board.Cell{X: int32(math.Floor(p.X + 0.5)), Z: int32(math.Floor(p.Z + 0.5))}
	}
	area := board.Area{Min: corner(d.terrain.Bounds().Min), Max: corner(d.terrain.Bounds().Max)}
	if max(area.Width(), area.Depth()) > maxBoardSide {
		return fmt.Errorf("a scene with cells is at most %d metres a side", maxBoardSide)
	}
	d.cells = board.NewLayer(area, cellOpen)
	d.cellKinds = []*wire.CellKind{
		cellUnseen: {},
		cellOpen:   {Id: "open", Color: d.Ground.rgb()},
		cellWall:   {Id: "wall", Color: 0x8d8a84, Height: solidCellHeight, Solid: true},
	}
	return nil
}

func (b *Builder) cellKind(d Declaration) {
	s := b.def.Scenes[d.Scene]
	var o struct {
		Color  Color    `json:"color"`
		Solid  *bool    `json:"solid"`
		Height *float32 `json:"height"`
		Glow   bool     `json:"glow"`
	}
	if b.begin("cell", &o); s == nil || b.groundless[s] || b.note(s.layCells()) {
		return
	}
	number := s.cellKind(d.ID)
	if number == cellUnseen {
		if len(s.cellKinds) > maxCellKinds {
			b.note(fmt.Errorf("a scene has at most %d kinds of cell", maxCellKinds))
			return
		}
		number, s.cellKinds = uint8(len(s.cellKinds)), append(s.cellKinds, &wire.CellKind{Id: d.ID, Color: colorFor(d.ID).rgb()})
	}
	if d.ID == trailKind {
		b.note(errors.New("that is what rides leave; choose another id"))
	}
	kind := s.cellKinds[number]
	solid := *cmp.Or(o.Solid, &kind.Solid)
	b.note(
		need(number > cellWall || solid == kind.GetSolid(), "solid", "only the looks of this kind can be changed"),
		need(!solid || s.Movement.onCells(), "solid", `a solid cell needs movement: "grid" or "rail"`),
		need(o.Height == nil || *o.Height >= 0 && *o.Height <= maxCellHeight, "height", "height must be from 0 to %d metres", maxCellHeight),
	)
	if kind.Solid = solid; solid {
		kind.Height = solidCellHeight
	}
	kind.Color, kind.Height, kind.Glow = cmp.Or(o.Color, Color(kind.GetColor())).rgb(), *cmp.Or(o.Height, &kind.Height), o.Glow
}

func (b *Builder) tick(d Declaration) {
	t, s := new(tick), b.def.Scenes[d.Scene]
	b.options(t)
	b.note(need(t.Run != nil, "run", "tick needs a function"), checkSeconds("every", t.Every))
	if s == nil {
		return
	}
	if s.ticks = append(s.ticks, t); len(s.ticks) == maxTicks+1 {
		b.note(fmt.Errorf("a scene has at most %d tick handlers", maxTicks))
	}
}

func (b *Builder) input(d Declaration) {
	in := &input{Label: d.ID}
	b.begin("input", in)
	in.Held = in.Held || in.Release != nil
	b.note(
		checkKeys("keys", in.Keys), checkKeys("secondKeys", in.SecondKeys), checkSeconds("cooldown", in.Cooldown),
		need(!in.Held || !in.Action, "action", "an input that is held cannot be an action, which may have to wait"),
	)
	if !in.Held && in.Press == nil {
		b.note(errors.New("it does nothing; give it press, release or held"))
	}
	in.shown = &wire.Input{Id: d.ID, Label: label(in.Label), Keys: in.Keys, SecondKeys: in.SecondKeys, Held: in.Held}
	s := b.def.Scenes[d.Scene]
	if s == nil {
		b.def.inputs = append(b.def.inputs, in)
		return
	}
	s.inputs = append(s.inputs, in)
	b.link(d, func() error {
		if slices.ContainsFunc(b.def.inputs, func(other *input) bool { return other.shown.GetId() == d.ID }) {
			return errors.New("world.input has that id already")
		}
		return nil
	})
}

func checkKeys(option string, keys []string) error {
	var errs []error
	for i, key := range keys {
		errs = append(errs, inOption(checkKey(key), option, strconv.Itoa(i)))
	}
	return errors.Join(errs...)
}

var keyFamilies = regexp.MustCompile(`^(Key[A-Z]|(Digit|Numpad)[0-9]|F([1-9]|1[0-9]|2[0-4])|Shift(Left|Right))$`)

// keptKeys are for the chat and for getting round the page, or never reach a game.
var keptKeys = regexp.MustCompile(`^((Numpad)?Enter|Tab|Escape|(Control|Alt|Meta)(Left|Right))$`)

// checkKey accepts a value of KeyboardEvent.code.
func checkKey(key string) error {
	named := []string{
		"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Backspace", "CapsLock",
		"Insert", "Delete", "Home", "End", "PageUp", "PageDown", "Backquote", "Minus", "Equal", "BracketLeft", "BracketRight",
		"Backslash", "IntlBackslash", "IntlRo", "IntlYen", "Semicolon", "Quote", "Comma", "Period", "Slash",
		"NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "NumpadDecimal",
	}
	if keptKeys.MatchString(key) {
		return fmt.Errorf("the page and the browser keep %s for themselves; choose another key", key)
	}
	if keyFamilies.MatchString(key) || slices.Contains(named, key) {
		return nil
	}
	hint := cmp.Or(words.Hint(key, slices.Values(named)), `; keys are named as in "KeyE", "Digit1", "Space" and "ShiftLeft"`)
	return fmt.Errorf("there is no key %.40q%s", key, hint)
}
