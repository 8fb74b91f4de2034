package worlds_test

import (
	"fmt"
	"io/fs"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
	"github.com/diorama-worlds/diorama/worlds"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// extended returns a bundled world, unchanged, with more definitions after its own.
func extended(t testing.TB, name, more string) fs.FS {
	t.Helper()
	files := fstest.MapFS{"world.ts": {Data: []byte(`import { world } from "diorama"; import "./bundled.ts";` + more)}}
	entries, err := fs.ReadDir(worlds.Files, name)
	must(t, err)
	for _, entry := range entries {
		file := entry.Name()
		if data, err := fs.ReadFile(worlds.Files, name+"/"+file); err == nil && file == "world.ts" {
			files["bundled.ts"] = &fstest.MapFile{Data: data}
		} else if err == nil {
			files[file] = &fstest.MapFile{Data: data}
		}
	}
	return files
}

// game is a world on the real host and a simulated clock. It fails its test if the script does.
type game struct {
	*transcript.Rig
	t     testing.TB
	scene string
}

func start(t testing.TB, files fs.FS, scene string, settings map[string]string) game {
	t.Helper()
	source, err := script.InFS(files, "test")
	must(t, err)
	program, err := script.Load(source, script.Options{Settings: settings})
	must(t, err)
	t.Cleanup(program.Close)
	rig, err := transcript.NewRig(t.Context(), program)
	must(t, err)
	t.Cleanup(func() {
		if _ = rig.Close(); len(rig.Faults) > 0 {
			t.Errorf("the script failed: %s", rig.Faults[0])
		}
	})
	return game{rig, t, scene}
}

func (g game) join(name string) *transcript.Player {
	g.t.Helper()
	must(g.t, g.Player(name).Connect())
	return g.Player(name)
}

func (g game) eval(format string, args ...any) string {
	g.t.Helper()
	result, err := g.Eval(g.scene, fmt.Sprintf(format, args...))
	must(g.t, err)
	return result
}

// mason is a rider who winds to and fro across the west of a large arena, for as long as it is told.
const mason = `
	const mason = world.scenes.arena.thing("mason", { solid: false });
	world.scenes.arena.tick(({ scene }) => {
		const ride = mason.riding;
		if (!ride || ride.speed === 0) return;
		const x = mason.at[0];
		if (--mason.scratch.toLay <= 0) ride.speed = 0;
		else if (ride.heading === "south") ride.steer(x < -400 ? "east" : "west");
		else if (ride.heading === "east" ? x > -300 : x < -500) ride.steer("south");
	});`

// walled returns the cycles world, held in its countdown, in which a rider has left about so many cells
// of wall. It also returns how many the host counts.
func walled(t testing.TB, cells int) (game, int) {
	g := start(t, extended(t, "cycles", mason), "arena", map[string]string{"CYCLES_SIDE": "1024"})
	g.join("Ann")
	g.eval(`scene.scratch.until += 1e9; scene.things.mason.scratch.toLay = %d;
		void scene.things.mason.ride({ at: [-500, 0, -510], heading: "east", speed: 20 })`, cells)
	for range cells/100 + 1 {
		must(t, g.Pass(101*wire.Tick))
	}
	counted, err := strconv.Atoi(g.eval(`let n = 0; const south = scene.things.mason.at[2] + 2;
		for (let z = -512; z < south; z++) for (let x = -512; x < -280; x++) if (scene.cells.get([x, 0, z]) === "trail") n++;
		n`))
	if must(t, err); counted < cells*9/10 {
		t.Fatalf("the mason laid %d cells of %d", counted, cells)
	}
	return g, counted
}

// checkLateJoiner fails unless a newcomer is sent all of the mason's wall, and returns the bytes that took.
func checkLateJoiner(g game, cells int) (bytes int) {
	g.t.Helper()
	// They only watch a round that is under way, so the trails stay.
	g.eval(`scene.scratch.phase = "race"`)
	sent := 0
	for _, event := range g.join("Late").Events {
		for _, ride := range event.GetRides().GetPut() {
			if ride.GetRider().GetThing() != "mason" {
				continue
			}
			bytes, sent = proto.Size(ride), 1+int(ride.GetDistance()+0.5)
			for c := ride.GetCorners(); len(c) >= 4; c = c[2:] {
				sent += int(max(c[2]-c[0], c[0]-c[2], c[3]-c[1], c[1]-c[3]))
			}
		}
	}
	if sent != cells {
		g.t.Errorf("a late joiner was sent %d cells of wall, and there are %d", sent, cells)
	}
	return bytes
}

func TestALateRiderGetsAllTheWalls(t *testing.T) {
	checkLateJoiner(walled(t, 500))
}

// BenchmarkCyclesTick is one tick of the host, in which a player and three computer riders race.
func BenchmarkCyclesTick(b *testing.B) {
	// The riders go back to the start this often, so that their own trails add few cells.
	const lap = 40
	for _, cells := range []int{100, 100_000} {
		b.Run(fmt.Sprint("walls=", cells), func(b *testing.B) {
			g, counted := walled(b, cells)
			ann := g.Player("Ann")
			g.eval(`scene.scratch.phase = "race"`)
			for tick := 0; b.Loop(); tick++ {
				if tick%lap == 0 {
					b.StopTimer()
					g.eval(`[...scene.players, scene.things.Volt, scene.things.Flux, scene.things.Echo]
						.forEach((rider, n) => rider.ride({ at: [100 * n, 0, 0] }))`)
					ann.Events, ann.Lines = nil, nil
					b.StartTimer()
				}
				must(b, g.Pass(wire.Tick))
			}
			b.ReportMetric(float64(counted), "cells")
			b.ReportMetric(float64(checkLateJoiner(g, counted)), "B/joiner")
		})
	}
}

func TestComputerRidersPlayRoundsWorthPlaying(t *testing.T) {
	g := start(t, extended(t, "cycles", ""), "arena", nil)
	g.join("Ann")
	// Ann stands aside, uncrashed, so that the others are not hurried.
	must(t, g.Pass(4*time.Second))
	g.eval(`void scene.players[0].ride({ at: [31, 0, 31], speed: 0 })`)
	const racing = `[scene.things.Volt, scene.things.Flux, scene.things.Echo].filter((rider) => !rider.riding.crashed).length`
	must(t, g.Pass(8*time.Second))
	if left := g.eval(racing); left != "3" && left != "2" {
		t.Errorf("after 8 s only %s of 3 are riding", left)
	}
	for seconds := 0; g.eval(`scene.state.round`) == "1"; seconds++ {
		if must(t, g.Pass(time.Second)); seconds > 180 {
			t.Fatal("after three minutes they have still not crashed")
		}
	}
}
