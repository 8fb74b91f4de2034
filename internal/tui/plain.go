package tui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// patience is how long plain play waits for a host to come back, since no one may be watching.
const patience = time.Minute

// plain is play as a filter: commands in, the world's lines out, and everything else to Err.
type plain struct {
	stop    context.CancelCauseFunc
	journal journal
	outage  *time.Timer // nil while the link is up; belongs to onLink

	greeted chan struct{} // closed when the first lines are out
	greet   sync.Once

	mu       sync.Mutex // Out and Err may be one writer.
	out, err io.Writer
}

func playPlain(ctx context.Context, o Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	p := &plain{stop: stop, greeted: make(chan struct{}), out: o.Out, err: o.Err}
	player, _, err := signIn(ctx, o, client.Options{OnEvent: p.onEvent, OnLink: p.onLink})
	if err != nil {
		return err
	}
	defer player.Close()
	go func() {
		<-player.Done()
		stop(player.Err())
	}()

	// Even with no input at all, the player is told where they are.
	select {
	case <-p.greeted:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	input := bufio.NewReader(o.In)
	for {
		line, err := nextLine(ctx, input)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch verb, rest := splitCommand(line); verb {
		case "":
		case "quit":
			return nil
		case "wait":
			err = p.journal.wait(ctx, rest)
		default:
			err = p.do(ctx, player, line)
		}
		if err != nil {
			return err
		}
	}
}

// do fails only if play cannot go on.
func (p *plain) do(ctx context.Context, player *client.Client, line string) error {
	switch err := player.Do(ctx, player.Line(line)); {
	case errors.Is(err, client.ErrTooLarge):
		p.print(p.err, "That line is too long to send.")
	case !errors.Is(err, client.ErrRefused):
		return err
	}
	return nil
}

func (p *plain) onEvent(event *wire.Event) {
	if event.GetLines() == nil {
		return
	}
	for _, line := range event.GetLines().GetLines() {
		line = client.Printable(line)
		p.print(p.out, line)
		p.journal.add(line)
	}
	p.greet.Do(func() { close(p.greeted) })
}

func (p *plain) onLink(lost error) {
	if lost == nil {
		p.outage.Stop()
		p.outage = nil
		p.print(p.err, "Reconnected.")
		return
	}
	if p.print(p.err, lostLink(lost)); p.outage != nil {
		return // the same outage, for another reason
	}
	p.outage = time.AfterFunc(patience, func() {
		p.stop(fmt.Errorf("the host has been away for %.0f seconds; giving up", patience.Seconds()))
	})
}

func (p *plain) print(w io.Writer, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, err := fmt.Fprintln(w, line); err != nil {
		p.stop(err)
	}
}

func lostLink(why error) string {
	return fmt.Sprintf("Lost the connection (%s). Reconnecting...", strings.TrimSuffix(client.Printable(why.Error()), "."))
}

// nextLine is readLine for a caller that may have to stop first. A read cannot be interrupted, so
// it is then left to finish alone.
func nextLine(ctx context.Context, input *bufio.Reader) (string, error) {
	var line string
	read := make(chan error, 1)
	go func() {
		var err error
		line, err = readLine(input)
		read <- err
	}()
	select {
	case err := <-read:
		return line, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// readLine keeps no more of a line than it takes to make it too long to send.
func readLine(input *bufio.Reader) (string, error) {
	var line []byte
	for {
		part, more, err := input.ReadLine()
		if err != nil && len(line) == 0 {
			return "", err
		}
		if len(line) <= 2*wire.MaxRequest {
			line = append(line, part...)
		}
		if !more {
			return strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF")), nil
		}
	}
}
