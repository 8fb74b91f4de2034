package peer

import (
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

const (
	ticketPrefix = "cohost-"
	secretSize   = 16
)

// secret is what a world's peers know each other by. Those that have the world's key can work it out.
type secret []byte

func secretOf(world ed25519.PrivateKey) secret {
	return secret(world.Seed()).derive("co-hosts")[:secretSize]
}

func (s secret) derive(purpose string) []byte {
	key, _ := hkdf.Key(sha256.New, s, nil, "diorama "+purpose, sha256.Size) // fails only on a huge size
	return key
}

// Ticket is all that a co-host needs. It is as secret as the world's data folder.
type Ticket struct {
	World ed25519.PublicKey
	Relay *mesh.Address // or nil, and then the ticket names a peer to start from

	secret secret
	peer   id
	addrs  []string
}

func (t *Ticket) String() string {
	way := append([]string{string(t.peer)}, t.addrs...)
	if t.Relay != nil {
		way = []string{t.Relay.String()}
	}
	raw := slices.Concat([]byte(t.World), t.secret, []byte(strings.Join(way, " ")))
	return ticketPrefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(raw, crc32.ChecksumIEEE(raw)))
}

// ParseTicket reads what [Ticket.String] wrote. It keeps the text out of its errors.
func ParseTicket(text string) (t *Ticket, err error) {
	const keys = ed25519.PublicKeySize + secretSize
	encoded, ok := strings.CutPrefix(strings.TrimPrefix(strings.Join(strings.Fields(text), ""), "Co-host:"), ticketPrefix)
	if !ok {
		return nil, errors.New(`that is not a ticket; a ticket starts with "` + ticketPrefix + `", and a host prints it after "Co-host:"`)
	}
	raw, err := base64.RawURLEncoding.DecodeString(encoded)
	end := len(raw) - crc32.Size
	if err != nil || end <= keys || crc32.ChecksumIEEE(raw[:end]) != binary.BigEndian.Uint32(raw[end:]) {
		return nil, errors.New("the ticket is damaged; copy all of it")
	}
	t = &Ticket{World: raw[:ed25519.PublicKeySize], secret: raw[ed25519.PublicKeySize:keys]}
	if way := strings.Split(string(raw[keys:end]), " "); strings.Contains(way[0], "://") {
		t.Relay, err = mesh.ParseAddress(way[0])
	} else {
		t.peer, t.addrs = id(way[0]), way[1:]
	}
	return t, err
}

// Afar reports whether the ticket names a peer on another machine.
func (t *Ticket) Afar() bool {
	return slices.ContainsFunc(t.addrs, func(addr string) bool {
		return !strings.HasPrefix(addr, "/ip4/127.") && !strings.HasPrefix(addr, "/ip6/::1/")
	})
}
