// Package asset holds the files that a world's script refers to, under addresses made from their
// content. A world's folder also holds its script and its answers, so nothing else in it is served.
package asset

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Prefix starts every asset's address, which is relative to the world's page.
const Prefix = "assets/"

const maxSize = 256 << 20

// Set is the assets of one world. It is filled at load, and only read after that.
type Set struct {
	files     fs.FS
	byAddress map[string][]byte
}

// NewSet returns an empty set that draws on a world's files.
func NewSet(files fs.FS) *Set { return &Set{files, map[string][]byte{}} }

// Add reads a model and returns its address.
func (s *Set) Add(name string) (address string, err error) {
	file := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(file) {
		return "", fmt.Errorf("%q is outside the world's folder", name)
	}
	info, err := fs.Stat(s.files, file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no file %q in the world's folder", name)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%q is not a file", name)
	case info.Size() > maxSize:
		return "", fmt.Errorf("%q is over %d MB", name, maxSize>>20)
	}
	content, err := fs.ReadFile(s.files, file)
	if err != nil {
		return "", err
	}
	if !bytes.HasPrefix(content, []byte("glTF")) {
		return "", fmt.Errorf("%q is not a binary glTF file; export the model as .glb", name)
	}
	address = fmt.Sprintf("%s%x.glb", Prefix, sha256.Sum256(content))
	s.byAddress[address] = content
	return address, nil
}

// Get returns the content at an address, or nil.
func (s *Set) Get(address string) []byte { return s.byAddress[address] }
