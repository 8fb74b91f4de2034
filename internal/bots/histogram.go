package bots

import (
	"sync/atomic"
	"time"
)

const bucketWidth = 100 * time.Microsecond

// histogram counts durations of up to 30 s, and longer ones as that. It is safe for concurrent use.
type histogram struct {
	buckets [30 * time.Second / bucketWidth]atomic.Int64
}

func (h *histogram) add(d time.Duration) {
	h.buckets[min(max(int(d/bucketWidth), 0), len(h.buckets)-1)].Add(1)
}

func (h *histogram) count() (n int64) {
	for i := range h.buckets {
		n += h.buckets[i].Load()
	}
	return n
}

// quantile returns the least duration that the fraction q of those added do not exceed, rounded
// up, or zero if none were added.
func (h *histogram) quantile(q float64) time.Duration {
	left := q * float64(h.count())
	i := 0
	for ; left > 0 && i < len(h.buckets); i++ {
		left -= float64(h.buckets[i].Load())
	}
	return time.Duration(i) * bucketWidth
}
