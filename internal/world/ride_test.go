package world_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// loom is an arena in which a weaver lays as many cells of trail as it is told, in rows of 500, and
// then four computer riders race in the free half, for ever.
const loom = `
	const s = world.scene("s", { movement: "rail", size: [512, 1024], speed: 10, spawn: [0, 0, 500] });
	const weaver = s.thing("weaver"), bots = [0, 1, 2, 3].map((n) => s.thing("bot" + n));
	s.tick(({ scene }) => {
		const { scratch } = scene;
		if (scratch.cells > 0) {
			const ride = weaver.riding ?? weaver.ride({ at: [-256, 0, -512], heading: "east", speed: 20 });
			if (--scratch.cells % 500 === 0) for (const _ of "12") ride.steer(ride.heading === "east" ? "right" : "left");
			if (scratch.cells === 0) ride.speed = 0;
			return;
		}
		if (!scratch.racing) return;
		const again = (scratch.ticks = (scratch.ticks ?? -1) + 1) % 100 === 0;
		bots.forEach((bot, n) => {
			const ride = again ? bot.ride({ at: [100 * n - 150, 0, 250], heading: "north" }) : bot.riding;
			if (ride.free("ahead", 4) < 4 || Math.random() < 0.05) ride.steer(ride.free("left") > ride.free("right") ? "left" : "right");
			if (scratch.ticks % 100 === 99) ride.end();
		});
		scene.hud.text("lap", Math.floor(scratch.ticks / 20));
	});`

// track is a scene on a clock of its own. It counts what is saved, and is the client of its players.
type track struct {
	*bareScene
	now    time.Time
	writes int
	keep   bool
	events []*wire.Event
}

func (k *track) Moved(wire.Pose, bool) {}
func (k *track) Dressed(*wire.Profile) {}
func (k *track) Left()                 {}

func (k *track) Tell(e *wire.Event) {
	if _, _ = wire.Pack(e); k.keep {
		k.events = append(k.events, proto.CloneOf(e))
	}
}

func (k *track) join(name string) {
	character, err := k.World.LoadCharacter(name, name, nil)
	if err != nil {
		k.t.Fatal(err)
	}
	k.Enter(&world.Player{Character: character}, k, int32(len(k.Players())), k.now)
}

func (k *track) tick(times int) {
	for range times {
		k.now = k.now.Add(wire.Tick)
		k.Tick(k.now)
	}
}

func (k *track) set(key string, value any) {
	if err := k.Try(k.now, func(tx *world.Tx) error {
		return tx.Set(world.Holder{Kind: "scene.scratch", ID: "s"}, key, fmt.Sprint(value))
	}); err != nil {
		k.t.Fatal(err)
	}
}

func weave(t testing.TB, cells int) *track {
	k := &track{bareScene: open(t, load(t, loom), nil), now: time.Unix(1e9, 0)}
	k.saved = func() { k.writes++ }
	k.join("Ann")
	k.set("cells", cells)
	k.tick(cells)
	return k
}

// walls returns the cells that a client fills, from what it has been told of rides.
func walls(events []*wire.Event) map[board.Cell]bool {
	corners, last := map[uint32][]board.Cell{}, map[uint32]*wire.Ride{}
	for _, e := range events {
		if e.GetScene() != nil {
			clear(corners)
		}
		for _, id := range e.GetRides().GetRemoved() {
			delete(corners, id)
		}
		for _, r := range e.GetRides().GetPut() {
			for xz := range slices.Chunk(r.GetCorners(), 2) {
				corners[r.GetId()] = append(corners[r.GetId()], board.Cell{X: xz[0], Z: xz[1]})
			}
			last[r.GetId()] = r
		}
	}
	filled := map[board.Cell]bool{}
	for id, path := range corners {
		path = append(path, path[len(path)-1].Along(board.Heading(last[id].GetHeading()), int32(last[id].GetDistance()+0.5)))
		for i := range len(path) - 1 {
			for c := range board.Between(path[i], path[i+1]).Cells() {
				filled[c] = true
			}
		}
	}
	return filled
}

// checkLateJoiner returns how many bytes it takes to tell a newcomer of the walls, which must be all of them.
func checkLateJoiner(k *track, cells int) (size int) {
	k.keep = true
	k.join("Bob")
	k.keep = false
	filled := walls(k.events)
	for c := range filled {
		if kind := k.CellKind(k.Players()[0], int(c.X), int(c.Z)); kind.GetId() != "trail" {
			k.t.Fatalf("he has a wall at %v, which is %v", c, kind)
		}
	}
	if len(filled) != cells {
		k.t.Fatalf("he has %d walls of %d", len(filled), cells)
	}
	for _, e := range k.events {
		size += proto.Size(e.GetRides())
	}
	return size
}

func TestLateJoinerGetsEveryWall(t *testing.T) {
	if size := checkLateJoiner(weave(t, 3000), 3000); size > 100 {
		t.Errorf("six rows take %d bytes", size)
	}
}

func TestRidingStraightOnSendsAndSavesNothing(t *testing.T) {
	k := weave(t, 0)
	k.tick(200) // in which Ann's position is saved
	k.set("cells", 499)
	k.tick(1)
	k.keep, k.writes = true, 0
	if k.tick(400); len(k.events)+k.writes > 0 {
		t.Errorf("400 cells took %d writes and %v", k.writes, k.events)
	}
}

func TestPlayerTurnsWhereTheirClientDid(t *testing.T) {
	g := start(t, load(t, `
		world.scene("s", { movement: "rail", speed: 10 });
		world.on("scene.join", ({ player }) => player.ride({ at: [0, 0, -10], heading: "north" }));
		world.on("ride.crash", ({ rider, into }) => rider.tell("Crashed into the " + into));`))
	ann := g.join("Ann")
	for latest(ann, (*wire.Event).GetRides).GetPut()[0].GetState() != wire.Ride_STATE_HELD {
		g.pass(wire.Tick)
	}
	// Her turn before the edge takes 100 ms to arrive.
	g.pass(wire.Tick)
	steer := &wire.Command{Kind: &wire.Command_Steer{Steer: &wire.Steer{Way: &wire.Steer_Turn{Turn: 1}, At: &wire.Cell{X: 0, Z: -19}}}}
	g.do(ann, steer)
	ride := latest(ann, (*wire.Event).GetRides).GetPut()[0]
	if !slices.Equal(ride.GetCorners(), []int32{0, -19}) || ride.GetHeading() != wire.Heading_HEADING_EAST || ride.GetSteered() != steer.GetSeq() {
		t.Errorf("her ride is %v", ride)
	}
	if g.want(`scene.cells.get([0, 0, -20])`, `"open"`); heard(ann, "Crashed") {
		t.Error("she crashed")
	}
	if g.pass(3 * time.Second); !heard(ann, "Crashed into the wall") {
		t.Errorf("she was told %q", ann.Lines)
	}
	g.must(ann.Disconnect())
	g.want(`scene.cells.get([0, 0, -15])`, `"open"`)
}

// BenchmarkTickAmongWalls times a tick of four computer riders, script and packing included.
func BenchmarkTickAmongWalls(b *testing.B) {
	for _, cells := range []int{100, 100_000} {
		b.Run(fmt.Sprint(cells), func(b *testing.B) {
			k := weave(b, cells)
			size := checkLateJoiner(k, cells)
			k.set("racing", true)
			b.ReportAllocs()
			for b.Loop() {
				k.tick(1)
			}
			b.ReportMetric(float64(size), "B/late-joiner")
		})
	}
}
