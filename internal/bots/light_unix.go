//go:build unix

package bots

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http/httptrace"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gobwas/ws"
	"golang.org/x/sys/unix"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// missedBeats is how many heartbeats a host may miss before the link counts as lost.
	missedBeats = 3
	// maxRedirects is how many a bot follows in a row.
	maxRedirects = 8
)

var errRedirected = errors.New("the host keeps sending the bot elsewhere")

// lightLink is a bare socket that is read once a turn. It is kept away from Go's poller, so a frame
// wakes no one: two system calls for each report are all that a bot costs.
type lightLink struct {
	socket *socket // nil while the link is down
	past   client.Traffic

	onLink func(lost error)
	// rejoin starts a goroutine that sends the next socket to back, which has room for it. After a
	// redirect it does not wait, and the link counts as lost only if that attempt fails.
	rejoin    func(redirected bool)
	back      chan *socket
	rejoining sync.WaitGroup
}

type socket struct {
	fd int
	stream
	conn                 *client.Conn // is closed, but keeps track of where the world is served
	heartbeat            time.Duration
	confirmed            uint16
	confirmedAt, heardAt time.Time
}

// joinLight joins with a link that stops coming back when ctx ends.
func joinLight(ctx context.Context, address string, o client.Options) (link, error) {
	if !strings.HasPrefix(address, "http:") {
		return joinFull(ctx, address, o) // TLS cannot be read bare.
	}
	s, err := arrive(ctx, o, func(ctx context.Context) (*client.Conn, error) { return client.Dial(ctx, address) })
	if err != nil {
		return nil, err
	}
	l := &lightLink{socket: s, onLink: o.OnLink, back: make(chan *socket, 1)}
	first := s.conn
	l.rejoin = func(redirected bool) { l.rejoining.Go(func() { l.comeBack(ctx, o, first, redirected) }) }
	return l, nil
}

func (l *lightLink) comeBack(ctx context.Context, o client.Options, first *client.Conn, redirected bool) {
	if redirected {
		s, err := arrive(ctx, o, first.Redial)
		if err == nil {
			l.back <- s
			return
		}
		if ctx.Err() != nil {
			return
		}
		if l.onLink(err); client.Final(err) {
			return
		}
	}
	for failures := 0; ; failures++ {
		select {
		case <-ctx.Done():
			return
		case <-time.After(client.Backoff(failures)):
		}
		s, err := arrive(ctx, o, first.Redial)
		if err == nil {
			l.onLink(nil)
			l.back <- s
		}
		if err == nil || client.Final(err) {
			return
		}
	}
}

type dialFunc func(context.Context) (*client.Conn, error)

// arrive returns a socket to wherever the bot's scene is served.
func arrive(ctx context.Context, o client.Options, dial dialFunc) (*socket, error) {
	for range maxRedirects {
		s, err := takeSocket(ctx, o, dial)
		if !errors.Is(err, errRedirected) {
			return s, err
		}
		dial = s.conn.Redial
	}
	return nil, errRedirected
}

// takeSocket has the client package dial and greet, and takes the connection from under it. The
// host says nothing between its challenge and the greeting, so no bytes are left behind.
func takeSocket(ctx context.Context, o client.Options, dial dialFunc) (*socket, error) {
	ctx, cancel := context.WithTimeout(ctx, joinLimit)
	defer cancel()
	// A dial may try several addresses at once. It closes all but one.
	var (
		mu   sync.Mutex
		made []net.Conn
	)
	conn, err := dial(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(got httptrace.GotConnInfo) {
			mu.Lock()
			defer mu.Unlock()
			made = append(made, got.Conn)
		},
	}))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, conn.Close)()
	mu.Lock()
	tcp := stillOpen(made)
	mu.Unlock()
	if tcp == nil {
		return nil, errors.New("the link leads on to https; give that one instead")
	}
	if err := conn.Greet(ctx, o); err != nil {
		return nil, err
	}

	s, buffer := &socket{conn: conn, heartbeat: wire.Heartbeat}, make([]byte, 2<<10)
	for told, arrived := 0, false; !arrived; told = len(s.events) {
		n, err := tcp.Read(buffer)
		if err = errors.Join(s.feed(buffer[:n]), err); s.follow(s.events[told:]) {
			return s, errRedirected
		} else if err != nil {
			return nil, err
		}
		for _, event := range s.events[told:] {
			o.OnEvent(event)
			arrived = arrived || event.GetBags() != nil
		}
	}
	s.confirmedAt, s.heardAt = time.Now(), time.Now()
	s.fd, err = duplicate(tcp)
	return s, err
}

