package script

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"modernc.org/quickjs"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

const (
	memoryLimit = 128 << 20
	// handlerBudget is for one handler, chainBudget for all that one command or timer sets off.
	handlerBudget = 500 * time.Millisecond
	chainBudget   = 1500 * time.Millisecond
	evalBudget    = time.Minute
	// patience is how long past its budget a VM is waited for. It is counted in naps, so that a
	// laptop's sleep is not held against a handler.
	patience, nap = 700 * time.Millisecond, 100 * time.Millisecond
	// maxDepth bounds listeners that set each other off before they return.
	maxDepth = 16
	// maxOutput is how many bytes one handler may hand to the host.
	maxOutput = 32 << 20
)

// vm is a QuickJS context on a goroutine of its own.
//
// The engine checks its deadline only now and then, some built-ins never do, and Go cannot stop a
// goroutine. So the scene hands over each job and waits. If it has to give up, it raises a fence,
// after which the VM's goroutine can touch nothing but its own engine.
type vm struct {
	program *Program
	jobs    chan func()
	done    chan struct{} // holds one
	naps    *time.Timer

	// fence is held by the VM's goroutine whenever that runs Go code rather than JavaScript.
	fence     sync.Mutex
	abandoned bool
	spoiled   bool  // unfit for another job
	running   []int // handlers, the innermost last
	tx        *world.Tx
	describe  *description // while the first VM loads
	trace     *trace
	output    int
	result    string // of the last evaluation
	crash     error

	engine *quickjs.VM
	run    quickjs.Value
	dice   *rand.Rand // for Math.random at load
}

// errFenced unwinds the Go frames of an abandoned VM.
var errFenced = errors.New("the VM was abandoned")

// start runs the script in a VM that has nothing set but what it is to collect, if anything.
func (p *Program) start(v *vm) (*vm, error) {
	v.program, v.dice = p, rand.New(rand.NewPCG(1, 1))
	v.jobs, v.done, v.naps = make(chan func()), make(chan struct{}, 1), time.NewTimer(nap)
	go v.serve()
	var loadErr error
	err := v.do(loadBudget, func() { loadErr = v.load() })
	if err == nil {
		err = loadErr
	}
	if err != nil {
		v.close()
		return nil, err
	}
	v.describe = nil
	return v, nil
}

func (v *vm) close() { close(v.jobs) }

func (v *vm) serve() {
	for job := range v.jobs {
		v.work(job)
		v.done <- struct{}{}
	}
	if v.run != (quickjs.Value{}) { // It is unset if the script failed to load.
		v.run.Free()
	}
	if v.engine != nil {
		_ = v.engine.Close()
	}
	if v.abandoned {
		v.program.mu.Lock()
		defer v.program.mu.Unlock()
		v.program.stuck--
	}
}

func (v *vm) work(job func()) {
	v.fence.Lock()
	defer v.fence.Unlock()
	defer func() {
		if cause := recover(); cause != nil && !v.abandoned {
			v.spoiled, v.crash = true, fmt.Errorf("a handler made the host panic: %v\n%s", cause, debug.Stack())
		}
	}()
	job()
}

// javascript lowers the fence while the engine runs.
func (v *vm) javascript(run func()) {
	v.fence.Unlock()
	defer func() {
		v.fence.Lock()
		if v.abandoned {
			panic(errFenced)
		}
	}()
	run()
}

// hostCall is the function that JavaScript calls.
func (v *vm) hostCall(args []any) (any, error) {
	v.fence.Lock()
	defer v.fence.Unlock()
	if v.abandoned {
		panic(errFenced)
	}
	return v.answer(&arguments{list: args})
}

// do runs a job on the VM's goroutine, and abandons the VM if that takes too long. After an error,
// what the job wrote must not be read.
func (v *vm) do(budget time.Duration, job func()) error {
	v.jobs <- job
	for waited := time.Duration(0); waited < budget+patience; waited += nap {
		v.naps.Reset(nap)
		select {
		case <-v.done:
			v.naps.Stop()
			return v.crash
		case <-v.naps.C:
		}
	}
	v.fence.Lock()
	defer v.fence.Unlock()
	v.abandoned, v.spoiled = true, true
	if v.engine != nil {
		v.engine.Interrupt()
	}
	p := v.program
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stuck++
	if len(v.running) == 0 {
		return p.fault("", "the script ran out of time and could not be stopped")
	}
	handler := v.running[len(v.running)-1]
	p.disabled[handler] = true
	return p.fault(p.sites[handler], "this handler ran out of time and could not be stopped, so it is off until the script is loaded again")
}

