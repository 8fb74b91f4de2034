package host

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/replica"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// pollEvery is how often a scene with players reads their sockets. Reading them together costs far
// less than waking for each packet, and a command waits half of this on average.
const pollEvery = wire.Tick / 5

// stage runs one instance of a scene. Until something first happens there, it is only its records; after that, its
// goroutine sleeps whenever the scene is empty and no timer is due.
type stage struct {
	host     *Host
	def      *world.SceneDef
	instance world.Instance
	key      string // of the instance
	number   int    // in the order that stages were made

	// The way in from other goroutines.
	wake    chan struct{} // holds one
	durable chan struct{} // holds one
	pins    atomic.Int32  // callers that are about to use the stage
	mu      sync.Mutex
	// inbox is bounded by what feeds it: a visit from each session, and the timers that scenes may hold.
	inbox    []func()
	seated   int // sessions that are here or on their way
	started  bool
	stopping *parting

	// The rest belongs to the goroutine.
	records    []world.Record // are the journal's until it has reached loaded
	loaded     store.Ticket
	chance     *rand.Rand
	scene      *world.Scene
	runner     *script.Runner
	ledger     ledger
	sockets    socket.Group
	crowd      *replica.Crowd
	sessions   []*session
	now        time.Time
	before     time.Time // the now of the step before
	tick       int64     // the last, counted from the Unix epoch
	usedAt     time.Time // when it last had a visitor, or thought of retiring
	sharedSeen uint64
	stalled    bool
	outbox
}

func newStage(h *Host, instance world.Instance, chance *rand.Rand) *stage {
	s := &stage{
		host: h, def: h.program.World.Scenes[instance.Scene], instance: instance, key: instance.Key(), chance: chance,
		wake: make(chan struct{}, 1), durable: make(chan struct{}, 1),
	}
	s.ledger.stage = s
	// The reading takes its place in the journal now, before any event that is sent to this stage.
	s.loaded = h.Journal.Submit(func(tx *store.Tx) { s.records = tx.Records(s.key); h.catchUp(tx) }, nil)
	return s
}

// post has the stage's goroutine run a job, unless the host is stopping.
func (s *stage) post(job func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping != nil {
		return false
	}
	s.inbox = append(s.inbox, job)
	s.rouse()
	return true
}

// nudge has the stage take a step.
func (s *stage) nudge() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping == nil {
		s.rouse()
	}
}

func (s *stage) rouse() {
	if !s.started && !s.host.options.ByHand {
		s.host.running.Go(s.run)
	}
	s.started = true
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// deliver gives the scene events that others have saved for it.
func (s *stage) deliver(mail ...world.Record) {
	s.post(func() {
		for _, r := range mail {
			if s.scene != nil {
				_ = s.scene.Receive(r) // the same script has encoded it
			}
		}
	})
}

func (s *stage) stop(why *parting) {
	s.mu.Lock()
	started := s.started
	if s.stopping = why; started {
		s.rouse()
	}
	s.mu.Unlock()
	if started && s.host.options.ByHand {
		s.step(s.now)
	}
}

func (s *stage) awake() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.started
}

func (s *stage) hasMail() bool { return len(s.wake) > 0 }

func (s *stage) run() {
	alarm := time.NewTimer(0)
	for s.step(time.Now()) && !s.retire() {
		alarm.Reset(time.Until(s.nextStep()))
		// A finished commit lets events out at once, but does not bring the next poll forward.
		for waiting := true; waiting; {
			select {
			case <-s.durable:
				s.release()
			case <-s.wake:
				waiting = false
			case <-alarm.C:
				waiting = false
			}
		}
	}
}

// nextStep returns when the stage next has work of its own.
func (s *stage) nextStep() time.Time {
	if len(s.sessions)+len(s.held) > 0 {
		return s.now.Add(pollEvery - time.Duration(s.now.UnixNano())%pollEvery)
	}
	// The rest also bounds the wait for a timer, whose time is by the wall clock. That may be set, or
	// run on while a laptop sleeps.
	wait := s.usedAt.Add(s.host.options.Rest).Sub(s.now)
	if s.scene != nil && !s.stalled {
		if due, waiting := s.scene.NextDue(); waiting {
			wait = min(wait, due.Sub(s.now))
		}
	}
	return s.now.Add(max(wait, pollEvery))
}

