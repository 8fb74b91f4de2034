package peer

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"path"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/internal/snapshot"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/version"
)

// Options says which world to be a peer of, and how.
type Options struct {
	// World is given to a peer that has the world's files, and Ticket to one that is to fetch them.
	World  *World
	Ticket *Ticket
	// Data is the peer's folder, by default one under the user's data folder. Key, if set, encrypts it.
	Data, Key string
	// Mesh is how to reach other peers. Its key and port are filled in, and its relay from a ticket.
	Mesh mesh.Options
	// Page is the URL at which other machines reach this peer's handler, if they can.
	Page string
	// Link, if set, returns a URL that leads to whichever peer hosts the world with that key.
	Link func(world ed25519.PublicKey) string
	// TakeOver makes this peer the host if it finds none at its start, even if that is not known to be safe.
	TakeOver bool
	Server   server.Options
	// Hosting, if set, is called on a goroutine of its own each time this peer becomes the host. It must
	// return when ctx ends.
	Hosting func(ctx context.Context, h Hosting)
}

// Peer is one of the processes that keep a world. It is an [http.Handler] that leads to the game,
// whichever of them is the host.
type Peer struct {
	options Options
	logger  *slog.Logger
	data    string
	world   ed25519.PublicKey
	secret  secret
	self    id

	store   *store.Store
	replica *store.Replica
	log     *raftLog
	machine *machine
	node    *mesh.Node
	circle  *circle
	library *library
	front   *front

	// These belong to run.
	standing            standing
	consensus           *consensus // nil before the first epoch, and when retired
	situation           situation
	hostSeen, consulted time.Time
	becomeReady         func()

	reigning atomic.Pointer[reign]
	pages    atomic.Pointer[[]string] // where players are told to look for the world
	ready    chan struct{}
	stop     context.CancelCauseFunc
	stopped  chan struct{}
	err      error // set before stopped is closed

	cleanup   []func() error // to run in reverse
	closeOnce func() error
}

// Open starts a peer, which looks for the others and takes its place among them. The error for a script
// that does not load starts with its file, line and column.
func Open(ctx context.Context, o Options) (*Peer, error) {
	p := &Peer{options: o, logger: cmp.Or(o.Server.Host.Log, o.Mesh.Log, slog.Default()), ready: make(chan struct{}), stopped: make(chan struct{})}
	p.options.Server.Host.Log, p.options.Mesh.Log = p.logger, p.logger
	p.closeOnce, p.becomeReady = sync.OnceValue(p.close), sync.OnceFunc(p.listen)
	life, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	p.stop = stop
	p.pages.Store(new([]string))
	if err := p.open(ctx); err != nil {
		close(p.stopped)
		return nil, errors.Join(err, p.Close())
	}
	go func() {
		defer close(p.stopped)
		p.err = p.run(life)
		if why := context.Cause(life); !errors.Is(why, context.Canceled) {
			p.err = cmp.Or(why, p.err)
		}
	}()
	return p, nil
}

func (p *Peer) open(ctx context.Context) (err error) {
	var program *script.Program
	if w := p.options.World; w != nil {
		if program, err = load(w.Source, w.Settings, p.logger); err != nil {
			return err
		}
		p.onClose(func() error { program.Close(); return nil })
	}
	if err := p.openFolder(ctx); err != nil {
		return err
	}
	if err := p.startNode(); err != nil {
		return err
	}
	p.machine = &machine{replica: p.replica, log: p.log, world: p.world, onFailure: p.cannotSave}
	return p.startServices(program)
}

// cannotSave stops a peer whose folder has failed it, so that another can host.
func (p *Peer) cannotSave(err error) {
	p.stop(fmt.Errorf("cannot save the world in %s: %w", p.data, err))
}

func (p *Peer) onClose(step func() error) { p.cleanup = append(p.cleanup, step) }

