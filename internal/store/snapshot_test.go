package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/diorama-worlds/diorama/internal/world"
)

func names(t *testing.T, s Snapshots) (all []string) {
	for _, snapshot := range must(s.List(t.Context())) {
		all = append(all, snapshot.Name)
	}
	return all
}

func export(t *testing.T, s *Store, name string) []byte {
	var file bytes.Buffer
	check(s.Snapshots(nil).Save(t.Context(), name))
	check(s.Snapshots(nil).Export(t.Context(), name, &file))
	return file.Bytes()
}

func enrol(s *Store, id, name, key string) {
	check(s.transact(func(tx *Tx) {
		tx.AddAccount(Account{ID: id, Name: name}, strings.ToLower(name))
		tx.BindKey([]byte(key), id)
	}))
}

func opens(s *Store, key string) (a Account) {
	check(s.transact(func(tx *Tx) { a, _ = tx.AccountWithKey([]byte(key)) }))
	return a
}

func TestLoadFirstSavesWhatItReplaces(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir(), Options{})
	snapshots := s.Snapshots(nil)
	share(s, "tide", "high")
	check(snapshots.Save(ctx, "morning"))
	share(s, "tide", "low")
	share(s, "moon", "full")

	evening := must(snapshots.Load(ctx, "morning"))
	wantShared(t, s, "tide", "high")
	wantShared(t, s, "moon", "")
	again := must(snapshots.Load(ctx, evening))
	wantShared(t, s, "tide", "low")
	wantShared(t, s, "moon", "full")
	if got, want := names(t, snapshots), []string{"morning", evening, again}; !slices.Equal(got, want) {
		t.Errorf("the snapshots are %q, want %q", got, want)
	}
}

func TestSaveRefusesNamesThatAreTakenOrArePaths(t *testing.T) {
	parent := t.TempDir()
	snapshots := open(t, parent+"/data", Options{}).Snapshots(nil)
	check(snapshots.Save(t.Context(), "taken"))
	before := contents(parent)
	for _, name := range []string{"taken", "", ".", "..", "../world", "a/b", `a\b`, parent + "/x", "C:x", "-rf", "a\n", "\x1b[2J", strings.Repeat("x", 61)} {
		if snapshots.Save(t.Context(), name) == nil {
			t.Errorf("%q was saved", name)
		}
	}
	if _, err := snapshots.Load(t.Context(), "../world"); err == nil || snapshots.Export(t.Context(), "../world", io.Discard) == nil {
		t.Error("a path was read as a snapshot")
	}
	if !maps.Equal(before, contents(parent)) {
		t.Error("the files have changed")
	}
}

func TestLoadNeverTakesBackACommandNumber(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	save := func(id string, seq uint64, scene string) {
		record := must(json.Marshal(world.Character{Seq: seq, Instance: world.Instance{Scene: scene}}))
		check(s.transact(func(tx *Tx) { tx.Save(&world.WriteSet{Characters: map[string][]byte{id: record}}) }))
	}
	save("ann", 5, "shore")
	save("eager", 7, "shore")
	save("idle", 2, "shore")
	check(s.Snapshots(nil).Save(t.Context(), "early"))
	save("ann", 9, "tower")
	save("eager", math.MaxUint64, "tower")
	save("newcomer", 3, "tower")
	must(s.Snapshots(nil).Load(t.Context(), "early"))

	for id, want := range map[string]world.Character{
		"ann": {Seq: 9, Instance: world.Instance{Scene: "shore"}}, "eager": {Seq: math.MaxUint64, Instance: world.Instance{Scene: "shore"}}, "idle": {Seq: 2, Instance: world.Instance{Scene: "shore"}}, "newcomer": {Seq: 3},
	} {
		var got world.Character
		check(s.transact(func(tx *Tx) { check(json.Unmarshal(character(tx, id), &got)) }))
		if got.Seq != want.Seq || got.Scene != want.Scene {
			t.Errorf("%s is at command %d in %q, want %d in %q", id, got.Seq, got.Scene, want.Seq, want.Scene)
		}
	}
}