// stillOpen returns the last of the connections that is plain TCP and has not been closed, or nil.
func stillOpen(conns []net.Conn) *net.TCPConn {
	for _, conn := range slices.Backward(conns) {
		if tcp, ok := conn.(*net.TCPConn); ok && tcp.SetNoDelay(true) == nil {
			return tcp
		}
	}
	return nil
}

// follow takes note of where the world is served, and reports whether the bot is sent elsewhere.
func (s *socket) follow(events []*wire.Event) (redirected bool) {
	for _, event := range events {
		if len(event.GetMembers().GetAddresses()) > 0 {
			s.heartbeat = wire.BriskHeartbeat
		} else if event.GetMembers() != nil {
			s.heartbeat = wire.Heartbeat
		}
		redirected = s.conn.Follow(event) || redirected
	}
	return redirected
}

// duplicate returns a non-blocking descriptor that outlives the connection's own.
func duplicate(tcp *net.TCPConn) (fd int, err error) {
	raw, err := tcp.SyscallConn()
	if err != nil {
		return 0, err
	}
	closed := raw.Control(func(own uintptr) { fd, err = unix.FcntlInt(own, unix.F_DUPFD_CLOEXEC, 0) })
	return fd, errors.Join(closed, err)
}

func (l *lightLink) poll(now time.Time, buffer []byte) []*wire.Event {
	if l.socket == nil {
		if len(l.back) == 0 {
			return nil
		}
		l.socket = <-l.back
	}
	s := l.socket
	known := len(s.events) // those from its arrival have been followed
	err := s.serve(now, buffer)
	events := s.events
	if s.events = nil; s.follow(events[known:]) {
		l.drop()
		l.rejoin(true)
	} else {
		l.check(err)
	}
	return events
}

func (l *lightLink) report(from *wire.Place, pose wire.Pose, now time.Time) {
	if l.socket != nil {
		l.check(l.socket.report(wire.Report{Moved: true, Epoch: uint8(from.GetEpoch()), Pose: pose}, now))
	}
}

// check gives up the socket if it has failed.
func (l *lightLink) check(err error) {
	if err == nil {
		return
	}
	l.drop()
	if l.onLink(err); !client.Final(err) {
		l.rejoin(false)
	}
}

func (l *lightLink) drop() {
	_ = unix.Close(l.socket.fd) // The descriptor is gone whatever this says.
	l.past, l.socket = l.traffic(), nil
}

func (l *lightLink) traffic() client.Traffic {
	if l.socket == nil {
		return l.past
	}
	return client.Traffic{Frames: l.past.Frames + l.socket.Frames, Bytes: l.past.Bytes + l.socket.Bytes}
}

func (l *lightLink) close() {
	if l.rejoining.Wait(); len(l.back) > 0 {
		l.socket = <-l.back
	}
	if l.socket != nil {
		l.drop()
	}
}

// serve reads all that has come, and answers what must be answered.
func (s *socket) serve(now time.Time, buffer []byte) error {
	for more := true; more; {
		n, err := unix.Read(s.fd, buffer)
		switch {
		case errors.Is(err, unix.EAGAIN), errors.Is(err, unix.EINTR):
			n = 0
		case err != nil:
			return err
		case n == 0:
			return io.EOF
		default:
			s.heardAt = now
		}
		if err := s.feed(buffer[:n]); err != nil {
			return err
		}
		more = n == len(buffer)
	}
	switch {
	case now.Sub(s.heardAt) > missedBeats*s.heartbeat:
		return errors.New("the host has gone silent")
	case s.pinged:
		s.pinged = false
		return s.write(appendFrame(nil, ws.OpPong, s.ping))
	case uint16(s.Frames) != s.confirmed && now.Sub(s.confirmedAt) >= wire.ReceiptEvery:
		return s.report(wire.Report{}, now)
	}
	return nil
}

func (s *socket) report(r wire.Report, now time.Time) error {
	r.Frames = uint16(s.Frames)
	s.confirmed, s.confirmedAt = r.Frames, now
	var packet, frame [32]byte
	return s.write(appendFrame(frame[:0], ws.OpBinary, r.Append(packet[:0])))
}

// write has no queue. The kernel's holds minutes of reports, so if that is full the host is gone.
func (s *socket) write(frame []byte) error {
	n, err := unix.Write(s.fd, frame)
	if err == nil && n < len(frame) {
		return io.ErrShortWrite
	}
	return err
}
