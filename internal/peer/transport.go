package peer

import (
	"context"
	"io"
	"net"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

const (
	// callTime bounds one of Raft's calls, which may be large and go slowly. It is the mesh that notices a
	// dead connection.
	callTime = 10 * time.Minute
	// pooled is how many idle streams are kept to each peer: one for entries, one for heartbeats.
	pooled = 2
)

// transport carries Raft's calls, and notes from their answers how far each follower has come. Raft
// itself tells that only of a majority, and a partner is no part of one.
type transport struct {
	*raft.NetworkTransport
	advanced signal

	mu        sync.Mutex
	followers map[id]progress
}

// progress is what a follower has answered in one term.
type progress struct {
	term  uint64
	match uint64 // it durably has all entries up to this
	heard time.Time
}

func newTransport(d door) *transport {
	s := &streams{Listener: d.listen(), door: d}
	s.life, s.stop = context.WithCancel(context.Background())
	return &transport{followers: map[id]progress{}, NetworkTransport: raft.NewNetworkTransportWithConfig(&raft.NetworkTransportConfig{
		Stream: s, MaxPool: pooled, Timeout: callTime, Logger: hclog.NewNullLogger(),
		MaxRPCsInFlight: 1, // so that every answer passes through AppendEntries
	})}
}

func (t *transport) progress(follower id, term uint64) progress {
	t.mu.Lock()
	defer t.mu.Unlock()
	if p := t.followers[follower]; p.term == term {
		return p
	}
	return progress{}
}

func (t *transport) note(follower id, term, match uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	last := t.followers[follower]
	if term < last.term {
		return
	} else if term > last.term {
		last = progress{}
	}
	if t.followers[follower] = (progress{term, max(match, last.match), time.Now()}); match > last.match {
		t.advanced.raise()
	}
}

func (t *transport) AppendEntries(to id, at raft.ServerAddress, call *raft.AppendEntriesRequest, answer *raft.AppendEntriesResponse) error {
	err := t.NetworkTransport.AppendEntries(to, at, call, answer)
	if err == nil && answer.Success {
		t.note(to, call.Term, call.PrevLogEntry+uint64(len(call.Entries)))
	}
	return err
}

func (t *transport) InstallSnapshot(to id, at raft.ServerAddress, call *raft.InstallSnapshotRequest, answer *raft.InstallSnapshotResponse, data io.Reader) error {
	err := t.NetworkTransport.InstallSnapshot(to, at, call, answer, data)
	if err == nil && answer.Success {
		t.note(to, call.Term, call.LastLogIndex)
	}
	return err
}

func (t *transport) RequestPreVote(to id, at raft.ServerAddress, call *raft.RequestPreVoteRequest, answer *raft.RequestPreVoteResponse) error {
	return afresh(func() error { return t.NetworkTransport.RequestPreVote(to, at, call, answer) })
}

func (t *transport) RequestVote(to id, at raft.ServerAddress, call *raft.RequestVoteRequest, answer *raft.RequestVoteResponse) error {
	return afresh(func() error { return t.NetworkTransport.RequestVote(to, at, call, answer) })
}

func (t *transport) TimeoutNow(to id, at raft.ServerAddress, call *raft.TimeoutNowRequest, answer *raft.TimeoutNowResponse) error {
	return afresh(func() error { return t.NetworkTransport.TimeoutNow(to, at, call, answer) })
}

// afresh repeats a call until it has had a new stream. Idle ones may have died since the last election,
// and Raft would spend a whole election on each.
func afresh(call func() error) (err error) {
	for range pooled + 1 {
		if err = call(); err == nil {
			break
		}
	}
	return err
}

// streams implements [raft.StreamLayer]. Closing it also ends every stream that it has made.
type streams struct {
	net.Listener
	door door
	life context.Context
	stop context.CancelFunc
}

func (s *streams) Dial(to raft.ServerAddress, timeout time.Duration) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(s.life, timeout)
	defer cancel()
	return s.own(s.door.dial(ctx, id(to)))
}

func (s *streams) Accept() (net.Conn, error) { return s.own(s.Listener.Accept()) }

func (s *streams) Addr() net.Addr { return mesh.Addr(s.door.node.ID()) }

func (s *streams) Close() error {
	s.stop()
	return s.Listener.Close()
}

func (s *streams) own(conn net.Conn, err error) (net.Conn, error) {
	if err != nil {
		return nil, err
	}
	return owned{conn, context.AfterFunc(s.life, func() { _ = conn.(interface{ Reset() error }).Reset() })}, nil
}

type owned struct {
	net.Conn
	release func() bool
}

func (o owned) Close() error {
	o.release()
	return o.Conn.Close()
}
