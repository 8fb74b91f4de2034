package model_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/diorama-worlds/diorama/internal/model"
)

func wrl(body string) []byte { return []byte("#VRML V2.0 utf8\r\n" + body) }

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	_, _ = zip.Write(content)
	_ = zip.Close()
	return out.Bytes()
}

const cube = " Shape { geometry Box {} } "

func vrmlDrawings() map[string]drawing {
	two := box(-1, -1, -1, 1, 1, 1)
	return map[string]drawing{
		"gzipped":                   {gzipped(wrl(cube)), 12, two},
		"sphere":                    {wrl("Shape{geometry Sphere{radius 2}}"), 480, two.Grown(1)},
		"cone":                      {wrl("Shape { geometry Cone { height 4 } }"), 32, box(-1, -2, -1, 1, 2, 1)},
		"cylinder":                  {wrl("Shape { geometry Cylinder { radius .5 } }"), 64, box(-.5, -1, -.5, .5, 1, .5)},
		"centre":                    {wrl("Transform { center 1 0 0 rotation 0 2 0 3.1415927 children" + cube + "}"), 12, box(1, -1, -1, 3, 1, 1)},
		"scaled along another axis": {wrl("Transform { scale 3 1 1 scaleOrientation 0 0 1 1.5707963 rotation 0 0 0 0 children" + cube + "}"), 12, box(-1, -3, -1, 1, 3, 1)},
		"children without the word": {wrl("Transform { DEF A DEF B" + cube + "scale 2 2 2" + cube + "}"), 24, two.Grown(1)},
		"use":                       {wrl("DEF A" + cube + "Transform { translation 5,0,0 children [USE A] } # done }"), 24, box(-1, -1, -1, 6, 1, 1)},
		"switch and LOD":            {wrl("Switch { choice" + cube + "} Switch { whichChoice 1 choice [ Group {} LOD { level [" + cube + cube + "] } ] }"), 12, two},
		"protos within protos": {wrl(`
			PROTO Block [ field SFVec3f size 2 2 2 eventIn SFTime poke ] { Shape { geometry Box { size IS size } } TimeSensor {} }
			PROTO Pillar [ field SFVec3f size 2 8 2 exposedField MFNode extra [] ] {
				DEF T Transform { children [ Block { size IS size } Group { children IS extra } ] }
				ROUTE T.rotation TO T.rotation
			}
			Pillar { extra Block { size 6 1 1 } } Block {}`), 36, box(-3, -4, -1, 3, 4, 1)},
		"scripts and prototypes from elsewhere": {wrl(`
			EXTERNPROTO Tree [ field SFFloat age ] [ "http://example.invalid/tree.wrl" ] Tree { age 3 }
			DEF S Script { eventIn SFBool go field SFNode me USE S url "javascript: f(\"}\")" }
			Background { skyColor 0 0 1 } Inline { url "http://example.invalid/a.wrl" }` + cube), 12, two},
		"lines and points": {wrl(`Shape { geometry IndexedLineSet { coord DEF C Coordinate { point [0 0 0, 1 1 1, 9 9 9] } coordIndex [0 1] } }
			Shape { geometry PointSet { coord Coordinate { point -1 -1 -1 } } }`), 0, two},
		"faces": {wrl(`Shape { appearance Appearance { texture PixelTexture { image 2 1 3 0xFF 255 } } geometry IndexedFaceSet {
			coord Coordinate { point [0 0 0, 1 0 0, 1 1 0, 0 1. 0, 9 9 9] } coordIndex [0 1 -1 0 1 2 3]
			color Color { color [1 0 0, 0 1 0] } colorPerVertex FALSE } }`), 2, box(0, 0, 0, 1, 1, 0)},
		"terrain":   {wrl("Shape { geometry ElevationGrid { xDimension 3 zDimension 2 xSpacing 2 height [0 1 0 0 5 0] } }"), 4, box(0, 0, 0, 4, 5, 1)},
		"extrusion": {wrl("Shape { geometry Extrusion { spine [0 0 0, 5 0 0] scale 2 1 } }"), 12, box(0, -2, -1, 5, 2, 1)},
	}
}

func TestVRMLIsReadAndRewrittenAlike(t *testing.T) {
	for name, want := range vrmlDrawings() {
		t.Run(name, func(t *testing.T) {
			content := want.file
			for range 2 {
				bundle, err := model.Parse(content, model.WorldLimits())
				if err != nil {
					t.Fatalf("%v in\n%s", err, content)
				}
				wantShape(t, bundle.Model, want.triangles, want.bounds)
				content = bundle.Content
			}
			for _, word := range []string{"PROTO", "http", "Script", "Background", "center"} {
				if bytes.Contains(content, []byte(word)) {
					t.Errorf("browsers would be sent %s in\n%s", word, content)
				}
			}
		})
	}
}

