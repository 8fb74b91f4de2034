//go:build unix

package main

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
)

func towns() []string { return []string{"east", "north", "west"} }

// bustle is a fleet's towns with a resident in each, and traders who go from one to the next.
type bustle struct {
	*fleet
	residents []*citizen
	pairs     []*pair
	counted   []int // by each resident, and acknowledged
	numbers   []int // that they were told
}

// settle fills the towns. Each player enters by the next of the links.
func (f *fleet) settle(links ...string) *bustle {
	b := &bustle{fleet: f, counted: make([]int, 3)}
	for i, name := range []string{"Ann", "Bob", "Cy"} {
		b.residents = append(b.residents, f.join(links[i%len(links)], name, towns()[i]))
	}
	for i := range 3 {
		join := func(name string) *playtest.Player {
			p := playtest.Join(f.t, links[i%len(links)], name)
			p.Type("borrow bank", "gold")
			return p
		}
		buyer := fmt.Sprint("Buyer", i)
		b.pairs = append(b.pairs, &pair{seller: join(fmt.Sprint("Seller", i)), buyer: join(buyer), buyerName: buyer})
	}
	return b
}

// during runs an upset while the traders deal and cross and the residents count, and then checks that
// all which was acknowledged has happened, and nothing else.
func (b *bustle) during(t *testing.T, upset func()) {
	var (
		working sync.WaitGroup
		over    atomic.Bool
		mu      sync.Mutex
	)
	for i, p := range b.pairs {
		working.Go(func() {
			for turn := i; ; turn++ {
				p.deal()
				var crossing sync.WaitGroup
				for _, who := range []*playtest.Player{p.seller, p.buyer} {
					crossing.Go(func() { who.Try(who.Line("go " + towns()[turn%3])) })
				}
				if crossing.Wait(); over.Load() {
					return
				}
				time.Sleep(20 * time.Millisecond) // a refusal comes at once
			}
		})
	}
	for i, c := range b.residents {
		working.Go(func() {
			for first := true; first || !over.Load(); first = false {
				number, done := c.count()
				if mu.Lock(); done {
					b.counted[i]++
				}
				if number > 0 {
					b.numbers = append(b.numbers, number)
				}
				mu.Unlock()
				time.Sleep(20 * time.Millisecond)
			}
		})
	}
	func() {
		defer working.Wait()
		defer over.Store(true)
		upset()
	}()
	b.verify(t)
}

func (b *bustle) verify(t *testing.T) {
	t.Helper()
	var trades int
	for _, p := range b.pairs {
		p.check(t)
		trades += int(p.trades)
	}
	for i, c := range b.residents {
		got := c.audit()
		if want := (audit{b.counted[0] + b.counted[1] + b.counted[2], b.counted[i], b.counted[i], got.rung, trades}); got != want {
			t.Errorf("the bank of %s has %+v, want %+v", towns()[i], got, want)
		}
	}
	if slices.Sort(b.numbers); len(slices.Compact(slices.Clone(b.numbers))) != len(b.numbers) {
		t.Errorf("a number was given out twice: %v", b.numbers)
	}
	t.Logf("so far %d trades, and counts of %v", trades, b.counted)
}

// unbroken fails if a resident's link breaks during work.
func (b *bustle) unbroken(t *testing.T, work func()) {
	lost := func() (all string) {
		for _, c := range b.residents {
			all += c.lost.String()
		}
		return all
	}
	before := lost()
	if work(); lost() != before {
		t.Errorf("links were lost: %s", lost())
	}
}

// crossings waits until each pair has crossed a portal.
func (b *bustle) crossings() {
	for _, p := range b.pairs {
		seen := map[string]bool{}
		b.until("a trader was in two towns", func() bool {
			p.seller.View(func(m *client.Mirror) { seen[m.Scene.GetId()] = true })
			return len(seen) > 1
		})
	}
}

