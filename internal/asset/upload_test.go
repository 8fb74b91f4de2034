package asset_test

import (
	"encoding/base64"
	"encoding/binary"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/asset"
)

const vrml = "#VRML V2.0 utf8\n"

func glb(members string) string {
	json := `{"asset":{"version":"2.0"},` + members + `}`
	header, _ := binary.Append([]byte("glTF"), binary.LittleEndian, []uint32{2, uint32(20 + len(json)), uint32(len(json))})
	return string(header) + "JSON" + json
}

func TestAnUploadIsServedAsTheHostUnderstoodIt(t *testing.T) {
	content := vrml + `Anchor { url "http://example.invalid/" children Shape { geometry Box {} } }`
	address, served, err := asset.PrepareUpload([]byte(content))
	if err != nil || !regexp.MustCompile(`^uploads/[0-9a-f]{64}\.wrl$`).MatchString(address) {
		t.Fatalf("got %q, %v", address, err)
	}
	if text := string(served); !strings.Contains(text, "Box") || strings.Contains(text, "http") {
		t.Errorf("browsers would be sent %q", text)
	}
}

func TestUploadsPastTheLimitsAreRefused(t *testing.T) {
	for want, content := range map[string]string{
		"over the limit of 4 MB":  vrml + strings.Repeat(" ", asset.MaxUpload),
		"over 50000 triangles":    vrml + strings.Repeat("Shape { geometry Sphere {} }", 105),
		"limit of 2048 a side":    glb(`"images":[{"uri":"data:image/png;base64,` + base64.StdEncoding.EncodeToString(picture(2049)) + `"}]`),
		"over the limit of 32 MB": glb(`"accessors":[{"componentType":5126,"count":9000000,"type":"SCALAR"}]`),
		"everything in one file":  glb(`"buffers":[{"uri":"http://example.invalid/a.bin"}]`),
		`another file, "a.png"`:   vrml + `Shape { geometry Box {} appearance Appearance { texture ImageTexture { url "a.png" } } }`,
		"no surfaces":             vrml + "Group {}",
		"it is a .gltf file":      `{"asset":{"version":"2.0"}}`,
		"VRML 1.0":                "#VRML V1.0 ascii",
		"not a glTF":              "<html>",
	} {
		_, _, err := asset.PrepareUpload([]byte(content))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "That file") {
			t.Errorf("got %v, want a sentence with %q", err, want)
		}
	}
}
