package socket

import (
	"errors"
	"io"
	"net"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// poller finds a group's readable sockets with one epoll call, in place of a goroutine for each.
type poller struct {
	epoll  int
	conns  map[int32]*Conn // by descriptor; nil until the epoll is open
	events []unix.EpollEvent
}

func (p *poller) watch(c *Conn) bool {
	fd, direct := c.link.(descriptor)
	if direct && p.conns == nil {
		var err error
		if p.epoll, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC); err != nil {
			return false
		}
		p.conns = map[int32]*Conn{}
	}
	if !direct || unix.EpollCtl(p.epoll, unix.EPOLL_CTL_ADD, int(fd), &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(fd)}) != nil {
		return false
	}
	if p.conns[int32(fd)] = c; len(p.events) < len(p.conns) {
		p.events = make([]unix.EpollEvent, 2*len(p.conns))
	}
	return true
}

func (p *poller) unwatch(c *Conn) bool {
	fd, direct := c.link.(descriptor)
	if !direct || p.conns[int32(fd)] != c {
		return false
	}
	delete(p.conns, int32(fd))
	_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, int(fd), nil)
	return true
}

func (p *poller) appendReady(ready []*Conn) []*Conn {
	if len(p.conns) > 0 {
		n, _ := unix.EpollWait(p.epoll, p.events, 0) // an interrupted poll is made up for by the next
		for _, e := range p.events[:max(0, n)] {
			ready = append(ready, p.conns[e.Fd])
		}
	}
	return ready
}

func (p *poller) close() {
	if p.conns != nil {
		_ = unix.Close(p.epoll)
	}
}

// descriptor is the direct link: a TCP socket that Go's own poller does not know of, since that
// would wake a thread for each packet.
type descriptor int

func takeOver(conn net.Conn, portable bool) (link, bool) {
	tcp, plain := conn.(*net.TCPConn)
	if !plain || portable {
		return nil, false
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return nil, false
	}
	var fd int
	if raw.Control(func(old uintptr) { fd, err = unix.FcntlInt(old, unix.F_DUPFD_CLOEXEC, 0) }) != nil || err != nil {
		return nil, false
	}
	_ = tcp.Close()
	return descriptor(fd), true
}

// transfer makes a call that cannot block, so the scheduler need not be told of it. The socket calls
// skip the file layer that read and write go through.
func (fd descriptor) transfer(call uintptr, b []byte, flags uintptr) (n int, blocked bool, err error) {
	done, _, errno := unix.RawSyscall6(call, uintptr(fd), uintptr(unsafe.Pointer(&b[0])), uintptr(len(b)), flags|unix.MSG_DONTWAIT, 0, 0)
	if errno == 0 {
		return int(done), false, nil
	}
	if errno == unix.EAGAIN || errno == unix.EINTR {
		return 0, true, nil
	}
	return 0, false, errno
}

func (fd descriptor) read(b []byte) (int, error) {
	n, blocked, err := fd.transfer(unix.SYS_RECVFROM, b, 0)
	if n == 0 && !blocked {
		err = errors.Join(io.EOF, err)
	}
	return n, err
}

func (fd descriptor) write(b []byte) (int, error) {
	n, _, err := fd.transfer(unix.SYS_SENDTO, b, unix.MSG_NOSIGNAL)
	return n, err
}

func (fd descriptor) close(last []byte) {
	// The process may be about to end, so as much as fits goes out at once.
	if len(last) > 0 {
		if n, err := fd.write(last); err == nil {
			fd.linger(last[n:])
			return
		}
	}
	_ = unix.Close(int(fd))
}

// linger gives the socket back to Go for its farewell.
func (fd descriptor) linger(rest []byte) {
	file := os.NewFile(uintptr(fd), "socket")
	defer file.Close()
	if conn, err := net.FileConn(file); err == nil {
		go farewell(conn, rest)
	}
}
