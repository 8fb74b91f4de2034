package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/time/rate"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	minPassword, maxPassword = 8, 200 // characters
	// An account allows so many wrong passwords in a row, and then one in each pause.
	maxAttempts, attemptPause = 5, time.Minute
)

// SetPassword lets a character be played from other devices. It signs out those that already can.
func (d *Desk) SetPassword(journal *store.Journal, who Identity, password string) error {
	password = normalize(password)
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return Denial(fmt.Sprintf("A password has %d to %d characters.", minPassword, maxPassword))
	}
	hash := d.newHash(password)
	return journal.Do(func(tx *store.Tx) { tx.SetPassword(who.ID, hash, who.keyHash) })
}

// normalize makes a password the same from any keyboard, and in a text command as in a form.
func normalize(password string) string { return norm.NFKC.String(strings.TrimSpace(password)) }

func (d *Desk) byPassword(journal *store.Journal, name, password string, keyHash []byte, pass *door.Pass) (a store.Account, err error) {
	const wrong = Denial("That name and password do not match.")
	nameKey := words.Key(words.Line(name))
	if err := journal.Do(func(tx *store.Tx) { a, _ = tx.AccountNamed(nameKey) }); err != nil {
		return a, err
	}
	if a.Password == "" {
		return a, wrong
	}
	if !d.attempts.allow(a.ID) {
		return a, Denial("There have been too many wrong passwords. Try again in a minute.")
	}
	if right, err := pass.Guess(func() bool { return d.matches(a.Password, password) }); err != nil {
		return a, denied(err)
	} else if !right {
		return a, wrong
	}
	d.attempts.forgive(a.ID)
	// The password may have been changed during the hashing, to shut out just this device.
	var current store.Account
	err = journal.Do(func(tx *store.Tx) {
		tx.Exclude()
		if current, _ = tx.AccountNamed(nameKey); current == a {
			tx.BindKey(keyHash, a.ID)
		}
	})
	if err == nil && current != a {
		err = wrong
	}
	return a, err
}

func (d *Desk) newHash(password string) string {
	return d.hash(normalize(password), recipe{memory: 19 << 10, passes: 2, salt: []byte(rand.Text())})
}

func (d *Desk) matches(hash, password string) bool {
	r, ok := parseRecipe(hash)
	return ok && subtle.ConstantTimeCompare([]byte(d.hash(normalize(password), r)), []byte(hash)) == 1
}

// recipe is how an Argon2id hash was made.
type recipe struct {
	memory, passes uint32 // KiB; rounds
	salt           []byte
}

const hashPrefix = "$argon2id$v=19$m=%d,t=%d,p=1$%s"

// hash returns a password's hash in the PHC string format.
func (d *Desk) hash(password string, r recipe) string {
	d.hashing <- struct{}{}
	defer func() { <-d.hashing }()
	key, text := argon2.IDKey([]byte(password), r.salt, r.passes, r.memory, 1, 32), base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashPrefix, r.memory, r.passes, text(r.salt)+"$"+text(key))
}

func parseRecipe(hash string) (r recipe, ok bool) {
	var rest string
	if _, err := fmt.Sscanf(hash, hashPrefix, &r.memory, &r.passes, &rest); err != nil || r.passes == 0 {
		return r, false
	}
	salt, _, _ := strings.Cut(rest, "$")
	var err error
	r.salt, err = base64.RawStdEncoding.DecodeString(salt)
	return r, err == nil
}

// attempts limits guessing. It has an entry only for accounts whose last password was wrong.
type attempts struct {
	mu        sync.Mutex
	byAccount map[string]*rate.Limiter
}

func (a *attempts) allow(account string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.byAccount == nil {
		a.byAccount = map[string]*rate.Limiter{}
	}
	if a.byAccount[account] == nil {
		a.byAccount[account] = rate.NewLimiter(rate.Every(attemptPause), maxAttempts)
	}
	return a.byAccount[account].Allow()
}

func (a *attempts) forgive(account string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.byAccount, account)
}
