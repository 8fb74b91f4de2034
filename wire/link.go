package wire

import (
	"crypto/ed25519"
	"encoding/base64"
	"strings"
	"time"
)

// BriskHeartbeat is the longest that a host stays silent to a player whom it has told of members.
const BriskHeartbeat = 500 * time.Millisecond

// WorldPath returns where a relay serves a world, under the relay's own URL.
func WorldPath(world ed25519.PublicKey) string {
	return "w/" + base64.RawURLEncoding.EncodeToString(world) + "/"
}

// WorldOfPath returns the key of the world whose page has this path at a relay, or nil for any other
// path. A client must refuse a different world there, since all of a relay's share one origin.
func WorldOfPath(path string) ed25519.PublicKey {
	parts := strings.Split(strings.Trim(path, "/"), "/")
	if len(parts) < 2 || parts[len(parts)-2] != "w" {
		return nil
	}
	key, err := base64.RawURLEncoding.Strict().DecodeString(parts[len(parts)-1])
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil
	}
	return key
}
