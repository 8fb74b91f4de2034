package peer

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/store"
)

// machine is the world's database as Raft's state machine.
type machine struct {
	replica *store.Replica
	log     *raftLog
	world   ed25519.PublicKey
	// onScript is told which script the database names, whenever that may have changed.
	onScript func(hash string)
	// onFailure is told that the database cannot be written, after which the peer must stop.
	onFailure func(error)

	applied atomic.Uint64 // the database's index
	broken  atomic.Bool

	mu       sync.Mutex
	proposal *proposal
	arrival  *arrival
}

// proposal is this peer's own transaction, which is held open until its entry is committed. Committing
// it then saves doing its work twice.
type proposal struct {
	entry  []byte
	commit func(store.Position) error
	index  uint64 // once it is committed
}

// An entry's data is the term in which its reign began, and then a transaction's changes.
func entryOf(term uint64, changes []byte) []byte {
	return append(binary.BigEndian.AppendUint64(nil, term), changes...)
}

func commitIn(e *raft.Log) (c store.Commit, ok bool) {
	if e.Type != raft.LogCommand || len(e.Data) < 8 || binary.BigEndian.Uint64(e.Data) != e.Term {
		return c, false
	}
	return store.Commit{Position: positionOf(e), Changes: e.Data[8:]}, true
}

// propose makes p the open transaction. Once it has been called with nil, the last is not touched again.
func (m *machine) propose(p *proposal) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.proposal = p
}

// Apply implements [raft.FSM].
func (m *machine) Apply(e *raft.Log) any { return m.ApplyBatch([]*raft.Log{e})[0] }

// ApplyBatch implements [raft.BatchingFSM].
func (m *machine) ApplyBatch(entries []*raft.Log) []any {
	var commits []store.Commit
	for _, e := range entries {
		if c, ok := commitIn(e); ok && !m.broken.Load() && (commits != nil || !m.commitOwn(e)) {
			commits = append(commits, c)
		}
	}
	if commits != nil {
		m.check(m.apply(commits...))
	}
	return make([]any, len(entries))
}

func (m *machine) commitOwn(e *raft.Log) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	p := m.proposal
	if p == nil || !bytes.Equal(p.entry, e.Data) {
		return false
	}
	m.proposal = nil
	if m.check(p.commit(positionOf(e))) {
		p.index = e.Index
		m.applied.Store(e.Index)
	}
	return true
}

func (m *machine) apply(commits ...store.Commit) error {
	head, err := m.replica.Apply(commits...)
	if err == nil {
		m.applied.Store(head.Index)
		m.onScript(head.Script)
	}
	return err
}

// check stops the machine for good at an error, since later entries would leave a gap.
func (m *machine) check(err error) (ok bool) {
	if err != nil {
		m.broken.Store(true)
		m.onFailure(err)
	}
	return err == nil
}

// drain applies the rest of the log, committed or not, and returns where that ends. Raft must have
// stopped, and the log must be reset next.
func (m *machine) drain() (end store.Position, err error) {
	const batchSize = 256
	var commits []store.Commit
	for end = m.log.start().Position; end.Index > 0; {
		var e raft.Log
		err := m.log.GetLog(end.Index+1, &e)
		// An earlier term marks entries that a copy from the host has superseded.
		done := errors.Is(err, raft.ErrLogNotFound) || err == nil && e.Term < end.Term
		if !done && err != nil {
			return end, err
		}
		if c, ok := commitIn(&e); ok && !done && c.Index > m.applied.Load() {
			commits = append(commits, c)
		}
		if done || len(commits) == batchSize {
			if err := m.apply(commits...); err != nil || done {
				return end, err
			}
			commits = nil
		}
		end = positionOf(&e)
	}
	return end, nil
}

// The database is always a snapshot of itself, so taking one only moves the log's base. It is copied
// when a peer needs it, and may be ahead of the base by then: that peer skips the entries that it has.

// Snapshot implements [raft.FSM].
func (m *machine) Snapshot() (raft.FSMSnapshot, error) {
	if m.broken.Load() {
		return nil, store.ErrClosed
	}
	return inPlace{}, nil
}

type inPlace struct{}

func (inPlace) Persist(raft.SnapshotSink) error { return nil }
func (inPlace) Release()                        {}

// Restore implements [raft.FSM].
func (m *machine) Restore(io.ReadCloser) error {
	a := m.expect(nil)
	if a == nil {
		return store.ErrNotSnapshot
	}
	defer a.copy.Discard()
	err := m.replica.Install(context.Background(), a.copy, m.world)
	if err == nil {
		err = m.log.jump(a.base)
	}
	if err == nil {
		err = m.apply()
	}
	m.check(err)
	return err
}

// expect sets the copy that Restore is to install, and returns the last.
func (m *machine) expect(a *arrival) (last *arrival) {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, m.arrival = m.arrival, a
	return last
}

const baseID, arrivalID = "base", "arrival"

func (b base) meta() *raft.SnapshotMeta {
	return &raft.SnapshotMeta{
		Version: raft.SnapshotVersionMax, ID: baseID, Index: b.Index, Term: b.Term,
		Configuration: b.Peers, ConfigurationIndex: b.PeersIndex,
	}
}

// List implements [raft.SnapshotStore].
func (m *machine) List() ([]*raft.SnapshotMeta, error) {
	if b := m.log.start(); b.Index > 0 {
		return []*raft.SnapshotMeta{b.meta()}, nil
	}
	return nil, nil
}

// Open implements [raft.SnapshotStore].
func (m *machine) Open(name string) (meta *raft.SnapshotMeta, content io.ReadCloser, err error) {
	if meta = m.log.start().meta(); name == arrivalID {
		return meta, io.NopCloser(new(bytes.Reader)), nil // Restore knows where it is
	}
	content, meta.Size, err = m.replica.Copy(context.Background())
	return meta, content, err
}

// Create implements [raft.SnapshotStore].
func (m *machine) Create(_ raft.SnapshotVersion, index, term uint64, peers raft.Configuration, peersIndex uint64, _ raft.Transport) (raft.SnapshotSink, error) {
	return &arrival{machine: m, base: base{store.Position{Index: index, Term: term}, peers, peersIndex}}, nil
}

// arrival is a [raft.SnapshotSink]. If it is written to, it is a copy from the host.
type arrival struct {
	machine *machine
	base    base

	pipe     *io.PipeWriter
	received chan error
	copy     store.Received
}

func (a *arrival) ID() string { return arrivalID }

func (a *arrival) Write(p []byte) (int, error) {
	if a.pipe == nil {
		r, w := io.Pipe()
		a.pipe, a.received = w, make(chan error, 1)
		go func() {
			var err error
			if a.copy, err = a.machine.replica.Receive(r); !errors.Is(err, io.ErrUnexpectedEOF) {
				a.machine.check(err)
			}
			r.CloseWithError(err)
			a.received <- err
		}()
	}
	return a.pipe.Write(p)
}

func (a *arrival) Cancel() error {
	if a.pipe != nil {
		a.pipe.CloseWithError(io.ErrUnexpectedEOF)
		return <-a.received
	}
	return nil
}

func (a *arrival) Close() error {
	if a.pipe == nil {
		return a.machine.log.advance(a.base)
	}
	_ = a.pipe.Close() // it never fails
	if err := <-a.received; err != nil {
		return err
	}
	if unused := a.machine.expect(a); unused != nil {
		unused.copy.Discard()
	}
	return nil
}
