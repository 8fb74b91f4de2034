package store

import (
	"bytes"
	"encoding/gob"
	"reflect"
	"testing"
)

// FuzzChanges gives a replica a damaged entry of the log, which it must apply whole or not at all.
func FuzzChanges(f *testing.F) {
	for _, list := range [][]change{
		{{Write: putRecord, Args: []any{"wood", "a\x00b", []byte{}}}, {Write: putShared, Args: []any{"season", "fall"}}},
		{{Write: putShared, Args: []any{"season", "fall"}}, {Write: addAccount, Args: []any{int64(1)}}},
		{{Table: "shared", Lost: [][]any{{"season", "fall"}}, Gained: [][]any{{"season", "spring"}, {}}}},
		{{Table: "nowhere", Lost: [][]any{{}}}},
		{{Write: 200}},
	} {
		var changes bytes.Buffer
		if err := gob.NewEncoder(&changes).Encode(list); err != nil {
			f.Fatal(err)
		}
		f.Add(changes.Bytes())
	}
	f.Fuzz(func(t *testing.T, changes []byte) {
		r, _ := openReplica(t, "")
		before := r.content(t)
		_, failure := r.Apply(Commit{Position{1, 1}, changes})
		head, err := r.Head()
		if err != nil || (head.Index == 1) != (failure == nil) || failure != nil && !reflect.DeepEqual(r.content(t), before) {
			t.Errorf("after %v the head is %v (%v), and the tables are %v", failure, head, err, r.content(t))
		}
	})
}
