package peer

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/internal/world"
)

func TestAPartnerTakesOverAndTheOldHostComesBack(t *testing.T) {
	t.Parallel()
	a := startHost(t, startRelay(t))
	player := playtest.Join(t, a.options.Page, "Ann")
	player.Type("ring bell", "ding 1 rings.")
	b := a.cohost("b").start().ready()
	b.ring("ding 2 rings.")
	hostOf(a, b)

	a.crash()
	player.Type("ring bell", "ding 3 rings.") // she has only ever been told of b by a
	if host, _ := hostOf(a.start(), b); host != b {
		t.Error("the old host took the world back")
	}
	b.stop()
	player.Type("ring bell", "ding 4 rings.")
	if hostOf(a, b.start()); len(b.snapshots()) > 0 {
		t.Errorf("a host that handed over kept %v", b.snapshots())
	}
}

func TestACohostOutOfStepNeverTakesOver(t *testing.T) {
	t.Parallel()
	a := startHost(t, startRelay(t))
	b := a.cohost("b").start().ready()
	b.crash()
	a.ring("ding 1") // which only a has
	a.crash()

	b.start().says("cannot be sure that it has the latest play")
	_, err := client.Dial(t.Context(), b.options.Page)
	if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Reason != cutOff {
		t.Errorf("a player was told %v", err)
	}
	hostOf(a.start(), b)
	b.ring("ding 2")
}

func TestAHostThatReachesNeitherPartnerNorWitnessPauses(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	a := startHost(t, relay)
	b := a.cohost("b").start().ready()
	playtest.Eventually(t, "the peers connected directly", func() bool { return a.running.Load().node.Direct(b.running.Load().node.ID()) })
	relay.down()
	player := playtest.Join(t, a.options.Page, "Ann")
	player.Type("ring bell", "ding 1") // the partner is enough

	b.crash()
	done := make(chan bool)
	go func() { done <- player.Try(player.Line("ring bell")) }()
	a.says("cut off from its co-host and from the relay")
	select {
	case <-done:
		t.Fatal("a change was acknowledged that nobody else knows of")
	default:
	}
	relay.up()
	if !<-done {
		t.Error("the change was refused")
	}
	player.Type("ring bell", "ding 3")
}

func TestWithNoRelayOnlyAnOperatorMakesASurvivorTheHost(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	b := a.cohost("b").start().ready()
	a.ring("ding 1")
	b.crash()
	a.ring("ding 2") // the host goes on
	a.crash()

	b.start().says("--take-over")
	b.stop()
	b.insist().ready().ring("ding 2")
	b.ring("ding 3")
	b.stop()

	// The old host finds nobody, and plays on for longer, over several starts.
	for _, want := range []string{"ding 3", "ding 4"} {
		a.start().ready().ring(want)
		a.stop()
	}
	a.start().ready().ring("ding 5")
	b.start()
	if host, _ := hostOf(a, b); host != b {
		t.Fatal("the former host overwrote newer play")
	}
	a.ring("ding 4")

	kept := a.snapshots()
	if len(kept) != 1 || !strings.HasPrefix(kept[0], "before-rejoining-") {
		t.Fatalf("the former host kept %v", kept)
	}
	if _, err := a.running.Load().store.Snapshots(a.running.Load().pause).Load(t.Context(), kept[0]); err == nil {
		t.Error("a co-host loaded a snapshot")
	}
	b.stop()
	hostOf(a, b.start())
	_, err := a.running.Load().store.Snapshots(a.running.Load().pause).Load(t.Context(), kept[0])
	check(t, err)
	a.stop()
	b.says("This peer is the host")
	b.ring("ding 6") // so the load reached the co-host
}

func TestThreePeersNeedNoRelayButAMajority(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	b := a.cohost("b").start().ready()
	c := b.cohost("c").start().ready() // by a ticket that names only b
	player := playtest.Join(t, c.options.Page, "Ann")
	player.Type("ring bell", "ding 1")

	host, others := hostOf(a, b, c)
	host.crash()
	player.Type("ring bell", "ding 2")
	host, others = hostOf(host.start(), others[0], others[1])

	others[0].crash()
	others[1].crash()
	host.says("cut off from the majority")
	host.crash()

	// The whole group starts again, with one missing.
	hostOf(others[0].start(), others[1].start())
	player.Type("ring bell", "ding 3")
	hostOf(host.start(), others[0], others[1])
	for _, p := range []*testPeer{a, b, c} {
		if len(p.snapshots()) > 0 {
			t.Errorf("%s kept %v", p.name, p.snapshots())
		}
	}
}

