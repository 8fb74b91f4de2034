// Package host runs a world: a goroutine for each scene that is awake, with its clock, its sockets,
// and the rule that no player hears of a change before it is durable.
package host

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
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
	// ByHand starts no goroutines for scenes, which move only in [Host.Step], and makes chance repeat.
	ByHand bool
	// OnFault, if set, is given every failure of a script, in place of the log.
	OnFault func(error)
}

// Host is a running world. If its journal stops, what it holds may differ from what is stored, so
// it must be stopped and another started.
type Host struct {
	Journal *store.Journal

	program *script.Program
	options Options
	stages  map[string]*stage // every scene, by id
	shared  shared
	roster  roster
	faults  faultLog
	running sync.WaitGroup
}

// Start loads a world's state and wakes the scenes that have timers.
func Start(program *script.Program, st *store.Store, options Options) (*Host, error) {
	h := &Host{Journal: st.Journal(), program: program, options: options, stages: map[string]*stage{}}
	h.roster.init()
	var records map[string][]world.Record
	if err := h.Journal.Do(func(tx *store.Tx) { records = tx.Records(); h.shared.load(tx.Shared()) }); err != nil {
		return nil, errors.Join(err, h.Journal.Close())
	}
	for i, def := range program.World.Order {
		chance := rand.NewPCG(rand.Uint64(), rand.Uint64())
		if options.ByHand {
			chance.Seed(uint64(i), 0)
		}
		s := newStage(h, def, records[def.ID], rand.New(chance))
		if h.stages[def.ID] = s; def.Watchful() {
			h.shared.watchers = append(h.shared.watchers, s)
		}
	}
	for _, s := range h.stages {
		if world.HasTimers(s.records) {
			s.post(func() {})
		}
	}
	return h, nil
}

// Join brings a player in on a socket, which the host owns from now on. If the character is being
// played on another, Join closes that one first.
func (h *Host) Join(conn *socket.Conn, who account.Identity, hello *wire.Hello) {
	s := newSession(h, conn, who, hello)
	for older := h.roster.claim(s); older != nil; older = h.roster.claim(s) {
		older.evict()
		<-older.gone
	}
	// The journal's order puts this reading after the older session's last write.
	var record []byte
	err := h.Journal.Do(func(tx *store.Tx) { record = tx.Character(who.ID) })
	if err != nil {
		s.end(restarting())
		return
	}
	character, err := h.program.World.LoadCharacter(who.ID, who.Name, record)
	if err != nil {
		h.options.Log.Error("A player cannot join", "error", err)
		s.end(&parting{wire.CloseRefused, "This character's saved data is damaged."})
		return
	}
	s.welcome(character)
	s.travel(character)
}

// parting is how a socket is closed.
type parting struct {
	code   int
	reason string
}

func restarting() *parting { return &parting{socket.CloseRestart, "The world is restarting."} }

// Stop saves where everyone is and closes their sockets with a reason. It returns the error that
// stopped the journal, if one did.
func (h *Host) Stop(reason string) error {
	for _, s := range h.stages {
		s.stop(&parting{socket.CloseRestart, reason})
	}
	h.running.Wait()
	return h.Journal.Close()
}

// Step moves a host that runs by hand to a time, and lets all that is then due settle.
func (h *Host) Step(now time.Time) error {
	// Scenes that send a player or an event back and forth for ever get no further than this.
	const maxRounds = 20
	for busy, round := true, 0; busy && round < maxRounds; round++ {
		busy = false
		for _, def := range h.program.World.Order {
			if s := h.stages[def.ID]; s.awake() {
				s.step(now)
			}
		}
		if h.Journal.Durable() < h.Journal.Tail() {
			if err := h.Journal.Sync(); err != nil {
				return err
			}
		}
		for _, def := range h.program.World.Order {
			h.stages[def.ID].release()
		}
		for _, s := range h.stages {
			busy = busy || s.hasMail()
		}
	}
	return nil
}

// Eval evaluates code in a scene as a transaction, and gives its result as JSON to done, on that
// scene's goroutine.
func (h *Host) Eval(scene, code string, done func(result string, err error)) {
	s := h.stages[scene]
	if s == nil {
		done("", fmt.Errorf("there is no scene %q%s", scene, words.Hint(scene, maps.Keys(h.stages))))
		return
	}
	posted := s.post(func() {
		result, err := "", errors.New("the scene's saved data is damaged")
		if s.scene != nil {
			err = s.scene.Try(s.now, func(tx *world.Tx) (err error) {
				result, err = s.runner.Eval(tx, scene, code)
				return err
			})
		}
		done(result, err)
	})
	if !posted {
		done("", store.ErrClosed)
	}
}

// faultLog keeps a handler that fails over and over from filling the log.
type faultLog struct {
	mu   sync.Mutex
	seen map[string]time.Time
}

func (h *Host) report(scene string, err error) {
	const quiet, maxSeen = 10 * time.Second, 1000
	if h.options.OnFault != nil {
		h.options.OnFault(err)
		return
	}
	l := &h.faults
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seen == nil || len(l.seen) > maxSeen {
		l.seen = map[string]time.Time{}
	}
	if message := err.Error(); time.Since(l.seen[message]) > quiet {
		l.seen[message] = time.Now()
		h.options.Log.Error(message, "scene", scene)
	}
}
