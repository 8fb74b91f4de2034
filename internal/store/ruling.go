package store

import "slices"

// Ruling is a kind of decision about an account. Loading a snapshot undoes none.
type Ruling string

// The owner bans and mutes, and players block.
const (
	Ban   Ruling = "ban"
	Mute  Ruling = "mute"
	Block Ruling = "block"
	lock  Ruling = "lock"
)

// Rule makes or lifts a ruling. Other is the account that is blocked, and otherwise "".
func (tx *Tx) Rule(account string, kind Ruling, other string, holds bool) {
	if holds {
		tx.write(addRuling, account, string(kind), other)
	} else {
		tx.write(dropRuling, account, string(kind), other)
	}
}

// Ruled returns the names of the accounts that have a ruling, sorted.
func (tx *Tx) Ruled(kind Ruling) (names []string) {
	var name string
	tx.each(`SELECT name FROM rulings JOIN accounts ON id = account WHERE kind = ?`, []any{string(kind)}, []any{&name}, func() { names = append(names, name) })
	slices.Sort(names)
	return names
}

// Standing is the rulings about one account.
type Standing struct {
	Banned, Muted bool
	Blocked       []string // names, sorted
}

// Entrant returns a character's record, or nil if they have never played, and their standing.
func (tx *Tx) Entrant(id string) (record []byte, s Standing) {
	const query = `SELECT kind, (SELECT name FROM accounts WHERE id = object) FROM rulings WHERE account = ?
		UNION ALL SELECT NULL, value FROM characters WHERE id = ?`
	var kind, value []byte
	tx.each(query, []any{id, id}, []any{&kind, &value}, func() {
		switch Ruling(kind) {
		case Ban:
			s.Banned = true
		case Mute:
			s.Muted = true
		case Block:
			s.Blocked = append(s.Blocked, string(value))
		case "":
			record = value
		}
	})
	slices.Sort(s.Blocked)
	return record, s
}

// Lock returns the hash of the password that a new character needs, or "".
func (tx *Tx) Lock() (hash string) {
	tx.get(`SELECT object FROM rulings WHERE account = ? AND kind = ?`, []any{"", string(lock)}, &hash)
	return hash
}

// SetLock replaces that hash.
func (tx *Tx) SetLock(hash string) {
	tx.Exclude()
	if tx.Rule("", lock, tx.Lock(), false); hash != "" {
		tx.Rule("", lock, hash, true)
	}
}
