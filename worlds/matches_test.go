//go:build unix

package worlds_test

import (
	"crypto/ed25519"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// metronome has each arena tell the benchmark of every tick that it really runs.
const metronome = `world.scenes.arena.tick(({ scene }) => world.call("beat", scene.instance));`

// beats holds the times of each arena's ticks.
type beats struct {
	mu      sync.Mutex
	byArena map[any][]time.Time
}

func (b *beats) beat(_ *diorama.Tx, args []any) (any, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.byArena[args[0]] = append(b.byArena[args[0]], time.Now())
	return nil, nil
}

// since returns each arena's ticks a second from its first after a time to its last, and the longest
// wait between two ticks.
func (b *beats) since(start time.Time) (rates []float64, gap time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, times := range b.byArena {
		if times = slices.DeleteFunc(times, start.After); len(times) < 2 {
			continue
		}
		rates = append(rates, float64(len(times)-1)/times[len(times)-1].Sub(times[0]).Seconds())
		for i := range times[1:] {
			gap = max(gap, times[i+1].Sub(times[i]))
		}
	}
	clear(b.byArena)
	return rates, gap
}

// BenchmarkCyclesMatches plays 100 matches for 20 s on the wall clock, with real sockets and a real disk.
// With -cpu 1 the host and all of its clients share one thread.
func BenchmarkCyclesMatches(b *testing.B) {
	const matches, warmup, measured = 100, 6 * time.Second, 20 * time.Second
	for _, players := range []int{4, 1} {
		b.Run(fmt.Sprintf("players=%d,computers=%d", players, 4-players), func(b *testing.B) {
			beats := &beats{byArena: map[any][]time.Time{}}
			world, err := diorama.Open(b.Context(), diorama.Options{
				World: "cycles", Files: extended(b, "cycles", metronome), Data: b.TempDir(),
				Settings:  map[string]string{"CYCLES_CAPACITY": strconv.Itoa(players)},
				Functions: map[string]diorama.Function{"beat": beats.beat},
			})
			must(b, err)
			server := httptest.NewServer(world)
			defer server.Close()
			defer world.Close()
			field := &field{b: b}
			defer field.leave()
			for range matches * players {
				field.join(server.URL)
			}
			field.race(warmup)
			for b.Loop() {
				start, before := time.Now(), cpuTime(b)
				turns, racing := field.race(measured)
				b.ReportMetric(100*(cpuTime(b)-before).Seconds()/measured.Seconds(), "%cpu")
				rates, gap := beats.since(start)
				if len(rates) != matches {
					b.Fatalf("%d arenas ticked", len(rates))
				}
				b.ReportMetric(slices.Min(rates), "slowest-ticks/s")
				b.ReportMetric(1000*gap.Seconds(), "longest-gap-ms")
				b.ReportMetric(float64(turns)/measured.Seconds(), "turns/s")
				b.ReportMetric(100*racing, "%riding")
			}
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// field is the players of all the matches, each a real client.
type field struct {
	b      *testing.B
	riders []*client.Client
}

func (f *field) join(link string) {
	conn, err := client.Dial(f.b.Context(), link)
	must(f.b, err)
	_, key, _ := ed25519.GenerateKey(nil)
	rider, err := conn.Join(f.b.Context(), client.Options{Key: key, Name: fmt.Sprint("rider", len(f.riders))})
	must(f.b, err)
	f.riders = append(f.riders, rider)
}

func (f *field) leave() {
	for _, rider := range f.riders {
		rider.Close()
	}
}

func (f *field) send(rider int, command *wire.Command) {
	_, err := f.riders[rider].Send(command)
	must(f.b, err)
}

// race has each rider look ahead five times a second, and boost for 0.4 s in every 10.
// It returns the share of looks taken while moving.
func (f *field) race(d time.Duration) (turns int, riding float64) {
	const shifts, boostEvery, boostFor = 4, 50, 2
	dice, looks, moving := rand.New(rand.NewPCG(1, 2)), 0, 0
	clock := time.NewTicker(wire.Tick)
	defer clock.Stop()
	for shift, end := 0, time.Now().Add(d); (<-clock.C).Before(end); shift++ {
		for i := shift % shifts; i < len(f.riders); i += shifts {
			turn := int32(0)
			f.riders[i].View(func(m *client.Mirror) {
				if ride := m.OwnRide(); ride != nil && ride.Latest.GetState() == wire.Ride_STATE_MOVING && ride.Latest.GetSpeed() > 0 {
					turn, moving = choose(m, ride, dice), moving+1
				}
			})
			if looks++; turn != 0 {
				f.send(i, &wire.Command{Kind: &wire.Command_Steer{Steer: &wire.Steer{Way: &wire.Steer_Turn{Turn: turn}}}})
				turns++
			}
			if look := (shift/shifts + i) % boostEvery; look == 0 || look == boostFor {
				f.send(i, &wire.Command{Kind: &wire.Command_Press{Press: &wire.Press{Input: "boost", Release: look > 0}}})
			}
		}
	}
	return turns, float64(moving) / float64(looks)
}

// choose returns a quarter turn toward the freer side when a wall is near, and now and then besides.
func choose(m *client.Mirror, ride *client.Ride, dice *rand.Rand) int32 {
	const near, far = 5, 12
	now := time.Now()
	free := func(turn int32) (n int32) {
		at, heading := cellOf(ride.Pose(now)), (int32(ride.Latest.GetHeading())+turn)&3
		for ; n < far; n++ {
			at = [2]int32{at[0] + [...]int32{0, 1, 0, -1}[heading], at[1] + [...]int32{-1, 0, 1, 0}[heading]}
			if m.Cell(int(at[0]), int(at[1])) == nil || slices.ContainsFunc(m.Rides, func(r *client.Ride) bool { return covers(r, at, now) }) {
				break
			}
		}
		return n
	}
	ahead := free(0)
	if ahead >= near && dice.IntN(10) > 0 {
		return 0
	}
	switch left, right := free(-1), free(1); {
	case max(left, right) < ahead:
		return 0
	case left > right:
		return -1
	}
	return 1
}

func cellOf(p wire.Pose) [2]int32 {
	x, _, z := p.Metres()
	return [2]int32{int32(math.Floor(x)), int32(math.Floor(z))}
}

func covers(r *client.Ride, cell [2]int32, now time.Time) bool {
	to := cellOf(r.Pose(now))
	for _, from := range slices.Backward(r.Corners) {
		if min(from[0], to[0]) <= cell[0] && cell[0] <= max(from[0], to[0]) && min(from[1], to[1]) <= cell[1] && cell[1] <= max(from[1], to[1]) {
			return true
		}
		to = from
	}
	return false
}
