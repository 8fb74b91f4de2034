package script

import (
	"errors"

	"github.com/diorama-worlds/diorama/internal/world"
)

// A stack costs the engine time in proportion to the script's length, so taking one for each declaration
// would make every load quadratic. The script runs again for them when one is wanted, as for a mistake.

// trace is what such a run collects: a stack for each declaration, in order.
type trace struct {
	stacks []string
	wanted int
}

// errTraced spares the run the rest of the script, which may be what failed or never ended.
var errTraced = errors.New("the trace is complete")

func (t *trace) add(stack string) error {
	if t.stacks = append(t.stacks, stack); len(t.stacks) >= t.wanted {
		return errTraced
	}
	return nil
}

// frames returns the places of the author's calls that led to a declaration, the innermost first.
func (d *description) frames(declaration world.Declaration) []int {
	if declaration.Number > len(d.stacks) {
		t := &trace{wanted: d.declared}
		if v, err := d.program.start(&vm{trace: t}); err == nil {
			v.close()
		}
		d.stacks = make([]string, d.declared) // any that the run did not reach stay empty
		copy(d.stacks, t.stacks)
	}
	if declaration.Number == 0 {
		return nil
	}
	return d.program.places(d.stacks[declaration.Number-1])
}
