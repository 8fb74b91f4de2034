package client_test

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"testing/fstest"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func Example() {
	link, stop := hostCellar()
	defer stop()

	ctx := context.Background()
	conn, err := client.Dial(ctx, link)
	check(err)
	fmt.Println("Joining", conn.Challenge.GetTitle())

	// The key is the character. Keep it, by conn.Challenge.World, to be the same one next time.
	_, key, err := ed25519.GenerateKey(nil)
	check(err)
	player, err := conn.Join(ctx, client.Options{Key: key, Name: "Ann"})
	check(err)
	defer player.Close()

	// This is the same as player.Line("open chest").
	check(player.Do(ctx, &wire.Command{Kind: &wire.Command_Act{Act: &wire.Act{Thing: "chest", Action: "open"}}}))
	player.View(func(m *client.Mirror) {
		fmt.Println(m.Welcome.GetProfile().GetName(), "has", m.Count("coin"), "coins")
	})
	// Output:
	// Joining Cellar
	// Ann has 3 coins
}

const cellar = `
import { world } from "diorama";
world.about({ name: "Cellar" });
world.item("coin");
world.scene("cellar").thing("chest", {
  at: [1.5, 0, 0],
  actions: { open: ({ player }) => player.bag.add("coin", 3) },
});`

func openCellar(data string) *diorama.World {
	files := fstest.MapFS{"world.ts": {Data: []byte(cellar)}}
	world, err := diorama.Open(context.Background(), diorama.Options{World: "cellar", Files: files, Data: data})
	check(err)
	return world
}

func hostCellar() (link string, stop func()) {
	data, err := os.MkdirTemp("", "cellar")
	check(err)
	world := openCellar(data)
	server := httptest.NewServer(world)
	return server.URL, func() {
		check(world.Close())
		server.Close()
		check(os.RemoveAll(data))
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