func TestAGroupShrinksToTwoAndToOne(t *testing.T) {
	t.Parallel()
	a := startHost(t, startRelay(t))
	b, c, d := a.cohost("b").start(), a.cohost("c").start(), a.cohost("d").start()
	host, others := hostOf(a, b, c, d)
	player := playtest.Join(t, host.options.Page, "Ann")
	player.Type("ring bell", "ding 1")
	for _, want := range []string{"ding 2", "ding 3"} {
		host.stop()
		host, others = hostOf(others...)
		player.Type("ring bell", want)
	}
	playtest.Eventually(t, "the co-host became the partner", func() bool {
		r, err := host.running.Load().readRecord(t.Context())
		return err == nil && r.Partner == others[0].running.Load().self
	})
	host.crash()
	player.Type("ring bell", "ding 4")
}

func TestTheHeirIsThePeerMostLikelyToClaimTheLinkAtOnce(t *testing.T) {
	peer := func(name id, online bool) member {
		return member{id: name, report: report{status: status{Online: online}}}
	}
	inStep := []id{"steady", "back", "new"}
	for want, ready := range map[id][]member{
		"steady": {peer("new", true), peer("steady", true), peer("back", true)},
		"new":    {peer("steady", false), peer("new", true)},
		"back":   {peer("new", false), peer("back", false)},
		"":       nil,
	} {
		if got := likeliest(ready, inStep); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPeerThatComesBackAfterTheLogHasMovedOnCatchesUp(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	host, others := hostOf(a, a.cohost("b").start(), a.cohost("c").start())
	host.ring("ding 1")
	others[0].crash()

	host.ring("ding 2")
	r := host.running.Load().reigning.Load()
	forest := new(world.WriteSet)
	for i := range 500 {
		forest.Records = append(forest.Records, world.Record{Scene: "wood", Key: fmt.Sprint(i), Value: make([]byte, 1000)})
	}
	check(t, r.server.Load().Host().Journal.Do(func(tx *store.Tx) { tx.Save(forest) }))
	forgetful := r.raft.ReloadableConfig()
	forgetful.TrailingLogs = 0
	check(t, r.raft.ReloadConfig(forgetful))
	check(t, r.raft.Snapshot().Error())

	host, _ = hostOf(host, others[0].start(), others[1])
	host.ring("ding 3")
	others[1].stop()
	hostOf(host, others[0])
	host.stop()
	others[0].ring("ding 4")
	var trees int
	check(t, others[0].running.Load().reigning.Load().server.Load().Host().Journal.Do(func(tx *store.Tx) { trees = len(tx.Records("wood")) }))
	if trees != len(forest.Records) {
		t.Errorf("it has %d of %d records", trees, len(forest.Records))
	}
}

func TestAnUpdatedScriptReachesTheCohosts(t *testing.T) {
	t.Parallel()
	a := startHost(t, startRelay(t))
	b := a.cohost("b").start().ready()
	player := playtest.Join(t, b.options.Page, "Ann")
	a.stop()
	player.Type("ring bell", "ding 1 rings.")

	a.options.World = counting("dong")
	a.options.World.Settings["unit"] = "peals"
	a.start().ready()
	player.Type("ring bell", "dong 2 peals.")
	c := a.cohost("c").start()
	hostOf(a, b, c)
	a.crash()
	player.Type("ring bell", "dong 3 peals.")
}

func TestAPasswordHoldsWhoeverIsTheHost(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	b := a.cohost("b").start().ready()
	a.stop()
	b.says("This peer is the host")
	a.options.Server.JoinPassword = "open sesame"
	hostOf(a.start().ready(), b)
	a.stop()

	conn, err := client.Dial(t.Context(), b.options.Page)
	check(t, err)
	_, key, _ := ed25519.GenerateKey(nil)
	if _, err := conn.Join(t.Context(), client.Options{Key: key, Name: "Eve"}); err == nil || !strings.Contains(err.Error(), "password") {
		t.Errorf("joining with no password gave %v", err)
	}
}

// found returns which of some words are in a folder's files.
func found(t *testing.T, dir string, words ...string) (present []string) {
	var all []byte
	check(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			content, _ := os.ReadFile(path) // a draft may have gone
			all = append(all, content...)
		}
		return err
	}))
	for _, word := range words {
		if bytes.Contains(all, []byte(word)) {
			present = append(present, word)
		}
	}
	return present
}

