package client_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

const stageLink = "http://stage.test"

func TestTheSocketIsBesideThePage(t *testing.T) {
	for page, want := range map[string]string{
		"":                   "/socket",
		"/":                  "/socket",
		"/worlds/a":          "/worlds/a/socket",
		"/worlds/a/?text#up": "/worlds/a/socket",
		"/a/index.html":      "/a/socket",
	} {
		synctest.Test(t, func(t *testing.T) {
			if _, host, _ := newStage(t).join(stageLink+page, client.Options{}); host.path != want {
				t.Errorf("for the page %q the socket is %q, want %q", page, host.path, want)
			}
		})
	}
}

func TestTheOwnersLinkSignsAndIsNeverRepeated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		seed := bytes.Repeat([]byte{9}, ed25519.SeedSize)
		secret := base64.RawURLEncoding.EncodeToString(seed)
		_, _, hello := newStage(t).join(stageLink+"/#owner="+secret, client.Options{})
		owner := ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey)
		if !ed25519.Verify(owner, challengeOf(1).JoinText(), hello.GetOwnerSignature()) {
			t.Error("the owner's signature does not verify")
		}
		for _, bad := range []string{stageLink + "/#owner=" + secret[:30], "stage.test/#owner=" + secret} {
			if _, err := client.Dial(t.Context(), bad); err == nil || strings.Contains(err.Error(), secret[:30]) {
				t.Errorf("dialling %s: %v", bad, err)
			}
		}
	})
}

func TestUnfinishedCommandsAreSentAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage := newStage(t)
		player, host, _ := stage.join(stageLink, client.Options{Password: "secret"})
		first, err := player.Send(player.Line("first"))
		must(t, err)
		sent := host.request().GetCommand()
		must(t, host.CloseNow())
		synctest.Wait()
		second, err := player.Send(player.Line("second"))
		must(t, err)

		// Meanwhile the character has played on another device.
		host, hello := stage.welcome(40)
		if hello.GetPassword() != "" {
			t.Error("the password was sent again")
		}
		again, next := host.request().GetCommand(), host.request().GetCommand()
		if again.GetSeq() != sent.GetSeq() || again.GetLine().GetText() != "first" || next.GetSeq() != 41 {
			t.Fatalf("after %v came %v and %v", sent, again, next)
		}
		host.send(done(41), done(sent.GetSeq()))
		must(t, errors.Join(first.Wait(t.Context()), second.Wait(t.Context())))
	})
}

func TestAnotherWorldIsToldNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage := newStage(t)
		player, host, _ := stage.join(stageLink, client.Options{})
		pending, err := player.Send(player.Line("whisper Bo the code is 1234"))
		must(t, err)
		must(t, host.CloseNow())
		if packet, ok := <-stage.challenge(2).packets; ok {
			t.Errorf("the other world got % x", packet)
		}
		if err := pending.Wait(t.Context()); !errors.Is(err, client.ErrOtherWorld) {
			t.Errorf("the command ended with %v", err)
		}
	})
}

func TestASilentLinkIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage, links := newStage(t), make(chan error, 2)
		stage.join(stageLink, client.Options{OnLink: func(lost error) { links <- lost }})
		began := time.Now()
		if lost := <-links; lost == nil || time.Since(began) != 15*time.Second {
			t.Fatalf("after %v: %v", time.Since(began), lost)
		}
		stage.welcome(0)
		must(t, <-links)
	})
}

func TestAFinalCloseStopsWithAPrintableReason(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, host, _ := newStage(t).join(stageLink, client.Options{})
		must(t, host.Close(wire.CloseReplaced, "Played\x1b[2J else\u009b\u202ewhere.\r"))
		<-player.Done()
		if err := player.Err(); !client.Final(err) || err.Error() != "Played[2J elsewhere." {
			t.Errorf("stopped with %q", err)
		}
	})
}

func TestBadRequestsCostOnlyThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, host, _ := newStage(t).join(stageLink, client.Options{})
		if _, err := player.Send(player.Line(strings.Repeat("a", wire.MaxRequest))); !errors.Is(err, client.ErrTooLarge) {
			t.Errorf("a long line: %v", err)
		}
		if _, err := player.Send(&wire.Command{Kind: &wire.Command_Say{Say: &wire.Say{Text: "\xff"}}}); err == nil {
			t.Error("a message that is not UTF-8 was accepted")
		}
		_, err := player.Send(player.Line("say caf\xe9"))
		must(t, err)
		if got := host.request().GetCommand(); got.GetSeq() != 1 || got.GetLine().GetText() != "say caf\uFFFD" {
			t.Errorf("the host got %v", got)
		}
	})
}

func TestAFloodStaysUnderTheHostsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, host, _ := newStage(t).join(stageLink, client.Options{})
		began := time.Now()
		for n := uint64(1); n <= 2000; n++ {
			pending, err := player.Send(player.Line("look"))
			must(t, err)
			host.send(done(host.request().GetCommand().GetSeq()))
			must(t, pending.Wait(t.Context()))
			if allowed := 400 + 200*time.Since(began).Seconds(); float64(n) > allowed {
				t.Fatalf("%d packets in %v", n, time.Since(began))
			}
		}
	})
}

func TestReportsAndReceipts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, host, _ := newStage(t).join(stageLink, client.Options{})
		for range 3 {
			host.write(wire.AppendFrameHead(nil, wire.PacketFrame, 0))
		}
		if got := host.report(); got != (wire.Report{Frames: 3}) {
			t.Errorf("at rest it sent %+v", got)
		}
		time.Sleep(10 * time.Second) // With no more frames there is nothing to confirm.

		var old, current *wire.Place
		player.View(func(m *client.Mirror) { old = m.Place })
		host.send(&wire.Event{Kind: &wire.Event_Place{Place: &wire.Place{Epoch: 8}}})
		synctest.Wait()
		player.View(func(m *client.Mirror) { current = m.Place })
		player.Report(old, wire.Pose{X: 900})
		player.Report(current, wire.Pose{X: 40})
		if got := host.report(); got != (wire.Report{Frames: 3, Moved: true, Epoch: 8, Pose: wire.Pose{X: 40}}) {
			t.Errorf("after being placed it sent %+v", got)
		}
	})
}

func TestThePoseFollowsARouteAtTheCurrentPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, host, _ := newStage(t).join(stageLink, client.Options{})
		after := func(d time.Duration, want wire.Pose) {
			t.Helper()
			time.Sleep(d)
			player.View(func(m *client.Mirror) {
				if got := m.Pose(time.Now()); got != want {
					t.Errorf("at %+v, want %+v", got, want)
				}
			})
		}
		host.send(&wire.Event{Kind: &wire.Event_Place{Place: &wire.Place{Route: []*wire.Vec{{X: 6}, {X: 6, Z: 6}}}}})
		after(time.Second, wire.Pose{X: 400, Yaw: 64})
		host.send(&wire.Event{Kind: &wire.Event_Pace{Pace: &wire.Pace{Speed: 1}}})
		after(3*time.Second, wire.Pose{X: 600, Z: 100})
		after(9*time.Second, wire.Pose{X: 600, Z: 600})
	})
}
