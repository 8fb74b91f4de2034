package host

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/replica"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// frameWindow is how many frames may be unconfirmed. Buffers along the way would otherwise hide
	// minutes of backlog from the host.
	frameWindow    = 60
	defaultHorizon = 60
	// maxMail is how many events from other scenes may wait for one tick. Later ones are dropped.
	maxMail = 1024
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

// join takes the character from any older session, loads it and sends it on its way.
func (s *session) join() {
	h := s.host
	for older := h.roster.claim(s); older != nil; older = h.roster.claim(s) {
		older.evict(replaced())
		<-older.gone
	}
	if h.cluster != nil {
		if why := s.hold(); why != nil {
			s.end(why)
			return
		}
	}
	// The journal's order puts this reading after the older session's last write.
	var (
		record   []byte
		standing store.Standing
	)
	if h.Journal.Do(func(tx *store.Tx) { record, standing = tx.Entrant(s.who.ID); h.catchUp(tx) }) != nil {
		s.end(h.unavailable())
		return
	} else if standing.Banned {
		s.end(banned())
		return
	}
	character, err := h.program.World.LoadCharacter(s.who.ID, s.who.Name, record)
	if err != nil {
		h.options.Log.Error("A player cannot join", "error", err)
		s.end(&parting{code: wire.CloseRefused, reason: "This character's saved data is damaged."})
		return
	}
	if standing.Muted || standing.Blocked != nil {
		s.standing, s.carried = standingEvent(standing).GetStanding(), append(s.carried, standingEvent(standing))
	}
	s.welcome(character)
	s.travel(character)
}

func (s *session) welcome(c *world.Character) {
	profile := s.host.program.World.Profile(c)
	welcome := &wire.Welcome{Profile: profile, Seq: c.Seq, Owner: s.who.Owner, HasPassword: s.who.HasPassword, Console: s.hasConsole()}
	events := []*wire.Event{{Kind: &wire.Event_Welcome{Welcome: welcome}}, s.wardrobe(profile)}
	if s.adopted {
		events = events[1:]
	}
	for _, e := range events {
		packet, _ := wire.Pack(e) // the names are clean
		s.conn.Send(packet)
	}
	if s.hasConsole() && !s.adopted {
		if standing := s.host.options.Console.Standing(); standing != nil {
			s.carried = append(s.carried, standing)
		}
	}
	if s.who.Renamed && !s.adopted {
		s.carried = append(s.carried, world.Notice(wire.Notice_TONE_SOCIAL, fmt.Sprintf(
			"That name is taken, so you are %s. If it is yours and has a password, sign in with that.", s.who.Name)))
	}
}

// travel passes the session to the scene that its character is in.
func (s *session) travel(c *world.Character) {
	switch to, elsewhere, err := s.host.seat(c, s.hello.GetBeside()); {
	case err != nil:
		s.end(s.host.unavailable())
	case elsewhere != nil:
		s.redirect(*elsewhere, c.Key())
	case !to.post(func() { to.admit(s, c) }):
		to.vacate()
		s.end(restarting())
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

// moveOn follows Left, once the commit that took the character out of the scene is durable. Scenes
// may pass a player on as they arrive, for ever, so it cannot leave it to them to notice the end.
func (s *session) moveOn() {
	switch evicted := s.eviction(); {
	case s.parting != nil:
		s.end(s.parting)
	case evicted != nil:
		s.end(evicted)
	case !s.conn.Alive():
		s.end(&parting{code: socket.CloseGoingAway})
	default:
		s.travel(s.character)
	}
}

func replaced() *parting {
	return &parting{code: wire.CloseReplaced, reason: "This character is now being played somewhere else."}
}

func (s *session) end(why *parting) {
	h := s.host
	if !h.guests.Load().keep(s, why) {
		if s.conn.Close(why.code, why.reason); s.held {
			_ = h.cluster.Drop(s.who.ID) // after an error, the node holds nothing
		}
	}
	h.roster.remove(s)
	close(s.gone)
}

// post sends events from any goroutine, unless the session has gone to another node.
func (s *session) post(events ...*wire.Event) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.mail) < maxMail {
		s.mail = append(s.mail, events...)
	}
	s.hasMail.Store(true)
	return !s.sealed
}

// seal returns the unread mail of a session that takes no more.
func (s *session) seal() (mail []*wire.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	mail, s.mail, s.sealed = s.mail, nil, true
	return mail
}

// evict ends the session from any goroutine.
func (s *session) evict(why *parting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.evicted = cmp.Or(s.evicted, why)
	s.hasMail.Store(true)
}

func (s *session) eviction() *parting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.evicted
}

func (s *session) readMail() {
	if !s.hasMail.Load() {
		return
	}
	s.mu.Lock()
	mail, evicted := s.mail, s.evicted
	s.mail = nil
	s.hasMail.Store(false)
	s.mu.Unlock()

	s.stage.ledger.ticket = s.host.Journal.Tail() // the mail may tell of another scene's commit
	for _, e := range mail {
		s.Tell(e)
	}
	if evicted != nil {
		s.leave(evicted)
	}
}

// watch starts the pose stream, or starts it again with another sight.
func (s *session) watch() {
	if s.player == nil {
		return
	}
	limit, horizon := s.stage.def.Sight, float64(s.sight.GetHorizon())
	if !(horizon > 0) {
		horizon = defaultHorizon
	}
	s.viewer = s.stage.crowd.Watch(s.slot, replica.Sight{
		Horizon: min(horizon, limit.Horizon),
		Shown:   int(min(int64(cmp.Or(s.sight.GetShown(), wire.DefaultShown)), int64(limit.Shown))),
		Near:    int(min(int64(cmp.Or(s.sight.GetNear(), wire.DefaultNear)), int64(limit.Near))),
	})
}

func (s *session) sendFrame() {
	if s.viewer == nil || s.framesSent-s.framesSeen >= frameWindow || s.conn.Congested() {
		return
	}
	frame, tick := s.viewer.Frame(), s.stage.tick
	if frame == nil && time.Duration(abs(tick-s.spokeAt))*wire.Tick >= s.host.heartbeat() {
		frame = s.stage.crowd.Heartbeat()
	}
	if frame != nil {
		s.conn.SendNow(frame)
		s.framesSent++
		s.spokeAt = tick
	}
}

// heartbeat returns how long a socket may be quiet. One comes a little early, so that it is never late.
func (h *Host) heartbeat() time.Duration {
	if h.options.Roams {
		return wire.BriskHeartbeat - wire.Tick
	}
	return wire.Heartbeat - time.Second
}

func abs(n int64) int64 { return max(n, -n) }
