package socket

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/wire"
)

type recorder struct {
	packets []string
	lost    bool
	then    func()
}

func (r *recorder) Lost() { r.lost = true }

func (r *recorder) Receive(packet []byte) {
	if r.packets = append(r.packets, string(packet)); r.then != nil {
		r.then()
	}
}

// line is an accepted socket in a group, and the client's end of it.
type line struct {
	*recorder
	t      *testing.T
	group  *Group
	conn   *Conn
	client net.Conn
	reader io.Reader
	now    time.Time
}

// onBothLinks runs a test on the direct link, where there is one, and on the portable link.
func onBothLinks(t *testing.T, test func(*testing.T, *line)) {
	for name, portable := range map[string]bool{"direct": false, "portable": true} {
		t.Run(name, func(t *testing.T) { test(t, dial(t, portable)) })
	}
}

func dial(t *testing.T, portable bool) *line {
	accepted := make(chan *Conn)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, first, err := Accept(w, r, []byte("who goes there"), portable)
		if err != nil || string(first) != "a friend" {
			t.Errorf("accepted %q, %v", first, err)
		}
		accepted <- c
	}))
	t.Cleanup(server.Close)
	client, buffered, _, err := ws.Dial(t.Context(), "ws"+strings.TrimPrefix(server.URL, "http"))
	if err != nil {
		t.Fatal(err)
	}
	l := &line{recorder: new(recorder), t: t, group: new(Group), client: client, reader: client, now: time.Now()}
	if buffered != nil {
		l.reader = buffered
	}
	_ = client.SetDeadline(time.Now().Add(time.Minute))
	if greeting := l.read(); string(greeting.Payload) != "who goes there" {
		t.Fatalf("greeted with %q", greeting.Payload)
	}
	l.write(masked(ws.OpBinary, true, "a friend"))
	l.conn = <-accepted
	l.group.Add(l.conn, l.recorder, l.now)
	t.Cleanup(func() {
		l.conn.Close(CloseGoingAway, "")
		l.group.Rest()
		client.Close()
	})
	return l
}

func masked(op ws.OpCode, final bool, payload string) []byte {
	return ws.MustCompileFrame(ws.MaskFrame(ws.NewFrame(op, final, []byte(payload))))
}

func (l *line) write(frames ...[]byte) {
	if _, err := l.client.Write(slices.Concat(frames...)); err != nil {
		l.t.Fatal(err)
	}
}

func (l *line) read() ws.Frame {
	f, err := readFrame(l.reader)
	if err != nil {
		l.t.Fatal(err)
	}
	return f
}

// until polls, with the group's clock standing still, until something has happened.
func (l *line) until(happened func() bool) {
	l.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			l.t.Fatal("it never happened")
		}
		l.group.Poll(l.now)
		l.group.Flush()
	}
}

func (l *line) expectClose(code int) {
	l.t.Helper()
	l.until(func() bool { return l.lost })
	f := l.read()
	for f.Header.OpCode != ws.OpClose {
		f = l.read()
	}
	if got, reason := ws.ParseCloseFrameData(f.Payload); int(got) != code || reason == "" {
		l.t.Errorf("closed with %d %q, want %d and a reason", got, reason, code)
	}
}

func TestBadClientsAreToldWhy(t *testing.T) {
	half := strings.Repeat("x", wire.MaxRequest/2+1)
	for name, c := range map[string]struct {
		sent []byte
		code int
	}{
		"unmasked":           {ws.MustCompileFrame(ws.NewBinaryFrame([]byte("x"))), CloseMalformed},
		"stray continuation": {masked(ws.OpContinuation, true, "x"), CloseMalformed},
		"text":               {masked(ws.OpText, true, "x"), int(ws.StatusUnsupportedData)},
		"huge header alone":  {[]byte{0x82, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0}, CloseTooLarge},
		"large in fragments": {slices.Concat(masked(ws.OpBinary, false, half), masked(ws.OpContinuation, true, half)), CloseTooLarge},
		"too often":          {bytes.Repeat(masked(ws.OpBinary, true, "x"), 2*frameBurst), ClosePolicy},
	} {
		t.Run(name, func(t *testing.T) {
			onBothLinks(t, func(_ *testing.T, l *line) {
				l.write(c.sent)
				l.expectClose(c.code)
			})
		})
	}
}

