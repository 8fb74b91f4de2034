package tui

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Keyring is a folder that holds a key for each world and name. Losing a key loses the character,
// unless it has a password.
type Keyring string

// key returns the key for a name, which is made and stored if there is none.
func (k Keyring) key(world []byte, name string) (ed25519.PrivateKey, error) {
	key, err := k.load(world, name)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	if err := k.add(world, name, newKey()); err != nil {
		return nil, err
	}
	return k.load(world, name) // Another process may have got there first.
}

func (k Keyring) load(world []byte, name string) (ed25519.PrivateKey, error) {
	path := k.path(world, name)
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	seed, err := hex.DecodeString(strings.TrimSpace(string(text)))
	if err != nil || len(seed) != ed25519.SeedSize {
		return nil, fmt.Errorf("the key in %s is damaged; restore it, sign in with --password, or remove it to start afresh", path)
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// add stores a key, unless the name has one.
func (k Keyring) add(world []byte, name string, key ed25519.PrivateKey) error {
	return writeKey(k.path(world, name), key, func(draft, path string) error {
		if os.Link(draft, path) == nil {
			return nil
		}
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.Rename(draft, path) // This file system has no hard links.
	})
}

// replace stores a key in place of any that the name has.
func (k Keyring) replace(world []byte, name string, key ed25519.PrivateKey) error {
	return writeKey(k.path(world, name), key, os.Rename)
}

// path names the file by a hash, which is safe on every file system, after as much of the name as
// helps a person find it.
func (k Keyring) path(world []byte, name string) string {
	name = strings.ToLower(strings.Join(strings.Fields(name), " "))
	hint := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, name)
	hash := sha256.Sum256([]byte(name))
	return filepath.Join(string(k), hex.EncodeToString(world), fmt.Sprintf("%.24s-%x.key", hint, hash[:8]))
}

// writeKey publishes the file only when all of it is on disk.
func writeKey(path string, key ed25519.PrivateKey, publish func(draft, path string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft-*") // with mode 0600
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = fmt.Fprintf(draft, "%x\n", key.Seed())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return publish(draft.Name(), path)
}

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil) // The system's random source does not fail.
	return key
}
