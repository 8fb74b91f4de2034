//go:build unix

package store

import (
	"bytes"
	"context"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/internal/world"
)

// keeper is what both kinds of snapshots can do.
type keeper interface {
	Save(ctx context.Context, name string) error
	Load(ctx context.Context, name string) (string, error)
	Reset(ctx context.Context) (string, error)
	List(ctx context.Context) ([]Snapshot, error)
	Export(ctx context.Context, name string, w io.Writer) error
	Import(ctx context.Context, name string, r io.Reader) (bool, error)
}

func keeperOf(s *Store) keeper {
	if s.postgres != nil {
		return s.Archive()
	}
	return s.Snapshots(nil)
}

// place is a new, empty one for a world. Each call of it opens the same world.
type place func() *Store

func inFolder(t *testing.T) place {
	dir := t.TempDir()
	return func() *Store { return open(t, dir, Options{}) }
}

func inPostgres(t *testing.T, pg *pgtest.Server) place {
	url := pg.NewDatabase(t)
	return func() *Store {
		s := must(OpenPostgres(t.Context(), url))
		t.Cleanup(func() { _ = s.Close() })
		return s
	}
}

// do commits work through a journal of its own.
func do(s *Store, work func(*Tx)) {
	j := s.Journal()
	check(j.Do(work))
	check(j.Close())
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %.80v, want %.80v", what, got, want)
	}
}

func isBanned(tx *Tx, account string) bool {
	_, standing := tx.Entrant(account)
	return standing.Banned
}

func valuesOf(records []world.Record) map[string]string {
	values := map[string]string{}
	for _, r := range records {
		values[r.Key] = string(r.Value)
	}
	return values
}

func TestPostgres(t *testing.T) {
	pg := pgtest.Start(t)
	t.Run("contract", func(t *testing.T) { testContract(t, func(t *testing.T) place { return inPostgres(t, pg) }) })
	t.Run("a world moves there and back", func(t *testing.T) { testMoving(t, inFolder(t), inPostgres(t, pg), inFolder(t)) })
	testNodes(t, pg)
}

func TestSQLite(t *testing.T) {
	t.Run("contract", func(t *testing.T) { testContract(t, inFolder) })
}

// testContract is what the host may expect of any store.
func testContract(t *testing.T, newPlace func(*testing.T) place) {
	for name, test := range map[string]func(*testing.T, place){
		"what is saved outlasts the process": testDurability,
		"any text is kept as it is":          testOddText,
		"jobs run in order":                  testOrder,
		"a failed commit keeps nothing":      testFailure,
		"accounts":                           testAccounts,
		"uploads":                            testUploads,
		"snapshots":                          testSnapshots,
	} {
		t.Run(name, func(t *testing.T) { test(t, newPlace(t)) })
	}
}

func testDurability(t *testing.T, open place) {
	first := open()
	do(first, func(tx *Tx) {
		tx.Save(&world.WriteSet{
			Characters: map[string][]byte{"ann": []byte("old")}, Shared: map[string]string{"tide": "high", "wind": "west"},
			Records: []world.Record{{Scene: "cave", Key: "timer:1", Value: []byte("{}")}, {Scene: "cave", Key: "scene", Value: []byte("a")}, {Scene: "wood", Key: "timer:1", Value: []byte("{}")}},
		})
		tx.Save(&world.WriteSet{
			Characters: map[string][]byte{"ann": []byte("new")}, Shared: map[string]string{"tide": "low", "wind": "", "never": ""},
			Records: []world.Record{{Scene: "cave", Key: "timer:1"}, {Scene: "cave", Key: "scene", Value: []byte("b")}},
		})
	})
	check(first.Close())
	second := open()
	equal(t, "the same identity", second.Key.Equal(first.Key), true)
	do(second, func(tx *Tx) {
		equal(t, "Ann", string(character(tx, "ann")), "new")
		equal(t, "a stranger has no record", character(tx, "bob") == nil, true)
		equal(t, "shared", maps.Equal(tx.Shared(), map[string]string{"tide": "low"}), true)
		equal(t, "the cave", maps.Equal(valuesOf(tx.Records("cave")), map[string]string{"scene": "b"}), true)
		equal(t, "scenes with timers", strings.Join(tx.ScenesWithTimers(), ","), "wood")
	})
}

