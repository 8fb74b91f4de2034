package model_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// corpus returns a folder of public sample files, which are kept beside the repository and not in it.
func corpus(t *testing.T, folder string) string {
	t.Helper()
	dir := filepath.Join("..", "..", "..", "shared", "corpus", folder)
	if _, err := os.Stat(dir); err != nil {
		t.Skip("there is no corpus beside the repository")
	}
	return dir
}

func TestCorpusIsReadAsThreeDrawsIt(t *testing.T) {
	for _, folder := range []string{"gltf", "levels"} {
		dir := corpus(t, folder)
		table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
		if err != nil {
			t.Fatal(err)
		}
		reader := csv.NewReader(strings.NewReader(string(table)))
		reader.Comma = '\t'
		rows, err := reader.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows[1:] {
			t.Run(row[0], func(t *testing.T) {
				t.Parallel()
				var triangles int
				var b geom.Box
				if _, err := fmt.Sscanf(strings.Join(row[4:7], " "), "%d %g,%g,%g %g,%g,%g",
					&triangles, &b.Min.X, &b.Min.Y, &b.Min.Z, &b.Max.X, &b.Max.Y, &b.Max.Z); err != nil {
					t.Fatal(err)
				}
				m, err := model.Load(os.DirFS(dir), row[0])
				if err != nil {
					t.Fatal(err)
				}
				wantShape(t, m, triangles, b)
			})
		}
	}
}

func wantShape(t *testing.T, m *model.Model, triangles int, bounds geom.Box) {
	t.Helper()
	slack := 1e-5 * bounds.Min.Distance(bounds.Max)
	if m.Triangles != triangles || m.Bounds.Min.Distance(bounds.Min) > slack || m.Bounds.Max.Distance(bounds.Max) > slack {
		t.Errorf("got %d triangles in %v, want %d in %v", m.Triangles, m.Bounds, triangles, bounds)
	}
	indices := 0
	for _, mesh := range m.Meshes {
		indices += len(mesh.Indices)
	}
	if indices != 3*m.Triangles {
		t.Errorf("the meshes have %d indices for %d triangles", indices, m.Triangles)
	}
}
