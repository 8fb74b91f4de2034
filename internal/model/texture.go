package model

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// Picture is what the header of an image file says.
type Picture struct {
	Format        string // png, jpeg, gif, webp, avif or ktx2: both its extension and its media subtype
	Width, Height int
}

// ErrNotPicture is the error for content in no format of [Picture].
var ErrNotPicture = errors.New("this is not a PNG, JPEG, WebP, AVIF, GIF or KTX2 picture")

// ReadPicture recognizes an image by its content, without decoding its pixels.
func ReadPicture(content []byte) (Picture, error) {
	has := func(offset int, magic string) bool {
		return len(content) > offset && bytes.HasPrefix(content[offset:], []byte(magic))
	}
	header := func(format string, decode func(io.Reader) (image.Config, error)) (Picture, error) {
		config, err := decode(bytes.NewReader(content))
		if err != nil {
			return Picture{}, errors.New("the picture is damaged: " + err.Error())
		}
		return Picture{format, config.Width, config.Height}, nil
	}
	switch {
	case has(0, "\x89PNG"):
		return header("png", png.DecodeConfig)
	case has(0, "\xff\xd8\xff"):
		return header("jpeg", jpeg.DecodeConfig)
	case has(0, "GIF8"):
		return header("gif", gif.DecodeConfig)
	case has(0, "RIFF") && has(8, "WEBP"):
		return header("webp", webp.DecodeConfig)
	case has(0, "\xabKTX 20\xbb\r\n\x1a\n") && len(content) >= 80:
		return ktx2Header(content), nil
	case has(4, "ftypavif"):
		return avifHeader(content)
	}
	return Picture{}, ErrNotPicture
}

// ktx2Header counts depth, layers and faces as more rows, since each takes as much memory as the first.
func ktx2Header(content []byte) Picture {
	field := func(i int) int { return int(min(max(binary.LittleEndian.Uint32(content[20+4*i:]), 1), 1<<15)) }
	return Picture{"ktx2", field(0), field(1) * field(2) * field(3) * field(4)}
}

// avifHeader takes the largest of the image's "ispe" boxes: it has one for each tile and thumbnail too.
func avifHeader(content []byte) (Picture, error) {
	p := Picture{Format: "avif"}
	for {
		_, content, _ = bytes.Cut(content, []byte("\x00\x00\x00\x14ispe"))
		if len(content) < 12 {
			break
		}
		p.Width = max(p.Width, int(binary.BigEndian.Uint32(content[4:])))
		p.Height = max(p.Height, int(binary.BigEndian.Uint32(content[8:])))
	}
	if p.Width == 0 {
		return Picture{}, errors.New("the picture is damaged: it has no size")
	}
	return p, nil
}

// vetTexture checks an image by its content alone, and charges for its pixels.
func (b *builder) vetTexture(_ string, content []byte) error {
	p, err := ReadPicture(content)
	if err != nil {
		return err
	}
	return b.paint(p.Width, p.Height)
}
