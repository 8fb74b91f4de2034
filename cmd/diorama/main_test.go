package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH, so that tests run it as a process of its own.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"diorama": main, "nats-server": serveNATS})
}

// process is a running `diorama serve`.
type process struct {
	*exec.Cmd
	printed map[string]string // by the word before the colon
}

// launch starts a host and waits until it is ready.
func launch(cmd *exec.Cmd) (*process, error) {
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd, map[string]string{}}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		word, value, _ := strings.Cut(lines.Text(), ": ")
		if p.printed[word] = value; word == "Data" {
			return p, nil
		}
	}
	return nil, fmt.Errorf("the host was never ready: %w", cmd.Wait())
}

// kill is kill -9.
func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	_ = p.Wait()         // which says that it was killed
}

// TestScripts runs testdata/*.txtar, which have these commands besides testscript's own:
//
//	serve ARGS   starts a host on a free port, and sets $Play, $Owner and $Data to what it prints
//	crash        kills it
//	stop         interrupts it, and expects it to end well
//	chop A B     copies the file A to B without its last byte
//	fails ARGS   runs diorama, and expects status 1
func TestScripts(t *testing.T) {
	type running struct{}
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "AppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Values[running{}] = new(process)
			fixture := func(name string) error {
				return os.CopyFS(filepath.Join(env.WorkDir, name), os.DirFS("testdata/"+name))
			}
			return errors.Join(fixture("market"), fixture("formats"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"serve": func(ts *testscript.TestScript, _ bool, args []string) {
				cmd := exec.Command("diorama", append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
				cmd.Dir, cmd.Stderr = ts.MkAbs("."), os.Stderr
				for _, name := range []string{"XDG_DATA_HOME", "GORACE", "SYSTEMROOT"} {
					cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name))
				}
				p, err := launch(cmd)
				ts.Check(err)
				ts.Defer(p.kill)
				*ts.Value(running{}).(*process) = *p
				for word, value := range p.printed {
					ts.Setenv(word, value)
				}
			},
			"crash": func(ts *testscript.TestScript, _ bool, _ []string) { ts.Value(running{}).(*process).kill() },
			"stop": func(ts *testscript.TestScript, _ bool, _ []string) {
				p := ts.Value(running{}).(*process)
				if runtime.GOOS == "windows" { // which has no way to interrupt one process
					p.kill()
					return
				}
				ts.Check(p.Process.Signal(os.Interrupt))
				ts.Check(p.Wait())
			},
			"chop": func(ts *testscript.TestScript, _ bool, args []string) {
				content := ts.ReadFile(args[0])
				ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(content[:len(content)-1]), 0o600))
			},
			"fails": func(ts *testscript.TestScript, _ bool, args []string) {
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("diorama", args...)); !ok || exit.ExitCode() != 1 {
					ts.Fatalf("it did not end with status 1")
				}
			},
		},
	})
}