func (v *vm) load() (err error) {
	if v.engine, err = quickjs.NewVM(); err != nil {
		return err
	}
	v.engine.SetMemoryLimit(memoryLimit)
	if err := errors.Join(v.engine.RegisterHostFunc("__host", v.hostCall), v.engine.SetEvalTimeout(loadBudget)); err != nil {
		return err
	}
	v.javascript(func() {
		v.run, err = v.engine.EvalValue(v.program.guarded.Code+"\n__loaded(); __run", quickjs.EvalGlobal)
	})
	if err != nil {
		return v.explain(err, "")
	}
	return nil
}

// supervise runs a handler that is not within another.
func (v *vm) supervise(tx *world.Tx, handler int, event string, patient bool) (bool, error) {
	budget := min(handlerBudget, chainBudget-tx.Spent)
	if handler == evaluator && patient {
		budget = evalBudget
	} else if budget <= 0 {
		return false, v.program.fault(v.program.sites[handler], "the handlers before this one used up all the time")
	}
	var (
		truthy bool
		failed error
	)
	v.tx, v.output = tx, 0
	began := time.Now()
	err := v.do(budget, func() {
		if failed = v.engine.SetEvalTimeout(budget); failed == nil {
			truthy, failed = v.handle(handler, event)
		}
	})
	if tx.Spent += time.Since(began); err != nil {
		return false, err
	}
	v.tx = nil
	return truthy, failed
}

// handle runs a handler. It is called on the VM's goroutine.
func (v *vm) handle(handler int, event string) (truthy bool, err error) {
	if len(v.running) == maxDepth {
		return false, v.program.fault(v.program.sites[handler], fmt.Sprintf("listeners set each other off, %d deep", maxDepth))
	}
	outermost := len(v.running) == 0
	v.running = append(v.running, handler)
	var result any
	v.javascript(func() { result, err = v.run.Call(quickjs.UndefinedValue, handler, event, outermost) })
	v.running = v.running[:len(v.running)-1]
	if err != nil {
		return false, v.explain(err, v.program.sites[handler])
	}
	return result == true, nil
}

// explain turns an exception into a fault, at the given site if its stack names no better one.
func (v *vm) explain(err error, site string) error {
	thrown, ok := errors.AsType[*quickjs.Error](err)
	if !ok {
		thrown = &quickjs.Error{}
	}
	reason := err.Error()
	switch internal := thrown.Name == "InternalError"; {
	case internal && thrown.Message == "interrupted":
		reason, v.spoiled = "this ran out of time; does a loop never end?", true
	case internal && thrown.Message == "out of memory", reason == "", reason == "null": // no memory was left for the error
		reason, v.spoiled = fmt.Sprintf("this used more than %d MB of memory", memoryLimit>>20), true
	case thrown.Message == "stack overflow":
		reason = "too many calls within calls; does a function call itself without end?"
	case thrown.Name == "TypeError" && v.tx != nil && frozen(thrown.Message):
		reason = "a handler changes a variable or an object of the script's own, " + useState + ", or change a copy"
	case thrown.Message == "'world' is not defined":
		reason = thrown.Message + `; start the file with import { world } from "diorama";`
	case thrown.Message != "":
		reason = thrown.Message
	}
	fault := v.program.fault(thrown.Stack+site, reason)
	if name := fault.word(); reason == "not a function" && name != "" { // which is all that the engine says
		fault.Reason = fmt.Sprintf("%q is not a function", name)
		if !slices.Contains(v.program.methods, name) {
			fault.Reason += words.Hint(name, slices.Values(v.program.methods))
		}
	}
	return fault
}

// frozen reports whether a TypeError is one of those for changing what api/seal.ts has frozen.
func frozen(message string) bool {
	return slices.ContainsFunc([]string{"is read-only", "is not extensible", "could not delete property", "is not configurable"},
		func(ending string) bool { return strings.HasSuffix(message, ending) })
}
