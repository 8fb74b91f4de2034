package host

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// maxFaults is how many different failures are remembered. The one seen longest ago goes first.
	maxFaults = 100
	// A failure is logged at most once in this time, and all together at most maxFaults times.
	quiet = 10 * time.Second
)

// faultLog is the script's latest failures. It keeps a handler that fails over and over from filling
// the log.
type faultLog struct {
	mu     sync.Mutex
	faults []*fault // the latest last
	logged []time.Time
}

type fault struct {
	message, scene string
	count          uint32
	at, loggedAt   time.Time
}

// note records a failure, and reports whether it is news.
func (l *faultLog) note(scene, message string, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	f := &fault{message: message}
	if i := slices.IndexFunc(l.faults, func(f *fault) bool { return f.message == message }); i >= 0 {
		f = l.faults[i]
		l.faults = slices.Delete(l.faults, i, i+1)
	} else if len(l.faults) == maxFaults {
		l.faults = slices.Delete(l.faults, 0, 1)
	}
	f.scene, f.at, l.faults = scene, now, append(l.faults, f)
	f.count++
	l.logged = slices.DeleteFunc(l.logged, func(at time.Time) bool { return now.Sub(at) >= quiet })
	if now.Sub(f.loggedAt) < quiet || len(l.logged) == maxFaults {
		return false
	}
	f.loggedAt, l.logged = now, append(l.logged, now)
	return true
}

func (l *faultLog) latest() (list []*wire.Overview_Failure) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, f := range slices.Backward(l.faults) {
		list = append(list, &wire.Overview_Failure{Message: f.message, Scene: f.scene, Count: f.count, At: f.at.Unix()})
	}
	return list
}

func (h *Host) report(scene string, err error) {
	if h.options.Meter.Faults.Inc(); h.options.OnFault != nil {
		h.options.OnFault(err)
		return
	}
	message := words.Line(err.Error())
	if !h.faults.note(scene, message, time.Now()) {
		return
	}
	log := h.options.Log.With("scene", scene)
	if fault, ok := errors.AsType[*script.Fault](err); ok && fault.Source != "" {
		source, _ := fault.Excerpt()
		log = log.With("source", source)
	}
	if log.Error(message); h.options.Console != nil {
		h.options.Console.Report(err)
	}
}
