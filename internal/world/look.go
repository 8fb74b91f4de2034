package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	degree   = math.Pi / 180
	maxParts = 500
	// Sizes in metres of what an author gives no size.
	thingSize, itemSize = 1.0, 0.2
)

// Color is "#rgb", "#rrggbb" or a CSS name in a script. The zero value means that none was given.
type Color uint32

const colorGiven = 1 << 24

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Color) UnmarshalJSON(data []byte) error {
	var text string
	_ = json.Unmarshal(data, &text) // anything but a string is reported below
	if named, ok := colornames.Map[words.Key(text)]; ok {
		*c = colorGiven | Color(named.R)<<16 | Color(named.G)<<8 | Color(named.B)
		return nil
	}
	digits, isHex := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !isHex || len(digits) != 6 || err != nil {
		return fmt.Errorf(`%.40s is not a colour such as "teal" or "#4a7fb5"%s`, data, words.Hint(text, maps.Keys(colornames.Map)))
	}
	*c = colorGiven | Color(rgb)
	return nil
}

func (c Color) rgb() uint32 { return uint32(c &^ colorGiven) }

// colorFor picks a colour for something whose author chose none.
func colorFor(id string) Color {
	palette := [...]Color{0xb9855a, 0x6f9bb8, 0xc4725a, 0x86a56a, 0xd2ab5c, 0x9784b5, 0x5fa79b}
	return colorGiven | palette[crc32.ChecksumIEEE([]byte(id))%uint32(len(palette))]
}

// Shape is the name of a primitive.
type Shape string

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Shape) UnmarshalText(text []byte) error {
	shapes := []string{"box", "sphere", "cylinder", "cone", "ring", "person"}
	if !slices.Contains(shapes, string(text)) {
		return fmt.Errorf("there is no shape %q; the shapes are %s", text, words.List(shapes, "and"))
	}
	*s = Shape(text)
	return nil
}

func (s Shape) wire() wire.Part_Shape {
	return wire.Part_Shape(wire.Part_Shape_value["SHAPE_"+strings.ToUpper(string(s))])
}

// Size is [width, height, depth] in a script, or one number for all three.
type Size geom.Vec

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Size) UnmarshalJSON(data []byte) error {
	var v geom.Vec
	if json.Unmarshal(data, &v.X) == nil {
		v.Y, v.Z = v.X, v.X
	} else if err := v.UnmarshalJSON(data); err != nil {
		return err
	}
	if min(v.X, v.Y, v.Z) <= 0 || max(v.X, v.Y, v.Z) > geom.Far {
		return fmt.Errorf("the size %s must be above 0 and at most %d each way", data, geom.Far)
	}
	*s = Size(v)
	return nil
}

// Primitive is a coloured shape.
type Primitive struct {
	Shape   Shape    `json:"shape"`
	Size    Size     `json:"size"`
	Color   Color    `json:"color"`
	Glow    bool     `json:"glow"`
	Opacity *float64 `json:"opacity"`
	// Text or a picture goes on the front.
	Text    string `json:"text"`
	Picture string `json:"picture"`
}

func (p *Primitive) size(unit float64) geom.Vec {
	switch {
	case p.Size != Size{}:
		return geom.Vec(p.Size)
	case p.Shape == "person":
		return geom.Vec{X: 0.6, Y: space.Height, Z: 0.6}.Scale(unit)
	case p.Shape == "ring":
		return geom.Vec{X: 1, Y: 0.2, Z: 1}.Scale(unit)
	}
	return geom.Vec{X: unit, Y: unit, Z: unit}
}

// Part is a primitive within a larger shape.
type Part struct {
	Primitive
	At    *geom.Vec `json:"at"`   // its centre
	Turn  geom.Vec  `json:"turn"` // degrees
	Solid *bool     `json:"solid"`
}

// Look is how a thing or an item is drawn: as one primitive, as parts, or from a model.
type Look struct {
	Primitive
	Parts []Part  `json:"parts"`
	Model string  `json:"model"`
	Scale float64 `json:"scale"`
	Light Light   `json:"light"`
}

