package mesh

import (
	"bytes"
	"io"
	"net"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

// A proxy that speaks WebSocket may split messages, and hangs up on an end that ignores its pings.
func TestAPipeJoinsFragmentsAndAnswersPings(t *testing.T) {
	near, proxy := net.Pipe()
	p := newPipe(near, nil, ws.StateServerSide, nil)
	defer p.Close()
	_ = proxy.SetDeadline(time.Now().Add(20 * time.Second))
	go func() {
		var sent bytes.Buffer
		for _, f := range []ws.Frame{
			ws.NewFrame(ws.OpBinary, false, []byte("hel")), ws.NewPingFrame([]byte("there?")),
			ws.NewFrame(ws.OpContinuation, true, []byte("lo")), ws.NewCloseFrame(nil),
		} {
			_ = ws.WriteFrame(&sent, ws.MaskFrame(f))
		}
		_, _ = proxy.Write(sent.Bytes())
	}()
	if got, err := io.ReadAll(p); string(got) != "hello" {
		t.Errorf("read %q (%v)", got, err)
	}
	want := ws.MustCompileFrame(ws.NewPongFrame([]byte("there?")))
	got := make([]byte, len(want))
	if _, err := io.ReadFull(proxy, got); !bytes.Equal(got, want) {
		t.Errorf("the answer is %q (%v)", got, err)
	}
}
