package mesh

import (
	"bufio"
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/internal/netlab"
)

// TestMain lets this program play a part on a machine of a netlab.
func TestMain(m *testing.M) {
	parts := map[string]func([]string) error{"hub": playHub, "proxy": playProxy, "callee": playCallee, "caller": playCaller}
	if part := parts[os.Getenv("MESH_PART")]; part != nil {
		fmt.Println(part(os.Args[1:]))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// playHub prints what follows the URL in its address.
func playHub([]string) error {
	key := newKey()
	hub, err := StartHub(HubOptions{Key: key, MaxNodes: 16})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", ":80")
	if err != nil {
		return err
	}
	fmt.Println((&Address{URL: new(url.URL), Key: key.Public().(ed25519.PublicKey)}).String())
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hub.Accept(w, r, netip.MustParseAddrPort(r.RemoteAddr))
	}))
}

// playProxy alone knows where relay.test is.
func playProxy([]string) error {
	listener, err := net.Listen("tcp", ":3128")
	if err != nil {
		return err
	}
	fmt.Println("ready")
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		far, err := net.Dial("tcp", netlab.Public4+":80")
		if err != nil || r.Method != http.MethodConnect || r.Host != "relay.test:80" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		near, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}))
}

func joinAt(address string) (*Node, error) {
	relay, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	n, err := Start(Options{Key: newKey(), Relay: relay})
	if err != nil {
		return nil, err
	}
	return n, n.Join(context.Background())
}

func playCallee(args []string) error {
	n, err := joinAt(args[0])
	if err != nil {
		return err
	}
	n.Handle("/echo", echo)
	fmt.Println(n.ID())
	select {}
}

// playCaller prints how its stream to the callee went. It is given time to find a direct way if it is
// expected to.
func playCaller(args []string) error {
	n, err := joinAt(args[0])
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	id, _ := ParseID(args[1])
	for again := true; again; again = args[2] != "the relay" && !n.Direct(id) && ctx.Err() == nil {
		if err := n.reach(ctx, id); err != nil {
			return err
		}
		pause(ctx, 10*time.Millisecond)
	}
	s, err := n.Dial(ctx, id, "/echo")
	if err != nil {
		return err
	}
	way, heard := "the relay", ""
	if isDirect(s.Conn()) {
		way = s.Conn().RemoteMultiaddr()[0].Value()
	}
	if err := errors.Join(s.Send(way), s.Receive(&heard)); err != nil {
		return err
	}
	fmt.Println(heard)
	select {}
}

// play starts a part, and returns the first line that it prints.
func play(t *testing.T, on *netlab.Machine, proxy, part string, args ...string) string {
	cmd := on.Command(must[string](t)(os.Executable()), args...)
	cmd.Env, cmd.Stderr = append(cmd.Env, "MESH_PART="+part, "HTTP_PROXY="+proxy), t.Output()
	out := must[io.ReadCloser](t)(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	return strings.TrimSpace(must[string](t)(bufio.NewReader(out).ReadString('\n')))
}

func TestPeersFindTheBestWay(t *testing.T) {
	// A layout places the callee and the caller, and says which way they should end up using.
	type layout func(internet *netlab.Machine) (callee, caller *netlab.Machine, way string)
	apart := func(r netlab.Router, punchable bool) layout {
		return func(internet *netlab.Machine) (_, _ *netlab.Machine, way string) {
			home := internet.Home(r)
			if way = "the relay"; punchable {
				way = home.IP
			}
			return home.Machine(), internet.Home(r).Machine(), way
		}
	}
	for name, test := range map[string]struct {
		layout       layout
		relay, proxy string
	}{
		"a hole through two NATs": {layout: apart(netlab.Router{}, true)},
		"symmetric NATs":          {layout: apart(netlab.Router{Symmetric: true}, false)},
		"one outbound port":       {layout: apart(netlab.Router{OnlyPort: 80}, false)},
		"only a proxy":            {apart(netlab.Router{OnlyPort: 3128}, false), "relay.test", "http://" + netlab.Public4 + ":3128"},
		"one home": {layout: func(internet *netlab.Machine) (_, _ *netlab.Machine, _ string) {
			home := internet.Home(netlab.Router{Symmetric: true})
			callee := home.Machine()
			return callee, home.Machine(), callee.IP
		}},
		"only IPv6": {relay: "[" + netlab.Public6 + "]", layout: func(internet *netlab.Machine) (_, _ *netlab.Machine, _ string) {
			callee, caller := internet.Machine(), internet.Machine()
			callee.Run("ip -4 address flush dev wan", "ip address add 2a0e::2/64 dev wan nodad")
			caller.Run("ip -4 address flush dev wan", "ip address add 2a0e::3/64 dev wan nodad")
			return callee, caller, "2a0e::2"
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			internet := netlab.Internet(t)
			callee, caller, want := test.layout(internet)
			relay := "http://" + cmp.Or(test.relay, netlab.Public4) + "/" + play(t, internet, "", "hub")
			if test.proxy != "" {
				play(t, internet, "", "proxy")
			}
			id := play(t, callee, test.proxy, "callee", relay)
			if got := play(t, caller, test.proxy, "caller", relay, id, want); got != want {
				t.Errorf("the caller says %q of reaching %s, want %q", got, id, want)
			}
		})
	}
}
