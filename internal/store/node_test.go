//go:build unix

package store

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/internal/world"
)

func enlist(t *testing.T, s *Store, name string) *Node {
	n := must(s.Enlist(t.Context(), Member{Script: "v1", Address: name, Inbox: name}))
	t.Cleanup(func() { _ = n.Journal.Close() })
	return n
}

// expire does to a lease what a long pause would.
func expire(n *Node) { check(n.exec(`UPDATE nodes SET expires = now() WHERE epoch = $1`, n.Epoch)) }

func testNodes(t *testing.T, pg *pgtest.Server) {
	for name, test := range map[string]func(t *testing.T, s *Store, a, b *Node){
		"scenes go to the least loaded":           testPlacement,
		"an expired epoch cannot write":           testFence,
		"a node stuck in a commit is struck":      testStuckCommit,
		"a character has one holder":              testHolding,
		"mail is collected once":                  testMail,
		"changes of shared state reach the other": testCatchingUp,
		"a load ends every epoch":                 testLoadWhileRunning,
		"rivals are turned away":                  testRivals,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // most of their time goes on waiting for beats
			s := inPostgres(t, pg)()
			test(t, s, enlist(t, s, "a"), enlist(t, s, "b"))
		})
	}
	t.Run("a server that ends idle sessions", func(t *testing.T) {
		t.Parallel()
		s := must(OpenPostgres(t.Context(), pg.NewDatabase(t)+"&idle_session_timeout=900"))
		t.Cleanup(func() { _ = s.Close() })
		n := enlist(t, s, "a")
		select {
		case <-n.Beats:
		case <-n.Journal.Stopped():
		}
		check(n.Journal.Do(sharing("tide", "high")))
	})
	t.Run("a server that limits waits for locks", func(t *testing.T) { testLockTimeout(t, pg) })
	t.Run("errors keep the connection string to themselves", func(t *testing.T) {
		url := pg.NewDatabase(t)
		for _, wrong := range []string{
			strings.Replace(url, "keeper:", "keeper:x", 1), strings.Replace(url, "/world", "/keeper", 1), url + "&sslmode=keeper&connect_timeout=x",
			strings.Replace(url, "disable", "require", 1), strings.Replace(url, "@", "%zz@", 1), "keeper:" + pgtest.Password,
			fmt.Sprintf("postgres://keeper:%s@127.0.0.1:%d/world", pgtest.Password, pgtest.FreePort(t)),
		} {
			_, err := OpenPostgres(t.Context(), wrong)
			if said := fmt.Sprint(err); err == nil || strings.Contains(said, pgtest.Password) || strings.Contains(said, "keeper") || strings.Contains(said, "127.0.0.1") {
				t.Errorf("%s gave %v", wrong, err)
			}
		}
	})
}

func testPlacement(t *testing.T, _ *Store, a, b *Node) {
	owners := func(asker *Node, scenes ...string) (all string) {
		for _, scene := range scenes {
			all += must(asker.Owner(scene)).Address
		}
		return all
	}
	equal(t, "new scenes", owners(a, "1", "2", "3", "4"), "abab")
	equal(t, "as the other sees them", owners(b, "1", "2"), "ab")
	equal(t, "not yet opened", strings.Join(must(b.Neglected()), ","), "4")
	check(a.Release("2")) // which is not its own
	check(a.Release("1"))
	equal(t, "after a release", owners(b, "2", "5"), "ba")
	check(a.Drain())
	equal(t, "while one drains", owners(a, "6", "7", "3"), "bba")
	check(a.Journal.Close())
	equal(t, "once it has gone", owners(b, "3"), "b")
}

func testFence(t *testing.T, _ *Store, a, b *Node) {
	must(a.Owner("cave"))
	equal(t, "of those given", fmt.Sprint(must(b.Orphans("cave", "wood"))), "[wood]")
	check(a.Journal.Do(func(tx *Tx) {
		tx.Save(&world.WriteSet{Records: []world.Record{{Scene: "cave", Key: "timer:1", Value: []byte("kept")}}})
	}))
	equal(t, "orphans", len(must(b.Orphans())), 0)
	wantError(t, a.Journal.Do(func(tx *Tx) {
		expire(a)
		tx.Save(&world.WriteSet{Characters: map[string][]byte{"ann": []byte("late")}, Records: []world.Record{{Scene: "cave", Key: "timer:1"}}})
	}), ErrLeaseLost)
	for len(must(b.Orphans())) == 0 {
		<-b.Beats
	}
	equal(t, "the next owner", must(b.Owner("cave")).Epoch, b.Epoch)
	check(b.Journal.Do(func(tx *Tx) {
		equal(t, "the record", valuesOf(tx.Records("cave"))["timer:1"], "kept")
		equal(t, "the character", string(character(tx, "ann")), "")
	}))
}

