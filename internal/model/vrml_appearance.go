package model

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"
)

func (v *vrml) appearance(n *node) error {
	v.out.text("Appearance { material Material {")
	v.out.copyNumbers(n.child("material"), 3, "diffuseColor", "emissiveColor", "specularColor")
	v.out.copyNumbers(n.child("material"), 1, "shininess", "transparency")
	v.out.text("}")
	if transform := n.child("textureTransform"); transform.kind != "" {
		v.out.text(" textureTransform TextureTransform {")
		v.out.copyNumbers(transform, 2, "center", "scale", "translation")
		v.out.copyNumbers(transform, 1, "rotation")
		v.out.text("}")
	}
	var err error
	texture := n.child("texture")
	switch texture.kind {
	case "":
	case "ImageTexture":
		err = v.imageTexture(texture)
	case "PixelTexture":
		err = v.pixelTexture(texture)
	default:
		v.omit("%.40q nodes are not drawn", texture.kind)
	}
	if err != nil {
		return errorAt(texture.line, "%v", err)
	}
	v.out.text("}")
	return nil
}

// imageTexture keeps the first URL in the list that is one of the world's files. If none is, the shape
// goes without its texture, as VRML prescribes.
func (v *vrml) imageTexture(n *node) error {
	uris := slices.DeleteFunc(slices.Clone(n.fields["url"].strings), func(uri string) bool { return uri == "" })
	for _, uri := range uris {
		if err := v.spend(1, 4096); err != nil { // to bound the searches of the disk
			return err
		}
		file, err := v.beside.resolve(uri)
		if errors.Is(err, errElsewhere) {
			continue
		} else if err != nil {
			return err
		}
		if _, err := v.include(file, v.vetTexture); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		toRoot := strings.Repeat("../", strings.Count(v.beside.model, "/"))
		v.out.text(` texture ImageTexture { url "` + (&url.URL{Path: toRoot + file}).EscapedPath() + `"`)
		v.out.copyFlags(n, "repeatS", "repeatT")
		v.out.text("}")
		return nil
	}
	if len(uris) > 0 {
		v.omit("the texture %.200q is not a file in the world's folder", uris[0])
	}
	return nil
}

func (v *vrml) pixelTexture(n *node) error {
	numbers := n.numbers("image", 0, 0, 0)
	image := make([]int, len(numbers))
	for i, number := range numbers {
		image[i] = int(min(max(number, 0), 1<<32-1))
	}
	width, height, channels, pixels := image[0], image[1], image[2], image[3:]
	if err := v.paint(width, height); err != nil || width*height == 0 {
		return err
	}
	if len(pixels) != width*height || channels < 1 || channels > 4 {
		return fmt.Errorf("an image of %d by %d has %d pixels of %d channels", width, height, len(pixels), channels)
	}
	// three.js takes the first three numbers as they come, but each pixel as hexadecimal text of full width.
	v.out.text(fmt.Sprintf(" texture PixelTexture { image %d %d %d", width, height, channels))
	for _, pixel := range pixels {
		v.out.text(fmt.Sprintf(" 0x%0*x", 2*channels, pixel))
	}
	v.out.copyFlags(n, "repeatS", "repeatT")
	v.out.text("}")
	return nil
}
