package host

import (
	"sync"

	"github.com/diorama-worlds/diorama/internal/socket"
)

// Guests is players whose host has stopped and left their sockets open for the next.
type Guests struct {
	mu       sync.Mutex
	sessions []*session
}

// HandOver is Stop for a host that another follows at once. The script does not see its players leave.
func (h *Host) HandOver() (*Guests, error) {
	guests := new(Guests)
	h.guests.Store(guests)
	return guests, h.stop(&parting{code: socket.CloseRestart, reason: restarting().reason, briefly: true})
}

// keep takes a session that the host's stop would end, and reports whether it did. One that has yet
// to enter a scene may outlast the stop, so it reconnects.
func (g *Guests) keep(s *session, why *parting) bool {
	if g == nil || s.character == nil || why.code != socket.CloseRestart {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sessions = append(g.sessions, s)
	return true
}

// TurnAway closes the guests' sockets, so that they reconnect.
func (g *Guests) TurnAway() {
	for _, s := range g.sessions {
		s.conn.Close(socket.CloseRestart, restarting().reason)
	}
	g.sessions = nil
}

// Adopt brings in the last host's players, on the sockets that they have.
func (h *Host) Adopt(guests *Guests) {
	var joining sync.WaitGroup
	for _, old := range guests.sessions {
		s := newSession(h, old.conn, old.who, old.hello)
		s.via, s.sight, s.chat, s.carried, s.adopted = old.via, old.sight, old.chat, old.carried, true
		s.framesSent, s.framesSeen = old.framesSent, old.framesSeen
		joining.Go(s.join)
	}
	joining.Wait()
}
