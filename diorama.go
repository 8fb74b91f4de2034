// Package diorama hosts a scripted, shared 3D world as an [http.Handler], for Go programs that want
// one inside their own server or want to give its script more powers.
package diorama

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/cluster"
	"github.com/diorama-worlds/diorama/internal/console"
	"github.com/diorama-worlds/diorama/internal/door"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/meter"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/internal/snapshot"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
)

// Options says which world to host, and how.
type Options struct {
	// World is a folder, a script or the name of a bundled world. The default is "fishing".
	World string
	// Files, if set, holds the world at its top, as an embed.FS can after fs.Sub. World is then only
	// its name.
	Files fs.FS
	// Data is the folder that the world is saved in. The default is one for this world under the
	// user's data folder.
	Data string
	// Key, if set, encrypts the data and its snapshots, also those that were plain until now. It is
	// needed at every start after that, and nothing can recover data whose key is lost.
	Key string
	// Database, if it has a URL, takes the place of Data.
	Database Database
	// Settings are what the script reads with world.setting.
	Settings map[string]string
	// Log gets the script's failures and its console. The default is [slog.Default].
	Log *slog.Logger
	// PortableSockets gives each socket goroutines of its own on Linux too, as it has elsewhere and
	// under TLS. That holds fewer players on a core.
	PortableSockets bool
	// JoinPassword, if set, is what each new player needs from now on, also after a start without it.
	JoinPassword string
	// TrustedProxies are the addresses and networks whose X-Forwarded-For and X-Forwarded-Host count.
	TrustedProxies []string
	// AddressLimit is how many players may share one address. The default is 500.
	AddressLimit int
	// Metrics, if set, is given the world's figures.
	Metrics prometheus.Registerer
	// Console opens the console to the world's owner, in the browser and through [World.Console].
	Console bool
	// Reading, if set, is told the path of each file that a load is about to look for.
	Reading func(path string)

	// Functions are what the script can reach with world.call, by name.
	Functions map[string]Function
	// Actions are added to the script's things.
	Actions []Action
	// Commands are added to text play, by their first word.
	Commands map[string]Command
}

// World is a running world. It serves its page at "/" and all else relative to that, so it can be
// mounted under any path that ends in a slash with [http.StripPrefix].
type World struct {
	data      string
	options   Options
	console   *console.Console // nil unless it is on
	store     *store.Store
	server    *server.Server
	running   atomic.Pointer[server.Server] // the same, for scenes that start before it is set
	routes    http.Handler
	cluster   *cluster.Cluster // nil unless it is a node of one
	snapshots keeper
	control   *snapshot.Control

	// loading is held while the script is replaced.
	loading sync.Mutex
	program *script.Program

	closeOnce func() error
}

// keeper is the world's snapshots, in its folder or its database.
type keeper interface {
	snapshot.Keeper
	Reset(ctx context.Context) (replaced string, err error)
}

// Open loads a world's script and its saved state, and starts it. The error for a script that does
// not load starts with its file, line and column.
//
// With a data folder, Open also listens on a loopback port, where `diorama snapshot` reaches the world
// with its owner's key.
func Open(ctx context.Context, o Options) (*World, error) {
	w := new(World)
	w.closeOnce = sync.OnceValue(w.close)
	if err := w.open(ctx, o); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *World) open(ctx context.Context, o Options) error {
	if err := cmp.Or(o.checkExtensions(), o.checkDatabase()); err != nil {
		return err
	}
	o.Log = cmp.Or(o.Log, slog.Default())
	w.options = o
	source, err := o.source()
	if err != nil {
		return err
	}
	if w.program, err = o.load(source, nil); err != nil {
		return err
	}
	serving, err := o.serving()
	if err != nil {
		return err
	}
	if o.Database.URL != "" {
		err = w.openDatabase(ctx, &serving)
	} else {
		err = w.openFolder(ctx, source)
	}
	if err != nil {
		return err
	}
	if o.Console {
		w.console = console.New(consoleWorld{w})
		serving.Host.Console = w.console
	}
	if w.server, err = server.Start(w.program, w.store, serving); err != nil {
		return err
	}
	w.running.Store(w.server)
	if w.routes = serving.Door.Resolve(w.handler(), o.Log); o.Database.URL != "" {
		return nil
	}
	if w.control, err = snapshot.Listen(ctx, w.data, account.OwnerKey(w.store.Key), w.snapshots); err != nil {
		o.Log.Warn("The snapshot command cannot reach this world while it runs", "error", err)
	}
	return nil
}

func (o Options) serving() (server.Options, error) {
	proxies, err := door.ParseProxies(o.TrustedProxies)
	figures := meter.New()
	if err == nil && o.Metrics != nil {
		err = figures.Register(o.Metrics)
	}
	return server.Options{
		Host: host.Options{Log: o.Log, Commands: o.commands(), Meter: figures},
		Door: door.New(proxies, max(o.AddressLimit, 0)), JoinPassword: o.JoinPassword, PortableSockets: o.PortableSockets,
	}, err
}

func (w *World) openFolder(ctx context.Context, source script.Source) (err error) {
	if w.data = w.options.Data; w.data == "" {
		if w.data, err = store.DefaultDir(source.Name, source.Canonical); err != nil {
			return err
		}
	}
	if w.store, err = store.Open(ctx, w.data, store.Options{Key: w.options.Key, Encrypt: true}); err == nil {
		w.snapshots = w.store.Snapshots(func(work func() error) error { return w.server.Pause(work) })
	}
	return err
}

func (o Options) load(source script.Source, earlier *script.Program) (*script.Program, error) {
	loading := script.Options{
		Settings: o.Settings, Functions: o.functions(), Earlier: earlier,
		Log: func(where, text string) { o.Log.Info(words.Line(where + ": " + text)) },
	}
	if o.Reading != nil {
		loading.Reading = func(file string) { o.Reading(source.Path(file)) }
	}
	program, err := script.Load(source, loading)
	if err != nil {
		return nil, err
	}
	if err := o.addActions(program.World); err != nil {
		program.Close()
		return nil, err
	}
	return program, nil
}

func (o Options) source() (script.Source, error) {
	if o.Files == nil {
		return script.Locate(o.World)
	}
	if o.World == "" {
		return script.Source{}, errors.New("a world that is given as Files needs a name, in World")
	}
	source, err := script.InFS(o.Files, o.World)
	source.Canonical = "files:" + o.World
	return source, err
}

func (w *World) ServeHTTP(rw http.ResponseWriter, r *http.Request) { w.routes.ServeHTTP(rw, r) }

// Data returns the folder that the world is saved in, or "PostgreSQL".
func (w *World) Data() string { return w.data }

// OwnerLink returns the secret link that makes whoever follows it the world's owner, given the link
// to its page.
func (w *World) OwnerLink(page string) string { return page + w.server.OwnerFragment() }

// Close saves the world and disconnects its players, or sends them to other nodes. [http.Server.Shutdown]
// does not, since it knows nothing of WebSockets.
func (w *World) Close() error { return w.closeOnce() }

func (w *World) close() (err error) {
	if w.console != nil {
		w.console.Close()
	}
	w.loading.Lock()
	defer w.loading.Unlock()
	if w.control != nil {
		err = w.control.Close()
	}
	if w.server != nil {
		err = errors.Join(err, w.server.Close())
	}
	if w.cluster != nil {
		w.cluster.Close()
	}
	if w.store != nil {
		err = errors.Join(err, w.store.Close())
	}
	if w.program != nil {
		w.program.Close()
	}
	return err
}
