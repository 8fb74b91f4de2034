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
type library struct {
	*asset.Set
	built, earlier levels // by this load, and by the one that it follows
}

// levels holds terrain by all that went into it.
type levels map[string]level

type level struct {
	terrain *space.Terrain
	packed  []byte
}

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

func (l library) Level(path string, without []string) (address string, t *space.Terrain, err error) {
	source, m, err := l.Model(path)
	if err != nil {
		return "", nil, err
	}
	recipe := fmt.Sprintf("%v %s %q", space.TerrainFormat, source, slices.Sorted(slices.Values(without)))
	made, known := l.built[recipe]
	if !known {
		made, known = l.earlier[recipe]
	}
	if !known {
		if made, err = buildLevel(m, without, cachePath(recipe)); err != nil {
			return "", nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	l.built[recipe] = made
	return l.Publish(made.packed), made.terrain, nil
}

// buildLevel keeps what it builds in a file of the user's cache folder. With "" for that, it builds each time.
func buildLevel(m *model.Model, without []string, cached string) (level, error) {
	if packed := readCache(cached); packed != nil {
		if t, err := space.ParseTerrain(packed); err == nil {
			return level{t, packed}, nil
		}
	}
	taken := func(node string) bool { return slices.Contains(without, node) }
	t, err := space.Level(slices.DeleteFunc(slices.Clone(m.Meshes), func(m model.Mesh) bool { return slices.ContainsFunc(m.Path, taken) }))
	if err != nil {
		return level{}, err
	}
	packed, err := t.MarshalBinary()
	if err == nil {
		writeCache(cached, packed)
	}
	return level{t, packed}, err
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
