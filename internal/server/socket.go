package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"net/http"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/wire"
)

// serveSocket takes a client from its request to the host, or turns it away.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !s.origins.admits(r) {
		s.refused("origin")
		http.Error(w, "this socket is for the world's own page", http.StatusForbidden)
		return
	}
	if socket.Full() {
		s.refused("limit")
		s.fullNotice.Do(func() {
			s.options.Host.Log.Warn("Players are turned away for lack of file descriptors; raise ulimit -n")
		})
		socket.Refuse(w, r, socket.CloseTryLater, "This host is full. Try again in a while.")
		return
	}
	pass, err := s.options.Door.Admit(door.Resolved(r))
	if err != nil {
		s.refused("limit")
		socket.Refuse(w, r, socket.CloseTryLater, err.Error())
		return
	}
	about := s.program.Load().World.About
	challenge := &wire.Challenge{
		Protocol: wire.Protocol, World: s.store.Key[ed25519.SeedSize:], Nonce: []byte(rand.Text()),
		Title: about.Name, Description: about.Description, Members: s.origins.advertise(),
	}
	greeting, _ := wire.Pack(&wire.Event{Kind: &wire.Event_Challenge{Challenge: challenge}}) // its text is clean
	conn, first, err := socket.Accept(w, r, greeting, s.options.PortableSockets)
	if err != nil {
		pass.Return()
		return
	}
	conn.OnClose = pass.Return
	var request wire.Request
	switch h := s.Host(); {
	case len(first) == 0 || first[0] != wire.PacketMessage || proto.Unmarshal(first[1:], &request) != nil || request.GetHello() == nil:
		conn.Close(socket.CloseBadData, "This client did not start with a hello.")
	case h == nil:
		conn.Close(socket.CloseRestart, "The world is restarting.")
	case request.GetHello().GetOrder() != nil:
		s.takeOrder(r, h, conn, challenge, request.GetHello())
	default:
		s.signIn(r, h, conn, challenge, request.GetHello(), pass)
	}
}

func (s *Server) refused(reason string) { s.options.Host.Meter.Refusals.WithLabelValues(reason).Inc() }

func (s *Server) signIn(r *http.Request, h *host.Host, conn *socket.Conn, challenge *wire.Challenge, hello *wire.Hello, pass *door.Pass) {
	who, err := s.options.Host.Desk.SignIn(h.Journal, challenge, hello, pass)
	if denial, ok := errors.AsType[account.Denial](err); ok {
		s.refused("sign-in")
		conn.Close(wire.CloseRefused, string(denial))
	} else if uninvited, ok := errors.AsType[account.Uninvited](err); ok {
		s.refused("invitation")
		conn.Close(wire.CloseUninvited, string(uninvited))
	} else if err != nil {
		conn.Close(socket.CloseRestart, host.CannotSave)
	} else {
		h.JoinVia(r.Host, conn, who, hello)
	}
}

func (s *Server) takeOrder(r *http.Request, h *host.Host, conn *socket.Conn, challenge *wire.Challenge, hello *wire.Hello) {
	if !s.options.Host.Desk.IsOwner(challenge, hello) {
		s.refused("owner")
		conn.Close(wire.CloseRefused, "This is for the world's owner. Come by the Owner link that its host printed.")
		return
	}
	outcome, err := h.Obey(r.Context(), hello.GetOrder())
	if denial, ok := errors.AsType[account.Denial](err); ok {
		outcome = &wire.Outcome{Text: string(denial), Refused: true}
	} else if err != nil {
		conn.Close(socket.CloseRestart, host.CannotSave)
		return
	}
	packet, _ := wire.Pack(&wire.Event{Kind: &wire.Event_Outcome{Outcome: outcome}}) // its text is clean
	conn.Send(packet)
	conn.Close(socket.CloseGoingAway, "")
}
