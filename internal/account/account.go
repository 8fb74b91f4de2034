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

// SignIn checks the answer to a challenge, and makes a new character for a new key.
func (d *Desk) SignIn(journal *store.Journal, challenge *wire.Challenge, hello *wire.Hello) (Identity, error) {
	text := challenge.JoinText()
	if len(hello.GetKey()) != ed25519.PublicKeySize || !ed25519.Verify(hello.GetKey(), text, hello.GetSignature()) {
		return Identity{}, Denial("The signature does not match the key.")
	}
	hash := sha256.Sum256(hello.GetKey())
	who := Identity{keyHash: hash[:], Owner: ed25519.Verify(ed25519.PublicKey(d.owner[ed25519.SeedSize:]), text, hello.GetOwnerSignature())}
	var (
		a   store.Account
		err error
	)
	if hello.GetPassword() != "" {
		a, err = d.byPassword(journal, hello.GetName(), hello.GetPassword(), who.keyHash)
	} else {
		a, who.Renamed, err = byKey(journal, hello.GetName(), who.keyHash)
	}
	who.ID, who.Name, who.HasPassword = a.ID, a.Name, a.Password != ""
	return who, err
}

func byKey(journal *store.Journal, typed string, keyHash []byte) (a store.Account, renamed bool, err error) {
	name, denial := cleanName(typed)
	err = journal.Do(func(tx *store.Tx) {
		var known bool
		if a, known = tx.AccountWithKey(keyHash); known || denial != nil {
			return
		}
		// Another node may be signing in the same key, or giving out the same name.
		tx.Exclude()
		if a, known = tx.AccountWithKey(keyHash); known {
			return
		}
		a = store.Account{ID: strings.ToLower(rand.Text()[:16]), Name: freeName(tx, name)}
		renamed = a.Name != name
		tx.AddAccount(a, words.Key(a.Name))
		tx.BindKey(keyHash, a.ID)
	})
	if err == nil && a.ID == "" {
		err = denial
	}
	return a, renamed, err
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
