package peer

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/words"
)

// FuzzTicket also tries its text as a ticket's content, since chance would never get the checksum right.
func FuzzTicket(f *testing.F) {
	keys := strings.Repeat("k", 48)
	f.Add(keys + "12D3KooW /ip4/127.0.0.1/tcp/1 /ip6/::1/tcp/2")
	f.Add(keys + "https://relay.example/a%20b/#relay=" + strings.Repeat("A", 64))
	f.Add("Co-host: cohost-AAAA")
	f.Fuzz(func(t *testing.T, text string) {
		sealed := binary.BigEndian.AppendUint32([]byte(text), crc32.ChecksumIEEE([]byte(text)))
		for _, text := range []string{text, ticketPrefix + base64.RawURLEncoding.EncodeToString(sealed)} {
			ticket, err := ParseTicket(text)
			if err != nil {
				if said := err.Error(); said != words.Line(said) || len(said) > 200 {
					t.Errorf("the error is %q", said)
				}
				continue
			}
			written := ticket.String()
			wrapped := "Co-host: " + written[:40] + "\r\n  " + written[40:] + "\n"
			if again, err := ParseTicket(wrapped); err != nil || again.String() != written || again.Afar() != ticket.Afar() {
				t.Errorf("%s came back as %v (%v)", written, again, err)
			}
			if _, err := ParseTicket(written[:len(written)-2]); err == nil {
				t.Errorf("%s is taken without its end", written)
			}
		}
	})
}
