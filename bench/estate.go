package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed worlds/estate.ts.tmpl
var estateTemplate string

// estate is a generated world with some of everything, at a multiple of a usual size. Its methods
// are for its template.
type estate int

type (
	estateScene struct {
		Number, Next int
		Things       []estateThing
	}
	estateThing struct{ Number, X, Z, Item int }
)

func (e estate) Entries() int    { return 100 * int(e) }
func (e estate) Items() int      { return 50 * int(e) }
func (e estate) Recipes() int    { return 20 * int(e) }
func (e estate) Choices() int    { return 10 }
func (e estate) characters() int { return 200 * int(e) }

// Scenes are a ring. The first, where players start, grows too.
func (e estate) Scenes() []estateScene {
	scenes := make([]estateScene, 5*e)
	for n := range scenes {
		things := 40
		if n == 0 {
			things *= int(e)
		}
		scenes[n] = estateScene{Number: n, Next: (n + 1) % len(scenes)}
		for i := range things {
			scenes[n].Things = append(scenes[n].Things, estateThing{Number: i, X: i % 24 * 2, Z: 2 + i/24%24*2, Item: (40*n + i) % e.Items()})
		}
	}
	return scenes
}

// story is a transcript that goes once round the ring.
func (e estate) story() []byte {
	return []byte(strings.Repeat("Ann> open crate0\n  You get\nAnn> beg steward\nAnn> go onward\n", len(e.Scenes())))
}

// model is a VRML file of 5,000 triangles for each multiple.
func (e estate) model() []byte {
	points, faces := new(bytes.Buffer), new(bytes.Buffer)
	for n := range 5000 * int(e) {
		fmt.Fprintf(points, "%d 0 %d, %[1]d 1 %[2]d, %[1]d.5 0 %[2]d,\n", n%100, n/100)
		fmt.Fprintf(faces, "%d %d %d -1\n", 3*n, 3*n+1, 3*n+2)
	}
	return fmt.Appendf(nil, "#VRML V2.0 utf8\nShape { geometry IndexedFaceSet { coord Coordinate { point [%s] } coordIndex [%s] } }\n", points, faces)
}

// write makes the world's folder.
func (e estate) write(dir string) error {
	var script bytes.Buffer
	return errors.Join(
		template.Must(template.New("").Parse(estateTemplate)).Execute(&script, e),
		os.MkdirAll(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "world.ts"), script.Bytes(), 0o600),
		os.WriteFile(filepath.Join(dir, "story.transcript"), e.story(), 0o600),
		os.WriteFile(filepath.Join(dir, "model.wrl"), e.model(), 0o600),
	)
}
