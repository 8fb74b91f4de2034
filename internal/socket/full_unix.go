//go:build unix

package socket

import "golang.org/x/sys/unix"

// spareFiles is how many of the process's descriptors are kept for its database, its page and its refusals.
const spareFiles = 100

// Full reports whether the process is too near its limit of open files to take another socket.
func Full() bool {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_NOFILE, &limit) != nil {
		return false
	}
	// A new descriptor has the lowest number that is free, so it counts those in use.
	lowest, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return err == unix.EMFILE
	}
	_ = unix.Close(lowest)
	return uint64(lowest)+spareFiles >= uint64(limit.Cur) //nolint:unconvert // It is signed on some systems.
}