// Light is a lamp. In a script, true is an ordinary one and false is none.
type Light struct {
	At         *geom.Vec `json:"at"`
	Color      Color     `json:"color"`
	Brightness float64   `json:"brightness"`
	Range      float64   `json:"range"`
}

// UnmarshalJSON implements [json.Unmarshaler].
func (l *Light) UnmarshalJSON(data []byte) error {
	type fields Light
	switch *l = (Light{Color: 0xffe2b0, Brightness: 1, Range: 10}); string(data) {
	case "true":
		return nil
	case "false", "null":
		*l = Light{}
		return nil
	}
	return decodeOptions(data, (*fields)(l))
}

func (l *Look) check() error {
	if l.Scale < 0 || l.Scale > 1000 {
		return errors.New("scale must be between 0 and 1000")
	}
	if l.Light.Brightness < 0 || l.Light.Range < 0 {
		return errors.New("a light's brightness and range cannot be below 0")
	}
	if l.Shape != "" && l.Parts != nil {
		return errors.New("give a shape or parts, not both")
	}
	if len(l.Parts) > maxParts {
		return fmt.Errorf("there are %d parts, and the limit is %d", len(l.Parts), maxParts)
	}
	return nil
}

func (l *Look) given() bool { return l.Shape != "" || l.Parts != nil || l.Model != "" || l.isSign() }

func (l *Look) isSign() bool { return l.Text != "" || l.Picture != "" }

// figure is a look worked out, around its own origin.
type figure struct {
	look   *wire.Look
	bounds geom.Box
	solids []space.Solid
}

// figure works out a look. A part with no place stands on the origin if it belongs to a thing, and
// is centred on it if it belongs to an item.
func (l *Look) figure(id string, isItem bool, files *media) figure {
	scale, unit := cmp.Or(l.Scale, 1), thingSize
	if isItem {
		unit = itemSize
	}
	f := figure{look: &wire.Look{Scale: float32(scale)}}
	if body := files.models[l.Model]; body != nil {
		f = body.figure(scale)
		if f.look.Model = body.address; l.Size != (Size{}) {
			f.solids = nil // the box that the author gave is used instead
		}
	}
	for i, p := range l.parts(id, isItem, unit) {
		size, turn, at := p.size(unit).Scale(scale), p.Turn.Scale(degree), geom.Vec{}
		if p.At != nil {
			at = p.At.Scale(scale)
		} else if !isItem {
			at.Y = geom.TurnedSize(size, turn).Y / 2
		}
		box := geom.Around(at, geom.TurnedSize(size, turn))
		if i == 0 && f.look.Model == "" {
			f.bounds = box
		}
		f.bounds = f.bounds.Union(box)
		if p.Solid == nil || *p.Solid {
			f.solids = append(f.solids, solidOf(p.Shape, at, size, turn))
		}
		if opacity := *cmp.Or(p.Opacity, l.Opacity, new(1.0)); opacity > 0 {
			f.look.Parts = append(f.look.Parts, &wire.Part{
				Shape: p.Shape.wire(), At: wireVec(at), Size: wireVec(size), Turn: wireVec(turn),
				Color: cmp.Or(p.Color, l.Color, colorFor(id)).rgb(), Glow: p.Glow || l.Glow, Transparency: float32(max(0, 1-opacity)),
				Text: words.Paragraphs(clip(p.Text)), Picture: files.pictures[p.Picture],
			})
		}
	}
	f.light(l.Light, scale)
	return f
}

func (b *body) figure(scale float64) figure {
	f := figure{look: &wire.Look{Scale: float32(scale)}, bounds: geom.Box{Min: b.bounds.Min.Scale(scale), Max: b.bounds.Max.Scale(scale)}}
	for _, s := range b.solids {
		f.solids = append(f.solids, placed(s, geom.Vec{}, 0, scale))
	}
	return f
}

