package bots_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/bots"
	"github.com/diorama-worlds/diorama/wire"
)

func TestRuns(t *testing.T) {
	for name, test := range map[string]struct {
		world  string
		change func(*bots.Config)
		holds  func(*bots.Result) bool
	}{
		"honest bots are seen where they are": {
			"fishing", func(c *bots.Config) { c.Varied = true },
			func(r *bots.Result) bool {
				return r.Corrections == 0 && r.Samples > 0 && r.Unmatched == 0 && r.BytesPerClientS > 0
			},
		},
		"bots keep to a level's floors": {
			"../world/testdata/level", func(*bots.Config) {},
			func(r *bots.Result) bool { return r.Corrections == 0 && r.Samples > 0 },
		},
		"bots keep to a maze's corridors": {
			"../world/testdata/maze", func(*bots.Config) {},
			func(r *bots.Result) bool { return r.Corrections == 0 && r.ReportsPerClientS > 0 },
		},
		"a teleport is not a correction": {
			"crowd", func(c *bots.Config) { c.Actions, c.Rate = []*wire.Act{{Action: "blink", Thing: "bell"}}, 5 },
			func(r *bots.Result) bool { return r.Corrections == 0 && r.Actions.PerS > 0 && r.Actions.Failed == 0 },
		},
		"cheaters are corrected": {
			"crowd", func(c *bots.Config) { c.Speed = 30 },
			func(r *bots.Result) bool { return r.Corrected == r.Count },
		},
		"a stalled reader catches up": {
			"fishing", func(c *bots.Config) { c.Stalled = 1 },
			func(r *bots.Result) bool { return r.StalledReaders.CaughtUp == 1 },
		},
	} {
		t.Run(name, func(t *testing.T) {
			world, err := diorama.Open(t.Context(), diorama.Options{World: test.world, Data: t.TempDir()})
			if err != nil {
				t.Fatal(err)
			}
			defer world.Close()
			server := httptest.NewServer(world)
			defer server.Close()
			t.Parallel() // only now, so that loading scripts does not crowd out the runs

			config := bots.Config{
				Link: server.URL, Count: 12, Probes: 2, JoinAtOnce: 4, Speed: 1,
				Warmup: 300 * time.Millisecond, For: time.Second, Progress: io.Discard,
			}
			test.change(&config)
			r, err := bots.Run(t.Context(), config)
			if err != nil || r.Joined != config.Count || r.Dropped > 0 || !test.holds(r) {
				t.Errorf("%v:\n%v", err, r)
			}
		})
	}
}

func TestBotsFollowARedirect(t *testing.T) {
	world, err := diorama.Open(t.Context(), diorama.Options{World: "crowd", Data: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	owner := httptest.NewServer(world)
	defer owner.Close()
	conn, err := client.Dial(t.Context(), owner.URL)
	if err != nil {
		t.Fatal(err)
	}
	conn.Close()

	// It answers for the same world, and sends everyone on.
	door := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		for _, event := range []*wire.Event{
			{Kind: &wire.Event_Challenge{Challenge: conn.Challenge}},
			{Kind: &wire.Event_Redirect{Redirect: &wire.Redirect{Address: owner.URL + "/"}}},
		} {
			packet, _ := wire.Pack(event)
			_ = socket.Write(t.Context(), websocket.MessageBinary, packet)
			_, _, _ = socket.Read(t.Context())
		}
	}))
	defer door.Close()

	config := bots.Config{Link: door.URL, Count: 6, Probes: 2, JoinAtOnce: 3, Speed: 1, For: time.Second, Progress: io.Discard}
	if r, err := bots.Run(t.Context(), config); err != nil || r.Joined != config.Count || r.Dropped > 0 || r.ReportsPerClientS == 0 {
		t.Errorf("%v:\n%v", err, r)
	}
}
