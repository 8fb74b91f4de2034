// Package asset holds the files that a world's script refers to, under addresses made from their
// content. A world's folder also holds its script and its answers, so nothing else in it is served.
package asset

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"sync"

	"github.com/diorama-worlds/diorama/internal/model"
)

// Prefix starts every asset's address, which is a URL relative to the world's page.
const Prefix = "assets/"

// Set is the assets of one world. It is safe for concurrent use.
type Set struct {
	files  fs.FS
	served sync.Map // *file by address, unescaped

	loading sync.Mutex // guards models; never held by a request
	models  map[string]loadedModel
}

type loadedModel struct {
	address string
	model   *model.Model
}

// NewSet returns an empty set that draws on a world's files.
func NewSet(files fs.FS) *Set { return &Set{files: files, models: map[string]loadedModel{}} }

// Model reads a model, once for each name, and serves it with the files that it needs.
// The address ends in .glb, .gltf or .wrl, according to its content.
func (s *Set) Model(name string) (address string, m *model.Model, err error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	loaded, ok := s.models[name]
	if !ok {
		bundle, err := model.Open(s.files, name)
		if err != nil {
			return "", nil, err
		}
		loaded = loadedModel{s.addBundle(bundle), bundle.Model}
		s.models[name] = loaded
	}
	return loaded.address, loaded.model, nil
}

// addBundle serves a model that has parts from a folder of its own, laid out like the world's, so that
// its relative URIs resolve. The folder is named for all that is in it: a new texture is a new address.
func (s *Set) addBundle(b *model.Bundle) string {
	if len(b.Files) == 0 {
		return s.add(b.Content, modelKind(b.Format))
	}
	listing := []byte(digest(b.Content))
	for _, name := range b.Files {
		listing = fmt.Appendf(listing, "\n%q %s", name, digest(b.Parts[name]))
	}
	root := Prefix + digest(listing)
	for name, content := range b.Parts {
		kind, err := pictureKind(content)
		if err != nil {
			kind = dataKind()
		}
		s.served.LoadOrStore(path.Join(root, name), newFile(content, kind))
	}
	kind := modelKind(b.Format)
	address := path.Join(root, path.Dir(b.Path), digest(b.Content)+kind.extension)
	s.served.LoadOrStore(address, newFile(b.Content, kind))
	return (&url.URL{Path: address}).EscapedPath()
}

// Picture serves an image that browsers can show.
func (s *Set) Picture(name string) (address string, err error) {
	return s.addFile(name, shownPictureKind)
}

// Sound serves a recording that browsers can play.
func (s *Set) Sound(name string) (address string, err error) { return s.addFile(name, soundKind) }

// Maze reads a maze. The file is not served: a player may be meant to see only a part of it.
func (s *Set) Maze(name string) (*model.Maze, error) {
	_, content, err := model.ReadFile(s.files, name)
	if err != nil {
		return nil, err
	}
	return model.ParseMaze(name, content)
}

// Publish serves data that the host has derived. The caller must not change it afterwards.
func (s *Set) Publish(content []byte) (address string) { return s.add(content, dataKind()) }

func (s *Set) addFile(name string, recognize func([]byte) (kind, error)) (string, error) {
	_, content, err := model.ReadFile(s.files, name)
	if err != nil {
		return "", err
	}
	kind, err := recognize(content)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return s.add(content, kind), nil
}

func (s *Set) add(content []byte, kind kind) string {
	address := Prefix + digest(content) + kind.extension
	s.served.LoadOrStore(address, newFile(content, kind))
	return address
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
