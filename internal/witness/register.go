package witness

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/words"
)

// ErrConflict is the error for a swap that another came before.
var ErrConflict = errors.New("the relay's record has changed meanwhile")

// Register is one register at a node's relay, which it must have.
type Register struct {
	Node *mesh.Node
	Key  []byte
}

// Read returns what the register holds.
func (r Register) Read(ctx context.Context) (Entry, error) { return r.ask(ctx, nil) }

// Swap gives the register a value, if it is still at a version. After any error but [ErrConflict] the
// swap may have happened, or may yet, until another has.
func (r Register) Swap(ctx context.Context, version uint64, value []byte) error {
	_, err := r.ask(ctx, &Entry{version, value})
	return err
}

func (r Register) ask(ctx context.Context, swap *Entry) (Entry, error) {
	s, err := r.Node.Dial(ctx, r.Node.Relay().ID(), Protocol)
	if err != nil {
		return Entry{}, err
	}
	defer s.Reset() //nolint:errcheck // Unlike Close, it waits for nothing.
	defer context.AfterFunc(ctx, func() { _ = s.Reset() })()
	var answer reply
	if err = s.Send(request{r.Key, swap}); err == nil {
		err = s.Receive(&answer)
	}
	switch {
	case err != nil:
		return Entry{}, fmt.Errorf("the relay did not answer: %w", cmp.Or(context.Cause(ctx), err))
	case answer.Refusal != "":
		return Entry{}, fmt.Errorf("the relay cannot be the witness: %s", words.Line(answer.Refusal))
	case answer.Conflict:
		return Entry{}, ErrConflict
	}
	return answer.Entry, nil
}
