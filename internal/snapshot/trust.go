package snapshot

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
)

var errStranger = errors.New("the other end does not hold the owner's key")

// mutualTLS returns the configuration for both ends of the control port. Each proves that it holds
// the owner's key, the host first, and neither sends it. So being on loopback counts for nothing,
// and whatever has taken over a dead host's port hears no request.
func mutualTLS(owner ed25519.PrivateKey) (*tls.Config, error) {
	blank := new(x509.Certificate) // only its key matters
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, owner.Public(), owner)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion:         tls.VersionTLS13,
		Certificates:       []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: owner}},
		ClientAuth:         tls.RequireAnyClientCert,
		InsecureSkipVerify: true, // no authority is involved: the key is pinned below
		VerifyConnection: func(state tls.ConnectionState) error {
			if key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); !ok || !key.Equal(owner.Public()) {
				return errStranger
			}
			return nil
		},
	}, nil
}
