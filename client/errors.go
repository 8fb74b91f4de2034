package client

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama/wire"
)

// Errors of a single command. The client carries on after them.
var (
	// ErrRefused means that the host changed nothing, and said why in a Notice.
	ErrRefused = errors.New("the command was refused")
	// ErrTooLarge means that the request was not sent, because it exceeds [wire.MaxRequest].
	ErrTooLarge = errors.New("that is too long to send")
	// ErrBusy means that the request was not sent, because too many are waiting.
	ErrBusy = errors.New("too many commands are waiting for the host")
	// ErrOffline means that the request was not sent, and is not worth keeping until the link is back.
	ErrOffline = errors.New("not connected")
)

// Errors that end a client, besides a final [CloseError].
var (
	// ErrClosed means that [Client.Close] was called.
	ErrClosed = errors.New("the client is closed")
	// ErrOtherWorld means that the client found a different world from the one that it was in, or that its
	// link names. It was told nothing.
	ErrOtherWorld = errors.New("a different world is now at this address")
	// ErrProtocol means that the host does not speak this package's version of the protocol.
	ErrProtocol = errors.New("the host speaks another protocol")
)

var (
	errSilent     = errors.New("the host has gone silent")
	errRedirected = errors.New("the world's nodes keep sending the player on to one another")
)

// CloseError is the host closing the socket.
type CloseError struct {
	Code   int    // a WebSocket close code, such as [wire.CloseRefused]
	Reason string // a sentence for the player
}

func (e *CloseError) Error() string {
	if e.Reason == "" {
		return fmt.Sprintf("the host closed the connection with code %d", e.Code)
	}
	return Printable(e.Reason)
}

// Final reports whether err is one that connecting again would not cure.
func Final(err error) bool {
	closed, ok := errors.AsType[*CloseError](err)
	if !ok {
		return errors.Is(err, ErrOtherWorld) || errors.Is(err, ErrProtocol)
	}
	switch websocket.StatusCode(closed.Code) {
	case websocket.StatusProtocolError, websocket.StatusUnsupportedData, websocket.StatusInvalidFramePayloadData,
		websocket.StatusPolicyViolation, websocket.StatusMessageTooBig, wire.CloseReplaced, wire.CloseRefused, wire.CloseUninvited:
		return true
	default:
		return false
	}
}

// Printable returns s as one line that a terminal shows and does not obey: valid UTF-8 with no
// control characters and nothing that changes the direction of text.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, s)
}
