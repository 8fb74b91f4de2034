package store

import (
	"bytes"
	"encoding/gob"
)

// Replicator copies a store's changes to its peers.
type Replicator interface {
	// Replicate is given what a transaction wrote, which may be nothing, while it is still open. An
	// error undoes the transaction and stops the journal.
	Replicate(tx *Tx, changes []byte) error
}

type change struct {
	Write write
	Args  []any
}

func (tx *Tx) replicate() {
	if tx.store.Replicator == nil || tx.err != nil {
		return
	}
	var changes bytes.Buffer
	if len(tx.changes) > 0 {
		tx.err = gob.NewEncoder(&changes).Encode(tx.changes)
	}
	if tx.err == nil {
		tx.err = tx.store.Replicator.Replicate(tx, changes.Bytes())
	}
}

// Apply repeats what a transaction of another store wrote.
func (tx *Tx) Apply(changes []byte) {
	var list []change
	if tx.err == nil {
		tx.err = gob.NewDecoder(bytes.NewReader(changes)).Decode(&list)
	}
	for _, c := range list {
		tx.write(c.Write, c.Args...)
	}
}
