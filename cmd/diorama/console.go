package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/tui"
	"github.com/diorama-worlds/diorama/internal/words"
)

// prompt is the host's terminal, where the console's lines are typed among those of the log.
type prompt struct {
	in       io.Reader
	out, log io.Writer
	editor   *term.Terminal // nil unless someone is typing
}

func newPrompt(cmd *cobra.Command) *prompt {
	return &prompt{in: cmd.InOrStdin(), out: cmd.OutOrStdout(), log: cmd.ErrOrStderr()}
}

// edit gives a real terminal a line editor, with the log above it, until done is called.
func (p *prompt) edit() (done func()) {
	if !tui.IsTerminal(p.in) || !tui.IsTerminal(p.out) {
		return func() {}
	}
	fd, out, logged := int(os.Stdin.Fd()), p.out, p.log
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return func() {} // lines can still be read
	}
	p.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{p.in, out}, "> ")
	p.fit()
	if p.out = p.editor; tui.IsTerminal(logged) {
		p.log = p.editor
	}
	log.SetOutput(p.log)
	return func() {
		_ = term.Restore(fd, cooked) // as above
		log.SetOutput(logged)
		_, _ = fmt.Fprintln(out)
	}
}

// fit tells the editor how large the terminal is now.
func (p *prompt) fit() {
	if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
		_ = p.editor.SetSize(width, height) // it fails only if the terminal has gone
	}
}

// serve runs what is typed, and calls quit when told to, or on Ctrl-C or Ctrl-D. The end of piped input
// ends only the console.
func (p *prompt) serve(ctx context.Context, world *diorama.World, quit func()) {
	run := func(line string) {
		if word := strings.ToLower(strings.TrimSpace(line)); word == "quit" || word == "exit" {
			quit()
		} else if answer, err := world.Console(ctx, line); err != nil {
			_, _ = fmt.Fprintln(p.log, describe(err))
		} else if answer != "" {
			_, _ = fmt.Fprintln(p.out, answer)
		}
	}
	if p.editor == nil {
		lines := bufio.NewScanner(p.in)
		for ctx.Err() == nil && lines.Scan() {
			run(lines.Text())
		}
		if errors.Is(lines.Err(), bufio.ErrTooLong) {
			_, _ = fmt.Fprintf(p.log, "The console has closed, since a line was longer than %d kB.\n", bufio.MaxScanTokenSize>>10)
		}
		return
	}
	defer quit()
	p.editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		start := p.complete(line[:at], world.Complete(line[:at]))
		return start + line[at:], len(start), true
	}
	for ; ctx.Err() == nil; p.fit() {
		line, err := p.editor.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return
		}
		run(line)
	}
}

// complete returns as much as all the choices share, and lists them if that adds nothing.
func (p *prompt) complete(typed string, choices []string) string {
	if len(choices) == 0 {
		return typed
	}
	shared := words.SharedStart(choices)
	if len(choices) > 1 && shared == typed {
		word := strings.LastIndexAny(typed, ". (") + 1
		for i, choice := range choices {
			choices[i] = choice[word:]
		}
		_, _ = fmt.Fprintln(p.out, words.Line(strings.Join(choices, " ")))
	}
	return shared
}
