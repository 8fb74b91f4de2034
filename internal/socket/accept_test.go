package socket

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

func TestAPingBeforeTheFirstPacketIsAnswered(t *testing.T) {
	accepted := make(chan error, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, _, err := Accept(w, r, []byte("hi"), true)
		if accepted <- err; err == nil {
			c.Close(CloseGoingAway, "")
		}
	}))
	defer server.Close()
	conn, early, _, err := ws.Dial(t.Context(), "ws"+strings.TrimPrefix(server.URL, "http"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(2 * greetingTime))
	var from io.Reader = conn
	if early != nil {
		from = early
	}
	_, _ = conn.Write(masked(ws.OpPing, true, "there?"))
	for _, want := range []ws.OpCode{ws.OpBinary, ws.OpPong} {
		if f, err := readFrame(from); err != nil || f.Header.OpCode != want {
			t.Fatalf("got %v (%v), want a frame of kind %v", f, err, want)
		}
	}
	_, _ = conn.Write(masked(ws.OpBinary, true, "hello"))
	if err := <-accepted; err != nil {
		t.Errorf("the pong came only once the host had given up: %v", err)
	}
}