func TestLoadKeepsTodaysCredentials(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	enrol(s, "ann", "Ann", "stolen laptop")
	check(s.Snapshots(nil).Save(t.Context(), "early"))
	enrol(s, "bob", "Bob", "tablet")
	check(s.transact(func(tx *Tx) {
		tx.BindKey([]byte("phone"), "ann")
		tx.SetPassword("ann", "new", []byte("phone"))
	}))
	must(s.Snapshots(nil).Load(t.Context(), "early"))

	for key, want := range map[string]Account{"stolen laptop": {}, "phone": {"ann", "Ann", "new"}, "tablet": {"bob", "Bob", ""}} {
		if got := opens(s, key); got != want {
			t.Errorf("the %s opens %v, want %v", key, got, want)
		}
	}
}

func TestLoadGivesTimersTheTimeThatTheyHadLeft(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	const taken, left = 1_000_000, 30_000 // milliseconds
	timer := world.Record{Scene: "shore", Key: "timer:tide", Value: fmt.Appendf(nil, `{"event":"tide","due":%d}`, taken+left)}
	check(s.transact(func(tx *Tx) { tx.Save(&world.WriteSet{Records: []world.Record{timer}}) }))
	check(s.Snapshots(nil).Save(t.Context(), "long ago"))
	check(s.folder.with(s.folder.snapshotPath("long ago"), readWrite, func(db *sql.DB) error {
		_, err := db.ExecContext(t.Context(), `UPDATE snapshot SET taken = ?`, taken)
		return err
	}))

	before := time.Now().UnixMilli() - 1 // for rounding
	must(s.Snapshots(nil).Load(t.Context(), "long ago"))
	var got struct{ Due int64 }
	check(s.transact(func(tx *Tx) { check(json.Unmarshal(tx.Records("shore")[0].Value, &got)) }))
	if loaded := got.Due - left; loaded < before || loaded > time.Now().UnixMilli()+1 {
		t.Errorf("the timer is due at %v", time.UnixMilli(got.Due))
	}
}

