package model

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const glbMagic = "glTF"

// gltf is a glTF file that is being read.
type gltf struct {
	*builder
	document
	buffers  [][]byte
	views    map[uint32][]byte
	arrays   map[uint32]array
	geometry map[*primitive]*geometry
	parents  map[uint32]uint32

	draco, meshopt *sandbox // started when first needed
}

// readGLB splits the binary container into its JSON and its buffer.
func readGLB(b *builder, content []byte) error {
	const header, chunkHeader = 12, 8
	word := func(data []byte, i int) int { return int(binary.LittleEndian.Uint32(data[4*i:])) }
	switch {
	case len(content) < header+chunkHeader:
		return errors.New("the file is cut short, within its header")
	case word(content, 1) != 2:
		return fmt.Errorf("this is glTF %d; export it as glTF 2.0", word(content, 1))
	case word(content, 2) > len(content):
		return fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(content), word(content, 2))
	}
	chunks := map[string][]byte{}
	for rest := content[header:max(header, word(content, 2))]; len(rest) >= chunkHeader; {
		size, kind := word(rest, 0), string(rest[4:chunkHeader])
		if rest = rest[chunkHeader:]; size > len(rest) {
			return errors.New("the file is cut short: a chunk runs past its end")
		}
		if chunks[kind] != nil { // the browser might believe the other one
			return fmt.Errorf("the file has two %q chunks", kind)
		}
		if kind == "JSON" || kind == "BIN\x00" {
			chunks[kind] = rest[:size]
		}
		rest = rest[size:]
	}
	return readGLTF(b, chunks["JSON"], chunks["BIN\x00"])
}

func readGLTF(b *builder, text, binaryChunk []byte) error {
	g := &gltf{builder: b, views: map[uint32][]byte{}, arrays: map[uint32]array{}, geometry: map[*primitive]*geometry{}}
	defer func() {
		g.draco.close()
		g.meshopt.close()
	}()
	if err := g.parse(text); err != nil {
		return err
	}
	g.buffers = make([][]byte, len(g.Buffers))
	for i := range g.Buffers {
		if err := g.loadBuffer(i, binaryChunk); err != nil {
			return fmt.Errorf("buffer %d: %w", i, err)
		}
	}
	if err := g.admit(); err != nil {
		return err
	}
	for i, image := range g.Images {
		if err := g.loadImage(image); err != nil {
			return fmt.Errorf("image %d: %w", i, err)
		}
	}
	for i, animation := range g.Animations {
		b.model.Animations = append(b.model.Animations, cmp.Or(animation.Name, fmt.Sprint("animation_", i))) // as three.js names it
	}
	if err := g.drawScene(); err != nil {
		return err
	}
	return g.vetDraco()
}

// parse must see what a browser sees. encoding/json would not: it takes "URI" for "uri", and so could be
// shown one address while browsers are sent to another. This decoder is exact, and refuses repeated keys.
func (g *gltf) parse(text []byte) error {
	const objectSize, valueSize = 256, 16 // bytes, roughly, once decoded
	if err := g.spend(objectSize*bytes.Count(text, []byte("{"))+valueSize*bytes.Count(text, []byte(",")), 1); err != nil {
		return err
	}
	err := json.Unmarshal(text, &g.document, jsontext.AllowInvalidUTF8(true), wholeNumbers())
	if version := g.Asset.Version; version != "" && !strings.HasPrefix(version, "2") {
		return fmt.Errorf("this is glTF %.10q; export it as glTF 2.0", version)
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("the value at %.100q is not what glTF 2.0 allows there", wrong.JSONPointer)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short, within its JSON")
	case err != nil:
		return fmt.Errorf("the JSON is damaged: %w", err)
	case g.Asset.Version == "":
		return errors.New("this is JSON but not glTF: it has no asset version")
	}
	return nil
}

