package store

import "github.com/diorama-worlds/diorama/internal/world"

// This file is what a node asks about scenes. Each instance counts as one, by its key.

// Owner returns the node that has a scene's lease, which it gives to the least loaded if none has.
func (n *Node) Owner(scene string) (owner Member, err error) {
	for {
		var opened bool
		found, err := n.get(`SELECT `+memberColumns+`, opened FROM leases JOIN nodes USING (epoch) WHERE scene = $1`,
			[]any{scene}, append(owner.columns(), &opened)...)
		if found && !opened && owner.Epoch == n.Epoch {
			err = n.exec(`UPDATE leases SET opened = true WHERE scene = $1 AND epoch = $2`, scene, n.Epoch)
		}
		if found || err != nil {
			return owner, err
		}
		// The fence ends this loop for a node that is itself gone.
		err = n.exec(`
			INSERT INTO leases SELECT $1, (
				SELECT epoch FROM loads ORDER BY draining OR expires <= clock_timestamp(), load, epoch <> $2, epoch LIMIT 1
			) FROM fence($2) ON CONFLICT DO NOTHING`, scene, n.Epoch)
		if err != nil {
			return owner, err
		}
	}
}

// Release gives up a scene's lease, once all that the node has submitted is durable.
func (n *Node) Release(scene string) error {
	if err := n.Journal.Sync(); err != nil {
		return err
	}
	return n.exec(`DELETE FROM leases WHERE scene = $1 AND epoch = $2`, scene, n.Epoch)
}

// Seated returns how many players other than one are in a scene or on their way to it.
func (n *Node) Seated(scene, except string) (count int, err error) {
	_, err = n.get(`SELECT count(*) FROM players WHERE scene = $1 AND account <> $2`, []any{scene, except}, &count)
	return count, err
}

func (n *Node) scenes(query string, args ...any) (all []string, err error) {
	var scene string
	err = n.each(query, args, []any{&scene}, func() { all = append(all, scene) })
	return all, err
}

// Orphans returns the scenes with no owner, among those that have timers and those that are given.
func (n *Node) Orphans(also ...string) ([]string, error) {
	keys := make([][]byte, len(also))
	for i, key := range also {
		keys[i] = []byte(key)
	}
	return n.scenes(scenesWithTimers+` UNION SELECT unnest($1::bytea[]) EXCEPT SELECT scene FROM leases`, keys)
}

// Neglected returns the scenes that this node has been given and has not opened, and those with mail
// that are its own or no one's.
func (n *Node) Neglected() ([]string, error) {
	return n.scenes(`
		SELECT scene FROM leases WHERE epoch = $1 AND NOT opened
		UNION SELECT scene FROM mail LEFT JOIN leases USING (scene) WHERE epoch = $1 OR epoch IS NULL`, n.Epoch)
}

// Mail saves an event for a scene that any node may own. It is for a [Node]'s journal.
func (tx *Tx) Mail(r world.Record) {
	tx.exec(`INSERT INTO mail VALUES (?, ?, ?)`, r.Scene, r.Key, r.Value)
}

// CollectMail moves the mail of a scene that this node owns into its records, and returns it. Since
// that is one commit, each event is collected once.
func (tx *Tx) CollectMail(scene string) []world.Record {
	tx.exec(`SELECT`) // the next statement writes, so it needs the fence
	return tx.records(`
		WITH moved AS (DELETE FROM mail WHERE scene = ? RETURNING *)
		INSERT INTO records SELECT * FROM moved ON CONFLICT DO NOTHING RETURNING scene, key, value`, scene)
}

// TakeTurn is [Node.CatchUp] that also keeps other nodes from changing anything until tx is over.
func (n *Node) TakeTurn(tx *Tx, apply func(changed map[string]string)) {
	if !tx.hasTurn {
		tx.Exclude()
		tx.hasTurn = n.CatchUp(tx, apply) == nil
	}
}

// CatchUp gives apply what has changed in the shared state since it last did, with "" for a key that
// was deleted. It reads in a transaction of the node's journal or, with none, beside it.
func (n *Node) CatchUp(tx *Tx, apply func(changed map[string]string)) (err error) {
	type change struct {
		key, value string
		version    int64
	}
	const query = `SELECT key, value, version FROM shared WHERE version > $1 ORDER BY version`
	var (
		c   change
		all []change
	)
	args, columns, row := []any{n.seen.Load()}, []any{&c.key, &c.value, &c.version}, func() { all = append(all, c) }
	if tx == nil {
		err = n.each(query, args, columns, row)
	} else {
		tx.each(query, args, columns, row)
		err = tx.err
	}
	if err != nil || len(all) == 0 {
		return err
	}
	// A reading that began later may have overtaken this one, and the node may have built on that.
	n.reading.Lock()
	defer n.reading.Unlock()
	changed := map[string]string{}
	for _, c := range all {
		if c.version > n.seen.Load() {
			changed[c.key] = c.value
		}
	}
	if len(changed) > 0 {
		apply(changed)
		n.seen.Store(all[len(all)-1].version)
	}
	return nil
}
