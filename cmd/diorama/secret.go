package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/tui"
)

// maxSecret is the size in bytes of the largest file that is taken for a secret.
const maxSecret = 4096

// secret is text that comes from a file or the environment. It is never a flag's value, which other
// users of the machine could read.
type secret struct {
	variable string
	flag     string
	file     string
}

func dataKey() *secret { return &secret{variable: "DIORAMA_KEY", flag: "key-file"} }
func joinPassword() *secret {
	return &secret{variable: "DIORAMA_JOIN_PASSWORD", flag: "join-password-file"}
}
func passphrase() *secret { return &secret{variable: "DIORAMA_PASSPHRASE", flag: "passphrase-file"} }

func (s *secret) addFlag(cmd *cobra.Command, holds string) *secret {
	cmd.PersistentFlags().StringVar(&s.file, s.flag, "", "a `file` that holds "+holds+" (or set "+s.variable+")")
	return s
}

// read returns "" if the secret is not given. An empty one is an error, since it is likelier to be a
// mistake in a shell script than a wish for no encryption.
func (s *secret) read() (string, error) {
	source := s.variable
	text, given := os.LookupEnv(s.variable)
	if s.file != "" {
		source, given = "the file given to --"+s.flag, true
		var err error
		if text, err = readSmall(s.file); err != nil {
			return "", fmt.Errorf("%s cannot be read: %w", source, err)
		}
	}
	if text = strings.TrimRight(text, "\r\n"); given && text == "" {
		return "", fmt.Errorf("%s is empty", source)
	}
	return text, nil
}

// readSmall keeps the path out of its errors, in case it is the secret itself, given by mistake.
func readSmall(path string) (string, error) {
	var content []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(io.LimitReader(file, maxSecret+1))
	}
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return "", failed.Err
	}
	if len(content) > maxSecret {
		return "", fmt.Errorf("it is over %d bytes", maxSecret)
	}
	return string(content), err
}

// readOrAsk falls back on the terminal, where each question must get the same answer.
func (s *secret) readOrAsk(cmd *cobra.Command, questions ...string) (string, error) {
	text, err := s.read()
	if text != "" || err != nil {
		return text, err
	}
	if !tui.IsTerminal(cmd.InOrStdin()) {
		return "", fmt.Errorf("there is no terminal to ask on; set %s or use --%s", s.variable, s.flag)
	}
	for _, question := range questions {
		switch answer, err := tui.Ask(cmd.Context(), cmd.InOrStdin(), cmd.ErrOrStderr(), question, true); {
		case err != nil:
			return "", err
		case answer == "":
			return "", errors.New("nothing was typed")
		case text != "" && answer != text:
			return "", errors.New("the two do not match")
		default:
			text = answer
		}
	}
	return text, nil
}
