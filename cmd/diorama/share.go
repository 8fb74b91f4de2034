package main

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/lan"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/meter"
	"github.com/diorama-worlds/diorama/internal/peer"
	"github.com/diorama-worlds/diorama/internal/relay"
)

// claimTime is how long a host waits for its relay's answer before it prints its link all the same.
const claimTime = 10 * time.Second

// sharing is the flags that open a world to other machines.
type sharing struct {
	relay                        string
	list, lan, cohosts, takeOver bool
}

// peerFlags adds those that a host and a co-host have in common.
func peerFlags(cmd *cobra.Command) *sharing {
	s := new(sharing)
	cmd.Flags().BoolVar(&s.lan, "lan", false, "open the world to the local network, and announce it there")
	cmd.Flags().BoolVar(&s.takeOver, "take-over", false, "become the host even if a newer state may be elsewhere")
	return s
}

func sharingFlags(cmd *cobra.Command) *sharing {
	s := peerFlags(cmd)
	cmd.Flags().StringVar(&s.relay, "relay", "", "get a link for anyone from the relay at this `address`")
	cmd.Flags().BoolVar(&s.list, "list", false, "show the world in the relay's directory")
	cmd.Flags().BoolVar(&s.cohosts, "cohosts", false, "take co-hosts; --relay and --lan do that too")
	return s
}

func (s *sharing) wanted() bool { return *s != sharing{} }

// serve takes the place of the plain serve.
func (s *sharing) serve(cmd *cobra.Command, options diorama.Options, in *entrance) error {
	if s.list && s.relay == "" {
		return errors.New("--list is for a relay's directory, so it needs --relay")
	}
	if options.Console {
		return errors.New("--console does not work on a world that is shared with --relay, --lan or --cohosts")
	}
	o, err := peerOptions(options)
	if err != nil {
		return err
	}
	if o.World.Listed = s.list; s.relay != "" {
		if o.Mesh.Relay, err = mesh.ParseAddress(s.relay); err != nil {
			return err
		}
	}
	return s.run(cmd, o, in)
}

// run keeps a world as one of its peers, until it is told to stop.
func (s *sharing) run(cmd *cobra.Command, o peer.Options, in *entrance) error {
	ctx := cmd.Context()
	if s.lan && !cmd.Flags().Changed("listen") {
		in.address = ":9701"
	}
	listener, link, err := in.open(ctx)
	if err != nil {
		return err
	}
	defer in.close(listener)
	o.Server.Door, o.Server.Host.Meter = in.door, meter.New()
	if err := o.Server.Host.Meter.Register(in.monitor); err != nil {
		return err
	}
	f := &face{link: in.public(link), invitation: o.Server.JoinPassword, at: listener.Addr().(*net.TCPAddr).AddrPort(), lan: s.lan, relay: o.Mesh.Relay, claimed: make(chan struct{}, 1)}
	if o.Ticket != nil {
		f.relay = o.Ticket.Relay
	}
	if err := f.configure(&o); err != nil {
		return err
	}
	o.TakeOver = s.takeOver
	p, err := peer.Open(ctx, o)
	if err != nil {
		return err
	}
	failed, stop := in.serve(ctx, listener, in.door.Resolve(p, slog.Default()))
	defer stop() // after the peer has closed, so that players hear where to go
	if err = f.await(ctx, p); err == nil {
		f.print(cmd.OutOrStdout(), p)
		debug.FreeOSMemory() // compiling the script and stretching a key leave tens of MB unused
		select {
		case <-ctx.Done():
		case <-p.Stopped():
		case err = <-failed:
		}
	} else if ctx.Err() != nil {
		err = nil
	}
	closed := p.Close()
	if errors.Is(closed, err) { // what kept the peer from starting is also why it stopped
		return closed
	}
	return errors.Join(err, closed)
}

// face is how one peer shows a world to other machines.
type face struct {
	link       string // works on this machine
	invitation string // the world's password, if it was given
	at         netip.AddrPort
	lan        bool
	relay      *mesh.Address // or nil
	claimed    chan struct{} // holds one signal that the relay has answered a claim
}

