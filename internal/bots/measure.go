package bots

import (
	"context"
	"math"
	"time"

	"github.com/diorama-worlds/diorama/client"
)

const (
	neighbourhood = 30 // metres
	// catchUpLimit is how long stalled readers get to see the present.
	catchUpLimit = 5 * time.Second
)

// tally is the running totals at one moment, over the bots that keep reading.
type tally struct {
	client.Traffic
	readers, reports int
	at               time.Time
	cpu              time.Duration
}

func (s *swarm) tally() tally {
	t := tally{at: time.Now(), cpu: cpuTime()}
	for _, b := range s.bots[:len(s.bots)-s.config.Stalled] {
		if b.link != nil {
			traffic := b.link.traffic()
			t.Frames, t.Bytes = t.Frames+traffic.Frames, t.Bytes+traffic.Bytes
			t.readers, t.reports = t.readers+1, t.reports+b.reports
		}
	}
	return t
}

func (s *swarm) measure(ctx context.Context) *Result {
	var views views
	before := s.tally()
	s.measuring.Store(true)
	s.paceFor(ctx, s.config.For, func() { views.sample(s.probes) })
	s.measuring.Store(false)
	after := s.tally()
	views.sample(s.probes)

	seconds := after.at.Sub(before.at).Seconds()
	clientSeconds := seconds * float64(after.readers)
	r := &Result{
		Count:             s.config.Count,
		Joined:            s.joined,
		JoinS:             ratio(s.joinTook, float64(time.Second)),
		Measured:          ratio(seconds, 1),
		P50Ms:             milliseconds(s.seen.quantile(0.5)),
		P99Ms:             milliseconds(s.seen.quantile(0.99)),
		Samples:           s.seen.count(),
		Unmatched:         s.unmatched.Load(),
		FramesPerClientS:  ratio(after.Frames-before.Frames, clientSeconds),
		BytesPerClientS:   ratio(after.Bytes-before.Bytes, clientSeconds),
		ReportsPerClientS: ratio(after.reports-before.reports, clientSeconds),
		Neighbours:        s.neighbours(),
		Shown:             ratio(views.shown, views.count),
		Near:              ratio(views.near, views.count),
		LoadCPU:           ratio(100*(after.cpu-before.cpu).Seconds(), seconds),
	}
	for _, b := range s.bots {
		if r.Corrections += b.corrections; b.corrections > 0 {
			r.Corrected++
			r.CorrectedAfterS = max(r.CorrectedAfterS, ratio(b.firstCorrected.Sub(s.setOffAt), float64(time.Second)))
		}
	}
	s.outages.describe(r)
	if len(s.config.Actions) > 0 {
		r.Actions = &Actions{
			PerS:   ratio(s.acted.count(), seconds),
			Failed: s.failed.Load(),
			P50Ms:  milliseconds(s.acted.quantile(0.5)),
			P99Ms:  milliseconds(s.acted.quantile(0.99)),
		}
	}
	return r
}

// views sums how many others the probes see.
type views struct{ count, shown, near float64 }

func (v *views) sample(probes []*probe) {
	for _, p := range probes {
		full, ok := p.bot.link.(*fullLink)
		if !ok {
			continue
		}
		v.count++
		full.View(func(m *client.Mirror) {
			for other := range m.Others() {
				if v.shown++; other.Near {
					v.near++
				}
			}
		})
	}
}

// neighbours looks around a few hundred of the bots, which is quick and close enough.
func (s *swarm) neighbours() float64 {
	var centres, found float64
	for i := 0; i < len(s.bots); i += 1 + len(s.bots)/500 {
		centre := s.bots[i]
		if centre.place == nil {
			continue
		}
		centres++
		for _, b := range s.bots {
			if b != centre && b.place != nil && b.walker.scene == centre.walker.scene && b.walker.at.Across(centre.walker.at) <= neighbourhood {
				found++
			}
		}
	}
	return ratio(found, centres)
}

func (o *outages) describe(r *Result) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if r.Dropped = len(o.down); r.Dropped == 0 {
		return
	}
	r.DropReason = client.Printable(o.reason.Error())
	for _, down := range o.down {
		if !down {
			r.Rejoined++
			r.RejoinS = ratio(o.lastBack.Sub(o.firstLost), float64(time.Second))
		}
	}
}

// wakeStalled lets the stalled readers read again, while everyone walks on.
func (s *swarm) wakeStalled(ctx context.Context) *StalledReaders {
	if len(s.sleepers) == 0 {
		return nil
	}
	for _, z := range s.sleepers {
		z.wokenAt = time.Now()
		close(z.wake)
	}
	ctx, cancel := context.WithTimeout(ctx, catchUpLimit)
	defer cancel()
	r := &StalledReaders{Count: len(s.sleepers)}
	go func() {
		defer cancel()
		for _, z := range s.sleepers {
			select {
			case <-z.caughtUp:
			case <-ctx.Done():
			}
		}
	}()
	s.pace(ctx.Done(), nil)
	for _, z := range s.sleepers {
		select {
		case <-z.caughtUp:
			r.CaughtUp++
			r.CatchUpMs, r.BacklogFrames = max(r.CatchUpMs, milliseconds(z.took)), max(r.BacklogFrames, z.backlog)
		default:
		}
	}
	return r
}

// ratio divides to two decimals. Of nothing it gives zero, since JSON has no NaN.
func ratio[N ~int | ~int64 | ~float64](n N, by float64) float64 {
	if by == 0 {
		return 0
	}
	return math.Round(100*float64(n)/by) / 100
}

func milliseconds(d time.Duration) float64 { return ratio(d, float64(time.Millisecond)) }
