package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
)

// playSecurely starts a host and plays there, trusting one authority alone.
func playSecurely(t *testing.T, cmd *exec.Cmd, root *x509.Certificate) (link string) {
	t.Helper()
	cmd.Stderr = t.Output()
	host, err := launch(cmd)
	if err != nil {
		t.Fatal(err)
	}
	defer host.kill()
	roots := x509.NewCertPool()
	roots.AddCert(root)
	dialer := client.Dialer{HTTPClient: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}}
	ann := playtest.JoinBy(t, dialer, host.printed["Play"], "Ann")
	defer ann.Close()
	ann.Type("look", "Meadow")
	return host.printed["Play"]
}

func writePEM(t *testing.T, kind string, content []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file.pem")
	if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHTTPSWithGivenCertificates(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	link := playSecurely(t, exec.Command("diorama", "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(),
		"--tls-cert", writePEM(t, "CERTIFICATE", lender.Certificate().Raw), "--tls-key", writePEM(t, "PRIVATE KEY", key)), lender.Certificate())
	if !strings.HasPrefix(link, "https://127.0.0.1:") {
		t.Errorf("the link is %s", link)
	}
}

func TestHTTPSWithAutomaticCertificates(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only there does SSL_CERT_FILE make a process trust the test's authority")
	}
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	spot, err := net.Listen("tcp", "127.0.0.1:0")
	if err := errors.Join(err, spot.Close()); err != nil {
		t.Fatal(err)
	}
	quiet, records := log.New(io.Discard, "", 0), db.NewMemoryStore()
	authority := ca.New(quiet, records, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	validator := va.New(quiet, 0, spot.Addr().(*net.TCPAddr).Port, false, "", records)
	front := wfe.New(quiet, records, validator, authority, []string{"localhost"}, false, false, 0, 0)
	var orders atomic.Int32
	routes := front.Handler()
	acme := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "finalize") {
			orders.Add(1)
		}
		routes.ServeHTTP(w, r)
	}))
	defer acme.Close()

	home := t.TempDir()
	for range 2 {
		cmd := exec.Command("diorama", "serve", "--domain", "localhost", "--listen", spot.Addr().String(), "--acme", acme.URL+wfe.DirectoryPath)
		cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+home, "SSL_CERT_FILE="+writePEM(t, "CERTIFICATE", acme.Certificate().Raw))
		if link := playSecurely(t, cmd, authority.GetRootCert(0).Cert); !strings.HasPrefix(link, "https://localhost:") {
			t.Errorf("the link is %s", link)
		}
	}
	if orders.Load() != 1 {
		t.Errorf("two starts took %d certificates", orders.Load())
	}
}
