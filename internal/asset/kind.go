package asset

import (
	"errors"
	"fmt"

	"github.com/diorama-worlds/diorama/internal/model"
)

// kind is how a file is served. It comes from the content and never from a name, and no kind is one
// in which a browser would run a script, as it would in SVG or HTML.
type kind struct {
	extension, mediaType string
	packed               bool // compressed already
}

func dataKind() kind { return kind{".bin", "application/octet-stream", false} }

func modelKind(format model.Format) kind {
	types := map[model.Format]string{model.GLB: "model/gltf-binary", model.GLTF: "model/gltf+json", model.VRML: "model/vrml"}
	return kind{string(format), types[format], false}
}

func pictureKind(content []byte) (kind, error) {
	p, err := model.ReadPicture(content)
	if err != nil {
		return kind{}, err
	}
	if side := model.WorldLimits().TextureSide; max(p.Width, p.Height) > side {
		return kind{}, fmt.Errorf("a picture of %d by %d pixels is over the limit of %d a side", p.Width, p.Height, side)
	}
	return kind{"." + p.Format, "image/" + p.Format, p.Format != "ktx2"}, nil
}

// shownPictureKind leaves out KTX2, which only a model's loader can read.
func shownPictureKind(content []byte) (kind, error) {
	k, err := pictureKind(content)
	if errors.Is(err, model.ErrNotPicture) || k.extension == ".ktx2" {
		return kind{}, errors.New("this is not a PNG, JPEG, WebP, AVIF or GIF picture")
	}
	return k, err
}

func soundKind(content []byte) (kind, error) {
	has := func(offset int, magic string) bool {
		return len(content) >= offset+len(magic) && string(content[offset:offset+len(magic)]) == magic
	}
	switch {
	case has(0, "RIFF") && has(8, "WAVE"):
		return kind{".wav", "audio/wav", false}, nil
	case has(0, "OggS"):
		return kind{".ogg", "audio/ogg", true}, nil
	case has(0, "fLaC"):
		return kind{".flac", "audio/flac", true}, nil
	case has(4, "ftypM4A") || has(4, "ftypmp4") || has(4, "ftypiso"):
		return kind{".m4a", "audio/mp4", true}, nil
	case has(0, "\x1a\x45\xdf\xa3"):
		return kind{".webm", "audio/webm", true}, nil
	// A tag, or a layer III frame. Other layers are left out: one begins as UTF-16 text does.
	case has(0, "ID3") && len(content) > 3 && content[3] <= 4,
		len(content) > 1 && content[0] == 0xff && content[1]&0xe6 == 0xe2:
		return kind{".mp3", "audio/mpeg", true}, nil
	}
	return kind{}, errors.New("this is not an MP3, Ogg, WAV, FLAC, M4A or WebM sound")
}
