// Package certificate gives a host its TLS configuration, from files or from an ACME authority.
package certificate

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// LetsEncrypt is the usual authority's directory.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

// reread is how often the files are read again, so that a renewal needs no restart.
const reread = time.Minute

// FromFiles serves a certificate chain and its key, both in PEM.
func FromFiles(chain, key string, log *slog.Logger) (*tls.Config, error) {
	current, err := tls.LoadX509KeyPair(chain, key)
	if err != nil {
		return nil, fmt.Errorf("the certificate cannot be used: %w", err)
	}
	if leaf := current.Leaf; leaf != nil && time.Now().After(leaf.NotAfter) {
		log.Warn("The certificate has expired, so browsers will refuse it", "file", chain, "expired", leaf.NotAfter)
	}
	var mu sync.Mutex
	readAt := time.Now()
	return &tls.Config{NextProtos: protocols(), GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(readAt) >= reread {
			readAt = time.Now()
			if renewed, err := tls.LoadX509KeyPair(chain, key); err == nil {
				current = renewed
			} else {
				log.Warn("The certificate cannot be read again, so the last one stays in use", "error", err)
			}
		}
		return new(current), nil
	}}, nil
}

func protocols() []string { return []string{"h2", "http/1.1"} }

// Order asks for a certificate that renews itself.
type Order struct {
	Domain    string
	Authority string // the URL of an ACME directory
	Email     string // may be empty
	Storage   string // a folder
	// Address is where the authority's visit to port 443 arrives. It must be free during Obtain, and
	// served with the configuration afterwards.
	Address *net.TCPAddr
	Log     *slog.Logger
}

// Obtain returns once there is a certificate, and renews it until ctx ends.
func Obtain(ctx context.Context, o Order) (*tls.Config, error) {
	encoder := zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message", SkipLineEnding: true})
	log := zap.New(zapcore.NewCore(encoder, zapcore.AddSync(slog.NewLogLogger(o.Log.Handler(), slog.LevelWarn).Writer()), zap.WarnLevel))

	var magic *certmagic.Config
	ready := make(chan struct{})
	cache := certmagic.NewCache(certmagic.CacheOptions{Logger: log, GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) {
		<-ready
		return magic, nil
	}})
	context.AfterFunc(ctx, cache.Stop)
	magic = certmagic.New(cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: o.Storage}, Logger: log, DefaultServerName: o.Domain,
		OCSP: certmagic.OCSPConfig{DisableStapling: true}, // it would contact hosts that no one has named
	})
	issuer := certmagic.ACMEIssuer{
		CA: o.Authority, TestCA: o.Authority, Agreed: true, Logger: log,
		Email:                cmp.Or(o.Email, " "), // with none at all, it would ask at the terminal
		DisableHTTPChallenge: true, AltTLSALPNPort: o.Address.Port,
	}
	if o.Address.IP != nil {
		issuer.ListenHost = o.Address.IP.String()
	}
	magic.Issuers = []certmagic.Issuer{certmagic.NewACMEIssuer(magic, issuer)}
	close(ready)
	if err := magic.ManageSync(ctx, []string{o.Domain}); err != nil {
		return nil, fmt.Errorf("there is no certificate for %s; does that name lead to this machine, with port 443 open? %w", o.Domain, err)
	}
	config := magic.TLSConfig()
	config.NextProtos = append(protocols(), config.NextProtos...)
	return config, nil
}