func testStuckCommit(t *testing.T, _ *Store, a, b *Node) {
	stuck, resume := make(chan struct{}), make(chan struct{})
	ticket := a.Journal.Submit(func(tx *Tx) {
		sharing("winner", "a")(tx)
		tx.Shared() // which sends the write, and so takes the lock
		close(stuck)
		<-resume
	}, nil)
	<-stuck
	expire(a)
	check(b.Journal.Do(sharing("winner", "b")))
	close(resume)
	<-a.Journal.Stopped()
	equal(t, "the stuck commit was confirmed", a.Journal.Durable() >= ticket, false)
	check(b.Journal.Do(func(tx *Tx) { equal(t, "the winner", tx.Shared()["winner"], "b") }))
}

func testHolding(t *testing.T, _ *Store, a, b *Node) {
	ann := Presence{ID: "a1", Name: "Ann", Scene: "cave"}
	hold := func(n *Node) (bool, string) {
		held, _, letters, err := n.Hold(ann)
		check(err)
		return held, string(bytes.Join(letters, nil))
	}
	var racing sync.WaitGroup
	won := make([]bool, 2)
	for i, n := range []*Node{a, b} {
		racing.Go(func() { won[i], _ = hold(n) })
	}
	if racing.Wait(); won[0] == won[1] {
		t.Fatalf("the nodes that hold Ann: %v", won)
	} else if won[1] {
		a, b = b, a
	}
	equal(t, "whom to ask", must(b.Oust(ann.ID, Replaced)), a.Inbox)
	equal(t, "why", must(a.Ousted())[ann.ID], Replaced)
	check(b.Drop(ann.ID)) // who is not its own

	check(a.Pass(ann.ID, "wood", [][]byte{[]byte("1"), []byte("2")}))
	check(b.Leave(ann.ID, []byte("3")))
	equal(t, "on the way", must(b.Seated("wood", "")), 1)
	held, letters := hold(b)
	equal(t, "ousted by a rival who has won", len(must(b.Ousted())), 0)
	equal(t, "held after the passing", held, true)
	equal(t, "letters", letters, "123")
	held, _ = hold(a)
	equal(t, "taken back", held, false)
	check(b.Pass(ann.ID, "cave", nil))
	must(a.Oust(ann.ID, Kicked))
	hold(b)
	equal(t, "kicked on the way", must(b.Ousted())[ann.ID], Kicked)
	check(b.Journal.Close())
	held, _ = hold(a)
	equal(t, "held once the holder has gone", held, true)
}

func testMail(t *testing.T, s *Store, a, b *Node) {
	send := func(key string) {
		check(a.Journal.Do(func(tx *Tx) { tx.Mail(world.Record{Scene: "cave", Key: key, Value: []byte("{}")}) }))
	}
	send("timer:1")
	equal(t, "neglected", strings.Join(must(b.Neglected()), ","), "cave")
	for _, want := range []int{1, 0} {
		check(b.Journal.Do(func(tx *Tx) { equal(t, "collected", len(tx.CollectMail("cave")), want) }))
	}
	send("timer:2")
	check(s.Archive().Save(t.Context(), "with mail"))
	check(a.Journal.Close())
	check(b.Journal.Close())
	for range 2 { // a node that serves alone has no mail, and nor has a snapshot
		do(s, func(tx *Tx) { equal(t, "timers", len(tx.Records("cave")), 2) })
		must(s.Archive().Load(t.Context(), "with mail"))
	}
}

func testCatchingUp(t *testing.T, _ *Store, a, b *Node) {
	changes := func() (all []string) {
		check(b.CatchUp(nil, func(changed map[string]string) {
			for _, key := range slices.Sorted(maps.Keys(changed)) {
				all = append(all, key+"="+changed[key])
			}
		}))
		return all
	}
	check(a.Journal.Do(func(tx *Tx) { sharing("tide", "high")(tx); sharing("wind", "west")(tx) }))
	equal(t, "at first", fmt.Sprint(changes()), "[tide=high wind=west]")
	equal(t, "again", len(changes()), 0)
	check(a.Journal.Do(sharing("wind", "")))
	for range 2 {
		<-a.Beats // which must not yet clear away the deleted key
	}
	equal(t, "after a deletion", fmt.Sprint(changes()), "[wind=]")
}

func testLoadWhileRunning(t *testing.T, s *Store, a, b *Node) {
	check(s.Archive().Save(t.Context(), "empty"))
	check(a.Journal.Do(sharing("tide", "high")))
	replaced := must(s.Archive().Load(t.Context(), "empty"))
	wantError(t, a.Journal.Do(sharing("tide", "low")), ErrLeaseLost)
	<-b.Journal.Stopped()
	must(s.Archive().Load(t.Context(), replaced))
	do(s, func(tx *Tx) { equal(t, "what was replaced", tx.Shared()["tide"], "high") })
}

func testRivals(t *testing.T, s *Store, a, b *Node) {
	_, err := s.Enlist(t.Context(), Member{Script: "v2"})
	wantError(t, err, ErrOtherScript)
	wantError(t, s.Journal().Sync(), ErrNotAlone)
	check(a.Journal.Close())
	check(b.Journal.Close())
	check(must(s.Enlist(t.Context(), Member{Script: "v2"})).Journal.Close())
}
