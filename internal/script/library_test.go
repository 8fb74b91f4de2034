package script

import (
	"testing"
	"testing/fstest"
)

func TestAReloadTakesOverTheTerrainOfUnchangedLevels(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	next := func(earlier *Program, size string) (*Program, level) {
		t.Helper()
		source, err := InFS(fstest.MapFS{
			"world.ts":  {Data: []byte(`import { world } from "diorama"; world.scene("hall", { level: "floor.wrl" });`)},
			"floor.wrl": {Data: []byte("#VRML V2.0 utf8\nShape { geometry Box { size " + size + " } }")},
		}, "test")
		if err != nil {
			t.Fatal(err)
		}
		p, err := Load(source, Options{Earlier: earlier})
		if err != nil {
			t.Fatal(err)
		}
		p.Close()
		for _, made := range p.levels {
			return p, made
		}
		t.Fatal("it has no level")
		return nil, level{}
	}
	first, small := next(nil, "8 1 8")
	second, same := next(first, "8 1 8")
	third, large := next(second, "9 1 9")
	if same.terrain != small.terrain || large.terrain == small.terrain {
		t.Errorf("the terrains are %p, %p and %p", small.terrain, same.terrain, large.terrain)
	}
	if third.options.Earlier != nil || len(third.levels) != 1 {
		t.Error("a version holds on to the one before it")
	}
}