func TestSilenceIsPingedAndThenDropped(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		// A background tab sends nothing but pongs.
		for range 2 * dropAfter / pingAfter {
			l.now = l.now.Add(pingAfter)
			l.until(func() bool { return l.conn.pinged })
			if f := l.read(); f.Header.OpCode != ws.OpPing {
				t.Fatalf("got %v, want a ping", f.Header)
			}
			l.write(masked(ws.OpPong, true, ""))
			l.until(func() bool { return !l.conn.pinged })
		}
		if l.lost {
			t.Fatal("a client that answers pings was dropped")
		}
		l.now = l.now.Add(dropAfter)
		l.expectClose(CloseGoingAway)
	})
}

func TestAHangUpIsNoticed(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		l.write(masked(ws.OpBinary, true, "last words"))
		l.client.Close()
		if l.until(func() bool { return l.lost }); !slices.Equal(l.packets, []string{"last words"}) {
			t.Errorf("received %q", l.packets)
		}
	})
}

func TestASlowReaderGetsEverythingInOrder(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		packet := func(i int) []byte { return fmt.Appendf(nil, "%70000d", i) }
		sent := 0
		for ; !l.conn.Congested(); sent++ {
			l.conn.SendNow(packet(sent))
		}
		all := make(chan bool, 1)
		go func() {
			for i := range sent {
				if f, err := readFrame(l.reader); err != nil || !bytes.Equal(f.Payload, packet(i)) {
					t.Errorf("packet %d of %d is wrong: %v", i, sent, err)
					break
				}
			}
			all <- true
		}()
		if l.until(func() bool { return len(all) > 0 }); l.conn.Congested() || l.lost {
			t.Error("the socket did not recover")
		}
	})
}

func TestAReaderThatNeverReadsIsDropped(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		for sent := 0; !l.lost; sent += 1 << 20 {
			if sent > 4*maxBacklog {
				t.Fatalf("%d bytes are waiting", sent)
			}
			l.conn.Send(make([]byte, 1<<20))
			l.group.Flush()
			l.group.Poll(l.now)
		}
	})
}

func TestPacketsFollowASocketToItsNextGroup(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		first := l.recorder
		first.then = func() { l.group.Remove(l.conn) }
		l.write(masked(ws.OpBinary, true, "go"), masked(ws.OpBinary, true, "look"), masked(ws.OpBinary, true, "bag"))
		l.until(func() bool { return len(first.packets) > 0 })
		l.group.Rest()
		l.group, l.recorder = new(Group), new(recorder)
		l.group.Add(l.conn, l.recorder, l.now)
		l.until(func() bool { return len(l.packets) == 2 })
		if got := fmt.Sprint(first.packets, l.packets); got != "[go] [look bag]" {
			t.Errorf("received %s", got)
		}
	})
}

func TestAnyFragmentsInAnyPiecesArriveWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var stream []byte
		sizes := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 125, 126, 5000, wire.MaxRequest}), 1, 5).Draw(t, "sizes")
		var want []string
		for i, size := range sizes {
			rest := strings.Repeat(string(rune('a'+i)), size)
			want = append(want, rest)
			for op := ws.OpBinary; ; op = ws.OpContinuation {
				if rapid.Bool().Draw(t, "last") {
					stream = append(stream, masked(op, true, rest)...)
					break
				}
				n := rapid.IntRange(0, len(rest)).Draw(t, "fragment")
				stream, rest = slices.Concat(stream, masked(op, false, rest[:n]), masked(ws.OpPing, true, "?")), rest[n:]
			}
		}
		conn, peer := Pipe()
		group, got, now := new(Group), new(recorder), time.Now()
		group.Add(conn, got, now)
		for len(stream)+peer.toHost.Len() > 0 {
			n := min(len(stream), rapid.SampledFrom([]int{1, 3, 4000, 100_000}).Draw(t, "piece"))
			peer.toHost.Write(stream[:n])
			stream = stream[n:]
			group.Poll(now)
		}
		if !slices.Equal(got.packets, want) {
			t.Fatalf("%d packets arrived of sizes %v", len(got.packets), sizes)
		}
	})
}