func testOddText(t *testing.T, open place) {
	long := make([]byte, 100_000) // and beyond compression
	_, _ = rand.NewChaCha8([32]byte{}).Read(long)
	want := map[string]string{}
	for _, text := range []string{"a\x00b", "a\x00c", "\xff\xfe", `\x41`, `\`, "'; DROP TABLE shared; --", "$1 ?", "世界", string(long)} {
		want[text] = text
	}
	s := open()
	do(s, func(tx *Tx) {
		for text := range want {
			tx.Save(&world.WriteSet{Shared: map[string]string{text: text}, Records: []world.Record{{Scene: "été", Key: text, Value: []byte(text)}}})
			_, found := tx.AccountNamed(text)
			equal(t, "something was found", found || tx.Upload(text) != nil, false)
		}
	})
	check(keeperOf(s).Save(t.Context(), "odd"))
	must(keeperOf(s).Load(t.Context(), "odd"))
	do(s, func(tx *Tx) {
		equal(t, "shared", maps.Equal(tx.Shared(), want), true)
		equal(t, "records", maps.Equal(valuesOf(tx.Records("été")), want), true)
	})
}

func testOrder(t *testing.T, open place) {
	const jobs = 200
	s := open()
	j := s.Journal()
	for range jobs {
		j.Submit(func(tx *Tx) { sharing("tally", tx.Shared()["tally"]+"|")(tx) }, nil)
	}
	check(j.Close())
	equal(t, "durable jobs", j.Durable(), jobs)
	wantError(t, j.Do(sharing("tally", "")), ErrClosed)
	do(s, func(tx *Tx) { equal(t, "the tally", tx.Shared()["tally"], strings.Repeat("|", jobs)) })
}

func testFailure(t *testing.T, open place) {
	s := open()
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
	do(s, func(tx *Tx) {
		sharing("again", "kept")(tx)
		equal(t, "shared", maps.Equal(tx.Shared(), map[string]string{"before": "kept", "again": "kept"}), true)
	})
}

func testAccounts(t *testing.T, open place) {
	ann := Account{ID: "a1", Name: "Ann"}
	do(open(), func(tx *Tx) {
		opens := func(key string) Account { a, _ := tx.AccountWithKey([]byte(key)); return a }
		tx.AddAccount(ann, "ann")
		tx.BindKey([]byte("phone"), "someone")
		tx.BindKey([]byte("phone"), ann.ID)
		tx.BindKey([]byte("laptop"), ann.ID)
		equal(t, "a key that was bound again", opens("phone"), ann)

		ann.Password = "hash"
		tx.SetPassword(ann.ID, ann.Password, []byte("laptop"))
		named, _ := tx.AccountNamed("ann")
		equal(t, "by name", named, ann)
		equal(t, "the key that was kept", opens("laptop"), ann)
		equal(t, "the key that was not", opens("phone"), Account{})

		for _, banned := range []bool{false, true, true, false} {
			tx.Rule(ann.ID, Ban, "", banned)
			equal(t, "banned", isBanned(tx, ann.ID), banned)
		}
	})
}

func testUploads(t *testing.T, open place) {
	do(open(), func(tx *Tx) {
		equal(t, "the first fits", tx.SetUpload("ann", "one", []byte("123456"), 10), true)
		equal(t, "another's fits", tx.SetUpload("bob", "two", []byte("123456"), 10), false)
		equal(t, "a replacement fits", tx.SetUpload("ann", "three", []byte("1234567"), 10), true)
		equal(t, "the uploads", string(slices.Concat(tx.Upload("one"), tx.Upload("two"), tx.Upload("three"))), "1234567")
	})
}

func testSnapshots(t *testing.T, open place) {
	s := open()
	k, ctx := keeperOf(s), t.Context()
	tide := func() (value string) {
		do(s, func(tx *Tx) { value = tx.Shared()["tide"] })
		return value
	}
	do(s, sharing("tide", "high"))
	check(k.Save(ctx, "morning"))
	equal(t, "a name is used twice", k.Save(ctx, "morning") == nil, false)
	equal(t, "a path is a name", k.Save(ctx, "../x") == nil, false)
	do(s, func(tx *Tx) { sharing("tide", "low")(tx); tx.Rule("ann", Ban, "", true) })

	if _, err := k.Load(ctx, "mourning"); err == nil || !strings.Contains(err.Error(), `"morning"`) {
		t.Errorf("a mistyped name gave %v", err)
	}
	_, err := k.Import(ctx, "junk", strings.NewReader("junk"))
	wantError(t, err, ErrNotSnapshot)
	evening := must(k.Load(ctx, "morning"))
	equal(t, "after a load", tide(), "high")
	do(s, func(tx *Tx) { equal(t, "the ban stands", isBanned(tx, "ann"), true) })
	must(k.Reset(ctx))
	equal(t, "after a reset", tide(), "")
	must(k.Load(ctx, evening))
	equal(t, "after undoing the load", tide(), "low")
	list := must(k.List(ctx))
	equal(t, "snapshots", len(list), 4)
	equal(t, "the oldest", list[0].Name, "morning")
}

func testMoving(t *testing.T, places ...place) {
	avatar := bytes.Repeat([]byte("avatar"), partSize/2) // so that the snapshot has several parts
	from := places[0]()
	identity := from.Key
	do(from, func(tx *Tx) {
		tx.AddAccount(Account{ID: "a1", Name: "Ann"}, "ann")
		tx.BindKey([]byte("phone"), "a1")
		tx.Rule("a1", Ban, "", true)
		tx.SetUpload("a1", "hat", avatar, 1<<30)
		tx.Save(&world.WriteSet{
			Characters: map[string][]byte{"a1": []byte(`{"seq":3}`)}, Shared: map[string]string{"tide": "high"},
			Records: []world.Record{{Scene: "cave", Key: "scene", Value: []byte("{}")}},
		})
	})
	for i, open := range places[1:] {
		var file bytes.Buffer
		name := strings.Repeat("x", i+1)
		check(keeperOf(from).Save(t.Context(), name))
		check(keeperOf(from).Export(t.Context(), name, &file))
		to := open()
		equal(t, "adopted", must(keeperOf(to).Import(t.Context(), name, &file)), true)
		check(to.Close())
		from = open()
		equal(t, "the same identity", from.Key.Equal(identity), true)
		do(from, func(tx *Tx) {
			ann, _ := tx.AccountWithKey([]byte("phone"))
			equal(t, "the account", ann, Account{ID: "a1", Name: "Ann"})
			equal(t, "the ban", isBanned(tx, "a1"), true)
			equal(t, "the upload", bytes.Equal(tx.Upload("hat"), avatar), true)
			equal(t, "the character", string(character(tx, "a1")), `{"seq":3}`)
			equal(t, "shared", tx.Shared()["tide"], "high")
			equal(t, "records", valuesOf(tx.Records("cave"))["scene"], "{}")
		})
	}
}
