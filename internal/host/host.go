// Package host runs a world: a goroutine for each scene that is awake, with its clock, its sockets,
// and the rule that no player hears of a change before it is durable.
package host

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/meter"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// Command is a text command that a Go program adds.
type Command struct {
	Help string
	Run  func(tx *world.Tx, player, rest string) error
}

// Options is what a host needs besides its script and its store.
type Options struct {
	Desk     *account.Desk
	Log      *slog.Logger
	Commands map[string]Command // by the key of their first word
	// Meter counts what happens. The default is one that no one reads.
	Meter *meter.Meter
	// SaveSnapshot is for the owner's order.
	SaveSnapshot func(ctx context.Context, name string) error
	// Console, if set, is open to owners.
	Console Console
	// ByHand starts no goroutines for scenes, which move only in [Host.Step], and makes chance repeat.
	ByHand bool
	// OnFault, if set, is given every failure of a script, in place of the log.
	OnFault func(error)
	// Rest is how long an empty scene stays in memory. The default is half a minute.
	Rest time.Duration
	// Roams says that the world is served in other places too, so clients expect a brisker heartbeat.
	Roams bool
	// Chance, if set, gives the source of an instance's random numbers.
	Chance func(instance string) rand.Source
}

// Host is a running world. If its journal stops, what it holds may differ from what is stored, so
// it must be stopped and another started.
type Host struct {
	Journal *store.Journal

	program *script.Program
	options Options
	cluster Cluster // nil unless the host is one node of several
	epoch   int64   // of that node
	stages  stages
	guests  atomic.Pointer[Guests] // set by HandOver
	shared  shared
	roster  roster
	faults  faultLog
	running sync.WaitGroup
}

// Start loads a world's state and wakes the scenes that have timers.
func Start(program *script.Program, st *store.Store, options Options) (*Host, error) {
	h := newHost(program, st.Journal(), options)
	var timed []string
	if h.Journal.Do(func(tx *store.Tx) { timed = tx.ScenesWithTimers(); h.shared.write(tx.Shared()) }) != nil {
		return nil, h.Journal.Close()
	}
	// A scene's conditions hold whether or not anyone has been there.
	var waking []*stage
	for i, key := range append(timed, h.Watchful()...) {
		if instance, defined := program.World.InstanceAt(key); defined {
			s, _, _ := h.stageFor(instance) // which only fails in a cluster
			if s.unpin(); i < len(timed) {
				waking = append(waking, s)
			}
		}
	}
	for _, s := range waking {
		s.nudge()
	}
	return h, nil
}

func newHost(program *script.Program, journal *store.Journal, options Options) *Host {
	if options.Rest = cmp.Or(options.Rest, defaultRest); options.Meter == nil {
		options.Meter = meter.New()
	}
	h := &Host{
		Journal: journal, program: program, options: options,
		stages: stages{byKey: map[string]*stage{}, watchers: map[*stage]bool{}},
		shared: shared{values: map[string]versioned{}},
		roster: roster{world: program.World, byID: map[string]*session{}, byName: map[string]*session{}},
	}
	h.shared.clock.Store(1) // which no stage has seen
	return h
}

// Watchful returns the scenes that have conditions, and so must always be running somewhere.
func (h *Host) Watchful() (scenes []string) {
	for _, def := range h.program.World.Order {
		if def.Watchful() {
			scenes = append(scenes, def.ID)
		}
	}
	return scenes
}

// Join brings a player in on a socket, which the host owns from now on. If the character is being
// played on another, Join closes that one first.
func (h *Host) Join(conn *socket.Conn, who account.Identity, hello *wire.Hello) {
	h.JoinVia("", conn, who, hello)
}

// JoinVia is [Host.Join] for a player who asked for a host name, which may be a load balancer's.
func (h *Host) JoinVia(hostName string, conn *socket.Conn, who account.Identity, hello *wire.Hello) {
	s := newSession(h, conn, who, hello)
	s.via = hostName
	s.join()
}

// parting is how a socket is closed.
type parting struct {
	code    int
	reason  string
	briefly bool // the player is to stay, under the next host
}

func restarting() *parting {
	return &parting{code: socket.CloseRestart, reason: "The world is restarting."}
}

// Stop saves where everyone is, and sends them to another node or closes their sockets with a reason.
// It returns the error that stopped the journal, if one did.
func (h *Host) Stop(reason string) error {
	if h.cluster != nil {
		if successors := h.cluster.Successors(); len(successors) > 0 {
			return h.drain(successors)
		}
	}
	return h.stop(&parting{code: socket.CloseRestart, reason: reason})
}

func (h *Host) stop(why *parting) error {
	h.stages.stop(why)
	h.running.Wait()
	return h.Journal.Close()
}

// Step moves a host that runs by hand to a time, and lets all that is then due settle.
func (h *Host) Step(now time.Time) error {
	// Scenes that send a player or an event back and forth for ever get no further than this.
	const maxRounds = 20
	for busy, round := true, 0; busy && round < maxRounds; round++ {
		busy = false
		for _, s := range h.stages.list() {
			if s.awake() {
				s.step(now)
			}
		}
		if h.Journal.Durable() < h.Journal.Tail() {
			if err := h.Journal.Sync(); err != nil {
				return err
			}
		}
		for _, s := range h.stages.list() {
			s.release()
		}
		for _, s := range h.stages.list() {
			busy = busy || s.hasMail()
		}
	}
	return nil
}
