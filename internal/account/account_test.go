package account

import (
	"crypto/ed25519"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// lobby is a world's desk, with one challenge for all who come.
type lobby struct {
	*testing.T
	desk      *Desk
	journal   *store.Journal
	challenge *wire.Challenge
}

func newLobby(t *testing.T) lobby {
	st, err := store.InMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	l := lobby{t, NewDesk(st.Key), st.Journal(), &wire.Challenge{World: st.Key[ed25519.SeedSize:], Nonce: []byte("once")}}
	t.Cleanup(func() {
		if err := errors.Join(l.journal.Close(), st.Close()); err != nil {
			t.Error(err)
		}
	})
	return l
}

func device() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

func (l lobby) hello(key ed25519.PrivateKey, name, password string) *wire.Hello {
	return &wire.Hello{Key: key[ed25519.SeedSize:], Signature: ed25519.Sign(key, l.challenge.JoinText()), Name: name, Password: password}
}

func (l lobby) admit(hello *wire.Hello) Identity {
	l.Helper()
	who, err := l.desk.SignIn(l.journal, l.challenge, hello, nil)
	if err != nil {
		l.Fatal(err)
	}
	return who
}

func (l lobby) deny(hello *wire.Hello, why string) {
	l.Helper()
	who, err := l.desk.SignIn(l.journal, l.challenge, hello, nil)
	if denial, _ := errors.AsType[Denial](err); !strings.Contains(string(denial), why) {
		l.Errorf("%q came in as %q with %v, want a denial that says %q", hello.GetName(), who.Name, err, why)
	}
}

func (l lobby) setPassword(who Identity, password string) {
	l.Helper()
	if err := l.desk.SetPassword(l.journal, who, password); err != nil {
		l.Fatal(err)
	}
}

func (l lobby) storedPassword(nameKey string) string {
	var a store.Account
	if err := l.journal.Do(func(tx *store.Tx) { a, _ = tx.AccountNamed(nameKey) }); err != nil {
		l.Fatal(err)
	}
	return a.Password
}

func TestNames(t *testing.T) {
	l := newLobby(t)
	for _, c := range []struct {
		typed, want string
		renamed     bool
	}{
		{"Ann", "Ann", false},
		{"ann", "ann2", true},
		{"A\u200bN-N", "A\u200bN-N3", true},
		{"Ａｎｎ", "Ａｎｎ4", true},
		{"R2", "R2", false},
		{"R2", "R2.2", true},
		{"  Old \t Tom\n", "Old Tom", false},
		{"\x1b[31mRed\u202e", "[31mRed", false},
		{"Zoe\u0308", "Zoë", false},
	} {
		if who := l.admit(l.hello(device(), c.typed, "")); who.Name != c.want || who.Renamed != c.renamed {
			t.Errorf("%q became %q, renamed %v; want %q, %v", c.typed, who.Name, who.Renamed, c.want, c.renamed)
		}
	}
	for _, typed := range []string{"", "  ", "---", "\u200b", "\u3164", strings.Repeat("a", maxName+1)} {
		l.deny(l.hello(device(), typed, ""), "A name has")
	}
}

func TestAKeyIsTheCharacterAndANameIsNot(t *testing.T) {
	l, phone := newLobby(t), device()
	ann := l.admit(l.hello(phone, "Ann", ""))
	for _, typed := range []string{"Ann", "Bob", ""} {
		if again := l.admit(l.hello(phone, typed, "")); again.ID != ann.ID || again.Name != "Ann" {
			t.Errorf("with the name %q, Ann's key opened %v", typed, again)
		}
	}
	seen := map[string]bool{ann.ID: true, ann.Name: true}
	for range 30 {
		other := l.admit(l.hello(device(), "Ann", ""))
		if seen[other.ID] || seen[other.Name] {
			t.Fatalf("%v was given out twice", other)
		}
		seen[other.ID], seen[other.Name] = true, true
	}
}

func TestAForgedSignatureOpensNothing(t *testing.T) {
	l, phone := newLobby(t), device()
	l.admit(l.hello(phone, "Ann", ""))
	for _, signature := range [][]byte{
		nil,
		ed25519.Sign(device(), l.challenge.JoinText()),
		ed25519.Sign(phone, (&wire.Challenge{World: l.challenge.GetWorld(), Nonce: []byte("last time")}).JoinText()),
		ed25519.Sign(phone, (&wire.Challenge{World: device()[ed25519.SeedSize:], Nonce: l.challenge.GetNonce()}).JoinText()),
	} {
		l.deny(&wire.Hello{Key: phone[ed25519.SeedSize:], Signature: signature}, "signature")
	}
	l.deny(&wire.Hello{Key: []byte("short"), Name: "Bob"}, "signature")
}

func TestOnlyThisWorldsLinkMakesAnOwner(t *testing.T) {
	l, phone := newLobby(t), device()
	for _, c := range []struct {
		seed []byte
		want bool
	}{{l.desk.OwnerSeed(), true}, {NewDesk(device()).OwnerSeed(), false}, {phone.Seed(), false}} {
		hello := l.hello(phone, "Ann", "")
		hello.OwnerSignature = ed25519.Sign(ed25519.NewKeyFromSeed(c.seed), l.challenge.JoinText())
		if got := l.admit(hello).Owner; got != c.want {
			t.Errorf("owner is %v, want %v", got, c.want)
		}
	}
}

func TestAPasswordAdmitsASecondDeviceUntilItChanges(t *testing.T) {
	l, phone, tablet := newLobby(t), device(), device()
	ann := l.admit(l.hello(phone, "Ann", ""))
	l.deny(l.hello(tablet, "Ann", "a guest has none"), "do not match")
	l.setPassword(ann, "cafe\u0301 au lait")
	l.deny(l.hello(tablet, "Ann", "tea with milk"), "do not match")
	l.deny(l.hello(tablet, "Nobody", "café au lait"), "do not match")
	for _, hello := range []*wire.Hello{l.hello(tablet, "ann", "café au lait "), l.hello(tablet, "", ""), l.hello(phone, "", "")} {
		if who := l.admit(hello); who.ID != ann.ID || !who.HasPassword {
			t.Errorf("got %v, want Ann with a password", who)
		}
	}

	l.setPassword(ann, "tea with milk")
	l.deny(l.hello(tablet, "Ann", "café au lait"), "do not match")
	if l.admit(l.hello(tablet, "Ann", "")).ID == ann.ID || l.admit(l.hello(phone, "", "")).ID != ann.ID {
		t.Error("a new password should sign out every device but its own")
	}
}

func TestPasswordsAreStoredAsSaltedArgon2id(t *testing.T) {
	l := newLobby(t)
	ann := l.admit(l.hello(device(), "Ann", ""))
	l.setPassword(ann, "correct horse")
	first := l.storedPassword("ann")
	l.setPassword(ann, "correct horse")
	if !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") || first == l.storedPassword("ann") {
		t.Errorf("the hashes are %s and %s", first, l.storedPassword("ann"))
	}
	for _, password := range []string{"", "short", "   tiny   ", strings.Repeat("x", maxPassword+1)} {
		if _, denied := errors.AsType[Denial](l.desk.SetPassword(l.journal, ann, password)); !denied {
			t.Errorf("%q was taken for a password", password)
		}
	}
}

func TestGuessingIsLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, phone := newLobby(t), device()
		l.setPassword(l.admit(l.hello(phone, "Ann", "")), "correct horse")
		for range maxAttempts {
			l.deny(l.hello(device(), "Ann", "wrong horse"), "do not match")
		}
		l.deny(l.hello(device(), "ANN", "correct horse"), "too many")
		l.admit(l.hello(phone, "", "")) // guessers do not lock out a key

		time.Sleep(attemptPause)
		l.admit(l.hello(device(), "Ann", "correct horse"))
		l.deny(l.hello(device(), "Ann", "wrong horse"), "do not match")
	})
}
