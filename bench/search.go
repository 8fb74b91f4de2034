package main

import (
	"context"
	"fmt"
)

// capacity is what a search found out about the most players that pass.
type capacity struct {
	passed, failed int  // the highest and the lowest such count, or zero
	loadBound      bool // where it failed, the load's own core was full
}

func (c capacity) String() string {
	switch {
	case c.passed == 0:
		return fmt.Sprint("under ", c.failed)
	case c.failed == 0:
		return fmt.Sprint(c.passed, " or more")
	case c.loadBound:
		return fmt.Sprint(c.passed, ", load-bound")
	}
	return fmt.Sprint(c.passed)
}

// next returns the count to try, in hundreds, or zero if the answer is within 5%. It strides until
// the answer is bracketed, and then bisects.
func (c capacity) next(most int) int {
	var n int
	switch {
	case c.failed == 0:
		n = c.passed * 13 / 10
	case c.passed == 0:
		n = c.failed * 7 / 10
	case c.failed*100 > c.passed*105:
		n = (c.passed + c.failed) / 2
	}
	if n = min((n+50)/100*100, most); n <= c.passed || n >= c.failed && c.failed > 0 {
		return 0
	}
	return n
}

// search looks for the most players that pass a trial, starting from the number in it.
func (b *bench) search(ctx context.Context, t trial) (capacity, error) {
	const maxTrials = 5
	var c capacity
	t.players = min(t.players, b.most)
	for tried := 0; tried < maxTrials && t.players > 0; tried++ {
		switch o, err := b.try(ctx, t); {
		case ctx.Err() != nil:
			return c, ctx.Err()
		case err != nil:
			// Past its limit a server may not even let everyone in.
			fmt.Fprintf(b.log, "  %v\n", err)
			c.failed, c.loadBound = t.players, false
		case o.passes():
			c.passed = t.players
		default:
			c.failed, c.loadBound = t.players, o.LoadCPU >= 95
		}
		t.players = c.next(b.most)
	}
	return c, nil
}
