package world

import (
	"cmp"
	"container/heap"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"
)

const (
	maxData   = 64 << 10 // bytes of JSON that go with an event or a question
	maxTimers = 100_000  // in a scene
	maxDelay  = 100 * 365 * 24 * 3600.0
	minEvery  = 0.1
	// The scene sees to its players again once so many have fired, or their handlers have run so long.
	timersAtOnce = 200
	firingTime   = 250 * time.Millisecond
)

var errData = fmt.Errorf("the data is over %d bytes", maxData)

// timers is a scene's future events.
type timers struct {
	byID  map[string]*timer
	queue timerQueue // may also hold timers that have been replaced or cancelled
}

func (ts *timers) load(id string, value []byte) error {
	t := &timer{id: id}
	if err := json.Unmarshal(value, t); err != nil {
		return err
	}
	if ts.byID == nil {
		ts.byID = map[string]*timer{}
	}
	ts.byID[id] = t
	heap.Push(&ts.queue, t)
	return nil
}

func (ts *timers) record(scene, id string) Record {
	r := Record{Scene: scene, Key: timerKey + id}
	if t := ts.byID[id]; t != nil {
		r.Value = encode(t)
	}
	return r
}

// schedule queues the timers that a transaction has set.
func (ts *timers) schedule(ids []string) {
	for _, id := range ids {
		if t := ts.byID[id]; t != nil {
			heap.Push(&ts.queue, t)
		}
	}
	if len(ts.queue) > 2*len(ts.byID)+64 {
		ts.queue = slices.Collect(maps.Values(ts.byID))
		heap.Init(&ts.queue)
	}
}

func (ts *timers) next() *timer {
	for len(ts.queue) > 0 {
		if t := ts.queue[0]; ts.byID[t.id] == t {
			return t
		}
		heap.Pop(&ts.queue)
	}
	return nil
}

// NextDue returns when Fire next has work, if it ever does.
func (s *Scene) NextDue() (time.Time, bool) {
	if t := s.timers.next(); t != nil {
		return time.UnixMilli(t.Due), true
	}
	return time.Time{}, false
}

// Fire raises the events that have come due. One that repeats skips the turns that it has missed.
func (s *Scene) Fire(now time.Time) {
	s.now = now
	for fired, spent := 0, time.Duration(0); fired < timersAtOnce && spent < firingTime; fired++ {
		t := s.timers.next()
		if t == nil || t.Due > now.UnixMilli() {
			return
		}
		var firing *Tx
		s.transact(nil, func(tx *Tx) error {
			firing = tx
			var again *timer
			if every := millis(t.Every); every > 0 {
				again = new(*t)
				again.Due += (1 + (now.UnixMilli()-t.Due)/every) * every
			}
			tx.setTimer(t.id, again)
			tx.raise(&Event{Type: t.Event, Data: json.RawMessage(t.Data), guard: true})
			return nil
		})
		spent += firing.Spent
	}
}

func millis(seconds float64) int64 { return int64(math.Round(seconds * 1000)) }

func (tx *Tx) setTimer(id string, t *timer) {
	setKey(tx, &tx.scene.timers.byID, id, t)
	tx.timers = append(tx.timers, id)
}

// Emit raises an event of the script's in a scene, now or later.
func (tx *Tx) Emit(scene, event string, data, options json.RawMessage) error {
	s := tx.scene
	var o struct {
		After *float64 `json:"after"`
		Every float64  `json:"every"`
		Key   string   `json:"key"`
	}
	def, unknown := lookUp(s.World.Scenes, "scene", scene)
	if err := cmp.Or(unknown, s.World.checkCustom(event), decodeOptions(options, &o)); err != nil {
		return err
	}
	here, after := scene == s.Def.ID, *cmp.Or(o.After, &o.Every)
	switch {
	case len(data) > maxData:
		return errData
	case after < 0 || after > maxDelay:
		return errors.New("after must be from 0 seconds to 100 years")
	case o.Every != 0 && (o.Every < minEvery || o.Every > maxDelay):
		return fmt.Errorf("every must be from %v seconds to 100 years", minEvery)
	case !here && (o.Key != "" || o.Every != 0):
		return errors.New("key and every are for the handler's own scene; emit an event there that sets the timer")
	case len(s.timers.byID)+len(tx.mail) >= maxTimers:
		return fmt.Errorf("a scene has at most %d events waiting", maxTimers)
	case here && after == 0 && o.Every == 0 && o.Key == "":
		if len(tx.events)-tx.handled >= maxEvents {
			return fmt.Errorf("at most %d events can follow from one", maxEvents)
		}
		tx.raise(&Event{Type: event, Data: data, guard: true})
		return nil
	}
	t := &timer{Event: event, Data: string(data), Due: s.now.UnixMilli() + millis(after), Order: s.nextSerial(), Every: o.Every}
	if t.id = fmt.Sprint(s.key, ":", t.Order); o.Key != "" || o.Every != 0 {
		t.id = keyedTimer(cmp.Or(o.Key, event))
	}
	if here {
		tx.setTimer(t.id, t)
		return nil
	}
	for _, key := range tx.instancesOf(def) {
		tx.mail = append(tx.mail, Record{key, timerKey + t.id, encode(t)})
	}
	return nil
}

func keyedTimer(key string) string { return ":" + key }

// CancelTimer drops the waiting event that has a key, if there is one.
func (tx *Tx) CancelTimer(key string) {
	if id := keyedTimer(key); tx.scene.timers.byID[id] != nil {
		tx.setTimer(id, nil)
	}
}

// timerQueue is a heap of timers, the earliest first.
type timerQueue []*timer

func (q timerQueue) Len() int      { return len(q) }
func (q timerQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *timerQueue) Push(t any)   { *q = append(*q, t.(*timer)) }

func (q timerQueue) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(q[i].Due, q[j].Due), cmp.Compare(q[i].Order, q[j].Order)) < 0
}

func (q *timerQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
