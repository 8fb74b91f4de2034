package host

import (
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// A player may say so many things at once, and so many a second.
	chatBurst, chatRate = 60, 3
	// A request that takes longer than this earns the scene a rest from its sender, twice as long.
	heavyRequest, longestRest = 5 * time.Millisecond, 400 * time.Millisecond
)

// Receive implements [socket.Receiver].
func (s *session) Receive(packet []byte) {
	if len(packet) > 0 && packet[0] == wire.PacketMessage {
		s.request(packet[1:])
		return
	}
	report, err := wire.ParseReport(packet)
	if err != nil {
		s.conn.Close(socket.CloseBadData, "This client sent a malformed packet.")
		return
	}
	if s.framesSent-report.Frames <= frameWindow {
		s.framesSeen = report.Frames
	}
	if report.Moved {
		s.stage.scene.Report(s.player, report.Epoch, report.Pose, s.dateReport())
	}
}

// dateReport returns the time that a report counts as sent at. Those that piled up while the scene was
// held are spread over the hold, which may have been longer than a walker can bank.
func (s *session) dateReport() time.Time {
	now := s.stage.now
	if !s.reportedAt.Before(now) && !s.host.options.ByHand {
		now = time.Now() // the hold may have been within this step
	}
	at := s.reportedAt.Add(wire.ReportEvery)
	if at.Before(s.stage.before) {
		at = s.stage.before
	}
	if at.After(now) {
		at = now
	}
	s.reportedAt = at
	return at
}

func (s *session) request(message []byte) {
	var request wire.Request
	if err := proto.Unmarshal(message, &request); err != nil {
		request.Reset()
	}
	began := time.Now()
	switch r := request.GetKind().(type) {
	case *wire.Request_Command:
		ledger := &s.stage.ledger
		ledger.commanded = true
		s.host.options.Meter.Commands.Inc()
		s.command(r.Command)
		ledger.commanded = false
	case *wire.Request_Sight:
		if s.sight = r.Sight; s.viewer != nil {
			s.watch()
		}
	case *wire.Request_Complete:
		lines := s.text().Complete(s.stage.scene, s.player, r.Complete)
		s.Tell(&wire.Event{Kind: &wire.Event_Completions{Completions: &wire.Completions{Prefix: r.Complete, Lines: lines}}})
	case *wire.Request_Console:
		s.askConsole(r.Console)
	case *wire.Request_Who:
		s.Tell(&wire.Event{Kind: &wire.Event_Company{Company: text.Company(&s.host.roster, s.stage.instance)}})
	default:
		s.conn.Close(socket.CloseBadData, "This client sent a malformed request.")
	}
	if took := time.Since(began); took > heavyRequest && !s.host.options.ByHand {
		s.conn.Pause(began.Add(min(3*took, took+longestRest)))
	}
}

func (s *session) command(c *wire.Command) {
	scene, seq := s.stage.scene, c.GetSeq()
	if done := s.player.Repeat(seq); done != nil {
		s.Tell(done)
		return
	}
	if s.stage.stalled {
		s.commandInStall(c)
		return
	}
	if line := c.GetLine(); line != nil {
		var ok bool
		if c, ok = s.text().Interpret(scene, s.player, seq, line); c == nil {
			s.Tell(world.Done(seq, ok))
			return
		}
	}
	switch why := s.silence(c); {
	case why != "":
		s.refuse(seq, why)
	case c.GetLine() != nil: // the console has passed on a command of the Go program's, or an owner's
		name, rest := text.FirstWord(c.GetLine().GetText())
		if run := s.host.options.Commands[name].Run; run != nil {
			scene.Run(s.player, c, func(tx *world.Tx, e *world.Event) error { return run(tx, e.Player, rest) }, s.stage.now)
		} else {
			s.offStage(seq, func() (string, error) { return s.host.police(s.who.ID, name, rest) })
		}
	case c.GetSetPassword() != nil:
		s.offStage(seq, func() (string, error) {
			const done = "Your password is set. With it and your name you can play on another device."
			return done, s.host.options.Desk.SetPassword(s.host.Journal, s.who, c.GetSetPassword().GetPassword())
		})
	case c.GetBlock() != nil:
		s.offStage(seq, func() (string, error) { return s.block(c.GetBlock()) })
	default:
		scene.Do(s.player, c, s.stage.now)
	}
}

func (s *session) refuse(seq uint64, why string) {
	s.Tell(world.Notice(wire.Notice_TONE_REFUSAL, why))
	s.Tell(world.Done(seq, false))
}

// offStage does a command off the scene's goroutine. Repeating it after a reconnect must do no harm.
func (s *session) offStage(seq uint64, do func() (outcome string, err error)) {
	if !s.working.CompareAndSwap(false, true) {
		s.refuse(seq, "Your last command is still being carried out.")
		return
	}
	work := func() {
		outcome, err := do()
		s.working.Store(false)
		if denial, ok := errors.AsType[account.Denial](err); ok {
			s.post(world.Notice(wire.Notice_TONE_REFUSAL, string(denial)), world.Done(seq, false))
		} else if err == nil {
			s.post(world.Notice(wire.Notice_TONE_SOCIAL, outcome), world.Done(seq, true))
		}
	}
	if s.host.options.ByHand {
		work()
	} else {
		s.host.running.Go(work)
	}
}
