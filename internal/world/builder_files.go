package world

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/model"
	"github.com/diorama-worlds/diorama/internal/space"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

// inFile is [inOption] for an error in reading the file that the option names.
func inFile(err error, path ...string) error {
	if errors.Is(err, fs.ErrNotExist) && !strings.HasSuffix(err.Error(), "?") {
		err = fmt.Errorf("%w; put it in the world's folder, and give its path from there", err)
	}
	return inOption(err, path...)
}

// model reads the model that an option names, and remarks on what of it will not be drawn.
func (b *Builder) model(file string, path ...string) (address string, m *model.Model, err error) {
	if address, m, err = b.library.Model(file); err != nil {
		return "", nil, inFile(err, path...)
	}
	for _, omission := range m.Omissions {
		b.remark(b.current, fmt.Errorf("in %s, %s; take that out, or export the model as .glb", file, omission), path...)
	}
	return address, m, nil
}

// lookFiles checks a look and reads its files. It reports whether the declaration is sound so far.
func (b *Builder) lookFiles(l *Look) bool {
	files := &b.def.media
	if l.Model != "" && files.models[l.Model] == nil {
		address, m, err := b.model(l.Model, "model")
		if b.note(err); err == nil {
			files.models[l.Model] = &body{address, m.Bounds, space.SolidsOf(m.Meshes), m.Animations}
		}
	}
	picture := func(file string, path ...string) {
		if file != "" && files.pictures[file] == "" {
			address, err := b.library.Picture(file)
			files.pictures[file] = address
			b.note(inFile(err, path...))
		}
	}
	picture(l.Picture, "picture")
	for i := range l.Parts {
		if file := l.Parts[i].Picture; file != "" {
			picture(file, "parts", strconv.Itoa(i), "picture")
		}
	}
	return !b.note(l.check())
}

func (b *Builder) soundFile(d Declaration) {
	o := struct {
		File   string  `json:"file"`
		Volume float32 `json:"volume"`
		Range  float32 `json:"range"`
	}{Volume: 1, Range: 20}
	b.begin("sound", &o)
	sound := &wire.Sound{Volume: o.Volume, Range: o.Range}
	b.def.media.sounds[d.ID] = sound
	err := errors.New(`a sound needs a file, as in file: "bell.ogg"`)
	if o.File != "" {
		sound.Address, err = b.library.Sound(o.File)
	}
	b.note(
		inFile(err, "file"),
		need(o.Volume >= 0 && o.Volume <= 1, "volume", "volume must be from 0 to 1"),
		need(o.Range > 0, "range", "range must be above 0"),
	)
}

func (b *Builder) wardrobe() {
	b.def.Wardrobe = nil
	for _, a := range b.def.Avatars {
		address, _, err := b.model(a.Value, "avatars", a.Key)
		b.note(err)
		b.def.Wardrobe = append(b.def.Wardrobe, &wire.Avatar{Name: words.Line(a.Key), Address: address})
	}
}
