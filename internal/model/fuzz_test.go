package model_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/diorama-worlds/diorama/internal/model"
)

// FuzzGLTF keeps the container whole, or nearly every change would only break a length in it.
func FuzzGLTF(f *testing.F) {
	for _, seed := range gltfDrawings() {
		head, data, _ := bytes.Cut(seed.file[20:], []byte("BIN\x00"))
		f.Add(string(head[:len(head)-4]), data)
	}
	f.Fuzz(func(t *testing.T, json string, data []byte) { checkAccepted(t, glb(json, data)) })
}

func FuzzVRML(f *testing.F) {
	for _, seed := range vrmlDrawings() {
		f.Add(seed.file)
	}
	f.Fuzz(checkAccepted)
}

// checkAccepted holds any file that is not refused to what the users of a Model rely on.
func checkAccepted(t *testing.T, content []byte) {
	limits := model.Limits{Triangles: 10_000, Nodes: 1000, Memory: 20 << 20, TextureSide: 64, Texels: 1 << 16}
	bundle, err := model.Parse(content, limits)
	if err != nil {
		// An uploader is shown it.
		if said := err.Error(); strings.ContainsFunc(said, unicode.IsControl) || !utf8.ValidString(said) || len(said) > 2000 {
			t.Errorf("the error is %q", said)
		}
		return
	}
	for _, mesh := range bundle.Meshes {
		if len(mesh.Indices)%3 != 0 || int(slices.Max(mesh.Indices)) >= len(mesh.Positions) {
			t.Errorf("a mesh of %d positions has the indices %v", len(mesh.Positions), mesh.Indices)
		}
	}
	again, err := model.Parse(bundle.Content, model.WorldLimits())
	if err == nil && again.Triangles != bundle.Triangles || bundle.Triangles > limits.Triangles {
		t.Errorf("the host counts %d triangles, but browsers would be sent\n%s", bundle.Triangles, bundle.Content)
	}
}
