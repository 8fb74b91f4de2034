package peer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	maxFile   = 1 << 30 // bytes
	fetchTime = 30 * time.Minute
)

// World is a world as its author has it.
type World struct {
	Source   script.Source
	Settings map[string]string
	// Listed asks whoever hosts the world to put it in the relay's directory.
	Listed bool
}

// manifest is a world's script as peers know it. It is stored and fetched by its hash, like a file.
type manifest struct {
	Name, Entry string
	Settings    map[string]string
	Listed      bool
	Files       map[string]string // the hash of each that the script uses, by path
	Program     string            // the hash that loading them must give
}

// edition is a manifest with its program.
type edition struct {
	manifest
	hash    string
	program *script.Program
}

// library keeps loaded the script that the database names, so that this peer can host at once.
type library struct {
	files   store.Files
	circle  *circle
	log     *slog.Logger
	changed signal

	mu     sync.Mutex
	wanted string
	held   *edition
	offer  *edition // this peer's own, until the database names it
}

func load(source script.Source, settings map[string]string, log *slog.Logger) (*script.Program, error) {
	return script.Load(source, script.Options{Settings: settings, Log: func(where, text string) { log.Info(words.Line(where + ": " + text)) }})
}

// shelve stores the files that a program read, and no others, and makes it this peer's offer.
func (l *library) shelve(w *World, program *script.Program) (err error) {
	e := &edition{program: program, manifest: manifest{
		Name: w.Source.Name, Entry: w.Source.Entry, Settings: map[string]string{}, Listed: w.Listed,
		Files: map[string]string{}, Program: program.Hash,
	}}
	maps.Copy(e.Settings, w.Settings)
	l.offer = e
	for _, path := range program.Files {
		content, err := fs.ReadFile(w.Source.Files, path)
		if err == nil {
			e.Files[path], err = l.files.Put(content)
		}
		if err != nil {
			return err
		}
	}
	e.hash, err = l.files.Put(encode(e.manifest))
	return err
}

// want says which script the database names.
func (l *library) want(hash string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if hash == l.wanted {
		return
	}
	if l.wanted = hash; l.offer != nil && l.offer.hash == hash {
		own := l.offer
		l.offer = nil
		l.hold(own)
	}
	l.announce()
}

func (l *library) hold(e *edition) {
	if l.held != nil {
		l.held.program.Close()
	}
	l.held = e
}

func (l *library) announce() {
	l.circle.tell(func(s *status) {
		if l.held != nil {
			s.Script = l.held.hash
		}
	})
	l.changed.raise()
}

// offered returns the hash of this peer's own script, if the world does not run it yet.
func (l *library) offered() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.offer == nil {
		return ""
	}
	return l.offer.hash
}

// current returns the hash of the script that the database names, and that script if it is loaded.
func (l *library) current() (hash string, e *edition) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held != nil && l.held.hash == l.wanted {
		e = l.held
	}
	return l.wanted, e
}

// run fetches and loads each script that the database comes to name.
func (l *library) run(ctx context.Context) {
	var tidy *edition
	var told string
	for live := true; live; {
		changed := l.changed.wait()
		var err error
		switch hash, e := l.current(); {
		case e == nil && hash != "":
			err = l.acquire(ctx, hash)
		case e != tidy && l.offered() == "":
			tidy, err = e, l.files.Prune(append(slices.Collect(maps.Values(e.Files)), hash))
		}
		if err != nil && ctx.Err() == nil && err.Error() != told {
			told = err.Error()
			l.log.Error("This peer cannot host until it has the world's script", "error", err)
		}
		live = rest(ctx, changed, time.Second)
	}
}

func (l *library) acquire(ctx context.Context, hash string) error {
	e, err := l.assemble(ctx, hash)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch stale := l.wanted != hash || l.held != nil && l.held.hash == hash; {
	case stale && err == nil:
		e.program.Close()
	case !stale && err == nil:
		l.hold(e)
		l.announce()
	case !stale:
		return err
	}
	return nil
}

func (l *library) assemble(ctx context.Context, hash string) (*edition, error) {
	e := &edition{hash: hash}
	text, err := l.fetch(ctx, hash)
	if err == nil {
		err = json.Unmarshal(text, &e.manifest)
	}
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	for path, hash := range e.Files {
		content, err := l.fetch(ctx, hash)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", path, err)
		}
		files[path] = &fstest.MapFile{Data: content}
	}
	if e.program, err = load(script.Source{Files: files, Entry: e.Entry, Name: e.Name}, e.Settings, l.log); err != nil {
		return nil, err
	}
	if e.program.Hash != e.Program {
		e.program.Close()
		return nil, errors.New("its files changed while the host was loading them; start the host again")
	}
	return e, nil
}

// fetch returns the content that has a hash, from this peer's folder or else from any other peer.
func (l *library) fetch(ctx context.Context, hash string) ([]byte, error) {
	if content, err := l.files.Get(hash); !errors.Is(err, fs.ErrNotExist) {
		return content, err
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTime)
	defer cancel()
	for _, other := range l.circle.present() {
		if content, err := l.circle.call(ctx, other.from, "file", []byte(hash), maxFile); err == nil && store.HashOf(content) == hash {
			_, err = l.files.Put(content)
			return content, err
		}
	}
	return nil, errors.New("no peer that can be reached has it")
}

func (l *library) serveFile(w http.ResponseWriter, r *http.Request) {
	var hash string
	_, _ = fmt.Fscanf(r.Body, "%64s", &hash) // what is no hash finds nothing
	content, err := l.files.Get(hash)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(content)
}

func (l *library) close() {
	if l.hold(nil); l.offer != nil {
		l.offer.program.Close()
	}
}
