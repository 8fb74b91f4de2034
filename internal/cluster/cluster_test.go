//go:build unix

package cluster_test

import (
	"crypto/ed25519"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"
	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/cluster"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/pgtest"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// Tests of nodes as processes, which can be killed and paused, are in cmd/diorama.

const hamlet = `
import { world } from "diorama";
world.item("coin");
for (const [id, other] of [["yard", "lane"], ["lane", "yard"]]) {
  world.scene(id).thing("rope", { at: [0, 0, 0], solid: false, actions: {
    pull({ player }) {
      world.scenes.tower.emit("toll");
      player.bag.add("coin");
      player.teleport(other);
    },
    listen({ player }) { player.tell((world.state.tolls ?? 0) + " tolls, and the tower has " + (world.state.counted ?? 0)); },
  } });
}
world.scene("tower");
world.on("toll", ({ scene }) => {
  world.state.tolls = (world.state.tolls ?? 0) + 1;
  world.state.counted = scene.state.tolls = (scene.state.tolls ?? 0) + 1;
});
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// serve hosts the hamlet with scenes that retire as soon as they are empty, and counts their openings.
func serve(t *testing.T, st *store.Store, nats string, opened *atomic.Int64) (link string) {
	program := must(script.Load(must(script.InFS(fstest.MapFS{"world.ts": {Data: []byte(hamlet)}}, "hamlet")), script.Options{}))
	t.Cleanup(func() { program.Close(); _ = st.Close() })
	log, web := slog.New(slog.NewTextHandler(t.Output(), nil)), httptest.NewUnstartedServer(nil)
	link = fmt.Sprint("http://", web.Listener.Addr(), "/")
	options := server.Options{Host: host.Options{Log: log, Rest: time.Millisecond, Chance: func(string) rand.Source {
		opened.Add(1)
		return rand.NewPCG(1, 2)
	}}}
	route := func(h http.Handler) http.Handler { return h }
	if nats != "" {
		c := must(cluster.Join(t.Context(), st, cluster.Options{NATS: nats, Internal: link, Log: log, MembersChanged: func() {}}))
		t.Cleanup(c.Close)
		options.Cluster, route = c, c.Handler
	}
	s := must(server.Start(program, st, options))
	web.Config.Handler = route(s)
	web.Start()
	t.Cleanup(func() { _ = s.Close(); web.Close() })
	return link
}

func TestScenesThatRetireLoseAndRepeatNothing(t *testing.T) {
	t.Run("in one process", func(t *testing.T) {
		var opened atomic.Int64
		pullRopes(t, &opened, serve(t, must(store.InMemory(t.Context())), "", &opened))
	})
	t.Run("in a cluster", func(t *testing.T) {
		nats := must(natsserver.NewServer(&natsserver.Options{Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, NoLog: true, NoSigs: true}))
		if nats.Start(); !nats.ReadyForConnections(time.Minute) {
			t.Fatal("NATS did not start")
		}
		t.Cleanup(nats.Shutdown)
		var (
			opened atomic.Int64
			links  []string
		)
		database := pgtest.Start(t).NewDatabase(t)
		for range 3 {
			links = append(links, serve(t, must(store.OpenPostgres(t.Context(), database)), nats.ClientURL(), &opened))
		}
		pullRopes(t, &opened, links...)

		// This is what a node leaves behind that comes and goes between two beats of the others.
		conn := must(pgx.Connect(t.Context(), database))
		defer conn.Close(t.Context())
		count := func(table string) (n int) {
			if err := conn.QueryRow(t.Context(), `SELECT count(*) FROM `+table+` WHERE scene = 'tower'`).Scan(&n); err != nil {
				t.Fatal(err)
			}
			return n
		}
		playtest.Eventually(t, "the tower retired", func() bool { return count("leases") == 0 })
		before := count("records")
		must(conn.Exec(t.Context(), `INSERT INTO records VALUES ('tower', 'timer:stray', '{"event":"toll"}')`))
		playtest.Eventually(t, "a timer with no owner fired", func() bool { return count("records") == before })
	})
}

func pullRopes(t *testing.T, opened *atomic.Int64, links ...string) {
	const pulls = 15
	var (
		pulling sync.WaitGroup
		players []*playtest.Player
	)
	for i := range 2 {
		p := playtest.Join(t, links[i%len(links)], fmt.Sprint("Ringer", i))
		players = append(players, p)
		pulling.Go(func() {
			for range pulls {
				p.Type("pull rope", "coin")
				time.Sleep(rand.N(30 * time.Millisecond))
			}
		})
	}
	pulling.Wait()
	var heard atomic.Pointer[string]
	conn := must(client.Dial(t.Context(), links[0]))
	listener := must(conn.Join(t.Context(), client.Options{Key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), Name: "Listener", OnEvent: func(e *wire.Event) {
		if text := e.GetNotice().GetText(); strings.Contains(text, "tolls") {
			heard.Store(&text)
		}
	}}))
	defer listener.Close()
	var tolls, counted int
	for deadline := time.Now().Add(time.Minute); tolls < 2*pulls && time.Now().Before(deadline); {
		if err := listener.Do(t.Context(), listener.Line("listen rope")); err != nil {
			t.Fatal(err)
		}
		must(fmt.Sscanf(*heard.Load(), "%d tolls, and the tower has %d", &tolls, &counted))
	}
	if tolls != 2*pulls || counted != tolls || players[0].Count("coin")+players[1].Count("coin") != 2*pulls {
		t.Errorf("%d pulls gave %d tolls, of which the tower counted %d", 2*pulls, tolls, counted)
	}
	if opened.Load() <= 3 {
		t.Error("no scene retired")
	}
}
