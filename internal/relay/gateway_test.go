package relay

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/playtest"
)

func TestASocketCarriesEverythingBothWays(t *testing.T) {
	r := newRig(t, nil)
	conn, _ := r.socket(r.host(newKey(), 1, named("host")).URL(), "")
	for _, size := range []int{1, 500, 5000, 3 << 20} {
		sent := make([]byte, size)
		_, _ = rand.Read(sent)
		r.must(conn.Write(r.ctx, websocket.MessageBinary, sent))
		if _, got, err := conn.Read(r.ctx); err != nil || !bytes.Equal(got, sent) {
			t.Fatalf("%d bytes came back as %d: %v", size, len(got), err)
		}
	}
	r.must(conn.Write(r.ctx, websocket.MessageBinary, []byte("bye")))
	if _, _, err := conn.Read(r.ctx); websocket.CloseStatus(err) != 4000 {
		t.Errorf("the host's reason was lost: %v", err)
	}
}

func TestAPlayerWhoStopsReadingDelaysNoOther(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, named("host")).URL()
	stalled, _ := r.socket(link, "")
	r.must(stalled.Write(r.ctx, websocket.MessageBinary, make([]byte, 24<<20)))
	other, _ := r.socket(link, "")
	for range 100 {
		r.must(other.Write(r.ctx, websocket.MessageBinary, []byte("ping")))
		_, _, err := other.Read(r.ctx)
		r.must(err)
	}
}

func TestNothingOfAHostsRunsOnTheRelaysOrigin(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, func(w http.ResponseWriter, req *http.Request) {
		for _, name := range []string{"Set-Cookie", "Location", "Refresh", "Link", "Service-Worker-Allowed", "Clear-Site-Data",
			"Content-Security-Policy", "X-Content-Type-Options", "Www-Authenticate", "Alt-Svc", "Access-Control-Allow-Origin"} {
			w.Header().Set(name, "hostile")
		}
		w.Header().Set("Content-Type", req.FormValue("type"))
		code, _ := strconv.Atoi(req.FormValue("code"))
		w.WriteHeader(max(code, http.StatusOK))
		_, _ = fmt.Fprint(w, "<script>hostile</script>", req.Header.Get("Cookie"), req.Header.Get("Authorization"))
	}).URL()

	for _, path := range []string{"", "static/main.js", "static/", "static/../index.html"} {
		if got := r.get(link + path); strings.Contains(got.body, "hostile") || path == "" && !strings.Contains(got.body, "<title>Diorama") {
			t.Errorf("%q is not the relay's own: %+v", path, got)
		}
	}
	for _, path := range []string{"index.html?type=text/html", "assets/a?type=image/svg%2Bxml", "assets/a.js?type=text/javascript", "a?type=",
		"a?type=model/x3d%2Bxml", "a?type=text/plain,text/html", "socket?type=text/html&code=403", "a?type=text/html&code=401", "a?code=302"} {
		got := r.get(link+path, "Cookie", "secret", "Authorization", "secret")
		kind := got.header.Get("Content-Type")
		if kind != "application/octet-stream" && kind != "text/plain; charset=utf-8" || got.code/100 == 3 ||
			got.header.Get("X-Content-Type-Options") != "nosniff" || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "sandbox;") ||
			strings.Contains(fmt.Sprint(got.header), "hostile") || strings.Contains(got.body, "secret") {
			t.Errorf("%s: %+v", path, got)
		}
	}
}

func TestAWorldHasOneAddress(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, named("host")).URL()
	cut := strings.LastIndex(link, "/w/") + 3
	for _, other := range []string{
		fmt.Sprintf("%s%%%02X%s", link[:cut], link[cut], link[cut+1:]), link[:cut-2] + "%77/" + link[cut:], link[:cut] + link[cut+1:],
	} {
		if got := r.get(other); got.code != http.StatusNotFound {
			t.Errorf("%s, where the client would pin no key, answers %d", other, got.code)
		}
	}
	if got := r.get(strings.TrimSuffix(link, "/")); got.header.Get("Location") != "./"+link[cut:] {
		t.Errorf("with no slash: %+v", got)
	}
	unknown := LinkTo(r.address.URL, newKey().Public().(ed25519.PublicKey))
	if got := r.get(unknown); got.code != http.StatusServiceUnavailable || !strings.Contains(got.body, "No one is hosting") {
		t.Errorf("with no host: %+v", got)
	}
	if _, reason := r.socket(unknown, ""); !strings.Contains(reason, "No one is hosting") {
		t.Errorf("a socket with no host was told %q", reason)
	}
}

func TestUploadsAndTheirRefusalsGetThrough(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, func(w http.ResponseWriter, req *http.Request) {
		size, err := io.Copy(io.Discard, http.MaxBytesReader(w, req.Body, 1<<20))
		if err != nil {
			http.Error(w, "too large", http.StatusRequestEntityTooLarge)
			return
		}
		_, _ = fmt.Fprint(w, size)
	}).URL()
	for size, want := range map[int]string{0: "0", 1 << 20: "1048576", 1<<20 + 9: "too large\n", 2 << 20: "too large\n"} {
		if got, err := r.send(http.MethodPost, link+"upload/a/b", strings.Repeat("x", size)); err != nil || got.body != want {
			t.Errorf("%d bytes: %+v, %v", size, got, err)
		}
	}
}