// ring sends events from the east to the other towns, each of which must get them once.
func (b *bustle) ring(t *testing.T, times int) {
	want := b.residents[1].audit().rung + times
	for range times {
		b.residents[0].do("ring bank")
	}
	for _, c := range b.residents[1:] {
		if b.until("the bells rang", func() bool { return c.audit().rung >= want }); c.audit().rung != want {
			t.Errorf("a bell has rung %d times, want %d", c.audit().rung, want)
		}
	}
}

// failOver waits until a scene has another owner, and the resident is playing there.
func (b *bustle) failOver(t *testing.T, town int, old *fleetNode) {
	began := time.Now()
	b.until("the town had a new owner", func() bool { n := b.owner(towns()[town]); return n != nil && n != old })
	t.Logf("the town was resumed after %v", time.Since(began).Round(time.Millisecond))
}

func TestCluster(t *testing.T) {
	pg := pgtest.Start(t)
	t.Run("an address for each node", func(t *testing.T) { testThreeNodes(t, pg) })
	t.Run("behind a load balancer", func(t *testing.T) { testLoadBalancer(t, pg) })
	t.Run("one node, and snapshots", func(t *testing.T) { testOneNode(t, pg) })
}

func testThreeNodes(t *testing.T, pg *pgtest.Server) {
	f := newFleet(t, pg)
	f.startNATS()
	f.grow(3)
	b := f.settle(f.nodes[0].link(), f.nodes[1].link(), f.nodes[2].link())
	ann, bob, cy := b.residents[0], b.residents[1], b.residents[2]
	step := func(name string, test func()) {
		if !t.Failed() {
			t.Log("==", name)
			test()
		}
	}

	step("each town has its own node", func() {
		if east, north, west := f.owner("east"), f.owner("north"), f.owner("west"); east == north || north == west || west == east {
			t.Fatalf("the owners are %v, %v and %v", east, north, west)
		}
	})
	step("play spans the nodes", func() {
		b.unbroken(t, func() { b.during(t, func() { testAcrossNodes(t, f); b.crossings() }) })
		b.ring(t, 5)
		ann.types("who", "Bob, in north")
		ann.do("whisper Cy psst")
		cy.hears("psst")
		ann.do("invite Bob")
		bob.hears("Ann invites")
		bob.do("accept")
		ann.hears("Bob joins the group")
		bob.do("group all for one")
		ann.hears("all for one")
	})
	step("the owner's orders span the nodes", func() { testOrders(t, b) })
	step("NATS is away", func() {
		f.stopNATS()
		b.unbroken(t, func() { b.during(t, b.crossings) })
		ann.do("whisper Cy by the database")
		cy.hears("by the database")
		b.ring(t, 3)
		f.startNATS()
	})
	step("a node is killed", func() {
		b.during(t, func() {
			victim := f.owner("north")
			b.crossings()
			victim.kill()
			b.failOver(t, 1, victim)
			f.start(victim)
		})
		b.ring(t, 1)
	})
	step("a node is paused past its lease", func() {
		victim := f.owner("west")
		b.during(t, func() {
			f.signal(victim, syscall.SIGSTOP)
			b.failOver(t, 2, victim)
			f.signal(victim, syscall.SIGCONT) // with commands waiting in its sockets
			f.until("it came back under a new epoch", func() bool {
				return f.ask(`SELECT internal FROM nodes WHERE internal = $1`, []byte(victim.link())) != ""
			})
		})
	})
	step("a node is drained", func() {
		victim := f.owner("east")
		b.unbroken(t, func() {
			b.during(t, func() {
				b.crossings()
				f.signal(victim, syscall.SIGTERM)
				f.check(victim.Wait())
				b.failOver(t, 0, victim)
			})
		})
		f.start(victim)
	})
	step("PostgreSQL is away", func() {
		b.during(t, func() {
			idler := f.join(f.nodes[0].link(), "Idler", "east")
			pg.Stop()
			idler.hears("cannot save")
			if read, done := idler.do("borrow bank"); done || !strings.Contains(read, "cannot save") || idler.lost.String() != "" {
				t.Errorf("a change was not refused: %q %s", read, idler.lost.String())
			}
			idler.types("whisper Cy hello", "cannot save")
			pg.Resume()
			f.until("changes resumed", func() bool { _, done := idler.do("borrow bank"); return done })
			idler.types("bag", fmt.Sprint("gold x", loan, "\n"))
			f.until("all nodes were back", func() bool {
				return f.ask(`SELECT 'x'::bytea FROM nodes WHERE expires > now() HAVING count(*) = 3 AND min(epoch) > 6`) != ""
			})
		})
	})
	step("another script is refused", func() {
		var said strings.Builder
		rival := f.command("127.0.0.1:0", "--set", "TITLE=Cities")
		rival.Stderr = &said
		if err := rival.Run(); err == nil || !strings.Contains(said.String(), "different script") {
			t.Errorf("it ended with %v, and said %s", err, &said)
		}
	})
	step("a timer outlives its node, with no one there", func() {
		before := ann.audit().world
		cy.do("wind bank")
		victim := f.owner("west")
		for _, c := range []*client.Client{cy.Client, bob.Client} {
			c.Close()
		}
		for _, p := range b.pairs {
			p.seller.Close()
			p.buyer.Close()
		}
		victim.kill()
		f.until("the alarm rang", func() bool { return ann.audit().world > before })
		if got := ann.audit().world; got != before+1000 {
			t.Errorf("the count went from %d to %d", before, got)
		}
	})
}

