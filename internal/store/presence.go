package store

import "github.com/diorama-worlds/diorama/internal/words"

// This file is what a node asks about players. A character is written only by the node that holds it.

// Presence is a player who is connected to some node.
type Presence struct {
	ID, Name string
	Owner    bool
	Scene    string // the key of an instance
}

const presenceColumns = `account, name, owner, scene`

func (p *Presence) columns() []any { return []any{&p.ID, &p.Name, &p.Owner, &p.Scene} }

// Ouster is why a player must leave.
type Ouster int16

// The reasons.
const (
	Replaced Ouster = iota + 1 // their character is wanted on another socket
	Kicked
	Banned
)

// Hold makes a character this node's to write, unless another has it. It returns the scene that
// is noted for them, and the letters that were waiting.
func (n *Node) Hold(p Presence) (held bool, scene string, letters [][]byte, err error) {
	held, err = n.get(`
		WITH held AS (
			INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (account) DO UPDATE SET epoch = $2, owner = $5, passed = NULL, ousted = nullif(players.ousted, $7)
			WHERE players.epoch = $2 OR players.passed IS NOT NULL
			RETURNING account, scene
		), taken AS (
			DELETE FROM letters WHERE account = (SELECT account FROM held) RETURNING id, event
		) SELECT scene, ARRAY(SELECT event FROM taken ORDER BY id) FROM held`,
		[]any{p.ID, n.Epoch, p.Name, words.Key(p.Name), p.Owner, p.Scene, Replaced}, &scene, &letters)
	return held, scene, letters, err
}

// Moved notes that a player whom this node holds is in another of its scenes.
func (n *Node) Moved(account, scene string) {
	n.Journal.Submit(func(tx *Tx) {
		tx.exec(`UPDATE players SET scene = ? WHERE account = ? AND epoch = ? AND passed IS NULL`, scene, account, n.Epoch)
	}, nil)
}

// Pass lets any node take a character, whose last write must be durable. Until one does, the player
// counts as being in a scene, and letters wait for them.
func (n *Node) Pass(account, scene string, letters [][]byte) error {
	return n.exec(`
		WITH passed AS (UPDATE players SET scene = $3, passed = now() WHERE account = $1 AND epoch = $2 RETURNING account)
		INSERT INTO letters (account, event) SELECT account, unnest($4::bytea[]) FROM passed`, account, n.Epoch, scene, letters)
}

// Drop lets go of a character who has left, and whose last write must be durable.
func (n *Node) Drop(account string) error {
	return n.exec(`DELETE FROM players WHERE account = $1 AND epoch = $2 AND passed IS NULL`, account, n.Epoch)
}

// Oust asks the node that holds a character to let go, and returns its inbox if there is one. A kick or
// a ban follows a player who is between nodes.
func (n *Node) Oust(account string, why Ouster) (inbox string, err error) {
	_, err = n.get(`
		UPDATE players SET ousted = greatest(ousted, $2) FROM nodes
		WHERE account = $1 AND nodes.epoch = players.epoch RETURNING inbox`, []any{account, why}, &inbox)
	return inbox, err
}

// Ousted returns the characters that this node is asked to let go of. It also forgets those whom it
// passed on and who never arrived.
func (n *Node) Ousted() (map[string]Ouster, error) {
	var (
		account string
		why     Ouster
	)
	all := map[string]Ouster{}
	return all, n.each(`
		WITH lost AS (DELETE FROM players WHERE account IN (
			SELECT account FROM players WHERE epoch = $1 AND passed < now() - $2::interval FOR UPDATE SKIP LOCKED))
		SELECT account, ousted FROM players WHERE epoch = $1 AND ousted IS NOT NULL AND passed IS NULL`,
		[]any{n.Epoch, leaseTime}, []any{&account, &why}, func() { all[account] = why })
}

// Holder returns the node at which a player is in a scene.
func (n *Node) Holder(account string) (holder Member, found bool, err error) {
	found, err = n.get(`SELECT `+memberColumns+` FROM players JOIN nodes USING (epoch) WHERE account = $1 AND passed IS NULL`,
		[]any{account}, holder.columns()...)
	return holder, found, err
}

// Named returns the player of that name, if they are connected.
func (n *Node) Named(name string) (p Presence, found bool, err error) {
	found, err = n.get(`SELECT `+presenceColumns+` FROM players WHERE name_key = $1`, []any{words.Key(name)}, p.columns()...)
	return p, found, err
}

// Everyone returns all who are connected.
func (n *Node) Everyone() (all []Presence, err error) {
	var p Presence
	err = n.each(`SELECT `+presenceColumns+` FROM players`, nil, p.columns(), func() { all = append(all, p) })
	return all, err
}

// Leave keeps a letter for a player, if they are connected, until [Node.Hold] or [Node.Letters].
func (n *Node) Leave(account string, letter []byte) error {
	return n.exec(`INSERT INTO letters (account, event) SELECT account, $2 FROM players WHERE account = $1`, account, letter)
}

// LeaveForOthers is [Node.Leave] for every player who is not at this node.
func (n *Node) LeaveForOthers(letter []byte) error {
	return n.exec(`
		INSERT INTO letters (account, event) SELECT account, $2 FROM players WHERE epoch <> $1 OR passed IS NOT NULL FOR KEY SHARE`, n.Epoch, letter)
}

// Letters takes those that were left for this node's players, and then gives them to take in order.
func (n *Node) Letters(take func(account string, letter []byte)) error {
	type letter struct {
		account string
		event   []byte
	}
	var (
		l   letter
		all []letter
	)
	err := n.each(`
		WITH taken AS (
			DELETE FROM letters USING players WHERE players.account = letters.account AND epoch = $1 AND passed IS NULL RETURNING letters.*
		) SELECT account, event FROM taken ORDER BY id`, []any{n.Epoch}, []any{&l.account, &l.event}, func() { all = append(all, l) })
	for _, l := range all {
		take(l.account, l.event)
	}
	return err
}
