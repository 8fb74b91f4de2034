//go:build linux

package server

import (
	"errors"
	"os"
	"syscall"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/socket"
)

func TestAHostThatIsShortOfDescriptorsSaysSoAndGoesOn(t *testing.T) {
	_, link := startMint(t, func() {})
	inside := playtest.Join(t, link, "Ann")
	var usual syscall.Rlimit
	check(syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual))
	restore := func() { check(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual)) }
	defer restore()
	check(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: uint64(len(must(os.ReadDir("/proc/self/fd")))) + 50, Max: usual.Max}))

	_, err := client.Dial(t.Context(), link)
	if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != socket.CloseTryLater {
		t.Errorf("a newcomer got %v", err)
	}
	inside.Type("say Still here.", "Still here.")
	restore()
	playtest.Join(t, link, "Bob")
}
