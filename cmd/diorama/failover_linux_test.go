package main

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

var (
	failovers = flag.Int("failovers", 4, "how many times each group of peers loses its host")
	storm     = flag.Duration("storm", 0, "how long each group is struck by faults at random")
)

// fault is a way to lose a peer, and to get it back.
type fault struct {
	name         string
	strike, heal func(*labPeer)
}

func faults() []fault {
	return []fault{
		{"kill", (*labPeer).kill, (*labPeer).restart},
		{"pause", func(p *labPeer) { p.signal(syscall.SIGSTOP) }, func(p *labPeer) { p.signal(syscall.SIGCONT) }},
		{"partition", (*labPeer).isolate, (*labPeer).reconnect},
		{"Ctrl-C", (*labPeer).interrupt, (*labPeer).restart},
	}
}

// books is the market's totals, and what one exchange adds to them.
type books struct{ trades, sales int64 }

// history is every exchange and audit that was acknowledged, with when it was asked for and answered.
type history struct {
	began time.Time

	mu         sync.Mutex
	operations []porcupine.Operation
	total      books
	// Operations holds only those since the last check, when the books stood at checked.
	checked books
}

// record takes either what an exchange added, or what an audit saw.
func (h *history) record(asked time.Time, added books, saw *books) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.total = books{h.total.trades + added.trades, h.total.sales + added.sales}
	h.operations = append(h.operations, porcupine.Operation{
		Input: added, Output: saw, Call: int64(asked.Sub(h.began)), Return: int64(time.Since(h.began)),
	})
}

// linearizable reports whether one host with no faults could have given the same answers.
func linearizable(from books, operations []porcupine.Operation) bool {
	return porcupine.CheckOperations(porcupine.Model{
		Init: func() any { return from },
		Step: func(state, input, output any) (bool, any) {
			held, added, saw := state.(books), input.(books), output.(*books)
			return saw == nil || *saw == held, books{held.trades + added.trades, held.sales + added.sales}
		},
	}, operations)
}

func (h *history) deal(p *pair) {
	asked, before := time.Now(), *p
	p.deal()
	for _, added := range []books{{trades: p.trades - before.trades}, {sales: p.purchases - before.purchases}} {
		if added != (books{}) {
			h.record(asked, added, nil)
		}
	}
}

// auditor buys tickets and reads the books, and notes the longest that it has had to wait.
type auditor struct {
	*client.Client
	saw     atomic.Pointer[books]
	bought  int64
	rounds  atomic.Int64
	longest atomic.Int64
}

