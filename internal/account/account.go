// Package account decides which character a connection plays: by its key, or by a name and password.
package account

import (
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	mathrand "math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const maxName = 32 // characters

// Denial is an error to show the player, who can put it right.
type Denial string

func (d Denial) Error() string { return string(d) }

// Identity is a player who has signed in.
type Identity struct {
	ID, Name    string
	Owner       bool
	HasPassword bool
	Renamed     bool // the name that they asked for was taken

	keyHash []byte
}

// Desk signs players in to one world. It is safe for concurrent use.
type Desk struct {
	owner    ed25519.PrivateKey
	attempts attempts
	hashing  chan struct{} // a slot for each hash being worked out, which bounds their memory
}

// NewDesk returns the desk of the world with that key.
func NewDesk(world ed25519.PrivateKey) *Desk {
	return &Desk{owner: OwnerKey(world), hashing: make(chan struct{}, 2)}
}

// OwnerKey returns the credential of a world's owner. The world's key cannot be had from it.
func OwnerKey(world ed25519.PrivateKey) ed25519.PrivateKey {
	seed, _ := hkdf.Key(sha256.New, world.Seed(), nil, "diorama owner", ed25519.SeedSize) // fails only on a huge size
	return ed25519.NewKeyFromSeed(seed)
}

// OwnerSeed returns the secret in the owner's link.
func (d *Desk) OwnerSeed() []byte { return d.owner.Seed() }

// IsOwner reports whether the answer to a challenge has the owner's signature.
func (d *Desk) IsOwner(challenge *wire.Challenge, hello *wire.Hello) bool {
	return ed25519.Verify(ed25519.PublicKey(d.owner[ed25519.SeedSize:]), challenge.JoinText(), hello.GetOwnerSignature())
}

// SignIn checks the answer to a challenge, and makes a new character for a new key. The pass may be nil.
func (d *Desk) SignIn(journal *store.Journal, challenge *wire.Challenge, hello *wire.Hello, pass *door.Pass) (Identity, error) {
	if len(hello.GetKey()) != ed25519.PublicKeySize || !ed25519.Verify(hello.GetKey(), challenge.JoinText(), hello.GetSignature()) {
		return Identity{}, Denial("The signature does not match the key.")
	}
	hash := sha256.Sum256(hello.GetKey())
	who := Identity{keyHash: hash[:], Owner: d.IsOwner(challenge, hello)}
	var (
		a   store.Account
		err error
	)
	if hello.GetPassword() != "" {
		a, err = d.byPassword(journal, hello.GetName(), hello.GetPassword(), who.keyHash, pass)
	} else {
		a, err = d.byKey(journal, hello, &who, pass)
	}
	who.ID, who.Name, who.HasPassword = a.ID, a.Name, a.Password != ""
	return who, err
}

func (d *Desk) byKey(journal *store.Journal, hello *wire.Hello, who *Identity, pass *door.Pass) (a store.Account, err error) {
	name, denial := cleanName(hello.GetName())
	// A password is slow to check, so that is done between two transactions.
	for lock, opened := "", ""; ; opened = lock {
		err = journal.Do(func(tx *store.Tx) {
			var known bool
			if a, known = tx.AccountWithKey(who.keyHash); known || denial != nil {
				return
			}
			// Another node may be signing in the same key, or giving out the same name.
			tx.Exclude()
			if a, known = tx.AccountWithKey(who.keyHash); known {
				return
			}
			if !who.Owner {
				if lock = tx.Lock(); lock != "" && lock != opened {
					return
				} else if denial = denied(pass.NewGuest()); denial != nil {
					return
				}
			}
			a = store.Account{ID: strings.ToLower(rand.Text()[:16]), Name: freeName(tx, name)}
			who.Renamed = a.Name != name
			tx.AddAccount(a, words.Key(a.Name))
			tx.BindKey(who.keyHash, a.ID)
		})
		if err != nil || a.ID != "" {
			return a, err
		} else if denial != nil {
			return a, denial
		} else if err := d.checkInvitation(lock, hello.GetInvitation(), pass); err != nil {
			return a, err
		}
	}
}

// freeName returns name, with a number after it if it is taken.
func freeName(tx *store.Tx, name string) string {
	const inOrder = 9 // after these, numbers are drawn, so that a popular name costs few tries
	for try, candidate := 2, name; ; try++ {
		if _, taken := tx.AccountNamed(words.Key(candidate)); !taken {
			return candidate
		}
		number := try
		if try > inOrder {
			number += mathrand.IntN(try * try * try * try)
		}
		last, _ := utf8.DecodeLastRuneInString(name)
		if candidate = fmt.Sprint(name, number); unicode.IsDigit(last) {
			candidate = fmt.Sprint(name, ".", number)
		}
	}
}

func cleanName(typed string) (string, error) {
	name := words.Line(norm.NFC.String(typed))
	visible := func(r rune) bool {
		return unicode.In(r, unicode.Letter, unicode.Number, unicode.Symbol) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	if !strings.ContainsFunc(name, visible) || utf8.RuneCountInString(name) > maxName {
		return "", Denial(fmt.Sprintf("A name has 1 to %d characters, with a letter or a digit among them.", maxName))
	}
	return name, nil
}
