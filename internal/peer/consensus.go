package peer

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/version"
)

const (
	// electAfter is the silence after which a voter stands for election. Raft notices it within three
	// times as long, and sends heartbeats ten times as often.
	electAfter = 400 * time.Millisecond
	// keptEntries is how far behind a peer can fall and still catch up without a copy of the database.
	keptEntries = 4096
)

// consensus is this peer in the Raft group of one epoch.
type consensus struct {
	*raft.Raft
	self      id
	transport *transport
	started   time.Time
}

func (p *Peer) startConsensus() error {
	config := raft.DefaultConfig()
	config.LocalID, config.LogLevel = p.self, "off"
	config.HeartbeatTimeout, config.ElectionTimeout, config.LeaderLeaseTimeout = electAfter+1, electAfter+1, electAfter
	config.CommitTimeout, config.MaxAppendEntries = 100*time.Millisecond, 512
	config.SnapshotInterval, config.SnapshotThreshold, config.TrailingLogs = 10*time.Second, keptEntries, keptEntries
	config.NoSnapshotRestoreOnStart, config.ShutdownOnRemove, config.NoLegacyTelemetry = true, false, true

	// Peers of different epochs or versions have different keys, so their logs never meet.
	t := newTransport(door{p.node, "/diorama/raft/1", p.secret.derive(fmt.Sprint("raft ", version.Current, p.standing.Epoch)), true})
	r, err := raft.NewRaft(config, p.machine, p.log, p.log, p.machine, t)
	if err != nil {
		_ = t.Close() // it never fails
		return err
	}
	p.consensus = &consensus{r, p.self, t, time.Now()}
	if !p.consensus.alone() {
		return nil
	}
	// A shorter timeout makes Raft look at once, and an only voter has nobody to wait for.
	shorter := r.ReloadableConfig()
	shorter.HeartbeatTimeout--
	return r.ReloadConfig(shorter)
}

// stopConsensus returns when this peer can accept no more entries, and is applying none.
func (p *Peer) stopConsensus() {
	if c := p.consensus; c != nil {
		stopped := c.Shutdown()
		_ = c.transport.Close() // or Raft would wait for its calls to time out
		_ = stopped.Error()     // it is always nil
		p.consensus = nil
	}
}

func (c *consensus) servers() []raft.Server { return c.GetConfiguration().Configuration().Servers }

func (c *consensus) voters() (voters []id) {
	for _, s := range c.servers() {
		if s.Suffrage == raft.Voter {
			voters = append(voters, s.ID)
		}
	}
	return voters
}

// alone reports whether this peer is the only voter.
func (c *consensus) alone() bool { return slices.Equal(c.voters(), []id{c.self}) }

// leading returns the term in which this peer leads, or 0.
func (c *consensus) leading() uint64 {
	if c == nil {
		return 0
	}
	if term := c.CurrentTerm(); c.State() == raft.Leader && c.CurrentTerm() == term {
		return term
	}
	return 0
}

// silence returns how long it is since a leader was heard.
func (c *consensus) silence() time.Duration {
	return min(time.Since(c.LastContact()), time.Since(c.started))
}

// await is a future's Error, for no longer than ctx lasts.
func await(ctx context.Context, f raft.Future) error {
	done := make(chan error, 1)
	go func() { done <- f.Error() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