// light adds a lamp, by default just above the figure.
func (f *figure) light(l Light, scale float64) {
	if l.Brightness == 0 {
		return
	}
	at := f.bounds.Centre()
	if at.Y = f.bounds.Max.Y + 0.2; l.At != nil {
		at = l.At.Scale(scale)
	}
	f.look.Light = &wire.Light{At: wireVec(at), Color: l.Color.rgb(), Brightness: float32(l.Brightness), Range: float32(l.Range)}
}

// placed returns a solid scaled, turned and then moved.
func placed(s space.Solid, at geom.Vec, yaw, scale float64) space.Solid {
	centre := geom.Vec{X: s.X, Z: s.Z}.Scale(scale).Yawed(yaw).Add(at)
	s.X, s.Z, s.Yaw, s.HalfX, s.HalfZ = centre.X, centre.Z, s.Yaw+yaw, s.HalfX*scale, s.HalfZ*scale
	s.Bottom, s.Top = s.Bottom*scale+at.Y, s.Top*scale+at.Y
	return s
}

// signpost returns a board on two posts, for a thing that is only its text or its picture.
func (l *Look) signpost() []Part {
	const lift, wood = 0.9, colorGiven | 0x6b4a2f
	board := l.Primitive
	board.Size, board.Color = cmp.Or(l.Size, Size{X: 1.6, Y: 1, Z: 0.06}), cmp.Or(l.Color, colorGiven|0xf1e6cf)
	post := func(side float64) Part {
		height := lift + board.Size.Y + 0.1
		at := geom.Vec{X: side * (board.Size.X/2 + 0.04), Y: height / 2}
		return Part{Primitive: Primitive{Size: Size{X: 0.09, Y: height, Z: 0.11}, Color: wood}, At: &at}
	}
	return []Part{{Primitive: board, At: &geom.Vec{Y: lift + board.Size.Y/2}}, post(-1), post(1)}
}

// writing returns the words on the look.
func (l *Look) writing() string {
	texts := []string{l.Text}
	for _, p := range l.Parts {
		texts = append(texts, p.Text)
	}
	return clip(strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n"))
}

// parts returns the parts to draw and to bump into.
func (l *Look) parts(id string, isItem bool, unit float64) []Part {
	switch {
	case l.Parts != nil:
		return l.Parts
	case l.Shape != "":
		return []Part{{Primitive: l.Primitive}}
	case l.Model != "" && l.Size != Size{}: // an unseen box to bump into
		return []Part{{Primitive: Primitive{Size: l.Size, Opacity: new(0.0)}}}
	case l.Model != "":
		return nil
	case l.isSign():
		return l.signpost()
	}
	// With no look at all, an item is a parcel tied with string and a thing is a banded chest.
	size, band := l.size(unit*0.8), Color(colorGiven|0x5a4636)
	if isItem {
		band = colorGiven | 0xf1e6cf
	}
	strap := func(x, z float64) Part {
		return Part{Primitive: Primitive{Size: Size{X: size.X * x, Y: size.Y * 1.02, Z: size.Z * z}, Color: band}, Solid: new(false)}
	}
	return []Part{{Primitive: Primitive{Size: Size(size), Color: cmp.Or(l.Color, colorFor(id))}}, strap(0.14, 1.04), strap(1.04, 0.14)}
}

// solidOf returns the upright solid that holds a part.
func solidOf(shape Shape, at, size, turn geom.Vec) space.Solid {
	upright := turn.X == 0 && turn.Z == 0
	round := shape.wire() != wire.Part_SHAPE_BOX && (upright || shape == "sphere") && math.Abs(size.X-size.Z) <= size.X/4
	if !round {
		size = geom.TurnedSize(size, geom.Vec{X: turn.X, Z: turn.Z})
	}
	return space.Solid{
		X: at.X, Z: at.Z, HalfX: size.X / 2, HalfZ: size.Z / 2, Yaw: turn.Y, Round: round,
		Bottom: at.Y - size.Y/2, Top: at.Y + size.Y/2,
	}
}

func wireVec(v geom.Vec) *wire.Vec {
	return &wire.Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)}
}
