package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func adminCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Look after a running world, as its owner",
		Long: "Look after a running world, wherever it is. These commands need the link that its host prints after\n" +
			"\"Owner:\", in DIORAMA_OWNER or in a file. The same link with ?admin before its # opens a page that does all this.",
		Example: "  export DIORAMA_OWNER='http://127.0.0.1:9701/#owner=...'\n  diorama admin status\n  diorama admin mute Bob",
	}
	link := (&secret{variable: "DIORAMA_OWNER", flag: "owner-file"}).addFlag(cmd, "the owner's link")
	add := func(use, short string, args cobra.PositionalArgs, object func(*cobra.Command, []string) (string, error)) *cobra.Command {
		sub := &cobra.Command{Use: use, Short: short, Args: args}
		sub.RunE = func(sub *cobra.Command, args []string) error {
			text, err := object(sub, args)
			if err != nil {
				return err
			}
			return giveOrder(sub, link, text)
		}
		cmd.AddCommand(sub)
		return sub
	}
	joined := func(_ *cobra.Command, args []string) (string, error) { return strings.Join(args, " "), nil }
	some := cobra.MinimumNArgs(1)
	add("status", "List scenes, players, rulings and script errors", cobra.NoArgs, joined).Flags().Bool("json", false, "print JSON")
	add("announce TEXT", "Tell every player", some, joined)
	add("mute NAME", "Keep a player from speaking", some, joined)
	add("unmute NAME", "Let them speak again", some, joined)
	add("kick NAME", "Send a player away, who may come back", some, joined)
	add("ban NAME", "Send a player away and keep their account out", some, joined)
	add("unban NAME", "Let them back in", some, joined)
	add("snapshot NAME", "Save a snapshot", some, joined)
	add("unlock", "Let anyone who has the link join", cobra.NoArgs, joined)
	password := joinPassword()
	password.addFlag(add("lock", "Make new players need a password", cobra.NoArgs, func(sub *cobra.Command, _ []string) (string, error) {
		return password.readOrAsk(sub, "Password for new players: ", "Once more: ")
	}), "the password")
	return cmd
}

func giveOrder(cmd *cobra.Command, owner *secret, object string) error {
	link, err := owner.read()
	if link == "" {
		return cmp.Or(err, errors.New(`give the link that the host prints after "Owner:", in DIORAMA_OWNER or with --owner-file`))
	}
	conn, err := client.Dial(cmd.Context(), link)
	if err != nil {
		return errors.New(client.Printable(err.Error()))
	}
	outcome, err := conn.Order(cmd.Context(), cmd.Name(), object)
	switch asJSON, _ := cmd.Flags().GetBool("json"); {
	case err != nil:
		return errors.New(client.Printable(err.Error()))
	case outcome.GetRefused():
		return errors.New(client.Printable(outcome.GetText()))
	case asJSON:
		_, err = fmt.Fprintln(cmd.OutOrStdout(), protojson.MarshalOptions{EmitUnpopulated: true}.Format(outcome.GetOverview()))
	case outcome.GetOverview() != nil:
		printOverview(cmd.OutOrStdout(), outcome.GetOverview())
	default:
		_, err = fmt.Fprintln(cmd.OutOrStdout(), client.Printable(outcome.GetText()))
	}
	return err
}

func printOverview(out io.Writer, o *wire.Overview) {
	line := func(format string, args ...any) {
		_, _ = fmt.Fprintln(out, client.Printable(fmt.Sprintf(format, args...)))
	}
	heading := func(title string, count int) {
		if count == 0 {
			line("%s: none", title)
		} else {
			line("%s:", title)
		}
	}
	line("Scenes:")
	for _, scene := range o.GetScenes() {
		line("  %s: %d playing", scene.GetName(), scene.GetPlayers())
	}
	heading("Players", len(o.GetPlayers()))
	for _, p := range o.GetPlayers() {
		name := p.GetName()
		if p.GetOwner() {
			name += " (owner)"
		}
		line("  %s, in %s", name, p.GetScene())
	}
	line("Muted: %s", cmp.Or(strings.Join(o.GetMuted(), ", "), "no one"))
	line("Banned: %s", cmp.Or(strings.Join(o.GetBanned(), ", "), "no one"))
	if o.GetLocked() {
		line("New players: need the password")
	} else {
		line("New players: need only the link")
	}
	heading("Script errors", len(o.GetFailures()))
	for _, f := range o.GetFailures() {
		line("  %s (x%d, last in %s at %s)", f.GetMessage(), f.GetCount(), f.GetScene(), time.Unix(f.GetAt(), 0).Format(time.TimeOnly))
	}
}
