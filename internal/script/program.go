// Package script loads a world's TypeScript or JavaScript and runs its handlers, in QuickJS VMs that
// can reach nothing but the calls in calls.go. The API that scripts see is written once, in api/.
package script

import (
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/world"
)

// Function is Go code that a script reaches with world.call. Its arguments are a JSON list.
type Function func(tx *world.Tx, args json.RawMessage) (any, error)

// Options is what a host gives a script.
type Options struct {
	Settings  map[string]string
	Functions map[string]Function
	// Log is given what the script writes to its console. Any scene may call it.
	Log func(where, text string)
	// Reading, if set, is told each path just before the load looks at it, whether or not anything is
	// there. For an asset it is first told the folders on the way, such as ".". Calls do not overlap.
	Reading func(path string)
	// Earlier, if set, is the version that this one follows, which lends it the terrain of unchanged levels.
	Earlier *Program
}

const (
	// maxIdle is how many VMs are kept for scenes that wake up.
	maxIdle = 4
	// maxStuck is how many abandoned VMs may be spinning before no more handlers are risked.
	maxStuck = 8
	// cooling is the time in which a handler may run away twice in a scene. Otherwise a class that all
	// pull the same broken lever would hold the scene for half a second each.
	cooling = 10 * time.Second
)

// Program is a loaded script. Scenes use it at the same time, each through its own [Runner].
type Program struct {
	World *world.Definition
	// Assets holds the files that the script refers to, and no others.
	Assets *asset.Set
	// Files names, in order, the world's files that the load read.
	Files []string
	// Hash stands for the content of those files and for the settings. It is the same on every machine.
	Hash string

	*compiled
	source   Source
	read     *reading
	levels   levels
	options  Options
	loadedAt time.Time
	sites    []string // where each handler is, as a stack frame

	mu        sync.Mutex
	idle      []*vm
	closed    bool
	preparing bool
	stuck     int
	disabled  map[int]bool // handlers that a VM was abandoned in
}

// Close frees the VMs. Those that runners hold are freed when they are released.
func (p *Program) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, v := range p.idle {
		v.close()
	}
	p.idle, p.closed = nil, true
}

// borrow returns a VM. State lives in the engine, so any VM can serve any scene.
func (p *Program) borrow() (*vm, error) {
	p.mu.Lock()
	if n := len(p.idle); n > 0 {
		defer p.mu.Unlock()
		v := p.idle[n-1]
		p.idle = p.idle[:n-1]
		return v, nil
	}
	p.mu.Unlock()
	return p.start(new(vm))
}

// prepare starts a VM in the background unless one is idle, so that the next scene to wake need not
// wait for the whole script to run.
func (p *Program) prepare() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) > 0 || p.preparing || p.closed {
		return
	}
	p.preparing = true
	go func() {
		if v, err := p.start(new(vm)); err == nil { // a scene that meets the error will report it
			p.giveBack(v)
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.preparing = false
	}()
}

func (p *Program) giveBack(v *vm) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed || len(p.idle) == maxIdle {
		v.close()
		return
	}
	p.idle = append(p.idle, v)
}

// allow returns why a handler must not run, if it must not.
func (p *Program) allow(handler int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.disabled[handler]:
		return p.fault(p.sites[handler], "this handler is off until the script is loaded again, since it could not be stopped")
	case p.stuck >= maxStuck:
		return p.fault(p.sites[handler], fmt.Sprintf("no handler runs while %d that could not be stopped are still going; restart the host", p.stuck))
	}
	return nil
}

// Runner runs handlers for one scene. It implements [world.Script].
type Runner struct {
	// Patient gives Eval a minute, in place of a handler's time.
	Patient bool
	// Considerate has another VM made ready whenever this runner takes the last.
	Considerate bool

	program *Program
	vm      *vm // borrowed at the first handler
	// overruns holds when each handler last ran away, and the time before that.
	overruns map[int][2]time.Time
}

// Runner returns a runner that holds no VM yet.
func (p *Program) Runner() *Runner { return &Runner{program: p, overruns: map[int][2]time.Time{}} }

// Release lets another scene have the runner's VM.
func (r *Runner) Release() {
	if r.vm != nil {
		r.program.giveBack(r.vm)
		r.vm = nil
	}
}

// Call implements [world.Script].
func (r *Runner) Call(tx *world.Tx, h *world.Handler, e *world.Event) (truthy bool, err error) {
	event, err := json.Marshal(e)
	if err != nil {
		return false, err
	}
	if err := r.program.allow(h.Index); err != nil {
		return false, err
	}
	overran := r.overruns[h.Index]
	if tx.Now().Sub(overran[1]) < cooling {
		return false, r.program.fault(r.program.sites[h.Index], "this handler keeps running out of time or memory, so it is rested for a few seconds")
	}
	if r.vm == nil {
		if r.vm, err = r.program.borrow(); err != nil {
			return false, err
		} else if r.Considerate {
			r.program.prepare()
		}
	}
	if r.vm.tx != nil {
		return r.vm.handle(h.Index, string(event))
	}
	if truthy, err = r.vm.supervise(tx, h.Index, string(event), r.Patient); r.vm.spoiled {
		r.vm.close()
		r.vm, r.overruns[h.Index] = nil, [2]time.Time{tx.Now(), overran[0]}
	}
	return truthy, err
}