func (p *Peer) openFolder(ctx context.Context) (err error) {
	o := p.options
	switch p.data = o.Data; {
	case p.data != "":
	case o.World != nil:
		p.data, err = store.DefaultDir(o.World.Source.Name, o.World.Source.Canonical)
	default:
		p.data, err = store.DefaultDir("cohost", fmt.Sprintf("cohost:%x", o.Ticket.World))
	}
	if err != nil {
		return err
	}
	if p.store, err = store.Open(ctx, p.data, store.Options{Key: o.Key, Encrypt: true}); err != nil {
		return err
	}
	p.onClose(p.store.Close)
	if p.replica, err = p.store.Replica(ctx, replicator{p}); err != nil {
		return err
	}
	p.onClose(p.replica.Close)
	if p.log, err = openLog(p.replica.Log, p.cannotSave); err != nil {
		return err
	}
	if err := readNote(p.replica.Log, standingNote, &p.standing); err != nil {
		return err
	}
	return p.identify()
}

// identify settles which world this is, and refuses a folder that is another's.
func (p *Peer) identify() error {
	held, known := p.store.Key.Public().(ed25519.PublicKey), p.standing.World
	hasState := p.log.start().Index > 0
	if t := p.options.Ticket; t != nil {
		played, err := p.replica.Played()
		if err == nil && !t.World.Equal(held) && (played || hasState) || known != nil && !t.World.Equal(known) {
			return fmt.Errorf("the data in %s is another world's; choose another folder with --data", p.data)
		}
		p.world, p.secret, p.standing.World = t.World, t.secret, t.World
		return err
	}
	switch {
	case known != nil && !known.Equal(held) && !hasState:
		return fmt.Errorf("the data in %s is a co-host's, and its world has not arrived yet", p.data)
	case !known.Equal(held): // it is new, or a snapshot of another world has been imported
		p.standing = standing{World: held}
	}
	p.world, p.secret = held, secretOf(p.store.Key)
	return nil
}

// startNode starts the node under the name that it had, and with no relay on the port that it had too,
// since that is where the others will look for it.
func (p *Peer) startNode() error {
	notes, o := p.replica.Log, p.options.Mesh
	if t := p.options.Ticket; t != nil {
		o.Relay = t.Relay
	}
	err := readNote(notes, keyNote, &o.Key)
	if err == nil && o.Key == nil {
		_, o.Key, _ = ed25519.GenerateKey(nil) // the system's random source does not fail
		err = writeNote(notes, keyNote, o.Key)
	}
	if err == nil && o.Relay == nil {
		err = readNote(notes, portNote, &o.Port)
	}
	if err != nil {
		return err
	}
	if p.node, err = mesh.Start(o); err != nil && o.Port != 0 {
		o.Port = 0
		p.node, err = mesh.Start(o)
	}
	if err != nil {
		return err
	}
	p.onClose(p.node.Close)
	p.self = idOf(p.node.ID())
	if addrs := p.node.Addrs(); o.Relay == nil && len(addrs) > 0 {
		port, _ := strconv.Atoi(path.Base(addrs[0])) // each ends in its port
		return writeNote(notes, portNote, port)
	}
	return nil
}

