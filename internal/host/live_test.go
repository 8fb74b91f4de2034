package host_test

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// These tests run scenes on their own goroutines, where the others step them by hand.

// Each room hands out the world's next ticket, and has a door to the next room. The first is slow, so
// that it loses every race that it can.
const ticketScript = `
import { world } from "diorama";
world.item("ticket");
for (let i = 0; i < 4; i++) {
  const room = world.scene("room" + i, { size: [4, 4] });
  room.portal("door", { at: [0, 0, -1.5], to: "room" + ((i + 1) % 4) });
  room.thing("machine", { solid: false, actions: {
    pull({ player }) {
      const number = (world.state.last ?? 0) + 1;
      if (i === 0) for (let n = 0; n < 5000; n++);
      world.state.last = number;
      player.bag.add("ticket", number);
    },
    signal: () => world.call("meet"),
  } });
}
`

func serve(t testing.TB, code string, functions map[string]diorama.Function) (link string) {
	world, err := diorama.Open(t.Context(), diorama.Options{World: "test", Files: fstest.MapFS{"world.ts": {Data: []byte(code)}}, Data: t.TempDir(), Functions: functions})
	check(t, err)
	server := httptest.NewServer(world)
	t.Cleanup(func() {
		server.Close()
		check(t, world.Close())
	})
	return server.URL
}

func play(t testing.TB, link, name string) *client.Client {
	conn, err := client.Dial(t.Context(), link)
	check(t, err)
	c, err := conn.Join(t.Context(), client.Options{Name: name, Key: ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", name))})
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

func tickets(c *client.Client) (n int64) {
	c.View(func(m *client.Mirror) { n = m.Count("ticket") })
	return n
}

func TestScenesThatRaceForWorldStateLoseNothing(t *testing.T) {
	const players, pulls = 8, 40
	link := serve(t, ticketScript, nil)
	var (
		clients []*client.Client
		racing  sync.WaitGroup
	)
	for i := range players {
		c := play(t, link, fmt.Sprint("player", i))
		clients = append(clients, c)
		racing.Go(func() {
			for n := range pulls {
				if n%10 == i {
					if err := c.Do(t.Context(), c.Line("go door")); err != nil {
						t.Error(err)
					}
				}
				if err := c.Do(t.Context(), c.Line("pull machine")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	racing.Wait()
	var sum int64
	for _, c := range clients {
		sum += tickets(c)
	}
	if last := int64(players * pulls); sum != last*(last+1)/2 {
		t.Errorf("the tickets add up to %d, so they are not each number from 1 to %d", sum, last)
	}
}

func TestANewSocketTakesOverTheCharacter(t *testing.T) {
	link := serve(t, ticketScript, nil)
	older := play(t, link, "Ann")
	check(t, older.Do(t.Context(), older.Line("pull machine")))
	newer := play(t, link, "Ann")
	<-older.Done()
	if closed, ok := errors.AsType[*client.CloseError](older.Err()); !ok || closed.Code != wire.CloseReplaced {
		t.Errorf("the older client ended with %v", older.Err())
	}
	if check(t, newer.Do(t.Context(), newer.Line("pull machine"))); tickets(newer) != 1+2 {
		t.Errorf("the newer client has %d", tickets(newer))
	}
}

func TestScenesRunAtTheSameTime(t *testing.T) {
	// Neither handler can return until the other has begun.
	meeting := make(chan struct{})
	link := serve(t, ticketScript, map[string]diorama.Function{"meet": func(*diorama.Tx, []any) (any, error) {
		select {
		case meeting <- struct{}{}:
		case <-meeting:
		case <-time.After(time.Minute):
			return nil, errors.New("no one came")
		}
		return nil, nil
	}})
	ann, bob := play(t, link, "Ann"), play(t, link, "Bob")
	check(t, bob.Do(t.Context(), bob.Line("go door")))
	check(t, bob.Do(t.Context(), bob.Line("pull machine"))) // so that each scene has its VM loaded
	check(t, ann.Do(t.Context(), ann.Line("pull machine")))
	waiting, err := ann.Send(ann.Line("signal machine"))
	check(t, err)
	check(t, bob.Do(t.Context(), bob.Line("signal machine")))
	check(t, waiting.Wait(t.Context()))
}

// Once a player has pulled the lever, each of two scenes sends them to the other as they arrive.
const loopScript = `
import { world } from "diorama";
world.scene("ping").thing("lever", { solid: false, actions: { pull({ player }) {
  player.state.caught = true;
  player.teleport("pong");
} } });
world.scene("pong");
world.on("scene.enter", ({ player, scene }) => player.state.caught && player.teleport(scene.id === "ping" ? "pong" : "ping"));
`

func TestAPlayerWhomScenesPassToAndFroCanBeReplacedAndCanLeave(t *testing.T) {
	link := serve(t, loopScript, nil)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	bob, older := play(t, link, "Bob"), play(t, link, "Ann")
	_, err := older.Send(older.Line("pull lever"))
	check(t, err)
	for arrived := false; !arrived; time.Sleep(time.Millisecond) {
		check(t, ctx.Err())
		older.View(func(m *client.Mirror) { arrived = m.Scene.GetId() == "pong" })
	}

	newer := play(t, link, "Ann")
	<-older.Done()
	if closed, ok := errors.AsType[*client.CloseError](older.Err()); !ok || closed.Code != wire.CloseReplaced {
		t.Errorf("the older client ended with %v", older.Err())
	}

	newer.Close()
	for !errors.Is(bob.Do(ctx, bob.Line("whisper Ann hello?")), client.ErrRefused) {
		check(t, ctx.Err())
		time.Sleep(time.Second / 2) // slowly enough not to be refused as a flood
	}
}
