package store

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/world"
)

// tape is a replicator that commits at once and remembers what it was given, or else refuses.
type tape struct {
	commits []Commit
	refusal error
}

func (t *tape) Replicate(changes []byte, commit func(Position) error) error {
	if t.refusal != nil || len(changes) == 0 {
		return t.refusal
	}
	t.commits = append(t.commits, Commit{Position{uint64(len(t.commits) + 1), 1}, changes})
	return commit(t.commits[len(t.commits)-1].Position)
}

func openReplica(t *testing.T, key string) (*Replica, *tape) {
	t.Helper()
	s, err := Open(t.Context(), t.TempDir(), Options{Key: key})
	if err != nil {
		t.Fatal(err)
	}
	recorder := new(tape)
	r, err := s.Replica(t.Context(), recorder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(r.Close(), s.Close()) })
	return r, recorder
}

// content returns every row of every table.
func (r *Replica) content(t *testing.T) map[string][][]any {
	all := map[string][][]any{}
	err := r.locally(func(tx *Tx) {
		for _, table := range tx.tables() {
			all[table] = tx.wholeTable(table)
			slices.SortFunc(all[table], func(a, b []any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestAReplicaEndsUpAsItsHost(t *testing.T) {
	ctx := t.Context()
	host, recorder := openReplica(t, "sesame")
	follower, _ := openReplica(t, "barley")
	play := func(who, season string) error {
		return host.store.transact(func(tx *Tx) {
			tx.AddAccount(Account{ID: who, Name: who}, who)
			tx.BindKey([]byte(who), who)
			tx.SetUpload(who, "uploads/"+who, []byte(season), 100)
			tx.Save(&world.WriteSet{
				Characters: map[string][]byte{who: []byte(`{"seq":1}`)}, Shared: map[string]string{"season": season},
				Records: []world.Record{{Scene: "wood", Key: who, Value: []byte{}}, {Scene: "wood", Key: "timer:" + who, Value: []byte(`{"due":5}`)}},
			})
		})
	}
	copyOver := func() error {
		plain, _, err := host.Copy(ctx)
		if err != nil {
			return err
		}
		defer plain.Close()
		received, err := follower.Receive(plain)
		if err != nil {
			return err
		}
		defer received.Discard()
		if err := follower.Install(ctx, received, follower.store.Key.Public().(ed25519.PublicKey)); !errors.Is(err, ErrOtherWorld) {
			t.Errorf("installing another world gave %v", err)
		}
		return follower.Install(ctx, received, host.store.Key.Public().(ed25519.PublicKey))
	}
	snapshots := host.store.Snapshots(nil)
	err := errors.Join(play("ann", "spring"), copyOver(), snapshots.Save(ctx, "spring"), play("bob", "summer"), host.SetScript("abc"))
	_, loading := snapshots.Load(ctx, "spring")
	if err = errors.Join(err, loading, play("cy", "autumn")); err != nil {
		t.Fatal(err)
	}
	recorder.refusal = ErrDeposed
	if err := play("di", "winter"); !errors.Is(err, ErrDeposed) {
		t.Errorf("a commit that was refused gave %v", err)
	}

	for range 2 { // and the first commit came with the copy
		if head, err := follower.Apply(recorder.commits...); err != nil || head != (Head{Position{5, 1}, "abc"}) {
			t.Fatalf("the follower is at %v, %v", head, err)
		}
	}
	got, want := follower.content(t), host.content(t)
	if !reflect.DeepEqual(got, want) || len(got["accounts"]) != 3 || len(got["records"]) != 4 || !follower.store.Key.Equal(host.store.Key) {
		t.Errorf("the follower has\n%v\nand the host has\n%v", got, want)
	}
}

func TestACommitTooLargeForTheLogIsUndone(t *testing.T) {
	r, recorder := openReplica(t, "")
	wantError(t, r.store.transact(func(tx *Tx) {
		tx.write(putShared, "tide", "high")
		tx.changes = append(tx.changes, change{Write: putUpload, Args: []any{make([]byte, maxChanges)}})
	}), errTooLarge)
	if wantShared(t, r.store, "tide", ""); len(recorder.commits) > 0 {
		t.Error("it reached the replicator")
	}
}

func TestFilesComeBackWholeOrNotAtAll(t *testing.T) {
	r, _ := openReplica(t, "")
	var hashes []string
	for _, size := range []int{0, 1, filePart, 2*filePart + 1} {
		content := bytes.Repeat([]byte{byte(size)}, size)
		hash, err := r.Files.Put(content)
		if got, missing := r.Files.Get(hash); errors.Join(err, missing) != nil || !bytes.Equal(got, content) {
			t.Errorf("%d bytes came back as %d: %v, %v", size, len(got), err, missing)
		}
		hashes = append(hashes, hash)
	}
	_, err := r.Files.db.ExecContext(t.Context(), `DELETE FROM parts WHERE start = ?`, 2*filePart)
	if err = errors.Join(err, r.Files.Prune(hashes[2:])); err != nil {
		t.Fatal(err)
	}
	for i, want := range map[int]error{1: fs.ErrNotExist, 2: nil, 3: fs.ErrNotExist} {
		if _, err := r.Files.Get(hashes[i]); !errors.Is(err, want) {
			t.Errorf("file %d gave %v, want %v", i, err, want)
		}
	}
}
