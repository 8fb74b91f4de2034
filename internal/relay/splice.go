package relay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
)

const (
	// A host pings a quiet player every 10 s, so one who says nothing for this long is gone.
	abandonAfter = time.Minute
	// linger is how long one side's last words get to arrive after it has closed.
	linger = 2 * time.Second
)

// splice accepts a player's WebSocket on a host's behalf, and copies bytes both ways until either
// closes or ctx ends. Each socket has a stream with its own window, so a slow player delays no other.
func splice(ctx context.Context, w http.ResponseWriter, accept string, host mesh.Stream, fromHost io.Reader) error {
	player, early, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return err
	}
	defer player.Close()
	defer context.AfterFunc(ctx, func() { _ = player.Close() })()
	_, _ = early.WriteString("HTTP/1.1 101 Switching Protocols\r\n")
	_ = http.Header{"Upgrade": {"websocket"}, "Connection": {"Upgrade"}, "Sec-WebSocket-Accept": {accept}}.Write(early)
	_, _ = early.WriteString("\r\n")
	_ = errors.Join(player.SetDeadline(time.Time{}), early.Flush()) // the copies will find out

	ended := make(chan struct{}, 2)
	go func() {
		_, _ = io.CopyBuffer(struct{ io.Writer }{player}, struct{ io.Reader }{fromHost}, make([]byte, 4<<10))
		if tcp, ok := player.(interface{ CloseWrite() error }); ok {
			_ = tcp.CloseWrite()
		}
		ended <- struct{}{}
	}()
	go func() {
		held, _ := early.Peek(early.Reader.Buffered())
		_, _ = io.CopyBuffer(host, io.MultiReader(bytes.NewReader(held), &watched{conn: player}), make([]byte, 512))
		_ = host.CloseWrite()
		ended <- struct{}{}
	}()
	<-ended
	select {
	case <-ended:
	case <-time.After(linger):
	}
	return nil
}

// watched fails a read once a connection has been silent for between half and all of abandonAfter.
type watched struct {
	conn    net.Conn
	renewed time.Time
}

func (w *watched) Read(b []byte) (int, error) {
	if time.Since(w.renewed) > abandonAfter/2 { // moving a deadline for every packet is dear
		w.renewed = time.Now()
		_ = w.conn.SetReadDeadline(w.renewed.Add(abandonAfter))
	}
	return w.conn.Read(b)
}
