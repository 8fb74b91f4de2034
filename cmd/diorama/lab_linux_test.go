package main

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/netlab"
	"github.com/diorama-worlds/diorama/internal/playtest"
)

var bridge = flag.String("bridge", "", "the `socket` to serve, in the process that lets a test into its network")

const (
	labPort = "9701"
	// What peers say of themselves.
	hostingNow, inStep, unsure = "This peer is the host", "In step with the host", "cannot be sure"
)

// lab is a world's peers, each a process on a machine of its own, in a network that the test has made.
type lab struct {
	t     *testing.T
	door  string // the bridge's socket
	link  string // at the relay, if there is one
	relay *labPeer
	peers []*labPeer
}

func newLab(t *testing.T, peers int, relay bool) *lab {
	internet := netlab.Internet(t)
	dir, err := os.MkdirTemp("", "lab") //nolint:usetesting // A socket's path must be short.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	l := &lab{t: t, door: filepath.Join(dir, "bridge")}
	self, _ := os.Executable()
	test, _, _ := strings.Cut(t.Name(), "/")
	(&labPeer{lab: l, name: "bridge", machine: internet}).launch(self, "-test.run=^"+test+"$", "-bridge", l.door)

	args := []string{"serve", "testdata/market", "--cohosts"}
	if relay {
		l.relay = &labPeer{lab: l, name: "relay", machine: internet, args: []string{"relay", "--data", t.TempDir()}}
		l.relay.start()
		args = append(args, "--relay", l.relay.printed["Relay"])
	}
	for i := range peers {
		p := &labPeer{lab: l, name: string(rune('A' + i)), machine: internet.Machine()}
		p.args = append(slices.Clone(args), "--data", t.TempDir(), "--listen", net.JoinHostPort(p.machine.IP, labPort))
		p.start()
		l.peers, l.link, args = append(l.peers, p), p.printed["Share"], []string{"cohost", p.printed["Co-host"]}
	}
	return l
}

// serveBridge turns this process into an HTTP proxy on a Unix socket, if that is what it was started
// for. Such a socket can be reached from outside the network that the process is in.
func serveBridge(t *testing.T) {
	if *bridge == "" {
		return
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", *bridge)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Println("Data:", *bridge)
	t.Fatal(http.Serve(listener, &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL = &url.URL{Scheme: "http", Host: r.In.Host, Path: r.In.URL.Path}
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}))
}

// dialer reaches the lab's machines, or only the one with a given address.
func (l *lab) dialer(only string) client.Dialer {
	return client.Dialer{HTTPClient: &http.Client{Transport: &http.Transport{
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			if only != "" && address != only {
				return nil, errors.New("this player goes nowhere else")
			}
			return new(net.Dialer).DialContext(ctx, "unix", l.door)
		},
	}}}
}

func newLabKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

// settled waits until one peer hosts and the others are in step, and returns the host.
func (l *lab) settled() (host *labPeer) {
	l.t.Helper()
	playtest.Eventually(l.t, "the peers settled", func() bool {
		others := slices.DeleteFunc(slices.Clone(l.peers), func(p *labPeer) bool { return p.is(inStep) })
		if len(others) == 1 {
			host = others[0]
		}
		return len(others) == 1 && host.is(hostingNow) && host.followers.Load() == int32(len(l.peers)-1)
	})
	return host
}

// labPeer is a peer, and what its log says of it.
type labPeer struct {
	*process
	lab     *lab
	name    string
	machine *netlab.Machine
	args    []string

	situation atomic.Value // a string
	followers atomic.Int32
}

func (p *labPeer) page() string { return "http://" + net.JoinHostPort(p.machine.IP, labPort) + "/" }

func (p *labPeer) is(words string) bool {
	situation, _ := p.situation.Load().(string)
	return strings.Contains(situation, words)
}

func (p *labPeer) command(name string, args ...string) *exec.Cmd {
	cmd := p.machine.Command(name, args...)
	cmd.Env, cmd.Stderr = append(cmd.Env, "GORACE=atexit_sleep_ms=0"), p
	return cmd
}

func (p *labPeer) launch(name string, args ...string) {
	cmd := p.command(name, args...)
	defer time.AfterFunc(2*time.Minute, func() { _ = cmd.Cancel() }).Stop()
	var err error
	if p.process, err = launch(cmd); err != nil {
		p.lab.t.Fatal(err)
	}
	p.lab.t.Cleanup(p.process.kill)
}

func (p *labPeer) start() { p.launch("diorama", p.args...) }

// restart does not wait for the peer to be ready, which may take the others.
func (p *labPeer) restart() {
	p.process = &process{Cmd: p.command("diorama", p.args...)}
	if err := p.Start(); err != nil {
		p.lab.t.Fatal(err)
	}
	p.lab.t.Cleanup(p.process.kill)
}

// Write takes the peer's log, each line of which is written at once.
func (p *labPeer) Write(text []byte) (int, error) {
	for lines := bufio.NewScanner(strings.NewReader(string(text))); lines.Scan(); {
		line := lines.Text()
		_, _ = fmt.Fprintln(p.lab.t.Output(), time.Now().Format("05.000"), p.name, line)
		if strings.Contains(line, "DATA RACE") {
			p.lab.t.Errorf("%s has a data race", p.name)
		}
		var followers int32
		if _, count, _ := strings.Cut(line, "Co-hosts in step count="); count != "" {
			_, _ = fmt.Sscan(count, &followers)
			p.followers.Store(followers)
		} else if strings.Contains(line, "the host") || strings.Contains(line, "cut off") {
			p.situation.Store(line)
			if !strings.Contains(line, hostingNow) {
				p.followers.Store(0)
			}
		}
	}
	return len(text), nil
}

func (p *labPeer) signal(s os.Signal) {
	if err := p.Process.Signal(s); err != nil {
		p.lab.t.Fatal(err)
	}
}

func (p *labPeer) kill() {
	p.process.kill()
	p.situation.Store("")
	p.followers.Store(0)
}

func (p *labPeer) interrupt() {
	p.signal(os.Interrupt)
	if err := p.Wait(); err != nil && p.ProcessState.Exited() { // or it was too young to catch the signal
		p.lab.t.Errorf("%s ended with %v", p.name, err)
	}
	p.kill()
}

// isolate drops all of the machine's packets but those of its players.
func (p *labPeer) isolate() {
	p.machine.Run(`nft -f - <<END
table inet partition {
	chain input { type filter hook input priority filter; policy drop; iif lo accept; tcp dport ` + labPort + ` accept; }
	chain output { type filter hook output priority filter; policy drop; oif lo accept; tcp sport ` + labPort + ` accept; }
}
END`)
}

func (p *labPeer) reconnect() { p.machine.Run("nft delete table inet partition") }
