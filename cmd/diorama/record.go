package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/text"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/tui"
	"github.com/diorama-worlds/diorama/internal/words"
)

// recording is play that is written down as a transcript, a step at a time.
type recording struct {
	tui.Options
	recorder *transcript.Recorder
	file     io.Writer
	player   string
}

// record plays a fresh world on the simulated clock of tests, so that what it writes will pass.
func record(ctx context.Context, world, path string, o tui.Options) (err error) {
	source, err := script.Locate(world)
	if err != nil {
		return err
	}
	if !strings.EqualFold(filepath.Ext(path), transcript.Extension) {
		path += transcript.Extension
	}
	r := recording{Options: o, player: cmp.Or(words.Line(o.Name), "Ann")}
	if r.recorder, err = transcript.NewRecorder(ctx, source, nil); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.recorder.Close()) }()
	first, err := r.recorder.Do(r.player + ">")
	if failure, ok := errors.AsType[*transcript.Failure](err); ok {
		return fmt.Errorf("%q cannot play: %s", r.player, failure.Reason)
	} else if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) //nolint:gosec // it is the author's own source
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is already there; record to another file, or delete it first", path)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	r.file = file
	_, _ = fmt.Fprintf(o.Err, "Recording to %s. Time stands still until you type, say: = 30s. To end, type: quit\n", path)
	if err := r.keep(first); err != nil {
		return err
	}
	return r.run(ctx)
}

func (r *recording) run(ctx context.Context) error {
	input := bufio.NewScanner(r.In)
	for {
		if tui.IsTerminal(r.In) {
			_, _ = fmt.Fprint(r.Out, r.player, "> ")
		}
		more := make(chan bool, 1)
		go func() { more <- input.Scan() }() // a read cannot be interrupted
		select {
		case <-ctx.Done():
			return nil
		case ok := <-more:
			if !ok {
				return input.Err()
			}
		}
		line := words.Line(input.Text())
		switch verb, _ := text.FirstWord(line); {
		case line == "":
			continue
		case transcript.IsStep(line):
		case verb == "quit":
			return nil
		case verb == "password":
			_, _ = fmt.Fprintln(r.Err, "A password is not recorded.")
			continue
		default:
			line = r.player + "> " + line
		}
		take, err := r.recorder.Do(line)
		if failure, ok := errors.AsType[*transcript.Failure](err); ok {
			_, _ = fmt.Fprintln(r.Err, "Not recorded:", failure.Reason)
		} else if err != nil {
			return err
		}
		if err := r.keep(take); err != nil {
			return err
		}
	}
}

func (r *recording) keep(take transcript.Take) error {
	for _, line := range take.Seen {
		_, _ = fmt.Fprintln(r.Out, line)
	}
	_, err := io.WriteString(r.file, take.Text)
	return err
}