// admit charges for all that takes more memory than it takes of the file. That includes what the host has
// no use for, such as normals and animations, because browsers will unpack those.
func (g *gltf) admit() error {
	overlap := 0 // a browser copies each view, however many cover the same bytes
	for _, buffer := range g.buffers {
		overlap -= len(buffer)
	}
	for _, view := range g.Views {
		if packed := view.meshopt(); packed == nil {
			overlap += int(view.Length)
		} else if err := g.spend(int(packed.Count), int(packed.Stride)); err != nil {
			return err
		}
	}
	for _, a := range g.Accessors {
		if a.View == nil || a.Sparse != nil {
			if err := g.spend(int(a.Count), cmp.Or(a.width(), 9)*a.Component.size()); err != nil { // at most a MAT3
				return err
			}
		}
	}
	return g.spend(max(overlap, 0), 1)
}

func (g *gltf) loadBuffer(i int, binaryChunk []byte) (err error) {
	var content []byte
	buffer := g.Buffers[i]
	switch fallback := buffer.Extensions.EXT.Fallback || buffer.Extensions.KHR.Fallback; {
	case buffer.URI == "" && (fallback || i > 0):
		return nil // it has no data, which is an error only if a view needs some
	case buffer.URI == "":
		content = binaryChunk
	default:
		content, err = g.fetch(buffer.URI, vetBuffer)
	}
	if err != nil {
		return err
	}
	if len(content) < int(buffer.Length) {
		return fmt.Errorf("the data is cut short: it has %d of its %d bytes", len(content), buffer.Length)
	}
	g.buffers[i] = content[:buffer.Length]
	return nil
}

func (g *gltf) loadImage(image gltfImage) error {
	if image.URI != "" {
		if _, err := g.fetch(image.URI, g.vetTexture); err != nil || image.View == nil {
			return err
		}
	}
	if image.View == nil {
		return errors.New("it has no data")
	}
	content, err := g.view(*image.View)
	if err != nil {
		return err
	}
	return g.vetTexture("", content)
}

// fetch returns what a URI holds or names, if vet accepts it. Data in the URI itself has no file name.
func (g *gltf) fetch(uri string, vet func(file string, content []byte) error) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		content, err := decodeDataURI(uri)
		if err != nil {
			return nil, err
		}
		return content, vet("", content)
	}
	file, err := g.beside.resolve(uri)
	if err != nil {
		return nil, err
	}
	return g.include(file, vet)
}

// vetBuffer goes by the file's name, because any bytes could be a buffer, a script's included.
func vetBuffer(file string, _ []byte) error {
	if file != "" && !slices.Contains([]string{".bin", ".glbin", ".glbuf"}, strings.ToLower(path.Ext(file))) {
		return errors.New("a buffer is sent to players, so its name must end in .bin")
	}
	return nil
}

func decodeDataURI(uri string) ([]byte, error) {
	kind, data, _ := strings.Cut(uri, ",")
	content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(data, "="))
	// To three.js, a URI with a line break before its data is a relative path.
	if err != nil || !strings.HasSuffix(kind, ";base64") || strings.ContainsAny(uri, "\r\n\u2028\u2029") {
		return nil, errors.New("the embedded data is not base64")
	}
	return content, nil
}

// view returns the bytes of a buffer view.
func (g *gltf) view(i uint32) ([]byte, error) {
	if content, ok := g.views[i]; ok {
		return content, nil
	}
	view, err := pick(g.Views, i, "buffer view")
	if err != nil {
		return nil, err
	}
	var content []byte
	if packed := view.meshopt(); packed != nil {
		content, err = g.unpackMeshopt(packed)
	} else {
		content, err = g.bytesOf(view.span)
	}
	if err != nil {
		return nil, fmt.Errorf("buffer view %d: %w", i, err)
	}
	g.views[i] = content
	return content, nil
}

func (g *gltf) bytesOf(s span) ([]byte, error) {
	buffer, err := pick(g.buffers, s.Buffer, "buffer")
	if err != nil {
		return nil, err
	}
	end := int(s.Offset) + int(s.Length)
	if end > len(*buffer) {
		return nil, fmt.Errorf("it ends at byte %d, but buffer %d has %d", end, s.Buffer, len(*buffer))
	}
	return (*buffer)[s.Offset:end], nil
}
