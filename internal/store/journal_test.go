package store

import (
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/world"
)

func sharing(key, value string) func(*Tx) {
	return func(tx *Tx) { tx.Save(&world.WriteSet{Shared: map[string]string{key: value}}) }
}

func TestJournalKeepsOrderAndCommitsAllOnClose(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	j := s.Journal()
	const jobs = 200
	for range jobs {
		j.Submit(func(tx *Tx) { sharing("tally", tx.Shared()["tally"]+"|")(tx) }, nil)
	}
	check(j.Close())
	if j.Durable() != jobs {
		t.Errorf("%d jobs are durable, want %d", j.Durable(), jobs)
	}
	wantError(t, j.Do(sharing("tally", "")), ErrClosed)
	wantShared(t, s, "tally", strings.Repeat("|", jobs))
}

func TestAFailedCommitStopsTheJournal(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	j := s.Journal()
	check(j.Do(sharing("before", "kept")))

	// The journal is held in one commit, so that the next three jobs share another.
	entered, release, done := make(chan struct{}), make(chan struct{}), make(chan struct{}, 1)
	good := j.Submit(func(*Tx) { close(entered); <-release }, nil)
	<-entered
	j.Submit(sharing("with", "lost"), done)
	j.Submit(func(tx *Tx) { tx.exec(`INSERT INTO shared VALUES ('before', 'twice')`) }, done)
	j.Submit(sharing("behind", "lost"), done)
	close(release)
	<-j.Stopped()

	if j.Do(sharing("after", "lost")) == nil || j.Close() == nil {
		t.Error("the failure was not reported")
	}
	if j.Durable() != good || len(done) > 0 {
		t.Error("work was confirmed that is not durable")
	}
	for key, want := range map[string]string{"before": "kept", "with": "", "behind": "", "after": ""} {
		wantShared(t, s, key, want)
	}
	next := s.Journal()
	check(next.Do(sharing("again", "kept")))
	check(next.Close())
}
