package host

import (
	"cmp"
	"time"

	"github.com/diorama-worlds/diorama/internal/replica"
	"github.com/diorama-worlds/diorama/wire"
)

// This file is a session's pose stream.

const (
	// frameWindow is how many frames may be unconfirmed. Buffers along the way would otherwise hide
	// minutes of backlog from the host.
	frameWindow    = 60
	defaultHorizon = 60
)

// watch starts the pose stream, or starts it again with another sight.
func (s *session) watch() {
	if s.player == nil {
		return
	}
	limit, horizon := s.stage.def.Sight, float64(s.sight.GetHorizon())
	if !(horizon > 0) {
		horizon = defaultHorizon
	}
	s.viewer = s.stage.crowd.Watch(s.slot, replica.Sight{
		Horizon: min(horizon, limit.Horizon),
		Shown:   int(min(int64(cmp.Or(s.sight.GetShown(), wire.DefaultShown)), int64(limit.Shown))),
		Near:    int(min(int64(cmp.Or(s.sight.GetNear(), wire.DefaultNear)), int64(limit.Near))),
	})
}

func (s *session) sendFrame() {
	if s.viewer == nil || s.framesSent-s.framesSeen >= frameWindow || s.conn.Congested() {
		return
	}
	frame, tick := s.viewer.Frame(), s.stage.tick
	if frame == nil && time.Duration(abs(tick-s.spokeAt))*wire.Tick >= s.host.heartbeat() {
		frame = s.stage.crowd.Heartbeat()
	}
	if frame != nil {
		s.conn.SendNow(frame)
		s.framesSent++
		s.spokeAt = tick
	}
}

// heartbeat returns how long a socket may be quiet. One comes a little early, so that it is never late.
func (h *Host) heartbeat() time.Duration {
	if h.options.Roams {
		return wire.BriskHeartbeat - wire.Tick
	}
	return wire.Heartbeat - time.Second
}

func abs(n int64) int64 { return max(n, -n) }