// startServices starts all that runs whatever this peer's part is.
func (p *Peer) startServices(program *script.Program) error {
	life, stop := context.WithCancel(context.Background())
	control := door{p.node, "/diorama/peers/1", p.secret.derive("peers"), true}
	players := door{p.node, "/diorama/forwarded/1", p.secret.derive("forwarded"), false}
	p.circle = &circle{
		node: p.node, client: &http.Client{Transport: control.transport()}, applied: p.machine.applied.Load, life: life,
		contacts: map[id]*contact{}, mine: status{Run: time.Now().UnixNano(), Version: version.Current, Page: p.options.Page},
		remember: func(book map[id][]string) { _ = writeNote(p.replica.Log, circleNote, book) }, // they will call again
	}
	p.library = &library{files: p.replica.Files, circle: p.circle, log: p.logger}
	p.front = &front{circle: p.circle, transport: players.transport()}
	p.machine.onScript = p.library.want
	var tasks sync.WaitGroup
	var doors []io.Closer
	p.onClose(func() error {
		stop()
		for _, d := range doors {
			_ = d.Close() // its streams are about to end anyway
		}
		tasks.Wait()
		p.circle.wait()
		p.library.close()
		return nil
	})

	book := map[id][]string{}
	if err := readNote(p.replica.Log, circleNote, &book); err != nil {
		return err
	}
	if t := p.options.Ticket; t != nil && t.peer != "" {
		book[t.peer] = append(book[t.peer], t.addrs...)
	}
	if program != nil {
		if err := p.library.shelve(p.options.World, program); err != nil {
			return err
		}
	}
	p.adopt(p.standing)
	if err := p.machine.apply(); err != nil {
		return err
	}
	if p.log.start().Index == 0 {
		p.machine.applied.Store(0) // the database is of no epoch, or of an earlier one
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /status", p.circle.serveStatus)
	routes.HandleFunc("POST /file", p.library.serveFile)
	doors = []io.Closer{control.serve(routes), players.serve(http.HandlerFunc(p.front.serveForwarded))}
	p.circle.meet(book)
	tasks.Go(func() { p.library.run(life) })
	tasks.Go(func() { p.front.run(life) })
	return nil
}

// listen opens the control port for snapshots, now that the world's key is here, and reports readiness.
func (p *Peer) listen() {
	control, err := snapshot.Listen(context.Background(), p.data, account.OwnerKey(p.store.Key), p.store.Snapshots(p.pause))
	if err != nil {
		p.logger.Warn("The snapshot command cannot reach this world while it runs", "error", err)
	} else {
		p.onClose(control.Close)
	}
	close(p.ready)
}

// situation is what a peer has last told its operator and, if it turns them away, its players.
type situation struct{ text, refusal string }

func (p *Peer) say(s situation) {
	switch {
	case s == p.situation:
		return
	case s.refusal != "":
		p.logger.Warn(s.text)
	default:
		p.logger.Info(s.text)
	}
	p.situation = s
	p.front.refuse(s.refusal)
}

// link returns the URL that leads to whichever peer is the host, or "".
func (p *Peer) link() string {
	if p.options.Link == nil {
		return ""
	}
	return p.options.Link(p.world)
}

// Ready waits until this peer is the host or is in step with one. The log says what it is waiting for.
func (p *Peer) Ready(ctx context.Context) error {
	select {
	case <-p.ready:
		return nil
	case <-p.stopped:
		return cmp.Or(p.err, store.ErrClosed)
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Stopped is closed when the peer has been closed, or cannot go on. [Peer.Close] then says why.
func (p *Peer) Stopped() <-chan struct{} { return p.stopped }

func (p *Peer) ServeHTTP(w http.ResponseWriter, r *http.Request) { p.front.ServeHTTP(w, r) }

// IsHost reports whether this peer is the host just now.
func (p *Peer) IsHost() bool { return p.circle.status().Lead.Serving }

// Data returns the peer's folder.
func (p *Peer) Data() string { return p.data }

// Node returns the peer's node.
func (p *Peer) Node() *mesh.Node { return p.node }

// World returns the world's identity.
func (p *Peer) World() ed25519.PublicKey { return p.world }

// Ticket returns a ticket for another co-host.
func (p *Peer) Ticket() *Ticket {
	return &Ticket{World: p.world, Relay: p.node.Relay(), secret: p.secret, peer: p.self, addrs: p.node.Addrs()}
}

// OwnerLink returns the secret link that makes whoever follows it the world's owner, given the link to
// its page. The peer must be ready.
func (p *Peer) OwnerLink(page string) string {
	return page + "#owner=" + base64.RawURLEncoding.EncodeToString(account.OwnerKey(p.store.Key).Seed())
}

// Close hands the world over if this peer is its host, and leaves the group.
func (p *Peer) Close() error { return p.closeOnce() }

func (p *Peer) close() error {
	p.stop(nil)
	<-p.stopped
	err := p.err
	for _, step := range slices.Backward(p.cleanup) {
		err = errors.Join(err, step())
	}
	return err
}
