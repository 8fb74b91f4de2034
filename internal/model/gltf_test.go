package model_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// pack lays out slices of numbers end to end.
func pack(slices ...any) (data []byte) {
	for _, slice := range slices {
		data, _ = binary.Append(data, binary.LittleEndian, slice)
	}
	return data
}

func glb(json string, data []byte) []byte {
	header := []uint32{2, uint32(28 + len(json) + len(data)), uint32(len(json))}
	return pack([]byte("glTF"), header, []byte("JSON"+json), uint32(len(data)), []byte("BIN\x00"), data)
}

// sample is a GLB of a unit square that faces +Z, in which a test replaces some top-level members.
// View 0 has the square's corners, in the order of a strip; view 1 has the extra data.
func sample(members map[string]string, extra ...any) []byte {
	data := pack([]float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, pack(extra...))
	all := map[string]string{
		"asset":       `{"version":"2.0"}`,
		"scenes":      `[{"nodes":[0]}]`,
		"nodes":       `[{"mesh":0}]`,
		"meshes":      `[{"primitives":[{"attributes":{"POSITION":0},"mode":5}]}]`,
		"accessors":   `[` + corners + `]`,
		"bufferViews": fmt.Sprintf(`[{"byteLength":48},{"byteOffset":48,"byteLength":%d}]`, len(data)-48),
		"buffers":     fmt.Sprintf(`[{"byteLength":%d}]`, len(data)),
	}
	maps.Copy(all, members)
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		parts = append(parts, `"`+name+`":`+all[name])
	}
	return glb("{"+strings.Join(parts, ",")+"}", data)
}

type members = map[string]string

const corners = `{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"}`

func load(name string, content []byte) (*model.Model, error) {
	return model.Load(fstest.MapFS{name: {Data: content}}, name)
}

func box(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	return geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
}

