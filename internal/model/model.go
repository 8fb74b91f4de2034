// Package model reads the files that give a world its shape: glTF and VRML97 models, and mazes.
//
// Files come from any tool and, as avatars, from any player. Nothing in one is trusted: every index is
// checked, and memory is charged to a budget before it is allocated.
package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/diorama-worlds/diorama/internal/geom"
)

// Model is a file's default scene as it is drawn at rest. Its slices share memory: do not change them.
type Model struct {
	Triangles  int
	Bounds     geom.Box // of points and lines too; zero if nothing is drawn
	Meshes     []Mesh
	Animations []string
	Nodes      []string // each name once, parents first
	Files      []string // the other files that it needs, as paths from the world's folder
	Omissions  []string // what is in the file but will not be drawn, as sentences for its author
}

// Mesh is the triangles that one node draws with one material.
type Mesh struct {
	Path      []string     // of the named nodes from the root down
	Positions [][3]float32 // in world space, all finite
	Indices   []uint32     // three for each triangle, counter-clockwise from the front
}

// Bundle is a model with everything that a browser needs in order to draw it.
type Bundle struct {
	*Model
	Path    string // from the world's folder
	Format  Format
	Content []byte            // glTF as it was read; VRML rewritten for the browser's loader
	Parts   map[string][]byte // the content of each of Files
}

// Format is a kind of model file, named by its extension.
type Format string

// The formats. Content decides which one a file has, whatever it is called.
const (
	GLB  Format = ".glb"
	GLTF Format = ".gltf"
	VRML Format = ".wrl"
)

// Load reads a .glb, .gltf or .wrl file within the [WorldLimits]. Errors begin with its name.
func Load(files fs.FS, name string) (*Model, error) {
	bundle, err := Open(files, name)
	if err != nil {
		return nil, err
	}
	return bundle.Model, nil
}

// Open is [Load] for a caller that will also serve the model.
func Open(files fs.FS, name string) (*Bundle, error) {
	file, content, err := ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	bundle, err := read(content, &folder{files: files, model: file}, WorldLimits())
	if err != nil {
		return nil, named(name, err)
	}
	return bundle, nil
}

// Parse reads a model that has no name and may refer to no other file.
func Parse(content []byte, limits Limits) (*Bundle, error) {
	return read(content, &folder{}, limits)
}

func read(content []byte, beside *folder, limits Limits) (*Bundle, error) {
	b := newBuilder(beside, limits)
	bundle := &Bundle{Model: &b.model, Path: beside.model, Content: content}
	var err error
	switch text := bytes.TrimLeft(content, "\ufeff \t\r\n"); {
	case bytes.HasPrefix(content, []byte(glbMagic)):
		bundle.Format, err = GLB, readGLB(b, content)
	case bytes.HasPrefix(text, []byte("{")):
		bundle.Format, err = GLTF, readGLTF(b, text, nil)
	case bytes.HasPrefix(text, []byte("#VRML")), bytes.HasPrefix(content, []byte(gzipMagic)):
		bundle.Format = VRML
		bundle.Content, err = readVRML(b, text)
	case len(content) == 0:
		err = errors.New("the file is empty")
	case bytes.HasPrefix(content, []byte("version https://git-lfs")):
		err = errors.New("this is a Git LFS pointer, not the model; run git lfs pull")
	default:
		err = errors.New("this is not a glTF or VRML97 model; export it as .glb")
	}
	if err != nil {
		return nil, err
	}
	bundle.Parts = b.parts
	return bundle, nil
}

// lineError is a mistake at a known line of a text file.
type lineError struct {
	line   int
	reason string
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.reason) }

func errorAt(line int, format string, args ...any) error {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

// named puts a file's name before an error, in the form that editors can follow.
func named(name string, err error) error {
	if located, ok := errors.AsType[*lineError](err); ok {
		return fmt.Errorf("%s:%d: %s", name, located.line, located.reason)
	}
	return fmt.Errorf("%s: %w", name, err)
}
