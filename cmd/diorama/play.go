package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/tui"
)

func playCommand() *cobra.Command {
	var o tui.Options
	var dataDir, recordTo string
	cmd := &cobra.Command{
		Use:   "play URL|WORLD",
		Short: "Play in the terminal",
		Long: `Play in the terminal, in the world at URL. Given a folder, a file or a bundled
world instead, host it privately and play there.

When input or output is not a terminal, play reads a command a line and prints
plain lines. The same --name resumes the same character.`,
		Example: `  diorama play http://127.0.0.1:9701 --name Ann
  diorama play fishing
  diorama play myworld --record myworld/tests/story.transcript
  printf 'look\nbag\n' | diorama play fishing --name Ann`,
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Name, "name", "", "the character to play, made on first use")
	flags.BoolVar(&o.Plain, "plain", false, "print plain lines, even on a terminal")
	flags.BoolVar(&o.SignIn, "password", false, "sign in to an existing character; asks, or reads DIORAMA_PASSWORD")
	_ = flags.SetAnnotation("password", variableName, []string{"DIORAMA_SIGN_IN"}) // the flag exists
	flags.StringVar(&dataDir, "data", "", "where a privately hosted world keeps its data")
	flags.StringVar(&recordTo, "record", "", "play a fresh world on a simulated clock, and write a transcript test to this file")
	cmd.MarkFlagsMutuallyExclusive("record", "data")
	cmd.MarkFlagsMutuallyExclusive("record", "password")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o.In, o.Out, o.Err = cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr()
		if recordTo == "" {
			return play(cmd, args[0], dataDir, o)
		}
		if _, remote := asLink(args[0]); remote {
			return errors.New("--record needs the world's folder, since a test starts from a fresh world")
		}
		return record(cmd.Context(), args[0], recordTo, o)
	}
	return cmd
}

func play(cmd *cobra.Command, target, dataDir string, o tui.Options) (err error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is nowhere to keep your identity: %w", err)
	}
	o.Keys = tui.Keyring(filepath.Join(config, "diorama", "keys"))
	o.Plain = o.Plain || !tui.IsTerminal(o.In) || !tui.IsTerminal(o.Out) || os.Getenv("TERM") == "dumb"
	o.Name, o.DefaultName = strings.TrimSpace(o.Name), userName()
	if o.Invitation, err = joinPassword().read(); err != nil {
		return err
	}
	if o.SignIn {
		o.Password = os.Getenv("DIORAMA_PASSWORD")
	}

	var remote bool
	if o.Link, remote = asLink(target); remote {
		if typed(cmd, "data") {
			return errors.New("--data is for a world hosted here, and a URL has its own host")
		}
		return tui.Play(cmd.Context(), o)
	}
	log := o.Err
	if !o.Plain {
		o.Log = tui.NewLog()
		log = o.Log
	}
	var stop func() error
	if o.Link, stop, err = hostPrivately(cmd.Context(), target, dataDir, log); err != nil {
		return err
	}
	return errors.Join(tui.Play(cmd.Context(), o), stop())
}

// asLink reports whether an argument is an address, and supplies the scheme that HOST:PORT lacks.
func asLink(arg string) (link string, ok bool) {
	if strings.Contains(arg, "://") {
		return arg, true
	}
	authority, _, _ := strings.Cut(arg, "/")
	if _, port, err := net.SplitHostPort(authority); err == nil {
		if _, err := strconv.ParseUint(port, 10, 16); err == nil {
			return "http://" + arg, true
		}
	}
	return arg, false
}

func userName() string {
	current, err := user.Current()
	if err != nil || current.Username == "" {
		return "Guest"
	}
	// On Windows it is DOMAIN\name.
	return current.Username[strings.LastIndexByte(current.Username, '\\')+1:]
}
