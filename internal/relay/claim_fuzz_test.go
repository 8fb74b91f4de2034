package relay

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"reflect"
	"testing"
)

// FuzzClaim alters a signed claim. Only what was signed may pass.
func FuzzClaim(f *testing.F) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	signed := claim{World: key.Public().(ed25519.PublicKey), Epoch: 7, Listing: &Listing{"Fair", string(bytes.Repeat([]byte("ab"), 32))}}
	signed.Signature = ed25519.Sign(key, signed.signed("relay", "host"))
	note, _ := json.Marshal(signed)
	f.Add(note)
	f.Add(bytes.Replace(note, []byte(":7"), []byte(":8"), 1))
	f.Add([]byte(`{"World":"AA=="}`))
	f.Fuzz(func(t *testing.T, note []byte) {
		var c claim
		if json.Unmarshal(note, &c) != nil {
			return
		}
		if err := c.check("relay", "host"); c.World.Equal(signed.World) && (err == nil) != reflect.DeepEqual(c, signed) {
			t.Errorf("%s: %v", note, err)
		}
	})
}
