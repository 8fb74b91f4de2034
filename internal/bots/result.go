package bots

import (
	"fmt"
	"strings"
)

// Result is what a run found. Rates and latencies cover the measured time; counts of corrections
// and drops cover the warm-up too.
type Result struct {
	Count    int     `json:"count"`
	Joined   int     `json:"joined"`
	JoinS    float64 `json:"join_s"`
	Measured float64 `json:"measured_s"`

	// Corrections counts the times that the host put a bot back.
	Corrections int `json:"corrections"`
	// Corrected counts the bots that it happened to, and CorrectedAfterS is the longest that one
	// of them walked before its first.
	Corrected       int     `json:"corrected"`
	CorrectedAfterS float64 `json:"corrected_after_s,omitzero"`

	// The time from a bot's move to a probe's seeing it, for players shown at the full rate.
	P50Ms   float64 `json:"p50_ms"`
	P99Ms   float64 `json:"p99_ms"`
	Samples int64   `json:"samples"`
	// Unmatched counts poses that a probe saw and no bot had taken, to within 2 cm.
	Unmatched int64 `json:"unmatched"`

	FramesPerClientS  float64 `json:"frames_per_client_s"`
	BytesPerClientS   float64 `json:"bytes_per_client_s"` // received, with WebSocket framing
	ReportsPerClientS float64 `json:"reports_per_client_s"`

	// Neighbours is the mean number of other bots within 30 m of a bot. Shown and Near are the
	// mean numbers of others that a probe saw at all, and at the full rate.
	Neighbours float64 `json:"neighbours"`
	Shown      float64 `json:"shown"`
	Near       float64 `json:"near"`

	// Dropped counts the bots that lost their link, and Rejoined those of them that are back.
	// RejoinS is from the first loss to the last return.
	Dropped    int     `json:"dropped"`
	DropReason string  `json:"drop_reason,omitzero"`
	Rejoined   int     `json:"rejoined"`
	RejoinS    float64 `json:"rejoin_s,omitzero"`

	// LoadCPU is the bots' own use of one core, in percent. Near 100, the run measured the bots.
	LoadCPU float64 `json:"load_cpu_pct"`

	Actions        *Actions        `json:"actions,omitempty"`
	StalledReaders *StalledReaders `json:"stalled_readers,omitempty"`
}

// Actions is how the scripted actions went. Latency is from sending one to its Done.
type Actions struct {
	PerS   float64 `json:"per_s"`
	Failed int64   `json:"failed"`
	P50Ms  float64 `json:"p50_ms"`
	P99Ms  float64 `json:"p99_ms"`
}

// StalledReaders is what the bots that stopped reading met when they read again, at worst.
type StalledReaders struct {
	Count int `json:"count"`
	// CaughtUp counts those that went on to see a move made after they resumed.
	CaughtUp      int     `json:"caught_up"`
	CatchUpMs     float64 `json:"catch_up_ms"`
	BacklogFrames int     `json:"backlog_frames"`
}

// String returns the result as lines for a person.
func (r *Result) String() string {
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-13s"+format+"\n", append([]any{label}, args...)...)
	}
	line("Joined", "%d of %d in %.1f s", r.Joined, r.Count, r.JoinS)
	line("Move to seen", "p50 %.1f ms, p99 %.1f ms (%d samples, %d unmatched)", r.P50Ms, r.P99Ms, r.Samples, r.Unmatched)
	line("Each second", "%.1f frames, %.0f bytes and %.1f reports for each bot", r.FramesPerClientS, r.BytesPerClientS, r.ReportsPerClientS)
	line("In view", "%.0f shown, %.0f at the full rate; %.0f within %d m", r.Shown, r.Near, r.Neighbours, neighbourhood)
	if r.Corrections == 0 {
		line("Corrections", "none")
	} else {
		line("Corrections", "%d, to %d bots; each had its first within %.1f s", r.Corrections, r.Corrected, r.CorrectedAfterS)
	}
	if r.Dropped == 0 {
		line("Dropped", "none")
	} else {
		line("Dropped", "%d (%s); %d back after %.1f s", r.Dropped, r.DropReason, r.Rejoined, r.RejoinS)
	}
	if a := r.Actions; a != nil {
		line("Actions", "%.0f a second, p50 %.1f ms, p99 %.1f ms (%d failed)", a.PerS, a.P50Ms, a.P99Ms, a.Failed)
	}
	if s := r.StalledReaders; s != nil {
		line("Stalled", "%d of %d saw the present in %.0f ms, after %d old frames", s.CaughtUp, s.Count, s.CatchUpMs, s.BacklogFrames)
	}
	line("Own load", "%.0f%% of a core", r.LoadCPU)
	return text.String()
}