func newAuditor(t *testing.T, dialer client.Dialer, link, name string) *auditor {
	a := new(auditor)
	conn, err := dialer.Dial(t.Context(), link)
	if err == nil {
		a.Client, err = conn.Join(t.Context(), client.Options{Key: newLabKey(), Name: name, Text: true, OnEvent: a.hear})
	}
	if err == nil {
		t.Cleanup(a.Close)
		err = a.Do(t.Context(), a.Line("borrow bank"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func (a *auditor) hear(e *wire.Event) {
	for _, line := range e.GetLines().GetLines() {
		var b books
		if _, err := fmt.Sscanf(line, "%d trades and %d sales.", &b.trades, &b.sales); err == nil {
			a.saw.Store(&b)
		}
	}
}

func (a *auditor) round(t *testing.T, h *history) {
	for _, line := range []string{"buy ticket from bank", "audit bank"} {
		asked := time.Now()
		if err := a.Do(t.Context(), a.Line(line)); err != nil {
			t.Errorf("%s: %v", line, err)
			return
		}
		a.longest.Store(max(a.longest.Load(), int64(time.Since(asked))))
		// An audit whose host died before it answered is done, but what it said is lost.
		if saw := a.saw.Swap(nil); saw != nil {
			h.record(asked, books{}, saw)
		} else if strings.HasPrefix(line, "buy") {
			a.bought++
			h.record(asked, books{sales: 1}, nil)
		}
	}
	a.rounds.Add(1)
}

// bazaar is a group of peers with bots that trade on it.
type bazaar struct {
	*lab
	history history
	pairs   []*pair
	// roaming go wherever the world does, and are named for how they came in. Each of the others stays
	// with one peer, so it would be the one to hear from a host that should no longer be answering.
	roaming  map[string]*auditor
	auditors []*auditor
	waits    map[string][]time.Duration
}

func newBazaar(l *lab) *bazaar {
	b := &bazaar{lab: l, history: history{began: time.Now()}, roaming: map[string]*auditor{}, waits: map[string][]time.Duration{}}
	links := []string{l.peers[0].page(), l.peers[1].page()}
	b.roaming["a peer's page"] = newAuditor(l.t, l.dialer(""), links[0], "Visitor")
	if l.link != "" {
		b.roaming["the relay's link"], links[1] = newAuditor(l.t, l.dialer(""), l.link, "Guest"), l.link
	}
	b.auditors = slices.Collect(maps.Values(b.roaming))
	for _, p := range l.peers {
		b.auditors = append(b.auditors, newAuditor(l.t, l.dialer(net.JoinHostPort(p.machine.IP, labPort)), p.page(), "Regular"))
	}
	for i := range 2 {
		join := func(name, link string) *playtest.Player {
			p := playtest.JoinBy(l.t, l.dialer(""), link, name)
			p.Type("borrow bank", "gold")
			return p
		}
		buyer := fmt.Sprint("Buyer", i)
		b.pairs = append(b.pairs, &pair{seller: join(fmt.Sprint("Seller", i), links[i]), buyer: join(buyer, links[1-i]), buyerName: buyer})
	}
	return b
}

// trade sets the bots going, until stop is called. That returns when each command has its answer.
func (b *bazaar) trade() (stop func()) {
	var (
		trading sync.WaitGroup
		over    atomic.Bool
	)
	keep := func(going func()) {
		trading.Go(func() {
			for !over.Load() && !b.t.Failed() {
				going()
			}
		})
	}
	for _, p := range b.pairs {
		keep(func() { b.history.deal(p) })
	}
	for _, a := range b.auditors {
		keep(func() { a.round(b.t, &b.history) })
	}
	b.t.Cleanup(trading.Wait) // their commands end with the test's context
	return func() {
		over.Store(true)
		trading.Wait()
	}
}

// survive has the bots trade while a peer is lost and comes back. It reports false if the only co-host
// would not take over, which is right if a busy machine had just put it out of step.
func (b *bazaar) survive(f fault, host bool) (survived bool) {
	victim := b.settled()
	if !host {
		victim = b.peers[(slices.Index(b.peers, victim)+1)%len(b.peers)]
	}
	stop := b.trade()
	defer func() {
		if !b.t.Failed() {
			f.heal(victim)
			b.settled()
			stop()
		}
	}()
	b.awaitPlay()
	for _, a := range b.roaming {
		a.longest.Store(0)
	}
	time.Sleep(rand.N(50 * time.Millisecond))

	b.t.Logf("%s: %s, host: %v", victim.name, f.name, host)
	f.strike(victim)
	if host {
		another := func(is string) bool {
			return slices.ContainsFunc(b.peers, func(p *labPeer) bool { return p != victim && p.is(is) })
		}
		if playtest.Eventually(b.t, "another peer took over", func() bool { return another(hostingNow) || another(unsure) }); !another(hostingNow) {
			return false
		}
	}
	if f.name == "partition" {
		playtest.Eventually(b.t, "the peer said that it is cut off", func() bool { return victim.is("cut off") })
	}
	b.awaitPlay()
	for way, a := range b.roaming {
		key := fmt.Sprintf("%s of the %s, by %s", f.name, map[bool]string{true: "host", false: "co-host"}[host], way)
		b.waits[key] = append(b.waits[key], time.Duration(a.longest.Load()).Round(time.Millisecond))
	}
	return true
}

// awaitPlay returns when each roaming player has had answers to commands that were sent after the call.
func (b *bazaar) awaitPlay() {
	for way, a := range b.roaming {
		goal := a.rounds.Load() + 2
		playtest.Eventually(b.t, "play went on by "+way, func() bool { return a.rounds.Load() >= goal })
	}
}

// checkBags fails unless every item is where the acknowledged exchanges put it.
func (b *bazaar) checkBags() {
	for _, p := range b.pairs {
		p.check(b.t)
	}
	for _, a := range b.auditors {
		a.round(b.t, &b.history)
		a.View(func(m *client.Mirror) {
			if m.Count("ticket") != a.bought || m.Count("gold") != loan-a.bought {
				b.t.Errorf("after %d purchases a player has %d tickets and %d gold", a.bought, m.Count("ticket"), m.Count("gold"))
			}
		})
	}
}

// checkHistory is for a moment when no command is under way, so that the history can be cut there.
// Porcupine's memory grows with the square of a history's length.
func (b *bazaar) checkHistory() {
	h := &b.history
	if !linearizable(h.checked, h.operations) {
		b.t.Error("the history is not linearizable")
	}
	if lost := slices.IndexFunc(h.operations, func(o porcupine.Operation) bool { return o.Input == books{trades: 1} }); lost >= 0 &&
		linearizable(h.checked, slices.Delete(h.operations, lost, lost+1)) {
		b.t.Error("the model does not notice an exchange that is missing")
	}
	h.operations, h.checked = nil, h.total
}

func (b *bazaar) checkTrading() {
	total := b.history.total
	if b.t.Logf("%d trades, %d sales", total.trades, total.sales); total.trades == 0 {
		b.t.Error("nothing was traded")
	}
}

func TestFailOversLoseAndRepeatNoExchange(t *testing.T) {
	serveBridge(t)
	for name, group := range map[string]struct {
		peers int
		relay bool
	}{"two peers and a relay": {2, true}, "three peers and a relay": {3, true}, "three peers alone": {3, false}} {
		t.Run(name, func(t *testing.T) {
			if *failovers <= len(faults()) && !group.relay {
				t.Skip("this is for longer runs")
			}
			b := newBazaar(newLab(t, group.peers, group.relay))
			for round := 0; round < *failovers && !t.Failed(); round++ {
				f := faults()[round%len(faults())]
				for tries := 1; !b.survive(f, true); tries++ {
					if tries == 3 {
						t.Fatalf("the co-host never takes over after a %s", f.name)
					}
				}
				if round%(len(faults())+1) == 1 { // which comes to each fault in turn
					b.survive(f, false)
				}
				b.checkBags()
				b.checkHistory()
			}
			for _, key := range slices.Sorted(maps.Keys(b.waits)) {
				waits := slices.Sorted(slices.Values(b.waits[key]))
				t.Logf("%s: a command waited %v at the median and %v at most, in %d", key, waits[len(waits)/2], waits[len(waits)-1], len(waits))
			}
			b.checkTrading()
		})
	}
}

// The faults overlap here, and come in the middle of elections, hand-overs and changes to the group. A
// short pause in the middle of a handler makes that run out of time, which the log shows and the books do not allow for.
func TestAStormOfFaultsLosesAndRepeatsNoExchange(t *testing.T) {
	if serveBridge(t); *storm == 0 {
		t.Skip("this needs -storm")
	}
	for _, size := range []int{2, 3, 4} {
		t.Run(fmt.Sprint(size, " peers"), func(t *testing.T) {
			b := newBazaar(newLab(t, size, true))
			b.settled()
			stop, struck := b.trade(), map[*labPeer]fault{}
			for end := time.Now().Add(*storm); time.Now().Before(end); time.Sleep(rand.N(rand.N(3*time.Second) + 1)) {
				p, f := b.relay, faults()[rand.N(2)]
				if i := rand.N(size + 1); i < size {
					p, f = b.peers[i], faults()[rand.N(len(faults()))]
				}
				if len(struck) > rand.N(size) { // so that the world is up for much of the time
					p = slices.Collect(maps.Keys(struck))[0]
				}
				if last, down := struck[p]; down {
					t.Logf("%s: back", p.name)
					last.heal(p)
					delete(struck, p)
				} else {
					t.Logf("%s: %s", p.name, f.name)
					f.strike(p)
					struck[p] = f
				}
			}
			for p, f := range struck {
				f.heal(p)
			}
			b.awaitPlay()
			b.settled()
			stop()
			b.checkBags()
			b.checkHistory()
			b.checkTrading()
		})
	}
}
