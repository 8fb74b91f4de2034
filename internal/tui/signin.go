package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// signIn joins the world with the given callbacks. It asks for what the options leave open, and
// asks again if the host refuses the answers.
func signIn(ctx context.Context, o Options, hooks client.Options) (*client.Client, *wire.Challenge, error) {
	conn, err := client.Dial(ctx, o.Link)
	if err != nil {
		return nil, nil, err
	}
	askName, askPassword := o.Name == "" && !o.Plain, o.SignIn && o.Password == ""
	hooks.Text, hooks.Name, hooks.Password, hooks.Invitation = true, cmp.Or(o.Name, o.DefaultName), o.Password, o.Invitation
	if !askName && !askPassword {
		player, err := joinInvited(ctx, conn, o, &hooks)
		return player, conn.Challenge, err
	}

	conn.Close() // The host would not wait for a person.
	if !IsTerminal(o.In) {
		return nil, nil, errors.New("there is no terminal to ask for the password on; set DIORAMA_PASSWORD")
	}
	fmt.Fprintln(o.Err, client.Printable(conn.Challenge.GetTitle()))
	for {
		if askName {
			name, err := Ask(ctx, o.In, o.Err, fmt.Sprintf("Your name [%s]: ", o.DefaultName), false)
			if err != nil {
				return nil, nil, err
			}
			hooks.Name = cmp.Or(strings.TrimSpace(name), o.DefaultName)
		}
		for askPassword && hooks.Password == "" {
			if hooks.Password, err = Ask(ctx, o.In, o.Err, fmt.Sprintf("Password for %s: ", hooks.Name), true); err != nil {
				return nil, nil, err
			}
		}
		if conn, err = conn.Redial(ctx); err != nil {
			return nil, nil, err
		}
		player, err := joinInvited(ctx, conn, o, &hooks)
		if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != wire.CloseRefused {
			return player, conn.Challenge, err
		}
		fmt.Fprintln(o.Err, err)
		hooks.Password = o.Password
	}
}

// joinInvited asks for the world's password for as long as the host wants another.
func joinInvited(ctx context.Context, conn *client.Conn, o Options, hooks *client.Options) (*client.Client, error) {
	for {
		player, err := join(ctx, conn, o.Keys, *hooks)
		if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != wire.CloseUninvited {
			return player, err
		} else if !IsTerminal(o.In) {
			return nil, fmt.Errorf("%w Use its invitation link, or set DIORAMA_JOIN_PASSWORD", err)
		}
		fmt.Fprintln(o.Err, client.Printable(err.Error()))
		if hooks.Invitation, err = Ask(ctx, o.In, o.Err, "This world's password: ", true); err != nil {
			return nil, err
		}
		if conn, err = conn.Redial(ctx); err != nil {
			return nil, err
		}
	}
}

// join picks the key and keeps the keyring in step with what the host made of it.
func join(ctx context.Context, conn *client.Conn, keys Keyring, o client.Options) (*client.Client, error) {
	world, keep := conn.Challenge.GetWorld(), keys.add
	var err error
	if o.Password != "" {
		// The name's stored key may be another character's, so it stays until the password is proven.
		o.Key, keep = newKey(), keys.replace
	} else if o.Key, err = keys.key(world, o.Name); err != nil {
		conn.Close()
		return nil, fmt.Errorf("cannot keep your identity: %w", err)
	}
	player, err := conn.Join(ctx, o)
	if err != nil {
		return nil, err
	}
	// If the name was taken, the one that the host gave instead resumes this character too.
	var given string
	player.View(func(m *client.Mirror) { given = m.Welcome.GetProfile().GetName() })
	if err := keep(world, given, o.Key); err != nil {
		player.Close()
		return nil, fmt.Errorf("cannot keep your identity: %w", err)
	}
	return player, nil
}

// Ask reads one line from in, which must be a terminal. A secret one has no echo.
func Ask(ctx context.Context, in io.Reader, out io.Writer, question string, secret bool) (string, error) {
	fd := int(in.(*os.File).Fd())
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer term.Restore(fd, cooked) //nolint:errcheck // Nothing more could be done about it.

	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, question)
	answer := make(chan string, 1)
	go func() {
		defer close(answer)
		read := terminal.ReadLine
		if secret {
			read = func() (string, error) { return terminal.ReadPassword(question) }
		}
		if line, err := read(); err == nil {
			answer <- line
		}
	}()
	select {
	case <-ctx.Done():
	case line, ok := <-answer:
		if ok {
			return line, nil
		}
	}
	_, _ = fmt.Fprint(out, "\r\n")
	return "", errLeft
}
