// Package cluster makes several processes one world. PostgreSQL decides who owns each scene and each
// character, and holds all that must not be lost. NATS only makes things prompt: whatever a message
// would have caused also follows from the database within a beat.
package cluster

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/version"
)

// Options says how a process joins a cluster.
type Options struct {
	NATS string // one or more URLs, with commas between
	// Internal is the URL of the world's page at this process, for the other nodes. Its host may be
	// 0.0.0.0, for the address that it reaches PostgreSQL from.
	Internal string
	// Advertise is that URL for players. The default is Internal.
	Advertise string
	Log       *slog.Logger
	// MembersChanged is called when [Cluster.Addresses] has something new to say.
	MembersChanged func()
}

// Cluster is a process's place among the nodes. It outlasts its hosts, each of which is a node with an
// epoch of its own.
type Cluster struct {
	store   *store.Store
	options Options
	bus     *bus
	node    atomic.Pointer[node] // the latest
	running sync.WaitGroup
}

// Join connects to NATS, or goes on trying to. The store is one that [store.OpenPostgres] opened.
func Join(ctx context.Context, st *store.Store, o Options) (*Cluster, error) {
	internal, err := pageAt(o.Internal, "the other nodes")
	if err != nil {
		return nil, err
	}
	if ip := net.ParseIP(internal.Hostname()); ip.IsUnspecified() {
		if ip = st.LocalIP(ctx); ip == nil {
			ip = net.IPv4(127, 0, 0, 1)
		}
		internal.Host = net.JoinHostPort(ip.String(), internal.Port())
	}
	advertised, err := pageAt(cmp.Or(o.Advertise, internal.String()), "players")
	if err != nil {
		return nil, err
	}
	o.Internal, o.Advertise = internal.String(), advertised.String()
	c := &Cluster{store: st, options: o}
	if c.bus, err = dial(o.NATS, fmt.Sprintf("%x", []byte(st.Key[ed25519.SeedSize:])), o.Log); err != nil {
		return nil, err
	}
	return c, nil
}

// pageAt keeps the address out of its error, in case it is a connection string in the wrong place.
func pageAt(address, forWhom string) (*url.URL, error) {
	page, err := url.Parse(address)
	if err != nil || page.Scheme != "http" && page.Scheme != "https" || page.Hostname() == "" || page.User != nil || page.RawQuery+page.Fragment != "" {
		return nil, fmt.Errorf("the address at which %s reach this node must look like http://10.0.0.5:9701/", forWhom)
	}
	page.Path = strings.TrimSuffix(page.Path, "/") + "/"
	return page, nil
}

// StartHost starts a host as a new node. The last one must have stopped.
func (c *Cluster) StartHost(program *script.Program, options host.Options) (*host.Host, error) {
	self := store.Member{Script: version.Current + " " + program.Hash, Address: c.options.Advertise, Internal: c.options.Internal, Inbox: rand.Text()}
	enlisted, err := c.store.Enlist(context.Background(), self)
	if err != nil {
		return nil, err
	}
	if c.node.Load() != nil {
		// If the database has been away, all nodes are starting. The first would get every scene.
		time.Sleep(time.Second / 2)
	}
	n := newNode(c, enlisted)
	if n.host, err = host.StartNode(program, enlisted, n, options); err != nil {
		return nil, err
	}
	if err := c.bus.listen(n.Inbox, n.hear); err != nil {
		return nil, errors.Join(err, n.host.Stop(""))
	}
	c.node.Store(n)
	n.start()
	c.bus.send(everyone, noteRoll, nil)
	c.options.Log.Info("This node has joined the cluster", "name", nameOf(n.Member), "epoch", n.Epoch, "nodes", len(n.Members()))
	return n.host, nil
}

// Addresses returns where players can reach the nodes.
func (c *Cluster) Addresses() []string {
	addresses := []string{c.options.Advertise}
	if n := c.node.Load(); n != nil {
		for _, m := range n.Members() {
			addresses = append(addresses, m.Address)
		}
	}
	slices.Sort(addresses)
	return slices.Compact(addresses)
}

// Stranded reports whether the other nodes are known to have gone on without this one. It asks
// them too, and a later call has their answer.
func (c *Cluster) Stranded() bool {
	n := c.node.Load()
	if n == nil {
		return false
	}
	c.bus.send(everyone, noteAsk, []byte(n.Inbox))
	return n.struck.Load()
}

// Close leaves NATS, once the last host has stopped.
func (c *Cluster) Close() {
	c.running.Wait()
	c.bus.close()
}
