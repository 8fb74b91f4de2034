package world_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/wire"
)

// slab is a floor of 8 by 8 m with a clip that does nothing.
const slab = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"name":"Slab","mesh":0}],
	"meshes":[{"primitives":[{"attributes":{"POSITION":0},"mode":5}]}],
	"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3","min":[-4,0,-4],"max":[4,0,4]}],
	"bufferViews":[{"buffer":0,"byteLength":48}],
	"buffers":[{"byteLength":48,"uri":"data:application/octet-stream;base64,AACAwAAAAAAAAIDAAACAwAAAAAAAAIBAAACAQAAAAAAAAIDAAACAQAAAAAAAAIBA"}],
	"animations":[{"name":"Spin","channels":[],"samplers":[]}]}`

// plinth is a block whose top is 1.9 m up, with a table on it.
const plinth = `#VRML V2.0 utf8
	Transform { translation 0 0.95 0 children Shape { geometry Box { size 20 1.9 20 } } }
	Transform { translation -6 2.7 0 children Shape { geometry Box { size 1 0.1 1 } } }
`

func loadWithMedia(t *testing.T, code string) (*script.Program, error) {
	t.Helper()
	source, err := script.InFS(fstest.MapFS{
		"world.ts":    {Data: []byte(`import { world } from "diorama";` + code)},
		"slab.gltf":   {Data: []byte(slab)},
		"isles.wrl":   {Data: []byte("#VRML V2.0 utf8\nDEF Isle Shape { geometry Box { size 4 1 4 } } Transform { translation 40 0 0 children USE Isle }")},
		"hollow.wrl":  {Data: []byte(plinth)},
		"layered.wrl": {Data: []byte(plinth + "Transform { translation 0 0.5 0 children Shape { geometry Box { size 20 1 20 } } }")},
		"bell.wav":    {Data: []byte("RIFF\x24\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x00\x00\x00\x00")},
	}, "test")
	if err != nil {
		t.Fatal(err)
	}
	program, err := script.Load(source, script.Options{})
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

func startWithMedia(t *testing.T, code string) game {
	t.Helper()
	program, err := loadWithMedia(t, code)
	if err != nil {
		t.Fatal(err)
	}
	return start(t, program)
}

func TestMistakesWithMedia(t *testing.T) {
	for code, want := range map[string]string{
		`world.scene("a", { level: "slab.gltf", size: [4, 4] })`:                              "only one of size, level and maze",
		`world.scene("a", { level: "isles.wrl", spawn: [20, 0, 0] })`:                         "no floor under its spawn",
		`world.scene("a", { level: "slab.gltf" }).thing("t", { node: "Slap" })`:               `did you mean "Slab"?`,
		`world.scene("a").thing("t", { node: "Slab" })`:                                       "a scene with a level",
		`world.scene("a").thing("t", { model: "slab.gltf", animation: "Jump" })`:              `no animation "Jump"; it has Spin`,
		`world.sound("b", { file: "bell.wav" }); world.scene("a").thing("t", { sound: "c" })`: `there is no sound "c"`,
		`world.scene("a").thing("t", { picture: "world.ts" })`:                                "world.ts",
	} {
		if _, err := loadWithMedia(t, code); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "world.ts:1:") {
			t.Errorf("%s\n got: %v\nwant: %s", code, err, want)
		}
	}
}

func TestClipsAndSoundsReachThoseTheyAreFor(t *testing.T) {
	g := startWithMedia(t, `
		world.sound("bell", { file: "bell.wav", range: 9 });
		world.scene("a").thing("top", { model: "slab.gltf", scale: 0.1, actions: {
			spin({ self, scene, player }) {
				self.animate("Spin");
				scene.play("bell", { at: self.at, for: player });
			},
		} });`)
	bob, ann := g.join("Bob"), g.join("Ann", "spin top")
	first := latest(bob, (*wire.Event).GetThings).GetPut()[0].GetAnimation()
	g.join("Ann", "spin top")
	if second := latest(bob, (*wire.Event).GetThings).GetPut()[0].GetAnimation(); first.GetName() != "Spin" || first.GetLoop() || second.GetRun() == first.GetRun() {
		t.Errorf("Bob saw %v and then %v", first, second)
	}
	if latest(ann, (*wire.Event).GetNoise).GetSound().GetRange() != 9 || latest(bob, (*wire.Event).GetNoise) != nil {
		t.Error("only Ann should hear the bell")
	}
}

func TestWhoeverFallsOffTheMapIsPutBack(t *testing.T) {
	g := startWithMedia(t, `world.scene("a", { level: "slab.gltf", spawn: [1, 0, 1] });`)
	ann := g.join("Ann")
	start := latest(ann, (*wire.Event).GetPlace)
	for step := 1.0; latest(ann, (*wire.Event).GetPlace) == start; step++ {
		if step > 100 {
			t.Fatal("she is still falling")
		}
		ann.Report(start.GetEpoch(), wire.PoseAt(1+0.4*min(step, 10), -max(0, step-9), 1, 0))
		g.must(g.Pass(wire.ReportEvery))
	}
	if at := latest(ann, (*wire.Event).GetPlace).GetAt(); at.GetY() != 0 || at.GetX() > 4 {
		t.Errorf("she was put at %v", at)
	}
}

func TestOthersSeeWhatAPlayerWears(t *testing.T) {
	g := startWithMedia(t, `world.about({ avatars: { Paving: "slab.gltf" } }); world.scene("a");`)
	bob, ann := g.join("Bob"), g.join("Ann", "wear blue", "wear paving")
	worn := func() *wire.Profile {
		g.must(g.Pass(time.Second))
		for m := range bob.Crowd.All() {
			if m.Profile.GetName() == "Ann" {
				return m.Profile
			}
		}
		return nil
	}
	offered := latest(ann, (*wire.Event).GetWardrobe).GetAvatars()[0].GetAddress()
	for range 2 {
		if got := worn(); got.GetHue() != 240 || got.GetAvatar() != offered {
			t.Errorf("Bob sees %v", got)
		}
		g.must(g.Restart(nil))
	}
	for _, address := range []string{"https://example.com/a.glb", "uploads/" + strings.Repeat("0", 64) + ".glb"} {
		if g.do(ann, &wire.Command{Kind: &wire.Command_Dress{Dress: &wire.Dress{Avatar: address}}}) {
			t.Errorf("she could wear %s", address)
		}
	}
}

func TestAClipBelongsToItsModel(t *testing.T) {
	g := startWithMedia(t, `
		world.kind("isle", { model: "isles.wrl" });
		world.scene("a").thing("top", { model: "slab.gltf", scale: 0.01, animation: "Spin", actions: {
			melt: ({ self }) => self.change({ shape: "sphere" }),
			swap({ self }) {
				self.change({ model: "slab.gltf" });
				self.animate("Spin");
				self.change({ model: "isles.wrl" });
			},
			dream({ self, player }) {
				self.change({ model: "slab.gltf" }, { for: player });
				self.animate("Spin", { for: player });
			},
		} });`)
	for _, c := range []struct{ typed, want string }{{"melt top", ""}, {"swap top", ""}, {"dream top", "Spin"}} {
		if got := latest(g.join("Ann", c.typed), (*wire.Event).GetThings).GetPut()[0].GetAnimation().GetName(); got != c.want {
			t.Errorf("after %s the clip is %q", c.typed, got)
		}
	}
}
