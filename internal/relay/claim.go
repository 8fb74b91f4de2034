package relay

import (
	"crypto/ed25519"
	"encoding/json"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

const (
	// claimProtocol is a host's hold on a link. It sends a claim, and again every renewEvery; the
	// relay answers each. The link is released when the stream ends.
	claimProtocol = "/diorama/claim/1"
	// webProtocol carries one HTTP request of a player's from the relay to a host.
	webProtocol = "/diorama/web/1"

	renewEvery = 15 * time.Second
	// lapse is how long a claim outlasts its host's silence, and how long its epoch is remembered.
	lapse = 60 * time.Second
)

// Listing is what a world tells a directory of itself.
type Listing struct {
	Name string `json:"name"`
	Hash string `json:"hash"` // of the world's files, in hex
}

// claim asks a relay to send a world's players to the node that sent it.
type claim struct {
	World     ed25519.PublicKey
	Epoch     uint64
	Listing   *Listing // nil keeps the world out of the directory
	Signature []byte
}

// answer is a relay's to a claim.
type answer struct{ Refusal string }

// signed returns what the world's key signs. It names both ends, so that no one can show it elsewhere.
func (c claim) signed(relay, host mesh.ID) []byte {
	c.Signature = nil
	text, _ := json.Marshal([]any{"diorama claim", relay, host, c}) // nothing in it can fail
	return text
}
