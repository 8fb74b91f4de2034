package snapshot

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/diorama-worlds/diorama/internal/store"
)

const (
	// addressFile, in a data folder, holds the address of its host's control port.
	addressFile = "control"
	// outcomeTrailer ends every answer, since an export can fail after its first bytes have gone.
	outcomeTrailer = "Outcome"
	// handshakeTime is how long either end waits for the other to prove itself.
	handshakeTime = 5 * time.Second
)

// outcome is the results of any of a [Keeper]'s methods but List, whose result is the answer's body.
type outcome struct {
	Error    string `json:"error,omitempty"`
	Replaced string `json:"replaced,omitempty"`
	Adopted  bool   `json:"adopted,omitempty"`
}

// Control is a running world's control port. It is apart from the world's page, whose address an
// embedded world does not know, and which may be public.
type Control struct {
	server *http.Server
	file   string
}

// Listen offers a world's snapshots to its owner on a loopback port, which it notes in its data folder.
func Listen(ctx context.Context, dir string, owner ed25519.PrivateKey, k Keeper) (*Control, error) {
	config, err := mutualTLS(owner)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	c := &Control{file: filepath.Join(dir, addressFile), server: &http.Server{
		Handler: routes(k), ReadHeaderTimeout: handshakeTime,
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // of strangers' handshakes
	}}
	if err := os.WriteFile(c.file, []byte(listener.Addr().String()), 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	go c.server.Serve(tls.NewListener(listener, config)) //nolint:errcheck // It ends with Close.
	return c, nil
}

// Close closes the port and cancels the requests that are under way.
func (c *Control) Close() error {
	_ = os.Remove(c.file) // one that is left does no harm, as after a crash
	return c.server.Close()
}

func routes(k Keeper) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Trailer", outcomeTrailer)
		var (
			o    outcome
			err  error
			list []store.Snapshot
		)
		switch ctx, name := r.Context(), r.URL.Query().Get("name"); r.URL.Path {
		case "/save":
			err = k.Save(ctx, name)
		case "/load":
			o.Replaced, err = k.Load(ctx, name)
		case "/list":
			if list, err = k.List(ctx); err == nil {
				err = json.NewEncoder(w).Encode(list)
			}
		case "/export":
			err = k.Export(ctx, name, w)
		case "/import":
			o.Adopted, err = k.Import(ctx, name, r.Body)
			// A client that is still sending would see a broken connection, and not the reason.
			_, _ = io.Copy(io.Discard, r.Body)
		default:
			err = errors.New("the running host is too old for that; restart it")
		}
		if err != nil {
			o.Error = err.Error()
		}
		encoded, _ := json.Marshal(o) // it has only strings and a flag
		w.Header().Set(outcomeTrailer, string(encoded))
	})
}