func picture(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

// eachTriangle gives a corner of each triangle, and its normal with the length of its area.
func eachTriangle(m *model.Model, visit func(corner, normal mgl32.Vec3)) {
	for _, mesh := range m.Meshes {
		for t := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := mgl32.Vec3(mesh.Positions[t[0]]), mgl32.Vec3(mesh.Positions[t[1]]), mgl32.Vec3(mesh.Positions[t[2]])
			visit(a, b.Sub(a).Cross(c.Sub(a)).Mul(0.5))
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

type drawing struct {
	file      []byte
	triangles int
	bounds    geom.Box
}

func gltfDrawings() map[string]drawing {
	const indexed = `[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"mode":%d}]}]`
	const byteIndices = `[` + corners + `,{"bufferView":1,"componentType":5121,"count":%d,"type":"SCALAR"}]`
	unit := box(0, 0, 0, 1, 1, 0)
	return map[string]drawing{
		"whole numbers as decimals": {sample(members{"nodes": `[{"mesh":0.0}]`, "accessors": `[{"bufferView":-0,"componentType":5.126e3,"count":4.0,"type":"VEC3"}]`}), 2, unit},
		"strip":                     {sample(nil), 2, unit},
		"fan":                       {sample(members{"meshes": fmt.Sprintf(indexed, 6), "accessors": fmt.Sprintf(byteIndices, 4)}, []byte{0, 1, 3, 2}), 2, unit},
		"line":                      {sample(members{"meshes": fmt.Sprintf(indexed, 1), "accessors": fmt.Sprintf(byteIndices, 2)}, []byte{1, 3}), 0, box(1, 0, 0, 1, 1, 0)},
		"mirrored":                  {sample(members{"nodes": `[{"children":[1],"translation":[5,0,0]},{"mesh":0,"scale":[-2,1,1]}]`}), 2, box(3, 0, 0, 5, 1, 0)},
		"mirrored twice":            {sample(members{"nodes": `[{"children":[1],"scale":[1,-1,1]},{"mesh":0,"scale":[-1,1,1]}]`}), 2, box(-1, -1, 0, 0, 0, 0)},
		"turned":                    {sample(members{"nodes": `[{"mesh":0,"rotation":[0,0,0.70710678,0.70710678]}]`}), 2, box(-1, 0, 0, 0, 1, 0)},
		"matrix":                    {sample(members{"nodes": `[{"mesh":0,"matrix":[2,0,0,0,0,2,0,0,0,0,2,0,1,2,3,1]}]`}), 2, box(1, 2, 3, 3, 4, 3)},
		"the second scene":          {sample(members{"scene": "1", "scenes": `[{},{"nodes":[0]}]`}), 2, unit},
		"interleaved and quantized": {sample(members{
			"bufferViews": `[{"byteOffset":48,"byteLength":32,"byteStride":8}]`,
			"accessors":   `[{"bufferView":0,"byteOffset":2,"componentType":5122,"normalized":true,"count":4,"type":"VEC3"}]`,
		}, []int16{9, -32768, 0, 0, 9, 32767, 0, 0, 9, -32767, 32767, 0, 9, 32767, 32767, 0}), 2, box(-1, 0, 0, 1, 1, 0)},
		"sparse": {sample(members{"accessors": `[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3","sparse":
			{"count":1,"indices":{"bufferView":1,"componentType":5125},"values":{"bufferView":1,"byteOffset":4}}}]`,
		}, uint32(3), []float32{4, 4, 0}), 2, box(0, 0, 0, 4, 4, 0)},
		"instances, one mirrored": {sample(members{
			"nodes":     `[{"mesh":0,"translation":[0,0,7],"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":1}}}}]`,
			"accessors": `[` + corners + `,{"bufferView":1,"componentType":5126,"count":2,"type":"VEC3"}]`,
		}, []float32{2, 2, 2, -3, 1, 1}), 4, box(-3, 0, 7, 2, 2, 7)},
		"morphed by the node's weight": {sample(members{
			"nodes":  `[{"mesh":0,"weights":[0.5]}]`,
			"meshes": `[{"weights":[1],"primitives":[{"attributes":{"POSITION":0},"mode":5,"targets":[{"POSITION":0}]}]}]`,
		}), 2, box(0, 0, 0, 1.5, 1.5, 0)},
		"placed by joints alone": {sample(members{
			"scenes": `[{"nodes":[0,1]}]`,
			"nodes":  `[{"mesh":0,"skin":0,"translation":[50,0,0]},{"children":[2],"translation":[0,2,0]},{"translation":[0,4,0]}]`,
			"skins":  `[{"joints":[1,2]}]`,
			"meshes": `[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2},"mode":5}]}]`,
			"accessors": `[` + corners + `,{"bufferView":1,"componentType":5121,"count":4,"type":"VEC4"},
				{"bufferView":1,"byteOffset":16,"componentType":5121,"normalized":true,"count":4,"type":"VEC4"}]`,
		}, bytes.Repeat([]byte{0, 1, 0, 0}, 4), bytes.Repeat([]byte{100, 100, 0, 0}, 4)), 2, box(0, 4, 0, 1, 5, 0)},
		"Draco":           {dracoSample(dracoSquare()), 2, box(0, 0, 0, 2, 2, 0)},
		"meshopt indices": {meshoptSample(3, 0xd1, 0, 4, 4, 0, 0, 0, 0), 1, unit},
	}
}

// dracoSquare is a square of side 2, as Draco's encoder writes it.
func dracoSquare() []byte {
	packed, _ := base64.StdEncoding.DecodeString("RFJBQ08CAgEBAAAABAIAAgAAAR//AREB/wAAAQAJAwAAAgEBAQADAwEwARADACSCSgQAAAAA/z8AAAAAAAAAAAAAAAAAAAAAAEAO")
	return packed
}

func dracoSample(packed []byte) []byte {
	return sample(members{"meshes": `[{"primitives":[{"attributes":{"POSITION":0},"extensions":
		{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":0}}}}]}]`}, packed)
}

func TestDecodingHasADeadline(t *testing.T) {
	limits := model.WorldLimits()
	limits.Decoding = 1
	if _, err := model.Parse(dracoSample(dracoSquare()), limits); err == nil {
		t.Error("the decoder ran on after its time was up")
	}
}

// meshoptSample has indices in meshopt's simplest coding: a header, each step times four, and four bytes of padding.
func meshoptSample(count int, packed ...byte) []byte {
	return sample(members{
		"meshes":    `[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}]`,
		"accessors": `[` + corners + `,{"bufferView":1,"componentType":5123,"count":3,"type":"SCALAR"}]`,
		"bufferViews": fmt.Sprintf(`[{"byteLength":48},{"buffer":1,"byteLength":6,"extensions":{"EXT_meshopt_compression":
			{"byteOffset":48,"byteLength":%d,"byteStride":2,"count":%d,"mode":"INDICES"}}}]`, len(packed), count),
	}, packed)
}

func TestGLTFIsReadAsDrawn(t *testing.T) {
	for name, want := range gltfDrawings() {
		t.Run(name, func(t *testing.T) {
			m, err := load("a.glb", want.file)
			if err != nil {
				t.Fatal(err)
			}
			wantShape(t, m, want.triangles, want.bounds)
			eachTriangle(m, func(corner, normal mgl32.Vec3) {
				if normal.Z() <= 0 {
					t.Errorf("the triangle at %v faces %v, not +Z", corner, normal)
				}
			})
		})
	}
}

func TestGLTFNames(t *testing.T) {
	m, err := load("a.glb", sample(members{
		"nodes":      `[{"name":"East wing","children":[1,3]},{"children":[2]},{"name":"扉","mesh":0},{"name":"Stair","mesh":0},{"name":"unused"}]`,
		"animations": `[{"name":"Open up"},{}]`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%q %q %q %q", m.Nodes, m.Meshes[0].Path, m.Meshes[1].Path, m.Animations)
	if want := `["East wing" "扉" "Stair"] ["East wing" "扉"] ["East wing" "Stair"] ["Open up" "animation_1"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadGLTFIsRefused(t *testing.T) {
	var chain []string
	for i := range 300 {
		chain = append(chain, fmt.Sprintf(`{"children":[%d]}`, i+1))
	}
	wide := "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture(20000, 1))
	for want, file := range map[string][]byte{
		"the file is empty":           {},
		"not a glTF or VRML97":        []byte("solid cube"),
		"Git LFS":                     []byte("version https://git-lfs.github.com/spec/v1"),
		"cut short, within its JSON":  []byte(`{"asset":{"vers`),
		"JSON but not glTF":           []byte(`{"answer":42}`),
		"export it as glTF 2.0":       []byte(`{"asset":{"version":"1.0"},"nodes":{}}`),
		`"/nodes/0/mesh"`:             sample(members{"nodes": `[{"mesh":-1}]`}),
		"mesh 7 is out of range":      sample(members{"nodes": `[{"mesh":7}]`}),
		"node 9 is out of range":      sample(members{"nodes": `[{"children":[9]}]`}),
		"scene 3 is out of range":     sample(members{"scene": "3"}),
		"form a cycle":                sample(members{"nodes": `[{},{"children":[2,0]},{"children":[1]}]`}),
		"a child twice":               sample(members{"nodes": `[{"children":[1,1]},{}]`}),
		"more than 256 deep":          sample(members{"nodes": "[" + strings.Join(chain, ",") + ",{}]"}),
		"run past the end":            sample(members{"accessors": `[{"bufferView":0,"componentType":5126,"count":4000000000,"type":"VEC3"}]`}),
		"over the limit of 512 MB":    sample(members{"accessors": `[{"componentType":5126,"count":4000000000,"type":"VEC3"}]`}),
		"over 4000000 triangles":      sample(members{"accessors": `[{"componentType":5120,"count":12000003,"type":"VEC3"}]`}),
		"has the wrong type":          sample(members{"accessors": `[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC2"}]`}),
		"but buffer 0 has 48":         sample(members{"bufferViews": `[{"byteLength":49}]`}),
		"has 48 of its 99 bytes":      sample(members{"buffers": `[{"byteLength":99}]`}),
		"not a number":                sample(members{"bufferViews": `[{"byteOffset":4,"byteLength":48}]`}, float32(math.NaN())),
		"limit of 16384 a side":       sample(members{"images": `[{"uri":"` + wide + `"}]`}),
		"compressed data is damaged":  meshoptSample(3, 1, 2, 3),
		"unpacked, the model is over": meshoptSample(4e9, 0xd1),
		"index 4 is out of range":     meshoptSample(3, 0xd1, 0, 4, 12, 0, 0, 0, 0),
		"mesh 0: the compressed data": dracoSample(dracoSquare()[:30]),
	} {
		_, err := load("a.glb", file)
		wantError(t, err, "a.glb: ", want)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	whole := sample(nil)
	for size := 4; size < len(whole); size++ {
		_, err := load("a.glb", whole[:size])
		wantError(t, err, "a.glb: the file is cut short")
	}
}

func TestAModelReachesOnlyItsOwnParts(t *testing.T) {
	world := fstest.MapFS{
		"world.ts":              {Data: []byte("const answer = 42")},
		"secret.png":            {Data: []byte("const answer = 42")},
		"art/Wall paper.png":    {Data: picture(1, 1)},
		"models/cafe\u0301.bin": {Data: []byte{1}},
	}
	open := func(member string) (*model.Model, error) {
		world["models/a.gltf"] = &fstest.MapFile{Data: []byte("\ufeff" + `{"asset":{"version":"2.0"},` + member + `}`)}
		return model.Load(world, "models/a.gltf")
	}
	m, err := open(`"buffers":[{"uri":"café.bin"}],"images":[{"uri":"../art/Wall%20paper.png"},{"uri":"..\\art\\Wall paper.png"}]`)
	if want := []string{"models/café.bin", "art/Wall paper.png"}; err != nil || !slices.Equal(m.Files, want) {
		t.Fatalf("got %+v, %v; want the files %q", m, err, want)
	}
	for _, uri := range []string{
		"https://example.invalid/a.png", "//example.invalid/a.png", `\\\\example.invalid\\a.png`, "/art/a.png",
		"file:///a.png", `C:\\a.png`, "../../a.png", "%2e%2e/%2E%2E/a.png", `.\t./a.png`, "blob:a",
	} {
		for _, list := range []string{"buffers", "images"} {
			_, err := open(`"` + list + `":[{"uri":"` + uri + `"}]`)
			wantError(t, err, "models/a.gltf: ", "not a path inside the world's folder")
		}
	}
	for member, want := range map[string]string{
		`"buffers":[{"uri":"../world.ts"}]`:                              "must end in .bin",
		`"images":[{"uri":"../secret.png"}]`:                             "not a PNG",
		`"images":[{"uri":"../Art/wall paper.png"}]`:                     `there is "art/Wall paper.png": only the letter case differs`,
		`"images":[{"uri":"../art/Wall papr.png"}]`:                      `did you mean "Wall paper.png"`,
		`"images":[{"uri":"../art/Wall paper.png?v=2"}]`:                 "a browser cannot fetch",
		`"buffers":[{"uri":"//example.invalid/a.bin","URI":"café.bin"}]`: "not a path inside",
		`"buffers":[{"uri":"//example.invalid/a.bin","uri":"café.bin"}]`: "duplicate",
	} {
		_, err := open(member)
		wantError(t, err, "models/a.gltf: ", want)
	}
}

// BenchmarkLoad reads a grid of 500,000 triangles.
func BenchmarkLoad(b *testing.B) {
	const side = 501
	var positions []float32
	var indices []uint32
	for i := range uint32(side * side) {
		positions = append(positions, float32(i%side), 0, float32(i/side))
		if i%side > 0 && i >= side {
			indices = append(indices, i-side-1, i-1, i, i-side-1, i, i-side)
		}
	}
	file := sample(members{
		"meshes": `[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}]`,
		"accessors": fmt.Sprintf(`[{"bufferView":1,"componentType":5126,"count":%d,"type":"VEC3"},
			{"bufferView":1,"byteOffset":%d,"componentType":5125,"count":%d,"type":"SCALAR"}]`, side*side, 4*len(positions), len(indices)),
	}, positions, indices)
	b.ReportAllocs()
	for b.Loop() {
		if m, err := load("a.glb", file); err != nil || m.Triangles != 500_000 {
			b.Fatal(err)
		}
	}
}
