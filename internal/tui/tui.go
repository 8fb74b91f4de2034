// Package tui is the terminal client, plain and full-screen. The host understands the commands and
// words the answers; this package keeps the player's keys, carries lines both ways, and knows only
// "quit" and "wait" itself.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/diorama-worlds/diorama/client"
)

// Options describe one sitting at the terminal.
type Options struct {
	Link string
	// Name picks the character. If it is empty, the full screen asks, and plain play takes DefaultName.
	Name, DefaultName string
	// SignIn binds this device to the existing character called Name. An empty Password is asked for.
	SignIn   bool
	Password string
	// Invitation is the world's own password. If it is needed and empty, it is asked for.
	Invitation string
	Keys       Keyring

	Plain    bool
	In       io.Reader
	Out, Err io.Writer
	// Log, if set, is shown among the lines of the full screen.
	Log Log
}

// Play runs until the player leaves, the input ends or ctx is done, none of which is an error.
func Play(ctx context.Context, o Options) error {
	play := playScreen
	if o.Plain {
		play = playPlain
	}
	err := play(ctx, o)
	if err == nil || ctx.Err() != nil || errors.Is(err, errLeft) {
		return nil
	}
	return printableError{err}
}

// errLeft is the player walking away from a question.
var errLeft = errors.New("no answer")

// printableError is safe to print, whatever a host has put in it.
type printableError struct{ error }

func (e printableError) Error() string { return client.Printable(e.error.Error()) }
func (e printableError) Unwrap() error { return e.error }

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Log takes what a host in the same process would otherwise print over the full screen. It drops
// lines while 256 are unread.
type Log chan string

// NewLog returns an empty log.
func NewLog() Log { return make(Log, 256) }

func (l Log) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		select {
		case l <- strings.TrimSpace(line):
		default:
		}
	}
	return len(p), nil
}

// splitCommand returns a line's first word in lower case, and the rest.
func splitCommand(line string) (verb, rest string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", ""
	}
	return strings.ToLower(words[0]), strings.TrimSpace(strings.TrimSpace(line)[len(words[0]):])
}
