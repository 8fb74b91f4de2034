package playtest

import (
	"strings"
	"time"
)

// Await waits until the player has read want since their last command, and returns all of that.
func (p *Player) Await(want string) (heard string) {
	p.t.Helper()
	for began := time.Now(); !strings.Contains(heard, want); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			p.t.Fatalf("the player has read\n%s\nwhich lacks %q", heard, want)
		}
		p.mu.Lock()
		heard = strings.Join(p.heard, "\n")
		p.mu.Unlock()
	}
	return heard
}