func TestAFolderShowsNoMoreThanItMust(t *testing.T) {
	t.Parallel()
	secrets := []string{"stored-in-the-state", "export const word", "Ringer"}
	a := startHost(t, nil)
	b, c := a.cohost("b"), a.cohost("c")
	b.options.Key = "sesame"
	hostOf(a, b.start(), c.start())
	a.ring("ding 1")
	playtest.Eventually(t, "a plain co-host had the play", func() bool { return len(found(t, c.options.Data, secrets...)) == len(secrets) })
	if shown := found(t, c.options.Data, "unused-by-the-script"); shown != nil {
		t.Error("a co-host has a file that the world does not use")
	}
	c.stop()
	a.stop()
	b.says("This peer is the host")
	b.ring("ding 2")
	if shown := found(t, b.options.Data, secrets...); shown != nil {
		t.Errorf("an encrypted folder shows %q", shown)
	}

	c.options.Key = "barley"
	hostOf(b, c.start())
	if shown := found(t, c.options.Data, secrets...); shown != nil {
		t.Errorf("a folder that was encrypted later shows %q", shown)
	}
}

func TestAFolderWithCohostsIsNotChangedBehindTheirBacks(t *testing.T) {
	t.Parallel()
	alone := func(p *testPeer) error {
		st, err := store.Open(t.Context(), p.options.Data, store.Options{})
		check(t, err)
		journal := st.Journal()
		defer st.Close()
		defer journal.Close()
		return journal.Sync()
	}
	relay := startRelay(t)
	a := startHost(t, relay)
	b := a.cohost("b").start().ready()
	a.ring("ding 1")
	a.crash()
	if err := alone(a); !errors.Is(err, store.ErrCohosted) {
		t.Errorf("hosting it alone gave %v", err)
	}
	b.says("This peer is the host")
	b.stop()
	check(t, alone(b)) // it is the last, and has the latest

	a.options.Mesh.Relay = nil
	a.start().says("a relay that this one was not given")
	a.stop()
	a.options.Mesh.Relay = relay.address
	a.start().says("Another peer has hosted since")
	hostOf(a, b.start())
	a.ring("ding 2")
}

func TestAFolderPutBackFromABackupYields(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	a.ring("ding 1")
	a.stop()
	backup := t.TempDir()
	check(t, os.CopyFS(backup, os.DirFS(a.options.Data)))
	b, c := a.start().ready().cohost("b").start(), a.cohost("c").start()
	hostOf(a, b, c)
	a.ring("ding 2")
	a.crash()
	hostOf(b, c)

	a.options.Data = backup
	a.start().says("kept as a snapshot")
	hostOf(a, b, c)
	a.ring("ding 3")
}

func TestWithoutTheSecretAPeerGetsNothing(t *testing.T) {
	t.Parallel()
	a := startHost(t, nil)
	a.ring("ding 1")
	stranger := a.cohost("stranger")
	stranger.options.Ticket.secret[0]++
	err := stranger.start().running.Load().Ready(t.Context())
	if err == nil || !strings.Contains(err.Error(), "does not take this ticket") {
		t.Errorf("the stranger got %v", err)
	}
	host, guest := a.running.Load(), stranger.running.Load()
	script, _ := host.library.current()
	if content, err := guest.circle.call(t.Context(), host.self, "file", []byte(script), maxFile); !errors.Is(err, errStranger) {
		t.Errorf("the stranger fetched %q, %v", content, err)
	}
	for _, protocol := range []string{"/diorama/raft/1", "/diorama/forwarded/1"} {
		if _, err := (door{node: guest.node, protocol: protocol}).dial(t.Context(), host.self); !errors.Is(err, errStranger) {
			t.Errorf("on %s the stranger got %v", protocol, err)
		}
	}
	if members := a.lead().Members; len(members) != 1 || len(host.circle.present()) > 0 {
		t.Errorf("the group is %v", members)
	}
}

func TestACohostRefusesAnotherWorldsFolder(t *testing.T) {
	t.Parallel()
	other := startHost(t, nil)
	other.stop()
	o := startHost(t, nil).cohost("b").options
	o.Data = other.options.Data
	if _, err := Open(t.Context(), o); err == nil || !strings.Contains(err.Error(), "another world's") {
		t.Errorf("opening it gave %v", err)
	}
}

func TestTickets(t *testing.T) {
	t.Parallel()
	for _, relay := range []*testRelay{nil, startRelay(t)} {
		text := startHost(t, relay).running.Load().Ticket().String()
		for _, pasted := range []string{text, "Co-host: " + text + "\r\n", text[:50] + "\n  " + text[50:]} {
			if ticket, err := ParseTicket(pasted); err != nil || ticket.String() != text || ticket.Afar() {
				t.Errorf("%q became %v, %v", pasted, ticket, err)
			}
		}
		for _, bad := range []string{"", "http://127.0.0.1:9701/", ticketPrefix, text[:len(text)-4], text[:20] + text[24:]} {
			if _, err := ParseTicket(bad); err == nil || strings.Contains(err.Error(), text[7:19]) {
				t.Errorf("%q gave %v", bad, err)
			}
		}
	}
}