// step does all that is due, and reports whether the stage goes on.
func (s *stage) step(now time.Time) bool {
	s.mu.Lock()
	jobs, stopping := s.inbox, s.stopping
	s.inbox = nil
	select {
	case <-s.wake:
	default:
	}
	s.mu.Unlock()

	s.before, s.now = s.now, now
	if len(s.sessions)+len(jobs) > 0 || s.usedAt.IsZero() {
		s.usedAt = now
	}
	if s.open(); stopping == nil {
		s.noticeStall()
	}
	for _, job := range jobs {
		job()
	}
	if stopping != nil {
		s.close(stopping)
		return false
	}
	if s.scene == nil {
		return true
	}
	if clock := s.host.shared.clock.Load(); clock != s.sharedSeen && !s.stalled {
		s.sharedSeen = clock
		s.scene.SharedChanged(now)
	}
	if s.sockets.Poll(now); !s.stalled {
		s.scene.Fire(now)
	}
	if tick := now.UnixNano() / int64(wire.Tick); tick != s.tick && len(s.sessions) > 0 {
		s.tick = tick
		began, meter := time.Now(), s.host.options.Meter
		s.advance()
		meter.Tick.Observe(time.Since(began).Seconds())
		durable := s.host.Journal.Durable() // read first, since both rise
		meter.Backlog.Set(float64(s.host.Journal.Tail() - durable))
	}
	s.release()
	if len(s.sessions) == 0 {
		s.sockets.Rest()
		s.runner.Release()
		s.crowd = nil
	}
	return true
}

// open builds the scene from its records. One whose records are damaged stays shut, and untouched.
func (s *stage) open() {
	if s.runner != nil {
		return
	}
	h := s.host
	s.runner, s.sharedSeen = h.program.Runner(), 0
	s.runner.Considerate = !h.options.ByHand && (len(h.program.World.Order) > 1 || s.def.Instances != world.Instances{})
	if h.Journal.Durable() < s.loaded && h.Journal.Sync() != nil {
		return
	}
	var err error
	s.scene, err = world.Open(h.program.World, s.def, s.records, world.Env{
		Instance: s.instance, Script: s.runner, Ledger: &s.ledger, Directory: &h.roster, Rand: s.chance,
		Report: func(err error) { h.report(s.key, err) },
	})
	if s.records = nil; err != nil {
		h.options.Log.Error("A scene cannot be opened", "error", err)
	}
}

// advance is one tick.
func (s *stage) advance() {
	// Backwards, since a session may leave.
	for i := len(s.sessions) - 1; i >= 0; i = min(i, len(s.sessions)) - 1 {
		s.sessions[i].readMail()
	}
	if !s.stalled {
		s.scene.Tick(s.now)
	}
	s.releaseDurable()
	s.crowd.Advance(uint16(s.tick))
	for _, session := range s.sessions {
		session.sendFrame()
	}
}

// admit brings a session into the scene.
func (s *stage) admit(session *session, character *world.Character) {
	if s.scene == nil {
		s.vacate()
		if s.host.Journal.Err() != nil {
			session.end(s.host.unavailable())
		} else {
			session.end(&parting{code: wire.CloseRefused, reason: "This scene's saved data is damaged."})
		}
		return
	}
	if s.crowd == nil {
		s.crowd = &replica.Crowd{Sees: s.scene.Veil()}
	}
	if s.host.options.Meter.Players.Inc(); len(s.sessions) == 0 {
		s.host.options.Meter.Scenes.Inc()
	}
	session.index, s.sessions = len(s.sessions), append(s.sessions, session)
	session.enter(s, character)
}

func (s *stage) dismiss(session *session) {
	last := s.sessions[len(s.sessions)-1]
	s.sessions[session.index], last.index = last, session.index
	s.sessions[len(s.sessions)-1], s.sessions = nil, s.sessions[:len(s.sessions)-1]
	if s.host.options.Meter.Players.Dec(); len(s.sessions) == 0 {
		s.host.options.Meter.Scenes.Dec()
	}
	s.crowd.Remove(session.slot)
	s.sockets.Remove(session.conn)
	s.vacate()
}

func (s *stage) close(why *parting) {
	for len(s.sessions) > 0 {
		s.sessions[len(s.sessions)-1].leave(why)
	}
	_ = s.host.Journal.Sync() // if it fails, what was held back is dropped
	s.release()
	s.abandonHeld(why)
	s.sockets.Rest()
	s.runner.Release()
}
