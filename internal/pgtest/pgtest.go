//go:build unix

// Package pgtest runs a real PostgreSQL for tests and benchmarks, on a temporary folder and a free
// port of loopback.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is in every connection string, so that tests can look for it where it must not be.
const Password = "correct-horse-battery"

// Server is a PostgreSQL server. Its methods fail the test that started it.
type Server struct {
	t         testing.TB
	bin, dir  string
	port      int
	as        *syscall.Credential // PostgreSQL will not run as root
	process   *exec.Cmd
	databases atomic.Int32
}

// Start makes a server that lasts until the end of the test. It never skips one.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, bin: binaries(), port: FreePort(t)}
	if s.bin == "" {
		t.Fatal("PostgreSQL is not installed; ./test.sh installs it, or put its initdb on the PATH")
	}
	var err error
	s.dir, err = os.MkdirTemp("", "pgtest") //nolint:usetesting // Another user cannot enter t.TempDir.
	s.check(err)
	t.Cleanup(func() { s.halt(syscall.SIGQUIT); _ = os.RemoveAll(s.dir) })
	if os.Getuid() == 0 {
		nobody, err := user.Lookup("nobody")
		s.check(err)
		uid, _ := strconv.Atoi(nobody.Uid) // these are numbers on Unix
		gid, _ := strconv.Atoi(nobody.Gid)
		s.as = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		s.check(os.Chown(s.dir, uid, gid))
	}
	s.check(os.WriteFile(filepath.Join(s.dir, "password"), []byte(Password), 0o644))
	out, err := s.command("initdb", "-D", "data", "-U", "keeper", "--pwfile", "password", "--auth", "password", "--no-sync", "--no-locale", "-E", "UTF8").CombinedOutput()
	if err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	s.Resume()
	return s
}

func binaries() string {
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		return filepath.Dir(debian[len(debian)-1])
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path)
	}
	return ""
}

// FreePort returns a port of loopback that nothing listens on. It is below those that the system hands
// out, so it is still free for a server that stops and starts again.
func FreePort(t testing.TB) int {
	t.Helper()
	const first, count = 12000, 18000
	for range 100 {
		port := first + int(time.Now().UnixNano()/1000%count)
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil && listener.Close() == nil {
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}

func (s *Server) check(err error) {
	if s.t.Helper(); err != nil {
		s.t.Fatal(err)
	}
}

func (s *Server) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.bin, name), args...)
	cmd.Dir, cmd.SysProcAttr = s.dir, &syscall.SysProcAttr{Credential: s.as}
	return cmd
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://keeper:%s@127.0.0.1:%d/%s?sslmode=disable", Password, s.port, database)
}

// Resume starts a server that is stopped, and waits until it answers.
func (s *Server) Resume() {
	s.t.Helper()
	log, err := os.Create(filepath.Join(s.dir, "log"))
	s.check(err)
	defer log.Close()
	s.process = s.command("postgres", "-D", "data", "-p", strconv.Itoa(s.port), "-h", "127.0.0.1", "-k", "")
	s.process.Stderr = log
	s.check(s.process.Start())
	for deadline := time.Now().Add(time.Minute); s.exec(`SELECT`) != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			said, _ := os.ReadFile(log.Name()) // only for the message
			s.t.Fatalf("PostgreSQL did not start:\n%s", said)
		}
	}
}

// Stop shuts the server down without waiting for its clients.
func (s *Server) Stop() { s.halt(syscall.SIGINT) }

func (s *Server) halt(how syscall.Signal) {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Signal(how) // it may have ended already
		_ = s.process.Wait()
		s.process = nil
	}
}

// PID returns the process of the server, whose children serve its connections.
func (s *Server) PID() int { return s.process.Process.Pid }

func (s *Server) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}

// NewDatabase makes an empty database, and returns its connection string.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("world", s.databases.Add(1))
	if err := s.exec(`CREATE DATABASE ` + name); err != nil {
		t.Fatal(err)
	}
	return s.url(name)
}
