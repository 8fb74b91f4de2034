package store

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// DefaultDir returns the folder for a world under the user's data folder. Canonical tells apart
// worlds of the same name.
func DefaultDir(name, canonical string) (string, error) {
	home, err := Home()
	if err != nil {
		return "", fmt.Errorf("there is no folder to save the world in; name one: %w", err)
	}
	sum := sha256.Sum256([]byte(canonical))
	return filepath.Join(home, "worlds", fmt.Sprintf("%.40s-%x", filepath.Base(name), sum[:6])), nil
}

// Home returns Diorama's folder under the user's data folder.
func Home() (string, error) {
	base, err := userDataDir()
	return filepath.Join(base, "diorama"), err
}

func userDataDir() (string, error) {
	switch dir := os.Getenv("XDG_DATA_HOME"); {
	case filepath.IsAbs(dir):
		return dir, nil
	case runtime.GOOS == "windows":
		return os.UserCacheDir() // LocalAppData, which unlike AppData does not roam
	case runtime.GOOS == "darwin":
		return os.UserConfigDir() // Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
