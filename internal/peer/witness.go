package peer

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/diorama-worlds/diorama/internal/witness"
)

// witnessTime bounds each request to the witness.
const witnessTime = 1500 * time.Millisecond

var errNoRelay = errors.New("there is no relay")

// record is what the witness holds for a world.
type record struct {
	Epoch   epoch
	Term    uint64
	Host    id
	Partner id   // it has all that has been acknowledged, and may take over
	Peers   []id // for newcomers to start from

	version uint64
}

// supersedes reports whether the record is of an epoch that has taken the place of e.
func (r record) supersedes(e epoch) bool {
	return r.version > 0 && !r.Epoch.akin(e) && r.Epoch.Number >= e.Number
}

// relay names this peer's witness, if it has one.
func (p *Peer) relay() id {
	if address := p.node.Relay(); address != nil {
		return idOf(address.ID())
	}
	return ""
}

func (p *Peer) register() witness.Register {
	return witness.Register{Node: p.node, Key: p.secret.derive("witness")}
}

// readRecord also meets the peers that the record names.
func (p *Peer) readRecord(ctx context.Context) (r record, err error) {
	if p.relay() == "" {
		return r, errNoRelay
	}
	ctx, cancel := context.WithTimeout(ctx, witnessTime)
	defer cancel()
	entry, err := p.register().Read(ctx)
	if r.version = entry.Version; err == nil && entry.Version > 0 {
		err = json.Unmarshal(entry.Value, &r)
	}
	if err != nil {
		return record{}, err
	}
	for _, other := range r.Peers {
		p.circle.meet(map[id][]string{other: nil})
	}
	return r, nil
}

func (p *Peer) swapRecord(ctx context.Context, old, next record) error {
	ctx, cancel := context.WithTimeout(ctx, witnessTime)
	defer cancel()
	return p.register().Swap(ctx, old.version, encode(next))
}
