package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"os"
	"runtime/debug"
	"sync"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/worlds"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [WORLD]",
		Short: "Host a world",
		Long: "Host a world: a folder with world.ts, one script, or a bundled world (" + words.List(worlds.Names(), "or") +
			").\nThe default is " + worlds.Default + ".",
		Args: cobra.MaximumNArgs(1),
	}
	flags, share := hostingFlags(cmd), sharingFlags(cmd)
	clusterFlags(cmd, &flags.given)
	cmd.Flags().BoolVar(&flags.given.Console, "console", false, "open the console here, and on F1 in the owner's browser")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := flags.options(args)
		if err != nil {
			return err
		}
		if share.wanted() && options.Database != (diorama.Database{}) {
			return errors.New("a world in a database cannot be shared with --relay, --lan or --cohosts")
		} else if share.wanted() {
			return share.serve(cmd, options, flags.entrance)
		}
		return serve(cmd, options, flags.entrance, nil)
	}
	return cmd
}

// hostFlags is what serve and dev have in common.
type hostFlags struct {
	given         diorama.Options
	entrance      *entrance
	key, password *secret
}

func hostingFlags(cmd *cobra.Command) *hostFlags {
	f := &hostFlags{entrance: entranceFlags(cmd), key: dataKey(), password: joinPassword()}
	cmd.Flags().StringVar(&f.given.Data, "data", "", "the `folder` to save the world in (default: one under your data folder)")
	f.key.addFlag(cmd, "a key to encrypt the data with")
	f.password.addFlag(cmd, "a password that new players need from now on")
	f.given.Settings = settingsFlag(cmd)
	return f
}

func (f *hostFlags) options(args []string) (o diorama.Options, err error) {
	o = f.given
	o.World, o.PortableSockets = optional(args), os.Getenv("DIORAMA_PORTABLE_SOCKETS") == "1"
	if o.Key, err = f.key.read(); err == nil {
		o.JoinPassword, err = f.password.read()
	}
	return o, err
}

// serve hosts a world until it is told to stop. Alongside, if set, runs for as long.
func serve(cmd *cobra.Command, options diorama.Options, in *entrance, alongside func(context.Context, *diorama.World, *prompt)) error {
	h, err := startHosting(cmd.Context(), options, in)
	if err != nil {
		return err
	}
	ctx, quit := context.WithCancel(cmd.Context())
	defer quit()
	terminal := newPrompt(cmd)
	_, _ = fmt.Fprintf(terminal.out, "Play: %s\nOwner: %s\n%sData: %s\n", h.link, h.world.OwnerLink(h.link), invitationLine(h.link, options.JoinPassword), h.world.Data())
	debug.FreeOSMemory() // compiling the script and stretching a key leave tens of MB unused
	if options.Console {
		defer terminal.edit()()
		go terminal.serve(ctx, h.world, quit) // a read of the terminal cannot be interrupted
	}
	var running sync.WaitGroup
	if alongside != nil {
		running.Go(func() { alongside(ctx, h.world, terminal) })
	}
	select {
	case <-ctx.Done():
	case err = <-h.failed:
	}
	quit()
	running.Wait()
	return errors.Join(err, h.stop())
}

// invitationLine returns the line that gives a link with a world's password in it, or "" for none.
func invitationLine(link, password string) string {
	if password == "" {
		return ""
	}
	return "Invite: " + link + "#" + url.Values{"invite": {password}}.Encode() + "\n"
}

// hosting is a world that is being served.
type hosting struct {
	world  *diorama.World
	link   string
	failed <-chan error
	stop   func() error
}

func startHosting(ctx context.Context, options diorama.Options, in *entrance) (*hosting, error) {
	listener, link, err := in.open(ctx)
	if err != nil {
		return nil, err
	}
	options.TrustedProxies, options.AddressLimit, options.Metrics = in.proxies, in.share, in.monitor
	if database := &options.Database; database.NATS != "" {
		database.Internal, database.Advertise = cmp.Or(database.Internal, internalLink(link, listener)), in.advertised
	}
	world, err := diorama.Open(ctx, options)
	if err != nil {
		in.close(listener)
		return nil, err
	}
	failed, stop := in.serve(ctx, listener, world)
	return &hosting{world: world, link: in.public(link), failed: failed, stop: func() error {
		defer in.close(listener)
		stop()
		return world.Close()
	}}, nil
}

// hostPrivately serves a world on loopback for its owner to play.
func hostPrivately(ctx context.Context, world, dataDir string, log io.Writer) (ownerURL string, stop func() error, err error) {
	options := diorama.Options{World: world, Data: dataDir, Log: slog.New(slog.NewTextHandler(log, nil))}
	if options.Key, err = dataKey().read(); err != nil {
		return "", nil, err
	}
	h, err := startHosting(ctx, options, &entrance{address: "127.0.0.1:0", share: door.DefaultShare})
	if err != nil {
		return "", nil, err
	}
	return h.world.OwnerLink(h.link), h.stop, nil
}
