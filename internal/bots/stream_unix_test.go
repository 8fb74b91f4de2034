//go:build unix

package bots

import (
	"bytes"
	"errors"
	"testing"

	"github.com/gobwas/ws"
	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func TestStreamReadsTheSameHoweverItIsCut(t *testing.T) {
	frame := func(size int) []byte { return append([]byte{wire.PacketFrame}, make([]byte, size-1)...) }
	event, _ := wire.Pack(&wire.Event{Kind: &wire.Event_Pace{Pace: &wire.Pace{Speed: 4}}})
	var whole bytes.Buffer
	for _, f := range []ws.Frame{
		ws.NewBinaryFrame(frame(125)), ws.NewBinaryFrame(frame(126)), ws.NewBinaryFrame(frame(70_000)),
		ws.NewFrame(ws.OpBinary, false, event[:3]), ws.NewPingFrame([]byte("hello")), ws.NewFrame(ws.OpContinuation, true, event[3:]),
		ws.NewPongFrame(nil), ws.NewCloseFrame(ws.NewCloseFrameBody(wire.CloseReplaced, "Bye.")),
	} {
		whole.Write(ws.MustCompileFrame(f))
	}
	rapid.Check(t, func(t *rapid.T) {
		var s stream
		var err error
		for rest := whole.Bytes(); len(rest) > 0 && err == nil; {
			n := min(len(rest), rapid.OneOf(rapid.IntRange(1, 12), rapid.Just(len(rest)/2+1)).Draw(t, "piece"))
			err, rest = s.feed(rest[:n]), rest[n:]
		}
		closed, _ := errors.AsType[*client.CloseError](err)
		if closed == nil || *closed != (client.CloseError{Code: wire.CloseReplaced, Reason: "Bye."}) {
			t.Fatalf("ended with %v", err)
		}
		if s.Frames != 3 || s.Bytes != int64(whole.Len()) || string(s.ping) != "hello" || len(s.events) != 1 || s.events[0].GetPace().GetSpeed() != 4 {
			t.Fatalf("read %+v, the ping %q and %v", s.Traffic, s.ping, s.events)
		}
	})
}
