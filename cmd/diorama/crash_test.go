package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

var crashes = flag.Int("crashes", 3, "how many times each crash test kills its process")

// loan is how much gold and silver the market's bank gives.
const loan = 100_000

// market is a host that comes back on a new port after each crash, and the way for clients to find it.
type market struct {
	t       *testing.T
	data    string
	env     []string
	host    *process
	address atomic.Pointer[string] // nil while it is down
}

func (m *market) open() {
	cmd := exec.Command("diorama", "serve", "testdata/market", "--listen", "127.0.0.1:0", "--data", m.data)
	cmd.Env, cmd.Stderr = append(os.Environ(), m.env...), m.t.Output()
	host, err := launch(cmd)
	if err != nil {
		m.t.Fatal(err)
	}
	link, err := url.Parse(host.printed["Play"])
	if m.host = host; err != nil {
		m.t.Fatal(err)
	}
	m.address.Store(&link.Host)
}

func (m *market) crash() {
	m.address.Store(nil)
	m.host.kill()
}

func (m *market) dial(ctx context.Context, network, _ string) (net.Conn, error) {
	if address := m.address.Load(); address != nil {
		return new(net.Dialer).DialContext(ctx, network, *address)
	}
	return nil, errors.New("the market is closed")
}

func (m *market) join(name string) *playtest.Player {
	dialer := client.Dialer{HTTPClient: &http.Client{Transport: &http.Transport{DialContext: m.dial}}}
	p := playtest.JoinBy(m.t, dialer, m.host.printed["Play"], name)
	p.Type("borrow bank", "gold")
	return p
}

// pair is two traders, and how many of their exchanges the host has acknowledged.
type pair struct {
	seller, buyer     *playtest.Player
	buyerName         string
	trades, purchases int64
}

// deal trades gold for silver, and spends the gold. A crash calls off the trade, but not the purchase:
// the client sends that again until it is done.
func (p *pair) deal() {
	step := func(who *playtest.Player, s *wire.TradeStep) bool {
		return who.Try(&wire.Command{Kind: &wire.Command_Trade{Trade: s}})
	}
	confirm := func(who *playtest.Player) bool {
		var revision uint32
		p.buyer.View(func(m *client.Mirror) { revision = m.Trade.GetRevision() }) // they offered last
		return step(who, &wire.TradeStep{Verb: wire.TradeStep_VERB_CONFIRM, Revision: revision})
	}
	if step(p.seller, &wire.TradeStep{Verb: wire.TradeStep_VERB_REQUEST, Player: p.buyerName}) &&
		step(p.buyer, &wire.TradeStep{Verb: wire.TradeStep_VERB_ACCEPT}) &&
		step(p.seller, &wire.TradeStep{Verb: wire.TradeStep_VERB_OFFER, Item: "gold", Count: 2}) &&
		step(p.buyer, &wire.TradeStep{Verb: wire.TradeStep_VERB_OFFER, Item: "silver", Count: 3}) &&
		confirm(p.seller) && confirm(p.buyer) {
		p.trades++
	} else {
		step(p.seller, &wire.TradeStep{Verb: wire.TradeStep_VERB_CANCEL})
	}
	if p.buyer.Try(p.buyer.Line("buy ticket from bank")) {
		p.purchases++
	}
}

func (p *pair) check(t *testing.T) {
	t.Helper()
	for who, want := range map[*playtest.Player][3]int64{
		p.seller: {loan - 2*p.trades, loan + 3*p.trades, 0},
		p.buyer:  {loan + 2*p.trades - p.purchases, loan - 3*p.trades, p.purchases},
	} {
		who.Type("bag", "gold") // which is answered by the new host
		if got := [3]int64{who.Count("gold"), who.Count("silver"), who.Count("ticket")}; got != want {
			t.Errorf("after %d trades and %d purchases, gold, silver and tickets are %v, want %v", p.trades, p.purchases, got, want)
		}
	}
}

