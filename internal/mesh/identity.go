package mesh

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"
)

// ID names a node by its public key.
type ID = peer.ID

// ParseID reads what an ID's String method wrote.
func ParseID(text string) (ID, error) { return peer.Decode(text) }

// IDOf returns the ID of the node that holds a key, or "" if it is not a key.
func IDOf(key ed25519.PublicKey) ID {
	public, err := crypto.UnmarshalEd25519PublicKey(key)
	if err != nil {
		return ""
	}
	id, _ := peer.IDFromPublicKey(public) // an Ed25519 key always has one
	return id
}

// Identity returns the key that is kept in a file, which it makes on first use.
func Identity(file string) (ed25519.PrivateKey, error) {
	seed, err := KeepSecret(file, ed25519.SeedSize)
	if err != nil {
		return nil, err
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// KeepSecret returns the random bytes that are kept in a file, which it makes on first use.
func KeepSecret(file string, size int) ([]byte, error) {
	secret, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		secret = make([]byte, size)
		_, _ = rand.Read(secret) // never fails
		err = writeWhole(file, secret)
	}
	if err == nil && len(secret) != size {
		err = fmt.Errorf("%s is damaged; restore it, or delete it to get a new one", file)
	}
	return secret, err
}

// writeWhole leaves either all of a file or none of it, readable by its owner alone.
func writeWhole(file string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}
