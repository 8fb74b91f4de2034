package diorama_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers is the table in docs/architecture.md. A package imports only from the layers before its own.
func layers() [][]string {
	return [][]string{
		{"wire", "geom", "words", "item", "web", "worlds", "version", "watch", "meter", "starter", "syntax", "door", "certificate", "pgtest", "netlab"},
		{"model", "dialogue", "trade", "replica", "socket", "client", "mesh", "lan", "board"},
		{"space", "asset", "witness"},
		{"world", "atlas", "playtest"},
		{"script", "store", "text", "tui", "bots"},
		{"account"},
		{"host", "snapshot"},
		{"server", "transcript", "console", "cluster"},
		{"peer", "relay", "solve"},
		{"."},
		{"cmd", "bench", "examples", "release"},
	}
}

func layerOf(dir string) int {
	name, _, _ := strings.Cut(strings.TrimPrefix(dir, "internal/"), "/")
	return slices.IndexFunc(layers(), func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "github.com/diorama-worlds/diorama"
	// Each of these has one home. The rules do no I/O at all.
	confined := map[string]string{"modernc.org/quickjs": "internal/script", "database/sql": "internal/store"}
	impure := []string{"os", "net", "net/http", "sync", "log", "log/slog"}

	err := filepath.WalkDir(".", func(file string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && (d.Name() == "node_modules" || d.Name() == "testdata") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		dir := path.Dir(filepath.ToSlash(file))
		if layerOf(dir) < 0 {
			t.Errorf("%s is in no layer", dir)
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			own, ours := strings.CutPrefix(imported, module)
			if ours && layerOf(path.Clean("."+own)) >= layerOf(dir) ||
				confined[imported] != "" && confined[imported] != dir ||
				dir == "internal/world" && slices.Contains(impure, imported) {
				t.Errorf("%s must not import %s", file, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
