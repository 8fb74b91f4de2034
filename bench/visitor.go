package main

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// forgotten is how long a host may take to give up on a silent socket.
const forgotten = 35 * time.Second

// visitor is a text player on a link that can fail.
type visitor struct {
	*client.Client
	name     string
	deafness sync.Mutex // is held while the visitor reads nothing
	vanished atomic.Bool
}

// visit joins as the character of that name, who is made if need be.
func visit(ctx context.Context, link, name string) (*visitor, error) {
	v := &visitor{name: name}
	conn, err := client.Dialer{HTTPClient: &http.Client{Transport: &http.Transport{DialContext: v.dial}}}.Dial(ctx, link)
	if err != nil {
		return nil, err
	}
	seed := sha256.Sum256([]byte(name))
	v.Client, err = conn.Join(ctx, client.Options{Key: ed25519.NewKeyFromSeed(seed[:]), Name: name, Text: true, OnEvent: func(*wire.Event) {
		v.deafness.Lock()
		defer v.deafness.Unlock()
	}})
	return v, err
}

func (v *visitor) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	return cable{conn, &v.vanished}, err
}

// cable is a connection that, once cut, tells the other end nothing, not even that it has closed.
type cable struct {
	net.Conn
	cut *atomic.Bool
}

func (c cable) Write(p []byte) (int, error) {
	if c.cut.Load() {
		return 0, net.ErrClosed
	}
	return c.Conn.Write(p)
}

func (c cable) Close() error {
	if !c.cut.Load() {
		return c.Conn.Close()
	}
	time.AfterFunc(forgotten, func() { _ = c.Conn.Close() })
	return c.SetDeadline(time.Now())
}

// types runs lines until one fails.
func (v *visitor) types(ctx context.Context, lines ...string) error {
	for _, line := range lines {
		if err := v.Do(ctx, v.Line(line)); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}

// fails runs a line whose handler is meant to fail.
func (v *visitor) fails(ctx context.Context, line string) error {
	if err := v.types(ctx, line); !errors.Is(err, client.ErrRefused) {
		return errors.Join(fmt.Errorf("%s was not refused", line), err)
	}
	return nil
}

func (v *visitor) scene() (scene *wire.Scene) {
	v.View(func(m *client.Mirror) { scene = m.Scene })
	return scene
}

// cross returns once the visitor is in the scene beyond a portal.
func (v *visitor) cross(ctx context.Context, portal string) error {
	from := v.scene()
	err := v.types(ctx, "go "+portal)
	for ; err == nil && v.scene() == from; err = ctx.Err() {
		pause(ctx, time.Millisecond)
	}
	return err
}

// goTo takes the portal that is named for a scene, unless the visitor is there.
func (v *visitor) goTo(ctx context.Context, scene string) error {
	if v.scene().GetId() == scene {
		return nil
	}
	return v.cross(ctx, scene)
}

// stroll walks two metres by its own reports, as a browser does, away from the portals.
func (v *visitor) stroll(ctx context.Context) error {
	var (
		from *wire.Place
		pose wire.Pose
	)
	v.View(func(m *client.Mirror) { from, pose = m.Place, m.Pose(time.Now()) })
	for range 10 {
		if pose.Z < 1000 {
			pose.Z += 20
		}
		v.Report(from, pose)
		pause(ctx, wire.ReportEvery)
	}
	return nil
}

// doze asks for megabytes, and reads nothing for a while.
func (v *visitor) doze(ctx context.Context) error {
	v.deafness.Lock()
	pending, err := v.Send(v.Line("study mine"))
	pause(ctx, 8*time.Second)
	if v.deafness.Unlock(); err != nil {
		return err
	}
	return pending.Wait(ctx)
}

func trade(ctx context.Context, a, b *visitor) error {
	return errors.Join(
		a.goTo(ctx, "square"), b.goTo(ctx, "square"),
		a.types(ctx, "dig mine", "trade "+b.name), b.types(ctx, "accept"),
		a.types(ctx, "offer coin", "confirm"), b.types(ctx, "look", "confirm"),
	)
}

// pastime is something that a visitor does, perhaps with a companion.
type pastime struct {
	name   string
	weight int
	do     func(ctx context.Context, v, companion *visitor) error
}

func pastimes() []pastime {
	return []pastime{
		{"walks", 200, func(ctx context.Context, v, _ *visitor) error { return v.stroll(ctx) }},
		{"actions", 200, func(ctx context.Context, v, _ *visitor) error { return v.types(ctx, "dig mine", "say Gold!", "bag") }},
		{"trades", 60, trade},
		{"chat groups", 30, func(ctx context.Context, v, w *visitor) error {
			return errors.Join(v.types(ctx, "invite "+w.name), w.types(ctx, "join", "group Hello", "leave group"))
		}},
		{"trips to a room of one's own", 60, func(ctx context.Context, v, _ *visitor) error { return v.goTo(ctx, "room") }},
		{"trips to an arena for four", 60, func(ctx context.Context, v, _ *visitor) error { return v.goTo(ctx, "arena") }},
		{"spells of not reading", 10, func(ctx context.Context, v, _ *visitor) error { return v.doze(ctx) }},
		{"handlers that threw", 100, func(ctx context.Context, v, _ *visitor) error { return v.fails(ctx, "kick mine") }},
		{"handlers out of time", 2, func(ctx context.Context, v, _ *visitor) error { return v.fails(ctx, "ponder mine") }},
	}
}

func pickPastime(random *rand.Rand) pastime {
	all, total := pastimes(), 0
	for _, p := range all {
		total += p.weight
	}
	for n := random.IntN(total); ; all = all[1:] {
		if n -= all[0].weight; n < 0 {
			return all[0]
		}
	}
}
