package host

import (
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/replica"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// session is one socket's time in the world. It belongs to the stage that it is in, or between
// stages to whoever is passing it on. It is that scene's [world.Client].
type session struct {
	// What each tick reads comes first.
	conn                   *socket.Conn
	viewer                 *replica.Viewer
	stage                  *stage
	player                 *world.Player // nil between scenes
	spokeAt                int64         // the tick of the last frame
	reportedAt             time.Time
	slot                   int32
	framesSent, framesSeen uint16
	hasMail                atomic.Bool

	host     *Host
	who      account.Identity
	hello    *wire.Hello
	adopted  bool // the client has had its Welcome, from the last host
	index    int  // in its stage's sessions
	sight    *wire.Sight
	console  *text.Console // made when it is first needed
	narrate  bool
	chat     *rate.Limiter
	standing *wire.Standing // nil if there is nothing to say
	// ticket, with the character's id, lets the player upload an avatar.
	ticket string

	character *world.Character
	carried   []*wire.Event // are told after the next arrival
	parting   *parting      // set once the session is to end

	// For a node of a cluster.
	via   string // the host name that the client asked for
	held  bool   // the node holds the character
	noted string // the scene that the other nodes take it to be in

	// What other goroutines may touch.
	lastStage atomic.Pointer[stage]
	gone      chan struct{}
	working   atomic.Bool // on a command, off the scene's goroutine
	uploading atomic.Bool
	mu        sync.Mutex
	mail      []*wire.Event
	sealed    bool
	evicted   *parting
}

func newSession(h *Host, conn *socket.Conn, who account.Identity, hello *wire.Hello) *session {
	return &session{
		conn: conn, host: h, who: who, hello: hello, sight: hello.GetSight(), narrate: hello.GetText(),
		chat: rate.NewLimiter(chatRate, chatBurst), gone: make(chan struct{}), ticket: rand.Text(),
	}
}

// whereabouts returns the stage that a session last entered, or nil. Any goroutine may read its names.
func (s *session) whereabouts() *stage {
	if s == nil {
		return nil
	}
	return s.lastStage.Load()
}

func (s *session) enter(st *stage, c *world.Character) {
	profile := encodeProfile(s.host.program.World.Profile(c))
	player, carried := &world.Player{Character: c, Owner: s.who.Owner, Blocked: s.standing.GetBlocked()}, s.carried
	s.stage, s.player, s.character, s.carried, s.slot = st, player, c, nil, st.crowd.Add(c.Pose(), profile)
	s.reportedAt = st.now
	s.lastStage.Store(st)
	if h := s.host; h.cluster != nil && s.noted != st.key {
		h.cluster.Moved(s.who.ID, st.key)
		s.noted, st.ledger.ticket = st.key, h.Journal.Tail()
	}
	st.sockets.Add(s.conn, s, st.now)
	st.scene.Enter(player, s, s.slot, st.now)
	for _, e := range carried {
		s.Tell(e)
	}
}

// Tell implements [world.Client].
func (s *session) Tell(e *wire.Event) {
	if s.player == nil {
		s.carried = append(s.carried, e)
		return
	}
	if s.standing != nil || e.GetStanding() != nil {
		if e = s.screen(e); e == nil {
			return
		}
	}
	if s.narrate || s.console != nil && e.GetDone() != nil {
		s.text().Hear(s.stage.scene, s.player, e)
	} else if text.Opens(e) || s.console != nil && e.GetScene() != nil {
		s.text().Overhear(s.stage.scene, s.player, e)
	}
	if done := e.GetDone(); done != nil {
		if s.holdLines(); done.GetRefused() {
			s.player.NoteUndone(done.GetSeq())
		}
	}
	s.stage.hold(s, e)
	if e.GetScene() != nil {
		s.stage.holdStep(s, stepWatch)
	}
}

// text returns the session's console, and sees to it that the lines which it writes are sent.
func (s *session) text() *text.Console {
	if s.console == nil {
		extra := map[string]string{}
		if s.who.Owner {
			extra = ownersCommands()
		}
		for name, command := range s.host.options.Commands {
			extra[name] = command.Help
		}
		s.console = text.NewConsole(&s.host.roster, extra)
	}
	if n := len(s.stage.narrated); n == 0 || s.stage.narrated[n-1] != s {
		s.stage.narrated = append(s.stage.narrated, s)
	}
	return s.console
}

func (s *session) holdLines() {
	if s.console == nil {
		return
	}
	if lines := s.console.Lines(); len(lines) > 0 {
		s.stage.hold(s, &wire.Event{Kind: &wire.Event_Lines{Lines: &wire.Lines{Lines: lines}}})
	}
}

// Moved implements [world.Client].
func (s *session) Moved(to wire.Pose, teleport bool) { s.stage.crowd.Move(s.slot, to, teleport) }

// Left implements [world.Client].
func (s *session) Left() {
	s.holdLines()
	s.stage.dismiss(s)
	s.stage.holdStep(s, stepMoveOn)
	s.player, s.viewer = nil, nil
}

// Lost implements [socket.Receiver].
func (s *session) Lost() { s.leave(&parting{code: socket.CloseGoingAway}) }

func (s *session) leave(why *parting) {
	if s.parting = why; why.briefly {
		s.stage.scene.Suspend(s.player, s.stage.now)
	} else {
		s.stage.scene.Leave(s.player, s.stage.now)
	}
}
