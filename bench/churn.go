package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/client"
)

const (
	couples        = 20 // of visitors, at any moment
	pastimesAVisit = 6
)

// churn is visitors who come, play for some seconds and go.
type churn struct {
	link string
	log  io.Writer

	mu     sync.Mutex
	counts map[string]int // of what was done
	failed int
}

// run returns when the visits that were begun before a time are over.
func (c *churn) run(ctx context.Context, until time.Time) {
	var all sync.WaitGroup
	for n := range couples {
		all.Go(func() {
			random := rand.New(rand.NewPCG(1, uint64(n)))
			var made [2]int // characters of each partner
			for ctx.Err() == nil && time.Now().Before(until) {
				var names, arrivals [2]string
				for i := range names {
					character := made[i]
					if character > 0 && random.IntN(2) == 0 {
						character, arrivals[i] = random.IntN(character), "returns of a character"
					} else {
						made[i], arrivals[i] = made[i]+1, "new guests"
					}
					names[i] = fmt.Sprintf("V%d%c%d", n, 'a'+i, character)
				}
				c.visit(ctx, random, names, arrivals)
			}
		})
	}
	all.Wait()
}

func (c *churn) visit(ctx context.Context, random *rand.Rand, names, arrivals [2]string) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	var couple [2]*visitor
	for i, name := range names {
		v, err := visit(ctx, c.link, name)
		if c.count(arrivals[i], err); err != nil {
			pause(ctx, time.Second)
			return
		}
		defer c.leave(v, random.IntN(3) == 0)
		couple[i] = v
	}
	for range pastimesAVisit {
		p, who := pickPastime(random), random.IntN(2)
		c.count(p.name, p.do(ctx, couple[who], couple[1-who]))
		pause(ctx, time.Duration(random.Int64N(int64(time.Second))))
	}
	if random.IntN(10) == 0 {
		conn, err := client.Dial(ctx, c.link)
		if c.count("sockets with no hello", err); err == nil {
			time.AfterFunc(forgotten, conn.Close)
		}
	}
}

func (c *churn) leave(v *visitor, silently bool) {
	if v.vanished.Store(silently); silently {
		c.count("drops without closing", nil)
	}
	v.Close()
}

func (c *churn) count(what string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.failed++
		fmt.Fprintf(c.log, "  %s: %v\n", what, err)
	} else {
		c.counts[what]++
	}
}