func TestRestoreKnowsEveryTable(t *testing.T) {
	var table string
	check(open(t, t.TempDir(), Options{}).transact(func(tx *Tx) {
		const query = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('identity', 'goose_db_version', 'sqlite_sequence')`
		tx.each(query, nil, []any{&table}, func() {
			if !strings.Contains(restoreState, "saved."+table) {
				t.Errorf("restore.sql does not say what becomes of %s", table)
			}
		})
	}))
}

func TestASnapshotLoadsInALaterFormat(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, Options{})
	share(s, "word", "ha")
	check(s.Snapshots(nil).Save(t.Context(), "old"))
	share(s, "word", "no")
	check(s.Close())

	s = open(t, dir, laterVersion())
	for range 2 {
		must(s.Snapshots(nil).Load(t.Context(), "old"))
		wantShared(t, s, "word", "haha")
	}
}

func TestADamagedSnapshotIsListedAndNotUsed(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	snapshots := s.Snapshots(func(func() error) error { t.Error("the world was paused"); return nil })
	check(snapshots.Save(t.Context(), "torn"))
	check(os.Truncate(s.folder.snapshotPath("torn"), 8192))
	_, err := snapshots.Load(t.Context(), "torn")
	wantError(t, err, ErrNotSnapshot)
	wantError(t, snapshots.Export(t.Context(), "torn", io.Discard), ErrNotSnapshot)
	if list := must(snapshots.List(t.Context())); len(list) != 1 || !list[0].Taken.IsZero() {
		t.Errorf("the list is %v", list)
	}
}

func TestAWorldMovesToAnEmptyFolderUnderAnyKey(t *testing.T) {
	for _, keys := range [][2]string{{"", ""}, {"", "sesame"}, {"sesame", ""}, {"sesame", "barley"}} {
		from, to := open(t, t.TempDir(), Options{Key: keys[0]}), open(t, t.TempDir(), Options{Key: keys[1]})
		enrol(from, "ann", "Ann", "phone")
		check(from.transact(func(tx *Tx) { tx.SetPassword("ann", "hash", []byte("phone")) }))
		share(from, "map", treasure)

		adopted := must(to.Snapshots(nil).Import(t.Context(), "moved", bytes.NewReader(export(t, from, "last"))))
		if !adopted || !must(Identity(t.Context(), to.folder.dir, keys[1])).Equal(from.Key) {
			t.Errorf("%q: the world has not kept its identity", keys)
		}
		if got := opens(to, "phone"); got != (Account{"ann", "Ann", "hash"}) {
			t.Errorf("%q: Ann's key opens %v", keys, got)
		}
		wantShared(t, to, "map", treasure)
		must(to.Snapshots(nil).Load(t.Context(), "moved"))
		if keys[1] != "" {
			wantNothingPlain(t, to.folder.dir)
		}
	}
}

func TestNamesakesFromTwoCopiesOfAWorldBothStay(t *testing.T) {
	home, away := open(t, t.TempDir(), Options{}), open(t, t.TempDir(), Options{})
	must(away.Snapshots(nil).Import(t.Context(), "copy", bytes.NewReader(export(t, home, "copy"))))
	enrol(home, "firstann", "Ann", "phone")
	enrol(away, "otherann", "Ann", "tablet")
	must(home.Snapshots(nil).Import(t.Context(), "back", bytes.NewReader(export(t, away, "back"))))
	must(home.Snapshots(nil).Load(t.Context(), "back"))
	if first, other := opens(home, "phone").Name, opens(home, "tablet").Name; first != "Ann" || other != "Ann.othera" {
		t.Errorf("they are called %q and %q", first, other)
	}
}

func TestAnImportThatIsRefusedChangesNothing(t *testing.T) {
	foreign, newer := export(t, open(t, t.TempDir(), Options{}), "x"), export(t, open(t, t.TempDir(), laterVersion()), "x")
	live := t.TempDir()
	check(open(t, live, Options{}).Close())

	for _, key := range []string{"", "sesame"} {
		s := open(t, t.TempDir(), Options{Key: key})
		enrol(s, "ann", "Ann", "phone")
		own := export(t, s, "x")
		before := contents(s.folder.dir)
		for name, c := range map[string]struct {
			file io.Reader
			want error
		}{
			"empty":           {strings.NewReader(""), ErrNotSnapshot},
			"text":            {strings.NewReader("a letter to my aunt"), ErrNotSnapshot},
			"a header alone":  {strings.NewReader(sqliteHeader), ErrNotSnapshot},
			"a live database": {strings.NewReader(contents(live)[worldFile]), ErrNotSnapshot},
			"half":            {bytes.NewReader(own[:len(own)/2]), ErrNotSnapshot},
			"broken off":      {io.MultiReader(bytes.NewReader(own), iotest.ErrReader(io.ErrUnexpectedEOF)), io.ErrUnexpectedEOF},
			"another world's": {bytes.NewReader(foreign), ErrOtherWorld},
			"newer":           {bytes.NewReader(newer), ErrNewerFormat},
		} {
			t.Run(name, func(t *testing.T) {
				_, err := s.Snapshots(nil).Import(t.Context(), "in", c.file)
				wantError(t, err, c.want)
				if !maps.Equal(before, contents(s.folder.dir)) {
					t.Error("the files have changed")
				}
			})
		}
	}
}

func TestARunningWorldAdoptsNoOther(t *testing.T) {
	foreign := export(t, open(t, t.TempDir(), Options{}), "x")
	running := open(t, t.TempDir(), Options{}).Snapshots(func(work func() error) error { return work() })
	_, err := running.Import(t.Context(), "in", bytes.NewReader(foreign))
	wantError(t, err, ErrOtherWorld)
}
