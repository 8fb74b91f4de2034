package snapshot

import (
	"bytes"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/store"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// running returns the folder and the snapshots of a world with a control port, whose key is sesame.
func running(t *testing.T) (dir string, snapshots store.Snapshots) {
	dir = t.TempDir()
	st := must(store.Open(t.Context(), dir, store.Options{Key: "sesame"}))
	snapshots = st.Snapshots(func(work func() error) error { return work() })
	control := must(Listen(t.Context(), dir, account.OwnerKey(st.Key), snapshots))
	t.Cleanup(func() { check(errors.Join(control.Close(), st.Close())) })
	return dir, snapshots
}

func TestTheOwnerReachesARunningHost(t *testing.T) {
	ctx := t.Context()
	dir, _ := running(t)
	check(With(ctx, dir, "sesame", func(k Keeper) error {
		var file bytes.Buffer
		check(k.Save(ctx, "été 1"))
		check(k.Export(ctx, "été 1", &file))
		must(k.Import(ctx, "copy", bytes.NewReader(file.Bytes())))
		replaced := must(k.Load(ctx, "copy"))

		if err := k.Export(ctx, "été 2", io.Discard); err == nil || !strings.Contains(err.Error(), `did you mean "été 1"?`) {
			t.Errorf("a missing snapshot gave %v", err)
		}
		if _, err := k.Import(ctx, "copy", bytes.NewReader(make([]byte, 8<<20))); err == nil || !strings.Contains(err.Error(), "already") {
			t.Errorf("a name that is taken gave %v", err)
		}
		if _, err := k.Import(ctx, "cut", io.MultiReader(&file, iotest.ErrReader(ErrDamaged))); !errors.Is(err, ErrDamaged) {
			t.Errorf("a file that ends badly gave %v", err)
		}
		if list := must(k.List(ctx)); len(list) != 3 || list[2].Name != replaced {
			t.Errorf("the list is %v, want three that end with %s", list, replaced)
		}
		return nil
	}))
}

func TestLoopbackIsNoCredential(t *testing.T) {
	dir, snapshots := running(t)
	_, other, _ := ed25519.GenerateKey(nil)
	for name, certificates := range map[string][]tls.Certificate{"no key": nil, "another key": must(mutualTLS(other)).Certificates} {
		stranger := must(reach(dir, other))
		stranger.transport = &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true, Certificates: certificates}}
		if stranger.Save(t.Context(), "intruder") == nil {
			t.Errorf("a client with %s was served", name)
		}
	}
	if list := must(snapshots.List(t.Context())); len(list) > 0 {
		t.Errorf("%v was saved", list)
	}
}

func TestWhateverTookTheHostsPortHearsNothing(t *testing.T) {
	dir, _ := running(t)
	squatter := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it got a request") }))
	defer squatter.Close()
	check(os.WriteFile(filepath.Join(dir, addressFile), []byte(squatter.Listener.Addr().String()), 0o600))
	if err := With(t.Context(), dir, "sesame", func(k Keeper) error { return k.Save(t.Context(), "x") }); !errors.Is(err, errStranger) {
		t.Errorf("got %v", err)
	}
}
