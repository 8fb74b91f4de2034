package main

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/wire"
)

// The load on each node, and how often each player acts and crosses to another scene.
const (
	playersEach, scenesEach = 200, 4
	workEvery, travelEvery  = 5 * time.Second, 2 * time.Minute
)

// BenchmarkCluster gives the figures of docs/cluster.md. Run it with -benchtime 1x.
//
// A machine's cores slow one another, so the cluster of three is not compared with one node on an idle
// machine, but with three clusters of one node that run side by side. They take turns, as its speed
// also drifts.
func BenchmarkCluster(b *testing.B) {
	const rounds, spell = 4, 5 * time.Second
	pg, port := pgtest.Start(b), pgtest.FreePort(b)
	nats := &process{Cmd: exec.Command("nats-server", strconv.Itoa(port))}
	if err := nats.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(nats.kill)
	ones, three := newThrong(b, pg, port, 1, 1, 1), newThrong(b, pg, port, 3)
	var spent [2]time.Duration
	for range rounds {
		for i, t := range []*throng{ones, three} {
			spent[i] += t.measure(spell, deed{"work", workEvery}, deed{"travel", travelEvery}).nodes
		}
	}
	for i, name := range []string{"1-node", "3-node"} {
		b.ReportMetric(float64(spent[i].Microseconds())/(3*playersEach*rounds*spell.Seconds()), name+"-µs/player-s")
	}
	b.ReportMetric(100*(float64(spent[1])/float64(spent[0])-1), "%-growth")
	b.ReportMetric(0, "ns/op")
	ones.leave()

	three.servers = [2]int{pg.PID(), nats.Process.Pid}
	walking := three.measure(spell)
	b.Logf("walking alone, for each player-second: %v", walking.per(3*playersEach*spell.Seconds()))
	for _, d := range []deed{{"work", time.Second}, {"vote", 3 * time.Second}, {"signal", 3 * time.Second}, {"whisper", 3 * time.Second}, {"travel", 6 * time.Second}} {
		c := three.measure(spell, d)
		c.nodes, c.postgres, c.nats = c.nodes-walking.nodes, c.postgres-walking.postgres, c.nats-walking.nats
		b.Logf("%s, for each of %d: %v", d.action, c.done, c.per(float64(c.done)))
	}
}

// throng is clusters that are full of players.
type throng struct {
	b       *testing.B
	nodes   []*fleetNode
	servers [2]int // the processes of PostgreSQL and NATS
	players []*client.Client
}

func newThrong(b *testing.B, pg *pgtest.Server, natsPort int, sizes ...int) *throng {
	t := &throng{b: b}
	for _, size := range sizes {
		f := newFleet(b, pg, "--set", fmt.Sprint("DISTRICTS=", size*scenesEach))
		f.world, f.natsPort = "testdata/districts", natsPort
		f.grow(size)
		t.nodes = append(t.nodes, f.nodes...)
		for i := range size * playersEach {
			conn, err := client.Dial(b.Context(), f.nodes[i%size].link())
			f.check(err)
			_, key, _ := ed25519.GenerateKey(nil) // the system's random source does not fail
			player, err := conn.Join(b.Context(), client.Options{Key: key, Name: fmt.Sprint("bot-", i)})
			f.check(err)
			t.players = append(t.players, player)
		}
	}
	b.Cleanup(t.leave)
	return t
}

func (t *throng) leave() {
	for _, n := range t.nodes {
		n.kill()
	}
	for _, p := range t.players {
		p.Close()
	}
}

// deed is an action of the pass, or a whisper, and how often each player does it.
type deed struct {
	action string
	every  time.Duration
}

func (d deed) command() *wire.Command {
	if d.action == "whisper" {
		say := &wire.Say{Channel: wire.Channel_CHANNEL_PRIVATE, To: fmt.Sprint("bot-", rand.N(3*playersEach)), Text: "Where shall we meet?"}
		return &wire.Command{Kind: &wire.Command_Say{Say: say}}
	}
	return &wire.Command{Kind: &wire.Command_Handle{Handle: &wire.Handle{Item: "pass", Action: d.action}}}
}

// cost is CPU time, and the deeds that were done in it.
type cost struct {
	nodes, postgres, nats time.Duration
	done                  int64
}

func (c cost) per(count float64) string {
	each := func(d time.Duration) float64 { return float64(d.Microseconds()) / count }
	return fmt.Sprintf("nodes %.0f µs, PostgreSQL %.1f µs, NATS %.1f µs", each(c.nodes), each(c.postgres), each(c.nats))
}

// measure has all players walk in circles and do the deeds, and returns the cost of a spell of that.
func (t *throng) measure(spell time.Duration, deeds ...deed) cost {
	const warmUp = time.Second / 2
	ctx, stop := context.WithCancel(t.b.Context())
	var (
		playing sync.WaitGroup
		done    atomic.Int64
	)
	defer playing.Wait()
	defer stop()
	playing.Go(func() { t.walk(ctx) })
	for _, d := range deeds {
		playing.Go(func() {
			for turns := time.NewTicker(d.every / time.Duration(len(t.players))); ctx.Err() == nil; <-turns.C {
				player := t.players[rand.N(len(t.players))]
				playing.Go(func() {
					if player.Do(ctx, d.command()) == nil {
						done.Add(1)
					}
				})
			}
		})
	}
	read := func() (c cost) {
		for _, n := range t.nodes {
			c.nodes += cpuTime(n.Process.Pid)
		}
		return cost{c.nodes, cpuTime(t.servers[0]), cpuTime(t.servers[1]), done.Load()}
	}
	time.Sleep(warmUp)
	before := read()
	time.Sleep(spell)
	after := read()
	return cost{after.nodes - before.nodes, after.postgres - before.postgres, after.nats - before.nats, after.done - before.done}
}

// walk takes each player round a circle at 3 m/s, from where the host last placed them.
func (t *throng) walk(ctx context.Context) {
	const radius, stride, slices = 3.0, 0.1, 10 // metres; radians; parts of the crowd that report in turn
	turns := time.NewTicker(wire.ReportEvery / slices)
	defer turns.Stop()
	for turn := 0; ctx.Err() == nil; turn++ {
		for i := turn % slices; i < len(t.players); i += slices {
			var (
				place *wire.Place
				at    wire.Pose
			)
			t.players[i].View(func(m *client.Mirror) { place, at = m.Place, m.Pose(time.Now()) })
			heading := float64(i) + stride*float64(turn/slices)
			at.X += int32(100 * radius * stride * math.Sin(heading))
			at.Z += int32(100 * radius * stride * math.Cos(heading))
			t.players[i].Report(place, at)
		}
		<-turns.C
	}
}

// cpuTime returns what a process and its living children have used.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid)) // the pattern is sound
	for _, thread := range threads {
		var ran time.Duration
		stat, _ := os.ReadFile(thread + "/schedstat") // a thread that has just ended counts for nothing
		_, _ = fmt.Sscan(string(stat), &ran)
		total += ran
		children, _ := os.ReadFile(thread + "/children")
		for child := range strings.FieldsSeq(string(children)) {
			pid, _ := strconv.Atoi(child)
			total += cpuTime(pid)
		}
	}
	return total
}
