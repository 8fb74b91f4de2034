package cluster

import (
	"bytes"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// maxLetters is how many events may wait to go to other nodes. Later ones are dropped.
	maxLetters = 16 << 10
	// followEvery bounds how often a node reads the shared state for being told that it has changed.
	followEvery = wire.Tick / 2
	// A node may come, be given a scene and die between two beats of the others, who then see no
	// change. So the oldest also looks for scenes without an owner after each so many.
	sweepEvery = 3
)

// node is one epoch of this process. It implements [host.Cluster], much of it by asking the store.
// Errors of the store stop the journal, and with it all the node's goroutines, so they go unchecked.
type node struct {
	*store.Node
	cluster *Cluster
	host    *host.Host
	census  census
	struck  atomic.Bool

	// What this node has to tell.
	letters chan letter
	changed signal
	mailed  *keySet
	// What it has been told.
	stale, ousting, roll, left signal
	waking                     *keySet
}

type letter struct {
	character string
	event     *wire.Event
}

func newNode(c *Cluster, enlisted *store.Node) *node {
	return &node{
		Node: enlisted, cluster: c, letters: make(chan letter, maxLetters), mailed: newKeySet(), waking: newKeySet(),
		changed: newSignal(), stale: newSignal(), ousting: newSignal(), roll: newSignal(), left: newSignal(),
		census: census{read: enlisted.Everyone},
	}
}

func (n *node) start() {
	c := n.cluster
	c.running.Go(n.keepHouse)
	c.running.Go(n.carryLetters)
	n.upon(n.changed, func() {
		if n.Journal.Sync() == nil {
			c.bus.send(everyone, noteChanged, nil)
		}
	})
	n.upon(n.mailed.filled, func() {
		if scenes := n.mailed.take(); n.Journal.Sync() == nil {
			n.waking.add(scenes...)
		}
	})
	n.upon(n.left, func() { _ = n.Letters(n.deliver) })
	n.upon(n.stale, func() {
		_ = n.host.CatchUp()
		time.Sleep(followEvery)
	})
	n.upon(n.waking.filled, func() {
		for _, scene := range n.waking.take() {
			if owner := n.host.Wake(scene); owner != nil {
				c.bus.send(owner.Inbox, noteWake, []byte(scene))
			}
		}
	})
}

// upon runs work after each signal, on a goroutine of its own.
func (n *node) upon(s signal, work func()) {
	n.cluster.running.Go(func() {
		for {
			select {
			case <-s:
				work()
			case <-n.Journal.Stopped():
				return
			}
		}
	})
}

// hear takes a message from another node.
func (n *node) hear(kind note, body []byte) {
	switch kind {
	case noteLetter:
		character, event, _ := bytes.Cut(body, []byte(" "))
		n.deliver(string(character), event)
	case noteLeft:
		n.left.raise()
	case noteWake:
		n.waking.add(string(body))
	case noteOust:
		n.ousting.raise()
	case noteChanged:
		n.stale.raise()
	case noteRoll:
		n.roll.raise()
	case noteAsk:
		inbox := string(body)
		if n.Muster() == nil && !slices.ContainsFunc(n.Members(), func(m store.Member) bool { return m.Inbox == inbox }) {
			n.cluster.bus.send(inbox, noteStruck, nil)
		}
	case noteStruck:
		n.struck.Store(true)
	}
}

// deliver gives a player a letter. One who is not here after all is sought by way of the database.
func (n *node) deliver(character string, encoded []byte) {
	if event := new(wire.Event); proto.Unmarshal(encoded, event) == nil && !n.host.Deliver(character, event) {
		_ = n.Leave(character, encoded)
	}
}

// keepHouse does at each beat all that a lost message may have left undone.
func (n *node) keepHouse() {
	var known []store.Member
	for beats := 0; ; {
		if members := n.Members(); !slices.EqualFunc(members, known, func(a, b store.Member) bool { return a.Epoch == b.Epoch }) {
			known = members
			n.sweep()
			n.cluster.options.MembersChanged()
		}
		select {
		case <-n.Beats:
			neglected, _ := n.Neglected()
			n.waking.add(neglected...)
			n.stale.raise()
			n.left.raise()
			n.evict()
			if beats++; beats%sweepEvery == 0 && len(known) > 0 && known[0].Epoch == n.Epoch {
				n.sweep()
			}
		case <-n.ousting:
			n.evict()
		case <-n.roll:
			_ = n.Muster()
		case <-n.Journal.Stopped():
			n.cluster.bus.send(everyone, noteRoll, nil)
			return
		}
	}
}

// sweep finds an owner for each scene that must have one.
func (n *node) sweep() {
	orphans, _ := n.Orphans(n.host.Watchful()...)
	n.waking.add(orphans...)
}

func (n *node) evict() {
	ousted, _ := n.Ousted()
	for character, why := range ousted {
		n.host.Evict(character, why)
	}
}

// carryLetters sends each by NATS or, if that is away or its player is between nodes, by the database.
func (n *node) carryLetters() {
	for {
		var batch []letter
		select {
		case l := <-n.letters:
			for batch = append(batch, l); len(n.letters) > 0 && len(batch) < maxLetters; {
				batch = append(batch, <-n.letters)
			}
		case <-n.Journal.Stopped():
		}
		if n.Journal.Sync() != nil {
			return
		}
		for _, l := range batch {
			event, err := proto.Marshal(l.event)
			if err != nil {
				continue // no client could be sent it either
			}
			holder, found, _ := n.Holder(l.character)
			if !found || holder.Epoch == n.Epoch || !n.cluster.bus.post(n.Inbox, holder.Inbox, slices.Concat([]byte(l.character+" "), event)) {
				_ = n.Leave(l.character, event)
			}
		}
	}
}

func (n *node) Post(character string, e *wire.Event) {
	select {
	case n.letters <- letter{character, e}:
	default:
	}
}

func (n *node) Broadcast(e *wire.Event) error {
	event, err := proto.Marshal(e)
	if err == nil {
		err = n.LeaveForOthers(event)
	}
	n.cluster.bus.send(everyone, noteLeft, nil)
	return err
}

func (n *node) Mailed(scene string) { n.mailed.add(scene) }

func (n *node) Changed() { n.changed.raise() }

func (n *node) Oust(character string, why store.Ouster) error {
	inbox, err := n.Node.Oust(character, why)
	if inbox != "" {
		n.cluster.bus.send(inbox, noteOust, nil)
	}
	return err
}

func (n *node) Everyone() []store.Presence { return n.census.get() }

func (n *node) Overloaded() bool {
	members := n.Members()
	i := slices.IndexFunc(members, func(m store.Member) bool { return m.Epoch == n.Epoch })
	return i >= 0 && slices.ContainsFunc(members, func(m store.Member) bool { return !m.Draining && m.Load+1 < members[i].Load })
}

func (n *node) Successors() []store.Member {
	if n.Drain() != nil || n.Muster() != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.Members()), func(m store.Member) bool { return m.Draining })
}
