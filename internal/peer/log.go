package peer

import (
	"math"
	"strconv"
	"sync"

	"github.com/hashicorp/raft"

	"github.com/diorama-worlds/diorama/internal/store"
)

// termNote is where Raft keeps its term.
const termNote = "CurrentTerm"

// raftLog implements [raft.LogStore] and [raft.StableStore] in a peer's folder.
type raftLog struct {
	store store.Log
	// onFailure is told that the log cannot be written. Raft would only try again, and say nothing.
	onFailure func(error)

	mu sync.Mutex
	// base is where the log starts: the database holds all up to there. Its index is 0 until this peer
	// has the state of its epoch.
	base base
}

// base is what Raft calls a snapshot, without the data.
type base struct {
	store.Position
	Peers      raft.Configuration
	PeersIndex uint64
}

func openLog(log store.Log, onFailure func(error)) (*raftLog, error) {
	l := &raftLog{store: log, onFailure: onFailure}
	return l, readNote(log, baseNote, &l.base)
}

func (l *raftLog) edit(e store.Edit) error {
	err := l.store.Edit(e)
	if err != nil {
		l.onFailure(err)
	}
	return err
}

func (l *raftLog) start() base {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.base
}

// advance moves the base on, for a database that has come so far by this log.
func (l *raftLog) advance(b base) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if b.Index <= l.base.Index {
		return nil
	}
	return l.rebase(b, 0, map[string][]byte{})
}

// jump moves the base for a database that came from another peer. Earlier entries may never have been
// committed, so they go.
func (l *raftLog) jump(b base) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.rebase(b, b.Index, map[string][]byte{})
}

// reset empties the log and forgets its votes, in one step with a change of standing.
func (l *raftLog) reset(b base, s standing) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.rebase(b, math.MaxInt64, map[string][]byte{
		standingNote: encode(s), termNote: encode(b.Term), "LastVoteTerm": nil, "LastVoteCand": nil,
	})
}

func (l *raftLog) rebase(b base, dropTo uint64, notes map[string][]byte) error {
	notes[baseNote] = encode(b)
	err := l.edit(store.Edit{DropTo: dropTo, Notes: notes})
	if err == nil {
		l.base = b
	}
	return err
}

func (l *raftLog) FirstIndex() (uint64, error) {
	first, _, err := l.store.Bounds()
	return first, err
}

func (l *raftLog) LastIndex() (uint64, error) {
	_, last, err := l.store.Bounds()
	return last, err
}

func (l *raftLog) GetLog(index uint64, into *raft.Log) error {
	e, found, err := l.store.Entry(index)
	if err != nil {
		return err
	}
	if !found {
		// Raft looks the base up when a leader repeats the entries after it. If it found nothing, the
		// leader would send the whole database again, for ever.
		if e = (store.Entry{Position: l.start().Position, Kind: uint8(raft.LogNoop)}); index == 0 || index != e.Index {
			return raft.ErrLogNotFound
		}
	}
	*into = raft.Log{Index: e.Index, Term: e.Term, Type: raft.LogType(e.Kind), Data: e.Data}
	return nil
}

func (l *raftLog) StoreLog(entry *raft.Log) error { return l.StoreLogs([]*raft.Log{entry}) }

func (l *raftLog) StoreLogs(logs []*raft.Log) error {
	entries := make([]store.Entry, len(logs))
	for i, e := range logs {
		entries[i] = store.Entry{Position: positionOf(e), Kind: uint8(e.Type), Data: e.Data}
	}
	return l.edit(store.Edit{Append: entries})
}

func positionOf(e *raft.Log) store.Position { return store.Position{Index: e.Index, Term: e.Term} }

func (l *raftLog) DeleteRange(from, to uint64) error {
	return l.edit(store.Edit{DropFrom: from, DropTo: to})
}

func (l *raftLog) Set(name, value []byte) error {
	return l.edit(store.Edit{Notes: map[string][]byte{string(name): value}})
}

func (l *raftLog) Get(name []byte) ([]byte, error) { return l.store.Note(string(name)) }

func (l *raftLog) SetUint64(name []byte, n uint64) error {
	return l.Set(name, strconv.AppendUint(nil, n, 10))
}

func (l *raftLog) GetUint64(name []byte) (n uint64, err error) {
	err = readNote(l.store, string(name), &n)
	return n, err
}
