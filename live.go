package diorama

import (
	"context"
	"errors"

	"github.com/diorama-worlds/diorama/internal/host"
)

// Reload loads the script and its assets again. Players stay connected, and keep their places and
// items. If it does not load, the last version goes on running.
//
// It waits for every scene to stop, so it must not be called within a [Tx].
func (w *World) Reload() error {
	w.loading.Lock()
	defer w.loading.Unlock()
	err := w.reload()
	if w.console != nil {
		w.console.Loaded(err)
	}
	return err
}

func (w *World) reload() error {
	if w.cluster != nil {
		return errors.New("the nodes of a cluster run one script; stop them all to change it")
	}
	source, err := w.options.source()
	if err != nil {
		return err
	}
	program, err := w.options.load(source, w.program)
	if err != nil {
		return err
	}
	unused, err := w.server.Reload(program)
	if unused.Close(); unused != program {
		w.program = program
	}
	return err
}

// Console runs a line as the host's console does, and returns what that prints. It needs
// [Options.Console], and must not be called within a [Tx].
func (w *World) Console(ctx context.Context, line string) (string, error) {
	if w.console == nil {
		return "", errors.New("the console is off")
	}
	return w.console.Run(ctx, "", line)
}

// Complete returns the lines that the start of one for [World.Console] could become.
func (w *World) Complete(line string) []string {
	if w.console == nil {
		return nil
	}
	return w.console.Complete("", line)
}

// consoleWorld implements [console.World].
type consoleWorld struct{ *World }

func (w consoleWorld) Host() *host.Host {
	if s := w.running.Load(); s != nil {
		return s.Host()
	}
	return nil
}

func (w consoleWorld) Reset(ctx context.Context) (replaced string, err error) {
	return w.snapshots.Reset(ctx)
}
