package store

import "fmt"

// write names a statement that changes the world. Co-hosts keep these numbers in their logs, so a new
// one goes at the end.
type write uint8

const (
	putCharacter write = iota + 1
	dropRecord
	putRecord
	dropShared
	putShared
	addAccount
	bindKey
	setPassword
	dropKeys
	putUpload
	addRuling
	dropRuling
)

func (w write) statement() string {
	switch w {
	case putCharacter:
		return `INSERT INTO characters VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET value = excluded.value`
	case dropRecord:
		return `DELETE FROM records WHERE scene = ? AND key = ?`
	case putRecord:
		return `INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`
	case dropShared:
		return `DELETE FROM shared WHERE key = ?`
	case putShared:
		return `INSERT INTO shared VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`
	case addAccount:
		return `INSERT INTO accounts VALUES (?, ?, ?, ?)`
	case bindKey:
		return `INSERT INTO keys VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET account = excluded.account`
	case setPassword:
		return `UPDATE accounts SET password = ? WHERE id = ?`
	case dropKeys:
		return `DELETE FROM keys WHERE account = ? AND hash != ?`
	case putUpload:
		return `INSERT INTO uploads VALUES (?, ?, ?) ON CONFLICT (account) DO UPDATE SET address = excluded.address, content = excluded.content`
	case addRuling:
		return `INSERT INTO rulings VALUES (?, ?, ?) ON CONFLICT DO NOTHING`
	case dropRuling:
		return `DELETE FROM rulings WHERE account = ? AND kind = ? AND object = ?`
	}
	return ""
}

// write is the one way in which play changes the database.
func (tx *Tx) write(w write, args ...any) {
	if w.statement() == "" && tx.err == nil {
		tx.err = fmt.Errorf("%w: it has a change of kind %d", ErrNewerFormat, w)
	}
	if w != putCharacter && w != putRecord && w != dropRecord { // those have one owner
		tx.Exclude()
	}
	if tx.exec(tx.connection.statement(w), args...); tx.store.Replicator != nil {
		tx.changes = append(tx.changes, change{Write: w, Args: args})
	}
}
