package script

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/model"
	"github.com/diorama-worlds/diorama/internal/space"
)

// library is a world's assets and the terrain made from them. It implements [world.Library].
type library struct{ *asset.Set }

func (l library) Maze(path string) (address string, t *space.Terrain, err error) {
	maze, err := l.Set.Maze(path)
	if err != nil {
		return "", nil, err
	}
	t = space.Maze(maze)
	packed, err := t.MarshalBinary()
	return l.Publish(packed), t, err
}

func (l library) Walls(path string) (*model.Maze, error) { return l.Set.Maze(path) }

// Level keeps what it builds in the user's cache folder, under the hash of all that went into it.
// Without such a folder, it builds each time.
func (l library) Level(path string, without []string) (address string, t *space.Terrain, err error) {
	source, m, err := l.Model(path)
	if err != nil {
		return "", nil, err
	}
	cached := cachePath(fmt.Sprintf("%v %s %q", space.TerrainFormat, source, slices.Sorted(slices.Values(without))))
	if packed := readCache(cached); packed != nil {
		if t, err := space.ParseTerrain(packed); err == nil {
			return l.Publish(packed), t, nil
		}
	}
	taken := func(node string) bool { return slices.Contains(without, node) }
	meshes := slices.DeleteFunc(slices.Clone(m.Meshes), func(m model.Mesh) bool { return slices.ContainsFunc(m.Path, taken) })
	if t, err = space.Level(meshes); err != nil {
		return "", nil, fmt.Errorf("%s: %w", path, err)
	}
	packed, err := t.MarshalBinary()
	if err != nil {
		return "", nil, err
	}
	writeCache(cached, packed)
	return l.Publish(packed), t, nil
}

func cachePath(recipe string) string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "diorama", "terrain", fmt.Sprintf("%x", sha256.Sum256([]byte(recipe))))
}

// A cached file starts with the hash of the rest, so one that is half written or damaged is not used.

func readCache(path string) []byte {
	file, _ := os.ReadFile(path)
	if len(file) < sha256.Size || sha256.Sum256(file[sha256.Size:]) != [sha256.Size]byte(file) {
		return nil
	}
	return file[sha256.Size:]
}

func writeCache(path string, content []byte) {
	if sum := sha256.Sum256(content); path != "" && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, append(sum[:], content...), 0o600)
	}
}