func (f *face) configure(o *peer.Options) error {
	addresses := lan.Addresses(f.at)
	switch {
	case f.lan && f.at.Addr().IsLoopback():
		return errors.New("no other machine can reach a --listen address on loopback; with --lan, leave it out or give a port alone, such as :9701")
	case f.lan && len(addresses) == 0:
		return fmt.Errorf("--lan: %w", lan.ErrNoNetwork)
	}
	o.Page, o.Hosting = outward(f.link, addresses), f.publish
	switch {
	case f.relay != nil:
		o.Link = func(world ed25519.PublicKey) string { return relay.LinkTo(f.relay.URL, world) }
	case o.Ticket != nil && o.Ticket.Afar():
		o.Mesh.IP = net.IPv4zero
	default:
		o.Mesh.IP = f.at.Addr().AsSlice()
	}
	return nil
}

// publish makes the world's link and its announcement lead here, while this peer is the host.
func (f *face) publish(ctx context.Context, h peer.Hosting) {
	name, hash := h.Program.World.Name, h.Program.Hash
	if f.relay != nil {
		tenant := relay.Tenant{Node: h.Node, Key: h.Key, Epoch: h.Epoch, Handler: h.Handler, Log: slog.Default()}
		if h.Listed {
			tenant.Listing = &relay.Listing{Name: name, Hash: hash}
		}
		link := relay.Claim(tenant)
		defer link.Close()
		go func() {
			_ = link.Wait(ctx) // a refusal is in the log
			select {
			case f.claimed <- struct{}{}:
			default:
			}
		}()
	}
	if f.lan {
		if stop, err := lan.Announce(lan.World{Name: name, Hash: hash, Link: f.link}, f.at); err != nil {
			slog.Warn("`diorama find` will not see this world, though its address works", "error", err)
		} else {
			defer stop()
		}
	}
	<-ctx.Done()
}

// await returns when what is about to be printed works. A relay that is merely out of reach does not
// stop the world, since its players here and its other peers may not need it.
func (f *face) await(ctx context.Context, p *peer.Peer) error {
	unjoined := p.Node().Join(ctx)
	if errors.Is(unjoined, mesh.ErrRefused) || ctx.Err() != nil {
		return cmp.Or(unjoined, ctx.Err())
	} else if unjoined != nil {
		slog.Warn("The Share link will not work until the relay is reached; trying on", "error", unjoined)
	}
	if err := p.Ready(ctx); err != nil || unjoined != nil || f.relay == nil || !p.IsHost() {
		return err
	}
	select {
	case <-f.claimed:
	case <-time.After(claimTime):
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (f *face) print(out io.Writer, p *peer.Peer) {
	var text strings.Builder
	fmt.Fprintf(&text, "Play: %s\nOwner: %s\n", f.link, p.OwnerLink(f.link))
	nearby := outward(f.link, lan.Addresses(f.at))
	widest := nearby
	if f.relay != nil {
		widest = relay.LinkTo(f.relay.URL, p.World())
		fmt.Fprintf(&text, "Share: %s\n", widest)
	}
	if f.lan {
		fmt.Fprintf(&text, "LAN: %s\n", nearby)
	}
	text.WriteString(invitationLine(widest, f.invitation))
	fmt.Fprintf(&text, "Co-host: %s\nData: %s\n", p.Ticket(), p.Data())
	if f.lan {
		file, isFile := out.(*os.File)
		text.WriteString(qrCode(nearby, isFile && term.IsTerminal(int(file.Fd()))))
	}
	_, _ = io.WriteString(out, text.String())
}

// qrCode draws a link in half blocks, light on dark. With colour, it is so whatever the terminal's theme.
func qrCode(link string, colour bool) string {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return "" // no address is that long
	}
	picture := code.ToSmallString(false)
	if !colour {
		return picture
	}
	var painted strings.Builder
	for line := range strings.Lines(picture) {
		painted.WriteString("\x1b[97;40m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n")
	}
	return painted.String()
}