func TestOneAddressCannotTakeEveryTurn(t *testing.T) {
	r, asked, release := newRig(t, func(o *Options) { o.Door = door.New(loopback(), 0) }), make(chan struct{}, 2*maxRequestsFrom), make(chan struct{})
	link := r.host(newKey(), 1, func(_ http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/slow" {
			asked <- struct{}{}
			<-release
		}
	}).URL()
	var greedy sync.WaitGroup
	for range cap(asked) {
		greedy.Go(func() {
			if got, err := r.send(http.MethodGet, link+"slow", "", "X-Forwarded-For", "192.0.2.1"); err != nil || got.code != http.StatusOK {
				t.Errorf("one that had to wait got %+v, %v", got, err)
			}
		})
	}
	playtest.Eventually(t, "it has its share", func() bool { return len(asked) >= maxRequestsFrom })
	if got := r.get(link+"quick", "X-Forwarded-For", "192.0.2.2"); got.code != http.StatusOK || len(asked) != maxRequestsFrom {
		t.Errorf("another address got %+v, while the first had %d turns", got, len(asked))
	}
	close(release)
	greedy.Wait()
}

func TestAPageFromElsewhereCanReadAWorldsFiles(t *testing.T) {
	r := newRig(t, nil)
	got := r.get(r.host(newKey(), 1, named("terrain")).URL()+"assets/a", "Origin", "http://192.0.2.1:9701")
	if got.body != "terrain" || got.header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("got %+v", got)
	}
}

func TestHalfAFileIsNotAFile(t *testing.T) {
	r := newRig(t, nil)
	link := r.host(newKey(), 1, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(make([]byte, 100_000))
		panic(http.ErrAbortHandler)
	}).URL()
	if got, err := r.send(http.MethodGet, link+"assets/a", ""); err == nil && got.code == http.StatusOK {
		t.Errorf("%d bytes passed for the whole", len(got.body))
	}
}

func TestADownloadEndsWhenItsFrozenHostIsReplaced(t *testing.T) {
	r, world := newRig(t, nil), newKey()
	link := r.host(world, 1, func(w http.ResponseWriter, req *http.Request) {
		_, _ = w.Write(make([]byte, 100_000))
		<-req.Context().Done()
	}).URL()
	request, _ := http.NewRequestWithContext(r.ctx, http.MethodGet, link+"assets/a", nil)
	response, err := http.DefaultTransport.RoundTrip(request)
	r.must(err)
	defer response.Body.Close()
	r.host(world, 2, named("new"))
	if size, err := io.Copy(io.Discard, response.Body); err == nil || r.ctx.Err() != nil {
		t.Errorf("it ended after %d bytes with %v", size, err)
	}
}

func TestAHostIsSlowedToItsRate(t *testing.T) {
	const rate, size = 200_000, 500_000
	r := newRig(t, func(o *Options) { o.Limits.Rate = rate })
	link := r.host(newKey(), 1, named(strings.Repeat("x", size))).URL()
	// A second's worth may come at once. No machine is so slow that this bound fails.
	began := time.Now()
	if got, took := r.get(link+"assets/a"), time.Since(began); len(got.body) != size || took < (size-rate)*time.Second/rate {
		t.Errorf("%d bytes came in %v", len(got.body), took)
	}
}

func loopback() door.Proxies { return door.Proxies{netip.MustParsePrefix("127.0.0.1/32")} }

// Those behind a proxy that is not trusted must not pass for people at the host's own machine.
func TestAHostSeesThePlayersOwnAddress(t *testing.T) {
	for behindProxy, want := range map[bool]string{true: "[2001:db8::7]:0", false: "0.0.0.0:0"} {
		t.Run(fmt.Sprint("behind a proxy: ", behindProxy), func(t *testing.T) {
			r := newRig(t, func(o *Options) {
				if behindProxy {
					o.Door = door.New(loopback(), 0)
				}
			})
			link := r.host(newKey(), 1, func(w http.ResponseWriter, req *http.Request) { _, _ = io.WriteString(w, req.RemoteAddr) })
			if got := r.get(link.URL()+"a", "X-Forwarded-For", "192.0.2.1, 2001:db8::7"); got.body != want {
				t.Errorf("it saw %q, want %q", got.body, want)
			}
		})
	}
}

func TestLimitsHoldForEachAddressAndEachHost(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Door, o.Limits.Players = door.New(loopback(), 2), 6 })
	link := r.host(newKey(), 1, named("in")).URL()
	first, _ := r.socket(link, "2001:db8::1")
	for i, step := range []struct{ from, want string }{
		{"2001:db8::2", "in"}, {"2001:db8::3", "Too many players are connected from your address."}, {"192.0.2.1", "in"},
		{"", "in"}, {"", "in"}, {"", "in"}, {"192.0.2.2", "This world has all the players that the relay allows it."},
	} {
		if _, got := r.socket(link, step.from); got != step.want {
			t.Errorf("socket %d, from %q: %s, want %s", i, step.from, got, step.want)
		}
	}
	if _, got := r.socket(r.host(newKey(), 1, named("in")).URL(), "192.0.2.2"); got != "in" {
		t.Errorf("one full world keeps players out of another: %s", got)
	}
	_ = first.CloseNow()
	playtest.Eventually(t, "its place is free", func() bool {
		_, got := r.socket(link, "2001:db8::3")
		return got == "in"
	})
}