// testAcrossNodes has players of its own, so it can run while the residents count.
func testAcrossNodes(t *testing.T, f *fleet) {
	link := func(i int) string { return f.nodes[i].link() }
	ends := func(c *citizen, code int) {
		t.Helper()
		f.until("a session ended", func() bool { return c.Err() != nil })
		if closed, ok := errors.AsType[*client.CloseError](c.Err()); !ok || closed.Code != code {
			t.Errorf("it ended with %v, want %d", c.Err(), code)
		}
	}

	// What a script says after a teleport follows the player to the next node.
	dee := f.join(link(1), "Dee", "east")
	dee.do("borrow bank")
	dee.types("flee bank", "You flee.")
	dee.types("password open sesame", "password is set")
	if lost := dee.lost.String(); lost != "" {
		t.Errorf("a redirect showed as %s", lost)
	}

	// An upload finds her node from any other. Were it refused at the door, the status would be 403.
	var upload string
	dee.View(func(m *client.Mirror) { upload = m.Wardrobe.GetUpload() })
	for i := range f.nodes {
		response, err := http.Post(link(i)+upload, "application/octet-stream", strings.NewReader("no model"))
		f.check(err)
		if _ = response.Body.Close(); response.StatusCode != http.StatusUnprocessableEntity {
			t.Errorf("an upload at node %d got %s", i, response.Status)
		}
	}

	// Of all who enter as one character at once, one stays.
	twins := make([]*citizen, 3)
	var entering sync.WaitGroup
	for i := range twins {
		entering.Go(func() { twins[i], _ = f.enter(link(i), client.Options{Key: dee.key}) })
	}
	entering.Wait()
	ends(dee, wire.CloseReplaced)
	f.until("one twin was left", func() bool {
		twins = slices.DeleteFunc(twins, func(c *citizen) bool { return c.Client == nil || c.Err() != nil })
		return len(twins) <= 1
	})
	dee, err := f.enter(link(0), client.Options{Name: "Dee", Password: "open sesame"})
	f.check(err)
	dee.types("bag", fmt.Sprint("gold x", loan, "\n"))

	owner := f.join(f.nodes[2].printed["Owner"], "Keeper", "east")
	if _, done := dee.do("ban Keeper"); done {
		t.Error("a player has banned the owner")
	}
	owner.types("ban dee", "Dee is banned")
	ends(dee, wire.CloseRefused)
	if _, err := f.enter(link(1), client.Options{Key: dee.key}); err == nil || !strings.Contains(err.Error(), "banned") {
		t.Errorf("entering under a ban gave %v", err)
	}
	owner.types("unban Dee", "may play again")
	_, err = f.enter(link(1), client.Options{Key: dee.key})
	f.check(err)

	// Instances fill up in order, wherever they are.
	for i := range 5 {
		c := f.join(link(i%3), fmt.Sprint("Queuer", i), "east")
		c.types("queue bank", []string{"== booth ==", "== booth 2 ==", "== booth 3 =="}[i/2])
		defer c.Close()
	}
}