func FuzzReceive(f *testing.F) {
	f.Add(slices.Concat(masked(ws.OpBinary, false, "a"), masked(ws.OpPing, true, ""), masked(ws.OpContinuation, true, "b")))
	f.Fuzz(func(t *testing.T, stream []byte) {
		conn, _ := Pipe()
		conn.take(stream, conn.heardAt, func(packet []byte) bool {
			if len(packet) > wire.MaxRequest {
				t.Errorf("a packet of %d bytes got through", len(packet))
			}
			return true
		})
	})
}

func TestWaitingOutPausesIsNeitherSilenceNorAFlood(t *testing.T) {
	conn, peer := Pipe()
	group, got, now := new(Group), new(recorder), time.Now()
	got.then = func() { conn.Pause(now.Add(time.Second)) }
	group.Add(conn, got, now)
	// Pongs wait behind the rest, which is read a large piece at a time.
	const sent = 2 * frameBurst
	for range sent {
		peer.Send(make([]byte, 30))
	}
	for ; len(got.packets) < sent && !got.lost; now = now.Add(time.Second) {
		group.Poll(now)
		group.Flush()
		peer.Receive()
	}
	if got.lost {
		t.Errorf("dropped after %d packets: %s", len(got.packets), peer.Reason)
	}
}

// answering has each packet answered with a large one.
func (l *line) answering() { l.then = func() { l.conn.Send(make([]byte, 1<<20)) } }

func TestAClientThatDoesNotReadIsNotRead(t *testing.T) {
	onBothLinks(t, func(t *testing.T, l *line) {
		const asked = 50
		l.answering()
		l.write(bytes.Repeat(masked(ws.OpBinary, true, "help"), asked))
		l.until(func() bool { return len(l.packets) > 0 })
		for range 2 * asked {
			l.group.Poll(l.now)
			l.group.Flush()
		}
		if l.lost || len(l.packets) == asked || len(l.conn.out) > 2<<20 {
			t.Fatalf("%d requests were answered, and %d bytes wait", len(l.packets), len(l.conn.out))
		}
		go io.Copy(io.Discard, l.reader) //nolint:errcheck // It ends with the test.
		l.until(func() bool { return len(l.packets) == asked })
	})
}

// trickle is a link that takes so many bytes at each write, and gives none.
type trickle int

func (trickle) read([]byte) (int, error)      { return 0, nil }
func (n trickle) write(p []byte) (int, error) { return min(len(p), int(n)), nil }
func (trickle) close([]byte)                  {}

func TestALongDownloadIsNotSilence(t *testing.T) {
	for speed, wantLost := range map[trickle]bool{0: true, 1000: false} {
		conn, group, got, now := &Conn{link: speed}, new(Group), new(recorder), time.Now()
		group.Add(conn, got, now)
		conn.Send(make([]byte, 2*maxUnread))
		for range 2 * dropAfter / time.Second {
			now = now.Add(time.Second)
			group.Poll(now)
			group.Flush()
		}
		if got.lost != wantLost {
			t.Errorf("at %d bytes a second, lost is %v", speed, got.lost)
		}
	}
}

func TestAGroupShedsThoseFurthestBehind(t *testing.T) {
	group, now, backlog := new(Group), time.Now(), make([]byte, maxBacklog)
	all := make([]recorder, 40)
	for i := range all {
		group.Add(&Conn{link: trickle(0), out: backlog[:maxBacklog/2-i]}, &all[i], now)
	}
	group.Poll(now)
	for i, r := range all {
		if kept := maxGroupBacklog / (maxBacklog / 2); r.lost != (i < len(all)-kept) {
			t.Errorf("socket %d, by how far it is behind: lost is %v", i, r.lost)
		}
	}
}
