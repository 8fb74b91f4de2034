package space

// The browser's tests read the files in testdata too. With UPDATE=1, these tests rewrite the terrains
// and the browser's rewrite walk.json.

import (
	"encoding/json"
	"math"
	"os"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
)

func readJSON(t *testing.T, name string, into any) {
	data, err := os.ReadFile("testdata/" + name)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// stored returns the terrain that is kept in a file for the browser's tests.
func stored(t *testing.T, name string, fresh *Terrain) *Terrain {
	path := "testdata/" + name + ".terrain"
	if os.Getenv("UPDATE") != "" {
		data, _ := fresh.MarshalBinary()
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, _ := os.ReadFile(path)
	terrain, err := ParseTerrain(data)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return terrain
}

type sharedCase struct {
	About   string
	At      geom.Vec
	Blocked bool
	Floor   float64
}

func (c sharedCase) check(t *testing.T, v View) {
	if blocked, floor := v.Blocked(c.At), v.Floor(c.At); blocked != c.Blocked || math.Abs(floor-c.Floor) > tolerance {
		t.Errorf("%s: blocked %v on floor %v, want %v on %v", c.About, blocked, floor, c.Blocked, c.Floor)
	}
}

func TestSharedCases(t *testing.T) {
	var file struct {
		Solids   []Solid
		Cases    []sharedCase
		Terrains map[string][]sharedCase
	}
	readJSON(t, "cases.json", &file)
	for _, c := range file.Cases {
		c.check(t, viewOf(file.Solids...))
	}
	for name, fresh := range map[string]*Terrain{
		"house": mustLevel(t, house()...), "askew": mustLevel(t, placed(house(), 0.3, geom.Vec{})...), "maze": Maze(mazeOf("..#", "#..")),
	} {
		kept := stored(t, name, fresh)
		for _, c := range file.Terrains[name] {
			c.check(t, View{Space: On(fresh)})
			c.check(t, View{Space: On(kept)})
		}
	}
}

func TestTheBrowsersWalkIsNeverCorrected(t *testing.T) {
	var reports [][4]float64 // x, y, z and seconds
	readJSON(t, "walk.json", &reports)
	v := View{Space: On(mustLevel(t, house()...))}
	w := NewWalker(at(reports[0][0], reports[0][1], reports[0][2]), 4, epoch())
	for _, r := range reports[1:] {
		if to := at(r[0], r[1], r[2]); !w.Step(v, to, epoch().Add(time.Duration(r[3]*float64(time.Second)))) {
			t.Fatalf("%v after %v was refused", to, w.At)
		}
	}
}