func TestCrashesLoseAndRepeatNoExchange(t *testing.T) {
	for name, env := range map[string][]string{"plain": nil, "encrypted": {"DIORAMA_KEY=sesame"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := &market{t: t, data: t.TempDir(), env: env}
			m.open()
			defer m.crash()
			pairs := make([]*pair, 4)
			for i := range pairs {
				buyer := fmt.Sprint("Buyer", i)
				pairs[i] = &pair{seller: m.join(fmt.Sprint("Seller", i)), buyer: m.join(buyer), buyerName: buyer}
			}

			var trades, purchases int64
			for round := 0; round < *crashes && !t.Failed(); round++ {
				m.crashDuring(pairs)
				trades, purchases = 0, 0
				for _, p := range pairs {
					p.check(t)
					trades, purchases = trades+p.trades, purchases+p.purchases
				}
				pairs[0].seller.Type("audit bank", fmt.Sprintf("%d trades and %d sales.", trades, purchases))
			}
			if t.Logf("%d crashes, %d trades, %d purchases", *crashes, trades, purchases); trades == 0 || purchases == 0 {
				t.Error("nothing was exchanged")
			}
		})
	}
}

// crashDuring kills the host while all are dealing, and returns when each command has its answer.
func (m *market) crashDuring(pairs []*pair) {
	var (
		started, dealing sync.WaitGroup
		crashed          atomic.Bool
	)
	started.Add(len(pairs))
	for _, p := range pairs {
		dealing.Go(func() {
			time.Sleep(rand.N(70 * time.Millisecond)) // so that the pairs are at different steps
			p.deal()
			for started.Done(); !crashed.Load(); {
				p.deal()
			}
		})
	}
	started.Wait()
	time.Sleep(rand.N(70 * time.Millisecond))
	m.crash()
	crashed.Store(true)
	m.open()
	dealing.Wait()
}

func TestALoadThatIsKilledHappensWhollyOrNotAtAll(t *testing.T) {
	const rows = 2000
	data := t.TempDir()
	inStore := func(work func(*store.Tx), saveAs string) {
		t.Helper()
		st, err := store.Open(t.Context(), data, store.Options{})
		if err != nil {
			t.Fatal(err)
		}
		journal := st.Journal()
		if err = errors.Join(journal.Do(work), journal.Close()); err == nil && saveAs != "" {
			err = st.Snapshots(nil).Save(t.Context(), saveAs)
		}
		if err := errors.Join(err, st.Close()); err != nil {
			t.Fatal(err)
		}
	}
	for _, season := range []string{"summer", "winter"} {
		w := &world.WriteSet{Shared: map[string]string{"season": season}}
		for i := range rows {
			w.Records = append(w.Records, world.Record{Scene: "wood", Key: fmt.Sprint("tree", i), Value: []byte(season)})
		}
		inStore(func(tx *store.Tx) { tx.Save(w) }, season)
	}
	load := func(season string) *exec.Cmd {
		cmd := exec.Command("diorama", "snapshot", "load", season, "--data", data)
		cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
		return cmd
	}
	began := time.Now()
	if out, err := load("summer").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	whole, season, loaded := time.Since(began), "summer", 0

	for range *crashes {
		wanted := map[string]string{"summer": "winter", "winter": "summer"}[season]
		p := &process{Cmd: load(wanted)}
		if err := p.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(whole/2 + rand.N(whole/2)) // the commit comes late
		p.kill()
		trees := map[string]int{}
		inStore(func(tx *store.Tx) {
			season = tx.Shared()["season"]
			for _, r := range tx.Records("wood") {
				trees[string(r.Value)]++
			}
		}, "")
		if trees[season] != rows {
			t.Fatalf("it is %q, and the trees are in %v", season, trees)
		}
		if season == wanted {
			loaded++
		}
	}
	t.Logf("%d of %d loads happened", loaded, *crashes)
}
