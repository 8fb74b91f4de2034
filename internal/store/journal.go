package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
)

// maxQueued is how many jobs may wait for the disk. Beyond it, Submit waits too.
const maxQueued = 50_000

// ErrClosed is why a journal that was closed does no more.
var ErrClosed = errors.New("the world has stopped")

// Ticket is a job's place in a journal's order.
type Ticket uint64

// Journal commits jobs in the order that they were submitted, as many at a time as are waiting.
//
// Later jobs may build on earlier ones, and a commit that reports failure may still have happened.
// So after one failure a journal does nothing more: its users must start again from the database.
type Journal struct {
	commit  func(work func(*Tx)) error
	durable atomic.Uint64
	tail    atomic.Uint64
	stopped chan struct{}

	mu      sync.Mutex
	changed sync.Cond // of queue or err
	queue   []job
	err     error
}

type job struct {
	work func(*Tx)
	done chan<- struct{}
}

// Journal starts a journal, as the database's only writer. Any earlier one must have stopped.
func (s *Store) Journal() *Journal {
	if s.postgres == nil {
		return startJournal(s.transact, func() {})
	}
	node, err := s.Enlist(context.Background(), Member{})
	if err != nil {
		return startJournal(func(func(*Tx)) error { return err }, func() {})
	}
	return node.Journal
}

// startJournal starts one that calls finish after its last commit.
func startJournal(commit func(work func(*Tx)) error, finish func()) *Journal {
	j := &Journal{commit: commit, stopped: make(chan struct{})}
	j.changed.L = &j.mu
	go func() {
		defer close(j.stopped)
		defer finish()
		j.write()
	}()
	return j
}

// Submit queues work. Once it is durable, done gets a signal if it has room for one.
func (j *Journal) Submit(work func(*Tx), done chan<- struct{}) Ticket {
	j.mu.Lock()
	defer j.mu.Unlock()
	for len(j.queue) >= maxQueued && j.err == nil {
		j.changed.Wait()
	}
	if j.err == nil {
		j.queue = append(j.queue, job{work, done})
		j.changed.Broadcast()
	}
	return Ticket(j.tail.Add(1))
}

// Do runs work and waits until it, and so all that was submitted before it, is durable.
func (j *Journal) Do(work func(*Tx)) error {
	done := make(chan struct{}, 1)
	ticket := j.Submit(work, done)
	select {
	case <-done:
	case <-j.stopped:
	}
	if j.Durable() < ticket {
		return j.Err()
	}
	return nil
}

// Sync waits until all that has been submitted is durable.
func (j *Journal) Sync() error { return j.Do(func(*Tx) {}) }

// Tail returns the ticket of the last job submitted.
func (j *Journal) Tail() Ticket { return Ticket(j.tail.Load()) }

// Durable returns the ticket up to which all is on disk.
func (j *Journal) Durable() Ticket { return Ticket(j.durable.Load()) }

// Stopped is closed when the journal has failed or been closed.
func (j *Journal) Stopped() <-chan struct{} { return j.stopped }

// Err returns why the journal has stopped.
func (j *Journal) Err() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.err
}

// Close commits what is waiting and stops. It returns the error of a commit that failed, if any did.
func (j *Journal) Close() error {
	j.mu.Lock()
	if j.err == nil {
		j.err = ErrClosed
	}
	j.changed.Broadcast()
	j.mu.Unlock()
	<-j.stopped
	if err := j.Err(); !errors.Is(err, ErrClosed) {
		return err
	}
	return nil
}

// fail stops the journal, and drops what is waiting.
func (j *Journal) fail(err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.err == nil || errors.Is(j.err, ErrClosed) {
		j.err, j.queue = err, nil
	}
	j.changed.Broadcast()
}

func (j *Journal) write() {
	var batch []job
	for {
		if batch = j.take(batch); len(batch) == 0 {
			return
		}
		err := j.commit(func(tx *Tx) {
			for _, job := range batch {
				job.work(tx)
			}
		})
		if err != nil {
			j.fail(err)
			return
		}
		j.durable.Add(uint64(len(batch)))
		for _, job := range batch {
			select {
			case job.done <- struct{}{}:
			default:
			}
		}
		clear(batch)
	}
}

// take waits for jobs and swaps them for a spent batch. It returns none once the journal is closed.
func (j *Journal) take(spent []job) (batch []job) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for len(j.queue) == 0 && j.err == nil {
		j.changed.Wait()
	}
	batch, j.queue = j.queue, spent[:0]
	j.changed.Broadcast()
	return batch
}
