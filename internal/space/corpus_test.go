package space

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
)

// corpus holds public samples, which are not part of the project.
const corpus = "../../../shared/corpus/"

func needCorpus(t testing.TB) {
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("there is no corpus")
	}
}

func corpusLevel(t testing.TB, name string) *Terrain {
	needCorpus(t)
	m, err := model.Load(os.DirFS(corpus+"levels"), name)
	if err != nil {
		t.Fatal(err)
	}
	return mustLevel(t, m.Meshes...)
}

// problem is a row of a Moving AI scenario.
type problem struct {
	from, to geom.Vec
	optimum  float64
}

func movingAI(t testing.TB, name, scenario string) (*model.Maze, []problem) {
	needCorpus(t)
	lines := func(file string) []string {
		data, err := os.ReadFile(corpus + "paths/" + file)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(string(data)), "\n")
	}
	var problems []problem
	for _, line := range lines(name + scenario + ".scen")[1:] {
		var p problem
		if _, err := fmt.Sscan(strings.Join(strings.Fields(line)[4:], " "), &p.from.X, &p.from.Z, &p.to.X, &p.to.Z, &p.optimum); err != nil {
			t.Fatal(err)
		}
		problems = append(problems, problem{p.from.Add(at(0.5, 0, 0.5)), p.to.Add(at(0.5, 0, 0.5)), p.optimum})
	}
	return mazeOf(lines(name + ".map")[4:]...), problems
}

func TestMovingAIPathsAreNoLongerThanTheOptimum(t *testing.T) {
	for name, scenario := range map[string]string{
		"maze-32-32-2": "-even-10", "maze-128-128-2": "-even-1", "room-32-32-4": "-even-10", "room-64-64-16": "-even-1", "maze512-32-9": ".map",
	} {
		maze, problems := movingAI(t, name, scenario)
		v := View{Space: On(Maze(maze))}
		// The benchmark below runs them all.
		for i := 0; i < len(problems); i += 1 + len(problems)/50 {
			problems[i].check(t, maze, v.Path(problems[i].from, Goal{Toward: problems[i].to}))
		}
	}
}

func (p problem) check(t testing.TB, maze *model.Maze, route []geom.Vec) {
	if route == nil || route[0] != p.from || route[len(route)-1] != p.to || length(route) > p.optimum+1e-4 {
		t.Fatalf("%+v: %.2f m by %v", p, length(route), route)
	}
	for i, to := range route[1:] {
		for gone, leg := 0.0, route[i].Across(to); gone < leg; gone += 0.1 {
			if q := route[i].Toward(to, gone/leg); maze.Walls[int(q.Z)*maze.Width+int(q.X)] {
				t.Fatalf("%+v: in a wall at %v", p, q)
			}
		}
	}
}

// reportSpread adds the median, the 99th percentile and the worst of some times to a benchmark.
func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(times[int(share*float64(len(times)-1))].Seconds()*1000, unit)
	}
}

func BenchmarkPathMaze512(b *testing.B) {
	maze, problems := movingAI(b, "maze512-32-9", ".map")
	v := View{Space: On(Maze(maze))}
	var times []time.Duration
	for b.Loop() {
		for _, p := range problems {
			start := time.Now()
			route := v.Path(p.from, Goal{Toward: p.to})
			times = append(times, time.Since(start))
			p.check(b, maze, route)
		}
	}
	reportSpread(b, times)
}

// anywhere returns the middle of a patch that can be stood on.
func anywhere(t *Terrain, random *rand.Rand) geom.Vec {
	for {
		if p := &t.patches[random.IntN(len(t.patches))]; p.face != faceSteep {
			return t.middle(p)
		}
	}
}

// testMap.glb is left to the browser's tests, since under the race detector it takes half a minute.
func TestCorpusLevelsCanBeClimbed(t *testing.T) {
	for name, upstairs := range map[string]geom.Vec{
		"level.glb": at(-0.3, 3.79, 1.75), "tower-big.glb": at(1.55, 11.1, -0.25),
	} {
		terrain, random := corpusLevel(t, name), rand.New(rand.NewPCG(1, 2))
		v := View{Space: On(terrain)}
		from := follow(t, v, v.Path(terrain.Spawn(), Goal{Toward: upstairs}))
		if from.Distance(upstairs) > 0.1 || from.Y < terrain.Spawn().Y+3 {
			t.Errorf("%s: from %v, came to %v", name, terrain.Spawn(), from)
		}
		for range 20 {
			if route := v.Path(from, Goal{Toward: anywhere(terrain, random)}); route != nil {
				from = follow(t, v, route)
			}
		}
	}
}

// Many of the goals cannot be reached.
func BenchmarkPathLevel(b *testing.B) {
	for _, name := range []string{"level.glb", "tower-big.glb", "testMap.glb"} {
		b.Run(name, func(b *testing.B) {
			terrain, random := corpusLevel(b, name), rand.New(rand.NewPCG(1, 2))
			v := View{Space: On(terrain)}
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				v.Path(terrain.Spawn(), Goal{Toward: anywhere(terrain, random)})
				times = append(times, time.Since(start))
			}
			reportSpread(b, times)
		})
	}
}