// testOrders gives each order at a node other than its subject's.
func testOrders(t *testing.T, b *bustle) {
	ann, bob, cy := b.residents[0], b.residents[1], b.residents[2]
	order := func(verb, object string) *wire.Outcome {
		conn, err := client.Dial(t.Context(), b.owner("east").printed["Owner"])
		b.check(err)
		outcome, err := conn.Order(t.Context(), verb, object)
		if b.check(err); outcome.GetRefused() {
			t.Errorf("%s %s: %s", verb, object, outcome.GetText())
		}
		return outcome
	}
	if status := order("status", "").GetOverview().String(); !strings.Contains(status, "Bob") || !strings.Contains(status, "Cy") {
		t.Errorf("the status is %s", status)
	}
	order("announce", "Tea is served.")
	order("mute", "Bob")
	bob.hears("has muted you")
	bob.types("whisper Cy hush", "has muted you")
	order("unmute", "Bob")
	bob.hears("may speak again")

	cy.types("block Ann", "nothing more from Ann")
	ann.do("whisper Cy unwanted")
	order("announce", "Tea is over.")
	for _, c := range b.residents {
		if c.hears("Tea is over."); strings.Count(c.read.String(), "Tea is served.") != 1 {
			t.Errorf("an announcement did not come once:\n%s", c.read.String())
		}
	}
	bob.do("whisper Cy wanted")
	if cy.hears("Bob whispers: wanted"); strings.Contains(cy.read.String(), "unwanted") {
		t.Error("a block did not stop a whisper")
	}
	cy.types("unblock Ann", "hear Ann again")

	order("lock", "swordfish")
	if _, err := b.enter(b.owner("west").link(), client.Options{Name: "Stranger"}); err == nil || !strings.Contains(err.Error(), "password") {
		t.Errorf("entering a locked world gave %v", err)
	}
	order("unlock", "")
	lout := b.join(b.owner("west").link(), "Lout", "west")
	order("kick", "Lout")
	b.until("the lout was sent away", func() bool { return strings.Contains(fmt.Sprint(lout.Err()), "sent you away") })
}

func testOneNode(t *testing.T, pg *pgtest.Server) {
	f, dir := newFleet(t, pg), t.TempDir()
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command("diorama", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GORACE=atexit_sleep_ms=0", "DIORAMA_PASSPHRASE=sesame"), &f.said
		return cmd
	}
	var ann *citizen
	// visit serves the world from a place, and has Ann raise the counter there.
	visit := func(want int, place ...string) *process {
		host, err := launch(command(append([]string{"serve", "testdata/towns", "--listen", "127.0.0.1:0"}, place...)...))
		f.check(err)
		t.Cleanup(host.kill)
		o := client.Options{Name: "Ann"}
		if ann != nil {
			o.Key = ann.key
		}
		ann, err = f.enter(host.printed["Play"], o)
		f.check(err)
		if ann.count(); ann.audit() != (audit{world: want, town: want, player: want}) {
			t.Errorf("the bank has %+v, want %d of each", ann.audit(), want)
		}
		return host
	}
	folder, database := []string{"--data", filepath.Join(dir, "data")}, []string{"--database", f.database}
	snapshot := func(place []string, args ...string) {
		f.check(command(slices.Concat([]string{"snapshot"}, args, place)...).Run())
	}

	visit(1, folder...).kill()
	snapshot(folder, "save", "small")
	snapshot(folder, "export", "small", filepath.Join(dir, "small.age"))
	snapshot(database, "import", filepath.Join(dir, "small.age"), "small")
	visit(2, database...)
	if err := f.command("127.0.0.1:0").Run(); err == nil || !strings.Contains(f.said.String(), "another diorama process") {
		t.Errorf("a second process ended with %v", err)
	}
	snapshot(database, "load", "small")
	f.until("the running world went back", func() bool { return ann.audit().world == 1 })
}
