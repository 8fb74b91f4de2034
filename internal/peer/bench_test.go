package peer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/playtest"
)

// BenchmarkAction measures the time from a player's command to its acknowledgement, with the peers on
// loopback. It includes the wait for the scene's next poll, which is 5 ms on average.
func BenchmarkAction(b *testing.B) {
	for _, size := range []int{1, 2, 3} {
		b.Run(fmt.Sprint("peers=", size), func(b *testing.B) {
			peers := []*testPeer{startHost(b, startRelay(b))}
			for len(peers) < size {
				peers = append(peers, peers[0].cohost(fmt.Sprint(len(peers))).start())
			}
			host, _ := hostOf(peers...)
			player := playtest.Join(b, host.options.Page, "Ann")
			var (
				waits []time.Duration
				total time.Duration
			)
			for b.Loop() {
				time.Sleep(rand.N(10 * time.Millisecond)) // out of step with the polls
				began := time.Now()
				player.Type("ring bell", "ding")
				waits = append(waits, time.Since(began))
				total += waits[len(waits)-1]
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1000/float64(len(waits)), "mean-ms")
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