// The sum over a closed surface is its volume only if every triangle faces out and none overlap.
func TestVRMLSolidsFaceOutwards(t *testing.T) {
	const notched = "crossSection [0 0, 0 2, 1 2, 1 1, 2 1, 2 2, 3 2, 3 0, 0 0] convex FALSE"
	circle := 8 * math.Sin(math.Pi/8)
	for geometry, want := range map[string]float64{
		"Box {}": 8, "Cylinder {}": 2 * circle, "Cone {}": 2 * circle / 3, "Sphere {}": 4.04,
		"Extrusion {}": 4, "Extrusion { ccw FALSE }": -4, "Extrusion {" + notched + "}": 5,
		"ElevationGrid { xDimension 2 zDimension 2 height [3 3 3 3] }": 1,
	} {
		m, err := load("a.wrl", wrl("Transform { scale -1 1 1 children Shape { geometry "+geometry+" } }"))
		if err != nil {
			t.Fatal(err)
		}
		volume := 0.0
		eachTriangle(m, func(corner, normal mgl32.Vec3) {
			if volume += float64(corner.Dot(normal)) / 3; corner.Y() == 1 && normal.Y() < 0 && want == 5 {
				t.Errorf("the concave cap has a triangle that faces down, at %v", corner)
			}
		})
		if math.Abs(volume-want) > 0.01 {
			t.Errorf("%s has volume %v, want %v", geometry, volume, want)
		}
	}
}

func TestVRMLKeepsOnlyLocalTextures(t *testing.T) {
	textured := func(urls string) string {
		return "Shape { geometry Box {} appearance Appearance { texture ImageTexture { url [" + urls + "] } } }"
	}
	world := fstest.MapFS{
		"art/a b.png": {Data: picture(1, 1)},
		"art/a.wrl":   {Data: wrl(textured(`"http://example.invalid/a.png" "gone.png" "a b.png"`) + textured(`"../../x.png"`))},
	}
	bundle, err := model.Open(world, "art/a.wrl")
	if err != nil {
		t.Fatal(err)
	}
	if text := string(bundle.Content); strings.Count(text, "url") != 1 || !strings.Contains(text, `url "../art/a%20b.png"`) {
		t.Errorf("browsers would be sent\n%s", text)
	}
	if !slices.Equal(bundle.Files, []string{"art/a b.png"}) || len(bundle.Omissions) != 1 {
		t.Errorf("got files %q and omissions %q", bundle.Files, bundle.Omissions)
	}
}

func TestBadVRMLIsRefused(t *testing.T) {
	uses, protos := "DEF N0"+cube, "PROTO P0 [] {"+cube+"}"
	for i := range 60 {
		uses += fmt.Sprintf("DEF N%d Group { children [USE N%d USE N%[2]d] }\n", i+1, i)
		protos += fmt.Sprintf("PROTO P%d [] { Group { children [P%d {} P%[2]d {}] } }\n", i+1, i)
	}
	limits := model.Limits{Triangles: 1e6, Nodes: 1000, Memory: 1 << 20, TextureSide: 16, Texels: 256}
	for want, file := range map[string][]byte{
		"this is VRML 1.0":                []byte("#VRML V1.0 ascii\nCube {}"),
		"not VRML97":                      gzipped([]byte("solid cube")),
		"gzipped file is damaged":         gzipped(wrl(cube))[:20],
		"line 3: the file is cut short":   wrl("Group {\nchildren ["),
		`line 2: "1.2.3" is not a number`: wrl("Box { size 1.2.3 }"),
		`USE "B" comes before`:            wrl("USE B"),
		"form a cycle":                    wrl("DEF A Group { children USE A }"),
		"more than 256 deep":              wrl(strings.Repeat("Group { children ", 1000)),
		"over 1000 nodes":                 wrl(uses),
		"over the limit of 1 MB":          wrl(protos),
		"unpacked":                        gzipped(wrl(strings.Repeat(" ", 1<<20))),
		"index 3 is out of range":         wrl("Shape { geometry IndexedFaceSet { coord Coordinate { point [0 0 0] } coordIndex [0 0 3] } }"),
		"has only 0 heights":              wrl("Shape { geometry ElevationGrid { xDimension 1e6 zDimension 1e6 } }"),
		"limit of 16 a side":              wrl("Shape { geometry Box {} appearance Appearance { texture PixelTexture { image 99999 99999 4 } } }"),
	} {
		_, err := model.Parse(file, limits)
		wantError(t, err, want)
	}
}

func TestVRMLCorpus(t *testing.T) {
	files := os.DirFS(corpus(t, "vrml"))
	for name, triangles := range map[string]int{"house.wrl": 4532, "Wuson.wrl": 3732, "HelloWorld.wrl": 480, "proto_is_simple.wrl": 960} {
		if m, err := model.Load(files, name); err != nil {
			t.Error(err)
		} else if m.Triangles != triangles {
			t.Errorf("%s has %d triangles, want %d", name, m.Triangles, triangles)
		}
	}
	for _, name := range []string{"cube.wrl", "indexedfaceset.wrl"} {
		_, err := model.Load(files, name)
		wantError(t, err, name+": this is VRML 1.0")
	}
}
