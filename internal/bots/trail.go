package bots

import (
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

const (
	// trailLength is how many poses a bot remembers. One that is seen later than that is unmatched.
	trailLength = 128
	// tolerance is how far, in centimetres, what is seen may be from what was sent.
	tolerance = 2
)

// trail is a bot's last poses, numbered from 1, and when it took them. Probes look up what they
// see in it, so the protocol needs no timestamps to be measured.
type trail struct {
	mu    sync.Mutex
	last  int
	marks [trailLength]struct {
		pose wire.Pose
		at   time.Time
	}
}

func (t *trail) add(pose wire.Pose, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.last++
	mark := &t.marks[t.last%trailLength]
	mark.pose, mark.at = pose, now
}

func (t *trail) oldest() int { return max(1, t.last-trailLength+1) }

func (t *trail) matches(n int, seen wire.Pose) bool {
	sent := t.marks[n%trailLength].pose
	dx, dy, dz := int64(sent.X-seen.X), int64(sent.Y-seen.Y), int64(sent.Z-seen.Z)
	return dx*dx+dy*dy+dz*dz <= tolerance*tolerance
}

// latest returns the number of the newest pose that matches.
func (t *trail) latest(seen wire.Pose) (n int, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for n := t.last; n >= t.oldest(); n-- {
		if t.matches(n, seen) {
			return n, true
		}
	}
	return 0, false
}

// advance returns the number of the first pose after from that matches. It passes visit the time
// of that pose and of each that was skipped on the way, since those are seen no sooner.
func (t *trail) advance(from int, seen wire.Pose, visit func(time.Time)) (n int, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	first := max(from+1, t.oldest())
	for n := first; n <= t.last; n++ {
		if t.matches(n, seen) {
			for i := first; i <= n; i++ {
				visit(t.marks[i%trailLength].at)
			}
			return n, true
		}
	}
	return 0, false
}

// crosses reports whether the bot has been at a point, or has jumped over it.
func (t *trail) crosses(point wire.Pose) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for n := t.oldest(); n <= t.last; n++ {
		if point.Y = t.marks[n%trailLength].pose.Y; t.matches(n, point) {
			return true
		}
	}
	return false
}

// since reports whether the bot took the pose after a time.
func (t *trail) since(when time.Time, seen wire.Pose) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for n := t.last; n >= t.oldest() && t.marks[n%trailLength].at.After(when); n-- {
		if t.matches(n, seen) {
			return true
		}
	}
	return false
}
