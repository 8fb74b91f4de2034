// Package witness is a relay's memory for groups of peers: small registers that survive a restart and
// change only by compare-and-swap. It does not know what they mean. Two peers use one to agree on who
// hosts their world, since neither is a majority.
//
// A register is named by a secret key, and whoever has the key may read and change it.
package witness

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

// Protocol is the name of the streams that [Witness.Serve] takes.
const Protocol = "/diorama/witness/1"

const (
	maxValue = 2 << 10 // bytes
	// A register is never forgotten, since its group may be away for years. So no more are made than
	// these, in all and for one node since the relay started.
	maxRegisters, maxMadeByNode = 100_000, 4

	exchangeTime = 10 * time.Second
	// draftName is where a register is written before it is renamed into place.
	draftName = "draft"
)

// Entry is what a register holds. One that has never been written has version 0.
type Entry struct {
	Version uint64
	Value   []byte
}

type (
	request struct {
		Key []byte
		// Swap, if set, has the version that the register must be at, and its next value.
		Swap *Entry
	}
	reply struct {
		Entry
		Conflict bool
		Refusal  string
	}
)

// Witness keeps registers, each in a file that is named by the hash of its key.
type Witness struct {
	dir string

	mu    sync.Mutex
	count int
	made  map[mesh.ID]int
}

// Open opens or makes a witness's folder, which no other process may be using.
func Open(dir string) (*Witness, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(dir)
	return &Witness{dir: dir, count: len(files), made: map[mesh.ID]int{}}, err
}

// Serve answers one request, and closes the stream.
func (w *Witness) Serve(s mesh.Stream) {
	defer s.Close()
	_ = s.SetDeadline(time.Now().Add(exchangeTime))
	var r request
	if s.Receive(&r) != nil {
		return
	}
	answer, err := w.answer(s.Peer(), r)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // the path is the operator's business
	}
	if err != nil {
		answer = reply{Refusal: err.Error()}
	}
	_ = s.Send(answer)
}

func (w *Witness) answer(from mesh.ID, r request) (reply, error) {
	file := filepath.Join(w.dir, fmt.Sprintf("%x", sha256.Sum256(r.Key)))
	w.mu.Lock()
	defer w.mu.Unlock()
	held, err := read(file)
	switch fresh := held.Version == 0; {
	case err != nil || r.Swap == nil:
		return reply{Entry: held}, err
	case r.Swap.Version != held.Version:
		return reply{Entry: held, Conflict: true}, nil
	case len(r.Swap.Value) > maxValue:
		return reply{}, fmt.Errorf("a record is at most %d bytes", maxValue)
	case fresh && (w.count >= maxRegisters || w.made[from] >= maxMadeByNode):
		return reply{}, errors.New("it has no room for another world's record")
	case fresh:
		w.count++
		w.made[from]++
	}
	next := Entry{held.Version + 1, r.Swap.Value}
	return reply{Entry: next}, w.write(file, next)
}

func read(file string) (e Entry, err error) {
	content, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return Entry{}, nil
	}
	if err == nil && (json.Unmarshal(content, &e) != nil || e.Version == 0) {
		err = errors.New("its record of this world is damaged")
	}
	return e, err
}

// write returns once the entry would survive a loss of power.
func (w *Witness) write(file string, e Entry) error {
	draft, err := os.OpenFile(filepath.Join(w.dir, draftName), os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(json.NewEncoder(draft).Encode(e), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), file); err != nil {
		return err
	}
	if folder, err := os.Open(w.dir); err == nil {
		_ = folder.Sync() // which Windows cannot do
		_ = folder.Close()
	}
	return nil
}
