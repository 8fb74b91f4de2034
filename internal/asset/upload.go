package asset

import (
	"errors"
	"fmt"
	"net/http"
	"path"
	"time"

	"github.com/diorama-worlds/diorama/internal/model"
)

const (
	// UploadPrefix starts the address of everything that a player has uploaded.
	UploadPrefix = "uploads/"

	// MaxUpload is the size of the largest avatar, in bytes.
	MaxUpload = 4 << 20
)

// uploadLimits are low enough for a phone to draw a room full of avatars.
func uploadLimits() model.Limits {
	return model.Limits{Triangles: 50_000, Nodes: 2000, Memory: 32 << 20, TextureSide: 2048, Texels: 8 << 20, Decoding: 5 * time.Second}
}

// Upload vets a player's avatar and returns its address. The error is a sentence for the player.
// Serve what [PrepareUpload] returns, not the content itself.
func Upload(content []byte) (address string, err error) {
	address, _, err = PrepareUpload(content)
	return address, err
}

// PrepareUpload is [Upload], and also returns the bytes to keep and serve at the address. VRML is rewritten,
// so that a browser reads only what the host has understood.
func PrepareUpload(content []byte) (address string, served []byte, err error) {
	bundle, err := vet(content)
	if err != nil {
		return "", nil, fmt.Errorf("That file cannot be your avatar: %w.", err) //nolint:revive,staticcheck // a sentence for the player
	}
	return UploadPrefix + digest(content) + string(bundle.Format), bundle.Content, nil
}

func vet(content []byte) (*model.Bundle, error) {
	if len(content) > MaxUpload {
		return nil, fmt.Errorf("it is over the limit of %d MB", MaxUpload>>20)
	}
	bundle, err := model.Parse(content, uploadLimits())
	switch {
	case err != nil:
		return nil, err
	case bundle.Format == model.GLTF:
		return nil, errors.New("it is a .gltf file; export it as .glb")
	case bundle.Triangles == 0:
		return nil, errors.New("it has no surfaces to draw")
	case len(bundle.Content) > MaxUpload:
		return nil, fmt.Errorf("unpacked, it is over the limit of %d MB", MaxUpload>>20)
	}
	return bundle, nil
}

// ServeUpload answers a request with what [PrepareUpload] returned for an address.
func ServeUpload(w http.ResponseWriter, r *http.Request, address string, served []byte) {
	kind := modelKind(model.Format(path.Ext(address)))
	kind.packed = true // nothing is kept between requests, so each would pay to compress it again
	newFile(served, kind).serve(w, r)
}
