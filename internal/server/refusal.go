package server

import (
	"net/http"
	"strings"

	"github.com/diorama-worlds/diorama/internal/socket"
)

// TurnAway answers for a world that cannot be reached, in a form that the caller can show. A socket is
// accepted and closed with the reason, which is at most 123 bytes, since browsers hide its HTTP status.
func TurnAway(w http.ResponseWriter, r *http.Request, status int, reason string) {
	if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		socket.Refuse(w, r, socket.CloseTryLater, reason)
	} else {
		http.Error(w, reason, status)
	}
}
