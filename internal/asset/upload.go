package asset

import (
	"errors"
	"fmt"
	"time"

	"github.com/diorama-worlds/diorama/internal/model"
)

// MaxUpload is the size of the largest avatar, in bytes.
const MaxUpload = 4 << 20

// uploadLimits are low enough for a phone to draw a room full of avatars.
func uploadLimits() model.Limits {
	return model.Limits{Triangles: 50_000, Nodes: 2000, Memory: 32 << 20, TextureSide: 2048, Texels: 8 << 20, Decoding: 5 * time.Second}
}

// PrepareUpload vets a player's avatar. It returns an address and the bytes to serve there: VRML is rewritten,
// so that a browser reads only what the host has understood. The error is a sentence for the player.
func PrepareUpload(content []byte) (address string, served []byte, err error) {
	bundle, err := vet(content)
	if err != nil {
		return "", nil, fmt.Errorf("That file cannot be your avatar: %w.", err) //nolint:revive,staticcheck // a sentence for the player
	}
	return "uploads/" + digest(content) + string(bundle.Format), bundle.Content, nil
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
