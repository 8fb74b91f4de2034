package account

import (
	"errors"
	"testing"

	"github.com/diorama-worlds/diorama/internal/words"
)

// FuzzName has two devices ask for one name. Each gets one that is its own and is safe to show, or is told why not.
func FuzzName(f *testing.F) {
	for _, name := range []string{"Ann", " a\x00\u202eb\xff ", "ﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺ", "Ann\u200d9", "-"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		const indexable = 2000 // bytes; PostgreSQL refuses an entry of an index past 2,704
		l, taken := newLobby(t), map[string]bool{"": true}
		for range 2 {
			who, err := l.desk.SignIn(l.journal, l.challenge, l.hello(device(), name, ""), nil)
			if denial, denied := errors.AsType[Denial](err); denied && string(denial) == words.Line(string(denial)) {
				return
			}
			key := words.Key(who.Name)
			if err != nil || who.Name != words.Line(who.Name) || taken[key] || len(key) > indexable {
				t.Fatalf("the name is %q (%v)", who.Name, err)
			}
			taken[key] = true
		}
	})
}
