//go:build unix

package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

// fleet is a cluster of real processes.
type fleet struct {
	t        testing.TB
	world    string
	database string
	natsPort int
	nats     *natsserver.Server
	nodes    []*fleetNode
	flags    []string
	said     lockedText // by all of its nodes
}

type fleetNode struct {
	*process
	address string
	flags   []string // of its own
}

func (n *fleetNode) link() string { return "http://" + n.address + "/" }

type lockedText struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func newFleet(t testing.TB, pg *pgtest.Server, flags ...string) *fleet {
	f := &fleet{t: t, world: "testdata/towns", database: pg.NewDatabase(t), natsPort: pgtest.FreePort(t), flags: flags}
	t.Cleanup(func() {
		for _, n := range f.nodes {
			n.kill()
		}
		f.stopNATS()
		if said := f.said.String(); strings.Contains(said, pgtest.Password) || strings.Contains(said, "DATA RACE") || strings.Contains(said, "panic") {
			t.Errorf("a node gave away a password, or went wrong:\n%s", said)
		} else if t.Failed() {
			t.Log(said)
		}
	})
	return f
}

func (f *fleet) check(err error) {
	if f.t.Helper(); err != nil {
		f.t.Fatal(err)
	}
}

func natsOptions(port int) *natsserver.Options {
	return &natsserver.Options{Host: "127.0.0.1", Port: port, Username: "keeper", Password: pgtest.Password, NoLog: true, NoSigs: true}
}

// serveNATS is the command "nats-server PORT", for measuring NATS apart from the test.
func serveNATS() {
	port, _ := strconv.Atoi(os.Args[1])
	server, err := natsserver.NewServer(natsOptions(port))
	if err != nil {
		panic(err)
	}
	server.Start()
	server.WaitForShutdown()
}

func (f *fleet) startNATS() {
	var err error
	f.nats, err = natsserver.NewServer(natsOptions(f.natsPort))
	f.check(err)
	if f.nats.Start(); !f.nats.ReadyForConnections(time.Minute) {
		f.t.Fatal("NATS did not start")
	}
}

func (f *fleet) stopNATS() {
	if f.nats != nil {
		f.nats.Shutdown()
		f.nats.WaitForShutdown()
	}
}

