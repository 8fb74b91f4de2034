package host

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// Cluster is what a host that is one node of several needs from the rest. Any error of its methods
// has stopped the node's journal.
type Cluster interface {
	Leases
	Custody
	Directory
	Feed
	Router
}

// Leases says which node runs each scene. An instance counts as one, by its key.
type Leases interface {
	// Owner returns the node that has a scene, after giving it to one if none had.
	Owner(scene string) (store.Member, error)
	// Release gives a scene up.
	Release(scene string) error
	// Seated returns how many players other than one are in a scene or on their way to it.
	Seated(scene, except string) (int, error)
	// Mailed has [Host.Wake] called at a scene's owner, once what has been submitted is durable.
	Mailed(scene string)
	// Overloaded reports whether another node should have this one's next scene.
	Overloaded() bool
}

// Custody keeps each character at one node. Letters are events that wait for their player.
type Custody interface {
	// Hold takes a character, unless another node has it, and returns the scene noted for it.
	Hold(store.Presence) (held bool, scene string, letters [][]byte, err error)
	// Moved notes a held character's scene.
	Moved(character, scene string)
	// Pass lets go of a character who is bound for a scene elsewhere.
	Pass(character, scene string, letters [][]byte) error
	// Drop lets go of one who has left.
	Drop(character string) error
	// Oust has [Host.Evict] called at the node that holds a character.
	Oust(character string, why store.Ouster) error
}

// Directory knows the players of all nodes.
type Directory interface {
	Named(name string) (p store.Presence, found bool, err error)
	// Everyone returns a list that must not be changed.
	Everyone() []store.Presence
	// Post has [Host.Deliver] called at a player's node, once what has been submitted is durable.
	Post(character string, e *wire.Event)
	// Broadcast has it called for every player of the other nodes.
	Broadcast(e *wire.Event) error
}

// Feed is the changes that all nodes make to the shared state, in one order.
type Feed interface {
	// CatchUp gives apply those that it has not had yet. It reads in tx or, with none, at once.
	CatchUp(tx *store.Tx, apply func(changed map[string]string)) error
	// TakeTurn is CatchUp that also keeps other nodes from making any until tx is over.
	TakeTurn(tx *store.Tx, apply func(changed map[string]string))
	// Changed has [Host.CatchUp] called at the other nodes, once what has been submitted is durable.
	Changed()
}

// Router sends players to other nodes.
type Router interface {
	// Route returns the address of a node, for a player who has asked this one for a host name.
	Route(to store.Member, via string) string
	// Successors has no more scenes given to this node, and returns those that will outlast it.
	Successors() []store.Member
}

// StartNode is [Start] for a node of a cluster. It wakes no scene.
func StartNode(program *script.Program, node *store.Node, cluster Cluster, options Options) (*Host, error) {
	h := newHost(program, node.Journal, options)
	h.cluster, h.epoch, h.roster.elsewhere = cluster, node.Epoch, cluster
	if h.CatchUp() != nil {
		return nil, h.Journal.Close()
	}
	return h, nil
}

// CatchUp takes in what other nodes have changed in the shared state.
func (h *Host) CatchUp() error { return h.cluster.CatchUp(nil, h.follow) }

// catchUp goes with each reading of what another node may have written, so that no handler sees an
// effect here before its cause in the shared state.
func (h *Host) catchUp(tx *store.Tx) {
	if h.cluster != nil {
		_ = h.cluster.CatchUp(tx, h.follow) // an error fails the transaction
	}
}

// Wake has a scene collect its mail and see to its timers and conditions. If another node owns it,
// Wake only returns that node.
func (h *Host) Wake(scene string) (elsewhere *store.Member) {
	instance, defined := h.program.World.InstanceAt(scene)
	if !defined {
		return nil
	}
	s, elsewhere, _ := h.stageFor(instance) // an error has stopped the host
	if s == nil {
		return elsewhere
	}
	// The stage may act on its mail before the move is durable, since its own commits come later.
	h.Journal.Submit(func(tx *store.Tx) {
		defer s.unpin()
		mail := tx.CollectMail(scene)
		h.catchUp(tx)
		s.deliver(mail...)
	}, nil)
	return nil
}

// Deliver gives an event to a character, and reports whether they are connected to this node.
func (h *Host) Deliver(character string, e *wire.Event) bool {
	s := h.roster.with(character)
	return s != nil && s.post(e)
}

// hold takes the session's character from whichever node has it, or returns why it cannot.
func (s *session) hold() *parting {
	// A node that does not answer loses its lease, and so the character, well within this.
	const patience, longestPause = 12 * time.Second, 250 * time.Millisecond
	cluster, began := s.host.cluster, time.Now()
	for pause := 10 * time.Millisecond; time.Since(began) < patience; pause = min(2*pause, longestPause) {
		held, scene, letters, err := cluster.Hold(store.Presence{ID: s.who.ID, Name: s.who.Name, Owner: s.who.Owner})
		if held {
			s.held, s.noted = true, scene
			for _, letter := range letters {
				if e := new(wire.Event); proto.Unmarshal(letter, e) == nil {
					s.carried = append(s.carried, e)
				}
			}
			return nil
		}
		if err != nil || cluster.Oust(s.who.ID, store.Replaced) != nil {
			break
		}
		time.Sleep(pause)
		if why := s.eviction(); why != nil {
			return why
		}
	}
	return s.host.unavailable()
}

// redirect sends the player after their character, who is bound for a scene at another node.
func (s *session) redirect(to store.Member, scene string) {
	var letters [][]byte
	for _, e := range append(s.carried, s.seal()...) {
		// The client sends its unanswered commands again, and is answered there.
		if letter, err := proto.Marshal(e); err == nil && e.GetDone() == nil {
			letters = append(letters, letter)
		}
	}
	if s.held = false; s.host.cluster.Pass(s.who.ID, scene, letters) != nil {
		s.end(s.host.unavailable())
		return
	}
	s.end(s.sendTo(to))
}

func (s *session) sendTo(node store.Member) *parting {
	packet, _ := wire.Pack(&wire.Event{Kind: &wire.Event_Redirect{Redirect: &wire.Redirect{Address: s.host.cluster.Route(node, s.via)}}}) // a URL is clean
	s.conn.Send(packet)
	return &parting{code: socket.CloseGoingAway, reason: "The world goes on at another node."}
}

// drain stops the host and sends its players to the successors, without the script seeing them leave.
func (h *Host) drain(successors []store.Member) error {
	guests, err := h.HandOver()
	if err != nil {
		guests.TurnAway()
		return err
	}
	for i, s := range guests.sessions {
		why := s.sendTo(successors[i%len(successors)])
		s.conn.Close(why.code, why.reason)
	}
	return nil
}
