package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/syntax"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

// Load compiles a script and runs it for its definitions. The mistakes that keep it from being played
// are [Faults].
func Load(src Source, options Options) (*Program, error) { return load(src, options, false) }

// Check returns nil or the error that Load would, with more among its [Faults]: what lets a world run but
// is surely not meant. It runs no handler, so the host need not have the functions that a world requires.
func Check(src Source, options Options) error {
	p, err := load(src, options, true)
	if err == nil {
		p.Close()
	}
	return err
}

func load(src Source, options Options, checking bool) (*Program, error) {
	read := newReading(src.Files, options.Reading)
	src.Files = read
	built, err := bundle(src, read)
	if err != nil {
		return nil, err
	}
	p := &Program{source: src, read: read, options: options, loadedAt: time.Now(), disabled: map[int]bool{}}
	p.Assets = asset.NewSet(src.Files)
	files := library{Set: p.Assets, built: levels{}}
	if options.Earlier != nil {
		files.earlier, p.options.Earlier = options.Earlier.levels, nil // or each version would keep all before it
	}
	p.levels = files.built
	d := &description{Builder: world.NewBuilder(src.Name, files), program: p, checking: checking, settings: map[string]bool{}}
	if p.compiled, d.tree, err = compile(built.code, built.sources); err != nil && options.Log != nil {
		options.Log(src.Path(src.Entry), fmt.Sprintf("handlers are not kept from changing this script's variables, since it could not be parsed (%v)", err))
	}

	v, err := p.start(&vm{describe: d})
	if err != nil {
		return nil, d.interrupted(err)
	}
	p.idle, p.sites, p.World = []*vm{v}, d.sites, d.Finish()
	faults := slices.Concat(d.faults(d.Findings()), d.changes())
	faults = append(faults, d.waits(faults)...)
	if checking && len(p.World.Order) > 0 {
		faults = slices.Concat(faults, built.warnings, d.faults(d.Review(d.conduct())), d.unknownIDs())
	}
	if err = cmp.Or(faults.tidy(), d.checkSettings(options.Settings)); err != nil {
		p.Close()
		return nil, err
	}
	p.Files, p.Hash = read.summary(options.Settings)
	return p, nil
}

// description is what the first run of a script says of it. Later VMs only repeat that run.
type description struct {
	*world.Builder
	program  *Program
	tree     *syntax.Script
	checking bool

	sites    []string
	declared int             // so far
	stacks   []string        // of those, once one is wanted
	settings map[string]bool // that were asked for
	unmet    *Fault          // a requirement
}

// Declare holds the host to what a world requires, before the builder sees options that it may not know.
func (d *description) Declare(declaration world.Declaration) error {
	if declaration.Kind == "about" && d.unmet == nil {
		d.unmet = d.require(declaration)
	}
	if d.unmet != nil {
		return errors.New(d.unmet.Reason)
	}
	return d.Builder.Declare(declaration)
}

// interrupted returns the error of a script that did not run to its end. What it had not yet defined
// is unknown, so nothing is said of what refers to what.
func (d *description) interrupted(err error) error {
	if unmet := cmp.Or(d.unmet, d.requireUnreached()); unmet != nil {
		return Faults{unmet}
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return append(d.faults(d.Findings()), fault).tidy()
	}
	return err
}

func (d *description) checkSettings(given map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !d.settings[name] {
			return fmt.Errorf("the world has no setting %q%s", name, words.Hint(name, maps.Keys(d.settings)))
		}
	}
	return nil
}

// useState ends the message about a handler that changes something of the script's.
const useState = "which would be lost in a restart and differ between scenes; keep it in world.state, scene.state, self.state or player.state"

// changes returns a fault for each place where a handler is written to change the script's own variables.
func (d *description) changes() (faults Faults) {
	var handlers []int
	for _, site := range d.sites {
		handlers = append(handlers, d.program.places(site)...)
	}
	for _, variable := range d.tree.Changes(handlers) {
		at := d.program.origin(syntax.Place(variable))
		name := cmp.Or(at.name, variable.Name.String())
		faults = append(faults, d.program.faultAt(at, fmt.Sprintf("a handler changes the script's variable %q, %s", name, useState)))
	}
	return faults
}

const useEmit = `would not survive a restart; use scene.emit("event", data, { after: seconds }) and world.on`

// waits returns a fault for each function of the main file that uses await, since nothing would ever
// resume it, and for each timer. Another file may be a library, whose await is a fault only if it is
// called. It leaves out the lines that have a fault already, as an async handler's has.
func (d *description) waits(known Faults) (faults Faults) {
	add := func(place int, what string) {
		fault := d.program.faultAt(d.program.origin(place), what+" "+useEmit)
		if !slices.ContainsFunc(known, func(f *Fault) bool { return f.File == fault.File && f.Line == fault.Line }) {
			faults = append(faults, fault)
		}
	}
	for _, place := range d.tree.Waiting {
		if d.program.origin(place).file == d.program.source.Entry {
			add(place, "what follows an await")
		}
	}
	for _, call := range d.tree.Calls {
		// In play a timer is an error of its own, so it need not keep the rest of the world from loading.
		if name := d.tree.Global(call.Callee); d.checking && (name == "setTimeout" || name == "setInterval") {
			add(syntax.Place(call), name)
		}
	}
	return faults
}