func (f *fleet) command(address string, flags ...string) *exec.Cmd {
	cmd := exec.Command("diorama", slices.Concat([]string{
		"serve", f.world, "--listen", address, "--database", f.database,
		"--nats", fmt.Sprintf("nats://keeper:%s@127.0.0.1:%d", pgtest.Password, f.natsPort),
	}, f.flags, flags)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GORACE=atexit_sleep_ms=0"), &f.said
	return cmd
}

// start starts a node, or starts it again at the same address.
func (f *fleet) start(n *fleetNode) {
	var err error
	n.process, err = launch(f.command(n.address, n.flags...))
	f.check(err)
}

func (f *fleet) grow(count int, flags ...string) {
	for range count {
		n := &fleetNode{address: fmt.Sprint("127.0.0.1:", pgtest.FreePort(f.t)), flags: flags}
		f.start(n)
		f.nodes = append(f.nodes, n)
	}
}

func (f *fleet) signal(n *fleetNode, signal syscall.Signal) { f.check(n.Process.Signal(signal)) }

// ask returns the one value of a query, or "".
func (f *fleet) ask(query string, args ...any) string {
	conn, err := pgx.Connect(f.t.Context(), f.database)
	f.check(err)
	defer conn.Close(f.t.Context())
	var value []byte
	if err := conn.QueryRow(f.t.Context(), query, args...).Scan(&value); !errors.Is(err, pgx.ErrNoRows) {
		f.check(err)
	}
	return string(value)
}

// owner returns the node that has a scene's lease, or nil.
func (f *fleet) owner(scene string) *fleetNode {
	link := f.ask(`SELECT internal FROM leases JOIN nodes USING (epoch) WHERE scene = $1`, []byte(scene))
	if i := slices.IndexFunc(f.nodes, func(n *fleetNode) bool { return n.link() == link }); i >= 0 {
		return f.nodes[i]
	}
	return nil
}

func (f *fleet) until(what string, met func() bool) {
	f.t.Helper()
	playtest.Eventually(f.t, what, met)
}

// balance gives each connection to the next node that takes it, knowing nothing of HTTP.
func (f *fleet) balance(listener net.Listener) {
	for next := 0; ; {
		in, err := listener.Accept()
		if err != nil {
			return
		}
		var out net.Conn
		for try := 0; out == nil && try < len(f.nodes); try++ {
			next++
			out, _ = net.Dial("tcp", f.nodes[next%len(f.nodes)].address)
		}
		if out == nil {
			_ = in.Close()
			continue
		}
		pour := func(to, from net.Conn) {
			_, _ = io.Copy(to, from)
			_ = to.Close()
		}
		go pour(in, out)
		go pour(out, in)
	}
}

// citizen is a player who remembers all that they have read, and each break of their link.
type citizen struct {
	*client.Client
	fleet *fleet
	key   ed25519.PrivateKey
	read  lockedText
	mark  int        // how much of it came before the last command
	lost  lockedText // but for silence, which a busy machine can cause
}

func (f *fleet) enter(link string, o client.Options) (*citizen, error) {
	if o.Key == nil {
		_, o.Key, _ = ed25519.GenerateKey(nil) // the system's random source does not fail
	}
	c := &citizen{fleet: f, key: o.Key}
	o.Text = true
	o.OnEvent = func(e *wire.Event) {
		for _, line := range e.GetLines().GetLines() {
			_, _ = fmt.Fprintln(&c.read, line)
		}
	}
	o.OnLink = func(lost error) {
		if lost != nil && !strings.Contains(lost.Error(), "silent") {
			_, _ = fmt.Fprintln(&c.lost, lost)
		}
	}
	conn, err := client.Dial(f.t.Context(), link)
	if err == nil {
		c.Client, err = conn.Join(f.t.Context(), o)
	}
	if err == nil {
		f.t.Cleanup(c.Close)
	}
	return c, err
}

// join brings in a new player, and has them walk to a town.
func (f *fleet) join(link, name, town string) *citizen {
	c, err := f.enter(link, client.Options{Name: name})
	f.check(err)
	c.goTo(town)
	return c
}

// do runs a line, and returns what the player has read since it was typed.
func (c *citizen) do(line string) (read string, done bool) {
	ctx, cancel := context.WithTimeout(c.fleet.t.Context(), time.Minute)
	defer cancel()
	c.mark = len(c.read.String())
	err := c.Do(ctx, c.Line(line))
	if err != nil && !errors.Is(err, client.ErrRefused) {
		c.fleet.t.Errorf("%s: %v", line, err)
	}
	return c.read.String()[c.mark:], err == nil
}

func (c *citizen) types(line, want string) {
	c.fleet.t.Helper()
	if read, _ := c.do(line); !strings.Contains(read, want) {
		c.fleet.t.Errorf("after %q the player read\n%s\nwhich lacks %q", line, read, want)
	}
}

func (c *citizen) hears(want string) {
	c.fleet.t.Helper()
	c.fleet.until("a player read "+want, func() bool { return strings.Contains(c.read.String(), want) })
}

func (c *citizen) scene() (id string) {
	c.View(func(m *client.Mirror) { id = m.Scene.GetId() })
	return id
}

func (c *citizen) goTo(town string) {
	c.fleet.until("a player got to "+town, func() bool {
		if c.scene() != town {
			c.do("go " + town)
		}
		return c.scene() == town
	})
}

// audit is what the bank of a town knows.
type audit struct{ world, town, player, rung, trades int }

func (c *citizen) audit() (a audit) {
	c.fleet.until("the bank answered", func() bool {
		read, _ := c.do("audit bank")
		_, figures, _ := strings.Cut(read, "Audit ")
		_, err := fmt.Sscanf(figures, "%d %d %d %d %d.", &a.world, &a.town, &a.player, &a.rung, &a.trades)
		return err == nil
	})
	return a
}

// count raises the world's counter, and returns its new value, or 0 if that was refused.
func (c *citizen) count() (number int, done bool) {
	read, done := c.do("count bank")
	_, figure, _ := strings.Cut(read, "Number ")
	_, _ = fmt.Sscanf(figure, "%d.", &number) // the line is lost with a link, and the command is not
	return number, done
}
