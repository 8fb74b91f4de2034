package store

import (
	"github.com/diorama-worlds/diorama/internal/world"
)

// Tx is a transaction of the database. After its first error it does nothing and reads zeros; that
// error fails the commit, so nothing that a job has read may be used until the job is durable.
type Tx struct {
	store      *Store
	connection connection
	err        error
	// hasTurn says that it excludes other nodes, and has caught up with them.
	hasTurn bool
	// changes holds the writes so far, if the store has a replicator.
	changes []change
	local   bool // they are not for the replicator
}

// connection runs a transaction's statements, in which each argument is a question mark.
type connection interface {
	exec(query string, args []any) error
	each(query string, args, columns []any, row func()) error
	statement(write) string
	exclude()
}

func (tx *Tx) exec(query string, args ...any) {
	if tx.err == nil {
		tx.err = tx.connection.exec(query, args)
	}
}

// each scans every row into columns, and calls row after each.
func (tx *Tx) each(query string, args, columns []any, row func()) {
	if tx.err == nil {
		tx.err = tx.connection.each(query, args, columns, row)
	}
}

// Exclude keeps other nodes from changing accounts, uploads and the shared state until the
// transaction ends. It goes before any reading that such a change rests on.
func (tx *Tx) Exclude() { tx.connection.exclude() }

func (tx *Tx) get(query string, args []any, columns ...any) (found bool) {
	tx.each(query, args, columns, func() { found = true })
	return found
}

// Save writes what a scene's transaction has changed.
func (tx *Tx) Save(w *world.WriteSet) {
	for id, value := range w.Characters {
		tx.write(putCharacter, id, value)
	}
	for _, r := range w.Records {
		if r.Value == nil {
			tx.write(dropRecord, r.Scene, r.Key)
		} else {
			tx.write(putRecord, r.Scene, r.Key, r.Value)
		}
	}
	for key, value := range w.Shared {
		if value == "" {
			tx.write(dropShared, key)
		} else {
			tx.write(putShared, key, value)
		}
	}
}

// Records returns the records of an instance of a scene.
func (tx *Tx) Records(scene string) []world.Record {
	return tx.records(`SELECT scene, key, value FROM records WHERE scene = ?`, scene)
}

func (tx *Tx) records(query string, args ...any) (all []world.Record) {
	var r world.Record
	tx.each(query, args, []any{&r.Scene, &r.Key, &r.Value}, func() { all = append(all, r) })
	return all
}

const scenesWithTimers = `SELECT DISTINCT scene FROM records WHERE substr(key, 1, 6) = 'timer:'`

// ScenesWithTimers returns the keys of the instances that have events to come, sorted.
func (tx *Tx) ScenesWithTimers() (all []string) {
	var scene string
	tx.each(scenesWithTimers+` ORDER BY scene`, nil, []any{&scene}, func() { all = append(all, scene) })
	return all
}

// Shared returns all that scenes share.
func (tx *Tx) Shared() map[string]string {
	var key, value string
	all := map[string]string{}
	tx.each(`SELECT key, value FROM shared WHERE value != ''`, nil, []any{&key, &value}, func() { all[key] = value })
	return all
}

// Account is who a character is.
type Account struct {
	ID, Name string
	Password string // its hash, or "" for a guest
}

// AccountWithKey returns the account that a key's hash opens.
func (tx *Tx) AccountWithKey(hash []byte) (a Account, found bool) {
	found = tx.get(`SELECT id, name, password FROM accounts JOIN keys ON account = id WHERE hash = ?`, []any{hash}, &a.ID, &a.Name, &a.Password)
	return a, found
}

// AccountNamed returns the account whose name has this key.
func (tx *Tx) AccountNamed(nameKey string) (a Account, found bool) {
	found = tx.get(`SELECT id, name, password FROM accounts WHERE name_key = ?`, []any{nameKey}, &a.ID, &a.Name, &a.Password)
	return a, found
}

// AddAccount makes an account whose name is free.
func (tx *Tx) AddAccount(a Account, nameKey string) {
	tx.write(addAccount, a.ID, a.Name, nameKey, a.Password)
}

// BindKey makes a key's hash open an account, and no other.
func (tx *Tx) BindKey(hash []byte, account string) {
	tx.write(bindKey, hash, account)
}

// SetPassword gives an account a password's hash, and takes away all its keys but one.
func (tx *Tx) SetPassword(account, password string, keep []byte) {
	tx.write(setPassword, password, account)
	tx.write(dropKeys, account, keep)
}
